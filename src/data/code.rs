//! `data/code/`: where each grammar keeps the parts of calls, classes, functions and the like.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::text::lazy::{Compile, Lazy, SyntaxError};
use crate::text::many::Many;

/// A key is one or more languages, with spaces between.
pub type Code = IndexMap<String, Forms>;

/// A key is one or more kinds of node, with spaces between.
pub type Forms = IndexMap<String, Form>;

#[derive(Debug, Deserialize)]
pub struct Form {
    pub is: Option<Role>,
    /// What it is where its `if` leads nowhere.
    #[serde(rename = "else")]
    pub otherwise: Option<Role>,
    #[serde(flatten)]
    pub parts: IndexMap<Part, Many<Lazy<Path>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Call,
    Class,
    Function,
    Lambda,
    Field,
    Variable,
    Parameter,
    Object,
    Member,
    Import,
    Loop,
    Operation,
    Return,
    Block,
    Statement,
}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    If,
    Same,
    Like,
    Name,
    On,
    Callee,
    Args,
    Types,
    Block,
    Items,
    Key,
    Value,
    Target,
    Type,
    Bases,
    Superclass,
    Decorators,
    Comments,
    Modifiers,
    Params,
    Result,
    Fields,
    Functions,
    Class,
    Module,
    Alias,
}

pub struct Path(pub Vec<Step>);

pub struct Step {
    pub way: Way,
    /// The kinds of node to keep; with none, all.
    pub kinds: Vec<String>,
    /// The one of those to keep. A negative number counts from the end.
    pub nth: Option<isize>,
}

pub enum Way {
    Stay,
    Field(String),
    /// The children that are neither signs nor comments.
    Content,
    Children,
    Parent,
    /// The unbroken run of earlier siblings.
    Before,
    /// The unbroken run of comments before it.
    Comments,
}

impl Compile for Path {
    const DESCRIPTION: &'static str = "A path from one syntax node to others";

    fn compile(source: &str) -> Result<Path, SyntaxError> {
        let steps = source.split('/').map(step).collect::<Option<_>>();
        steps.map(Path).ok_or_else(|| SyntaxError::new("bad path", 0..source.len()))
    }
}

fn step(text: &str) -> Option<Step> {
    let (text, nth) = match text.strip_suffix(']') {
        Some(indexed) => indexed.split_once('[').and_then(|(text, nth)| Some((text, Some(nth.parse().ok()?))))?,
        None => text.parse().map_or((text, None), |nth| ("*", Some(nth))),
    };
    let (way, kinds) = match text.split_at_checked(1)? {
        (".", "") => (Way::Stay, ""),
        ("*", "") => (Way::Content, ""),
        ("#", "") => (Way::Comments, ""),
        ("~", "") => (Way::Children, ""),
        (":", field) => (Way::Field(field.into()), ""),
        ("<", kinds) => (Way::Before, kinds),
        (".", rest) => (Way::Parent, rest.strip_prefix('.')?),
        _ => (Way::Content, text),
    };
    Some(Step { way, kinds: kinds.split_terminator('|').map(String::from).collect(), nth })
}
