//! The `regex` reader, and the sections that it shares with `select`.

use std::ops::Range;

use regex_automata::Input;

use super::{Emitter, Reading};
use crate::effort;
use crate::pack::format::{Extent, Extractor, Within};
use crate::template::{Captures, Values};
use crate::text::Span;
use crate::text::mask::Masked;
use crate::text::regex::{Groups, Regex, named};

pub fn read<'p>(extractor: &'p Extractor, reading: &Reading<'_>, emitter: &mut Emitter<'_, 'p>) {
    let masked = reading.masked_for(extractor);
    let parts = parts(extractor, reading);
    for regex in extractor.regex.iter().filter_map(|pattern| pattern.get()) {
        for part in parts.iter().take_while(|part| effort::spend_on_text(part.range.len())) {
            search(regex, &masked, part.range.clone(), extractor.within, |groups, whole| {
                let block = extractor.extent.and_then(|extent| block(extent, &masked, whole.clone()));
                let found = Found { reading, masked: &masked, groups, block, part };
                emitter.matched(extractor, &found, Span::new(whole));
            });
        }
    }
}

/// Calls `found` for each match in `range` that starts where `within` allows. Groups are relative to the range.
fn search(
    regex: &Regex<true>,
    masked: &Masked,
    range: Range<usize>,
    within: Within,
    mut found: impl FnMut(&Groups, Range<usize>),
) {
    let text = &masked.code[range.clone()];
    let Some(engine) = regex.engine_for(text) else { return };
    let (mut groups, mut searches, mut at) = (engine.create_captures(), regex.searches(text), 0);
    while at <= text.len() {
        engine.search_captures(&Input::new(text).range(at..), &mut groups);
        let Some(hit) = groups.get_match() else { return };
        if !searches.pay(at, hit.end()) {
            return;
        }
        // A pattern that starts with `^\s*` takes in the blank lines above, but its fact is on the line with the text.
        let blank = hit.len() - text[hit.range()].trim_ascii_start().len();
        let start = range.start + hit.start() + if blank < hit.len() { blank } else { 0 };
        at = match (within, masked.string_at(start)) {
            (Within::Code, Some(string)) => (string.end as usize).saturating_sub(range.start),
            (Within::Strings, None) => {
                let next = masked.strings.partition_point(|string| (string.start as usize) < start);
                masked.strings.get(next).map_or(usize::MAX, |string| string.start as usize + 1 - range.start)
            }
            _ => {
                found(&groups, start..range.start + hit.end());
                hit.end()
            }
        }
        .max(hit.start() + 1);
    }
}

/// The block that follows a match.
fn block(extent: Extent, masked: &Masked, head: Range<usize>) -> Option<Range<usize>> {
    let text = &*masked.code;
    let last = head.end.saturating_sub(1).max(head.start).min(text.len());
    if extent == Extent::Indent {
        let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
        let line_start = memchr::memrchr(b'\n', &text[..head.start]).map_or(0, |at| at + 1);
        let start = last + memchr::memchr(b'\n', &text[last..]).unwrap_or(text.len() - last);
        let (depth, mut at, mut end) = (indent(&text[line_start..start]), start, start);
        for line in text[start..].split(|byte| *byte == b'\n').skip(1) {
            let is_blank = line.trim_ascii().is_empty();
            if !is_blank && indent(line) <= depth && masked.string_at(at + 1).is_none() {
                break;
            }
            at += line.len() + 1;
            end = if is_blank { end } else { at };
        }
        return effort::spend_on_text(end - start).then_some(start..end);
    }
    let in_code = |at: &usize| masked.string_at(*at).is_none();
    let start = memchr::memchr3_iter(b'{', b'(', b'[', &text[last..]).map(|step| last + step).find(in_code)?;
    let (open, close) = (text[start], if text[start] == b'(' { b')' } else { text[start] + 2 });
    let mut depth = 0;
    let end = memchr::memchr2_iter(open, close, &text[start..]).map(|step| start + step).filter(in_code).find(|at| {
        depth += if text[*at] == open { 1 } else { -1 };
        depth == 0
    });
    Some(start..end.map_or(text.len(), |end| end + 1)).filter(|block| effort::spend_on_text(block.len()))
}

/// A part of a file to read, with what its opening line captured.
pub struct Part<'a> {
    reading: &'a Reading<'a>,
    pub range: Range<usize>,
    opening: Option<Groups>,
}

pub fn parts<'a>(extractor: &'a Extractor, reading: &'a Reading<'a>) -> Vec<Part<'a>> {
    let length = reading.text.len();
    let Some(section) = &extractor.section else { return vec![Part { reading, range: 0..length, opening: None }] };
    let masked = reading.masked_for(extractor);
    // Many openings may share one distant end; remembering it keeps the search linear.
    let mut known_end = 0;
    let mut searches = section.to.as_ref().and_then(|to| Some(to.get()?.searches(&masked.code)));
    let mut end_after = |head: Range<usize>| match (section.extent, section.to.as_ref().and_then(|to| to.get())) {
        (Some(extent), _) => block(extent, &masked, head.clone()).map_or(head.end, |block| block.end.max(head.end)),
        (None, Some(_)) if known_end > head.end => known_end,
        (None, Some(to)) => {
            let end = to.find_at(&masked.code, head.end).unwrap_or(length..length);
            if let Some(searches) = &mut searches {
                searches.pay(head.end, end.end);
            }
            known_end = end.start;
            known_end
        }
        (None, None) => length,
    };
    let on_chars =
        |range: Range<usize>| reading.text.floor_char_boundary(range.start)..reading.text.ceil_char_boundary(range.end);
    let Some(from) = section.from.as_ref().and_then(|from| from.get()) else {
        return vec![Part { reading, range: on_chars(0..end_after(0..0)), opening: None }];
    };
    let mut parts = Vec::new();
    let within = if extractor.within == Within::Strings { Within::Text } else { extractor.within };
    search(from, &masked, 0..length, within, |groups, head| {
        let start = groups.get_match().map_or(head.start, |hit| hit.start());
        parts.push(Part { reading, range: on_chars(start..end_after(head)), opening: Some(groups.clone()) });
    });
    parts
}

impl Captures for Part<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        let range = self.opening.as_ref().and_then(|groups| named(groups, name));
        range.map(|range| self.reading.value(range)).into_iter().collect()
    }
}

struct Found<'a> {
    reading: &'a Reading<'a>,
    masked: &'a Masked,
    /// Relative to the part.
    groups: &'a Groups,
    block: Option<Range<usize>>,
    part: &'a Part<'a>,
}

impl Captures for Found<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        let shifted = |range: Range<usize>| self.part.range.start + range.start..self.part.range.start + range.end;
        let range = named(self.groups, name).map(shifted).or_else(|| match name {
            "match" => self.groups.get_match().map(|hit| shifted(hit.range())),
            "block" => self.block.clone(),
            _ => None,
        });
        range.map_or_else(
            || self.part.get(name),
            |range| smallvec::smallvec![self.reading.masked_value(self.masked, range)],
        )
    }
}
