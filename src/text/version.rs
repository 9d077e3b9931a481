//! Versions and ranges, reduced to the one version that they show.

use std::cmp::Ordering;

/// `^14.1.0` as `14.1.0`. Upper bounds, tags, paths and placeholders show no version.
pub fn shown(written: &str) -> Option<&str> {
    let mut bounds = written.trim_start_matches(['(', '[', ' ']).split(',').map(str::trim);
    let lower = bounds.find(|bound| !bound.starts_with(['<', '!']))?;
    let rest = lower.trim_start_matches(['^', '~', '>', '=', 'v', ' ']);
    let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c)).unwrap_or(rest.len());
    let version = rest[..end].trim_end_matches(".x").trim_end_matches(['.', '-']);
    let major = version.split(['.', '-']).next()?;
    (major.parse::<u32>().is_ok()).then_some(version)
}

/// Whether it allows later versions than the one that it shows.
pub fn is_range(written: &str) -> bool {
    let is_exact_interval = written.starts_with('[') && written.ends_with(']') && !written.contains(',');
    !is_exact_interval && (written.contains(['^', '~', '>', '<', '*', '[', '(', '|']) || written.ends_with(['x', '+']))
}

/// The leading numbers of a version.
pub fn numbers(version: &str) -> Vec<u32> {
    let release = version.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or("");
    release.split('.').map_while(|part| part.parse().ok()).collect()
}

pub fn major(version: &str) -> Option<u32> {
    numbers(version).first().copied()
}

/// Compares only as many numbers as `wanted` has.
pub fn compare(version: &str, wanted: &[u32]) -> Ordering {
    let numbers = numbers(version).into_iter().chain(std::iter::repeat(0));
    numbers.take(wanted.len()).cmp(wanted.iter().copied())
}

#[cfg(test)]
mod tests {
    use super::shown;

    #[test]
    fn ranges_show_their_lower_bound() {
        let pairs = [("^14.1.0", "14.1.0"), ("~> 7.1", "7.1"), ("<4.0,>=2.3", "2.3"), ("v1.10.0", "1.10.0")];
        for (written, version) in pairs.into_iter().chain([("11.*", "11"), ("8.0.0-rc.25", "8.0.0-rc.25")]) {
            assert_eq!(shown(written), Some(version));
        }
        for written in ["latest", "*", "<3", "workspace:*", "${boot.version}", "3fa9c1d", ""] {
            assert_eq!(shown(written), None, "{written}");
        }
    }
}
