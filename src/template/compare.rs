//! The comparisons of templates.

use crate::heuristic::Comparator;

/// Whole numbers and versions compare by their numbers. Other texts compare by their bytes, and a number only differs from one.
pub fn compares(left: &str, comparator: Comparator, right: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    match (is_number(left), is_number(right)) {
        (true, true) => {}
        (false, false) => return comparator.accepts(left.cmp(right)),
        _ => return comparator == Comparator::Unequal,
    }
    let key = |text: &str| {
        let mut numbers: Vec<(usize, String)> = text
            .split('.')
            .map(|number| number.trim_start_matches('0'))
            .map(|number| (number.len(), number.into()))
            .collect();
        numbers.truncate(numbers.iter().rposition(|(length, _)| *length > 0).map_or(0, |last| last + 1));
        numbers
    };
    comparator.accepts(key(left).cmp(&key(right)))
}
