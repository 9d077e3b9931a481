//! Evidence as reports show it. Excerpts are fetched last, for the few lines that are shown.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;

use super::output::{clipped, code, markdown};
use crate::data::confidence::Strength;
use crate::eval::{Claim, Hit, distinct_files};
use crate::extract::Reading;
use crate::fact::{Fact, kind};
use crate::heuristic::Signal;
use crate::repo::FileId;
use crate::scan::Scan;
use crate::template::reference;
use crate::text::mask::mask_line;
use crate::text::{Span, counted, lines_around, paths};

const MAX_EXCERPT: usize = 140;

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
    /// Text from that line, with any secret replaced by `<redacted>`.
    pub excerpt: Option<String>,
    /// `listed`, `limited`, `configured` or `used`.
    pub kind: &'static str,
    /// Counts, such as "312 .ts files".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    #[serde(skip)]
    source: Option<Source>,
}

/// Where an excerpt is to come from.
#[derive(Clone, Debug)]
struct Source {
    file: FileId,
    position: u32,
    range: Span,
    value: String,
    /// The match is the start of a string, whose rest may be anything.
    opens_string: bool,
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
        let shown = Signal {
            prefix: hit.signal.prefix.clone(),
            value,
            filters: Vec::new(),
            conditions: Vec::new(),
            range: 0..0,
        };
        evidence.signal = shown.to_string();
        evidence
    }

    pub(crate) fn of_fact(fact_kind: &str, fact: &Fact, scan: &Scan<'_>) -> Evidence {
        let opens_string = fact_kind == kind::STRING;
        let source = Source {
            file: fact.file,
            position: fact.position,
            range: fact.range,
            value: fact.value.to_string(),
            opens_string,
        };
        Evidence {
            signal: format!("{fact_kind}:{}", fact.value),
            file: scan.repo.path(fact.file).to_owned(),
            line: (fact.line > 0).then_some(fact.line),
            excerpt: None,
            kind: Strength::Configured.name(),
            detail: None,
            source: (fact.line > 0).then_some(source),
        }
    }

    /// The best piece of each kind, after the answer if there is one.
    pub(crate) fn of_claim(claim: &Claim<'_>, scan: &Scan<'_>) -> Vec<Evidence> {
        let answered = claim.answer.map(|answer| Evidence {
            signal: "answer".into(),
            file: answer.origin.pack.name().to_owned(),
            line: Some(answer.origin.line()),
            excerpt: answer
                .origin
                .pack
                .source
                .text
                .lines()
                .nth(answer.origin.line() as usize - 1)
                .map(|line| clipped(&scan.rules.data.secrets.redact(line.trim()), MAX_EXCERPT)),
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

/// Reads each file once for all of its excerpts.
pub fn fetch_excerpts<'e>(all: impl IntoIterator<Item = &'e mut Evidence>, scan: &Scan<'_>) {
    let mut by_file: BTreeMap<FileId, Vec<(Source, &mut Evidence)>> = BTreeMap::new();
    for evidence in all {
        if let Some(source) = evidence.source.take() {
            by_file.entry(source.file).or_default().push((source, evidence));
        }
    }
    by_file.into_par_iter().for_each(|(file, wanted)| {
        let is_source = scan.repo.is_source(file, scan.rules);
        let Ok(text) = scan.repo.read(file, is_source) else { return };
        let reading = Reading::new(file, &text, &scan.repo, scan.rules);
        for (source, evidence) in wanted {
            evidence.excerpt = Some(excerpt(&reading, &source, is_source));
        }
    });
}

fn excerpt(reading: &Reading<'_>, source: &Source, is_source: bool) -> String {
    let position = reading.text.floor_char_boundary(source.position as usize);
    let mut line = lines_around(reading.text, position..position, MAX_EXCERPT * 2);
    if reading.text[line.clone()].trim().len() > MAX_EXCERPT && position - line.start > MAX_EXCERPT / 2 {
        line.start = position;
    }
    let shown = if is_source { code_only(reading, line, source) } else { reading.visible(line) };
    clipped(shown.trim().trim_end_matches(','), MAX_EXCERPT)
}

/// Any string or comment in source code may be a secret, so only strings that are the evidence are kept.
fn code_only<'t>(reading: &Reading<'t>, line: Range<usize>, source: &Source) -> Cow<'t, str> {
    let Some(language) = reading.language() else { return reading.visible(line) };
    let text = &reading.text[line.clone()];
    let masked = mask_line(text, language);
    let end = line.start + text.floor_char_boundary(masked.code.trim_ascii_end().len());
    let end = if end > source.position as usize { end } else { line.end };
    let (mut shown, mut done) = (String::new(), line.start);
    for string in masked.strings.iter().map(|span| line.start + span.start as usize..line.start + span.end as usize) {
        let content = reading.text.get(string.start + 1..string.end - 1).unwrap_or("");
        let overlaps = string.start < source.range.end as usize && (source.range.start as usize) < string.end;
        let kept_up_to = match overlaps {
            true if source.opens_string => source.range.end as usize,
            true if source.range.width() as usize <= MAX_EXCERPT => continue,
            _ if content.contains(&source.value) || reading.secrets.is_harmless(content) => continue,
            _ => string.start + 1,
        };
        if kept_up_to + 1 < string.end {
            shown.push_str(&reading.visible(done..kept_up_to));
            shown.push('…');
            done = string.end - 1;
        }
    }
    (shown + &reading.visible(done..end)).into()
}
