//! Checks of rules, choices, tallies and use cases.

use super::{Checker, Names};
use crate::error::problem::Problem;
use crate::pack::format::{Amendment, Answer, Choice, Rule, TALLY_CAPTURES, Tally, UseCase};

const OF_EVIDENCE: Names<'static> = Names::OfFact(&[]);

impl Checker<'_, '_> {
    pub(super) fn rule(&mut self, rule: &Rule) {
        self.not_empty("signals", rule.signals.len());
        self.heuristics(rule.heuristics());
        self.templates(
            [&rule.value].into_iter().chain(&rule.say).chain(&rule.ask).chain(rule.attrs.values()),
            OF_EVIDENCE,
        );
    }

    pub(super) fn choice(&mut self, choice: &Choice) {
        self.not_empty("options", choice.options.len());
        for option in &choice.options {
            self.heuristics(option.heuristics());
            self.templates([&option.value].into_iter().chain(option.attrs.values()), OF_EVIDENCE);
        }
    }

    pub(super) fn tally(&mut self, tally: &Tally) {
        self.not_empty("options", tally.options.len());
        self.fraction("share", tally.share);
        self.heuristics(tally.heuristics());
        let sentences = tally.options.iter().flat_map(|option| &option.say).chain(&tally.say).chain(&tally.ask);
        self.templates(sentences, Names::Exactly(&TALLY_CAPTURES.map(String::from)));
    }

    pub(super) fn use_case(&mut self, use_case: &UseCase) {
        self.not_empty("heuristics", use_case.heuristics.len());
        self.fraction("threshold", use_case.threshold);
        self.heuristics(&use_case.heuristics);
    }

    pub(super) fn amendment(&mut self, amendment: &Amendment) {
        if amendment.heuristics().next().is_none() {
            self.report(Problem::new("empty", "this amendment adds nothing").help("add `signals` or `unless`"), None);
        }
        self.heuristics(amendment.heuristics());
    }

    pub(super) fn answer(&mut self, answer: &Answer) {
        if answer.field.is_empty() || answer.value.is_empty() {
            let help = "give a proposal row's `id`, such as `.:stack.databases=redis`, or a `field` and a `value`";
            self.report(Problem::new("missing-key", "this answer names no claim").help(help), answer.id.as_deref());
        }
    }

    pub(super) fn not_empty(&mut self, key: &str, length: usize) {
        if length == 0 {
            self.report(Problem::new("empty", format!("`{key}` is empty")).help("add at least one"), Some(key));
        }
    }

    fn fraction(&mut self, key: &str, number: f64) {
        if !(0.0..=1.0).contains(&number) {
            let problem = Problem::new("out-of-range", format!("`{key}` must lie between 0 and 1"));
            self.report(problem.help("write 60% as 0.6"), Some(key));
        }
    }
}
