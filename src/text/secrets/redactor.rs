//! Hands out the parts of one file with their secrets replaced.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::ops::Range;

use super::random::random_runs;
use super::{Exposure, REDACTED, Secrets, merged, statements_around};
use crate::effort;

/// For a longer part or line, searching the whole file once is cheaper than searching it again and again.
const LONG: usize = 2000;

/// What starts before a part and reaches into it lies within this much of a file's head, if the part ends in its first half.
const HEAD: usize = 16_000;

/// It searches only the lines asked for, and none twice in a row.
pub struct Redactor<'t> {
    secrets: &'t Secrets,
    text: &'t str,
    pub exposure: Exposure,
    last_window: RefCell<(Range<usize>, Vec<Range<usize>>)>,
    has_multiline_in_head: OnceCell<bool>,
    multiline: OnceCell<Vec<Range<usize>>>,
    in_whole_file: OnceCell<Vec<Range<usize>>>,
}

impl<'t> Redactor<'t> {
    pub fn new(secrets: &'t Secrets, text: &'t str, exposure: Exposure) -> Redactor<'t> {
        let (last_window, has_multiline_in_head, multiline, in_whole_file) = Default::default();
        Redactor { secrets, text, exposure, last_window, has_multiline_in_head, multiline, in_whole_file }
    }

    pub fn visible(&self, part: Range<usize>) -> Cow<'t, str> {
        let text = self.text;
        let part = text.floor_char_boundary(part.start)..text.floor_char_boundary(part.end.max(part.start));
        let mut found = self.shapes_in(part.clone());
        // In source code such a run may be a class, or a migration's revision.
        if self.exposure != Exposure::Source {
            effort::spend_on_text(part.len());
            found.extend(random_runs(text, part.clone()));
        }
        without(text, part, &merged(found))
    }

    fn shapes_in(&self, part: Range<usize>) -> Vec<Range<usize>> {
        let Redactor { secrets, text, exposure, .. } = *self;
        let mut last = self.last_window.borrow_mut();
        if part.start < last.0.start || last.0.end < part.end {
            let window = statements_around(text, part.clone(), LONG);
            let multiline = || self.multiline.get_or_init(|| secrets.find_multiline(text, exposure));
            let in_head = || !secrets.find_multiline(&text[..text.floor_char_boundary(HEAD)], exposure).is_empty();
            let meets_multiline = || match window.end < HEAD / 2 && text.len() > HEAD * 2 {
                true => *self.has_multiline_in_head.get_or_init(in_head),
                false => !multiline().is_empty(),
            };
            if window.len() >= LONG || self.in_whole_file.get().is_some() || meets_multiline() {
                let all =
                    self.in_whole_file.get_or_init(|| secrets.add_from_lines(multiline().clone(), text, exposure));
                return overlapping(all, &part).to_vec();
            }
            let found = secrets.add_from_lines(Vec::new(), &text[window.clone()], exposure).into_iter();
            *last =
                (window.clone(), found.map(|secret| window.start + secret.start..window.start + secret.end).collect());
        }
        overlapping(&last.1, &part).to_vec()
    }
}

fn overlapping<'s>(secrets: &'s [Range<usize>], part: &Range<usize>) -> &'s [Range<usize>] {
    let from_part = &secrets[secrets.partition_point(|secret| secret.end <= part.start)..];
    &from_part[..from_part.partition_point(|secret| secret.start < part.end)]
}

/// A part of `text` with each of the sorted `secrets` replaced.
pub(super) fn without<'t>(text: &'t str, part: Range<usize>, secrets: &[Range<usize>]) -> Cow<'t, str> {
    let (mut shown, mut done) = (String::new(), part.start);
    for secret in overlapping(secrets, &part) {
        shown.push_str(&text[done..text.floor_char_boundary(secret.start).max(done)]);
        shown.push_str(REDACTED);
        done = text.ceil_char_boundary(secret.end).min(part.end);
    }
    if shown.is_empty() { Cow::Borrowed(&text[part]) } else { Cow::Owned(shown + &text[done..part.end]) }
}
