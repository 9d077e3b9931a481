//! File globs. Each is routed by its literal text, and compiled only if a path gets past that.

use std::sync::OnceLock;

use globset::{GlobBuilder, GlobMatcher};

use super::lazy::{Compile, Lazy, SyntaxError};
use super::{paths, wildcard};

/// A glob over a path, in any letter case.
pub type FileGlob = Lazy<Alternatives>;

/// A glob with its braces expanded.
pub struct Alternatives(pub Vec<Glob>);

/// One lower-case glob without braces.
pub struct Glob {
    text: String,
    /// What every match ends with.
    suffix: String,
    /// The longest text that every match holds.
    literal: String,
    matcher: OnceLock<Option<GlobMatcher>>,
}

/// What a path must have for a glob to match it.
#[derive(PartialEq, Eq, Hash)]
pub enum Key<'a> {
    Name(&'a str),
    Extension(&'a str),
    Anything,
}

const SPECIAL: [char; 5] = ['*', '?', '[', ']', '\\'];

fn build(text: &str) -> Result<globset::Glob, globset::Error> {
    GlobBuilder::new(text).literal_separator(true).backslash_escape(true).build()
}

impl Compile for Alternatives {
    const DESCRIPTION: &'static str = "A glob over the path from the repository root";

    fn compile(source: &str) -> Result<Alternatives, SyntaxError> {
        let braces = source.bytes().filter(|byte| b"{}".contains(byte));
        let has_plain_braces =
            braces.clone().count() % 2 == 0 && braces.zip(b"{}".iter().cycle()).all(|(a, b)| a == *b);
        if source.contains(['[', '\\']) || source.contains('{') && !has_plain_braces {
            build(source).map_err(|error| {
                SyntaxError::new(format!("bad glob: {}", error.kind()), 0..source.len())
                    .help("close every `[` and `{`, and separate folders with `/`")
            })?;
        }
        let lowered = source.trim_start_matches("./").to_lowercase();
        Ok(Alternatives(wildcard::alternatives(&lowered).into_iter().map(|text| Glob::new(text.into())).collect()))
    }
}

impl FileGlob {
    /// `path` must be in lower case.
    pub fn is_match(&self, path: &str) -> bool {
        self.get().is_some_and(|globs| globs.0.iter().any(|glob| glob.is_match(path)))
    }
}

impl Glob {
    fn new(text: String) -> Glob {
        let suffix = text.rsplit(SPECIAL).next().unwrap_or("").trim_start_matches('/').to_owned();
        let outside_classes = text.split(['[', '\\']).next().unwrap_or("");
        let pieces = outside_classes.split(SPECIAL).map(|piece| piece.trim_matches('/'));
        let literal = pieces.filter(|piece| *piece != suffix).max_by_key(|piece| piece.len()).unwrap_or("").to_owned();
        Glob { text, suffix, literal, matcher: OnceLock::new() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn key(&self) -> Key<'_> {
        let name = paths::name(&self.text);
        match (name.contains(SPECIAL), self.suffix.rsplit_once('.')) {
            (false, _) => Key::Name(name),
            (true, Some((_, extension))) => Key::Extension(extension),
            (true, None) => Key::Anything,
        }
    }

    pub fn is_match(&self, path: &str) -> bool {
        let ends_right = self.suffix.bytes().last().is_none_or(|last| path.as_bytes().last() == Some(&last))
            && path.ends_with(&self.suffix);
        if !ends_right || !path.contains(&self.literal) {
            return false;
        }
        if !self.text.contains(['?', '[', '\\']) {
            return self.text != "*" && wildcard::matches_path(&self.text, path)
                || self.text == "*" && !path.contains('/');
        }
        let matcher = self.matcher.get_or_init(|| build(&self.text).ok().map(|glob| glob.compile_matcher()));
        matcher.as_ref().is_some_and(|matcher| matcher.is_match(path))
    }
}
