//! What a team needs to correct a result: `rules show`, and a word where a correction cannot work.

use crate::support::{Repo, shop};

const AMENDMENT: &str = "amend: [{rule: messaging/kafka, signals: 'config:bus.toml', unless: 'config:RETIRED'}]";

#[test]
fn a_rule_is_shown_with_its_amendments_as_a_pack_that_loads() {
    let repo = Repo::new(&[(".stackproof/rules/team.yaml", AMENDMENT)]);
    let shown = repo.run(&["rules", "show", "messaging/kafka"]).exits(0);
    let shown =
        shown.prints("# Amended in .stackproof/rules/team.yaml:1").prints("- config:bus.toml").prints("config:RETIRED");
    let copy = Repo::new(&[("copy.yaml", &shown.stdout), ("bus.toml", "")]);
    copy.run(&["scan", "--rules", "copy.yaml", "--field", "messaging"]).exits(0).prints("kafka");
}

#[test]
fn every_built_in_sort_of_item_can_be_shown() {
    for (id, section) in
        [("project/topology", "choices:"), ("routes/compose", "links:"), ("fast-route/routes", "extractors:")]
    {
        shop().run(&["rules", "show", id]).exits(0).prints(section);
    }
}

#[test]
fn an_item_that_is_not_there_is_an_error_with_its_cause() {
    let repo = Repo::new(&[(".stackproof/rules/team.yaml", "disable: [messaging/kafka]")]);
    repo.run(&["rules", "show", "messaging/kafka"]).exits(2).complains("team.yaml disables it");
    shop().run(&["rules", "show", "messaging/kafak"]).exits(2).complains("did you mean `messaging/kafka`?");
}

#[test]
fn an_amendment_of_no_rule_and_an_answer_to_no_claim_are_mistakes() {
    let repo = Repo::new(&[
        ("a.yaml", &AMENDMENT.replace("kafka", "kafak")),
        ("b.yaml", "answers: [{id: kafka, accept: false}]"),
    ]);
    repo.run(&["rules", "check", "a.yaml"]).exits(1).complains("did you mean `messaging/kafka`?");
    repo.run(&["scan", "--rules", "b.yaml"]).exits(2).complains("this answer names no claim");
}

#[test]
fn a_stated_source_of_truth_that_is_missing_is_a_warning() {
    let repo =
        Repo::new(&[(".stackproof/rules/team.yaml", "stores: [{engine: postgres, source_of_truth: ../gone.sql}]")]);
    repo.run(&["scan", "--report", "databases"]).exits(0).complains("there is no file at ../gone.sql");
}
