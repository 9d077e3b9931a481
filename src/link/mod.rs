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

use crate::effort::{Cost, Meter};
use crate::fact::{Fact, kind};
use crate::limits::Limit;
use crate::pack::format::Link;
use crate::pack::{Item, RuleSet};
use crate::repo::Repo;
use crate::scan::Scan;
use crate::template::{Captures, Context, Scope, Values, values};
use changes::{Changes, Trouble};
use symbols::{Misses, Question, SymbolIndex, Symbols};

/// Runs links one after another, with one index of the symbols.
#[derive(Default)]
pub struct Linker {
    index: SymbolIndex,
    /// Where their references fell short.
    pub misses: Misses,
}

impl Linker {
    pub fn run<'p>(&mut self, scan: &mut Scan<'p>, link: Item<'p, Link>) {
        let input = link.item.from.as_ref().or(link.compose.as_ref().map(|c| &c.items));
        let input = input.or(link.replay.as_ref().map(|r| &r.steps));
        let Some(input) = input.filter(|kind| !scan.facts.of(kind).is_empty()) else { return };
        let mut left = Cost::SPARE + Cost::PER_FACT * scan.facts.of(input).len();
        loop {
            let mut changes = self.round(scan, link.item, input);
            if link.repeat {
                changes.keep_only_new(scan, input);
            }
            left = left.beyond(changes.cost);
            let goes_on = link.repeat && changes.trouble.is_none() && !changes.is_empty();
            if goes_on && (left.steps == 0 || left.kept == 0) {
                changes.trouble = Some(Trouble { limit: Limit::Effort, place: None });
            }
            if !self.apply(changes, scan, link, input) || !goes_on {
                return;
            }
        }
    }

    fn round<'p>(&mut self, scan: &Scan<'p>, link: &'p Link, input: &str) -> Changes<'p> {
        let symbols = link.follows_references().then(|| Symbols::new(self.index.updated(scan), scan));
        let changes = match (&link.compose, &link.replay, &symbols) {
            (Some(kinds), _, Some(symbols)) => compose::compose(scan, kinds, symbols),
            (_, Some(kinds), _) => Changes::emitting(&kinds.into, replay::replay(scan.facts.of(input), &scan.repo)),
            _ => lookup::visit(scan, link, input, symbols.as_ref()),
        };
        symbols.into_iter().for_each(|symbols| self.misses.append(symbols.into_misses()));
        changes
    }

    /// Follows references again, now that more is parsed. The links meet any limit again, and report it.
    pub fn ask_again(&mut self, scan: &Scan<'_>, questions: Vec<Question>) -> Misses {
        let symbols = Symbols::new(self.index.updated(scan), scan);
        let mut meter = Meter::new(Cost::SPARE + Cost::PER_FACT * questions.len());
        meter.run(|| questions.into_iter().for_each(|question| symbols.ask(question)));
        symbols.into_misses()
    }

    /// Returns whether the link met no limit.
    fn apply<'p>(&mut self, mut changes: Changes<'p>, scan: &mut Scan<'p>, link: Item<'p, Link>, input: &str) -> bool {
        scan.fired.extend((!changes.is_empty()).then_some(link.item.id.as_str()));
        let amends = !changes.amended.is_empty();
        if amends && input == kind::SYMBOL {
            self.index = SymbolIndex::default();
        }
        if amends {
            let mut amended = changes.amended.into_iter().peekable();
            let mut index = 0;
            scan.facts.edit(input).retain_mut(|fact| {
                index += 1;
                let change = amended.next_if(|(changed, _)| *changed == index - 1);
                change.is_none_or(|(_, new)| new.map(|new| *fact = new).is_some())
            });
        }
        if scan.has_room(changes.emitted.len()) {
            scan.facts.extend(changes.emitted);
        } else {
            changes.trouble = Some(Trouble { limit: Limit::Facts, place: None });
        }
        let warning =
            changes.trouble.map(|Trouble { limit, place }| scan.limit_warning(&link.id, link.origin, limit, place));
        scan.warnings.extend(warning);
        changes.trouble.is_none()
    }
}

/// A fact as templates see it.
#[derive(Clone, Copy)]
pub struct FactCaptures<'a> {
    pub fact: &'a Fact,
    pub repo: &'a Repo,
    pub rules: &'a RuleSet<'a>,
}

impl<'a> FactCaptures<'a> {
    pub fn new(fact: &'a Fact, scan: &'a Scan<'a>) -> FactCaptures<'a> {
        FactCaptures { fact, repo: &scan.repo, rules: scan.rules }
    }

    pub fn read(self, name: &str) -> Option<std::borrow::Cow<'a, str>> {
        match self.fact.get(name) {
            Some(text) => Some(text.into()),
            None if name == "line" => Some(self.fact.line.to_string().into()),
            None => self.repo.capture(self.fact.file, name, self.rules).map(Into::into),
        }
    }

    pub fn scope(&self) -> Scope<'_> {
        let FactCaptures { fact, repo, rules } = *self;
        Scope {
            captures: self,
            context: Context { rules, repo, file: fact.file, position: fact.position, symbols: None },
        }
    }
}

impl Captures for FactCaptures<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        values(self.read(name))
    }
}
