//! The `select` reader.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use crate::effort;
use crate::extract::regex::{Part, parts};
use crate::extract::{Emitter, Reading};
use crate::formats::tree::{NodeId, Tree};
use crate::limits::{Limit, MAX_VALUE_BYTES};
use crate::pack::format::{Document, Extractor, Format};
use crate::template::selector::{Selector, Step};
use crate::template::{Captures, Value, Values};
use crate::text::Span;
use crate::text::secrets::REDACTED;

/// A longer key or value is embedded data, and counts as missing.
fn is_short(text: &str) -> bool {
    effort::within(Limit::LongValue, text.len() <= MAX_VALUE_BYTES)
}

pub fn read<'p>(extractor: &'p Extractor, reading: &Reading<'_>, emitter: &mut Emitter<'_, 'p>) {
    let format = extractor.format.unwrap_or_else(|| Format::of(reading.path, reading.text));
    for part in parts(extractor, reading) {
        let parsed = match extractor.section.as_ref().and_then(|section| section.margin.as_deref()) {
            Some(margin) => format.parse(&without_margin(&reading.text[part.range.clone()], margin)).into(),
            None => reading.tree(format, part.range.clone()),
        };
        let tree = match &*parsed {
            Ok(tree) => tree,
            Err(_) if extractor.lenient => continue,
            Err(error) => {
                let message = format!("not read as {}: {}", format.name(), error.message);
                emitter.warn(Some(part.range.start + error.position), &message);
                continue;
            }
        };
        let skipped = if extractor.document == Document::Last { tree.documents.len().saturating_sub(1) } else { 0 };
        for &root in &tree.documents[skipped..] {
            for selector in extractor.select.iter().filter_map(|selector| selector.get()) {
                for (node, keys) in select(tree, root, selector) {
                    let found = Selected { reading, part: &part, tree, root, node, keys };
                    let place = found.shift(Span { start: tree[node].position, end: tree[node].span.end });
                    // The one document of a file is the file itself, which has no line worth showing.
                    let is_file = tree.documents == [node] && extractor.section.is_none();
                    emitter.matched(
                        extractor,
                        &found,
                        if is_file { Span::ALL } else { Span { end: place.end.max(place.start), ..place } },
                    );
                }
            }
        }
    }
}

/// Blanks the first line and the margin of the others, so that every place stays true.
fn without_margin(comment: &str, margin: &str) -> String {
    let blanked = |(index, line): (usize, &str)| {
        let kept = if index == 0 { "" } else { line.strip_prefix(margin).unwrap_or(line) };
        " ".repeat(line.len() - kept.len()) + kept
    };
    comment.split('\n').enumerate().map(blanked).collect::<Vec<_>>().join("\n")
}

/// The nodes whose keys `.<name>` steps captured.
type Keys<'s> = SmallVec<[(&'s str, NodeId); 2]>;

fn select<'s>(tree: &Tree, start: NodeId, selector: &'s Selector) -> SmallVec<[(NodeId, Keys<'s>); 1]> {
    let mut found: SmallVec<[(NodeId, Keys<'s>); 1]> = smallvec![(start, Keys::new())];
    for step in &selector.steps {
        let mut next = SmallVec::new();
        // Chained `..` and `.^` steps can reach the same nodes again and again.
        let room = tree.size() * 4;
        for (node, keys) in &found {
            let children = tree[*node].children.iter().copied();
            let is_named = |names: &[String], id: NodeId| names.iter().any(|name| *name == tree[id].key);
            let keep = |id: NodeId| (id, keys.clone());
            match step {
                _ if !effort::within(Limit::Effort, next.len() <= room)
                    || !effort::spend(1 + tree[*node].children.len() / 16) =>
                {
                    break;
                }
                Step::Keys(names) => next.extend(children.filter(|id| is_named(names, *id)).map(keep)),
                Step::Every(None) => next.extend(children.map(keep)),
                Step::Every(Some(name)) => {
                    next.extend(children.map(|id| (id, keys.iter().copied().chain([(name.as_str(), id)]).collect())));
                }
                Step::Item(index) => next.extend(tree[*node].children.get(*index).copied().map(keep)),
                Step::Parent => next.extend(tree[*node].parent.map(keep)),
                Step::Descendants(names) => {
                    next.extend(
                        tree.descendants(*node)
                            .take_while(|_| effort::spend(1))
                            .filter(|id| names.is_empty() || is_named(names, *id))
                            .map(keep),
                    );
                }
            }
        }
        found = next;
    }
    found
}

struct Selected<'a> {
    reading: &'a Reading<'a>,
    part: &'a Part<'a>,
    tree: &'a Tree,
    root: NodeId,
    node: NodeId,
    keys: Keys<'a>,
}

impl Selected<'_> {
    fn shift(&self, span: Span) -> Span {
        let offset = self.part.range.start as u32;
        Span { start: span.start + offset, end: span.end + offset }
    }

    fn key(&self, id: NodeId) -> Values<'_> {
        let node = &self.tree[id];
        let span = self.shift(Span { start: node.position, end: node.position + node.key.len() as u32 });
        let text = (!node.key.is_empty() && is_short(&node.key)).then(|| self.reading.secrets.redact(&node.key));
        text.map(|text| Value::at(text, span)).into_iter().collect()
    }

    fn value(&self, id: NodeId) -> Option<Value<'_>> {
        let node = &self.tree[id];
        let (value, span) = (node.value.as_deref().filter(|value| is_short(value))?, self.shift(node.span));
        let secrets = self.reading.secrets;
        let text = match self.reading.visible(span.range()) {
            _ if secrets.is_secret(&node.key, value) => Cow::Borrowed(REDACTED),
            Cow::Borrowed(_) => Cow::Borrowed(value),
            // The file shows a secret here; if the value alone does not, all of it is the secret.
            Cow::Owned(_) => match secrets.redact(value) {
                Cow::Borrowed(_) => Cow::Borrowed(REDACTED),
                redacted => redacted,
            },
        };
        Some(Value::at(text, span))
    }
}

impl Captures for Selected<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        match (self.keys.iter().find(|(known, _)| *known == name), name) {
            (Some((_, id)), _) => self.key(*id),
            (None, "key") => self.key(self.node),
            (None, "value") => self.value(self.node).into_iter().collect(),
            (None, _) => self.part.get(name),
        }
    }

    fn select(&self, selector: &Selector) -> Values<'_> {
        let start = if selector.from_root { self.root } else { self.node };
        select(self.tree, start, selector).into_iter().filter_map(|(id, _)| self.value(id)).collect()
    }
}
