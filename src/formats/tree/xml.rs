//! XML: attributes are keys that start with `@`, and an element's text is its value.

use std::borrow::Cow;

use roxmltree::{Document, ParsingOptions};
use rustc_hash::FxHashSet;

use super::{NodeId, ParseError, Slot, Tree};
use crate::limits::{MAX_NESTING, MAX_NODES};

pub fn parse(text: &str) -> Result<Tree, ParseError> {
    check_depth(text)?;
    check_namespaces(text)?;
    // People leave blank lines above the declaration, where XML allows none.
    let skipped = text.len() - text.trim_start().len();
    let body = &*without_html_entities(&text[skipped..]);
    // Entities can expand without bound, and no manifest defines any.
    let options =
        ParsingOptions { allow_dtd: !body.contains("<!ENTITY"), nodes_limit: MAX_NODES as u32, ..Default::default() };
    let document = Document::parse_with_options(body, options).map_err(|error| {
        let line_start: usize = body.split_inclusive('\n').take(error.pos().row as usize - 1).map(str::len).sum();
        let message = match error {
            // It quotes the text after the `&`, which may be part of a password.
            roxmltree::Error::UnknownEntityReference(..) => "unknown entity; write `&` as `&amp;`".into(),
            roxmltree::Error::DtdDetected => "it defines entities".into(),
            _ => error.to_string(),
        };
        ParseError::new(message.split(" at ").next().unwrap_or(""), skipped + line_start)
    })?;
    let mut tree = Tree::default();
    let root = tree.add(Slot::default().node(None, 0..text.len()));
    add(&mut tree, root, document.root_element(), skipped);
    Ok(tree)
}

/// Maven reads HTML's entities, which stand in people's names. Each keeps its length, so every place stays true.
fn without_html_entities(text: &str) -> Cow<'_, str> {
    let is_foreign = |at: &usize| {
        let rest = &text[at + 1..];
        let name = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
        rest[name.len()..].starts_with(';') && !["", "amp", "lt", "gt", "quot", "apos"].contains(&name)
    };
    let mut mended = Cow::Borrowed(text);
    memchr::memchr_iter(b'&', text.as_bytes())
        .filter(is_foreign)
        .for_each(|at| mended.to_mut().replace_range(at..=at, "?"));
    mended
}

fn add(tree: &mut Tree, parent: NodeId, element: roxmltree::Node<'_, '_>, offset: usize) {
    let shift = |range: std::ops::Range<usize>| range.start + offset..range.end + offset;
    let is_leaf = !element.children().any(|child| child.is_element());
    let text: String = element.children().filter(|child| is_leaf && child.is_text()).filter_map(|c| c.text()).collect();
    let range = shift(element.range());
    let slot = Slot::entry(parent, element.tag_name().name(), range.start);
    let id = tree.add(slot.node(is_leaf.then(|| text.trim()), range));
    for attribute in element.attributes() {
        let slot = Slot::entry(id, format!("@{}", attribute.name()), attribute.range().start + offset);
        tree.add(slot.node(Some(attribute.value()), shift(attribute.range_value())));
    }
    element.children().filter(|child| child.is_element()).for_each(|child| add(tree, id, child, offset));
}

/// Counts open tags, because the parser recurses without a bound of its own.
fn check_depth(text: &str) -> Result<(), ParseError> {
    let (mut depth, mut at) = (0_usize, 0);
    while let Some(start) = text[at..].find('<').map(|step| at + step) {
        let rest = &text[start..];
        let closers = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("<!", ">"), ("</", ">")];
        let special = closers.into_iter().find(|(opener, _)| rest.starts_with(opener));
        let Some(length) = special.map_or_else(|| tag_length(rest), |(_, closer)| rest.find(closer)) else { break };
        match special {
            Some(("</", _)) => depth = depth.saturating_sub(1),
            None if !rest[..length].ends_with('/') => depth += 1,
            _ => {}
        }
        if depth > MAX_NESTING {
            return Err(ParseError::too_deep(start));
        }
        at = start + length.max(1);
    }
    Ok(())
}

/// The parser compares all the prefixes in scope with each other, at every element that declares one.
fn check_namespaces(text: &str) -> Result<(), ParseError> {
    const MAX_PREFIXES: usize = 128;
    let mut prefixes = FxHashSet::default();
    for at in memchr::memmem::find_iter(text.as_bytes(), "xmlns:") {
        prefixes.insert(text[at + "xmlns:".len()..].split(['=', ':']).next());
        if prefixes.len() > MAX_PREFIXES {
            return Err(ParseError::new(format!("it declares more than {MAX_PREFIXES} namespace prefixes"), at));
        }
    }
    Ok(())
}

/// Up to the first `>` outside an attribute's quotes.
fn tag_length(tag: &str) -> Option<usize> {
    let mut quote = None;
    tag.bytes().position(|byte| {
        match quote {
            Some(open) if byte == open => quote = None,
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            _ => {}
        }
        quote.is_none() && byte == b'>'
    })
}
