//! One spanned tree for every structured format.

mod cmake;
mod dockerfile;
mod edn;
mod json;
mod toml;
mod xml;
mod yaml;

use pest::error::InputLocation;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub use yaml::parse_strict as parse_strict_yaml;

use crate::limits::{MAX_NESTING, MAX_NODES};
use crate::text::Span;

/// A structured file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Json,
    Yaml,
    Toml,
    Xml,
    Edn,
    Cmake,
    Dockerfile,
}

pub type NodeId = u32;

/// The TOML parser spends this many times more memory on a table than on a value.
const TOML_TABLE_WEIGHT: usize = 8;

#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    pub documents: Vec<NodeId>,
}

#[derive(Clone, Default)]
pub struct Node {
    /// Empty for the items of a list.
    pub key: SmolStr,
    /// Only scalars have one.
    pub value: Option<SmolStr>,
    /// Where its key starts, or else its value.
    pub position: u32,
    pub span: Span,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
}

#[derive(Clone, Debug)]
pub struct ParseError {
    pub message: String,
    pub position: usize,
}

impl ParseError {
    fn new(message: impl ToString, position: usize) -> ParseError {
        ParseError { message: message.to_string(), position }
    }

    fn of_grammar<R>(error: &pest::error::Error<R>, message: &str) -> ParseError {
        let (InputLocation::Pos(position) | InputLocation::Span((position, _))) = error.location;
        ParseError::new(message, position)
    }

    fn too_deep(position: usize) -> ParseError {
        ParseError::new(format!("it is nested more than {MAX_NESTING} deep"), position)
    }

    fn too_many_nodes(position: usize) -> ParseError {
        ParseError::new("it holds, or its aliases expand to, too many values", position)
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl Format {
    /// By the extension, or else by how the text starts.
    pub fn of(path: &str, text: &str) -> Format {
        let by_start = || match text.trim_start().bytes().next() {
            Some(b'{' | b'/') => Format::Json,
            Some(b'<') => Format::Xml,
            _ => Format::Yaml,
        };
        match crate::text::paths::extension(path).to_ascii_lowercase().as_str() {
            "json" | "jsonc" | "json5" => Format::Json,
            "yaml" | "yml" => Format::Yaml,
            "toml" => Format::Toml,
            "xml" => Format::Xml,
            "edn" => Format::Edn,
            "cmake" => Format::Cmake,
            _ => by_start(),
        }
    }

    pub fn name(self) -> &'static str {
        ["JSON", "YAML", "TOML", "XML", "EDN", "CMake", "a Dockerfile"][self as usize]
    }

    pub fn parse(self, text: &str) -> Result<Tree, ParseError> {
        if text.trim().is_empty() {
            return if self == Format::Json { Err(ParseError::new("it is empty", 0)) } else { Ok(Tree::default()) };
        }
        // The parsers build their own trees first, so refuse a flood of values before they start.
        if text.len() > MAX_NODES / TOML_TABLE_WEIGHT && self.weight(text.as_bytes()) > MAX_NODES {
            return Err(ParseError::too_many_nodes(0));
        }
        match self {
            Format::Json => json::parse(text),
            Format::Yaml => yaml::parse(text),
            Format::Toml => toml::parse(text),
            Format::Xml => xml::parse(text),
            Format::Edn => edn::parse(text),
            Format::Cmake => cmake::parse(text),
            Format::Dockerfile => dockerfile::parse(text),
        }
    }

    /// About how many values a text holds. The YAML reader counts them as it goes.
    fn weight(self, text: &[u8]) -> usize {
        let count = |marks: &[u8; 3]| memchr::memchr3_iter(marks[0], marks[1], marks[2], text).count();
        match self {
            Format::Json => count(b",[{"),
            Format::Yaml => count(b",\n["),
            Format::Toml => count(b",=.") + count(b"[{{") * TOML_TABLE_WEIGHT,
            Format::Xml => count(b"<<="),
            // Their parsers hold every token at once.
            Format::Edn | Format::Cmake | Format::Dockerfile => text.len() / 2,
        }
    }
}

impl Tree {
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a node below its parent, or as a document.
    fn add(&mut self, node: Node) -> NodeId {
        let id = self.nodes.len() as NodeId;
        match node.parent {
            Some(parent) => self.nodes[parent as usize].children.push(id),
            None => self.documents.push(id),
        }
        self.nodes.push(node);
        id
    }

    pub fn child(&self, parent: NodeId, key: &str) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|child| self[*child].key == key)
    }

    /// In document order.
    pub fn descendants(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        let mut pending: Vec<NodeId> = self[top].children.iter().rev().copied().collect();
        std::iter::from_fn(move || pending.pop().inspect(|id| pending.extend(self[*id].children.iter().rev())))
    }
}

/// Where a new node goes.
#[derive(Clone, Default)]
struct Slot {
    parent: Option<NodeId>,
    /// The key and where it starts.
    key: Option<(SmolStr, usize)>,
}

impl Slot {
    fn item(parent: NodeId) -> Slot {
        Slot { parent: Some(parent), key: None }
    }

    fn entry(parent: NodeId, key: impl Into<SmolStr>, position: usize) -> Slot {
        Slot { parent: Some(parent), key: Some((key.into(), position)) }
    }

    fn node(self, value: Option<&str>, range: std::ops::Range<usize>) -> Node {
        let (key, position) = self.key.unwrap_or((SmolStr::default(), range.start));
        let (value, span) = (value.map(SmolStr::new), Span::new(range));
        Node { key, value, position: position as u32, span, parent: self.parent, children: Vec::new() }
    }
}
