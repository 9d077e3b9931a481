//! Text to [`Expr`], through the pest grammar.

use pest::Parser;
use pest::iterators::Pair;
use smallvec::SmallVec;

use super::{Comparator, Expr, FUNCTIONS, Filter, Signal, Test};
use crate::text::lazy::SyntaxError;
use crate::text::pattern::ValuePattern;
use crate::text::{closest, is_word, unquote, version};

/// The parser and the evaluator recurse; no readable rule comes near this.
pub const MAX_DEPTH: usize = 64;

/// The parser reads a `count` that lacks its comparison twice, so each level doubles its work.
const MAX_COUNTS: usize = 4;

const MAX_BYTES: usize = 16_384;

const SPLIT: &str = "split it into several signals or rules";

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/heuristic.pest"]
struct Grammar;

pub fn parse(source: &str) -> Result<Expr, SyntaxError> {
    lone_signal(source).map_or_else(|| by_grammar(source), |signal| Ok(Expr::Signal(signal)))
}

/// Most heuristics are one plain `prefix:value`, which has nothing to parse. A property test holds this to the grammar.
fn lone_signal(source: &str) -> Option<Signal> {
    let (prefix, value) = source.split_once(':').filter(|_| source.len() <= MAX_BYTES)?;
    let is_name = prefix.starts_with(|c: char| c.is_ascii_alphabetic())
        && prefix.bytes().all(|byte| is_word(byte) && byte.is_ascii() || byte == b'-');
    let value = match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => Some(quoted).filter(|quoted| !quoted.contains('"'))?,
        None => Some(value).filter(|bare| bare.bytes().all(|byte| matches!(byte, b'^'..=b'~' | b'*'..=b'Z')))?,
    };
    (is_name && !value.is_empty()).then(|| Signal::new(prefix.into(), value.into(), 0..source.len()))
}

fn by_grammar(source: &str) -> Result<Expr, SyntaxError> {
    check_size(source)?;
    let mut pairs = Grammar::parse(Rule::heuristic, source).map_err(|error| explain(source, &error))?;
    expression(next(&mut pairs), 0)
}

/// Also accepts the established format's unquoted spaces, as in `file:My App.plist`.
pub fn parse_established(source: &str) -> Result<Expr, SyntaxError> {
    parse(source).or_else(|error| match Grammar::parse(Rule::established, source.trim_end()) {
        Ok(mut pairs) => signal(next(&mut pairs)).map(Expr::Signal),
        Err(_) => Err(error),
    })
}

fn too_deep(at: usize) -> SyntaxError {
    SyntaxError::new(format!("the heuristic is nested more than {MAX_DEPTH} deep"), at..at + 1).help(SPLIT)
}

/// Refuses what would make the parser run out of stack or time.
fn check_size(source: &str) -> Result<(), SyntaxError> {
    if source.len() < MAX_DEPTH {
        return Ok(());
    }
    // For each open parenthesis, whether it is that of a `count`.
    let mut open: SmallVec<[bool; MAX_DEPTH]> = SmallVec::new();
    let (mut negations, mut quote) = (0, None);
    for (at, character) in source.char_indices() {
        let opens_value = || source[..at].ends_with([':', '=', '~', character]);
        match (character, quote) {
            (_, Some(open)) => quote = (character != open).then_some(open),
            ('"' | '\'', None) if opens_value() => quote = Some(character),
            ('(', None) => {
                open.push(source[..at].trim_end().ends_with("count"));
                if open.iter().filter(|is_count| **is_count).count() > MAX_COUNTS {
                    let message = format!("`count` is nested more than {MAX_COUNTS} deep");
                    return Err(SyntaxError::new(message, at..at + 1).help(SPLIT));
                }
            }
            (')', None) => drop(open.pop()),
            (':', None) => negations = 0,
            ('n', None) if source[at..].starts_with("not") => negations += 1,
            _ => {}
        }
        if open.len() > MAX_DEPTH || negations > MAX_DEPTH {
            return Err(too_deep(at));
        }
        if at > MAX_BYTES {
            return Err(
                SyntaxError::new(format!("the heuristic is longer than {MAX_BYTES} bytes"), at..at + 1).help(SPLIT)
            );
        }
    }
    Ok(())
}

fn next<'i>(pairs: &mut impl Iterator<Item = Pair<'i, Rule>>) -> Pair<'i, Rule> {
    pairs.next().expect("the grammar guarantees this part")
}

fn expression(pair: Pair<'_, Rule>, depth: usize) -> Result<Expr, SyntaxError> {
    if depth > MAX_DEPTH * 4 {
        return Err(too_deep(pair.as_span().start()));
    }
    let rule = pair.as_rule();
    if rule == Rule::signal {
        return signal(pair).map(Expr::Signal);
    }
    let is_operand = |part: &Pair<'_, Rule>| !matches!(part.as_rule(), Rule::and | Rule::or | Rule::not | Rule::close);
    let mut parts = pair.into_inner().filter(is_operand);
    let inner = |part| expression(part, depth + 1).map(Box::new);
    Ok(match rule {
        Rule::negation => Expr::Not(inner(next(&mut parts))?),
        Rule::call => Expr::Call(function(&next(&mut parts))?, inner(next(&mut parts))?),
        Rule::count => Expr::Count(
            inner(next(&mut parts))?,
            comparator(&next(&mut parts)),
            next(&mut parts).as_str().parse().unwrap_or(u32::MAX),
        ),
        _ => {
            let mut operands = parts.map(|part| expression(part, depth + 1)).collect::<Result<Vec<_>, _>>()?;
            match (operands.len(), rule) {
                (1, _) => operands.remove(0),
                (_, Rule::all) => Expr::All(operands),
                _ => Expr::Any(operands),
            }
        }
    })
}

fn function(name: &Pair<'_, Rule>) -> Result<super::Function, SyntaxError> {
    let known = FUNCTIONS.iter().find(|(known, _)| *known == name.as_str());
    known.map(|(_, function)| *function).ok_or_else(|| {
        let names = FUNCTIONS.map(|(name, _)| name);
        let range = name.as_span().start()..name.as_span().end();
        match (name.as_str(), closest(name.as_str(), names)) {
            ("count", _) => SyntaxError::new("`count` needs a comparison", range).help("write `count(...) >= 2`"),
            (unknown, meant) => SyntaxError::new(format!("unknown function `{unknown}`"), range).help(match meant {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the functions are count, {}", names.join(", ")),
            }),
        }
    })
}

fn comparator(pair: &Pair<'_, Rule>) -> Comparator {
    Comparator::written(pair.as_str()).unwrap_or(Comparator::Equal)
}

fn text(pair: &Pair<'_, Rule>) -> String {
    if pair.as_rule() == Rule::quoted { unquote(pair.as_str()) } else { pair.as_str().to_owned() }
}

fn signal(pair: Pair<'_, Rule>) -> Result<Signal, SyntaxError> {
    let range = pair.as_span().start()..pair.as_span().end();
    let mut parts = pair.into_inner();
    let (prefix, value) = (text(&next(&mut parts)), text(&next(&mut parts)));
    if value.is_empty() {
        return Err(SyntaxError::new("the value is empty", range).help(format!("`{prefix}:*` matches any value")));
    }
    let mut signal = Signal::new(prefix, value, range);
    for part in parts {
        let rule = part.as_rule();
        let mut pieces = part.into_inner();
        let (first, second) = (next(&mut pieces), next(&mut pieces));
        if rule == Rule::condition {
            signal.conditions.push((comparator(&first), version::numbers(second.as_str())));
        } else {
            let operand = text(&next(&mut pieces));
            let is_regex = second.as_str().ends_with('~');
            let test = if is_regex { Test::Regex(ValuePattern::new(operand)) } else { Test::Wildcard(operand) };
            signal.filters.push(Filter { attribute: text(&first), negated: second.as_str().starts_with('!'), test });
        }
    }
    Ok(signal)
}

fn explain(source: &str, error: &pest::error::Error<Rule>) -> SyntaxError {
    let error = SyntaxError::expected(error, |rule| match rule {
        Rule::and => "`and`",
        Rule::or => "`or`",
        Rule::close => "`)`",
        Rule::EOI => "the end",
        Rule::bare | Rule::quoted => "a value",
        Rule::comparator => "a comparison",
        Rule::version | Rule::number => "a number",
        Rule::filter | Rule::condition | Rule::attribute | Rule::operator | Rule::operand => "",
        _ => "a signal",
    });
    let (before, rest) = source.split_at(source.floor_char_boundary(error.range.start));
    let word = rest.split_whitespace().next().unwrap_or("");
    let help = match word.to_lowercase().as_str() {
        "&&" | "&" | "and" => "join signals with lower-case `and`",
        "||" | "|" | "or" => "join signals with lower-case `or`",
        _ if word.starts_with('!') => "negate with `not`",
        _ if word.starts_with(['"', '\'']) && before.ends_with(':') => "close the quote",
        _ if before.ends_with(':') => "put the value right after the colon, with no space",
        "" if source.matches('(').count() > source.matches(')').count() => "close the parenthesis",
        _ if error.message.contains("a signal") => "a signal is `prefix:value`, as in `package:react`",
        _ => {
            "quote a value that holds spaces or parentheses, as in `code:\"new Kafka(\"`, and join signals with `and` or `or`"
        }
    };
    let range = before.len()..before.len() + word.len().max(1);
    SyntaxError { range, ..error }.help(help)
}

#[cfg(test)]
mod tests {
    use super::{Expr, by_grammar, lone_signal};

    proptest::proptest! {
        #[test]
        fn a_lone_signal_is_what_the_grammar_makes_of_it(source in r#"(not|count|[a-c$_1-]{1,3}):("[ -~é]{0,4}"|[*-Z^-~]{0,5}[ -~]?)"#) {
            if let Some(signal) = lone_signal(&source) {
                assert_eq!(by_grammar(&source), Ok(Expr::Signal(signal)));
            }
        }
    }
}
