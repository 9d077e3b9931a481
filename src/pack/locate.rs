//! Finds items and their strings again in a pack's text. It runs only when something is to be shown.

use std::ops::Range;

use super::Pack;
use crate::error::problem::{Located, Problem};
use crate::formats::tree::{self, NodeId, Tree};
use crate::text::line_of;

/// Which item of a pack something is.
#[derive(Clone, Copy)]
pub struct Origin<'p> {
    pub pack: &'p Pack,
    pub section: &'static str,
    /// The item's id or key; where it has none, its place in the section.
    pub item: ItemKey<'p>,
}

#[derive(Clone, Copy)]
pub enum ItemKey<'p> {
    /// The id, the map key, or the whole of a plain item; and how many before it have the same one.
    Named(&'p str, usize),
    Nth(usize),
}

impl<'p> Origin<'p> {
    pub fn named(pack: &'p Pack, section: &'static str, name: &'p str) -> Origin<'p> {
        Origin { pack, section, item: ItemKey::Named(name, 0) }
    }

    pub fn line(&self) -> u32 {
        line_of(&self.pack.source.text, self.range(None, None).start)
    }

    /// Underlines `needle`, a key or string of the item, or else the item's start. `inner` narrows that to bytes of it.
    pub fn locate(&self, problem: Problem, needle: Option<&str>, inner: Option<Range<usize>>) -> Located {
        problem.at_range(&self.pack.source, self.range(needle, inner))
    }

    fn range(&self, needle: Option<&str>, inner: Option<Range<usize>>) -> Range<usize> {
        let text = &*self.pack.source.text;
        let Some(tree) = self.pack.tree.get_or_init(|| tree::parse_strict_yaml(text).ok()) else { return 0..1 };
        let Some(item) = self.node(tree) else { return 0..1 };
        let nodes = || std::iter::once(item).chain(tree.descendants(item)).map(|id| &tree[id]);
        let as_value = needle.and_then(|needle| nodes().find(|node| node.value.as_deref() == Some(needle)));
        let as_key = needle.and_then(|needle| nodes().find(|node| node.key == needle));
        match (needle, as_value, as_key) {
            (Some(needle), Some(node), _) => narrow(text, node.span.range(), needle, inner),
            (Some(needle), _, Some(node)) => {
                let start = node.position as usize;
                narrow(text, start..start + needle.len() + 2, needle, inner)
            }
            _ => {
                let id = tree.child(item, "id").map(|id| tree[id].span.range());
                let start = tree[item].position as usize;
                id.unwrap_or(start..start + tree[item].key.len().max(1))
            }
        }
    }

    fn node(&self, tree: &Tree) -> Option<NodeId> {
        let section = tree.child(*tree.documents.first()?, self.section)?;
        let mut items = tree[section].children.iter().copied();
        let text = |item, key| tree.child(item, key).and_then(|id| tree[id].value.as_deref());
        let name = |item| text(item, "id").or(text(item, "name").filter(|_| self.section == "tests"));
        let name = |item| name(item).or(text(item, "field")).or(tree[item].value.as_deref()).unwrap_or(&tree[item].key);
        match self.item {
            ItemKey::Nth(index) => items.nth(index),
            ItemKey::Named(wanted, earlier) => items.filter(|item| name(*item) == wanted).nth(earlier),
        }
        .or(Some(section))
    }
}

/// Maps bytes of a string to its written form, skipping the quotes, escapes and folds that YAML adds.
fn narrow(text: &str, written: Range<usize>, value: &str, inner: Option<Range<usize>>) -> Range<usize> {
    let inner = inner.unwrap_or(0..value.len());
    let bytes = &text.as_bytes()[..written.end.min(text.len())];
    let (mut at, mut start) = (written.start, None);
    for (index, wanted) in value.bytes().enumerate().take(inner.end) {
        let is_wanted = |byte: &u8| *byte == wanted || byte.is_ascii_whitespace() && wanted.is_ascii_whitespace();
        let Some(step) = bytes.get(at..).and_then(|rest| rest.iter().position(is_wanted)) else { return written };
        at += step + 1;
        if index == inner.start {
            start = Some(at - 1);
        }
    }
    start.unwrap_or(at.saturating_sub(1))..at
}
