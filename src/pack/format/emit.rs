//! `emit`: the facts that a match or a visit makes.

use std::sync::OnceLock;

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
pub struct Emit {
    templates: IndexMap<String, Template>,
    #[serde(skip)]
    places: OnceLock<Places>,
}

/// The keys of an emit that are neither its kind nor attributes.
#[derive(Clone, Copy)]
pub enum Control {
    If,
    Unless,
    At,
    Over,
    Copy,
}

/// Where the keys stand, so that making a fact compares no names.
#[derive(Debug, Default)]
struct Places {
    controls: [Option<usize>; Emit::CONTROL_KEYS.len()],
    entries: Vec<(SmolStr, usize)>,
}

impl Emit {
    /// In the order of [`Control`].
    pub const CONTROL_KEYS: [&str; 5] = ["if", "unless", "at", "over", "copy"];

    fn places(&self) -> &Places {
        self.places.get_or_init(|| {
            let mut places = Places::default();
            for (place, key) in self.templates.keys().enumerate() {
                match Emit::CONTROL_KEYS.iter().position(|control| control == key) {
                    Some(control) => places.controls[control] = Some(place),
                    None => places.entries.push((key.into(), place)),
                }
            }
            places
        })
    }

    pub fn add_default(&mut self, name: &str, template: &Template) {
        self.templates.entry(name.to_owned()).or_insert_with(|| template.clone());
        self.places.take();
    }

    /// Those of the control keys too.
    pub fn templates(&self) -> impl Iterator<Item = &Template> {
        self.templates.values()
    }

    /// The kind with the value, then the attributes.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Template)> {
        self.places().entries.iter().map(|(key, place)| (key.as_str(), &self.templates[*place]))
    }

    pub fn kind(&self) -> &str {
        self.entries().next().map_or("", |(kind, _)| kind)
    }

    pub fn control(&self, key: Control) -> Option<&Template> {
        self.places().controls[key as usize].map(|place| &self.templates[place])
    }

    pub fn applies<'a>(&'a self, scope: Scope<'a>) -> bool {
        self.control(Control::If).is_none_or(|test| scope.is_filled(test))
            && !self.control(Control::Unless).is_some_and(|test| scope.is_filled(test))
    }

    /// One fact like `base` for each combination of values.
    pub fn render<'a>(&'a self, scope: Scope<'a>, base: &Fact, mut found: impl FnMut(Fact)) {
        let Some(((_, own), others)) = self.places().entries.split_first() else { return };
        let own = scope.render(&self.templates[*own]);
        if own.is_empty() {
            return;
        }
        let mut attributes: SmallVec<[(&SmolStr, Values<'_>); 6]> = SmallVec::new();
        for (key, place) in others {
            let values = scope.render(&self.templates[*place]);
            if !values.is_empty() {
                attributes.push((key, values));
            }
        }
        let combinations = attributes.iter().fold(1_usize, |count, (_, values)| count.saturating_mul(values.len()));
        let all = own.iter().flat_map(|value| (0..combinations).map(move |combination| (value, combination)));
        for (value, mut combination) in at_most(all) {
            let chosen = attributes.iter().map(|(key, values)| {
                let value = &values[combination % values.len()];
                combination /= values.len();
                ((*key).clone(), SmolStr::new(&value.text))
            });
            let attributes = match (&*base.attributes, &*attributes) {
                (_, []) => base.attributes.clone(),
                ([], _) => chosen.collect(),
                (old, new) => old
                    .iter()
                    .filter(|(key, _)| new.iter().all(|(new, _)| key != *new))
                    .cloned()
                    .chain(chosen)
                    .collect(),
            };
            let spelled = value.spelled.unwrap_or(base.spelled);
            let fact = Fact { value: SmolStr::new(&value.text), spelled, attributes, ..*base };
            if !effort::keep(fact.bytes()) {
                return;
            }
            found(fact);
        }
    }

    /// The range that a control key such as `over` refers to.
    pub fn span<'a>(&'a self, key: Control, scope: Scope<'a>) -> Option<Span> {
        reference::split(&scope.first(self.control(key)?)?)?.1.span
    }
}
