//! The wildcards of heuristics. Unlike globs, brackets and question marks are ordinary text, as route paths need.

/// More alternatives than any sensible pattern has; beyond it braces stay literal.
const MAX_ALTERNATIVES: usize = 256;

/// `a{b,c}` as `ab` and `ac`. Braces without a comma are ordinary text.
pub fn alternatives(pattern: &str) -> Vec<String> {
    let mut done = Vec::new();
    let mut pending = vec![pattern.to_owned()];
    while let Some(text) = pending.pop() {
        match innermost_group(&text).filter(|_| done.len() + pending.len() < MAX_ALTERNATIVES) {
            Some((open, close)) => {
                let options = text[open + 1..close].rsplit(',');
                pending.extend(options.map(|option| format!("{}{option}{}", &text[..open], &text[close + 1..])));
            }
            None if done.contains(&text) && done.len() + pending.len() < MAX_ALTERNATIVES - 1 => {}
            None => done.push(text),
        }
    }
    done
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
    if !pattern.contains('*') {
        return pattern == text;
    }
    let (prefix, suffix) = literal_ends(pattern);
    if !text.starts_with(prefix) || !text.ends_with(suffix) {
        return false;
    }
    let (mut rest, text) = (&pattern.as_bytes()[prefix.len()..], &text.as_bytes()[prefix.len()..]);
    let mut reached: smallvec::SmallVec<[bool; 256]> = smallvec::smallvec![false; text.len() + 1];
    reached[0] = true;
    while let Some(&next) = rest.first() {
        let stars = rest.iter().take_while(|byte| **byte == b'*').count();
        let whole_segments = stars > 1 && rest.get(stars) == Some(&b'/');
        if stars == 0 {
            for at in (0..text.len()).rev() {
                reached[at + 1] = reached[at] && text[at] == next;
            }
            reached[0] = false;
            if !reached.contains(&true) {
                return false;
            }
        } else {
            let mut open = false;
            for at in 0..text.len() {
                open = (open || reached[at]) && (stars > 1 || star_crosses || text[at] != b'/');
                reached[at + 1] |= open && (!whole_segments || text[at] == b'/');
            }
        }
        rest = &rest[stars.max(1) + usize::from(whole_segments)..];
    }
    reached[text.len()]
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
        assert_eq!(alternatives("/users/{id}"), ["/users/{id}"]);
    }
}
