//! The project report as text, Markdown and JSON.

use super::Project;
use super::use_cases::Status;
use crate::fact::Warning;
use crate::report::output::{BOLD, DIM, Page, Styled, WIDTH, clipped, code, markdown, plain};
use crate::report::{Evidence, Render, questions, to_json};

/// Files named in the text form before the rest are counted.
const MAX_FILES: usize = 6;
const TITLE_WIDTH: usize = 16;

struct Row<'a> {
    title: &'a str,
    value: String,
    evidence: Option<&'a Evidence>,
}

impl Project {
    fn rows(&self) -> Vec<Row<'_>> {
        let details = &self.details;
        let row = |title, value: &str, key: &str| Row {
            title,
            value: details
                .outside
                .get(key)
                .map_or(value.into(), |names| format!("{value} (it has {})", names.join(", "))),
            evidence: details.evidence.get(key).and_then(|all| all.first()),
        };
        let stack =
            self.framework_version.iter().fold(self.stack.clone(), |stack, version| format!("{stack} {version}"));
        let product = match details.product_type_confidence {
            0.0 => self.product_type_guess.clone(),
            confidence => format!("{} ({confidence})", self.product_type_guess),
        };
        let mut rows: Vec<Row<'_>> =
            (details.unit != ".").then(|| row("Unit", &details.unit, "")).into_iter().collect();
        rows.extend([
            row("Stack", &stack, "stack"),
            row("ORM", &self.orm, "orm"),
            row("Deploy target", &self.deploy_target, "deploy_target"),
            row("Package manager", &self.package_manager, "package_manager"),
            row("Language", &self.language, ""),
            row("Product type", &product, "product_type_guess"),
        ]);
        rows.extend(self.product_description.iter().map(|description| row("Description", description, "")));
        rows
    }

    fn lists(&self) -> [(&str, &[String]); 3] {
        [
            ("Route files", &self.route_files),
            ("Schema files", &self.schema_files),
            ("Webhooks", &self.existing_webhook_paths),
        ]
    }
}

impl Render for Project {
    fn text(&self, page: &mut Page) {
        let lead = |title: &str| format!("{:TITLE_WIDTH$} ", Styled(BOLD, title));
        for Row { title, value, evidence } in self.rows() {
            match evidence.map(|evidence| clipped(&plain(&evidence.brief(".")), WIDTH - TITLE_WIDTH - 32)) {
                Some(evidence) => page.columns(lead(title), TITLE_WIDTH + 1, &value, 30, Styled(DIM, evidence)),
                None => page.wrapped(lead(title), TITLE_WIDTH + 1, value.split(' '), " "),
            }
        }
        for (title, items) in self.lists() {
            let shown = if self.with_details || title == "Webhooks" { items.len() } else { items.len().min(MAX_FILES) };
            let rest = if items.is_empty() { "none".into() } else { format!("and {} more", items.len() - shown) };
            let rest = (items.is_empty() || shown < items.len()).then_some(rest.as_str());
            page.wrapped(lead(title), TITLE_WIDTH + 1, items[..shown].iter().map(String::as_str).chain(rest), ", ");
        }
        page.blank();
        page.line(Styled(BOLD, "Use cases"));
        for (name, outcome) in &self.details.use_cases {
            let share = if outcome.status == Status::NotPresent {
                String::new()
            } else {
                format!(" ({:.2})", outcome.confidence)
            };
            page.line(format_args!("  {:24} {}{share}", plain(name), outcome.status.name()));
            for evidence in &outcome.matched {
                page.line(Styled(DIM, clipped(&plain(&format!("    + {}", evidence.brief("."))), WIDTH)));
            }
            for heuristic in outcome.unmatched.iter().filter(|_| self.with_details) {
                page.line(Styled(DIM, format!("    - {}", plain(heuristic))));
            }
        }
        questions::write_text(&self.details.questions, false, page);
        page.blank();
        page.line(plain(&self.details.summary));
    }

    fn markdown(&self, page: &mut Page) {
        page.heading(1, "Project");
        let cells = |row: Row<'_>| {
            [row.title.into(), markdown(&row.value), row.evidence.map(Evidence::markdown).unwrap_or_default()]
        };
        page.table(["key", "value", "evidence"], self.rows().into_iter().map(cells));
        for (title, items) in self.lists().into_iter().filter(|(_, items)| !items.is_empty()) {
            page.heading(2, title);
            items.iter().for_each(|item| page.line(format_args!("- {}", code(item))));
        }
        page.heading(2, "Use cases");
        let rows = self.details.use_cases.iter().map(|(name, outcome)| {
            let matched: Vec<String> = outcome.matched.iter().map(Evidence::markdown).collect();
            let unmatched: Vec<String> =
                outcome.unmatched.iter().filter(|_| outcome.confidence > 0.0).map(|text| code(text)).collect();
            [
                markdown(name),
                outcome.status.name().into(),
                format!("{:.2}", outcome.confidence),
                matched.join("; "),
                unmatched.join("; "),
            ]
        });
        page.table(["use case", "status", "confidence", "matched", "not matched"], rows);
        questions::write_markdown(&self.details.questions, page);
        page.blank();
        page.line(markdown(&self.details.summary));
    }

    fn json(&self) -> serde_json::Value {
        let mut json = to_json(self);
        if self.with_details {
            json["details"] = to_json(&self.details);
        }
        json
    }

    fn open_part<'j>(&self, json: &'j mut serde_json::Value) -> Option<&'j mut serde_json::Value> {
        json.get_mut("details")
    }

    fn warnings(&self) -> &[Warning] {
        &self.details.warnings
    }
}
