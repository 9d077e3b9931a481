//! Text as people save it, and the matchers that every stage uses on it.

pub mod decode;
pub mod glob_index;
pub mod globs;
pub mod language;
pub mod lazy;
pub mod literal_set;
pub mod many;
pub mod mask;
pub mod nouns;
pub mod order;
pub mod paths;
pub mod pattern;
pub mod reach;
pub mod regex;
pub mod secrets;
pub mod sketch;
pub mod version;
pub mod wildcard;

use std::borrow::Cow;
use std::ops::Range;

/// A file's text, and the name that messages give it.
#[derive(Clone, Debug)]
pub struct SourceFile {
    pub name: String,
    /// Borrowed exactly when it is embedded.
    pub text: Cow<'static, str>,
}

/// A byte range in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The range of a whole file, whatever its length.
    pub const ALL: Span = Span { start: 0, end: u32::MAX };

    pub fn new(range: Range<usize>) -> Span {
        let clamp = |offset: usize| u32::try_from(offset).unwrap_or(u32::MAX);
        Span { start: clamp(range.start), end: clamp(range.end) }
    }

    /// The one byte at a position.
    pub fn at(position: u32) -> Span {
        Span { start: position, end: position.saturating_add(1) }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn holds(self, position: u32) -> bool {
        self.start <= position && position < self.end
    }

    pub fn width(self) -> u32 {
        self.end.saturating_sub(self.start)
    }
}

/// The 1-based line of a byte offset.
pub fn line_of(text: &str, offset: usize) -> u32 {
    memchr::memchr_iter(b'\n', &text.as_bytes()[..offset.min(text.len())]).count() as u32 + 1
}

/// The range widened to whole lines, but by at most `reach` bytes each way so that one-line files stay cheap.
pub fn lines_around(text: &str, range: Range<usize>, reach: usize) -> Range<usize> {
    let bytes = text.as_bytes();
    let (start, end) = (range.start.min(text.len()), range.end.min(text.len()));
    let (low, high) = (start.saturating_sub(reach), (end + reach).min(text.len()));
    let first = memchr::memrchr(b'\n', &bytes[low..start]).map_or(low, |at| low + at + 1);
    let last = memchr::memchr(b'\n', &bytes[end..high]).map_or(high, |at| end + at);
    text.floor_char_boundary(first)..text.ceil_char_boundary(last)
}

/// Whether a byte can be part of an identifier.
pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The candidate that a mistyped word most likely meant.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lowered = word.to_lowercase();
    candidates
        .into_iter()
        .map(|candidate| (strsim::damerau_levenshtein(&lowered, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= (word.len() / 3).clamp(1, 3))
        .min()
        .map(|(_, candidate)| candidate)
}

/// The content of a grammar's quoted string, in which a doubled quote stands for one.
pub fn unquote(quoted: &str) -> String {
    let quote = &quoted[..1];
    quoted[1..quoted.len() - 1].replace(&quote.repeat(2), quote)
}

/// "1 file", "2 files".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and c".
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
