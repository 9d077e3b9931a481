//! Matches a [`Matcher`] against a node, giving every set of captures under which it holds.

use std::ops::Range;

use ast_grep_core::matcher::MatcherExt;
use ast_grep_core::{Matcher as _, Pattern};
use smol_str::SmolStr;

use super::{Grammar, Node, variables};
use crate::effort;
use crate::pack::format::{Matcher, Relation};
use crate::template::MAX_VALUES;

#[derive(Clone)]
pub enum Bound<'t> {
    Node(Node<'t>),
    Text(Range<usize>),
}

impl<'t> Bound<'t> {
    pub fn node(&self) -> Option<&Node<'t>> {
        if let Bound::Node(node) = self { Some(node) } else { None }
    }
}

/// A name that captured several nodes stands here once for each.
pub type Bindings<'t> = Vec<(SmolStr, Bound<'t>)>;

/// What a matcher needs for one grammar, in the matcher's own shape. A pattern or kind that the grammar lacks never matches.
pub struct Compiled {
    patterns: Vec<(Pattern, Vec<SmolStr>)>,
    kinds: Vec<u16>,
    all: Vec<Compiled>,
    any: Vec<Compiled>,
    not: Option<Box<Compiled>>,
    until: Option<Box<Compiled>>,
    relations: Vec<Compiled>,
}

impl Compiled {
    pub fn new(matcher: &Matcher, grammar: Grammar) -> Compiled {
        let compile = |matcher: &Matcher| Compiled::new(matcher, grammar);
        let patterns = matcher.pattern.iter().filter_map(|source| {
            let mut names: Vec<SmolStr> = variables(source).map(SmolStr::new).collect();
            names.sort();
            names.dedup();
            Some((grammar.pattern(source, matcher.selector.as_deref()).ok()?, names))
        });
        Compiled {
            patterns: patterns.collect(),
            kinds: matcher.kind.iter().flat_map(|kind| grammar.kind_ids(kind)).collect(),
            all: matcher.all.iter().map(compile).collect(),
            any: matcher.any.iter().map(compile).collect(),
            not: matcher.not.as_deref().map(compile).map(Box::new),
            until: matcher.until.as_deref().map(compile).map(Box::new),
            relations: matcher.relations().map(|(_, related)| compile(related)).collect(),
        }
    }

    /// The node kinds worth trying.
    pub fn kinds(&self) -> Vec<u16> {
        let sets = self.patterns.iter().filter_map(|(pattern, _)| pattern.potential_kinds());
        let mut kinds: Vec<u16> = sets.flat_map(|set| set.iter().map(|kind| kind as u16).collect::<Vec<_>>()).collect();
        kinds.extend(&self.kinds);
        if kinds.is_empty() {
            kinds.extend(self.all.iter().chain(&self.any).flat_map(Compiled::kinds));
        }
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    pub fn matches<'t>(&self, matcher: &Matcher, node: &Node<'t>, bindings: &Bindings<'t>) -> Vec<Bindings<'t>> {
        if !effort::spend(1) {
            return Vec::new();
        }
        let Some(own) = self.own_captures(matcher, node, bindings) else { return Vec::new() };
        let mut found = vec![own];
        let mut narrow = |step: &dyn Fn(&Bindings<'t>) -> Vec<Bindings<'t>>| {
            found = found.iter().flat_map(step).take(MAX_VALUES).collect();
        };
        for (compiled, part) in self.all.iter().zip(&matcher.all) {
            narrow(&|bindings| compiled.matches(part, node, bindings));
        }
        if !matcher.any.is_empty() {
            narrow(&|bindings| {
                let mut options =
                    self.any.iter().zip(&matcher.any).map(|(compiled, part)| compiled.matches(part, node, bindings));
                options.find(|found| !found.is_empty()).unwrap_or_default()
            });
        }
        for (compiled, (relation, related)) in self.relations.iter().zip(matcher.relations()) {
            narrow(&|bindings| compiled.related(related, relation, node, bindings));
        }
        if let Some((compiled, refused)) = self.not.as_ref().zip(matcher.not.as_ref()) {
            found.retain(|bindings| compiled.matches(refused, node, bindings).is_empty());
        }
        found
    }

    /// Tests the keys that concern only the node itself, cheapest first.
    fn own_captures<'t>(&self, matcher: &Matcher, node: &Node<'t>, bindings: &Bindings<'t>) -> Option<Bindings<'t>> {
        if !matcher.kind.is_empty() && !self.kinds.contains(&node.kind_id()) {
            return None;
        }
        let mut new = Bindings::new();
        if !matcher.pattern.is_empty() {
            new = self.patterns.iter().find_map(|(pattern, names)| pattern_captures(pattern, names, node, bindings))?;
        }
        if let Some(pattern) = &matcher.regex {
            let (text, start) = (node.text(), node.range().start);
            let groups = pattern.get().filter(|regex| regex.is_match(text.as_bytes()))?.captures(text.as_bytes())?;
            let named = pattern.group_names().filter_map(|name| Some((name, groups.name(name)?)));
            new.extend(
                named.map(|(name, group)| (name.into(), Bound::Text(start + group.start()..start + group.end()))),
            );
        }
        let is_field = |field: &String| {
            node.parent()
                .is_some_and(|parent| parent.field_children(field).any(|child| child.node_id() == node.node_id()))
        };
        if !matcher.field.as_ref().is_none_or(is_field)
            || matcher.nth.is_some_and(|nth| !node.is_named() || index_in_parent(node) != nth)
        {
            return None;
        }
        new.extend(matcher.name.iter().map(|name| (name.into(), Bound::Node(node.clone()))));
        let kept = bindings.iter().filter(|(name, _)| new.iter().all(|(newer, _)| newer != name));
        Some(kept.chain(&new).cloned().collect())
    }

    fn related<'t>(
        &self,
        matcher: &Matcher,
        relation: Relation,
        node: &Node<'t>,
        bindings: &Bindings<'t>,
    ) -> Vec<Bindings<'t>> {
        let mut pending: Vec<Node<'t>> = match relation {
            Relation::Child | Relation::Has => node.children().collect(),
            Relation::Parent => node.parent().into_iter().collect(),
            Relation::Inside => node.ancestors().collect(),
            Relation::After | Relation::Before => siblings(node, matches!(relation, Relation::After)),
        };
        if !effort::spend(pending.len()) {
            return Vec::new();
        }
        pending.reverse();
        let mut found = Vec::new();
        while let Some(candidate) = pending.pop() {
            if candidate.is_extra() && matcher.kind.is_empty() {
                continue;
            }
            found.extend(self.matches(matcher, &candidate, bindings));
            if !found.is_empty() && !matcher.every {
                break;
            }
            let until = self.until.as_ref().zip(matcher.until.as_ref());
            let is_end =
                until.is_some_and(|(compiled, until)| !compiled.matches(until, &candidate, bindings).is_empty());
            match relation {
                Relation::Has if !is_end => {
                    let first = pending.len();
                    pending.extend(candidate.children());
                    pending[first..].reverse();
                }
                Relation::Has => {}
                _ if is_end && !candidate.is_extra() => break,
                _ => {}
            }
        }
        if found.is_empty() && matcher.optional { vec![bindings.clone()] } else { found }
    }
}

/// As in ast-grep, a name that is already bound must capture the same text.
fn pattern_captures<'t>(
    pattern: &Pattern,
    names: &[SmolStr],
    node: &Node<'t>,
    bound: &Bindings<'t>,
) -> Option<Bindings<'t>> {
    let found = pattern.match_node(node.clone())?;
    let mut captures = Bindings::new();
    for name in names {
        if let Some(one) = found.get_env().get_match(name) {
            let earlier = bound.iter().find(|(known, _)| known == name).and_then(|(_, bound)| bound.node());
            if earlier.is_some_and(|earlier| earlier.text() != one.text()) {
                return None;
            }
            captures.push((name.clone(), Bound::Node(one.clone())));
        }
        let several = found.get_env().get_multiple_matches(name).into_iter().filter(is_content);
        captures.extend(several.map(|node| (name.clone(), Bound::Node(node))));
    }
    Some(captures)
}

/// Neither punctuation nor a comment.
pub fn is_content(node: &Node<'_>) -> bool {
    node.is_named() && !node.is_extra()
}

/// The named siblings on one side, nearest first.
fn siblings<'t>(node: &Node<'t>, earlier: bool) -> Vec<Node<'t>> {
    let Some(parent) = node.parent() else { return Vec::new() };
    let mut all: Vec<Node<'t>> =
        parent.children().filter(|child| child.is_named() || child.node_id() == node.node_id()).collect();
    if earlier {
        all.reverse();
    }
    all.into_iter().skip_while(|sibling| sibling.node_id() != node.node_id()).skip(1).collect()
}

pub fn index_in_parent(node: &Node<'_>) -> usize {
    let Some(parent) = node.parent() else { return 0 };
    parent.children().take_while(|child| child.node_id() != node.node_id()).filter(is_content).count()
}
