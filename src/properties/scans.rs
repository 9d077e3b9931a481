//! Properties of whole scans, tried on the repositories in the built-in packs' tests.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{BUILT_IN, check, repository, soup};
use crate::cases::in_repository;
use crate::pack::Parsed;
use crate::pack::format::{Case, CaseFile};
use crate::repo::{Repo, walk};
use crate::report::facts::{FactList, STABLE_KINDS};
use crate::report::{Options, OutputFormat, ReportKind};
use crate::scan::Scan;
use crate::scan::plan::{Demand, Plan};
use crate::scanner::Target;

fn cases() -> Vec<&'static Case> {
    BUILT_IN.library.parsed.packs.iter().flat_map(|pack| &pack.content.tests).collect()
}

/// The files of one test, unless it is about links, folders or encodings.
fn any_files() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let plain = |(name, file): (&'static String, &'static CaseFile)| match file {
        CaseFile::Text(text) if !name.ends_with('/') && !text.contains(['\r', '\0']) => Some((&**name, &**text)),
        _ => None,
    };
    select(cases().into_iter().filter_map(|case| case.files.iter().map(plain).collect()).collect::<Vec<Vec<_>>>())
}

#[test]
fn gates_change_no_result() {
    let no_project = Parsed::default();
    let rules = BUILT_IN.rules(&no_project).unwrap();
    // Working kinds such as `symbol` come along with any parse, so only those that reports and rules read must agree.
    let signals = rules.claimers().flat_map(|claimer| claimer.heuristics()).filter_map(|heuristic| heuristic.get());
    let mut kinds: Vec<&str> = signals.flat_map(|expr| rules.kinds_of(expr)).chain(STABLE_KINDS).collect();
    kinds.extend(["schema", "defined-table"]);
    kinds.sort_unstable();
    kinds.dedup();
    // Planning takes longer than scanning a few files, so all the scans share one plan.
    let plan = Plan::new(&rules, Demand { kinds: kinds.clone(), ..Demand::default() }).unwrap();
    let scan = |target: &Target<'_>, use_gates| {
        let files = walk(target.root, &rules.data.layout, target.limits).files;
        Scan::run(&rules, Repo::new(target.root.clone(), files, &rules, target.limits), Vec::new(), &plan, use_gates)
    };
    let mut changes = Vec::new();
    for case in cases() {
        let compared = in_repository(case, &BUILT_IN, |target, _| {
            let ungated = scan(target, false);
            let mut fired = ungated.fired.iter().filter_map(|id| rules.extractors.get(id));
            if fired.any(|extractor| extractor.gate.is_some() || extractor.shapes().next().is_some()) {
                let [all, gated] = [ungated, scan(target, true)].map(|scan| FactList::new(&scan, &kinds).facts);
                let changed = all.iter().chain(&gated).filter(|fact| gated.contains(fact) != all.contains(fact));
                changes.extend(
                    changed.map(|fact| format!("{}: {} {} at {}", case.name, fact.kind, fact.value, fact.place())),
                );
            }
            Ok(())
        });
        compared.unwrap();
    }
    assert!(changes.is_empty(), "a gate is too narrow:\n{}", changes.join("\n"));
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
    Latin1,
}

impl Encoding {
    fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match (self, encoding_rs::WINDOWS_1252.encode(text)) {
            (Encoding::Utf16Le, _) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            (Encoding::Utf16Be, _) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            (Encoding::Latin1, (bytes, _, false)) => bytes.into_owned(),
            _ => marked.into_bytes(),
        }
    }
}

#[test]
fn encodings_and_line_ends_change_no_claim() {
    let encodings = select(vec![Encoding::MarkedUtf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Latin1]);
    check(20, (any_files(), encodings, select(vec!["\n", "\r\n", "\r"])), |(files, encoding, line_end)| {
        let saved = files.iter().map(|(name, text)| (name, encoding.encode(&text.replace('\n', line_end))));
        let [plain, saved] = [repository(files.clone()), repository(saved)]
            .map(|root| serde_json::to_value(BUILT_IN.inventory(root.path()).unwrap().claims).unwrap());
        prop_assert_eq!(plain, saved);
        Ok(())
    });
}

#[test]
fn damaged_files_stop_no_report() {
    let damage = (any::<Index>(), 0..30_usize, soup("\" ' ` ( ) { } [ ] < > : , = # / \\ $ ${", 4));
    check(20, (any_files(), prop::collection::vec(damage, 8)), |(files, damages)| {
        let damaged = files.iter().zip(damages.iter().cycle()).map(|((name, text), (place, length, junk))| {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            (name, [&text[..start], junk, &text[text.floor_char_boundary(start + length)..]].concat())
        });
        let root = repository(damaged.filter(|(name, _)| !name.starts_with(".stackproof/")));
        for kind in [ReportKind::Inventory, ReportKind::Project, ReportKind::Databases] {
            let report = BUILT_IN.open(root.path(), |target| kind.build(target, &Options::default()));
            prop_assert!(!report.unwrap().render(OutputFormat::Text).is_empty());
        }
        Ok(())
    });
}

#[test]
fn a_file_that_vanishes_after_the_walk_is_a_warning() {
    let folder = repository([("package.json", "{}"), ("requirements.txt", "flask\n")]);
    let scanned = BUILT_IN.open(folder.path(), |Target { root, rules, limits, .. }| {
        let listing = walk(root, &rules.data.layout, *limits);
        std::fs::remove_file(folder.path().join("package.json")).unwrap();
        let plan = Plan::new(rules, Demand { kinds: vec!["package"], ..Demand::default() }).unwrap();
        let scan = Scan::run(rules, Repo::new((*root).clone(), listing.files, rules, *limits), Vec::new(), &plan, true);
        assert!(scan.warnings.iter().any(|one| one.file == "package.json" && one.message.contains("cannot read it")));
        assert_eq!(scan.facts.of("package")[0].value, "flask");
        Ok(())
    });
    scanned.unwrap();
}
