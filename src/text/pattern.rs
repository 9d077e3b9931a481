//! Regular expressions as packs write them.

use std::borrow::Cow;
use std::ops::Range;

use super::lazy::{Compile, Lazy, SyntaxError};
use super::regex::{Regex, SIZE_LIMIT};
use crate::effort;
use crate::limits::{Limit, MAX_EDITED_BYTES};

/// A regex that is searched for in files.
pub type Pattern = Lazy<Regex<true>>;

/// A regex that is searched for in a value.
pub type ValuePattern = Lazy<Regex<false>>;

/// A regex that must match a whole value.
pub type WholePattern = Lazy<Whole>;

impl<const IN_FILES: bool> Compile for Regex<IN_FILES> {
    const DESCRIPTION: &'static str = "A regular expression";

    fn compile(source: &str) -> Result<Self, SyntaxError> {
        Regex::new(source).ok_or_else(|| describe(source))
    }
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

impl<const IN_FILES: bool> Lazy<Regex<IN_FILES>> {
    pub fn is_match(&self, text: &str) -> bool {
        self.get().is_some_and(|regex| regex.is_match(text))
    }

    pub fn group_names(&self) -> impl Iterator<Item = &str> {
        self.get().into_iter().flat_map(Regex::group_names)
    }

    /// `None` if the result would be too long.
    pub fn replace_all<'t>(&self, text: &'t str, with: &str) -> Option<Cow<'t, str>> {
        effort::spend_on_text(text.len());
        // Most texts have no match, and learning that allocates nothing.
        let Some(regex) = self.get().filter(|regex| regex.is_match(text)) else { return Some(Cow::Borrowed(text)) };
        let (bytes, mut replaced, mut done) = (text.as_bytes(), Vec::new(), 0);
        let mut skip = |hit: Range<usize>, replaced: &mut Vec<u8>| {
            replaced.extend(&bytes[std::mem::replace(&mut done, hit.end)..hit.start]);
            replaced.len() <= MAX_EDITED_BYTES
        };
        if with.contains('$') {
            for groups in regex.paid_groups(bytes) {
                if !groups.get_match().is_some_and(|hit| skip(hit.range(), &mut replaced)) {
                    break;
                }
                groups.interpolate_bytes_into(bytes, with.as_bytes(), &mut replaced);
            }
        } else {
            for hit in regex.paid_matches(bytes) {
                if !skip(hit, &mut replaced) {
                    break;
                }
                replaced.extend(with.as_bytes());
            }
        }
        replaced.extend(&bytes[done..]);
        let fits = effort::within(Limit::Edited, replaced.len() <= MAX_EDITED_BYTES);
        fits.then(|| Cow::Owned(String::from_utf8_lossy(&replaced).into_owned()))
    }
}

/// Most whole-value tests are a few plain words, which need no regex.
pub enum Whole {
    Anything,
    Words(Vec<Box<str>>),
    Regex(Box<Regex<false>>),
}

impl Compile for Whole {
    const DESCRIPTION: &'static str = "A regular expression for the whole value";

    fn compile(source: &str) -> Result<Whole, SyntaxError> {
        if source == ".+" {
            return Ok(Whole::Anything);
        }
        if source.bytes().all(|byte| super::is_word(byte) || b"|-/: @".contains(&byte)) {
            return Ok(Whole::Words(source.split('|').map(Box::from).collect()));
        }
        Regex::new(&format!(r"\A(?s:{source})\z"))
            .map(|regex| Whole::Regex(regex.into()))
            .ok_or_else(|| describe(source))
    }
}

impl WholePattern {
    pub fn is_match(&self, text: &str) -> bool {
        match self.get() {
            Some(Whole::Anything) => !text.is_empty(),
            Some(Whole::Words(words)) => words.iter().any(|word| **word == *text),
            Some(Whole::Regex(regex)) => regex.is_match(text.as_bytes()),
            None => false,
        }
    }
}
