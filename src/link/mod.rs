//! From facts to other facts. Links never see files.

mod compose;
mod lookup;
mod modules;
mod replay;
pub mod symbols;
pub mod usage;

use crate::fact::Fact;
use crate::pack::RuleSet;
use crate::pack::format::Link;
use crate::repo::Repo;
use crate::scan::Scan;
use crate::template::{Captures, Context, Scope, Values, values};
use symbols::{SymbolIndex, Symbols};

/// Runs links one after another, keeping the index of symbols for as long as they stay the same.
#[derive(Default)]
pub struct Linker {
    index: Option<SymbolIndex>,
}

impl Linker {
    pub fn run<'p>(&mut self, scan: &mut Scan<'p>, link: &'p Link) {
        let input =
            link.from.as_ref().or(link.compose.as_ref().map(|c| &c.items)).or(link.replay.as_ref().map(|r| &r.steps));
        let Some(input) = input.filter(|kind| !scan.facts.of(kind).is_empty()) else { return };
        let index = link.follows_references().then(|| &*self.index.get_or_insert_with(|| SymbolIndex::new(scan)));
        let symbols = index.map(|index| Symbols::new(index, scan));
        let made = |kind: &'p String, facts: Vec<Fact>| lookup::Changes {
            emitted: facts.into_iter().map(|fact| (kind.as_str(), fact)).collect(),
            ..Default::default()
        };
        let changes = match (&link.compose, &link.replay, &symbols) {
            (Some(kinds), _, Some(symbols)) => made(&kinds.into, compose::compose(scan, kinds, symbols)),
            (_, Some(kinds), _) => made(&kinds.into, replay::replay(scan.facts.of(input), &scan.repo)),
            _ => lookup::visit(scan, link, input, symbols.as_ref()),
        };
        let amends = !changes.amended.is_empty();
        if amends && SymbolIndex::reads(input) || changes.emitted.iter().any(|(kind, _)| SymbolIndex::reads(kind)) {
            self.index = None;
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
        if changes.is_cut_short {
            scan.warn_cut_short(&link.id);
        }
        if scan.has_room(changes.emitted.len(), &link.id) {
            scan.facts.extend(changes.emitted);
        }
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
