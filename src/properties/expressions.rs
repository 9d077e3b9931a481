//! A printed expression parses back to itself.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{check, soup};
use crate::heuristic::{Comparator, Expr, Filter, Function, Signal, Test, parse};
use crate::text::pattern::ValuePattern;

fn comparator() -> impl Strategy<Value = Comparator> + Clone {
    use Comparator::*;
    select(vec![Less, AtMost, Equal, Unequal, AtLeast, Greater])
}

fn signal() -> impl Strategy<Value = Signal> {
    let text = || soup("a / * @ : = ~ ( ) [ ] [a= \" ' and or not >= 1", 5);
    let filter =
        ("[a-z][a-z._]{0,3}", any::<(bool, bool)>(), text()).prop_map(|(attribute, (negated, regex), text)| Filter {
            attribute,
            negated,
            test: if regex { Test::Regex(ValuePattern::new(text)) } else { Test::Wildcard(text) },
        });
    let prefix = select(vec!["npm", "not", "and", "order", "count", "a-b"]).prop_map(String::from);
    let value = text().prop_filter("a signal has a value", |value| !value.is_empty());
    (prefix, value, vec(filter, 0..3), vec((comparator(), vec(0..1000_u32, 1..4)), 0..3)).prop_map(
        |(prefix, value, filters, conditions)| {
            let mut signal = Signal::new(prefix, value, 0..0);
            (signal.filters, signal.conditions) = (filters, conditions);
            signal
        },
    )
}

fn expression() -> impl Strategy<Value = Expr> {
    use Function::*;
    signal().prop_map(Expr::Signal).prop_recursive(4, 24, 3, |inner| {
        let function =
            select(vec![Listed, Limited, Configured, Used, Given, Repo, Inherited, Related, SameFile, Unclaimed]);
        prop_oneof![
            vec(inner.clone(), 2..4).prop_map(Expr::All),
            vec(inner.clone(), 2..4).prop_map(Expr::Any),
            inner.clone().prop_map(|inner| Expr::Not(inner.into())),
            (function, inner.clone()).prop_map(|(function, inner)| Expr::Call(function, inner.into())),
            (inner, comparator(), 0..1000_u32).prop_map(|(inner, test, number)| Expr::Count(
                inner.into(),
                test,
                number
            )),
        ]
    })
}

#[test]
fn a_printed_expression_parses_back_to_itself() {
    check(500, expression(), |expr| {
        let printed = expr.to_string();
        prop_assert_eq!(parse(&printed), Ok(expr), "{}", printed);
        Ok(())
    });
}
