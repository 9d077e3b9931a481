//! How the packs want an inventory shown.

use indexmap::IndexMap;

use super::{Claim, Headline, Inventory};
use crate::claims::Findings;
use crate::report::Options;
use crate::scan::Scan;

#[derive(Clone, Debug)]
pub struct Style {
    headline: Option<Headline>,
    /// In the order of reports.
    fields: IndexMap<String, FieldStyle>,
    pub details: bool,
}

#[derive(Clone, Debug)]
struct FieldStyle {
    title: Option<String>,
    is_in_diagram: bool,
    shown: Option<usize>,
}

impl Style {
    pub fn new(scan: &Scan<'_>, found: &Findings<'_>, options: &Options, selected: &[bool]) -> Style {
        let fields = scan.rules.fields.iter().map(|(name, field)| {
            (
                (*name).into(),
                FieldStyle { title: field.title.clone(), is_in_diagram: field.diagram, shown: field.shown },
            )
        });
        let headline = options.selection.fields.is_empty().then(|| Headline::new(scan, found, selected)).flatten();
        Style { headline, fields: fields.collect(), details: options.details }
    }
}

impl Inventory {
    pub(crate) fn headline(&self) -> Option<&Headline> {
        self.style.headline.as_ref()
    }

    pub(crate) fn title<'a>(&'a self, field: &'a str) -> &'a str {
        self.style.fields.get(field).and_then(|style| style.title.as_deref()).unwrap_or(field)
    }

    pub(crate) fn place_of(&self, field: &str) -> usize {
        self.style.fields.get_index_of(field).unwrap_or(usize::MAX)
    }

    pub(super) fn is_in_diagram(&self, field: &str) -> bool {
        self.style.fields.get(field).is_some_and(|style| style.is_in_diagram)
    }

    /// How many of a field's claims the text names.
    pub(super) fn shown(&self, field: &str) -> usize {
        let shown = self.style.fields.get(field).and_then(|style| style.shown);
        shown.filter(|_| !self.style.details).unwrap_or(usize::MAX)
    }

    /// The main language, and what a unit is built on and talks to; for a unit of tools alone, those.
    pub(crate) fn summary(&self, claims: &[&Claim]) -> Vec<String> {
        const BUILT_ON: [&str; 3] = ["stack.frameworks", "stack.orms", "cloud.providers"];
        let language = claims.iter().find(|claim| claim.is_language());
        let main =
            claims.iter().filter(|claim| self.is_in_diagram(&claim.field) || BUILT_ON.contains(&claim.field.as_str()));
        let short = |claim: &&Claim| match claim.major {
            Some(major) if major > 0 => format!("{} {major}", claim.value),
            _ => claim.value.clone(),
        };
        let labels: indexmap::IndexSet<String> = language.into_iter().chain(main).map(short).collect();
        if labels.is_empty() { claims.iter().map(short).collect() } else { labels.into_iter().collect() }
    }
}
