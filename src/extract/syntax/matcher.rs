//! Matches a [`Matcher`] against a node, giving every set of captures under which it holds.

use std::cell::RefCell;
use std::ops::Range;

use ast_grep_core::Pattern;
use ast_grep_core::matcher::MatcherExt;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::Node;
use crate::effort;
use crate::pack::format::{Compiled, Matcher, Relation};

#[derive(Clone)]
pub enum Bound<'t> {
    Node(Node<'t>),
    Text(Range<usize>),
}

impl<'t> Bound<'t> {
    pub fn node(&self) -> Option<Node<'t>> {
        if let Bound::Node(node) = self { Some(*node) } else { None }
    }
}

/// A name that captured several nodes stands here once for each.
pub type Bindings<'t> = Vec<(SmolStr, Bound<'t>)>;

/// What matchers have found at the nodes above others, in one file.
#[derive(Default)]
pub struct Memory<'t>(RefCell<FxHashMap<(usize, usize), Vec<Bindings<'t>>>>);

impl<'t> Memory<'t> {
    pub fn recall<Q>(
        &self,
        question: &Q,
        node: Node<'t>,
        answer: impl FnOnce() -> Vec<Bindings<'t>>,
    ) -> Vec<Bindings<'t>> {
        let key = (std::ptr::from_ref(question).addr(), node.inner().id());
        let known = self.0.borrow().get(&key).cloned();
        let found = known.unwrap_or_else(|| {
            let found = answer();
            self.0.borrow_mut().insert(key, found.clone());
            found
        });
        effort::spend(1 + found.len());
        found
    }
}

impl Compiled {
    pub fn matches<'t>(
        &self,
        matcher: &Matcher,
        node: Node<'t>,
        bindings: &Bindings<'t>,
        memory: &Memory<'t>,
    ) -> Vec<Bindings<'t>> {
        if !effort::spend(1) {
            return Vec::new();
        }
        let Some(own) = self.own_captures(matcher, node, bindings) else { return Vec::new() };
        let mut found = vec![own];
        let mut narrow = |step: &dyn Fn(&Bindings<'t>) -> Vec<Bindings<'t>>| {
            found = found.iter().flat_map(step).collect();
        };
        for (compiled, part) in self.all.iter().zip(&matcher.all) {
            narrow(&|bindings| compiled.matches(part, node, bindings, memory));
        }
        if !matcher.any.is_empty() {
            narrow(&|bindings| {
                let mut options = self
                    .any
                    .iter()
                    .zip(&matcher.any)
                    .map(|(compiled, part)| compiled.matches(part, node, bindings, memory));
                options.find(|found| !found.is_empty()).unwrap_or_default()
            });
        }
        for (compiled, (relation, related)) in self.relations.iter().zip(matcher.relations()) {
            narrow(&|bindings| compiled.related(related, relation, node, bindings, memory));
        }
        if let Some((compiled, refused)) = self.not.as_ref().zip(matcher.not.as_ref()) {
            found.retain(|bindings| compiled.matches(refused, node, bindings, memory).is_empty());
        }
        found
    }

    /// Every method of a class asks the same about that class, so the answer is worked out once.
    fn recall<'t>(
        &self,
        matcher: &Matcher,
        node: Node<'t>,
        bindings: &Bindings<'t>,
        memory: &Memory<'t>,
    ) -> Vec<Bindings<'t>> {
        if !matcher.kind.is_empty() && !self.kinds.contains(&node.kind_id()) {
            effort::spend(1);
            return Vec::new();
        }
        let found = memory.recall(self, node, || self.matches(matcher, node, &Bindings::new(), memory));
        found.iter().map_while(|new| overlaid(bindings, new)).collect()
    }

    /// Tests the keys that concern only the node itself, cheapest first.
    fn own_captures<'t>(&self, matcher: &Matcher, node: Node<'t>, bindings: &Bindings<'t>) -> Option<Bindings<'t>> {
        if !matcher.kind.is_empty() && !self.kinds.contains(&node.kind_id())
            || matcher.field.is_some() && self.field != Some(node.field_id())
            || matcher.nth.is_some_and(|nth| !node.inner().is_named() || node.index() != nth)
        {
            return None;
        }
        let mut new = Bindings::new();
        if !matcher.pattern.is_empty() {
            new = self.patterns.iter().find_map(|(pattern, names)| pattern_captures(pattern, names, node, bindings))?;
        }
        if let Some(pattern) = &matcher.regex {
            let (text, start) = (node.text(), node.range().start);
            effort::spend_on_text(text.len());
            let groups =
                pattern.get().filter(|regex| regex.is_match(text.as_bytes()))?.groups_at(text.as_bytes(), 0)?;
            let named =
                pattern.group_names().filter_map(|name| Some((name, crate::text::regex::named(&groups, name)?)));
            new.extend(named.map(|(name, group)| (name.into(), Bound::Text(start + group.start..start + group.end))));
        }
        new.extend(matcher.name.iter().map(|name| (name.into(), Bound::Node(node))));
        overlaid(bindings, &new)
    }

    fn related<'t>(
        &self,
        matcher: &Matcher,
        relation: Relation,
        node: Node<'t>,
        bindings: &Bindings<'t>,
        memory: &Memory<'t>,
    ) -> Vec<Bindings<'t>> {
        let mut next = match relation {
            Relation::Child | Relation::Has => node.first_child(),
            Relation::Parent | Relation::Inside => node.parent(),
            Relation::After => node.previous(),
            Relation::Before => node.next(),
        };
        let mut found = Vec::new();
        while let Some(candidate) = next.filter(|_| effort::spend(0)) {
            let is_extra = candidate.inner().is_extra();
            let is_sign = matches!(relation, Relation::After | Relation::Before) && !candidate.inner().is_named();
            let is_passed_over = is_sign || is_extra && matcher.kind.is_empty();
            if !is_passed_over {
                let is_above = matches!(relation, Relation::Parent | Relation::Inside);
                found.extend(match is_above && self.is_self_contained {
                    true => self.recall(matcher, candidate, bindings, memory),
                    false => self.matches(matcher, candidate, bindings, memory),
                });
            }
            if !found.is_empty() && !matcher.every {
                break;
            }
            let until = self.until.as_ref().zip(matcher.until.as_ref()).filter(|_| !is_passed_over);
            let is_end =
                until.is_some_and(|(compiled, until)| !compiled.matches(until, candidate, bindings, memory).is_empty());
            next = match relation {
                Relation::Has => {
                    candidate.first_child().filter(|_| !is_end && !is_passed_over).or(candidate.after_subtree(node))
                }
                _ if is_end && !is_extra => None,
                Relation::Parent => None,
                Relation::Inside => candidate.parent(),
                Relation::After => candidate.previous(),
                Relation::Child | Relation::Before => candidate.next(),
            };
        }
        if found.is_empty() && matcher.optional { vec![bindings.clone()] } else { found }
    }
}

/// Matches are held until the whole matcher is done, so each costs by its size.
pub fn overlaid<'t>(old: &Bindings<'t>, new: &Bindings<'t>) -> Option<Bindings<'t>> {
    let kept = old.iter().filter(|(name, _)| new.iter().all(|(newer, _)| newer != name));
    effort::spend(old.len() + new.len()).then(|| kept.chain(new).cloned().collect())
}

/// As in ast-grep, a name that is already bound must capture the same text.
fn pattern_captures<'t>(
    pattern: &Pattern,
    names: &[SmolStr],
    node: Node<'t>,
    bound: &Bindings<'t>,
) -> Option<Bindings<'t>> {
    let found = pattern.match_node(node.for_patterns())?;
    let mut captures = Bindings::new();
    for name in names {
        if let Some(one) = found.get_env().get_match(name).and_then(|one| node.descendant(one)) {
            let earlier = bound.iter().find(|(known, _)| known == name).and_then(|(_, bound)| bound.node());
            if earlier.is_some_and(|earlier| earlier.text() != one.text()) {
                return None;
            }
            captures.push((name.clone(), Bound::Node(one)));
        }
        let several = found.get_env().get_multiple_matches(name);
        let several = several.iter().filter_map(|one| node.descendant(one)).filter(|one| one.is_content());
        captures.extend(several.map(|node| (name.clone(), Bound::Node(node))));
    }
    Some(captures)
}
