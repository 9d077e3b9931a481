//! Templates: how packs build values from captures, as `grammar/template.pest` defines them.

mod compare;
mod filter;
mod gaps;
mod parse;
pub mod reference;
pub mod rewrite;
pub mod selector;

use std::borrow::Cow;

use indexmap::IndexMap;
use indexmap::map::Slice;
use smallvec::{SmallVec, smallvec};

pub use filter::{Filter, Follow};
use rewrite::{Replacement, Rewrite, Rewrites};
use selector::Selector;

use crate::effort;
use crate::fact::FileId;
use crate::limits::{Limit, MAX_VALUE_BYTES, MAX_VALUES};
use crate::text::Span;
use crate::text::lazy::Lazy;
use crate::text::nouns::Nouns;
use crate::text::pattern::WholePattern;

/// Text with `{expressions}` in it.
pub type Template = Lazy<Parts>;

/// Expressions and the regexes that their values are tested against.
pub type Conditions = IndexMap<Lazy<Expression>, WholePattern>;

/// Named templates, in written order.
pub type Lets = IndexMap<String, Template>;

pub struct Parts(Vec<Part>);

enum Part {
    Text(String),
    Expression(Expression),
}

pub struct Expression {
    source: Source,
    filters: Vec<Filter>,
}

/// Where an expression or a filter's argument gets its values.
pub enum Source {
    Capture(String),
    Selector(Selector),
    Literal(String),
    Group(Box<Expression>),
}

#[derive(Clone, Debug)]
pub struct Value<'a> {
    pub text: Cow<'a, str>,
    /// Where unchanged text came from.
    pub span: Option<Span>,
    /// Where it, or its last captured part, came from, if no more than the letter case has changed.
    pub spelled: Option<Span>,
    /// The syntax node, as its reader numbers them.
    pub node: Option<usize>,
}

pub type Values<'a> = SmallVec<[Value<'a>; 1]>;

impl<'a> Value<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>) -> Value<'a> {
        Value { text: text.into(), span: None, spelled: None, node: None }
    }

    pub fn at(text: Cow<'a, str>, span: Span) -> Value<'a> {
        Value { text, span: Some(span), spelled: Some(span), node: None }
    }

    fn changed(&self, text: String) -> Value<'a> {
        Value { spelled: self.spelled.filter(|_| text.eq_ignore_ascii_case(self.text.trim())), ..Value::new(text) }
    }

    pub fn borrowed(&self) -> Value<'_> {
        Value { text: Cow::Borrowed(&self.text), ..*self }
    }
}

/// One value or none.
pub fn values<'a>(text: Option<impl Into<Cow<'a, str>>>) -> Values<'a> {
    text.map_or_else(Values::new, |text| Values::from_buf([Value::new(text)]))
}

/// What a template can read: a reader's match, or a fact.
pub trait Captures {
    fn get(&self, name: &str) -> Values<'_>;

    fn select(&self, _selector: &Selector) -> Values<'_> {
        Values::new()
    }

    /// The strings that a syntax node stands for.
    fn node_text(&self, _node: usize) -> Vec<String> {
        Vec::new()
    }
}

/// What templates know of the repository and its rule set.
pub trait Surroundings {
    /// One of a file's captures, such as `file.dir`.
    fn capture(&self, file: FileId, name: &str) -> Option<&str>;

    fn nouns(&self) -> &Nouns;

    fn rewrite(&self, name: &str) -> Option<&Rewrite>;
}

/// Follows references, for the filters that only links have.
pub trait Resolver {
    fn apply(&self, filter: Follow, text: &str, file: FileId, position: u32) -> Vec<String>;
}

/// What filters need beyond their input.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub surroundings: &'a dyn Surroundings,
    pub file: FileId,
    pub position: u32,
    pub resolver: Option<&'a dyn Resolver>,
    pub private_rewrites: Option<&'a Rewrites>,
}

impl<'a> Context<'a> {
    pub fn new(surroundings: &'a dyn Surroundings, file: FileId, position: u32) -> Context<'a> {
        Context { surroundings, file, position, resolver: None, private_rewrites: None }
    }

    pub fn capture(self, name: &str) -> Option<&'a str> {
        self.surroundings.capture(self.file, name)
    }

    fn rewrite(self, name: &str) -> &'a [Replacement] {
        let private = self.private_rewrites.and_then(|rewrites| rewrites.get(name));
        private.or_else(|| self.surroundings.rewrite(name)).map_or(&[], |replacements| replacements)
    }
}

/// Captures together with their context.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub captures: &'a dyn Captures,
    pub context: Context<'a>,
}

impl<'a> Scope<'a> {
    pub fn render(self, template: &'a Template) -> Values<'a> {
        let Some(Parts(parts)) = template.get() else { return Values::new() };
        let part_values = |part: &'a Part| match part {
            Part::Text(text) => values(Some(text.as_str())),
            Part::Expression(expression) => self.evaluate(expression),
        };
        if let [only] = &parts[..] {
            return part_values(only);
        }
        let mut parts = parts.iter().map(part_values);
        let first = parts.next().unwrap_or_else(|| values(Some("")));
        parts.fold(first, |heads, tails| concatenate(&heads, &tails))
    }

    pub fn first(self, template: &'a Template) -> Option<Cow<'a, str>> {
        self.render(template).into_iter().next().map(|value| value.text)
    }

    pub fn is_filled(self, template: &'a Template) -> bool {
        self.render(template).iter().any(|value| !value.text.is_empty())
    }

    /// Whether an `if` has a value, or there is none.
    pub fn holds(self, condition: Option<&'a Lazy<Expression>>) -> bool {
        let values = |condition: &'a Lazy<Expression>| condition.get().map(|expression| self.evaluate(expression));
        condition.is_none_or(|condition| values(condition).iter().flatten().any(|value| !value.text.is_empty()))
    }

    /// Whether all of `required` match and none of `refused`.
    pub fn passes(self, required: &'a Conditions, refused: &'a Conditions) -> bool {
        let holds = |(expression, pattern): (&'a Lazy<Expression>, &WholePattern)| {
            let values = expression.get().map(|expression| self.evaluate(expression)).unwrap_or_default();
            let fits = |value: &Value<'_>| effort::spend_on_text(value.text.len()) && pattern.is_match(&value.text);
            if values.is_empty() { pattern.is_match("") } else { values.iter().any(fits) }
        };
        required.iter().all(holds) && !refused.iter().any(holds)
    }

    /// Calls `then` once for each combination of the named templates' values.
    pub fn with_lets(self, lets: &Lets, then: &mut dyn FnMut(Scope<'_>)) {
        self.bind(lets.as_slice(), &mut { MAX_VALUES }, then);
    }

    fn bind(self, lets: &Slice<String, Template>, left: &mut usize, then: &mut dyn FnMut(Scope<'_>)) {
        let Some(((name, template), rest)) = lets.split_first() else {
            *left -= 1;
            return then(self);
        };
        let rendered = self.render(template);
        for index in 0..rendered.len().max(1) {
            if effort::within(Limit::Values, *left > 0) {
                let captures = Named { name, value: rendered.get(index), outer: self.captures };
                Scope { captures: &captures, context: self.context }.bind(rest, left, then);
            }
        }
    }

    fn evaluate(self, expression: &'a Expression) -> Values<'a> {
        let pay = |values: &mut Values<'a>| {
            // Text that is only borrowed costs nothing until a filter or a fact reads it.
            let owned = |value: &Value<'_>| if let Cow::Owned(text) = &value.text { text.len() } else { 0 };
            if let Some(unpaid) = values.iter().position(|value| !effort::spend_on_text(owned(value))) {
                values.truncate(unpaid);
            }
        };
        let mut values = self.read(&expression.source);
        pay(&mut values);
        for filter in &expression.filters {
            values = filter.apply(values, self);
            pay(&mut values);
        }
        values
    }

    fn read(self, source: &'a Source) -> Values<'a> {
        match source {
            Source::Literal(text) => values(Some(text.as_str())),
            Source::Group(expression) => self.evaluate(expression),
            Source::Selector(selector) => self.captures.select(selector),
            Source::Capture(name) => {
                let captured = self.captures.get(name);
                if captured.is_empty() { values(self.context.capture(name)) } else { captured }
            }
        }
    }
}

/// As many values as one expression may have.
pub fn at_most<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    effort::capped(values, MAX_VALUES, Limit::Values)
}

fn concatenate<'a>(heads: &[Value<'_>], tails: &[Value<'_>]) -> Values<'a> {
    let pairs = at_most(heads.iter().flat_map(|head| tails.iter().map(move |tail| (head, tail))));
    let length = |(head, tail): &(&Value<'_>, &Value<'_>)| head.text.len() + tail.text.len();
    let pairs = pairs.filter(|pair| effort::within(Limit::LongValue, length(pair) <= MAX_VALUE_BYTES));
    let pairs = pairs.take_while(|pair| effort::spend_on_text(length(pair)));
    let joined = |(head, tail): (&Value<'_>, &Value<'_>)| Value {
        spelled: tail.spelled.or(head.spelled),
        ..Value::new([&*head.text, &*tail.text].concat())
    };
    pairs.map(joined).collect()
}

/// One `let` on top of other captures.
struct Named<'a> {
    name: &'a str,
    value: Option<&'a Value<'a>>,
    outer: &'a dyn Captures,
}

impl Captures for Named<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        match self.value {
            _ if name != self.name => self.outer.get(name),
            Some(value) => smallvec![value.borrowed()],
            None => Values::new(),
        }
    }

    fn select(&self, selector: &Selector) -> Values<'_> {
        self.outer.select(selector)
    }

    fn node_text(&self, node: usize) -> Vec<String> {
        self.outer.node_text(node)
    }
}

impl<const N: usize> Captures for [(&str, String); N] {
    fn get(&self, name: &str) -> Values<'_> {
        values(self.iter().find(|(key, _)| *key == name).map(|(_, text)| text.as_str()))
    }
}

impl Template {
    /// The text of a template that has no expressions.
    pub fn literal(&self) -> Option<&str> {
        (!self.source().contains(['{', '}'])).then(|| self.source())
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let parts = self.get().into_iter().flat_map(|parts| &parts.0);
        parts.filter_map(|part| if let Part::Expression(expression) = part { Some(expression) } else { None })
    }
}

impl Expression {
    /// This expression and those in parentheses in it.
    fn with_groups(&self) -> Vec<&Expression> {
        let groups =
            self.own_sources().filter_map(|source| if let Source::Group(inner) = source { Some(inner) } else { None });
        std::iter::once(self).chain(groups.flat_map(|inner| inner.with_groups())).collect()
    }

    fn own_sources(&self) -> impl Iterator<Item = &Source> {
        std::iter::once(&self.source).chain(self.filters.iter().filter_map(Filter::argument))
    }

    pub fn filters(&self) -> impl Iterator<Item = &Filter> {
        self.with_groups().into_iter().flat_map(|expression| &expression.filters)
    }

    /// The captures that it reads, in filter arguments too.
    pub fn captures(&self) -> impl Iterator<Item = &str> {
        let sources = self.with_groups().into_iter().flat_map(Expression::own_sources);
        sources.filter_map(|source| if let Source::Capture(name) = source { Some(name.as_str()) } else { None })
    }
}
