//! All `code:` and `string:` signals, found in one pass over a file.

use super::Reading;
use super::emit::Made;
use crate::fact::{Fact, kind};
use crate::text::literal_set::LiteralSet;
use crate::text::{Span, is_word};

pub struct Literals<'p> {
    /// Each with its fact kind.
    texts: Vec<(&'p str, &'p str)>,
    searcher: LiteralSet<'p>,
}

impl<'p> Literals<'p> {
    pub fn new(texts: Vec<(&'p str, &'p str)>) -> Option<Literals<'p>> {
        let searcher = LiteralSet::new(texts.iter().map(|(_, text)| *text));
        (!texts.is_empty()).then_some(Literals { texts, searcher })
    }

    /// The first use of each literal in the file.
    pub fn find(&self, reading: &Reading<'_>, facts: &mut Vec<Made<'p>>) {
        let masked = reading.masked();
        let code = &masked.code;
        let mut seen = Vec::new();
        self.searcher.find(code, |place, hit| {
            let (kind, text) = self.texts[place];
            let splits_word = |at: usize| at > 0 && at < code.len() && is_word(code[at - 1]) && is_word(code[at]);
            let fits = || match masked.string_at(hit.start) {
                Some(string) => kind == kind::STRING && !is_documentation(reading, &code[..string.start as usize]),
                None => kind == kind::CODE && !splits_word(hit.start) && !splits_word(hit.end),
            };
            if !seen.contains(&place) && fits() {
                seen.push(place);
                let range = Span::new(hit);
                let fact = Fact { line: 1, position: range.start, range, ..Fact::of_file(reading.id, text) };
                facts.push(Made { pick: None, kind, fact });
            }
        });
    }
}

fn is_documentation(reading: &Reading<'_>, before: &[u8]) -> bool {
    const LOOK_BACK: usize = 200;
    let sign = reading.language().and_then(|language| language.before_doc_string.as_ref()?.get());
    sign.is_some_and(|sign| sign.is_match(&before[before.len().saturating_sub(LOOK_BACK)..]))
}
