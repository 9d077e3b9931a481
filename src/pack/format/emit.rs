//! `emit`: the facts that a match or a visit makes.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::effort;
use crate::fact::Fact;
use crate::template::{Scope, Template, Values, at_most, reference};
use crate::text::Span;

/// A fact to make: the first key is its kind and holds its value, and the others are attributes.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Emit(pub IndexMap<String, Template>);

impl Emit {
    pub const CONTROL_KEYS: [&str; 5] = ["if", "unless", "at", "over", "copy"];

    /// The kind with the value, then the attributes.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Template)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value)).filter(|(key, _)| !Emit::CONTROL_KEYS.contains(key))
    }

    pub fn kind(&self) -> &str {
        self.entries().next().map_or("", |(kind, _)| kind)
    }

    /// Emits have a handful of keys, so a search beats hashing.
    pub fn control(&self, key: &str) -> Option<&Template> {
        self.0.iter().find(|(other, _)| *other == key).map(|(_, template)| template)
    }

    pub fn applies<'a>(&'a self, scope: Scope<'a>) -> bool {
        self.control("if").is_none_or(|test| scope.is_filled(test))
            && !self.control("unless").is_some_and(|test| scope.is_filled(test))
    }

    /// One fact like `base` for each combination of values.
    pub fn render<'a>(&'a self, scope: Scope<'a>, base: &Fact, mut found: impl FnMut(Fact)) {
        let mut entries = self.entries();
        let Some(own) = entries.next().map(|(_, template)| scope.render(template)).filter(|own| !own.is_empty()) else {
            return;
        };
        let attributes: SmallVec<[(&str, Values<'_>); 6]> = entries
            .map(|(key, template)| (key, scope.render(template)))
            .filter(|(_, values)| !values.is_empty())
            .collect();
        let combinations = attributes.iter().fold(1_usize, |count, (_, values)| count.saturating_mul(values.len()));
        let all = own.iter().flat_map(|value| (0..combinations).map(move |combination| (value, combination)));
        for (value, mut combination) in at_most(all) {
            let kept = base.attributes.iter().filter(|(key, _)| attributes.iter().all(|(new, _)| key != new)).cloned();
            let chosen = attributes.iter().map(|(key, values)| {
                let value = &values[combination % values.len()];
                combination /= values.len();
                (SmolStr::new(key), SmolStr::new(&value.text))
            });
            let attributes: SmallVec<[_; 6]> = kept.chain(chosen).collect();
            let (spelled, attributes) = (value.spelled.unwrap_or(base.spelled), attributes.into_iter().collect());
            let fact = Fact { value: SmolStr::new(&value.text), spelled, attributes, ..*base };
            if !effort::keep(fact.bytes()) {
                return;
            }
            found(fact);
        }
    }

    /// The range that a control key such as `over` refers to.
    pub fn span<'a>(&'a self, key: &str, scope: Scope<'a>) -> Option<Span> {
        reference::split(&scope.first(self.control(key)?)?)?.1.span
    }
}
