//! Evidence as reports show it.

use std::collections::BTreeMap;

use serde::Serialize;

pub use super::excerpt::fetch_excerpts;
use super::excerpt::{self, MAX_EXCERPT, Source};
use super::output::{clipped, code, markdown};
use crate::claims::{Claim, Findings};
use crate::data::confidence::Strength;
use crate::fact::{Fact, kind};
use crate::heuristic::Signal;
use crate::matching::{Hit, distinct_files};
use crate::scan::Scan;
use crate::template::reference;
use crate::text::{counted, paths};

/// One reason for a claim.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Evidence {
    /// The signal that matched, such as `npm:kafkajs`.
    pub signal: String,
    /// The path from the repository root.
    pub file: String,
    /// `None` where the evidence is that the file exists.
    pub line: Option<u32>,
    /// Text from that line. Values that are not the evidence are `…`, and known secrets `<redacted>`.
    pub excerpt: Option<String>,
    /// `listed`, `limited`, `configured` or `used`.
    pub kind: &'static str,
    /// Counts, such as "312 .ts files".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    #[serde(skip)]
    pub(super) source: Option<Source>,
}

impl Evidence {
    pub(crate) fn of(hit: &Hit<'_>, scan: &Scan<'_>) -> Evidence {
        let fact_kind = scan.rules.prefix(&hit.signal.prefix).0;
        let mut evidence = Evidence { kind: hit.strength.name(), ..Evidence::of_fact(fact_kind, hit.fact, scan) };
        // A signal with wildcards or alternatives is shown as the one that the fact satisfies.
        let is_exact = !hit.signal.value.contains(['*', '{']) || [kind::CODE, kind::STRING].contains(&fact_kind);
        let value = if is_exact {
            hit.signal.value.clone()
        } else {
            clipped(&reference::readable(&hit.fact.value), MAX_EXCERPT)
        };
        evidence.signal = Signal::new(hit.signal.prefix.clone(), value, 0..0).to_string();
        if let Some(source) = &mut evidence.source {
            source.words.add(&hit.signal.to_string());
        }
        evidence
    }

    pub(crate) fn of_fact(fact_kind: &str, fact: &Fact, scan: &Scan<'_>) -> Evidence {
        Evidence {
            signal: format!("{fact_kind}:{}", reference::readable(&fact.value)),
            file: scan.repo.path(fact.file).to_owned(),
            line: (fact.line > 0).then_some(fact.line),
            excerpt: None,
            kind: Strength::Configured.name(),
            detail: None,
            source: (fact.line > 0).then(|| Source::new(fact, scan)),
        }
    }

    /// A fact, or the best evidence of the claim that a link made it from.
    pub(crate) fn of_concluded(fact_kind: &str, fact: &Fact, found: &Findings<'_>, scan: &Scan<'_>) -> Evidence {
        match found.behind(fact, scan).and_then(|claim| claim.hits.first()) {
            Some(hit) => Evidence::of(hit, scan),
            None => Evidence::of_fact(fact_kind, fact, scan),
        }
    }

    /// The best piece of each kind, after the answer if there is one.
    pub(crate) fn of_claim(claim: &Claim<'_>, scan: &Scan<'_>) -> Vec<Evidence> {
        let answered = claim.answer.map(|answer| Evidence {
            signal: "answer".into(),
            file: answer.origin.pack.name().to_owned(),
            line: Some(answer.origin.line()),
            excerpt: excerpt::of_answer(answer, scan),
            kind: Strength::Used.name(),
            detail: Some("recorded answer".into()),
            source: None,
        });
        let best = claim.hits.chunk_by(|a, b| a.strength == b.strength).map(|hits| Evidence {
            detail: claim
                .counts
                .clone()
                .filter(|_| hits[0].strength == claim.hits[0].strength)
                .or_else(|| file_counts(hits, scan)),
            ..Evidence::of(&hits[0], scan)
        });
        answered.into_iter().chain(best).collect()
    }

    /// With another signal, whose value the excerpt may show.
    pub(crate) fn naming(mut self, prefix: &str, value: &str) -> Evidence {
        self.source.iter_mut().for_each(|source| source.words.add(value));
        Evidence { signal: format!("{prefix}:{value}"), ..self }
    }

    /// `file:line`, or the file alone.
    pub(crate) fn place(&self) -> String {
        self.line.map_or(self.file.clone(), |line| format!("{}:{line}", self.file))
    }

    /// The place and what is there, with paths relative to `folder`.
    pub(crate) fn brief(&self, folder: &str) -> String {
        let place = self.place();
        let place = paths::below(folder, &place).unwrap_or(&place);
        match (&self.excerpt, &self.detail) {
            (Some(excerpt), _) => format!("{place}  {excerpt}"),
            (None, Some(detail)) if self.signal.starts_with("source:") => detail.clone(),
            (None, _) => place.to_owned(),
        }
    }

    pub(crate) fn markdown(&self) -> String {
        let excerpt = self.excerpt.iter().map(|excerpt| format!(" {}", code(excerpt)));
        let detail = self.detail.iter().map(|detail| format!(" ({})", markdown(detail)));
        std::iter::once(markdown(&self.place())).chain(excerpt).chain(detail).collect()
    }
}

/// "312 .ts files, 40 .tsx files" for a counted prefix; otherwise "14 files", if there are several.
pub fn file_counts(hits: &[Hit<'_>], scan: &Scan<'_>) -> Option<String> {
    if !scan.rules.prefix(&hits.first()?.signal.prefix).1.counted {
        return Some(distinct_files(hits)).filter(|files| *files > 1).map(|files| counted(files, "file"));
    }
    let mut by_extension: BTreeMap<&str, usize> = BTreeMap::new();
    for hit in hits {
        *by_extension.entry(paths::extension(scan.repo.path(hit.fact.file))).or_default() += 1;
    }
    let mut counts: Vec<_> = by_extension.into_iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let noun = |extension: &str| if extension.is_empty() { "other file".into() } else { format!(".{extension} file") };
    Some(counts.iter().map(|(extension, count)| counted(*count, &noun(extension))).collect::<Vec<_>>().join(", "))
}
