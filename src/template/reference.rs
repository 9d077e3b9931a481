//! References to places in source code. They travel inside ordinary text, so templates can concatenate them.

use std::borrow::Cow;
use std::fmt::Write;

use crate::fact::FileId;
use crate::text::Span;

const OPEN: char = '⟦';
const CLOSE: char = '⟧';
/// Not punctuation that a pack's `replace` or `split` would touch.
const SEPARATOR: char = '¦';
const MAX_NAME: usize = 200;

/// A node, the name that it spells if any, and segments added after it.
#[derive(Clone, Debug)]
pub struct Reference {
    pub file: FileId,
    pub span: Option<Span>,
    pub position: u32,
    pub name: Vec<String>,
    pub added: Vec<String>,
}

pub fn encode(file: FileId, span: Span, text: &str) -> String {
    let name = name_of(text).unwrap_or_default();
    let mut encoded = String::with_capacity(name.len() + 40);
    encoded.push(OPEN);
    for number in [file.0, span.start, span.end] {
        encoded.push_str(itoa::Buffer::new().format(number));
        encoded.push(SEPARATOR);
    }
    encoded.push_str(&name);
    encoded.push(CLOSE);
    encoded
}

/// `$this->a` as `this.a`; `None` if the text is more than a name.
pub fn name_of(text: &str) -> Option<Cow<'_, str>> {
    if text.len() > MAX_NAME || text.bytes().any(|byte| matches!(byte, b'(' | b'{' | b'[' | b'"' | b'\'')) {
        return None;
    }
    if text
        .split('.')
        .all(|segment| !segment.is_empty() && segment.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_'))
    {
        return Some(text.into());
    }
    let dotted = text.trim_start_matches(['&', '*', '\\']).replace("::", ".").replace("->", ".").replace("?.", ".");
    let segments = dotted.split(['.', '\\']).map(|segment| segment.trim().trim_start_matches(['$', '@']));
    let is_name = |segment: &&str| !segment.is_empty() && segment.chars().all(|c| c.is_alphanumeric() || c == '_');
    let segments: Vec<&str> = segments.collect();
    segments.iter().all(is_name).then(|| segments.join(".").into())
}

/// `User` of `models.User`, `App\Models\User` or `'User'`; `None` if the text is more than a name.
pub fn last_segment(text: &str) -> Option<String> {
    segments(&name_of(text.trim_matches(['"', '\'', ':']))?).pop()
}

pub fn segments(name: &str) -> Vec<String> {
    name.split('.').filter(|segment| !segment.is_empty()).map(str::to_owned).collect()
}

impl Reference {
    /// Reads an encoded reference, or plain text as a name written at the given place.
    pub fn read(text: &str, file: FileId, position: u32) -> Reference {
        if let Some(("", found, rest)) = split(text) {
            return Reference { added: segments(rest), ..found };
        }
        let name = segments(&name_of(text).unwrap_or(text.into()));
        Reference { file, span: None, position, name, added: Vec::new() }
    }
}

/// The text before the first reference, the reference, and the text after it.
pub fn split(text: &str) -> Option<(&str, Reference, &str)> {
    let (before, rest) = text.split_once(OPEN)?;
    let (inside, after) = rest.split_once(CLOSE)?;
    let mut parts = inside.split(SEPARATOR);
    let mut number = || parts.next()?.parse::<u32>().ok();
    let (file, span) = (FileId(number()?), Span { start: number()?, end: number()? });
    let name = segments(parts.next()?);
    Some((before, Reference { file, span: Some(span), position: span.start, name, added: Vec::new() }, after))
}

/// Text with each reference shown as its name, or else its byte range.
pub fn readable(mut text: &str) -> String {
    let mut shown = String::new();
    while let Some((before, reference, after)) = split(text) {
        let Span { start, end } = reference.span.unwrap_or_default();
        let label = if reference.name.is_empty() { format!("{start}..{end}") } else { reference.name.join(".") };
        let _ = write!(shown, "{before}{OPEN}{label}{CLOSE}");
        text = after;
    }
    shown + text
}
