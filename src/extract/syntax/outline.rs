//! A syntax tree laid out flat. Tree-sitter finds a parent or sibling by searching from the root; here each is one step.

use std::ops::Range;

use ast_grep_core::tree_sitter::StrDoc;
use ast_grep_language::SupportLang;

use crate::formats::grammar::Root;
use crate::text::Span;

/// A node as ast-grep's patterns want it.
pub type PatternNode<'t> = ast_grep_core::Node<'t, StrDoc<SupportLang>>;

/// Every node, each before its children.
pub struct Outline<'t> {
    root: &'t Root,
    text: &'t str,
    entries: Vec<Entry<'t>>,
}

struct Entry<'t> {
    inner: tree_sitter::Node<'t>,
    kind: u16,
    /// Asking tree-sitter for these each time would be much of the matching.
    span: Span,
    is_content: bool,
    /// The field of its parent that it fills; 0 for none.
    field: u16,
    parent: Option<u32>,
    previous: Option<u32>,
    /// The first node after its descendants.
    end: u32,
    /// How many of its earlier siblings are content.
    index: u32,
    /// The nearest function around it.
    function: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    outline: &'t Outline<'t>,
    number: u32,
}

impl<'t> Outline<'t> {
    /// `functions` are the kinds of node that count as functions.
    pub fn new(root: &'t Root, text: &'t str, functions: &[u16]) -> Outline<'t> {
        let top = root.root().get_inner_node();
        let (mut cursor, mut entries) = (top.walk(), Vec::<Entry<'t>>::with_capacity(top.descendant_count()));
        let (mut parent, mut previous) = (None::<u32>, None::<u32>);
        loop {
            let (inner, mut number) = (cursor.node(), entries.len() as u32);
            let before = previous.map(|previous| &entries[previous as usize]);
            let above = parent.map(|parent| &entries[parent as usize]);
            entries.push(Entry {
                inner,
                kind: inner.kind_id(),
                span: Span::new(inner.byte_range()),
                is_content: inner.is_named() && !inner.is_extra(),
                field: cursor.field_id().map_or(0, u16::from),
                parent,
                previous,
                end: number + 1,
                index: before.map_or(0, |before| before.index + u32::from(before.is_content)),
                function: above.and_then(|above| if functions.contains(&above.kind) { parent } else { above.function }),
            });
            if cursor.goto_first_child() {
                (parent, previous) = (Some(number), None);
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = parent.filter(|_| cursor.goto_parent()) else {
                    return Outline { root, text, entries };
                };
                entries[finished as usize].end = entries.len() as u32;
                (number, parent) = (finished, entries[finished as usize].parent);
            }
            previous = Some(number);
        }
    }

    pub fn nodes(&'t self) -> impl Iterator<Item = Node<'t>> {
        (0..self.entries.len() as u32).map(|number| Node { outline: self, number })
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry<'t> {
        &self.outline.entries[self.number as usize]
    }

    fn at(self, number: u32) -> Node<'t> {
        Node { number, ..self }
    }

    pub fn inner(self) -> tree_sitter::Node<'t> {
        self.entry().inner
    }

    pub fn kind_id(self) -> u16 {
        self.entry().kind
    }

    pub fn is_one_of(self, kinds: &[String]) -> bool {
        let kind = self.inner().kind();
        kinds.iter().any(|known| known == kind)
    }

    pub fn field_id(self) -> u16 {
        self.entry().field
    }

    pub fn range(self) -> Range<usize> {
        self.entry().span.range()
    }

    /// As written, secrets included.
    pub fn text(self) -> &'t str {
        self.outline.text.get(self.range()).unwrap_or("")
    }

    /// Neither punctuation nor a comment.
    pub fn is_content(self) -> bool {
        self.entry().is_content
    }

    /// Its place among its parent's content.
    pub fn index(self) -> usize {
        self.entry().index as usize
    }

    pub fn parent(self) -> Option<Node<'t>> {
        self.entry().parent.map(|number| self.at(number))
    }

    pub fn function(self) -> Option<Node<'t>> {
        self.entry().function.map(|number| self.at(number))
    }

    pub fn previous(self) -> Option<Node<'t>> {
        self.entry().previous.map(|number| self.at(number))
    }

    pub fn next(self) -> Option<Node<'t>> {
        self.after_subtree(self.parent()?)
    }

    pub fn first_child(self) -> Option<Node<'t>> {
        (self.number + 1 < self.entry().end).then(|| self.at(self.number + 1))
    }

    /// The first node after this one's descendants that still lies in `top`.
    pub fn after_subtree(self, top: Node<'t>) -> Option<Node<'t>> {
        (self.entry().end < top.entry().end).then(|| self.at(self.entry().end))
    }

    pub fn children(self) -> impl Iterator<Item = Node<'t>> {
        std::iter::successors(self.first_child(), |child| child.next())
    }

    /// Nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'t>> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn descendants(self) -> impl Iterator<Item = Node<'t>> {
        (self.number + 1..self.entry().end).map(move |number| self.at(number))
    }

    pub fn for_patterns(self) -> PatternNode<'t> {
        self.outline.root.adopt(self.inner())
    }

    /// The node at or below this one that a pattern captured.
    pub fn descendant(self, captured: &PatternNode<'_>) -> Option<Node<'t>> {
        let below = &self.outline.entries[self.number as usize..self.entry().end as usize];
        let first = below.partition_point(|entry| entry.inner.start_byte() < captured.range().start);
        let step = below[first..].iter().position(|entry| entry.inner.id() == captured.node_id())?;
        Some(self.at(self.number + (first + step) as u32))
    }
}
