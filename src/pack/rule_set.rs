//! Packs layered into one immutable rule set, which serves every thread.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::format::{
    Amendment, Answer, Choice, Deferred, Ecosystem, Extractor, Field, Kind, Link, Modules, PackFile, Policy, Prefix,
    Rewrite, Rule, StatedStore, Tally, UseCase, Waiver,
};
use super::locate::{ItemKey, Origin};
use super::retired::Retired;
use super::{Claimer, Pack};
use crate::data::Data;
use crate::data::layout::Role;
use crate::heuristic::{CLAIM, Expr, Heuristic};
use crate::template::rewrite;
use crate::text::globs::FileGlob;
use crate::text::language::{Language, LanguageId, LanguageNames};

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

pub struct RuleSet<'p> {
    pub data: &'p Data,
    pub packs: Vec<&'p Pack>,
    pub extractors: Items<'p, Deferred<Extractor>>,
    pub links: Items<'p, Deferred<Link>>,
    pub modules: Items<'p, Modules>,
    pub rules: Items<'p, Rule>,
    pub choices: Items<'p, Choice>,
    pub tallies: Items<'p, Tally>,
    pub use_cases: Items<'p, UseCase>,
    pub policies: Items<'p, Policy>,
    pub waivers: Vec<Item<'p, Waiver>>,
    /// The ids of the policies that packs turn on.
    pub enabled: Vec<Item<'p, String>>,
    pub answers: Vec<Item<'p, Answer>>,
    pub amendments: Vec<Item<'p, Amendment>>,
    pub stores: Vec<Item<'p, StatedStore>>,
    /// Latest first.
    pub roles: Vec<(Role, &'p FileGlob)>,
    pub prefixes: FxHashMap<&'p str, &'p Prefix>,
    pub fields: IndexMap<&'p str, &'p Field, FxBuildHasher>,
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
            .chain(self.extractors.iter().map(|item| ("extractors", item.head.id.as_str())))
            .chain(self.links.iter().map(|item| ("links", item.head.id.as_str())))
            .chain(self.rules.iter().map(|item| ("rules", item.id.as_str())))
            .chain(self.choices.iter().map(|item| ("choices", item.id())))
            .chain(self.tallies.iter().map(|item| ("tallies", item.id.as_str())))
            .chain(self.use_cases.iter().map(|item| ("use_cases", item.id.as_str())))
            .chain(self.policies.iter().map(|item| ("policies", item.id.as_str())))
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
    let count = packs.iter().map(|pack| items(&pack.content).len()).sum();
    let mut all = Items::with_capacity_and_hasher(count, FxBuildHasher);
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

/// The items without an id of every pack, in order.
fn gathered<'p, T>(packs: &[&'p Pack], section: &'static str, items: fn(&PackFile) -> &[T]) -> Vec<Item<'p, T>> {
    let of_pack = |&pack: &&'p Pack| {
        let origin = move |index| Origin { pack, section, item: ItemKey::Nth(index) };
        items(&pack.content).iter().enumerate().map(move |(index, item)| Item { origin: origin(index), item })
    };
    packs.iter().flat_map(of_pack).collect()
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
        let roles = contents().rev().flat_map(|pack| &pack.roles);
        let retired = Retired::new(&packs);
        let modules = layered(&packs, &retired, "modules", |pack| &pack.modules, |item| &item.id);
        let modules_of = |language: &&str| {
            modules.values().rev().map(|one| one.item).find(|one| one.languages.iter().any(|name| name == language))
        };
        RuleSet {
            data,
            modules_by_language: languages.keys().map(modules_of).collect(),
            extractors: layered(&packs, &retired, "extractors", |pack| &pack.extractors, |item| &item.head.id),
            links: layered(&packs, &retired, "links", |pack| &pack.links, |item| &item.head.id),
            modules,
            rules: layered(&packs, &retired, "rules", |pack| &pack.rules, |item| &item.id),
            choices: layered(&packs, &retired, "choices", |pack| &pack.choices, Choice::id),
            tallies: layered(&packs, &retired, "tallies", |pack| &pack.tallies, |item| &item.id),
            use_cases: layered(&packs, &retired, "use_cases", |pack| &pack.use_cases, |item| &item.id),
            policies: layered(&packs, &retired, "policies", |pack| &pack.policies, |item| &item.id),
            waivers: gathered(&packs, "waivers", |pack| &pack.waivers),
            enabled: gathered(&packs, "enable", |pack| &pack.enable),
            answers: gathered(&packs, "answers", |pack| &pack.answers),
            amendments: gathered(&packs, "amend", |pack| &pack.amend),
            stores: gathered(&packs, "stores", |pack| &pack.stores),
            roles: roles.flat_map(|(role, globs)| globs.iter().map(|glob| (*role, glob))).collect(),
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

    /// A rule that replaces another starts afresh.
    pub fn amendments_of(&self, claimer: Claimer<'p>) -> impl Iterator<Item = Item<'p, Amendment>> {
        self.amendments.iter().copied().filter(move |amendment| {
            matches!(claimer, Claimer::Rule(rule) if rule.id == amendment.rule)
                && amendment.origin.pack.layer >= claimer.origin().pack.layer
        })
    }

    /// A claimer's heuristics, with those that amendments add.
    pub fn heuristics_of(&self, claimer: Claimer<'p>) -> SmallVec<[&'p Heuristic; 8]> {
        let mut heuristics = claimer.heuristics();
        heuristics.extend(self.amendments_of(claimer).flat_map(|amendment| amendment.item.heuristics()));
        heuristics
    }

    /// Those of them that read claims. Few do, and the others need no parsing to show it.
    pub fn claim_readers_of(&self, claimer: Claimer<'p>) -> impl Iterator<Item = &'p Expr> {
        let likely = self.heuristics_of(claimer).into_iter().filter(|heuristic| heuristic.source().contains(CLAIM));
        likely.filter_map(Heuristic::get).filter(|expr| expr.reads_claims())
    }

    /// A rule's signals and what cancels it, with those that amendments add.
    pub fn signals_of(&self, rule: Item<'p, Rule>) -> (Vec<&'p Heuristic>, Vec<&'p Heuristic>) {
        let added = || self.amendments_of(Claimer::Rule(rule)).map(|amendment| amendment.item);
        let signals = rule.item.signals.iter().chain(added().flat_map(|more| more.signals.iter()));
        (signals.collect(), rule.item.unless.iter().chain(added().flat_map(|more| &more.unless)).collect())
    }

    /// Every declaration of a kind, earlier layers first.
    pub fn declared_kinds(&self) -> impl Iterator<Item = (&'p str, Item<'p, Kind>)> {
        self.packs.iter().flat_map(|&pack| {
            let kinds = pack.content.kinds.iter();
            kinds.map(move |(name, item)| (name.as_str(), Item { origin: Origin::named(pack, "kinds", name), item }))
        })
    }

    /// A kind, and those that are listed with it.
    pub fn kinds_shown_as<'k>(&self, kind: &'k str) -> Vec<&'k str>
    where
        'p: 'k,
    {
        let others = self.declared_kinds().filter(|(_, other)| other.shown_as.as_deref() == Some(kind));
        [kind].into_iter().chain(others.map(|(name, _)| name)).collect()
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
