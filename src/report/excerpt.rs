//! Fetches the lines behind evidence. That happens last, and only for the few that are shown.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::Evidence;
use super::output::clipped;
use crate::extract::Reading;
use crate::fact::Fact;
use crate::pack::Item;
use crate::pack::format::Answer;
use crate::repo::FileId;
use crate::scan::Scan;
use crate::text::secrets::Exposure;
use crate::text::secrets::excerpt::{Line, Words};
use crate::text::{Span, lines_around, version};

pub const MAX_EXCERPT: usize = 140;

/// Where an excerpt is to come from, and what on that line is the evidence.
#[derive(Clone, Debug)]
pub struct Source {
    file: FileId,
    position: u32,
    spelled: Span,
    pub words: Words,
}

impl Source {
    pub fn new(fact: &Fact, scan: &Scan<'_>) -> Source {
        let mut words = Words::default();
        let attributes = scan.rules.data.excerpts.attributes.iter().filter_map(|name| fact.get(name));
        let version = fact.get("version").and_then(version::shown);
        attributes.chain(version).chain([fact.value.as_str()]).for_each(|text| words.add(text));
        Source { file: fact.file, position: fact.position, spelled: fact.spelled, words }
    }
}

/// Reads each file once for all of its excerpts.
pub fn fetch_excerpts<'e>(all: impl IntoIterator<Item = &'e mut Evidence>, scan: &Scan<'_>) {
    let mut by_file: BTreeMap<FileId, Vec<(Source, &mut Evidence)>> = BTreeMap::new();
    for evidence in all {
        if let Some(source) = evidence.source.take() {
            by_file.entry(source.file).or_default().push((source, evidence));
        }
    }
    Vec::from_iter(by_file).into_par_iter().with_max_len(4).for_each(|(file, wanted)| {
        let Ok(text) = scan.text(file) else { return };
        let reading = Reading::new(file, &text, &scan.repo, scan.rules);
        for (source, evidence) in wanted {
            evidence.excerpt = Some(excerpt(&reading, source, scan));
        }
    });
}

/// The first line of a recorded answer.
pub fn of_answer(answer: Item<'_, Answer>, scan: &Scan<'_>) -> Option<String> {
    let text = answer.origin.pack.source.text.lines().nth(answer.origin.line() as usize - 1)?;
    let (mut line, mut words) = (Line::default(), Words::default());
    line.push_values(&scan.rules.data.secrets.redact(text));
    answer.unit.iter().chain([&answer.field, &answer.value]).for_each(|text| words.add(text));
    Some(tidy(&scan.rules.data.excerpts.show(&line, &words)))
}

fn tidy(shown: &str) -> String {
    clipped(shown.trim().trim_end_matches(','), MAX_EXCERPT)
}

fn excerpt(reading: &Reading<'_>, mut source: Source, scan: &Scan<'_>) -> String {
    let position = reading.text.floor_char_boundary(source.position as usize);
    let mut range = lines_around(reading.text, position..position, MAX_EXCERPT * 2);
    if reading.text[range.clone()].trim().len() > MAX_EXCERPT && position - range.start > MAX_EXCERPT / 2 {
        range.start = position;
    }
    let table = &scan.rules.data.excerpts;
    let language = scan.repo.capture(reading.id, "file.language");
    let has_code = reading.exposure() == Exposure::Source
        && !table.bare_value_languages.iter().any(|name| Some(name.as_str()) == language);
    let line = split(reading, range, position, has_code);
    // What such a file leaves visible is already no more than names and the settings that are open on purpose.
    if reading.exposure() == Exposure::SecretFile {
        return tidy(line.text());
    }
    source.words.add(&name_around(reading, source.spelled));
    tidy(&table.show(&line, &source.words))
}

/// The whole name that the evidence was copied from, as `django.db.backends.mysql` for `mysql`. A URL or command is no name.
fn name_around(reading: &Reading<'_>, spelled: Span) -> String {
    let in_name = |c: char| c.is_alphanumeric() || "._-".contains(c);
    let line = lines_around(reading.text, spelled.range(), MAX_EXCERPT);
    let around =
        reading.text.get(line.start..spelled.start as usize).zip(reading.text.get(spelled.end as usize..line.end));
    let Some((before, after)) = around.filter(|_| spelled.width() > 0) else { return String::new() };
    let start = line.start + before.trim_end_matches(in_name).len();
    let name = reading.visible(start..line.end - after.trim_start_matches(in_name).len());
    let is_name =
        name.trim_matches(['"', '\'']).trim_start_matches('@').chars().all(|c| in_name(c) || "/\\".contains(c));
    if is_name { name.into() } else { String::new() }
}

/// The line's code and values, without its comments.
fn split(reading: &Reading<'_>, range: Range<usize>, position: usize, has_code: bool) -> Line {
    #[derive(Clone, Copy, PartialEq)]
    enum Part {
        Code,
        Values,
        Comment,
    }
    let (masked, text) = (reading.masked(), reading.text.as_bytes());
    let is_blanked = |at: usize| masked.code[at] != text[at];
    // The evidence itself may lie where the language has no code, as in a component's markup.
    let is_outside = (position..range.end).find(|at| !text[*at].is_ascii_whitespace()).is_some_and(is_blanked);
    let part_at = |at: usize| match at {
        _ if is_outside => Part::Values,
        _ if is_blanked(at) => Part::Comment,
        _ if has_code && masked.string_at(at).is_none() => Part::Code,
        _ => Part::Values,
    };
    let (mut line, mut start) = (Line::default(), range.start);
    for same in range.map(part_at).collect::<Vec<_>>().chunk_by(PartialEq::eq) {
        let shown = reading.visible(start..start + same.len());
        match same[0] {
            Part::Code => line.push_code(&shown),
            Part::Values => line.push_values(&shown),
            Part::Comment => {}
        }
        start += same.len();
    }
    line
}
