//! Regular expressions as packs write them.

use std::borrow::Cow;

use regex::bytes::{Regex, RegexBuilder};

use super::lazy::{Compile, Lazy, SyntaxError};

/// Bounds the compiled program, so that an untrusted pack cannot ask for gigabytes.
const SIZE_LIMIT: usize = 4 << 20;

/// A regex that is searched for.
pub type Pattern = Lazy<Regex>;

/// A regex that must match a whole value.
pub type WholePattern = Lazy<Whole>;

impl Compile for Regex {
    const DESCRIPTION: &'static str = "A regular expression";

    fn compile(source: &str) -> Result<Regex, SyntaxError> {
        build(source).map_err(|error| describe(source, &error))
    }
}

/// ASCII classes compile five times faster; only a pattern that needs Unicode gets it.
fn build(source: &str) -> Result<Regex, regex::Error> {
    let build = |unicode| RegexBuilder::new(source).multi_line(true).unicode(unicode).size_limit(SIZE_LIMIT).build();
    build(false).or_else(|_| build(true))
}

fn describe(source: &str, error: &regex::Error) -> SyntaxError {
    let located = |kind: String, span: &regex_syntax::ast::Span| {
        SyntaxError::new(format!("bad regex: {kind}"), span.start.offset..span.end.offset)
            .help("put a backslash before a character that is meant literally, as in `\\(`")
    };
    match regex_syntax::ParserBuilder::new().utf8(false).build().parse(source) {
        Err(regex_syntax::Error::Parse(error)) => located(error.kind().to_string(), error.span()),
        Err(regex_syntax::Error::Translate(error)) => located(error.kind().to_string(), error.span()),
        _ => SyntaxError::new(format!("bad regex: {error}"), 0..source.len()).help("use smaller repeat counts"),
    }
}

impl Pattern {
    pub fn is_match(&self, text: &str) -> bool {
        self.get().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    pub fn replace_all<'t>(&self, text: &'t str, with: &str) -> Cow<'t, str> {
        /// A replacement at every byte must still fit in memory.
        const MAX_GROWN: usize = 64 << 20;
        if text.len().saturating_mul(with.len()) > MAX_GROWN {
            return Cow::Borrowed(text);
        }
        // Most texts have no match, and learning that allocates nothing.
        let regex = self.get().filter(|regex| regex.is_match(text.as_bytes()));
        match regex.map(|regex| regex.replace_all(text.as_bytes(), with.as_bytes())) {
            Some(Cow::Owned(bytes)) => Cow::Owned(String::from_utf8_lossy(&bytes).into_owned()),
            _ => Cow::Borrowed(text),
        }
    }

    pub fn group_names(&self) -> impl Iterator<Item = &str> {
        self.get().into_iter().flat_map(|regex| regex.capture_names().flatten())
    }
}

/// Most whole-value tests are a few plain words, which need no regex.
pub enum Whole {
    Words(Vec<Box<str>>),
    Regex(Regex),
}

impl Compile for Whole {
    const DESCRIPTION: &'static str = "A regular expression for the whole value";

    fn compile(source: &str) -> Result<Whole, SyntaxError> {
        if source.bytes().all(|byte| super::is_word(byte) || b"|-/: @".contains(&byte)) {
            return Ok(Whole::Words(source.split('|').map(Box::from).collect()));
        }
        build(&format!(r"\A(?s:{source})\z")).map(Whole::Regex).map_err(|error| describe(source, &error))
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
