//! The closed set of template filters.

use std::borrow::Cow;
use std::ops::Range;

use heck::{ToKebabCase, ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use rustc_hash::FxHashSet;

use super::compare::compares;
use super::gaps::Gaps;
use super::{Context, Scope, Source, Value, Values, at_most, concatenate, reference, rewrite, values};
use crate::effort;
use crate::heuristic::Comparator;
use crate::limits::{Limit, MAX_EDITED_BYTES};
use crate::text::lazy::SyntaxError;
use crate::text::pattern::ValuePattern;
use crate::text::regex::Groups;
use crate::text::{closest, paths};

pub enum Filter {
    /// Changes each value on its own.
    Map(fn(&str, Context<'_>) -> Option<String>),
    Replace(ValuePattern, String),
    Rewrite(String),
    RewriteOnce(String),
    /// The place of each value among some words.
    Rank(Vec<String>),
    Count,
    Distinct,
    /// The value, if all are the same.
    Only,
    /// `true` for nothing, and nothing for something.
    Not,
    Search(Search, ValuePattern),
    Join(String),
    First,
    Last,
    Sort,
    With(Combine, Source),
    Format(Gaps, Source),
    Text,
    Ref,
    Follow(Follow),
}

#[derive(Clone, Copy)]
pub enum Search {
    Match,
    Keep,
    Drop,
    Split,
}

#[derive(Clone, Copy)]
pub enum Combine {
    Or,
    Then,
    Prefix,
    Suffix,
    Is,
    Not,
    Relative,
    Arithmetic(fn(u64, u64) -> Option<u64>),
    Compare(Comparator),
}

/// The filters that need `symbol` facts.
#[derive(Clone, Copy)]
pub enum Follow {
    Resolve,
    DefinedIn,
    Expand,
    Origin,
}

/// How each filter is written.
const USAGE: &str = "lower upper snake kebab camel pascal trim singular plural name path first last sort count distinct only text ref resolve \
    defined_in origin expand rank:'words' rewrite_once:'name' replace:'regex','text' rewrite:'name' match:'regex' keep:'regex' drop:'regex' split:'regex' \
    join:'text' or:x then:x prefix:x suffix:x is:x not:x relative:x times:x plus:x minus:x printf:x format:x";

impl Filter {
    pub(super) fn new(name: &str, mut arguments: Vec<Source>, range: Range<usize>) -> Result<Filter, SyntaxError> {
        let (last, first) = (arguments.pop(), arguments.pop());
        let filter = match (name, first, last) {
            _ if !arguments.is_empty() => None,
            (_, None, None) => Filter::plain(name),
            ("replace", Some(Source::Literal(regex)), Some(Source::Literal(text))) => {
                Some(Filter::Replace(ValuePattern::new(regex), text))
            }
            (_, None, Some(argument)) => Filter::with_argument(name, argument),
            _ => None,
        };
        filter.ok_or_else(|| {
            let name_of = |usage: &'static str| usage.split(':').next().unwrap_or(usage);
            let names = || USAGE.split_whitespace().map(name_of);
            if let Some(usage) = USAGE.split_whitespace().find(|usage| name_of(usage) == name) {
                return SyntaxError::new(format!("wrong arguments for `{name}`"), range)
                    .help(format!("write `{usage}`"));
            }
            SyntaxError::new(format!("unknown filter `{name}`"), range).help(match closest(name, names()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the filters are {}", names().collect::<Vec<_>>().join(", ")),
            })
        })
    }

    fn plain(name: &str) -> Option<Filter> {
        Some(match name {
            "lower" => Filter::Map(|text, _| Some(text.to_lowercase())),
            "upper" => Filter::Map(|text, _| Some(text.to_uppercase())),
            "snake" => Filter::Map(|text, _| Some(text.to_snake_case())),
            "kebab" => Filter::Map(|text, _| Some(text.to_kebab_case())),
            "camel" => Filter::Map(|text, _| Some(text.to_lower_camel_case())),
            "pascal" => Filter::Map(|text, _| Some(text.to_upper_camel_case())),
            "trim" => Filter::Map(|text, _| Some(text.trim().to_owned())),
            "singular" => Filter::Map(|text, context| Some(context.surroundings.nouns().singular(text))),
            "plural" => Filter::Map(|text, context| Some(context.surroundings.nouns().plural(text))),
            "name" => Filter::Map(|text, _| reference::last_segment(text)),
            "path" => Filter::Map(|text, context| paths::join(context.capture("file.dir")?, text)),
            "first" => Filter::First,
            "last" => Filter::Last,
            "sort" => Filter::Sort,
            "count" => Filter::Count,
            "distinct" => Filter::Distinct,
            "only" => Filter::Only,
            "text" => Filter::Text,
            "ref" => Filter::Ref,
            _ => Filter::Follow(Follow::NAMED.iter().find(|(known, _)| *known == name)?.1),
        })
    }

    fn with_argument(name: &str, argument: Source) -> Option<Filter> {
        Some(match (name, argument) {
            ("rewrite", Source::Literal(name)) => Filter::Rewrite(name),
            ("rewrite_once", Source::Literal(name)) => Filter::RewriteOnce(name),
            ("rank", Source::Literal(words)) => Filter::Rank(words.split_whitespace().map(String::from).collect()),
            ("join", Source::Literal(text)) => Filter::Join(text),
            ("match", Source::Literal(regex)) => Filter::Search(Search::Match, ValuePattern::new(regex)),
            ("keep", Source::Literal(regex)) => Filter::Search(Search::Keep, ValuePattern::new(regex)),
            ("drop", Source::Literal(regex)) => Filter::Search(Search::Drop, ValuePattern::new(regex)),
            ("split", Source::Literal(regex)) => Filter::Search(Search::Split, ValuePattern::new(regex)),
            ("or", source) => Filter::With(Combine::Or, source),
            ("then", source) => Filter::With(Combine::Then, source),
            ("prefix", source) => Filter::With(Combine::Prefix, source),
            ("suffix", source) => Filter::With(Combine::Suffix, source),
            ("is", source) => Filter::With(Combine::Is, source),
            ("not", source) => Filter::With(Combine::Not, source),
            ("times", source) => Filter::With(Combine::Arithmetic(u64::checked_mul), source),
            ("plus", source) => Filter::With(Combine::Arithmetic(u64::checked_add), source),
            ("minus", source) => Filter::With(Combine::Arithmetic(u64::checked_sub), source),
            ("printf", source) => Filter::Format(Gaps::Percent, source),
            ("format", source) => Filter::Format(Gaps::Braces, source),
            ("relative", source) => Filter::With(Combine::Relative, source),
            _ => return None,
        })
    }

    pub fn argument(&self) -> Option<&Source> {
        if let Filter::With(_, source) | Filter::Format(_, source) = self { Some(source) } else { None }
    }

    pub fn pattern(&self) -> Option<&ValuePattern> {
        if let Filter::Replace(pattern, _) | Filter::Search(_, pattern) = self { Some(pattern) } else { None }
    }

    /// The others pass their values on, or look only at where they came from.
    fn reads_text(&self) -> bool {
        !matches!(
            self,
            Filter::First | Filter::Last | Filter::Text | Filter::Ref | Filter::With(Combine::Or | Combine::Then, _)
        )
    }

    pub(super) fn apply<'a>(&'a self, mut input: Values<'a>, scope: Scope<'a>) -> Values<'a> {
        let context = scope.context;
        if self.reads_text() && !effort::spend_on_text(input.iter().map(|value| value.text.len()).sum()) {
            return Values::new();
        }
        let edit = |input: Values<'a>, change: &dyn Fn(&str) -> Option<Cow<'_, str>>| {
            let edited = input.into_iter().filter_map(|value| match change(&value.text)? {
                Cow::Owned(text) => Some(Value::new(text)),
                Cow::Borrowed(_) => Some(value),
            });
            edited.take_while(|value| effort::spend_on_text(value.text.len())).collect()
        };
        match self {
            Filter::Map(change) => input.iter().filter_map(|v| Some(v.changed(change(&v.text, context)?))).collect(),
            Filter::Replace(pattern, with) => edit(input, &|text| pattern.replace_all(text, with)),
            Filter::Rewrite(name) => edit(input, &|text| rewrite::all(context.rewrite(name), text)),
            Filter::RewriteOnce(name) => edit(input, &|text| rewrite::first(context.rewrite(name), text)),
            Filter::Rank(words) => {
                let places = input.iter().filter_map(|value| words.iter().position(|word| *word == value.text));
                places.map(|place| Value::new((place + 1).to_string())).collect()
            }
            Filter::Count => values(Some(input.len().to_string())),
            Filter::Distinct => {
                let mut seen = FxHashSet::default();
                input.retain(|value| seen.insert(value.text.clone()));
                input
            }
            Filter::Only if input.iter().any(|value| value.text != input[0].text) => Values::new(),
            Filter::Only => input.pop().into_iter().collect(),
            Filter::Not => truth(input.iter().all(|value| value.text.is_empty())),
            Filter::Search(search, pattern) => search.apply(input, pattern),
            Filter::Join(_) | Filter::First | Filter::Last if input.is_empty() => input,
            Filter::Join(with) if !effort::within(Limit::Edited, input.len() * with.len() <= MAX_EDITED_BYTES) => {
                Values::new()
            }
            Filter::Join(with) => values(Some(input.iter().map(|v| &*v.text).collect::<Vec<_>>().join(with))),
            Filter::First => input.drain(..1).collect(),
            Filter::Last => input.pop().into_iter().collect(),
            Filter::Sort => {
                input.sort_by(|a, b| a.text.cmp(&b.text));
                input
            }
            Filter::With(combine, source) => combine.apply(input, || scope.read(source)),
            Filter::Format(gaps, source) => {
                let arguments = scope.read(source);
                input.iter().filter_map(|value| gaps.fill(&value.text, &arguments, context)).map(Value::new).collect()
            }
            Filter::Text => at_most(input.into_iter().flat_map(|value| text_of(value, scope))).collect(),
            Filter::Ref => input.into_iter().map(|value| refer(value, context)).collect(),
            Filter::Follow(follow) => {
                let Some(resolver) = context.resolver else { return Values::new() };
                let found = input.iter().flat_map(|v| resolver.apply(*follow, &v.text, context.file, context.position));
                found.map(Value::new).collect()
            }
        }
    }
}

fn truth<'a>(holds: bool) -> Values<'a> {
    values(holds.then_some("true"))
}

fn refer<'a>(value: Value<'a>, context: Context<'_>) -> Value<'a> {
    match value.span {
        Some(span) => Value::new(reference::encode(context.file, span, &value.text)),
        None => value,
    }
}

fn text_of<'a>(value: Value<'a>, scope: Scope<'a>) -> Values<'a> {
    if let Some(node) = value.node {
        return scope.captures.node_text(node).into_iter().map(Value::new).collect();
    }
    let unquoted = ['"', '\'', '`'].iter().find_map(|quote| value.text.strip_prefix(*quote)?.strip_suffix(*quote));
    let value = match unquoted {
        Some(text) => Value::new(text.to_owned()),
        None if reference::name_of(&value.text).is_some() => refer(value, scope.context),
        None => value,
    };
    smallvec::smallvec![value]
}

impl Search {
    fn apply<'a>(self, mut input: Values<'a>, pattern: &ValuePattern) -> Values<'a> {
        let owned = |bytes: &[u8]| Value::new(String::from_utf8_lossy(bytes).into_owned());
        if input.is_empty() {
            return input;
        }
        let Some(regex) = pattern.get() else { return Values::new() };
        let texts = input.iter().map(|value| value.text.as_bytes());
        match self {
            Search::Split => {
                let pieces = texts.flat_map(|text| {
                    let gaps = regex.paid_matches(text);
                    let mut done = 0;
                    let ends = gaps.chain(std::iter::once(text.len()..text.len()));
                    ends.map(move |gap| &text[std::mem::replace(&mut done, gap.end)..gap.start])
                });
                at_most(pieces).map(owned).collect()
            }
            Search::Match if !regex.has_groups() => {
                at_most(texts.flat_map(|text| regex.paid_matches(text).map(move |hit| &text[hit]))).map(owned).collect()
            }
            Search::Match => {
                let first_group = |groups: Groups| groups.iter().skip(1).flatten().next().or(groups.get_group(0));
                let found =
                    texts.flat_map(|text| regex.paid_groups(text).filter_map(first_group).map(move |span| &text[span]));
                at_most(found).map(owned).collect()
            }
            Search::Keep | Search::Drop => {
                input.retain(|value| regex.is_match(value.text.as_bytes()) == matches!(self, Search::Keep));
                input
            }
        }
    }
}

impl Combine {
    fn apply<'a>(self, mut input: Values<'a>, argument: impl FnOnce() -> Values<'a>) -> Values<'a> {
        let filled = input.iter().any(|value| !value.text.is_empty());
        match self {
            Combine::Or if filled => input,
            Combine::Then if !filled => Values::new(),
            Combine::Or | Combine::Then => argument(),
            Combine::Prefix => concatenate(&argument(), &input),
            Combine::Suffix => concatenate(&input, &argument()),
            Combine::Is | Combine::Not => {
                let others = argument();
                effort::spend(input.len() * others.len() / 16);
                input
                    .retain(|value| others.iter().any(|other| other.text == value.text) == matches!(self, Combine::Is));
                input
            }
            Combine::Compare(comparator) => {
                let others = argument();
                effort::spend(input.len() * others.len());
                truth(input.iter().any(|left| others.iter().any(|right| compares(&left.text, comparator, &right.text))))
            }
            Combine::Arithmetic(work_out) => {
                let number = |value: &Value<'_>| value.text.parse::<u64>().ok();
                let other = argument().first().and_then(number);
                input
                    .iter()
                    .filter_map(|value| Some(Value::new(work_out(number(value)?, other?)?.to_string())))
                    .collect()
            }
            Combine::Relative => match argument().first() {
                Some(folder) => {
                    input.iter().map(|path| Value::new(paths::relative(&folder.text, &path.text))).collect()
                }
                None => Values::new(),
            },
        }
    }
}

impl Follow {
    pub const NAMED: [(&str, Follow); 4] = [
        ("resolve", Follow::Resolve),
        ("defined_in", Follow::DefinedIn),
        ("expand", Follow::Expand),
        ("origin", Follow::Origin),
    ];
}
