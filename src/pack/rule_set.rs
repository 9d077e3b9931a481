//! Packs layered into one immutable rule set, which serves every thread.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Pack;
use super::format::{
    Answer, Choice, Ecosystem, Extractor, Field, FieldReport, Kind, Link, Modules, PackFile, Prefix, Rewrite, Rule,
    Tally, UseCase,
};
use super::locate::{ItemKey, Origin};
use super::retired::Retired;
use crate::data::Data;
use crate::heuristic::{Heuristic, Signal};
use crate::template::rewrite;
use crate::text::language::{Language, LanguageId, LanguageNames};
use crate::text::wildcard;

/// Something from a pack, and where it stands there.
pub struct Item<'p, T> {
    pub origin: Origin<'p>,
    pub item: &'p T,
}

impl<T> Clone for Item<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Item<'_, T> {}

impl<'p, T> Deref for Item<'p, T> {
    type Target = &'p T;

    fn deref(&self) -> &&'p T {
        &self.item
    }
}

/// Items by id. One that replaces another keeps its place in the order.
pub type Items<'p, T> = IndexMap<&'p str, Item<'p, T>, FxBuildHasher>;

/// Anything that makes claims.
#[derive(Clone, Copy)]
pub enum Claimer<'p> {
    Rule(Item<'p, Rule>),
    Choice(Item<'p, Choice>),
    Tally(Item<'p, Tally>),
}

pub struct RuleSet<'p> {
    pub data: &'p Data,
    pub packs: Vec<&'p Pack>,
    pub extractors: Items<'p, Extractor>,
    pub links: Items<'p, Link>,
    pub modules: Items<'p, Modules>,
    pub rules: Items<'p, Rule>,
    pub choices: Items<'p, Choice>,
    pub tallies: Items<'p, Tally>,
    pub use_cases: Items<'p, UseCase>,
    pub answers: Vec<Item<'p, Answer>>,
    pub prefixes: FxHashMap<&'p str, &'p Prefix>,
    pub fields: IndexMap<&'p str, &'p Field>,
    pub rewrites: FxHashMap<&'p str, &'p Rewrite>,
    /// Each pack's part of an ecosystem, latest first.
    pub ecosystems: FxHashMap<&'p str, Vec<&'p Ecosystem>>,
    pub languages: IndexMap<&'p str, &'p Language, FxBuildHasher>,
    pub language_names: Arc<LanguageNames>,
    pub retired: Retired<'p>,
    modules_by_language: Vec<Option<&'p Modules>>,
}

impl Choice {
    pub fn id(&self) -> &str {
        self.id.as_ref().unwrap_or(&self.field)
    }
}

impl PackFile {
    /// Every id, with its section.
    pub fn ids(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let modules = self.modules.iter().map(|item| ("modules", item.id.as_str()));
        modules
            .chain(self.extractors.iter().map(|item| ("extractors", item.id.as_str())))
            .chain(self.links.iter().map(|item| ("links", item.id.as_str())))
            .chain(self.rules.iter().map(|item| ("rules", item.id.as_str())))
            .chain(self.choices.iter().map(|item| ("choices", item.id())))
            .chain(self.tallies.iter().map(|item| ("tallies", item.id.as_str())))
            .chain(self.use_cases.iter().map(|item| ("use_cases", item.id.as_str())))
    }
}

/// Layers one section of every pack.
fn layered<'p, T>(
    packs: &[&'p Pack],
    retired: &Retired<'p>,
    section: &'static str,
    items: fn(&PackFile) -> &[T],
    id: fn(&T) -> &str,
) -> Items<'p, T> {
    let mut all = Items::default();
    for pack in packs {
        let named = pack.content.disable.iter().map(String::as_str);
        for disabled in named.flat_map(|id| retired.successors(id).iter().copied().chain([id])) {
            if all.get(disabled).is_some_and(|item: &Item<'_, T>| item.origin.pack.layer <= pack.layer) {
                all.shift_remove(disabled);
            }
        }
        for item in items(&pack.content) {
            all.insert(id(item), Item { origin: Origin::named(pack, section, id(item)), item });
        }
    }
    all
}

fn named<'p, T: 'p, C: FromIterator<(&'p str, &'p T)>>(maps: impl Iterator<Item = &'p IndexMap<String, T>>) -> C {
    maps.flatten().map(|(name, item)| (name.as_str(), item)).collect()
}

impl<'p> RuleSet<'p> {
    pub fn new(data: &'p Data, packs: impl Iterator<Item = &'p Pack>) -> RuleSet<'p> {
        let mut packs: Vec<&Pack> = packs.collect();
        packs.sort_by_key(|pack| pack.layer);
        let contents = || packs.iter().map(|pack| &pack.content);
        let languages: IndexMap<&str, &Language, _> =
            named(std::iter::once(&data.languages).chain(contents().map(|pack| &pack.languages)));
        let mut language_names = LanguageNames::default();
        languages.iter().for_each(|(name, language)| language_names.add(name, language));
        let mut ecosystems: FxHashMap<&str, Vec<&Ecosystem>> = FxHashMap::default();
        for (name, part) in contents().rev().flat_map(|pack| &pack.ecosystems) {
            ecosystems.entry(name).or_default().push(part);
        }
        let answers = packs.iter().flat_map(|pack| {
            let origin = |index| Origin { pack, section: "answers", item: ItemKey::Nth(index) };
            pack.content.answers.iter().enumerate().map(move |(index, item)| Item { origin: origin(index), item })
        });
        let retired = Retired::new(&packs);
        let modules = layered(&packs, &retired, "modules", |pack| &pack.modules, |item| &item.id);
        let modules_of = |language: &&str| {
            modules.values().rev().map(|one| one.item).find(|one| one.languages.iter().any(|name| name == language))
        };
        RuleSet {
            data,
            modules_by_language: languages.keys().map(modules_of).collect(),
            extractors: layered(&packs, &retired, "extractors", |pack| &pack.extractors, |item| &item.id),
            links: layered(&packs, &retired, "links", |pack| &pack.links, |item| &item.id),
            modules,
            rules: layered(&packs, &retired, "rules", |pack| &pack.rules, |item| &item.id),
            choices: layered(&packs, &retired, "choices", |pack| &pack.choices, Choice::id),
            tallies: layered(&packs, &retired, "tallies", |pack| &pack.tallies, |item| &item.id),
            use_cases: layered(&packs, &retired, "use_cases", |pack| &pack.use_cases, |item| &item.id),
            answers: answers.collect(),
            prefixes: named(contents().map(|pack| &pack.prefixes)),
            fields: named(contents().map(|pack| &pack.fields)),
            rewrites: named(contents().map(|pack| &pack.rewrites)),
            ecosystems,
            languages,
            language_names: language_names.into(),
            retired,
            packs,
        }
    }

    pub fn claimers(&self) -> impl Iterator<Item = Claimer<'p>> {
        let rules = self.rules.values().copied().map(Claimer::Rule);
        let choices = self.choices.values().copied().map(Claimer::Choice);
        rules.chain(choices).chain(self.tallies.values().copied().map(Claimer::Tally))
    }

    /// Every declaration of a kind, earlier layers first.
    pub fn declared_kinds(&self) -> impl Iterator<Item = (&'p str, Item<'p, Kind>)> {
        self.packs.iter().flat_map(|&pack| {
            let kinds = pack.content.kinds.iter();
            kinds.map(move |(name, item)| (name.as_str(), Item { origin: Origin::named(pack, "kinds", name), item }))
        })
    }

    pub fn field(&self, name: &str) -> &'p Field {
        static PLAIN: std::sync::LazyLock<Field> = std::sync::LazyLock::new(Field::default);
        self.fields.get(name).copied().unwrap_or(&PLAIN)
    }

    /// Declared fields in their written order, then the others by name.
    pub fn field_rank<'f>(&self, name: &'f str) -> (usize, &'f str) {
        (self.fields.get_index_of(name).unwrap_or(usize::MAX), name)
    }

    /// The fact kind that a prefix reads, and how.
    pub fn prefix<'n>(&self, name: &'n str) -> (&'n str, &'p Prefix)
    where
        'p: 'n,
    {
        static PLAIN: std::sync::LazyLock<Prefix> = std::sync::LazyLock::new(Prefix::default);
        self.prefixes.get(name).map_or((name, &PLAIN), |prefix| (&prefix.fact, prefix))
    }

    pub fn language(&self, id: LanguageId) -> (&'p str, &'p Language) {
        let (name, language) = self.languages.get_index(id).expect("language ids come from this rule set");
        (name, language)
    }

    /// How the imports of a language resolve.
    pub fn modules_of(&self, language: LanguageId) -> Option<&'p Modules> {
        self.modules_by_language[language]
    }

    /// One setting of an ecosystem, from the latest pack that gives it.
    pub fn ecosystem<T>(&self, name: &str, setting: impl Fn(&'p Ecosystem) -> Option<T>) -> Option<T> {
        self.ecosystems.get(name)?.iter().copied().find_map(setting)
    }

    /// `None` if the result would be too long.
    pub fn rewrite<'t>(&self, name: &str, text: &'t str) -> Option<Cow<'t, str>> {
        rewrite::all(self.rewrites.get(name).map_or(&[], |replacements| replacements), text)
    }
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

    /// The values that it can claim; `None` stands for a template's.
    pub fn values(&self) -> Vec<Option<&'p str>> {
        match self {
            Claimer::Rule(rule) => vec![rule.item.value.literal()],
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
        let fits =
            |claimed: &str| wildcard::alternatives(value).iter().any(|value| wildcard::matches_text(value, claimed));
        let fits = |claimed: &str| claimed == value || value.contains(['*', '{']) && fits(claimed);
        match (field, self) {
            (Some(field), _) => field == self.field() && self.values().iter().any(|claimed| claimed.is_none_or(fits)),
            (None, Claimer::Rule(rule)) => rule.value.literal().is_some_and(fits),
            (None, Claimer::Choice(_)) => self.values().into_iter().flatten().any(fits),
            (None, Claimer::Tally(_)) => false,
        }
    }

    pub fn heuristics(&self) -> Vec<&'p Heuristic> {
        match self {
            Claimer::Rule(rule) => rule.item.heuristics().collect(),
            Claimer::Choice(choice) => choice.item.options.iter().flat_map(|option| option.heuristics()).collect(),
            Claimer::Tally(tally) => tally.item.heuristics().collect(),
        }
    }
}
