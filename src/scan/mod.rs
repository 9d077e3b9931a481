//! One scan of one repository: runs a plan's waves and holds the facts.

mod follow;
mod library;
pub mod plan;
mod target;

use std::ops::{Deref, DerefMut};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub use library::{Library, Sources};
use plan::Plan;
pub use target::Target;

use crate::extract::{Extraction, Files};
use crate::fact::{Fact, Warning, kind};
use crate::link::{Linker, usage};
use crate::matching::Ledger;
use crate::pack::format::{Deferred, Link};
use crate::pack::steps::Step;
use crate::pack::{Claimer, Item};
use crate::repo::{FileId, Source, Unread};

/// What is known of a repository, and the way to its files for the excerpts.
pub struct Scan<'p> {
    ledger: Ledger<'p>,
    source: &'p dyn Source,
    /// Those that were asked for, each after those whose claims it reads.
    pub claimers: Vec<Claimer<'p>>,
    /// Those of their signals.
    pub prefixes: FxHashSet<&'p str>,
    /// The links that wait for the claims, in order.
    pub conclusions: Vec<Item<'p, Deferred<Link>>>,
}

impl<'p> Deref for Scan<'p> {
    type Target = Ledger<'p>;

    fn deref(&self) -> &Ledger<'p> {
        &self.ledger
    }
}

impl DerefMut for Scan<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.ledger
    }
}

impl<'p> Scan<'p> {
    fn run(ledger: Ledger<'p>, source: &'p dyn Source, plan: &Plan<'p>) -> Scan<'p> {
        let mut scan = Scan {
            ledger,
            source,
            claimers: plan.claimers.clone(),
            prefixes: plan.wanted.prefixes.clone(),
            conclusions: plan.conclusions.clone(),
        };
        if plan.reads_paths_early {
            scan.list_paths();
        }
        for (number, wave) in plan.waves.iter().enumerate() {
            let extraction = Extraction::new(&wave.extractors, &plan.wanted, source, scan.rules);
            extraction.run(&mut scan, Files::All { sweep: wave.sweeps });
            scan.work_on_facts(&wave.settled, &mut Linker::default(), plan);
            scan.follow(number, plan);
        }
        scan.add_pack_warnings();
        scan.warn_of_retired_ids();
        scan.warnings.sort();
        scan.warnings.dedup();
        scan
    }

    pub fn text(&self, file: FileId) -> Result<String, Unread> {
        self.repo.text(file, self.source)
    }

    fn work_on_facts(&mut self, steps: &[Step<'p>], linker: &mut Linker, plan: &Plan<'p>) {
        for run in steps.chunk_by(|a, b| matches!((a, b), (Step::Link(_), Step::Link(_)))) {
            match run[0] {
                Step::Link(_) => {
                    let links =
                        run.iter().filter_map(|step| if let Step::Link(link) = step { Some(*link) } else { None });
                    linker.run_all(self, &links.collect::<Vec<_>>());
                }
                Step::Usage => {
                    let uses = usage::uses(self);
                    self.facts.edit(kind::USE).extend(uses);
                }
                Step::Units => self.form_units(plan),
                Step::Extract(_) | Step::Sweep | Step::Claims => {}
            }
        }
    }

    /// Roles are known only now, so what was read from files that are set aside is forgotten.
    fn form_units(&mut self, plan: &Plan<'_>) {
        let Ledger { repo, facts, warnings, rules, .. } = &mut self.ledger;
        repo.form_units(facts, &rules.data.layout, &rules.roles);
        facts.retain(|fact| !repo[fact.file].role.is_aside());
        warnings.retain(|warning| repo.find(&warning.file).is_none_or(|id| !repo[id].role.is_aside()));
        if plan.wanted.kinds.contains(kind::PATH) {
            self.list_paths();
        }
    }

    /// Like a parser, it names only the first trouble in a file: the rest often follows from that.
    fn add_pack_warnings(&mut self) {
        let Ledger { repo, facts, warnings, .. } = &mut self.ledger;
        let mut facts: Vec<&Fact> = facts.of(kind::WARNING).iter().collect();
        facts.sort_by_key(|fact| (fact.file, fact.line, &fact.value));
        facts.dedup_by_key(|fact| fact.file);
        warnings.extend(
            facts.into_iter().map(|fact| {
                Warning::new(repo.path(fact.file), (fact.line > 0).then_some(fact.line), fact.value.as_str())
            }),
        );
    }

    fn warn_of_retired_ids(&mut self) {
        let rules = self.rules;
        let own = rules.packs.iter().filter(|pack| !pack.source.is_embedded());
        let mentions = own.flat_map(|pack| rules.retired.mentions(pack));
        self.warnings
            .extend(mentions.map(|at| Warning::new(at.origin.pack.name(), Some(at.origin.line()), at.message)));
    }

    fn list_paths(&mut self) {
        let Ledger { repo, facts, .. } = &mut self.ledger;
        let paths =
            (0..repo.len() as u32).into_par_iter().map(|id| Fact::of_file(FileId(id), repo.path_in_unit(FileId(id))));
        *facts.edit(kind::PATH) = paths.collect();
    }
}
