//! The modules of `src/` form no circle: each uses only those in lower rows of the table in docs/architecture.md.

use std::collections::BTreeMap;
use std::fs;

use regex::Regex;
use walkdir::WalkDir;

use crate::support::checkout;

#[test]
fn each_module_uses_only_those_below_it() {
    let manual = fs::read_to_string(checkout().join("docs/architecture.md")).unwrap();
    let rows = manual.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('|').nth(1).unwrap());
    let floors: BTreeMap<&str, usize> = rows
        .enumerate()
        .flat_map(|(row, names)| names.split('`').skip(1).step_by(2).map(move |name| (name, row)))
        .collect();
    let (src, path) = (checkout().join("src"), Regex::new(r"\bcrate::(\w+)").unwrap());
    let mut upward = Vec::new();
    for entry in WalkDir::new(&src).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let below = entry.path().strip_prefix(&src).unwrap();
        let module = below.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main", "properties"].contains(&module) {
            continue;
        }
        let text = fs::read_to_string(entry.path()).unwrap();
        let used = path.captures_iter(&text).map(|found| found[1].to_owned());
        let wrong = used.filter(|used| used != module && floors[used.as_str()] <= floors[module]);
        upward.extend(wrong.map(|used| format!("{} uses {used}", below.display())));
    }
    assert_eq!(upward, [""; 0]);
}
