//! Finds the other facts that a link joins to the one that it visits.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::ranges::Ranges;
use super::symbols::Symbols;
use crate::effort;
use crate::fact::Fact;
use crate::matching::FactCaptures;
use crate::matching::Ledger;
use crate::pack::format::{COUNT, Join, Reach, Take};
use crate::repo::{FileId, UnitId};
use crate::template::reference::Reference;
use crate::template::{Captures, Scope, Value, Values, at_most, values};
use crate::text::{Span, paths};

/// Stands between the values of a key.
const KEY_SEPARATOR: &str = "\0";

/// Where a fact is filed, and where a join looks. One reach uses one sort of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place<'a> {
    Repo,
    Unit(UnitId),
    Folder(&'a str),
    File(FileId),
}

/// The facts of one kind by their place and by the values that a join compares.
pub struct Index<'a> {
    numbers: FxHashMap<(Place<'a>, Cow<'a, str>), usize>,
    buckets: Vec<Bucket<'a>>,
}

/// The facts that share a place and a key.
#[derive(Default)]
pub struct Bucket<'a> {
    facts: SmallVec<[&'a Fact; 2]>,
    positions: OnceLock<Box<Ranges>>,
    ranges: OnceLock<Box<Ranges>>,
}

impl<'a> Index<'a> {
    pub fn new(ledger: &'a Ledger<'a>, kind: &str, reach: Reach, keys: &[&str]) -> Index<'a> {
        let mut index = Index { numbers: FxHashMap::default(), buckets: Vec::new() };
        let mut last: Option<(FileId, Place<'a>)> = None;
        for fact in ledger.facts.of(kind) {
            let read = |key: &&str| FactCaptures::new(fact, ledger).read(key).unwrap_or_default();
            let key = match keys {
                [] => "".into(),
                [only] => read(only),
                _ => keys.iter().map(read).collect::<SmallVec<[_; 3]>>().join(KEY_SEPARATOR).into(),
            };
            let known = last.filter(|(file, _)| *file == fact.file);
            let place = last.insert(known.unwrap_or_else(|| (fact.file, own_place(reach, fact, ledger)))).1;
            let number = *index.numbers.entry((place, key)).or_insert_with(|| {
                index.buckets.push(Bucket::default());
                index.buckets.len() - 1
            });
            index.buckets[number].facts.push(fact);
        }
        index
    }

    pub fn find(&self, place: Place<'_>, key: &str) -> Option<&Bucket<'a>> {
        let numbers: &FxHashMap<(Place<'_>, Cow<'_, str>), usize> = &self.numbers;
        Some(&self.buckets[*numbers.get(&(place, key.into()))?])
    }
}

impl<'a> Bucket<'a> {
    pub fn facts(&self) -> impl Iterator<Item = &'a Fact> {
        self.facts.iter().copied()
    }

    fn inside(&self, range: Span) -> impl Iterator<Item = &'a Fact> {
        let positions =
            self.positions.get_or_init(|| Ranges::of_positions(self.facts().map(|fact| fact.position)).into());
        positions.meeting(range).into_iter().map(|place| self.facts[place])
    }

    fn around(&self, position: u32) -> impl Iterator<Item = &'a Fact> {
        let ranges = self.ranges.get_or_init(|| Ranges::new(self.facts().map(|fact| fact.range)).into());
        ranges.holding(position).into_iter().map(|place| self.facts[place])
    }
}

/// Where to look for facts to join, nearest first.
pub fn places<'a>(reach: Reach, fact: &Fact, ledger: &'a Ledger<'_>) -> SmallVec<[Place<'a>; 8]> {
    let repo = &ledger.repo;
    match reach {
        Reach::Ancestors => paths::upwards(paths::parent(repo.path(fact.file))).map(Place::Folder).collect(),
        Reach::Units => repo.lineage(repo[fact.file].unit).map(Place::Unit).collect(),
        Reach::Related => ledger.related(repo[fact.file].unit).into_iter().map(Place::Unit).collect(),
        _ => smallvec![own_place(reach, fact, ledger)],
    }
}

pub fn own_place<'a>(reach: Reach, fact: &Fact, ledger: &'a Ledger<'_>) -> Place<'a> {
    match reach {
        Reach::Repo => Place::Repo,
        Reach::Unit | Reach::Units | Reach::Related => Place::Unit(ledger.repo[fact.file].unit),
        Reach::Directory | Reach::Ancestors => Place::Folder(paths::parent(ledger.repo.path(fact.file))),
        Reach::File | Reach::Inside | Reach::Around => Place::File(fact.file),
    }
}

/// The first fact that each join so far found.
pub type Joined<'a> = [Option<&'a Fact>];

/// The joins of one link, each with its index once that is needed.
pub struct Joiner<'a> {
    ledger: &'a Ledger<'a>,
    joins: &'a [Join],
    /// `None` where there is no fact of the kind.
    indexes: Vec<Option<Arc<OnceLock<Index<'a>>>>>,
}

impl<'a> Joiner<'a> {
    pub fn new(ledger: &'a Ledger<'a>, joins: &'a [Join]) -> Joiner<'a> {
        let mut indexes: Vec<Option<Arc<_>>> = Vec::new();
        for join in joins {
            let is_alike = |other: &Join| {
                other.kind == join.kind && filed_by(other) == filed_by(join) && other.on.keys().eq(join.on.keys())
            };
            let shared = joins[..indexes.len()].iter().position(is_alike).map(|earlier| indexes[earlier].clone());
            indexes.push(shared.unwrap_or_else(|| (!ledger.facts.of(&join.kind).is_empty()).then(Arc::default)));
        }
        Joiner { ledger, joins, indexes }
    }

    /// Calls `then` for each way in which the remaining joins hold.
    pub fn join(
        &self,
        fact: &Fact,
        scope: Scope<'_>,
        symbols: Option<&Symbols<'_>>,
        joined: &Joined<'a>,
        then: &mut dyn FnMut(Scope<'_>, &Joined<'a>),
    ) {
        let Some(join) = self.joins.get(joined.len()) else { return then(scope, joined) };
        let with = |facts: &[&'a Fact], then: &mut dyn FnMut(Scope<'_>)| {
            let captures = JoinCaptures { join, facts, ledger: self.ledger, outer: scope.captures };
            then(Scope { captures: &captures, context: scope.context });
        };
        let fits = |other: &&'a Fact| {
            let mut fits = false;
            with(&[*other], &mut |scope| {
                fits = scope.passes(&join.required, &join.refused) && scope.holds(join.condition.as_ref())
            });
            fits
        };
        let (mut buckets, mut nearby) = (SmallVec::new(), Vec::new());
        self.find(joined.len(), fact, scope, symbols, &mut buckets, &mut nearby);
        let candidates = buckets.iter().copied().flat_map(Bucket::facts).chain(nearby);
        let mut hits = candidates.take_while(|_| effort::spend(1)).filter(fits);
        let mut go_on = |facts: &[&'a Fact]| {
            let joined: SmallVec<[_; 4]> = joined.iter().copied().chain([facts.first().copied()]).collect();
            with(facts, &mut |scope| self.join(fact, scope, symbols, &joined, then));
        };
        match join.take {
            Take::First => hits.take(1).for_each(|hit| go_on(&[hit])),
            Take::All => hits.for_each(|hit| go_on(&[hit])),
            Take::Optional => go_on(hits.next().as_slice()),
            Take::List => go_on(&at_most(hits).collect::<Vec<_>>()),
            Take::Count => go_on(&hits.collect::<Vec<_>>()),
            Take::None if hits.next().is_none() => go_on(&[]),
            Take::None => {}
        }
    }

    /// The candidates of the nth join: whole buckets, or where positions count, single facts.
    fn find<'s>(
        &'s self,
        nth: usize,
        fact: &Fact,
        scope: Scope<'_>,
        symbols: Option<&Symbols<'_>>,
        whole: &mut SmallVec<[&'s Bucket<'a>; 2]>,
        nearby: &mut Vec<&'a Fact>,
    ) {
        let (join, Some(index)) = (&self.joins[nth], &self.indexes[nth]) else { return };
        let keys = join.on.values().map(|template| scope.render(template)).reduce(|heads, tails| {
            let pairs = heads.iter().flat_map(|head| tails.iter().map(move |tail| [&*head.text, &*tail.text]));
            at_most(pairs).map(|pair| Value::new(pair.join(KEY_SEPARATOR))).collect()
        });
        let keys = keys.unwrap_or_else(|| values(Some("")));
        if keys.is_empty() && join.within.is_none() {
            return;
        }
        let index = index.get_or_init(|| {
            Index::new(self.ledger, &join.kind, filed_by(join), &join.on.keys().map(String::as_str).collect::<Vec<_>>())
        });
        let at = |place: Place<'a>| keys.iter().filter_map(move |key| index.find(place, &key.text));
        if let Some((within, symbols)) = join.within.as_ref().zip(symbols) {
            let references = scope.render(within).into_iter();
            let targets = references.map(|text| symbols.resolve(Reference::read(&text.text, fact.file, fact.position)));
            let inside = |(file, range)| at(Place::File(file)).flat_map(move |bucket| bucket.inside(range));
            return nearby.extend(targets.filter_map(|place| place.range()).flat_map(inside));
        }
        for bucket in places(join.reach, fact, self.ledger).iter().copied().flat_map(at) {
            match join.reach {
                Reach::Inside => nearby.extend(bucket.inside(fact.range)),
                Reach::Around => nearby.extend(bucket.around(fact.position)),
                _ => whole.push(bucket),
            }
        }
        nearby.retain(|other| !std::ptr::eq(*other, fact));
        if join.reach == Reach::Around {
            nearby.sort_by_key(|other| other.range.width());
        }
    }
}

fn filed_by(join: &Join) -> Reach {
    if join.within.is_some() { Reach::File } else { join.reach }
}

/// One join's facts on top of the captures so far.
struct JoinCaptures<'a> {
    join: &'a Join,
    facts: &'a [&'a Fact],
    ledger: &'a Ledger<'a>,
    outer: &'a dyn Captures,
}

impl Captures for JoinCaptures<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        match name.strip_prefix(&self.join.name).and_then(|rest| rest.strip_prefix('.')) {
            Some(COUNT) if self.join.take == Take::Count => smallvec![Value::new(self.facts.len().to_string())],
            Some(own) => self
                .facts
                .iter()
                .filter_map(|fact| FactCaptures::new(fact, self.ledger).read(own))
                .map(Value::new)
                .collect(),
            None => self.outer.get(name),
        }
    }
}
