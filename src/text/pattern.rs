//! Regular expressions as packs write them.

use std::borrow::Cow;

use regex::bytes::{Regex, RegexBuilder};
use regex_automata::meta;
use regex_automata::util::syntax;

use super::lazy::{Compile, Lazy, SyntaxError};

/// Bounds the compiled program, so that an untrusted pack cannot ask for gigabytes.
const SIZE_LIMIT: usize = 4 << 20;

/// A regex that is searched for in files.
pub type Pattern = Lazy<Regex>;

/// A regex that is searched for in a value.
pub type ValuePattern = Lazy<meta::Regex>;

/// A regex that must match a whole value.
pub type WholePattern = Lazy<Whole>;

impl Compile for Regex {
    const DESCRIPTION: &'static str = "A regular expression";

    fn compile(source: &str) -> Result<Regex, SyntaxError> {
        build(source).map_err(|_| describe(source))
    }
}

impl Compile for meta::Regex {
    const DESCRIPTION: &'static str = Regex::DESCRIPTION;

    fn compile(source: &str) -> Result<meta::Regex, SyntaxError> {
        build_for_values(source).map_err(|_| describe(source))
    }
}

/// ASCII classes compile five times faster; only a pattern that needs Unicode gets it.
fn build(source: &str) -> Result<Regex, regex::Error> {
    let build = |unicode| RegexBuilder::new(source).multi_line(true).unicode(unicode).size_limit(SIZE_LIMIT).build();
    build(false).or_else(|_| build(true))
}

/// The same without a search for literals, which takes half the time to compile and repays that only on long text.
fn build_for_values(source: &str) -> Result<meta::Regex, Box<meta::BuildError>> {
    let config = meta::Config::new().auto_prefilter(false).utf8_empty(false).nfa_size_limit(Some(SIZE_LIMIT));
    let build = |unicode| {
        let syntax = syntax::Config::new().multi_line(true).unicode(unicode).utf8(false);
        meta::Builder::new().configure(config.clone()).syntax(syntax).build(source).map_err(Box::new)
    };
    build(false).or_else(|_| build(true))
}

fn describe(source: &str) -> SyntaxError {
    let located = |kind: String, span: &regex_syntax::ast::Span| {
        SyntaxError::new(format!("bad regex: {kind}"), span.start.offset..span.end.offset)
            .help("put a backslash before a character that is meant literally, as in `\\(`")
    };
    match regex_syntax::ParserBuilder::new().utf8(false).build().parse(source) {
        Err(regex_syntax::Error::Parse(error)) => located(error.kind().to_string(), error.span()),
        Err(regex_syntax::Error::Translate(error)) => located(error.kind().to_string(), error.span()),
        _ => SyntaxError::new(format!("bad regex: it compiles to more than {} MB", SIZE_LIMIT >> 20), 0..source.len())
            .help("use smaller repeat counts"),
    }
}

impl Pattern {
    pub fn is_match(&self, text: &str) -> bool {
        self.get().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    pub fn group_names(&self) -> impl Iterator<Item = &str> {
        self.get().into_iter().flat_map(|regex| regex.capture_names().flatten())
    }
}

impl ValuePattern {
    pub fn is_match(&self, text: &str) -> bool {
        self.get().is_some_and(|regex| regex.is_match(text))
    }

    pub fn replace_all<'t>(&self, text: &'t str, with: &str) -> Cow<'t, str> {
        /// A replacement at every byte must still fit in memory.
        const MAX_GROWN: usize = 64 << 20;
        let fits = text.len().saturating_mul(with.len()) <= MAX_GROWN;
        // Most texts have no match, and learning that allocates nothing.
        let Some(regex) = self.get().filter(|regex| fits && regex.is_match(text)) else { return Cow::Borrowed(text) };
        let (bytes, mut replaced, mut done) = (text.as_bytes(), Vec::new(), 0);
        for groups in regex.captures_iter(text) {
            let Some(hit) = groups.get_match() else { continue };
            replaced.extend(&bytes[done..hit.start()]);
            groups.interpolate_bytes_into(bytes, with.as_bytes(), &mut replaced);
            done = hit.end();
        }
        replaced.extend(&bytes[done..]);
        Cow::Owned(String::from_utf8_lossy(&replaced).into_owned())
    }
}

/// Most whole-value tests are a few plain words, which need no regex.
pub enum Whole {
    Words(Vec<Box<str>>),
    Regex(meta::Regex),
}

impl Compile for Whole {
    const DESCRIPTION: &'static str = "A regular expression for the whole value";

    fn compile(source: &str) -> Result<Whole, SyntaxError> {
        if source.bytes().all(|byte| super::is_word(byte) || b"|-/: @".contains(&byte)) {
            return Ok(Whole::Words(source.split('|').map(Box::from).collect()));
        }
        build_for_values(&format!(r"\A(?s:{source})\z")).map(Whole::Regex).map_err(|_| describe(source))
    }
}

impl WholePattern {
    pub fn is_match(&self, text: &str) -> bool {
        match self.get() {
            Some(Whole::Words(words)) => words.iter().any(|word| **word == *text),
            Some(Whole::Regex(regex)) => regex.is_match(text.as_bytes()),
            None => false,
        }
    }
}
