//! From facts to other facts. Links never see files.

mod best;
mod changes;
mod compose;
mod fill;
mod join;
mod lookup;
mod modules;
mod ranges;
mod replay;
pub mod symbols;
pub mod usage;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::effort::{Cost, Meter};
use crate::fact::kind;
use crate::heuristic::Expr;
use crate::limits::Limit;
use crate::matching::{Evaluator, Ledger};
use crate::pack::Item;
use crate::pack::format::{Deferred, Link};
use crate::pack::steps::Step;
use changes::{Changes, Trouble};
use symbols::{Misses, Question, SymbolIndex, Symbols};

/// Runs links one after another, with one index of the symbols.
#[derive(Default)]
pub struct Linker {
    index: SymbolIndex,
    /// Where their references fell short.
    pub misses: Misses,
}

/// The kind that a link visits, if there are such facts.
fn input_of<'p>(link: &'p Link, ledger: &Ledger<'_>) -> Option<&'p str> {
    let input = link.from.as_ref().or(link.compose.as_ref().map(|c| &c.items));
    input
        .or(link.replay.as_ref().map(|r| &r.steps))
        .map(String::as_str)
        .filter(|kind| !ledger.facts.of(kind).is_empty())
}

impl Linker {
    /// The same as running each in turn. Look-ups whose input no earlier link can change any more are worked out together.
    pub fn run_all<'p>(&mut self, ledger: &mut Ledger<'p>, links: &[Item<'p, Deferred<Link>>]) {
        let mut last_writer: FxHashMap<&str, usize> = FxHashMap::default();
        let mut ready_at: Vec<Vec<usize>> = vec![Vec::new(); links.len()];
        for (place, link) in links.iter().enumerate() {
            if link.from.is_some() && link.replay.is_none() && !link.repeat && !link.follows_references() {
                // Any join may ask which units are related.
                let reads = Step::Link(*link).reads(ledger.rules).into_iter().chain([kind::DEPENDS]);
                ready_at[reads.filter_map(|kind| last_writer.get(kind)).max().map_or(0, |writer| writer + 1)]
                    .push(place);
            }
            last_writer.extend(Step::Link(*link).writes().into_iter().map(|kind| (kind, place)));
        }
        let (mut ready, mut done) = (Vec::new(), FxHashMap::default());
        for (place, link) in links.iter().enumerate() {
            ready.append(&mut ready_at[place]);
            let Some(input) = input_of(link.item, ledger) else { continue };
            if ready.contains(&place) {
                let (ledger, work) = (&*ledger, ready.drain(..).filter(|other| *other >= place));
                let work: Vec<_> =
                    work.filter_map(|other| Some((other, input_of(links[other].item, ledger)?))).collect();
                let gates = work.iter().filter_map(|(other, _)| Step::Link(links[*other]).gate());
                Evaluator::new(ledger).prepare(gates.flat_map(Expr::signals).map(|signal| signal.prefix.as_str()));
                let visit =
                    |(other, input): &(usize, &str)| (*other, lookup::visit(ledger, links[*other].item, input, None));
                done.extend(if let [only] = &work[..] {
                    vec![visit(only)]
                } else {
                    work.par_iter().with_max_len(1).map(visit).collect()
                });
            }
            match done.remove(&place) {
                Some(changes) => drop(self.apply(changes, ledger, *link, input)),
                None => self.run(ledger, *link),
            }
        }
    }

    fn run<'p>(&mut self, ledger: &mut Ledger<'p>, link: Item<'p, Deferred<Link>>) {
        let Some(input) = input_of(link.item, ledger) else { return };
        let mut left = Cost::SPARE + Cost::PER_FACT * ledger.facts.of(input).len();
        loop {
            let mut changes = self.round(ledger, link.item, input);
            if link.repeat {
                changes.keep_only_new(ledger, input);
            }
            left = left.beyond(changes.cost);
            let goes_on = link.repeat && changes.trouble.is_none() && !changes.is_empty();
            if goes_on && (left.steps == 0 || left.kept == 0) {
                changes.trouble = Some(Trouble { limit: Limit::Effort, place: None });
            }
            if !self.apply(changes, ledger, link, input) || !goes_on {
                return;
            }
        }
    }

    fn round<'p>(&mut self, ledger: &Ledger<'p>, link: &'p Link, input: &str) -> Changes<'p> {
        let symbols = link.follows_references().then(|| Symbols::new(self.index.updated(ledger), ledger));
        let changes = match (&link.compose, &link.replay, &symbols) {
            (Some(kinds), _, Some(symbols)) => compose::compose(ledger, kinds, symbols),
            (_, Some(kinds), _) => Changes::emitting(&kinds.into, replay::replay(ledger.facts.of(input), &ledger.repo)),
            _ => lookup::visit(ledger, link, input, symbols.as_ref()),
        };
        symbols.into_iter().for_each(|symbols| self.misses.append(symbols.into_misses()));
        changes
    }

    /// Follows references again, now that more is parsed. The links meet any limit again, and report it.
    pub fn ask_again(&mut self, ledger: &Ledger<'_>, questions: Vec<Question>) -> Misses {
        let symbols = Symbols::new(self.index.updated(ledger), ledger);
        let mut meter = Meter::new(Cost::SPARE + Cost::PER_FACT * questions.len());
        meter.run(|| questions.into_iter().for_each(|question| symbols.ask(question)));
        symbols.into_misses()
    }

    /// Returns whether the link met no limit.
    fn apply<'p>(
        &mut self,
        mut changes: Changes<'p>,
        ledger: &mut Ledger<'p>,
        link: Item<'p, Deferred<Link>>,
        input: &str,
    ) -> bool {
        ledger.fired.extend((!changes.is_empty()).then_some(link.item.id.as_str()));
        let amends = !changes.amended.is_empty();
        if amends && [kind::SYMBOL, kind::MODULE_ALIAS].contains(&input) {
            self.index = SymbolIndex::default();
        }
        if amends {
            let mut amended = changes.amended.into_iter().peekable();
            let mut index = 0;
            ledger.facts.edit(input).retain_mut(|fact| {
                index += 1;
                let change = amended.next_if(|(changed, _)| *changed == index - 1);
                change.is_none_or(|(_, new)| new.map(|new| *fact = new).is_some())
            });
        }
        if ledger.has_room(changes.emitted.len()) {
            ledger.facts.extend(changes.emitted);
        } else {
            changes.trouble = Some(Trouble { limit: Limit::Facts, place: None });
        }
        let warning =
            changes.trouble.map(|Trouble { limit, place }| ledger.limit_warning(&link.id, link.origin, limit, place));
        ledger.warnings.extend(warning);
        changes.trouble.is_none()
    }
}
