//! Whether a file's text is worth an extractor's while.

use memchr::memmem::Finder;

use crate::pack::format::Extractor;
use crate::text::pattern::Pattern;
use crate::text::sketch::{Sketch, Trace};

pub struct Gates<'t> {
    text: &'t str,
    sketch: Option<Sketch>,
}

impl<'t> Gates<'t> {
    pub fn new<'p>(text: &'t str, extractors: impl Iterator<Item = &'p Extractor>) -> Gates<'t> {
        /// A sketch costs as much as this many searches.
        const WORTH_A_SKETCH: usize = 12;
        let mut gated = extractors.filter(|one| one.gate.is_some() || one.mentions.is_some() || one.parses());
        Gates { text, sketch: gated.nth(WORTH_A_SKETCH).map(|_| Sketch::new(text)) }
    }

    /// `mentions` is given if it must hold too. The cheap tests of all come before the searches of any.
    pub fn admit(&self, extractor: &Extractor, mentions: Option<&Pattern>) -> bool {
        let patterns = || mentions.into_iter().chain(&extractor.gate);
        let may_pass = |sketch: &Sketch| {
            let of_words = || Trace::all(words(extractor).map(Trace::of_texts).collect());
            sketch.may_hold(extractor.compiled.trace.get_or_init(of_words))
                && patterns().filter_map(Pattern::get).all(|regex| sketch.may_hold(regex.trace()))
        };
        self.sketch.as_ref().is_none_or(may_pass)
            && self.has_words(extractor)
            && patterns().all(|pattern| pattern.is_match(self.text))
    }

    fn has_words(&self, extractor: &Extractor) -> bool {
        let finders = |words: Vec<&str>| words.into_iter().map(|word| Finder::new(word).into_owned()).collect();
        let needs = extractor.compiled.needs.get_or_init(|| words(extractor).map(finders).collect());
        needs.iter().all(|words| words.iter().any(|word| word.find(self.text.as_bytes()).is_some()))
    }
}

/// The gate that a reader of the code model derives from the names that it asks for: a word of each list.
fn words(extractor: &Extractor) -> impl Iterator<Item = Vec<&str>> {
    let lists = extractor.shapes().flat_map(|(_, shape)| shape.needs());
    // `true` may be written `True`.
    lists.filter(|words| !words.iter().any(|word| ["true", "false"].contains(word)))
}
