//! File globs. Each is routed by its literal text, and compiled only if a path gets past that.

use std::ops::Range;
use std::sync::OnceLock;

use globset::{GlobBuilder, GlobMatcher};

use super::lazy::{Compile, Lazy, SyntaxError};
use super::{paths, wildcard};

/// A glob over a path, in any letter case.
pub type FileGlob = Lazy<Alternatives>;

/// A glob with its braces expanded.
pub struct Alternatives(pub Vec<Glob>);

/// One glob without braces.
#[derive(Debug)]
pub struct Glob {
    text: String,
    /// Where the text starts that every match ends with.
    suffix: usize,
    /// The longest other text that every match holds.
    literal: Range<usize>,
    method: Method,
}

/// What it takes to match a path that has a glob's literal texts.
#[derive(Debug)]
enum Method {
    /// `**/*.rs`
    Nothing,
    Wildcards,
    Compiled(OnceLock<Option<Box<GlobMatcher>>>),
}

/// What a path must have for a glob to match it.
#[derive(Hash)]
pub enum Key<'a> {
    Name(&'a str),
    /// Any of the folders above the file.
    Folder(&'a str),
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
    pub fn new(text: String) -> Glob {
        let ending = text.rsplit(SPECIAL).next().unwrap_or("");
        let suffix = text.len() - ending.trim_start_matches('/').len();
        let pieces = Glob::pieces(&text).map(|piece| piece.trim_matches('/'));
        let longest = pieces.filter(|piece| **piece != text[suffix..]).max_by_key(|piece| piece.len()).unwrap_or("");
        let start = text.find(longest).unwrap_or(0);
        let method = match text.strip_prefix("**/*") {
            Some(rest) if rest == ending && !rest.contains('/') => Method::Nothing,
            _ if text.contains(['?', '[', '\\']) => Method::Compiled(OnceLock::new()),
            _ => Method::Wildcards,
        };
        Glob { suffix, literal: start..start + longest.len(), method, text }
    }

    /// Runs of text that every match holds, but for slashes at their ends.
    pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
        text.split(['[', '\\']).next().unwrap_or("").split(SPECIAL)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn key(&self) -> Key<'_> {
        let name = paths::name(&self.text);
        if !name.contains(SPECIAL) {
            return Key::Name(name);
        }
        let before_classes = self.text.split(['[', '\\']).next().unwrap_or("");
        let folder = before_classes.rsplit('/').skip(1).find(|folder| !folder.contains(SPECIAL));
        let extension = || self.text[self.suffix..].rsplit_once('.').map(|(_, extension)| Key::Extension(extension));
        folder.map(Key::Folder).or_else(extension).unwrap_or(Key::Anything)
    }

    pub fn is_match(&self, path: &str) -> bool {
        let (suffix, literal) = (&self.text[self.suffix..], &self.text[self.literal.clone()]);
        let ends_right =
            suffix.bytes().last().is_none_or(|last| path.as_bytes().last() == Some(&last)) && path.ends_with(suffix);
        if !ends_right || !path.contains(literal) {
            return false;
        }
        match &self.method {
            Method::Nothing => true,
            Method::Wildcards if self.text == "*" => !path.contains('/'),
            Method::Wildcards => wildcard::matches_path(&self.text, path),
            Method::Compiled(matcher) => {
                let matcher = matcher.get_or_init(|| Some(build(&self.text).ok()?.compile_matcher().into()));
                matcher.as_ref().is_some_and(|matcher| matcher.is_match(path))
            }
        }
    }
}
