//! What must change no result, tried on the repositories in the built-in packs' tests.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rayon::prelude::*;

use super::scans::cases;
use super::{BUILT_IN, check};
use crate::cases::lay_out;
use crate::claims::{Findings, stores};
use crate::home::{Home, SourceFile};
use crate::pack::Parsed;
use crate::report::facts::{FactList, STABLE_KINDS};
use crate::scan::plan::{Demand, Plan};
use crate::scan::{Library, Sources};

/// For each test, every claim and every fact that reports show, without regard to their order.
fn results(library: &Library, use_gates: bool) -> Vec<BTreeSet<String>> {
    let no_project = Parsed::default();
    let rules = library.rules(&no_project).unwrap();
    let kinds: Vec<&str> = STABLE_KINDS.into_iter().chain(stores::KINDS).collect();
    // Planning takes longer than scanning a few files, so all the scans share one plan.
    let demand = Demand { claimers: rules.claimers().collect(), kinds: kinds.clone(), ..Demand::default() };
    let mut plan = Plan::new(&rules, demand).unwrap();
    plan.wanted.ignores_gates = !use_gates;
    let results = cases().into_par_iter().map(|case| {
        let folder = tempfile::tempdir().unwrap();
        lay_out(&folder.path().join("repo"), case).unwrap();
        let target = library.open(&folder.path().join("repo")).unwrap();
        let scan = target.scan_as_planned(&plan);
        let found = Findings::new(&scan);
        let claims = found.claims.iter().map(|claim| {
            let unit = &scan.repo.units[claim.unit].path;
            format!("{unit} {}={} {:?} {}", claim.field, claim.value, claim.version_text(), claim.level)
        });
        let facts = FactList::new(&scan, &found, &kinds, &vec![true; scan.repo.units.len()]).facts.into_iter().map(
            |mut fact| {
                fact.attrs.sort_keys();
                format!("{} {} {} {}", fact.kind, fact.value, fact.place(), fact.attributes())
            },
        );
        claims.chain(facts).collect()
    });
    results.collect()
}

fn assert_as_usual(changed: &[BTreeSet<String>]) {
    static USUAL: std::sync::LazyLock<Vec<BTreeSet<String>>> = std::sync::LazyLock::new(|| results(&BUILT_IN, true));
    let mut differences = Vec::new();
    for ((case, usual), changed) in cases().into_iter().zip(&*USUAL).zip(changed) {
        differences.extend(usual.difference(changed).map(|line| format!("{}: - {line}", case.name)));
        differences.extend(changed.difference(usual).map(|line| format!("{}: + {line}", case.name)));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn gates_change_no_result() {
    assert_as_usual(&results(&BUILT_IN, false));
}

#[test]
fn parsing_every_file_changes_no_result() {
    let pack = "extractors:
      - id: everything
        languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
        syntax: {kind: [program, module, source_file, compilation_unit]}
        emit: {symbol: '-', to: '{match|ref}'}";
    let layer = vec![SourceFile { name: "everything.yaml".into(), text: pack.to_owned().into() }];
    assert_as_usual(&results(&Library::load(&Sources { layer, ..Sources::default() }).unwrap(), true));
}

#[test]
fn the_order_of_pack_files_changes_no_result() {
    let loaded_as =
        |packs| results(&Library::load(&Sources { builtin: Some(packs), ..Sources::default() }).unwrap(), true);
    let packs = Home::default().files("rules").unwrap();
    // Reversing swaps every pair of packs.
    assert_as_usual(&loaded_as(packs.iter().rev().cloned().collect()));
    check(1, Just(packs).prop_shuffle().no_shrink(), |packs| {
        assert_as_usual(&loaded_as(packs));
        Ok(())
    });
}
