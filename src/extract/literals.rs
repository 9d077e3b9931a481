//! All `code:` and `string:` signals, found in one pass over a file.

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use super::Reading;
use super::emit::Made;
use crate::fact::{Fact, kind};
use crate::text::{Span, is_word};

pub struct Literals<'p> {
    /// Each with its fact kind.
    texts: Vec<(&'p str, &'p str)>,
    searcher: AhoCorasick,
}

impl<'p> Literals<'p> {
    pub fn new(texts: Vec<(&'p str, &'p str)>, files: usize) -> Option<Literals<'p>> {
        /// A DFA searches about three times faster, but takes milliseconds and megabytes to build.
        const DFA_FROM_FILES: usize = 1000;
        const DFA_UP_TO_BYTES: usize = 30_000;
        let worth_a_dfa =
            files >= DFA_FROM_FILES && texts.iter().map(|(_, text)| text.len()).sum::<usize>() < DFA_UP_TO_BYTES;
        let kind = if worth_a_dfa { AhoCorasickKind::DFA } else { AhoCorasickKind::ContiguousNFA };
        let searcher = AhoCorasick::builder().kind(Some(kind)).build(texts.iter().map(|(_, text)| text)).ok()?;
        (!texts.is_empty()).then_some(Literals { texts, searcher })
    }

    /// The first use of each literal in the file.
    pub fn find(&self, reading: &Reading<'_>, facts: &mut Vec<Made<'p>>) {
        let masked = reading.masked();
        let code = &masked.code;
        let mut seen = Vec::new();
        for hit in self.searcher.find_overlapping_iter(code) {
            let (kind, text) = self.texts[hit.pattern().as_usize()];
            let splits_word = |at: usize| at > 0 && at < code.len() && is_word(code[at - 1]) && is_word(code[at]);
            let fits = match masked.string_at(hit.start()) {
                Some(string) => kind == kind::STRING && !is_documentation(reading, &code[..string.start as usize]),
                None => kind == kind::CODE && !splits_word(hit.start()) && !splits_word(hit.end()),
            };
            if fits && !seen.contains(&hit.pattern()) {
                seen.push(hit.pattern());
                let range = Span::new(hit.range());
                let fact = Fact { line: 1, position: range.start, range, ..Fact::of_file(reading.id, text) };
                facts.push(Made { pick: None, kind, fact });
            }
        }
    }
}

fn is_documentation(reading: &Reading<'_>, before: &[u8]) -> bool {
    const LOOK_BACK: usize = 200;
    let sign = reading.language().and_then(|language| language.before_doc_string.as_ref()?.get());
    sign.is_some_and(|sign| sign.is_match(&before[before.len().saturating_sub(LOOK_BACK)..]))
}
