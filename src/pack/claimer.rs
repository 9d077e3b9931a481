//! Rules, choices and tallies, as one thing.

use smallvec::{SmallVec, smallvec};

use super::format::{Choice, FieldReport, Rule, Tally};
use super::locate::Origin;
use super::{Item, RuleSet};
use crate::heuristic::{Heuristic, Signal};
use crate::text::wildcard;

/// Anything that makes claims.
#[derive(Clone, Copy)]
pub enum Claimer<'p> {
    Rule(Item<'p, Rule>),
    Choice(Item<'p, Choice>),
    Tally(Item<'p, Tally>),
}

impl<'p> Claimer<'p> {
    pub fn origin(&self) -> Origin<'p> {
        match self {
            Claimer::Rule(rule) => rule.origin,
            Claimer::Choice(choice) => choice.origin,
            Claimer::Tally(tally) => tally.origin,
        }
    }

    pub fn id(&self) -> &'p str {
        match self {
            Claimer::Rule(rule) => &rule.item.id,
            Claimer::Choice(choice) => choice.item.id(),
            Claimer::Tally(tally) => &tally.item.id,
        }
    }

    pub fn field(&self) -> &'p str {
        match self {
            Claimer::Rule(rule) => &rule.item.field,
            Claimer::Choice(choice) => &choice.item.field,
            Claimer::Tally(tally) => &tally.item.field,
        }
    }

    /// Whether the evidence of `declared_usage` prefixes counts for it.
    pub fn weighs_usage(&self, rules: &RuleSet<'_>) -> bool {
        matches!(self, Claimer::Rule(_)) && rules.field(self.field()).report == FieldReport::Inventory
    }

    /// The one thing that an inventory rule is about, as opposed to whatever its template gives.
    pub fn subject(&self, rules: &RuleSet<'_>) -> Option<&'p str> {
        let Claimer::Rule(rule) = self else { return None };
        rule.item.value.literal().filter(|_| self.weighs_usage(rules))
    }

    /// The values that it can claim; `None` stands for a template's.
    pub fn values(&self) -> SmallVec<[Option<&'p str>; 1]> {
        match self {
            Claimer::Rule(rule) => smallvec![rule.item.value.literal()],
            Claimer::Choice(choice) => choice.item.options.iter().map(|option| option.value.literal()).collect(),
            Claimer::Tally(tally) => tally.item.options.iter().map(|option| Some(option.value.as_str())).collect(),
        }
    }

    /// The names in its `attrs`.
    pub fn attributes(&self) -> Vec<&'p str> {
        match self {
            Claimer::Rule(rule) => rule.item.attrs.keys().map(String::as_str).collect(),
            Claimer::Choice(choice) => {
                choice.item.options.iter().flat_map(|option| option.attrs.keys()).map(String::as_str).collect()
            }
            Claimer::Tally(_) => Vec::new(),
        }
    }

    /// Whether a `claim:` signal can read what it claims. Templates and tallies count only if the field is named.
    pub fn may_supply(&self, signal: &Signal) -> bool {
        let (field, value) = signal.claimed();
        if field.is_some_and(|field| field != self.field()) {
            return false;
        }
        let fits = |claimed: &str| {
            claimed == value || signal.claimed_values().iter().any(|value| wildcard::matches_text(value, claimed))
        };
        let fits = |claimed: Option<&str>| claimed.map_or(field.is_some(), fits);
        match self {
            Claimer::Rule(rule) => fits(rule.item.value.literal()),
            Claimer::Tally(_) if field.is_none() => false,
            _ => self.values().into_iter().any(fits),
        }
    }

    pub fn heuristics(&self) -> SmallVec<[&'p Heuristic; 8]> {
        match self {
            Claimer::Rule(rule) => rule.item.heuristics().collect(),
            Claimer::Choice(choice) => choice.item.options.iter().flat_map(|option| option.heuristics()).collect(),
            Claimer::Tally(tally) => tally.item.heuristics().collect(),
        }
    }
}
