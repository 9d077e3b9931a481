//! What a link does to the facts, and the limits that it met.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::effort::{Cost, Meter};
use crate::fact::Fact;
use crate::limits::Limit;
use crate::matching::Ledger;
use crate::repo::FileId;

#[derive(Default)]
pub struct Changes<'p> {
    pub emitted: Vec<(&'p str, Fact)>,
    /// Places among the visited facts, in order, and what each becomes.
    pub amended: Vec<(usize, Option<Fact>)>,
    pub cost: Cost,
    /// The first, unless a later one stopped the link.
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Copy)]
pub struct Trouble {
    pub limit: Limit,
    /// The file and line of the fact that was being worked on.
    pub place: Option<(FileId, u32)>,
}

impl<'p> Changes<'p> {
    pub fn emitting(kind: &'p str, facts: Vec<Fact>) -> Changes<'p> {
        Changes { emitted: facts.into_iter().map(|fact| (kind, fact)).collect(), ..Changes::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.emitted.is_empty() && self.amended.is_empty()
    }

    /// Adds what `work` does for each numbered fact in turn, up to the one on which the meter runs out.
    pub fn gather<'f>(
        &mut self,
        facts: impl Iterator<Item = (usize, &'f Fact)>,
        mut meter: Meter,
        mut work: impl FnMut(&mut Self, usize, &'f Fact),
    ) {
        for (index, fact) in facts {
            let before = (self.emitted.len(), self.amended.len());
            meter.run(|| work(self, index, fact));
            let trouble = |limit| Trouble { limit, place: Some((fact.file, fact.line)) };
            if meter.is_exhausted() {
                self.emitted.truncate(before.0);
                self.amended.truncate(before.1);
                self.trouble = Some(trouble(Limit::Effort));
                break;
            }
            self.trouble = self.trouble.or(meter.take_reached().map(trouble));
        }
        self.cost = self.cost + meter.used();
    }

    /// The changes of a later part of the same facts.
    pub fn append(mut self, later: Changes<'p>) -> Changes<'p> {
        self.emitted.extend(later.emitted);
        self.amended.extend(later.amended);
        let stopped = later.trouble.filter(|trouble| trouble.limit == Limit::Effort);
        let first = self.trouble.filter(|trouble| stopped.is_none() || trouble.limit == Limit::Effort);
        Changes { cost: self.cost + later.cost, trouble: first.or(later.trouble), ..self }
    }

    /// Leaves out facts that are already known and amendments that change nothing. Looking at each costs a step.
    pub fn keep_only_new(&mut self, ledger: &Ledger<'p>, visited: &str) {
        self.amended.retain(|(index, new)| new.as_ref() != Some(&ledger.facts.of(visited)[*index]));
        let (mut known, mut added) = (FxHashMap::<&str, FxHashSet<&Fact>>::default(), FxHashSet::default());
        self.emitted.retain(|(kind, fact)| {
            !known.entry(kind).or_insert_with(|| ledger.facts.of(kind).iter().collect()).contains(fact)
                && added.insert((*kind, fact.clone()))
        });
        let looked_at = ledger.facts.of(visited).len() + known.values().map(FxHashSet::len).sum::<usize>();
        self.cost = Cost { steps: self.cost.steps + looked_at as u64, kept: 0 };
    }
}
