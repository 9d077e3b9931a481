//! What the readers of the code model ask of code.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Many;
use crate::data::code::Role;

/// What one piece of code must be.
#[derive(Debug)]
pub enum Term {
    Capture {
        name: String,
        count: Count,
    },
    /// A name, the end of a dotted name, or the text of a literal.
    Word(String),
    /// The first of these that fits.
    Any(Vec<Term>),
    Shape(Box<Shape>),
}

/// How many pieces a capture takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// `$NAME`
    One,
    /// `$NAME?`
    Optional,
    /// `$NAME*`
    Together,
}

/// A piece of code and its parts. Every key that is given must hold.
#[derive(Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Shape {
    /// The piece itself: a capture, a word or a list.
    pub is: Option<Term>,
    /// Captures the piece, as `$NAME`.
    #[serde(rename = "as")]
    pub capture: Option<Term>,
    pub kind: Many<Sort>,
    /// The piece may be missing, or not fit.
    pub optional: bool,
    /// All the pieces that fit give one match, whose captures have several values.
    pub together: bool,
    /// The last segment of its name.
    pub name: Option<Term>,
    /// What stands before the name: a call's receiver.
    pub on: Option<Term>,
    /// All that stands before a call's arguments.
    pub callee: Option<Term>,
    /// Arguments, by position or name. The keys of an options object count as names.
    pub args: IndexMap<Slot, Term>,
    /// Type arguments.
    pub types: IndexMap<Slot, Term>,
    /// A call's trailing block, or a function's body.
    pub block: Option<Term>,
    /// The values of an object, by key.
    pub keys: IndexMap<Slot, Term>,
    /// Each item of a list; anything else is its own only item.
    pub each: Option<Term>,
    /// The nearest call before this one in a chain that fits.
    pub earlier: Option<Term>,
    /// The nearest call after this one in a chain that fits.
    pub later: Option<Term>,
    /// A superclass, interface or trait.
    pub base: Option<Term>,
    /// The class that it extends.
    pub superclass: Option<Term>,
    /// A comment right before it.
    pub comment: Option<Term>,
    /// The key that it stands under, in an object or as a named argument.
    pub key: Option<Term>,
    /// What a variable, assignment or loop gives its value to.
    pub target: Option<Term>,
    /// The module of an import.
    pub module: Option<Term>,
    /// The name that an import gives.
    pub alias: Option<Term>,
    /// The piece that holds it directly.
    pub parent: Option<Term>,
    /// A decorator, annotation or attribute.
    pub decorator: Option<Term>,
    /// A keyword such as `abstract`.
    pub modifier: Option<Term>,
    /// The declared type of a field, parameter or function's result.
    #[serde(rename = "type")]
    pub declared_type: Option<Term>,
    /// The value of a field, or a parameter's default.
    pub value: Option<Term>,
    pub params: IndexMap<Slot, Term>,
    /// What a function returns.
    pub returns: Option<Term>,
    /// The piece is such a call.
    pub call: Option<Box<Shape>>,
    /// The piece is such a class; below another reader's key, it lies in one.
    pub class: Option<Box<Shape>>,
    /// The piece is such a function; below `class` it has one, and below another reader's key it lies in one.
    pub function: Option<Box<Shape>>,
    /// The piece is such a field; below `class` it has one.
    pub field: Option<Box<Shape>>,
    /// The piece is a declaration or assignment outside the fields of a class.
    pub variable: Option<Box<Shape>>,
    /// The piece is a parameter.
    pub parameter: Option<Box<Shape>>,
    /// The piece is an object, map or struct literal.
    pub object: Option<Box<Shape>>,
    /// The piece is a member that is read, as in `a.b`.
    pub member: Option<Box<Shape>>,
    /// The piece is an import.
    pub import: Option<Box<Shape>>,
    /// The piece is a loop over a list.
    #[serde(rename = "loop")]
    pub loops: Option<Box<Shape>>,
    /// The piece is an operator with its operands.
    pub operation: Option<Box<Shape>>,
    /// The nearest piece around it that fits.
    pub inside: Option<Term>,
    /// A piece anywhere in it.
    pub has: Option<Term>,
    /// More shapes for the same piece, as for a second decorator.
    pub all: Vec<Shape>,
    /// Shapes for the same piece, of which the first that fits counts.
    pub any: Vec<Shape>,
    /// Shapes that the piece must not have.
    pub not: Many<Shape>,
}

/// What sort of expression a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    String,
    /// Anything that the `text` filter may make a string of: a string, a name or a concatenation.
    Text,
    Name,
    Call,
    Function,
    Object,
    List,
    /// Statements in braces, or indented together.
    Block,
    /// An expression whose result nothing takes.
    Statement,
    Return,
}

/// Where an argument or value may stand, as in `0|path`. `-1` is the last, `*` is each in turn and `1..` each from there.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    source: String,
    pub places: Vec<Place>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Position(isize),
    Named(String),
    EachFrom(usize),
}

impl Term {
    pub fn is_optional(&self) -> bool {
        match self {
            Term::Capture { count, .. } => *count != Count::One,
            Term::Word(_) => false,
            Term::Any(terms) => terms.iter().any(Term::is_optional),
            Term::Shape(shape) => shape.optional,
        }
    }

    pub fn is_together(&self) -> bool {
        match self {
            Term::Capture { count, .. } => *count == Count::Together,
            Term::Shape(shape) => shape.together,
            Term::Word(_) | Term::Any(_) => false,
        }
    }

    fn add_captures<'s>(&'s self, names: &mut Vec<&'s str>) {
        match self {
            Term::Capture { name, .. } => names.push(name),
            Term::Word(_) => {}
            Term::Any(terms) => terms.iter().for_each(|term| term.add_captures(names)),
            Term::Shape(shape) => names.extend(shape.captures()),
        }
    }

    /// Lists of words; a file with a match holds one word of each.
    fn needs(&self) -> Vec<Vec<&str>> {
        match self {
            Term::Capture { .. } => Vec::new(),
            Term::Word(word) => vec![word.rsplit('.').take(1).collect()],
            Term::Any(terms) => needs_of_any(terms.iter().map(Term::needs)),
            Term::Shape(shape) => shape.needs(),
        }
    }
}

fn needs_of_any<'s>(options: impl Iterator<Item = Vec<Vec<&'s str>>>) -> Vec<Vec<&'s str>> {
    let firsts: Option<Vec<_>> = options.map(|needs| needs.into_iter().next()).collect();
    firsts.map(|firsts| firsts.concat()).filter(|words| !words.is_empty()).into_iter().collect()
}

impl Shape {
    /// Its `call`, `class` and the like.
    pub fn readers(&self) -> impl Iterator<Item = (Role, &Shape)> {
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

    fn terms(&self) -> impl Iterator<Item = &Term> {
        let single = [
            &self.is,
            &self.name,
            &self.decorator,
            &self.base,
            &self.capture,
            &self.on,
            &self.callee,
            &self.block,
            &self.each,
            &self.earlier,
            &self.later,
            &self.modifier,
            &self.declared_type,
            &self.value,
            &self.returns,
            &self.inside,
            &self.has,
            &self.superclass,
            &self.comment,
            &self.key,
            &self.target,
            &self.module,
            &self.alias,
            &self.parent,
        ];
        let slotted = [&self.args, &self.types, &self.keys, &self.params];
        single.into_iter().flatten().chain(slotted.into_iter().flat_map(IndexMap::values))
    }

    /// The names that it captures.
    pub fn captures(&self) -> Vec<&str> {
        let shapes = self.readers().map(|(_, shape)| shape).chain(&self.all).chain(&self.any);
        let mut names: Vec<&str> = shapes.flat_map(Shape::captures).collect();
        self.terms().for_each(|term| term.add_captures(&mut names));
        names
    }

    /// Lists of words; a file with a match holds one word of each. They are the reader's own gate.
    pub fn needs(&self) -> Vec<Vec<&str>> {
        let shapes = self.readers().map(|(_, shape)| shape).chain(&self.all);
        let needs = self.terms().flat_map(Term::needs).chain(shapes.flat_map(Shape::needs));
        needs.chain(needs_of_any(self.any.iter().map(Shape::needs))).filter(|_| !self.optional).collect()
    }
}

/// Those of the readers that are given.
pub(super) fn readers(shapes: [&Option<Box<Shape>>; 11]) -> impl Iterator<Item = (Role, &Shape)> {
    let roles = [
        Role::Call,
        Role::Class,
        Role::Function,
        Role::Field,
        Role::Variable,
        Role::Parameter,
        Role::Object,
        Role::Member,
        Role::Import,
        Role::Loop,
        Role::Operation,
    ];
    roles.into_iter().zip(shapes).filter_map(|(role, shape)| Some((role, shape.as_deref()?)))
}

impl<'de> Deserialize<'de> for Term {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Term, D::Error> {
        deserializer.deserialize_any(TermVisitor)
    }
}

/// By hand, because `untagged` loses the place of an error.
struct TermVisitor;

impl<'de> Visitor<'de> for TermVisitor {
    type Value = Term;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word, a `$CAPTURE`, a list or a map")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Term, E> {
        let is_capture = |name: &&str| name.starts_with(|c: char| c.is_ascii_uppercase());
        Ok(match text.strip_prefix('$').filter(is_capture) {
            Some(name) => {
                let count = match name.as_bytes().last() {
                    Some(b'?') => Count::Optional,
                    Some(b'*') => Count::Together,
                    _ => Count::One,
                };
                Term::Capture { name: name.trim_end_matches(['?', '*']).into(), count }
            }
            None => Term::Word(text.trim_start_matches('$').into()),
        })
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<Term, E> {
        Ok(Term::Word(flag.to_string()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Term, E> {
        Ok(Term::Word(number.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Term, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Term::Any)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Term, A::Error> {
        Box::deserialize(MapAccessDeserializer::new(map)).map(Term::Shape)
    }
}

impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Term::Capture { name, count } => {
                let mark = match count {
                    Count::One => "",
                    Count::Optional => "?",
                    Count::Together => "*",
                };
                format!("${name}{mark}").serialize(serializer)
            }
            Term::Word(word) => word.serialize(serializer),
            Term::Any(terms) => terms.serialize(serializer),
            Term::Shape(shape) => shape.serialize(serializer),
        }
    }
}

impl JsonSchema for Term {
    fn schema_name() -> Cow<'static, str> {
        "Term".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let (shape, term) = (generator.subschema_for::<Shape>(), generator.subschema_for::<Term>());
        json_schema!({
            "description": "A word, a `$CAPTURE`, an optional `$CAPTURE?`, `$CAPTURE*` for all at once, a list of alternatives, or a shape",
            "anyOf": [{"type": ["string", "boolean", "integer"]}, {"type": "array", "items": term}, shape],
        })
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Slot, D::Error> {
        let source = String::deserialize(deserializer)?;
        let place = |text: &str| match (text, text.parse()) {
            (_, Ok(position)) => Place::Position(position),
            ("*", _) => Place::EachFrom(0),
            _ => match text.strip_suffix("..").and_then(|first| first.parse().ok()) {
                Some(first) => Place::EachFrom(first),
                None => Place::Named(text.into()),
            },
        };
        Ok(Slot { places: source.split('|').map(place).collect(), source })
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.source.serialize(serializer)
    }
}

impl JsonSchema for Slot {
    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
