//! The one printed form of a heuristic, which parses back to the same expression.

use std::fmt::{self, Display, Formatter};

use super::{COMPARATORS, Comparator, Expr, FUNCTIONS, Function, Signal, Test};

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let operand = |f: &mut Formatter<'_>, part: &Expr| match (self, part) {
            (Expr::Any(_), Expr::All(_)) => write!(f, "{part}"),
            (_, Expr::All(_) | Expr::Any(_)) => write!(f, "({part})"),
            _ => write!(f, "{part}"),
        };
        match self {
            Expr::Signal(signal) => write!(f, "{signal}"),
            Expr::Not(inner) => f.write_str("not ").and_then(|()| operand(f, inner)),
            Expr::Call(function, inner) => write!(f, "{function}({inner})"),
            Expr::Count(inner, comparator, number) => write!(f, "count({inner}) {comparator} {number}"),
            Expr::All(parts) | Expr::Any(parts) => parts.iter().enumerate().try_for_each(|(index, part)| {
                if index > 0 {
                    f.write_str(if matches!(self, Expr::All(_)) { " and " } else { " or " })?;
                }
                operand(f, part)
            }),
        }
    }
}

impl Display for Signal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.prefix, Quoted(&self.value))?;
        for filter in &self.filters {
            let (operator, operand) = match &filter.test {
                Test::Wildcard(operand) => ('=', operand.as_str()),
                Test::Regex(pattern) => ('~', pattern.source()),
            };
            write!(f, "[{}{}{operator}{}]", filter.attribute, if filter.negated { "!" } else { "" }, Quoted(operand))?;
        }
        self.conditions.iter().try_for_each(|(comparator, numbers)| {
            write!(f, " {comparator} {}", numbers.iter().map(u32::to_string).collect::<Vec<_>>().join("."))
        })
    }
}

/// Text in quotes where it needs them.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.contains(|c: char| c.is_whitespace() || "()[]\"'".contains(c)) {
            write!(f, "\"{}\"", self.0.replace('"', "\"\""))
        } else {
            f.write_str(self.0)
        }
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(FUNCTIONS.iter().find(|(_, function)| function == self).map_or("", |(name, _)| name))
    }
}

impl Display for Comparator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(COMPARATORS.iter().find(|(_, comparator)| comparator == self).map_or("", |(text, _)| text))
    }
}
