//! Finds the other facts that a link joins to the one that it visits.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use smol_str::SmolStr;

use super::ranges::Ranges;
use super::symbols::Symbols;
use crate::effort;
use crate::fact::Fact;
use crate::matching::FactCaptures;
use crate::matching::Ledger;
use crate::pack::format::{COUNT, Join, Reach, Take};
use crate::template::reference::Reference;
use crate::template::{Captures, Scope, Value, Values, at_most};
use crate::text::{Span, paths};

/// Stands between the values of a key.
const KEY_SEPARATOR: &str = "\0";

/// The facts of one kind by their place and by the values that a join compares.
pub struct Index<'a> {
    buckets: FxHashMap<(&'a str, SmolStr), Bucket<'a>>,
    empty: Bucket<'a>,
}

/// The facts that share a place and a key.
#[derive(Default)]
pub struct Bucket<'a> {
    facts: Vec<&'a Fact>,
    positions: OnceLock<Box<Ranges>>,
    ranges: OnceLock<Box<Ranges>>,
}

impl<'a> Index<'a> {
    pub fn new<'k>(
        ledger: &'a Ledger<'a>,
        kind: &str,
        reach: Reach,
        keys: impl Iterator<Item = &'k str> + Clone,
    ) -> Index<'a> {
        let mut buckets: FxHashMap<_, Bucket<'a>> = FxHashMap::default();
        for fact in ledger.facts.of(kind) {
            let values: SmallVec<[_; 2]> =
                keys.clone().map(|key| FactCaptures::new(fact, ledger).read(key).unwrap_or_default()).collect();
            let key = if let [only] = &values[..] { SmolStr::new(only) } else { values.join(KEY_SEPARATOR).into() };
            buckets.entry((own_place(reach, fact, ledger), key)).or_default().facts.push(fact);
        }
        Index { buckets, empty: Bucket::default() }
    }

    pub fn find(&self, place: &'a str, key: &str) -> &Bucket<'a> {
        self.buckets.get(&(place, key.into())).unwrap_or(&self.empty)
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
pub fn places<'a>(reach: Reach, fact: &Fact, ledger: &'a Ledger<'_>) -> SmallVec<[&'a str; 8]> {
    let (repo, path) = (&ledger.repo, ledger.repo.path(fact.file));
    let units = repo.lineage(repo[fact.file].unit).map(|unit| repo.units[unit].path.as_str());
    match reach {
        Reach::Repo => smallvec![""],
        Reach::File | Reach::Inside | Reach::Around => smallvec![path],
        Reach::Directory => smallvec![paths::parent(path)],
        Reach::Ancestors => paths::upwards(paths::parent(path)).collect(),
        Reach::Unit => units.take(1).collect(),
        Reach::Units => units.collect(),
        Reach::Related => {
            ledger.related(repo[fact.file].unit).into_iter().map(|unit| repo.units[unit].path.as_str()).collect()
        }
    }
}

/// Where a fact is filed.
pub fn own_place<'a>(reach: Reach, fact: &Fact, ledger: &'a Ledger<'_>) -> &'a str {
    let narrowest = match reach {
        Reach::Units | Reach::Related => Reach::Unit,
        Reach::Ancestors => Reach::Directory,
        _ => reach,
    };
    places(narrowest, fact, ledger)[0]
}

/// The first fact that each join so far found.
pub type Joined<'a> = [Option<&'a Fact>];

/// The joins of one link, each with its index once that is needed.
pub struct Joiner<'a> {
    ledger: &'a Ledger<'a>,
    joins: &'a [Join],
    indexes: Vec<OnceLock<Index<'a>>>,
}

impl<'a> Joiner<'a> {
    pub fn new(ledger: &'a Ledger<'a>, joins: &'a [Join]) -> Joiner<'a> {
        Joiner { ledger, joins, indexes: joins.iter().map(|_| OnceLock::new()).collect() }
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
        let mut hits = self.candidates(join, fact, scope, symbols).take_while(|_| effort::spend(1)).filter(fits);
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

    /// Joins that look alike share an index.
    fn index(&self, join: &Join) -> &Index<'a> {
        let reach_of = |join: &Join| if join.within.is_some() { Reach::File } else { join.reach };
        let is_alike = |other: &Join| {
            other.kind == join.kind && reach_of(other) == reach_of(join) && other.on.keys().eq(join.on.keys())
        };
        self.indexes[self.joins.iter().position(is_alike).expect("a join is like itself")]
            .get_or_init(|| Index::new(self.ledger, &join.kind, reach_of(join), join.on.keys().map(String::as_str)))
    }

    fn candidates<'s>(
        &'s self,
        join: &Join,
        fact: &Fact,
        scope: Scope<'_>,
        symbols: Option<&Symbols<'_>>,
    ) -> Box<dyn Iterator<Item = &'a Fact> + 's> {
        if self.ledger.facts.of(&join.kind).is_empty() {
            return Box::new(std::iter::empty());
        }
        let keys = join.on.values().map(|template| scope.render(template)).reduce(|heads, tails| {
            let pairs = heads.iter().flat_map(|head| tails.iter().map(move |tail| [&*head.text, &*tail.text]));
            at_most(pairs).map(|pair| Value::new(pair.join(KEY_SEPARATOR))).collect()
        });
        let (keys, index) = (keys.unwrap_or_else(|| smallvec![Value::new("")]), self.index(join));
        let at = |place: &'a str| {
            keys.iter().map(move |key| index.find(place, &key.text)).filter(|bucket| !bucket.facts.is_empty())
        };
        if let Some((within, symbols)) = join.within.as_ref().zip(symbols) {
            let references = scope.render(within).into_iter();
            let targets = references.map(|text| symbols.resolve(Reference::read(&text.text, fact.file, fact.position)));
            let inside = |(file, range)| at(self.ledger.repo.path(file)).flat_map(move |bucket| bucket.inside(range));
            return Box::new(
                targets.filter_map(|place| place.range()).flat_map(inside).collect::<Vec<_>>().into_iter(),
            );
        }
        let buckets = places(join.reach, fact, self.ledger).into_iter().flat_map(at);
        let mut nearby: Vec<&Fact> = match join.reach {
            Reach::Inside => buckets.flat_map(|bucket| bucket.inside(fact.range)).collect(),
            Reach::Around => buckets.flat_map(|bucket| bucket.around(fact.position)).collect(),
            _ => return Box::new(buckets.collect::<SmallVec<[_; 2]>>().into_iter().flat_map(Bucket::facts)),
        };
        nearby.retain(|other| !std::ptr::eq(*other, fact));
        if join.reach == Reach::Around {
            nearby.sort_by_key(|other| other.range.width());
        }
        Box::new(nearby.into_iter())
    }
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
