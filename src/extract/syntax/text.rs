//! The `text` filter: the strings that a syntax node stands for.

use super::Node;
use crate::effort;
use crate::extract::Reading;
use crate::limits::{Limit, MAX_FOLLOWED};
use crate::template::{at_most, reference};
use crate::text::Span;
use crate::text::language::Syntax;

pub fn strings(node: Node<'_>, syntax: &Syntax, reading: &Reading<'_>, depth: usize) -> Vec<String> {
    let is = |kinds: &[String]| {
        node.is_one_of(kinds) && effort::within(Limit::Followed, depth < MAX_FOLLOWED) && effort::spend(1)
    };
    let inner = |child: Node<'_>| strings(child, syntax, reading, depth + 1);
    let mut parts = node.children().filter(|child| child.is_content());
    let only_joins =
        || node.children().filter(|child| !child.inner().is_named()).all(|sign| matches!(sign.text(), "+" | "."));
    if is(&syntax.strings) {
        literal(node, syntax, reading, depth)
    } else if is(&syntax.words) {
        vec![reading.visible(node.range()).into_owned()]
    } else if is(&syntax.lists) {
        at_most(parts.flat_map(inner)).collect()
    } else if is(&syntax.concatenations) && only_joins() {
        parts.map(inner).fold(vec![String::new()], |heads, tails| product(&heads, &tails))
    } else if let Some(child) = is(&syntax.wrappers).then(|| parts.next()).flatten() {
        inner(child)
    } else if let Some(child) = is(&syntax.arguments).then(|| parts.last()).flatten() {
        inner(child)
    } else {
        vec![reference::encode(reading.id, Span::new(node.range()), &reading.visible(node.range()))]
    }
}

fn product(heads: &[String], tails: &[String]) -> Vec<String> {
    let joined = heads.iter().flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}")));
    at_most(joined).take_while(|text| effort::spend_on_text(text.len())).collect()
}

/// A string literal without its prefix and quotes, and with its interpolations as references.
fn literal(node: Node<'_>, syntax: &Syntax, reading: &Reading<'_>, depth: usize) -> Vec<String> {
    let (text, range) = (node.text(), node.range());
    let (opener, closer) = delimiters(text);
    let prefix = text[..opener].to_ascii_lowercase();
    let is_raw = prefix.contains(['r', '@']);
    let doubles_braces = prefix.contains(['f', '$']);
    let plain = |start: usize, end: usize| {
        let piece = reading.visible(start..end.max(start));
        let piece = if is_raw { piece.into_owned() } else { piece.replace("\\\\", "\\").replace("\\$", "$") };
        vec![if doubles_braces { piece.replace("{{", "{").replace("}}", "}") } else { piece }]
    };
    let (mut found, mut done) = (vec![String::new()], range.start + opener);
    for code in node.children().filter(|child| child.is_one_of(&syntax.interpolations)) {
        // Some grammars leave the `$` and braces outside the interpolated node.
        let before = reading.text.get(done..code.range().start).unwrap_or("");
        let is_bare = !code.text().ends_with('}');
        let sigil = ["${", "{", "$"].into_iter().find(|sigil| is_bare && before.ends_with(sigil)).unwrap_or("");
        found = product(&found, &plain(done, code.range().start - sigil.len()));
        let is_expression = |child: &Node<'_>| child.is_content() && !matches!(child.text(), "{" | "}");
        let expression = code.children().find(is_expression).filter(|_| !is_bare).unwrap_or(code);
        found = product(&found, &strings(expression, syntax, reading, depth + 1));
        done = code.range().end + usize::from(sigil.ends_with('{'));
    }
    product(&found, &plain(done, range.end - closer))
}

/// A string literal as written, between its quotes.
pub fn unquoted(node: Node<'_>) -> &str {
    let (opener, closer) = delimiters(node.text());
    node.text().get(opener..node.text().len() - closer).unwrap_or("")
}

/// How many bytes open and close a literal such as `f"..."`, `r#"..."#` or `:name`.
fn delimiters(text: &str) -> (usize, usize) {
    let bytes = text.as_bytes();
    match bytes.iter().take(5).position(|byte| b"\"'`".contains(byte)).filter(|_| !text.starts_with('%')) {
        Some(at) => {
            let is_triple = bytes[at..].starts_with(&[bytes[at]; 3]) && bytes.len() >= at + 6;
            let quotes = if is_triple { 3 } else { 1 };
            let closer = quotes + bytes[..at].iter().filter(|byte| **byte == b'#').count();
            (at + quotes, closer.min(bytes.len() - at - quotes))
        }
        None if text.starts_with('%') && text.len() > 3 && text.is_ascii() => {
            (2 + usize::from(bytes[1].is_ascii_alphabetic()), 1)
        }
        None => (usize::from(text.starts_with(':')), 0),
    }
}
