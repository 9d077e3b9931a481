//! Paths from the repository root, always with `/`. The root itself is `.`.

use std::borrow::Cow;

pub const ROOT: &str = ".";

/// On text this short a plain loop is several times faster than `rsplit_once`.
#[inline]
fn split_last(text: &str, separator: u8) -> Option<(&str, &str)> {
    text.bytes().rposition(|byte| byte == separator).map(|at| (&text[..at], &text[at + 1..]))
}

/// The form that globs match.
pub fn lowered(path: &str) -> Cow<'_, str> {
    // Without a branch for each byte, the test runs on many at once.
    let may_change = path.bytes().fold(false, |seen, byte| seen | byte.is_ascii_uppercase() | !byte.is_ascii());
    if may_change { path.to_lowercase().into() } else { path.into() }
}

#[inline]
pub fn name(path: &str) -> &str {
    split_last(path, b'/').map_or(path, |(_, name)| name)
}

pub fn stem(path: &str) -> &str {
    let name = name(path);
    split_last(name, b'.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

#[inline]
pub fn extension(path: &str) -> &str {
    split_last(name(path), b'.').map_or("", |(_, extension)| extension)
}

#[inline]
pub fn parent(path: &str) -> &str {
    split_last(path, b'/').map_or(ROOT, |(parent, _)| parent)
}

/// The names of the folders above a file, nearest first.
pub fn folders(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(split_last(path, b'/'), |(above, _)| split_last(above, b'/')).map(|(above, _)| name(above))
}

/// The folder and each one above it, ending with the root.
pub fn upwards(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |folder| (*folder != ROOT).then(|| parent(folder)))
}

/// The deepest folder that holds all these files.
pub fn common_folder<'a>(mut files: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let first = files.next().unwrap_or(ROOT);
    upwards(parent(first)).find(|folder| files.clone().all(|file| below(folder, file).is_some())).unwrap_or(ROOT)
}

/// The rest of a path that lies in `folder`.
pub fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if folder == ROOT { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

/// `relative` seen from `folder`, or `None` if it leaves the repository.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    if relative.starts_with(['/', '\\']) || relative.contains(":/") || relative.contains(":\\") {
        return None;
    }
    let mut segments = Vec::new();
    for segment in folder.split('/').chain(relative.split(['/', '\\'])) {
        match segment {
            "" | "." => {}
            ".." => drop(segments.pop()?),
            _ => segments.push(segment),
        }
    }
    Some(if segments.is_empty() { ROOT.into() } else { segments.join("/") })
}

/// `path` as seen from `folder`.
pub fn relative(folder: &str, path: &str) -> String {
    let split = |path| str::split(path, '/').filter(|segment| *segment != ROOT).collect::<Vec<_>>();
    let (folder, path) = (split(folder), split(path));
    let shared = folder.iter().zip(&path).take_while(|(a, b)| a == b).count();
    let steps: Vec<&str> = folder[shared..].iter().map(|_| "..").chain(path[shared..].iter().copied()).collect();
    if steps.is_empty() { ROOT.into() } else { steps.join("/") }
}

/// Pads numbers, so that `V2` sorts before `V10`.
pub fn natural_key(text: &str) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let runs = runs.map(|run| match String::from_utf8_lossy(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>24}"),
        // `V1__a` comes before `V1.1__b` and `V1_1__b`.
        text => text.replace("__", "\t"),
    });
    runs.collect()
}

/// With all but its slashes and a URL's unreserved characters encoded.
pub fn as_url(path: &str) -> String {
    const ENCODED: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    percent_encoding::utf8_percent_encode(path, ENCODED).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joining_never_leaves_the_root() {
        assert_eq!(join("a/b", "../c\\d.txt").as_deref(), Some("a/c/d.txt"));
        assert_eq!(join("a", "..").as_deref(), Some("."));
        assert_eq!(join("a", "../../etc/passwd"), None);
        assert_eq!(join("a", "/etc/passwd"), None);
    }
}
