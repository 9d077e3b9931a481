//! Properties of whole scans, tried on the repositories in the built-in packs' tests.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{BUILT_IN, check, repository, soup};
use crate::data::layout::Layout;
use crate::error::Result;
use crate::fact::Warning;
use crate::pack::format::{Case, CaseFile};
use crate::repo::{File, Folder, Listing, Source, Unread};
use crate::report::{Format, Inventory, Options, ReportKind};
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::text::SourceFile;

pub fn cases() -> Vec<&'static Case> {
    BUILT_IN.parsed.packs.iter().flat_map(|pack| &pack.content.tests).collect()
}

/// The files of one test, unless it is about links, folders or encodings.
fn any_files() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let plain = |(name, file): (&'static String, &'static CaseFile)| match file {
        CaseFile::Text(text) if !name.ends_with('/') && !text.contains(['\r', '\0']) => Some((&**name, &**text)),
        _ => None,
    };
    select(cases().into_iter().filter_map(|case| case.files.iter().map(plain).collect()).collect::<Vec<Vec<_>>>())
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
        let [plain, saved] = [repository(files.clone()), repository(saved)].map(|root| {
            serde_json::to_value(
                Inventory::of(&BUILT_IN.open(root.path()).unwrap(), &Options::default()).unwrap().claims,
            )
            .unwrap()
        });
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
            let report = kind.build(&BUILT_IN.open(root.path())?, &Options::default());
            prop_assert!(!report.unwrap().styled(Format::Text).is_empty());
        }
        Ok(())
    });
}

/// A folder from which `package.json` goes as soon as it is listed.
struct Vanishing(Folder, std::path::PathBuf);

impl Source for Vanishing {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn list(&self, layout: &Layout) -> Listing {
        let listing = self.0.list(layout);
        std::fs::remove_file(self.1.join("package.json")).unwrap();
        listing
    }

    fn list_named(&self, path: &str, layout: &Layout) -> Listing {
        self.0.list_named(path, layout)
    }

    fn read(&self, file: &File, is_source: bool) -> Result<Vec<u8>, Unread> {
        self.0.read(file, is_source)
    }

    fn head(&self, file: &File, bytes: u64) -> Result<Vec<u8>, Unread> {
        self.0.head(file, bytes)
    }

    fn packs(&self, layout: &Layout, warnings: &mut Vec<Warning>) -> Result<Vec<SourceFile>> {
        self.0.packs(layout, warnings)
    }
}

#[test]
fn a_file_that_vanishes_after_the_walk_is_a_warning() {
    let folder = repository([("package.json", "{}"), ("requirements.txt", "flask\n")]);
    let source = Vanishing(Folder::open(folder.path(), BUILT_IN.limits).unwrap(), folder.path().into());
    let target = Target::new(&BUILT_IN, folder.path(), std::sync::Arc::new(source), None).unwrap();
    let scan = target.scan(Demand { kinds: vec!["package"], ..Demand::default() }).unwrap();
    assert!(scan.warnings.iter().any(|one| one.file == "package.json" && one.message.contains("cannot read it")));
    assert_eq!(scan.facts.of("package")[0].value, "flask");
}
