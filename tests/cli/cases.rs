//! The tests that are written as packs: the acceptance cases in `tests/cases/`, and those inside the built-in packs.

use crate::support::{Run, checkout, command};

/// Runs the tests of the named packs; with none named, those of the built-in ones.
fn passes(packs: &[&str]) {
    let run = Run::of(command(checkout(), &["rules", "test"]).args(packs)).exits(0);
    assert!(!run.stdout.starts_with("0 passed"), "{run}");
}

#[test]
fn the_acceptance_cases_pass() {
    passes(&["tests/cases"]);
}

#[test]
fn the_tests_of_every_built_in_pack_pass() {
    passes(&[]);
}

#[test]
fn the_built_in_packs_have_no_mistakes() {
    Run::of(&mut command(checkout(), &["rules", "check", "--home", "."])).exits(0).prints("no mistakes");
}

#[test]
fn a_pack_alone_supports_an_invented_ecosystem() {
    passes(&["tests/packs/quill.yaml"]);
}

#[test]
fn the_code_readers_work_alike_in_every_language() {
    passes(&["tests/packs/code.yaml"]);
}

#[test]
fn templates_compare_and_links_choose() {
    passes(&["tests/packs/operators.yaml"]);
}

#[test]
fn select_reads_every_format_and_scripts_and_notebooks_have_a_language() {
    passes(&["tests/packs/formats.yaml"]);
}

#[test]
fn claims_have_versions_and_marks_and_can_be_corrected() {
    passes(&["tests/packs/claims.yaml"]);
}

#[test]
fn an_extractor_may_wait_for_a_resolved_name() {
    passes(&["tests/packs/waves.yaml"]);
}
