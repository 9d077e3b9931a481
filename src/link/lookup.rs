//! Look-ups: links that visit facts, join others to them, and emit, amend or drop.

use std::borrow::Cow;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::best::Contest;
use super::changes::Changes;
use super::fill::Filler;
use super::join::{Joined, Joiner};
use super::symbols::Symbols;
use crate::effort::{self, Cost, Meter};
use crate::fact::{Attributes, Fact, kind};
use crate::matching::Evaluator;
use crate::matching::FactCaptures;
use crate::matching::Ledger;
use crate::pack::format::{Control, Emit, Link, Take};
use crate::template::{Context, Scope};
use crate::text::Span;
use crate::text::lazy::Lazy;

pub fn visit<'p>(ledger: &Ledger<'p>, link: &'p Link, kind: &str, symbols: Option<&Symbols<'_>>) -> Changes<'p> {
    /// The parts depend on the facts alone, so that limits cut at the same place with any number of threads.
    const FACTS_PER_PART: usize = 500;
    const MAX_PARTS: usize = 8;
    let mut inner = link.join.iter().filter(|join| matches!(join.take, Take::First | Take::All));
    if inner.any(|join| ledger.facts.of(&join.kind).is_empty()) {
        return Changes::default();
    }
    let filler = link.fill.as_ref().map(|fill| Filler::new(ledger, fill));
    let lookup = Lookup { ledger, link, open_units: OnceLock::new(), joiner: Joiner::new(ledger, &link.join), filler };
    let facts = ledger.facts.of(kind);
    let parts = (facts.len() / FACTS_PER_PART).min(MAX_PARTS);
    // Symbols remember what they resolve, on one thread.
    if parts < 2 || symbols.is_some() || link.best.is_some() {
        return lookup.visit_part(facts, 0, 1, symbols);
    }
    let size = facts.len().div_ceil(parts);
    let visited = facts.par_chunks(size).enumerate().map(|(at, part)| lookup.visit_part(part, at * size, parts, None));
    visited.reduce(Changes::default, Changes::append)
}

/// One link, with what it works out once for all the facts that it visits.
struct Lookup<'a, 'p> {
    ledger: &'a Ledger<'p>,
    link: &'p Link,
    open_units: OnceLock<Vec<bool>>,
    joiner: Joiner<'a>,
    filler: Option<Filler<'a>>,
}

impl<'p> Lookup<'_, 'p> {
    /// `first` is the place of the first of these facts among all that the link visits.
    fn visit_part(&self, facts: &[Fact], first: usize, parts: usize, symbols: Option<&Symbols<'_>>) -> Changes<'p> {
        let mut changes = Changes::default();
        let meter = || Meter::new(Cost::SPARE / parts + Cost::PER_FACT * facts.len());
        let numbers = match &self.link.best {
            Some(best) => {
                let mut contest = Contest::new(best);
                changes.gather(facts.iter().enumerate(), meter(), |_, index, fact| {
                    self.if_wanted(fact, symbols, |scope| contest.enter(index, fact, scope, self.ledger));
                });
                contest.finish()
            }
            None => (0..facts.len()).collect(),
        };
        changes.gather(numbers.into_iter().map(|index| (index, &facts[index])), meter(), |changes, index, fact| {
            let change =
                self.if_wanted(fact, symbols, |scope| self.visit_fact(fact, scope, symbols, &mut changes.emitted));
            changes.amended.extend(change.flatten().map(|change| (first + index, change)));
        });
        changes.amended.sort_by_key(|(index, _)| *index);
        changes
    }

    /// Calls `work` if the fact passes the link's `where`, `unless` and `when`.
    fn if_wanted<T>(&self, fact: &Fact, symbols: Option<&Symbols<'_>>, work: impl FnOnce(Scope<'_>) -> T) -> Option<T> {
        let Lookup { ledger, link, .. } = *self;
        let captures = FactCaptures::new(fact, ledger);
        let (resolver, private_rewrites) = (symbols.map(|symbols| symbols as _), Some(&*link.private_rewrites));
        let scope =
            Scope { context: Context { resolver, private_rewrites, ..captures.scope().context }, ..captures.scope() };
        let is_open =
            |when| self.open_units.get_or_init(|| Evaluator::new(ledger).open_units(when))[ledger.repo[fact.file].unit];
        let is_wanted =
            scope.passes(&link.required, &link.refused) && link.when.as_ref().and_then(Lazy::get).is_none_or(is_open);
        is_wanted.then(|| work(scope))
    }

    /// What the fact becomes, if it changes.
    fn visit_fact(
        &self,
        fact: &Fact,
        scope: Scope<'_>,
        symbols: Option<&Symbols<'_>>,
        emitted: &mut Vec<(&'p str, Fact)>,
    ) -> Option<Option<Fact>> {
        let link = self.link;
        let (mut amended, mut dropped) = (Cow::Borrowed(fact), false);
        self.joiner.join(fact, scope, symbols, &[], &mut |scope, joined| {
            scope.with_lets(&link.lets, &mut |scope| {
                if !scope.holds(link.condition.as_ref()) {
                    return;
                }
                dropped = link.drop;
                for emit in link.emit.iter().filter(|emit| emit.applies(scope)) {
                    let base = self.base(emit, fact, joined, scope);
                    emit.render(scope, &base, |fact| emitted.push((emit.kind(), fact)));
                }
                for (name, template) in link.set.iter().filter(|set| set.applies(scope)).flat_map(Emit::entries) {
                    if let Some(text) = scope.first(template).filter(|text| effort::keep(text.len())) {
                        amended.to_mut().set(name, &text);
                    }
                }
            });
        });
        self.filler.iter().for_each(|filler| filler.fill(&mut amended));
        match amended {
            _ if dropped => Some(None),
            Cow::Owned(fact) => Some(Some(fact)),
            Cow::Borrowed(_) => None,
        }
    }

    /// The place and inherited attributes of an emitted fact.
    fn base(&self, emit: &Emit, fact: &Fact, joined: &Joined<'_>, scope: Scope<'_>) -> Fact {
        let named = |name: &str| {
            self.link.join.iter().zip(joined).find(|(join, _)| join.name == name).and_then(|(_, fact)| *fact)
        };
        let place = emit.control(Control::At).and_then(|at| named(at.source())).unwrap_or(fact);
        let copies = emit.control(Control::Copy).is_some_and(|copy| copy.source() != "false");
        let attributes = if copies { fact.attributes.clone() } else { Attributes::default() };
        let is_file_wide = emit.kind() == kind::SYMBOL && !copies;
        let range = emit.span(Control::Over, scope).unwrap_or(if is_file_wide { Span::ALL } else { place.range });
        Fact { value: Default::default(), attributes, range, ..*place }
    }
}
