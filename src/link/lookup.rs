//! Look-ups: links that visit facts, join others to them, and emit, amend or drop.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use smol_str::SmolStr;

use super::FactCaptures;
use super::symbols::Symbols;
use crate::effort;
use crate::eval::Evaluator;
use crate::fact::{Attributes, Fact};
use crate::limits::Limits;
use crate::pack::format::{Emit, Fill, Join, Link, Reach, Take};
use crate::scan::Scan;
use crate::template::reference::Reference;
use crate::template::{Captures, Context, MAX_VALUES, Scope, Value, Values};
use crate::text::lazy::Lazy;
use crate::text::paths;

#[derive(Default)]
pub struct Changes<'p> {
    pub emitted: Vec<(&'p str, Fact)>,
    /// Places among the visited facts, in order, and what each becomes.
    pub amended: Vec<(usize, Option<Fact>)>,
    pub is_cut_short: bool,
}

pub fn visit<'p>(scan: &Scan<'p>, link: &'p Link, kind: &str, symbols: Option<&Symbols<'_>>) -> Changes<'p> {
    /// The parts depend on the facts alone, so that limits cut at the same place with any number of threads.
    const FACTS_PER_PART: usize = 500;
    const MAX_PARTS: usize = 8;
    let mut inner = link.join.iter().filter(|join| matches!(join.take, Take::First | Take::All));
    if inner.any(|join| scan.facts.of(&join.kind).is_empty()) {
        return Changes::default();
    }
    let (facts, lookup) = (scan.facts.of(kind), Lookup::new(scan, link));
    let parts = (facts.len() / FACTS_PER_PART).min(MAX_PARTS);
    // Symbols remember what they resolve, on one thread.
    if parts < 2 || symbols.is_some() {
        return lookup.visit_part(facts, 0, 1, symbols);
    }
    let size = facts.len().div_ceil(parts);
    let visited = facts.par_chunks(size).enumerate().map(|(at, part)| lookup.visit_part(part, at * size, parts, None));
    visited.reduce(Changes::default, |mut all, part| {
        all.emitted.extend(part.emitted);
        all.amended.extend(part.amended);
        Changes { is_cut_short: all.is_cut_short || part.is_cut_short, ..all }
    })
}

/// One link, with what it works out once for all the facts that it visits.
struct Lookup<'a, 'p> {
    scan: &'a Scan<'p>,
    link: &'p Link,
    open_units: OnceLock<Vec<bool>>,
    indexes: Vec<OnceLock<Index<'a>>>,
    fill_index: OnceLock<Index<'a>>,
}

impl<'a, 'p> Lookup<'a, 'p> {
    fn new(scan: &'a Scan<'p>, link: &'p Link) -> Self {
        let indexes = link.join.iter().map(|_| OnceLock::new()).collect();
        Lookup { scan, link, open_units: OnceLock::new(), indexes, fill_index: OnceLock::new() }
    }

    /// `first` is the place of the first of these facts among all that the link visits.
    fn visit_part(&self, facts: &[Fact], first: usize, parts: usize, symbols: Option<&Symbols<'_>>) -> Changes<'p> {
        let most = Limits::facts(self.scan.repo.len()) / parts;
        let visitor =
            Visitor { scan: self.scan, link: self.link, indexes: &self.indexes, effort: Cell::new(most * 10) };
        let mut changes = Changes::default();
        let ((), is_done) = effort::metered_part(parts, facts.len() as u64 * effort::PER_FACT, || {
            for (index, fact) in (first..).zip(facts) {
                let emit = |made| changes.emitted.extend((changes.emitted.len() < most).then_some(made));
                let change = self.visit_fact(fact, &visitor, symbols, emit);
                changes.amended.extend(change.map(|change| (index, change)));
            }
        });
        let is_cut_short = !is_done || visitor.effort.get() == 0 || changes.emitted.len() >= most;
        Changes { is_cut_short, ..if is_done { changes } else { Changes::default() } }
    }

    /// What the fact becomes, if it changes.
    fn visit_fact(
        &self,
        fact: &Fact,
        visitor: &Visitor<'_, 'a>,
        symbols: Option<&Symbols<'_>>,
        mut emitted: impl FnMut((&'p str, Fact)),
    ) -> Option<Option<Fact>> {
        let Lookup { scan, link, .. } = *self;
        let captures = FactCaptures::new(fact, scan);
        let scope = Scope { context: Context { symbols, ..captures.scope().context }, ..captures.scope() };
        let is_open =
            |when| self.open_units.get_or_init(|| Evaluator::new(scan).open_units(when))[scan.repo[fact.file].unit];
        if !scope.passes(&link.required, &link.refused) || !link.when.as_ref().and_then(Lazy::get).is_none_or(is_open) {
            return None;
        }
        let (mut amended, mut dropped) = (Cow::Borrowed(fact), false);
        visitor.join(fact, scope, &[], &mut |scope, joined| {
            scope.with_lets(&link.lets, &mut |scope| {
                for emit in link.emit.iter().filter(|emit| emit.applies(scope)) {
                    let base = visitor.base(emit, fact, joined, scope);
                    emit.render(scope, &base, |fact| emitted((emit.kind(), fact)));
                }
                for (name, template) in link.set.iter().filter(|set| set.applies(scope)).flat_map(Emit::entries) {
                    scope.first(template).inspect(|text| amended.to_mut().set(name, text));
                }
            });
            dropped = link.drop;
        });
        if let Some(fill) = &link.fill {
            let index =
                || self.fill_index.get_or_init(|| Index::new(scan, &fill.kind, fill.reach, ["value"].into_iter()));
            for name in fill.attrs.iter() {
                if let Some(filled) = amended.get(name).and_then(|text| fill_in(text, fill, fact, index, scan)) {
                    amended.to_mut().set(name, &filled);
                }
            }
        }
        match amended {
            _ if dropped => Some(None),
            Cow::Owned(fact) => Some(Some(fact)),
            Cow::Borrowed(_) => None,
        }
    }
}

/// Replaces placeholders, and those in what replaced them.
fn fill_in<'i, 'a: 'i>(
    text: &str,
    fill: &Fill,
    fact: &Fact,
    index: impl Fn() -> &'i Index<'a>,
    scan: &Scan<'_>,
) -> Option<String> {
    /// Ends properties that refer to each other.
    const MAX_ROUNDS: usize = 8;
    const MAX_LENGTH: usize = 4096;
    let regex = fill.pattern.get().filter(|regex| regex.is_match(text.as_bytes()))?;
    let places = places(fill.reach, fact, scan);
    let mut text = text.as_bytes().to_vec();
    for _ in 0..MAX_ROUNDS {
        let filled = regex.replace_all(&text, |groups: &regex::bytes::Captures<'_>| {
            let name = String::from_utf8_lossy(groups.name("name").map_or(&[], |name| name.as_bytes()));
            let known = places.iter().flat_map(|place| index().find(place, &name)).find_map(|fact| fact.get("text"));
            known
                .map(str::as_bytes)
                .or(groups.name("default").map(|default| default.as_bytes()))
                .unwrap_or(&groups[0])
                .to_vec()
        });
        if *filled == *text || filled.len() > MAX_LENGTH {
            break;
        }
        text = filled.into_owned();
    }
    String::from_utf8(text).ok()
}

/// The facts of one kind by their place and by the values that a join compares.
struct Index<'a> {
    facts: FxHashMap<(&'a str, SmolStr), Vec<&'a Fact>>,
}

/// Stands between the values of a key.
const KEY_SEPARATOR: &str = "\0";

impl<'a> Index<'a> {
    fn new<'k>(scan: &'a Scan<'a>, kind: &str, reach: Reach, keys: impl Iterator<Item = &'k str> + Clone) -> Index<'a> {
        let mut facts: FxHashMap<_, Vec<&Fact>> = FxHashMap::default();
        for fact in scan.facts.of(kind) {
            let values: SmallVec<[_; 2]> =
                keys.clone().map(|key| FactCaptures::new(fact, scan).read(key).unwrap_or_default()).collect();
            let key = if let [only] = &values[..] { SmolStr::new(only) } else { values.join(KEY_SEPARATOR).into() };
            facts.entry((places(reach, fact, scan)[0], key)).or_default().push(fact);
        }
        Index { facts }
    }

    fn find<'i>(&'i self, place: &'i str, key: &str) -> impl Iterator<Item = &'a Fact> + use<'a, 'i> {
        let facts: &FxHashMap<(&str, SmolStr), Vec<&'a Fact>> = &self.facts;
        facts.get(&(place, key.into())).into_iter().flatten().copied()
    }
}

/// Where to look for facts to join, nearest first. The first is where the fact itself is filed.
fn places<'a>(reach: Reach, fact: &Fact, scan: &'a Scan<'_>) -> SmallVec<[&'a str; 8]> {
    let (repo, path) = (&scan.repo, scan.repo.path(fact.file));
    let units = repo.lineage(repo[fact.file].unit).map(|unit| repo.units[unit].path.as_str());
    match reach {
        Reach::Repo => smallvec![""],
        Reach::File | Reach::Inside | Reach::Around => smallvec![path],
        Reach::Directory => smallvec![paths::parent(path)],
        Reach::Ancestors => paths::upwards(paths::parent(path)).collect(),
        Reach::Unit => units.take(1).collect(),
        Reach::Units => units.collect(),
    }
}

struct Visitor<'v, 'a> {
    scan: &'a Scan<'a>,
    link: &'a Link,
    indexes: &'v [OnceLock<Index<'a>>],
    /// Candidates left to try; joins of everything with everything end here.
    effort: Cell<usize>,
}

/// The first fact that each join so far found.
type Joined<'a> = [Option<&'a Fact>];

impl<'a> Visitor<'_, 'a> {
    /// Calls `then` for each way in which the remaining joins hold.
    fn join(&self, fact: &Fact, scope: Scope<'_>, joined: &Joined<'a>, then: &mut dyn FnMut(Scope<'_>, &Joined<'a>)) {
        let Some(join) = self.link.join.get(joined.len()) else { return then(scope, joined) };
        let with = |facts: &[&'a Fact], then: &mut dyn FnMut(Scope<'_>)| {
            let captures = JoinCaptures { name: &join.name, facts, scan: self.scan, outer: scope.captures };
            then(Scope { captures: &captures, context: scope.context });
        };
        let fits = |other: &&'a Fact| {
            let mut fits = false;
            with(&[*other], &mut |scope| fits = scope.passes(&join.required, &join.refused));
            fits
        };
        let affordable = |_: &&Fact| self.effort.replace(self.effort.get().saturating_sub(1)) > 0;
        let mut hits = self.candidates(join, joined.len(), fact, scope).into_iter().take_while(affordable).filter(fits);
        let mut go_on = |facts: &[&'a Fact]| {
            let joined: SmallVec<[_; 4]> = joined.iter().copied().chain([facts.first().copied()]).collect();
            with(facts, &mut |scope| self.join(fact, scope, &joined, then));
        };
        match join.take {
            Take::First => hits.take(1).for_each(|hit| go_on(&[hit])),
            Take::All => hits.for_each(|hit| go_on(&[hit])),
            Take::Optional => go_on(hits.next().as_slice()),
            Take::List => go_on(&hits.take(MAX_VALUES).collect::<Vec<_>>()),
            Take::None if hits.next().is_none() => go_on(&[]),
            Take::None => {}
        }
    }

    fn candidates(&self, join: &Join, number: usize, fact: &Fact, scope: Scope<'_>) -> Vec<&'a Fact> {
        if self.effort.get() == 0 || self.scan.facts.of(&join.kind).is_empty() {
            return Vec::new();
        }
        let reach_of = |join: &Join| if join.within.is_some() { Reach::File } else { join.reach };
        let reach = reach_of(join);
        let is_alike =
            |other: &Join| other.kind == join.kind && reach_of(other) == reach && other.on.keys().eq(join.on.keys());
        let index = self.indexes[self.link.join.iter().position(is_alike).unwrap_or(number)]
            .get_or_init(|| Index::new(self.scan, &join.kind, reach, join.on.keys().map(String::as_str)));
        let keys = join.on.values().map(|template| scope.render(template)).reduce(|heads, tails| {
            let pairs = heads.iter().flat_map(|head| tails.iter().map(move |tail| [&*head.text, &*tail.text]));
            pairs.take(MAX_VALUES).map(|pair| Value::new(pair.join(KEY_SEPARATOR))).collect()
        });
        let keys = keys.unwrap_or_else(|| smallvec![Value::new("")]);
        let at = |place: &'a str| keys.iter().flat_map(move |key| index.find(place, &key.text));
        if let Some((within, symbols)) = join.within.as_ref().zip(scope.context.symbols) {
            let targets = scope
                .render(within)
                .into_iter()
                .map(|text| symbols.resolve(Reference::read(&text.text, fact.file, fact.position)));
            let inside = |(file, range): (_, crate::text::Span)| {
                at(self.scan.repo.path(file)).filter(move |other| range.holds(other.position))
            };
            return targets.filter_map(|place| place.range()).flat_map(inside).collect();
        }
        let takes_any = !matches!(join.take, Take::All | Take::List)
            && !matches!(reach, Reach::Inside | Reach::Around)
            && join.required.is_empty()
            && join.refused.is_empty();
        let found = places(reach, fact, self.scan).into_iter().flat_map(at);
        let mut found: Vec<&Fact> = found.take(if takes_any { 1 } else { usize::MAX }).collect();
        match reach {
            Reach::Inside => found.retain(|other| fact.range.holds(other.position) && !std::ptr::eq(*other, fact)),
            Reach::Around => {
                found.retain(|other| other.range.holds(fact.position) && !std::ptr::eq(*other, fact));
                found.sort_by_key(|other| other.range.width());
            }
            _ => {}
        }
        found
    }

    /// The place and inherited attributes of an emitted fact.
    fn base(&self, emit: &Emit, fact: &Fact, joined: &Joined<'_>, scope: Scope<'_>) -> Fact {
        let named = |name: &str| {
            self.link.join.iter().zip(joined).find(|(join, _)| join.name == name).and_then(|(_, fact)| *fact)
        };
        let place = emit.control("at").and_then(|at| named(at.source())).unwrap_or(fact);
        let copies = emit.control("copy").is_some_and(|copy| copy.source() != "false");
        let attributes = if copies { fact.attributes.clone() } else { Attributes::default() };
        let is_file_wide = emit.kind() == crate::fact::kind::SYMBOL && !copies;
        let range = emit.span("over", scope).unwrap_or(if is_file_wide { crate::text::Span::ALL } else { place.range });
        Fact { value: Default::default(), attributes, range, ..*place }
    }
}

/// One join's facts on top of the captures so far.
struct JoinCaptures<'a> {
    name: &'a str,
    facts: &'a [&'a Fact],
    scan: &'a Scan<'a>,
    outer: &'a dyn Captures,
}

impl Captures for JoinCaptures<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        match name.strip_prefix(self.name).and_then(|rest| rest.strip_prefix('.')) {
            Some(own) => self
                .facts
                .iter()
                .filter_map(|fact| FactCaptures::new(fact, self.scan).read(own))
                .map(Value::new)
                .collect(),
            None => self.outer.get(name),
        }
    }
}
