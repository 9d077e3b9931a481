//! Heuristics: conditions over facts, as `grammar/heuristic.pest` defines them.

mod parse;
mod print;

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::OnceLock;

pub use parse::{parse, parse_established};

use crate::text::lazy::{Compile, Lazy, SyntaxError};
use crate::text::pattern::ValuePattern;
use crate::text::wildcard;

/// A heuristic as a pack holds it.
pub type Heuristic = Lazy<Expr>;

#[derive(Debug, PartialEq)]
pub enum Expr {
    Signal(Signal),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    Not(Box<Expr>),
    Call(Function, Box<Expr>),
    Count(Box<Expr>, Comparator, u32),
}

#[derive(Debug)]
pub struct Signal {
    pub prefix: String,
    pub value: String,
    pub filters: Vec<Filter>,
    pub conditions: Vec<(Comparator, Vec<u32>)>,
    /// Where it stands in the heuristic's text.
    pub range: Range<usize>,
    claimed_values: OnceLock<Box<[String]>>,
}

#[derive(Debug, PartialEq)]
pub struct Filter {
    pub attribute: String,
    pub negated: bool,
    pub test: Test,
}

#[derive(Debug, PartialEq)]
pub enum Test {
    Wildcard(String),
    Regex(ValuePattern),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Listed,
    Limited,
    Configured,
    Used,
    Given,
    Repo,
    Inherited,
    Related,
    SameFile,
    Unclaimed,
}

const FUNCTIONS: [(&str, Function); 10] = [
    ("listed", Function::Listed),
    ("limited", Function::Limited),
    ("configured", Function::Configured),
    ("used", Function::Used),
    ("given", Function::Given),
    ("repo", Function::Repo),
    ("inherited", Function::Inherited),
    ("related", Function::Related),
    ("same_file", Function::SameFile),
    ("unclaimed", Function::Unclaimed),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparator {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

const COMPARATORS: [(&str, Comparator); 6] = [
    ("<", Comparator::Less),
    ("<=", Comparator::AtMost),
    ("==", Comparator::Equal),
    ("!=", Comparator::Unequal),
    (">=", Comparator::AtLeast),
    (">", Comparator::Greater),
];

impl Comparator {
    pub fn written(text: &str) -> Option<Comparator> {
        COMPARATORS.iter().find(|(known, _)| *known == text).map(|(_, comparator)| *comparator)
    }

    pub fn accepts(self, ordering: Ordering) -> bool {
        match self {
            Comparator::Less => ordering.is_lt(),
            Comparator::AtMost => ordering.is_le(),
            Comparator::Equal => ordering.is_eq(),
            Comparator::Unequal => ordering.is_ne(),
            Comparator::AtLeast => ordering.is_ge(),
            Comparator::Greater => ordering.is_gt(),
        }
    }
}

impl Expr {
    /// Whether it asks what no other rule names.
    pub fn reads_all_claims(&self) -> bool {
        self.walk().any(|part| matches!(part, Expr::Call(Function::Unclaimed, _)))
    }

    pub fn reads_claims(&self) -> bool {
        self.reads_all_claims() || self.signals().any(|signal| signal.prefix == CLAIM)
    }
}

impl Compile for Expr {
    const DESCRIPTION: &'static str = "A heuristic such as `npm:kafkajs and code:\"new Kafka(\"`";

    fn compile(source: &str) -> Result<Expr, SyntaxError> {
        parse(source)
    }

    fn canonical(source: &str) -> std::borrow::Cow<'_, str> {
        parse(source).map_or(source.into(), |expr| expr.to_string().into())
    }
}

impl Expr {
    pub fn children(&self) -> &[Expr] {
        match self {
            Expr::Signal(_) => &[],
            Expr::All(parts) | Expr::Any(parts) => parts,
            Expr::Not(inner) | Expr::Call(_, inner) | Expr::Count(inner, ..) => std::slice::from_ref(inner),
        }
    }

    /// This expression and all inside it, in written order.
    pub fn walk(&self) -> impl Iterator<Item = &Expr> {
        let mut pending: smallvec::SmallVec<[&Expr; 8]> = smallvec::smallvec![self];
        std::iter::from_fn(move || pending.pop().inspect(|next| pending.extend(next.children().iter().rev())))
    }

    pub fn signals(&self) -> impl Iterator<Item = &Signal> {
        self.walk().filter_map(|part| if let Expr::Signal(signal) = part { Some(signal) } else { None })
    }
}

/// The prefix that reads other rules' claims instead of facts.
pub const CLAIM: &str = "claim";

impl Signal {
    /// With no filter or condition.
    pub fn new(prefix: String, value: String, range: Range<usize>) -> Signal {
        Signal { prefix, value, filters: Vec::new(), conditions: Vec::new(), range, claimed_values: OnceLock::new() }
    }

    /// The value that a `claim:` signal names, with its braces expanded.
    pub fn claimed_values(&self) -> &[String] {
        self.claimed_values
            .get_or_init(|| wildcard::alternatives(self.claimed().1).into_iter().map(String::from).collect())
    }

    /// The field and value that a `claim:` signal names.
    pub fn claimed(&self) -> (Option<&str>, &str) {
        self.value.split_once('=').map_or((None, &self.value), |(field, value)| (Some(field), value))
    }
}

impl PartialEq for Signal {
    fn eq(&self, other: &Signal) -> bool {
        (&self.prefix, &self.value, &self.filters, &self.conditions)
            == (&other.prefix, &other.value, &other.filters, &other.conditions)
    }
}
