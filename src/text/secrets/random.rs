//! Tells a generated token from a name by how its letters and digits follow one another.

use std::ops::Range;

/// Shorter runs say too little.
const SHORTEST: usize = 12;

/// Hexadecimal of this length is also a short commit or the end of a UUID.
const SHORTEST_IN_ONE_CASE: usize = 20;

/// A longer run is embedded data, and is judged by this much of it.
const REACH: usize = 256;

/// In a name the kind of character changes once for each word; in random text, at almost every second place.
pub fn looks_random(run: &[u8]) -> bool {
    let is_mixed = || run.iter().any(u8::is_ascii_lowercase) && run.iter().any(u8::is_ascii_uppercase);
    if run.len() < SHORTEST || run.len() < SHORTEST_IN_ONE_CASE && !is_mixed() {
        return false;
    }
    let is_change = |pair: &&[u8]| {
        pair[0].is_ascii_digit() != pair[1].is_ascii_digit()
            || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()
    };
    let changes = run.windows(2).filter(is_change).count();
    // Many short words, as in `isUpToDateOrNot`, change often too, but hold no digit.
    let least_percent = if run.iter().any(u8::is_ascii_digit) { 28 } else { 36 };
    changes >= 5 && changes * 100 >= run.len() * least_percent
}

/// The random runs of letters and digits that reach into `part`. A commit or digest, as in `@1f0c…`, is none.
pub fn random_runs(text: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let in_run = |byte: &&u8| byte.is_ascii_alphanumeric();
    let mut start = part.start - bytes[..part.start].iter().rev().take(REACH).take_while(in_run).count();
    let end = part.end + bytes[part.end..].iter().take(REACH).take_while(in_run).count();
    let runs = bytes[start..end].split(|byte| !byte.is_ascii_alphanumeric()).map(move |run| {
        start += run.len() + 1;
        start - run.len() - 1..start - 1
    });
    let is_revision = move |run: &Range<usize>| {
        [&b"@"[..], b"#", b"sha256:"].iter().any(|mark| bytes[..run.start].ends_with(mark))
            && bytes[run.clone()].iter().all(u8::is_ascii_hexdigit)
    };
    runs.filter(move |run| looks_random(&bytes[run.clone()]) && !is_revision(run))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_look_random_and_names_do_not() {
        for token in ["Zq8madeUp7Xv2", "3f9a1c07be42d6e8a5f01b7c", "kQzRtWpLmXvBnHyJ", "A7K2M9Q4X1Z8C5V3B6N0"] {
            assert!(looks_random(token.as_bytes()), "{token}");
        }
        let names =
            ["Win32Api64Wrapper", "Log4Net4Azure", "OpenTelemetryAspNetCore", "isUpToDateOrNot", "a1b2c3d4e5f6"];
        for name in names.into_iter().chain(["20240131120000", "X509V3CertificateBuilder"]) {
            assert!(!looks_random(name.as_bytes()), "{name}");
        }
    }

    #[test]
    fn a_run_is_found_from_any_part_of_it_and_a_commit_is_left() {
        let text = "a/Zq8madeUp7Xv2@3f9a1c07be42d6e8a5f01b7c";
        assert_eq!(random_runs(text, 5..6).collect::<Vec<_>>(), vec![2..15; 1]);
        assert_eq!(random_runs(text, 0..text.len()).count(), 1);
    }
}
