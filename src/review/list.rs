//! `rules list`.

use serde::Serialize;

use crate::fact::Warning;
use crate::pack::locate::Origin;
use crate::pack::{Claimer, RuleSet};
use crate::report::output::{DIM, Page, Styled, clipped, code, markdown, plain};
use crate::report::{Render, to_json};

#[derive(Serialize)]
pub struct RuleList {
    rules: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    id: String,
    section: &'static str,
    field: Option<String>,
    /// What it can claim, or the kinds of fact that it makes.
    values: Vec<String>,
    name: Option<String>,
    url: Option<String>,
    pack: String,
}

impl Entry {
    fn new(id: &str, origin: Origin<'_>, values: impl IntoIterator<Item = impl Into<String>>) -> Entry {
        let values = values.into_iter().map(Into::into).collect::<indexmap::IndexSet<String>>().into_iter().collect();
        Entry {
            id: id.into(),
            section: origin.section,
            field: None,
            values,
            name: None,
            url: None,
            pack: origin.pack.name().into(),
        }
    }

    fn says(&self) -> String {
        match &self.field {
            Some(field) => format!("{field}={}", self.values.join("|")),
            None => format!("{}: {}", self.section, self.values.join(", ")),
        }
    }
}

impl RuleList {
    pub fn new(rules: &RuleSet<'_>) -> RuleList {
        let claimers = rules.claimers().map(|claimer| {
            let entry = Entry::new(
                claimer.id(),
                claimer.origin(),
                claimer.values().into_iter().map(|value| value.unwrap_or("*")),
            );
            let (name, url) =
                if let Claimer::Rule(rule) = claimer { (rule.name.clone(), rule.url.clone()) } else { (None, None) };
            Entry { field: Some(claimer.field().into()), name, url, ..entry }
        });
        let use_cases =
            rules.use_cases.values().map(|use_case| Entry::new(&use_case.id, use_case.origin, [&use_case.name]));
        let steps = rules
            .steps()
            .into_iter()
            .filter_map(|step| step.origin().map(|(id, origin)| Entry::new(id, origin, step.writes())));
        let policies = rules.policies.values().map(|policy| Entry::new(&policy.id, policy.origin, [&policy.message]));
        let mut rules: Vec<Entry> = claimers.chain(use_cases).chain(policies).chain(steps).collect();
        rules.sort_by(|a, b| (a.field.is_none(), &a.id).cmp(&(b.field.is_none(), &b.id)));
        RuleList { rules }
    }
}

impl Render for RuleList {
    fn text(&self, page: &mut Page) {
        for entry in &self.rules {
            page.line(format_args!(
                "{:40} {:52} {}",
                plain(&entry.id),
                clipped(&plain(&entry.says()), 80),
                Styled(DIM, plain(&entry.pack))
            ));
        }
    }

    fn markdown(&self, page: &mut Page) {
        page.table(
            ["id", "gives", "pack"],
            self.rules.iter().map(|entry| [code(&entry.id), markdown(&entry.says()), code(&entry.pack)]),
        );
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &[]
    }
}
