//! EDN and Clojure. A list stands under its first word, and in any collection a keyword is the key of the form after it.

use pest::Parser;

use super::{NodeId, ParseError, Slot, Tree};
use crate::limits::MAX_NESTING;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/edn.pest"]
struct Grammar;

/// A collection that is still open.
#[derive(Default)]
struct Open {
    /// `None` for one that is left out of the tree.
    id: Option<NodeId>,
    is_map: bool,
    /// A list that has yet to meet its first form.
    wants_head: bool,
    /// The key of the next form, and where it stands.
    key: Option<(String, usize)>,
    /// How many of the next forms are discarded or metadata.
    skipped: usize,
}

impl Open {
    /// Where the next form goes, unless it is left out.
    fn next_slot(&mut self) -> Option<Slot> {
        if self.skipped > 0 {
            self.skipped -= 1;
            return None;
        }
        self.wants_head = false;
        Some(match self.key.take() {
            Some((key, position)) => Slot::entry(self.id?, key, position),
            None => Slot::item(self.id?),
        })
    }

    /// Whether the next form is the key of a map's entry.
    fn wants_key(&self) -> bool {
        self.is_map && self.key.is_none() && self.skipped == 0
    }
}

pub fn parse(text: &str) -> Result<Tree, ParseError> {
    let tokens =
        Grammar::parse(Rule::edn, text).map_err(|error| ParseError::of_grammar(&error, "a string never ends"))?;
    let mut tree = Tree::default();
    let mut current = Open { id: Some(tree.add(Slot::default().node(None, 0..text.len()))), ..Open::default() };
    let mut outer: Vec<Open> = Vec::new();
    for token in tokens {
        let (rule, range) = (token.as_rule(), token.as_span().start()..token.as_span().end());
        match rule {
            Rule::discard | Rule::metadata => current.skipped += 1,
            Rule::open if outer.len() > MAX_NESTING => return Err(ParseError::too_deep(range.start)),
            Rule::open => {
                let id = if current.wants_key() {
                    current.key = Some((String::new(), range.start));
                    None
                } else {
                    current.next_slot().map(|slot| tree.add(slot.node(None, range)))
                };
                let (is_map, wants_head) =
                    (token.as_str().ends_with('{') && token.as_str() != "#{", token.as_str() == "(");
                outer.push(std::mem::replace(&mut current, Open { id, is_map, wants_head, ..Open::default() }));
            }
            Rule::close => {
                let unopened = || ParseError::new("a bracket closes nothing", range.start);
                let closed = std::mem::replace(&mut current, outer.pop().ok_or_else(unopened)?);
                if let Some(id) = closed.id {
                    tree.nodes[id as usize].span.end = range.end as u32;
                    // A keyword with nothing after it is a value.
                    if let Some((word, start)) = closed.key {
                        tree.add(Slot::item(id).node(Some(&word), start..start + word.len()));
                    }
                }
            }
            Rule::string | Rule::keyword | Rule::atom => {
                let written = token.clone().into_inner().next().unwrap_or(token).as_str();
                let word = if rule == Rule::keyword { written.trim_start_matches(':') } else { written };
                let is_free = current.key.is_none() && current.skipped == 0;
                let unnamed = current.id.filter(|id| current.wants_head && is_free && tree[*id].key.is_empty());
                if let Some(list) = unnamed.filter(|_| rule != Rule::string) {
                    let list = &mut tree.nodes[list as usize];
                    (list.key, list.position, current.wants_head) = (word.into(), range.start as u32, false);
                } else if current.wants_key() || is_free && rule == Rule::keyword {
                    current.key = Some((word.into(), range.start + written.len() - word.len()));
                } else if let Some(slot) = current.next_slot() {
                    tree.add(slot.node(Some(word), range));
                }
            }
            _ => {}
        }
    }
    if outer.is_empty() { Ok(tree) } else { Err(ParseError::new("a bracket never closes", text.len())) }
}
