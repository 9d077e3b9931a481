//! YAML from parser events, with aliases and merge keys resolved under a node budget.

use std::sync::LazyLock;

use granit_parser::{Event, Parser, ScalarStyle};
use regex::bytes::Regex;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::{Node, NodeId, ParseError, Slot, Tree};
use crate::limits::{MAX_NESTING, MAX_NODES};

/// Templates such as Helm charts and ERB are read with their tags blanked.
pub fn parse(text: &str) -> Result<Tree, ParseError> {
    // Text pasted from a web page has no-break spaces, which would join a key to its value. Both take two bytes.
    let mended = text.contains(":\u{a0}").then(|| text.replace(":\u{a0}", ":  "));
    let text = mended.as_deref().unwrap_or(text);
    parse_strict(text).or_else(|error| match blank_tags(text) {
        Some(blanked) => parse_strict(&blanked).map_err(|_| error),
        None => Err(error),
    })
}

/// A tag becomes spaces where it has a line to itself, and underscores inside a value.
fn blank_tags(text: &str) -> Option<String> {
    static TAG: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s-u)\{\{.*?\}\}|<%.*?%>|\{%.*?%\}").expect("the pattern is valid"));
    let mut bytes = text.as_bytes().to_vec();
    let mut tags = TAG.find_iter(text.as_bytes()).peekable();
    tags.peek()?;
    let mut line_is_blank = (0, true);
    for tag in tags {
        let gap = &bytes[line_is_blank.0..tag.start()];
        let line_start = gap.iter().rposition(|byte| *byte == b'\n');
        let starts_line =
            gap[line_start.unwrap_or(0)..].trim_ascii().is_empty() && (line_start.is_some() || line_is_blank.1);
        let stands_alone = starts_line && bytes.get(tag.end()).is_none_or(|next| b" \n{<".contains(next));
        for byte in bytes[tag.range()].iter_mut().filter(|byte| !stands_alone || **byte != b'\n') {
            *byte = if stands_alone { b' ' } else { b'_' };
        }
        line_is_blank = (tag.end(), stands_alone);
    }
    String::from_utf8(bytes).ok()
}

pub fn parse_strict(text: &str) -> Result<Tree, ParseError> {
    // Real files expand a few times over; an alias bomb expands by millions.
    let budget = (20_000 + text.len()).min(MAX_NODES);
    let mut builder = Builder { tree: Tree::default(), open: Vec::new(), anchors: FxHashMap::default(), budget };
    let options = granit_parser::options! { emit_comments: false };
    for next in Parser::new_from_str_with_options(text, options) {
        let (event, span) = next.map_err(|error| {
            let line_start = text.split_inclusive('\n').take(error.marker().line().saturating_sub(1)).map(str::len);
            ParseError::new(error.info(), error.marker().byte_offset().unwrap_or_else(|| line_start.sum()))
        })?;
        builder.take(event, span.start.byte_offset().unwrap_or(0)..span.end.byte_offset().unwrap_or(0))?;
    }
    Ok(builder.tree)
}

struct Builder {
    tree: Tree,
    open: Vec<Open>,
    anchors: FxHashMap<usize, NodeId>,
    budget: usize,
}

/// A list or map that has not ended yet.
struct Open {
    id: NodeId,
    anchor: usize,
    is_map: bool,
    /// The key that waits for its value.
    key: Option<(SmolStr, usize)>,
}

impl Builder {
    fn take(&mut self, event: Event<'_>, range: std::ops::Range<usize>) -> Result<(), ParseError> {
        if self.open.len() > MAX_NESTING {
            return Err(ParseError::too_deep(range.start));
        }
        let is_map = matches!(event, Event::MappingStart { .. });
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                if anchor_id == 0
                    && let Some(Open { is_map: true, key: key @ None, .. }) = self.open.last_mut()
                {
                    *key = Some((SmolStr::new(&value), range.start));
                    return Ok(());
                }
                let is_null = matches!(style, ScalarStyle::Plain { .. }) && matches!(&*value, "" | "~" | "null");
                let node = self.slot().node((!is_null).then_some(&value), range);
                let id = self.add(node)?;
                self.finish(id, anchor_id);
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                let node = self.slot().node(None, range);
                let id = self.add(node)?;
                self.open.push(Open { id, anchor: anchor_id, is_map, key: None });
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                if let Some(open) = self.open.pop() {
                    self.tree.nodes[open.id as usize].span.end = range.end as u32;
                    self.merge(open.id);
                    self.finish(open.id, open.anchor);
                }
            }
            Event::Alias { anchor_id, .. } => {
                let place = self.slot().node(None, range);
                let id = match self.anchors.get(&anchor_id) {
                    Some(&original) => self.copy(original, place, self.open.len())?,
                    None => self.add(place)?,
                };
                self.finish(id, 0);
            }
            _ => {}
        }
        Ok(())
    }

    fn slot(&self) -> Slot {
        self.open.last().map(|open| Slot { parent: Some(open.id), key: open.key.clone() }).unwrap_or_default()
    }

    fn add(&mut self, node: Node) -> Result<NodeId, ParseError> {
        // The pack parser copies an aliased string, so a long one costs more.
        let cost = 1 + node.value.as_ref().map_or(0, |value| value.len() / 64);
        self.budget = self.budget.checked_sub(cost).ok_or(ParseError::too_many_nodes(node.position as usize))?;
        Ok(self.tree.add(node))
    }

    /// A finished node is the value that its map waited for, or else that map's next key.
    fn finish(&mut self, id: NodeId, anchor: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, id);
        }
        if let Some(open) = self.open.last_mut().filter(|open| open.is_map)
            && open.key.take().is_none()
        {
            let node = &self.tree[id];
            open.key = Some((node.value.clone().unwrap_or_default(), node.position as usize));
            self.tree.nodes[open.id as usize].children.pop();
        }
    }

    /// The copy keeps the original's place in the text, which is where evidence must point.
    fn copy(&mut self, original: NodeId, place: Node, depth: usize) -> Result<NodeId, ParseError> {
        let Node { value, span, position, children, .. } = self.tree[original].clone();
        if depth > MAX_NESTING {
            return Err(ParseError::too_deep(position as usize));
        }
        let id = self.add(Node { value, span, position, ..place })?;
        for child in children {
            let place = Node { key: self.tree[child].key.clone(), parent: Some(id), ..Node::default() };
            self.copy(child, place, depth + 1)?;
        }
        Ok(id)
    }

    /// Moves the entries of `<<` up into their map, behind the map's own.
    fn merge(&mut self, map: NodeId) {
        if self.tree.child(map, "<<").is_none() {
            return;
        }
        let tree = &self.tree;
        let (merges, mut entries): (Vec<_>, Vec<_>) = tree[map].children.iter().partition(|id| tree[**id].key == "<<");
        let mut keys: FxHashSet<&SmolStr> = entries.iter().map(|id| &tree[*id].key).collect();
        for &child in merges.iter().flat_map(|merge| &tree[*merge].children) {
            let merged = if tree[child].key.is_empty() { &tree[child].children[..] } else { &[child][..] };
            entries.extend(merged.iter().filter(|id| keys.insert(&tree[**id].key)));
        }
        entries.iter().for_each(|id| self.tree.nodes[*id as usize].parent = Some(map));
        self.tree.nodes[map as usize].children = entries;
    }
}
