//! The `extractors` section.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::code::readers;
use super::compiled::CompiledMatchers;
use super::{Emit, Many, Rewrites, Shape};
use crate::data::code;
use crate::data::layout::Role;
pub use crate::formats::tree::Format;
use crate::heuristic::Heuristic;
use crate::template::selector::Selector;
use crate::template::{Conditions, Expression, Lets};
use crate::text::globs::FileGlob;
use crate::text::lazy::Lazy;
use crate::text::pattern::Pattern;

/// Picks files, reads them with one reader and emits facts from each match.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Extractor {
    pub id: String,
    /// The ids of an earlier release whose job this item now does.
    #[serde(default)]
    pub replaces: Many<String>,
    #[serde(default)]
    pub files: Many<FileGlob>,
    #[serde(default)]
    pub exclude: Many<FileGlob>,
    #[serde(default)]
    pub languages: Many<String>,
    /// A fact kind whose values name more files to read.
    pub named_by: Option<String>,
    /// Must match the path below the unit; its groups are captures.
    pub path: Option<Pattern>,
    /// Must hold for the file's unit, unless the text holds `mentions`.
    pub when: Option<Heuristic>,
    pub mentions: Option<Pattern>,
    /// Holds for any file with a match; it only saves work.
    pub gate: Option<Pattern>,
    /// Run only on files that another extractor parses, or that a reference leads to.
    pub along: Option<bool>,
    /// Source and test if left out.
    pub roles: Option<Vec<Role>>,

    /// Reads JSON, YAML, TOML or XML.
    #[serde(default)]
    pub select: Many<Lazy<Selector>>,
    pub format: Option<Format>,
    #[serde(default)]
    pub document: Document,
    /// A file that does not parse is no warning.
    #[serde(default)]
    pub lenient: bool,
    /// Reads text.
    #[serde(default)]
    pub regex: Many<Pattern>,
    #[serde(default)]
    pub within: Within,
    /// The comment and string syntax, when not the file's own.
    pub language: Option<String>,
    pub extent: Option<Extent>,
    pub section: Option<Section>,
    /// Reads a syntax tree.
    pub syntax: Option<Box<Matcher>>,
    /// Reads calls, `new` included.
    pub call: Option<Box<Shape>>,
    /// Reads classes, structs and interfaces.
    pub class: Option<Box<Shape>>,
    /// Reads functions and methods.
    pub function: Option<Box<Shape>>,
    /// Reads the fields and properties of classes.
    pub field: Option<Box<Shape>>,
    /// Reads each declaration or assignment outside the fields of a class.
    pub variable: Option<Box<Shape>>,
    /// Reads each parameter.
    pub parameter: Option<Box<Shape>>,
    /// Reads each object, map or struct literal.
    pub object: Option<Box<Shape>>,
    /// Reads each member that is read, as in `a.b`.
    pub member: Option<Box<Shape>>,
    /// Reads each import.
    pub import: Option<Box<Shape>>,
    /// Reads each loop over a list.
    #[serde(rename = "loop")]
    pub loops: Option<Box<Shape>>,
    /// Reads each operator with its operands.
    pub operation: Option<Box<Shape>>,
    /// Reads paragraphs of Markdown or reStructuredText.
    #[serde(default)]
    pub prose: bool,

    #[serde(default, rename = "let")]
    pub lets: Lets,
    #[serde(default, rename = "where")]
    pub required: Conditions,
    #[serde(default, rename = "unless")]
    pub refused: Conditions,
    /// Must have a value, after `let`.
    #[serde(rename = "if")]
    pub condition: Option<Lazy<Expression>>,
    pub emit: Many<Emit>,

    /// Those of its pack.
    #[serde(skip)]
    pub private_rewrites: Arc<Rewrites>,
    #[serde(skip)]
    pub compiled: CompiledMatchers,
}

impl Extractor {
    pub fn reads_role(&self, role: Role) -> bool {
        self.roles.as_ref().map_or(!role.is_aside(), |roles| roles.contains(&role))
    }

    /// Its readers of the code model. A sound extractor has at most one.
    pub fn shapes(&self) -> impl Iterator<Item = (code::Role, &Shape)> {
        readers([
            &self.call,
            &self.class,
            &self.function,
            &self.field,
            &self.variable,
            &self.parameter,
            &self.object,
            &self.member,
            &self.import,
            &self.loops,
            &self.operation,
        ])
    }

    pub fn is_along(&self) -> bool {
        self.along == Some(true)
    }

    pub fn parses(&self) -> bool {
        self.syntax.is_some() || self.shapes().next().is_some()
    }

    pub fn needs_text(&self) -> bool {
        !self.select.is_empty() || !self.regex.is_empty() || self.parses() || self.prose || self.mentions.is_some()
    }
}

/// Which documents of a YAML file to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Document {
    #[default]
    All,
    Last,
}

/// Where a regex match may start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Within {
    /// Outside comments and strings.
    #[default]
    Code,
    /// Outside comments.
    Text,
    Strings,
    /// Anywhere.
    Raw,
}

/// How far a block reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Extent {
    Braces,
    Indent,
}

/// The parts of a file to read.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub from: Option<Pattern>,
    pub to: Option<Pattern>,
    pub extent: Option<Extent>,
    /// For `select`: the data is in a comment. It starts below the opening line, and each line starts with this.
    pub margin: Option<String>,
}

/// Conditions on a syntax node, all of which must hold.
#[derive(Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Matcher {
    /// ast-grep patterns, any of which may match.
    pub pattern: Many<String>,
    /// The kind of the node in the pattern to match; the rest is context.
    pub selector: Option<String>,
    pub kind: Many<String>,
    pub regex: Option<Pattern>,
    /// Captures the node.
    #[serde(rename = "as")]
    pub name: Option<String>,
    pub field: Option<String>,
    pub nth: Option<usize>,
    pub all: Vec<Matcher>,
    pub any: Vec<Matcher>,
    pub not: Option<Box<Matcher>>,
    pub child: Option<Box<Matcher>>,
    pub has: Option<Box<Matcher>>,
    pub parent: Option<Box<Matcher>>,
    pub inside: Option<Box<Matcher>>,
    pub after: Option<Box<Matcher>>,
    pub before: Option<Box<Matcher>>,
    /// Ends a related matcher's search.
    pub until: Option<Box<Matcher>>,
    /// One match for each hit of a related matcher.
    pub every: bool,
    /// A related matcher may fail.
    pub optional: bool,
}

/// Where a related matcher looks.
#[derive(Clone, Copy)]
pub enum Relation {
    Child,
    Has,
    Parent,
    Inside,
    After,
    Before,
}

impl Matcher {
    pub fn relations(&self) -> impl Iterator<Item = (Relation, &Matcher)> {
        let all = [
            (Relation::Child, &self.child),
            (Relation::Parent, &self.parent),
            (Relation::After, &self.after),
            (Relation::Before, &self.before),
            (Relation::Inside, &self.inside),
            (Relation::Has, &self.has),
        ];
        all.into_iter().filter_map(|(relation, matcher)| Some((relation, matcher.as_deref()?)))
    }

    /// Whether only some kinds of node can match, so that one walk can dispatch by kind.
    pub fn names_a_kind(&self) -> bool {
        !self.pattern.is_empty()
            || !self.kind.is_empty()
            || self.all.iter().any(Matcher::names_a_kind)
            || !self.any.is_empty() && self.any.iter().all(Matcher::names_a_kind)
    }

    /// This matcher and all inside it.
    pub fn walk(&self) -> Vec<&Matcher> {
        let inner = self.all.iter().chain(&self.any).chain(self.not.as_deref()).chain(self.until.as_deref());
        let inner = inner.chain(self.relations().map(|(_, matcher)| matcher));
        std::iter::once(self).chain(inner.flat_map(Matcher::walk)).collect()
    }
}
