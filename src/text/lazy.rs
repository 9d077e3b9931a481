//! Strings from packs that are compiled on first use, so that a scan pays only for what it runs.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A mistake inside one string of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub message: String,
    pub help: Option<String>,
    /// Bytes of the string to underline.
    pub range: Range<usize>,
}

impl SyntaxError {
    pub fn new(message: impl Into<String>, range: Range<usize>) -> SyntaxError {
        SyntaxError { message: message.into(), help: None, range }
    }

    pub fn help(self, help: impl Into<String>) -> SyntaxError {
        SyntaxError { help: Some(help.into()), ..self }
    }

    /// Describes a pest failure by what the grammar would have accepted.
    pub fn expected<R: pest::RuleType>(error: &pest::error::Error<R>, name: fn(R) -> &'static str) -> SyntaxError {
        let (pest::error::InputLocation::Pos(at) | pest::error::InputLocation::Span((at, _))) = error.location;
        let mut wanted: Vec<&str> = Vec::new();
        if let pest::error::ErrorVariant::ParsingError { positives, .. } = &error.variant {
            for name in positives.iter().map(|rule| name(*rule)) {
                if !name.is_empty() && !wanted.contains(&name) {
                    wanted.push(name);
                }
            }
        }
        let message =
            if wanted.is_empty() { "unexpected text".into() } else { format!("expected {}", wanted.join(" or ")) };
        SyntaxError::new(message, at..at + 1)
    }
}

/// Something that a pack writes as a string.
pub trait Compile: Sized {
    /// What editors show for it.
    const DESCRIPTION: &'static str;

    fn compile(source: &str) -> Result<Self, SyntaxError>;

    /// The one form of all the ways to write the same thing.
    fn canonical(source: &str) -> Cow<'_, str> {
        source.into()
    }
}

/// A string and, once asked for, what it compiles to.
pub struct Lazy<T> {
    source: Box<str>,
    compiled: OnceLock<Box<Result<T, SyntaxError>>>,
}

impl<T: Compile> Lazy<T> {
    pub fn new(source: impl Into<Box<str>>) -> Lazy<T> {
        Lazy { source: source.into(), compiled: OnceLock::new() }
    }

    pub fn compiled(&self) -> Result<&T, &SyntaxError> {
        self.compiled.get_or_init(|| Box::new(T::compile(&self.source))).as_ref().as_ref()
    }

    /// `None` only for a string that verification has already refused.
    pub fn get(&self) -> Option<&T> {
        self.compiled().ok()
    }
}

impl<T> Lazy<T> {
    pub fn source(&self) -> &str {
        &self.source
    }
}

impl<T: Compile> Clone for Lazy<T> {
    fn clone(&self) -> Self {
        Lazy::new(self.source.clone())
    }
}

impl<T> fmt::Debug for Lazy<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.fmt(f)
    }
}

impl<T> PartialEq for Lazy<T> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl<T> Eq for Lazy<T> {}

impl<T> std::hash::Hash for Lazy<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.source.hash(state);
    }
}

impl<'de, T: Compile> Deserialize<'de> for Lazy<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Lazy::new)
    }
}

impl<T: Compile> Serialize for Lazy<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&T::canonical(&self.source))
    }
}

impl<T: Compile> JsonSchema for Lazy<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::DESCRIPTION.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["string", "number", "boolean"], "description": T::DESCRIPTION})
    }
}
