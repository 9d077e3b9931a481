//! The wildcards of heuristics. Unlike globs, brackets and question marks are ordinary text, as route paths need.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

/// More alternatives than any sensible pattern has; beyond it braces stay literal.
pub const MAX_ALTERNATIVES: usize = 256;

/// `a{b,c}` as `ab` and `ac`. Braces without a comma are ordinary text.
pub fn alternatives(pattern: &str) -> SmallVec<[Cow<'_, str>; 1]> {
    let Some((open, close)) = innermost_group(pattern) else { return smallvec![pattern.into()] };
    let (before, options, after) = (&pattern[..open], pattern[open + 1..close].split(','), &pattern[close + 1..]);
    // Most patterns have one group.
    if !before.contains('{') && !after.contains(['{', '}']) && close - open < MAX_ALTERNATIVES {
        return options.map(|option| [before, option, after].concat().into()).collect();
    }
    expand(pattern).into_iter().map(Cow::Owned).collect()
}

fn expand(pattern: &str) -> Vec<String> {
    let mut done = Vec::new();
    let mut pending = vec![pattern.to_owned()];
    while let Some(text) = pending.pop() {
        match innermost_group(&text).filter(|_| done.len() + pending.len() < MAX_ALTERNATIVES) {
            Some((open, close)) => {
                let options = text[open + 1..close].rsplit(',');
                pending.extend(options.map(|option| [&text[..open], option, &text[close + 1..]].concat()));
            }
            None if done.contains(&text) && done.len() + pending.len() < MAX_ALTERNATIVES - 1 => {}
            None => done.push(text),
        }
    }
    done
}

/// Whether some braces stay literal only because there are too many.
pub fn has_too_many(pattern: &str) -> bool {
    alternatives(pattern).iter().any(|text| innermost_group(text).is_some())
}

fn innermost_group(text: &str) -> Option<(usize, usize)> {
    text.match_indices('}').find_map(|(close, _)| {
        let open = text[..close].rfind(['{', '}']).filter(|open| text.as_bytes()[*open] == b'{')?;
        text[open..close].contains(',').then_some((open, close))
    })
}

/// The text before the first and after the last wildcard, which every match starts and ends with.
pub fn literal_ends(pattern: &str) -> (&str, &str) {
    let Some(last) = pattern.rfind('*') else { return (pattern, pattern) };
    let suffix = &pattern[last + 1..];
    let suffix = if pattern[..=last].ends_with("**") { suffix.trim_start_matches('/') } else { suffix };
    (pattern.split('*').next().unwrap_or(""), suffix)
}

/// `*` stays inside a `/` segment, `**` crosses them, and a lone `*` matches everything.
pub fn matches_path(pattern: &str, text: &str) -> bool {
    pattern == "*" || matches(pattern, text, false)
}

/// `*` matches any text.
pub fn matches_text(pattern: &str, text: &str) -> bool {
    matches(pattern, text, true)
}

/// Tracks every reachable position at once, so no pattern can cause backtracking.
fn matches(pattern: &str, text: &str, star_crosses: bool) -> bool {
    let (pattern, text) = (pattern.as_bytes(), text.as_bytes());
    let Some(fixed) = pattern.iter().position(|byte| *byte == b'*') else { return pattern == text };
    let Some(text) = text.strip_prefix(&pattern[..fixed]) else { return false };
    let mut rest = &pattern[fixed..];
    // In order.
    let mut reached: SmallVec<[usize; 16]> = smallvec![0];
    while let (false, Some(&first)) = (rest.is_empty(), reached.first()) {
        let stars = rest.iter().take_while(|byte| **byte == b'*').count();
        let whole_segments = stars > 1 && rest.get(stars) == Some(&b'/');
        rest = &rest[stars + usize::from(whole_segments)..];
        let (literal, after) = rest.split_at(rest.iter().position(|byte| *byte == b'*').unwrap_or(rest.len()));
        let is_reachable = |at: &usize| {
            let from = reached[reached.partition_point(|start| start <= at) - 1];
            match (whole_segments, stars > 1 || star_crosses) {
                (true, _) => from == *at || text[at - 1] == b'/',
                (false, true) => true,
                (false, false) => !text[from..*at].contains(&b'/'),
            }
        };
        let Some(last) = text.len().checked_sub(literal.len()).filter(|last| *last >= first) else { return false };
        let fits =
            |at: &usize| literal.first().is_none_or(|byte| text[*at] == *byte) && text[*at..].starts_with(literal);
        let starts = if after.is_empty() { last..=last } else { first..=last };
        reached = starts.filter(fits).filter(is_reachable).map(|at| at + literal.len()).collect();
        rest = after;
    }
    reached.contains(&text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_respect_segments() {
        assert!(matches_path("/billing/*/*", "/billing/plans/:id"));
        assert!(!matches_path("/billing/*", "/billing/plans/:id"));
        assert!(matches_path("/billing/**", "/billing/plans/:id"));
        assert!(matches_path("**/kafka", "kafka") && matches_path("**/kafka", "a/b/kafka"));
        assert!(!matches_path("**/kafka", "a/cp-kafka"));
        assert!(matches_path("prisma/**/*.prisma", "prisma/a.prisma"));
        assert!(matches_text("a*z", "a/b/z"));
    }

    #[test]
    fn braces_need_a_comma() {
        assert_eq!(alternatives("a.{js,t{s,sx}}").len(), 3);
        assert_eq!(alternatives("/users/{id}")[..], ["/users/{id}"]);
    }
}
