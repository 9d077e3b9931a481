//! Text to templates, expressions and selectors, through the pest grammar.

use pest::Parser;
use pest::iterators::{Pair, Pairs};

use super::filter::Combine;
use super::selector::{Selector, Step};
use super::{Expression, Filter, Part, Parts, Source};
use crate::heuristic::Comparator;
use crate::text::lazy::{Compile, SyntaxError};
use crate::text::unquote;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/template.pest"]
struct Grammar;

impl Compile for Parts {
    const DESCRIPTION: &'static str = "A template such as `{key|lower}`";

    fn compile(source: &str) -> Result<Parts, SyntaxError> {
        if !source.contains(['{', '}']) {
            return Ok(Parts(vec![Part::Text(source.to_owned())]));
        }
        let help = "write `{capture}` or `{capture|filter:'argument'}`; `{{` and `}}` are plain braces";
        let parts = parse(Rule::template, source, help)?.filter_map(|pair| match pair.as_rule() {
            Rule::text => Some(Ok(Part::Text(pair.as_str().to_owned()))),
            Rule::brace => Some(Ok(Part::Text(pair.as_str()[1..].to_owned()))),
            Rule::expression => Some(expression(pair).map(Part::Expression)),
            _ => None,
        });
        parts.collect::<Result<_, _>>().map(Parts)
    }
}

impl Compile for Expression {
    const DESCRIPTION: &'static str = "A template expression, without braces";

    fn compile(source: &str) -> Result<Expression, SyntaxError> {
        let help = "write a capture without braces, perhaps with filters: `name|lower`";
        expression(first(parse(Rule::lone_expression, source, help)?))
    }
}

impl Compile for Selector {
    const DESCRIPTION: &'static str = "A selector such as `$.dependencies.*`";

    fn compile(source: &str) -> Result<Selector, SyntaxError> {
        let help = "a selector starts with `$`, as in `$.dependencies.*`; write an unusual key as `['a.b']`";
        Ok(selector(first(parse(Rule::lone_selector, source, help)?)))
    }
}

fn parse<'i>(rule: Rule, source: &'i str, help: &str) -> Result<Pairs<'i, Rule>, SyntaxError> {
    let name = |rule| match rule {
        Rule::close => "`}`",
        Rule::EOI => "the end",
        Rule::expression | Rule::conjunction | Rule::comparison | Rule::chain | Rule::capture => "a capture",
        Rule::quoted => "a quoted string",
        Rule::filter | Rule::filter_name => "a filter",
        Rule::origin | Rule::selector => "a selector",
        Rule::key | Rule::keys => "a key",
        _ => "",
    };
    check_depth(source, rule != Rule::template)?;
    Grammar::parse(rule, source).map_err(|error| SyntaxError::expected(&error, name).help(help))
}

/// The parser recurses on parentheses. Those in quotes belong to regexes.
fn check_depth(source: &str, mut is_inside: bool) -> Result<(), SyntaxError> {
    const MAX_DEPTH: usize = 32;
    let (mut depth, mut quote) = (0_usize, None);
    for (at, character) in source.char_indices() {
        match (character, quote) {
            (_, Some(open)) => quote = (character != open).then_some(open),
            ('{' | '}', None) => (is_inside, depth) = (character == '{', 0),
            ('"' | '\'', None) if is_inside => quote = Some(character),
            ('(', None) if depth == MAX_DEPTH => {
                return Err(SyntaxError::new(format!("parentheses are nested more than {MAX_DEPTH} deep"), at..at + 1));
            }
            ('(', None) => depth += 1,
            (')', None) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn first(mut pairs: Pairs<'_, Rule>) -> Pair<'_, Rule> {
    pairs.next().expect("the grammar guarantees this part")
}

/// Operators become filters: `a or b` is `a|or:(b)`, and `a and b` is `a|then:(b)`.
fn expression(pair: Pair<'_, Rule>) -> Result<Expression, SyntaxError> {
    let (rule, mut parts) = (pair.as_rule(), pair.into_inner());
    let head = parts.next().expect("the grammar guarantees this part");
    if rule == Rule::chain {
        return Ok(Expression { source: source(head)?, filters: parts.map(filter).collect::<Result<_, _>>()? });
    }
    let mut whole = expression(head)?;
    let mut combine = if rule == Rule::conjunction { Combine::Then } else { Combine::Or };
    for part in parts {
        match Comparator::written(part.as_str()).filter(|_| part.as_rule() == Rule::comparator) {
            Some(comparator) => combine = Combine::Compare(comparator),
            None => whole.filters.push(Filter::With(combine, Source::Group(Box::new(expression(part)?)))),
        }
    }
    whole.filters.extend((rule == Rule::negation).then_some(Filter::Not));
    Ok(whole)
}

fn filter(pair: Pair<'_, Rule>) -> Result<Filter, SyntaxError> {
    let range = pair.as_span().start()..pair.as_span().end();
    let parts = pair.into_inner();
    Filter::new(first(parts.clone()).as_str(), parts.skip(1).map(source).collect::<Result<_, _>>()?, range)
}

fn source(pair: Pair<'_, Rule>) -> Result<Source, SyntaxError> {
    Ok(match pair.as_rule() {
        Rule::selector => Source::Selector(selector(pair)),
        Rule::quoted => Source::Literal(unquote(pair.as_str())),
        Rule::number => Source::Literal(pair.as_str().to_owned()),
        Rule::expression => Source::Group(Box::new(expression(pair)?)),
        _ => Source::Capture(pair.as_str().to_owned()),
    })
}

fn selector(pair: Pair<'_, Rule>) -> Selector {
    let from_root = pair.as_str().starts_with('$');
    let steps = pair.into_inner().skip(1).map(|step| {
        let rule = step.as_rule();
        let words = step.into_inner().filter(|word| word.as_rule() != Rule::every_key);
        let text = |word: Pair<'_, Rule>| match word.as_rule() {
            Rule::quoted => unquote(word.as_str()),
            _ => word.as_str().to_owned(),
        };
        let mut words: Vec<String> = words.map(text).collect();
        match rule {
            Rule::descendants => Step::Descendants(words),
            Rule::parent => Step::Parent,
            Rule::named | Rule::every => Step::Every(words.pop()),
            Rule::item => Step::Item(words.concat().parse().unwrap_or(usize::MAX)),
            _ => Step::Keys(words),
        }
    });
    Selector { from_root, steps: steps.collect() }
}
