//! What an extractor's readers of code compile to, when a file first needs them.

use std::sync::OnceLock;

use ast_grep_core::{Matcher as _, Pattern};
use memchr::memmem::Finder;
use smol_str::SmolStr;

use super::Matcher;
use crate::formats::grammar::{Grammar, variables};
use crate::text::sketch::Trace;

/// An extractor's matcher for each grammar, compiled when a file first needs it.
#[derive(Default)]
pub struct CompiledMatchers {
    pub by_grammar: [OnceLock<Box<Compiled>>; Grammar::COUNT],
    /// For a reader of the code model, lists of words; a file with a match holds one of each.
    pub needs: OnceLock<Vec<Vec<Finder<'static>>>>,
    pub trace: OnceLock<Trace>,
}

impl std::fmt::Debug for CompiledMatchers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

/// What a matcher needs for one grammar, in the matcher's own shape. A pattern or kind that the grammar lacks never matches.
pub struct Compiled {
    pub patterns: Vec<(Pattern, Vec<SmolStr>)>,
    pub kinds: Vec<u16>,
    pub field: Option<u16>,
    pub all: Vec<Compiled>,
    pub any: Vec<Compiled>,
    pub not: Option<Box<Compiled>>,
    pub until: Option<Box<Compiled>>,
    pub relations: Vec<Compiled>,
    /// It has no pattern, which alone compares with what is already captured.
    pub is_self_contained: bool,
}

impl Compiled {
    pub fn new(matcher: &Matcher, grammar: Grammar) -> Compiled {
        let compile = |matcher: &Matcher| Compiled::new(matcher, grammar);
        let patterns = matcher.pattern.iter().filter_map(|source| {
            let mut names: Vec<SmolStr> = variables(source).map(SmolStr::new).collect();
            names.sort();
            names.dedup();
            Some((grammar.pattern(source, matcher.selector.as_deref()).ok()?, names))
        });
        Compiled {
            patterns: patterns.collect(),
            kinds: matcher.kind.iter().flat_map(|kind| grammar.kind_ids(kind)).collect(),
            field: matcher.field.as_ref().and_then(|field| grammar.field_id(field)),
            all: matcher.all.iter().map(compile).collect(),
            any: matcher.any.iter().map(compile).collect(),
            not: matcher.not.as_deref().map(compile).map(Box::new),
            until: matcher.until.as_deref().map(compile).map(Box::new),
            relations: matcher.relations().map(|(_, related)| compile(related)).collect(),
            is_self_contained: matcher.walk().iter().all(|part| part.pattern.is_empty()),
        }
    }

    /// The node kinds worth trying.
    pub fn kinds(&self) -> Vec<u16> {
        let sets = self.patterns.iter().filter_map(|(pattern, _)| pattern.potential_kinds());
        let mut kinds: Vec<u16> = sets.flat_map(|set| set.iter().map(|kind| kind as u16).collect::<Vec<_>>()).collect();
        kinds.extend(&self.kinds);
        if kinds.is_empty() {
            kinds.extend(self.all.iter().chain(&self.any).flat_map(Compiled::kinds));
        }
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }
}
