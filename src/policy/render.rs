//! The result of `check` in words.

use super::{Check, IdleWaiver, Violation};
use crate::fact::Warning;
use crate::pack::format::Severity;
use crate::report::output::{BOLD, DIM, Page, RED, Styled, YELLOW, code, markdown, plain};
use crate::report::{Render, to_json};
use crate::text::counted;

/// A job summary holds one megabyte, and a reviewer reads far less.
const MAX_ROWS: usize = 100;

impl Severity {
    pub(crate) fn name(self) -> &'static str {
        ["error", "warning"][self as usize]
    }
}

impl Violation {
    pub(crate) fn place(&self) -> String {
        let file = self.file.as_ref().unwrap_or(&self.unit);
        self.line.map_or(file.clone(), |line| format!("{file}:{line}"))
    }

    /// "node: support for 16 ended on 2023-09-11", or "missing in apps/web".
    pub(crate) fn finding(&self) -> String {
        match &self.value {
            Some(value) => self.detail.iter().fold(value.clone(), |value, detail| format!("{value}: {detail}")),
            None if self.unit == "." => "not met".into(),
            None => format!("not met in {}", self.unit),
        }
    }
}

impl IdleWaiver {
    pub(super) fn sentence(&self) -> String {
        format!("The waiver of {} at {}:{} {}", self.policy, self.file, self.line, self.reason)
    }
}

impl Check {
    fn verdict(&self) -> String {
        let errors = self.violations.iter().filter(|one| one.severity == Severity::Error).count();
        let mut parts = vec![counted(errors, "error"), counted(self.violations.len() - errors, "warning")];
        parts.extend((!self.waived.is_empty()).then(|| format!("{} waived", self.waived.len())));
        parts.extend(self.since.iter().map(|commit| format!("{} already at {commit:.12}", self.not_new)));
        let policies =
            if self.policies.len() == 1 { "1 policy".into() } else { format!("{} policies", self.policies.len()) };
        let table = self.lifecycles_compiled.iter().map(|day| format!(" Ends of life are as published on {day}."));
        format!("{}: {}; {policies} checked.", if self.passed() { "Passed" } else { "Failed" }, parts.join(", "))
            + &table.collect::<String>()
    }

    fn unread_files(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(|warning| format!("Not checked in full: {}: {}", warning.file, warning.message))
    }
}

impl Render for Check {
    fn text(&self, page: &mut Page) {
        for group in self.violations.chunk_by(|a, b| a.policy == b.policy) {
            let Violation { policy, severity, message, .. } = &group[0];
            let severity = Styled(if *severity == Severity::Error { RED } else { YELLOW }, severity.name());
            page.line(format_args!("{severity} {}: {}", Styled(BOLD, plain(policy)), plain(message.trim())));
            for violation in group {
                let excerpt = Styled(DIM, plain(violation.excerpt.as_deref().unwrap_or("")));
                page.line(format_args!("  {}  {}  {excerpt}", plain(&violation.place()), plain(&violation.finding())));
            }
            page.blank();
        }
        for group in self.waived.chunk_by(|a, b| (&a.violation.policy, &a.why) == (&b.violation.policy, &b.why)) {
            let until = group[0].until.iter().map(|until| format!(" until {until}")).collect::<String>();
            let (count, policy) = (counted(group.len(), "violation"), &group[0].violation.policy);
            page.line(Styled(DIM, plain(&format!("Waived{until}: {count} of {policy}. {}", group[0].why.trim()))));
        }
        self.idle_waivers
            .iter()
            .map(IdleWaiver::sentence)
            .chain(self.unread_files())
            .for_each(|note| page.line(plain(&note)));
        page.line(Styled(BOLD, self.verdict()));
    }

    fn markdown(&self, page: &mut Page) {
        page.heading(2, "Policies");
        page.line(self.verdict());
        let row = |one: &Violation| {
            [
                one.severity.name().into(),
                code(&one.policy),
                code(&one.place()),
                markdown(&one.finding()),
                markdown(one.message.trim()),
            ]
        };
        if !self.violations.is_empty() {
            page.table(
                ["severity", "policy", "place", "found", "message"],
                self.violations.iter().take(MAX_ROWS).map(row),
            );
        }
        if !self.waived.is_empty() {
            let rows = self.waived.iter().take(MAX_ROWS).map(|one| {
                [
                    code(&one.violation.policy),
                    code(&one.violation.place()),
                    markdown(one.why.trim()),
                    one.until.clone().unwrap_or_default(),
                ]
            });
            page.table(["waived", "place", "why", "until"], rows);
        }
        page.blank();
        let notes = self.idle_waivers.iter().map(IdleWaiver::sentence).chain(self.unread_files());
        notes.take(MAX_ROWS).for_each(|note| page.line(format_args!("- {}", markdown(&note))));
        if [self.violations.len(), self.waived.len(), self.idle_waivers.len() + self.warnings.len()]
            .iter()
            .any(|rows| *rows > MAX_ROWS)
        {
            page.blank();
            page.line(format_args!("Each list stops at {MAX_ROWS}; the other formats have them all."));
        }
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
