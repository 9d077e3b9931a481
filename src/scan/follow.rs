//! Names resolve on demand: the files that links' references lead to are parsed, and the links run again.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::Scan;
use super::plan::Plan;
use crate::extract::{Extraction, Files, definers};
use crate::fact::{Fact, Warning};
use crate::limits::MAX_IMPORT_DEPTH;
use crate::link::Linker;
use crate::link::symbols::Misses;
use crate::pack::format::Extractor;
use crate::pack::steps::Step;
use crate::repo::FileId;

/// What a scan held before some steps ran.
struct Checkpoint<'p> {
    tables: Vec<(&'p str, Vec<Fact>)>,
    warnings: usize,
    fired: FxHashSet<&'p str>,
    facts_made: usize,
}

impl<'p> Scan<'p> {
    pub(super) fn follow(&mut self, number: usize, plan: &Plan<'p>) {
        let (wave, so_far) = (&plan.waves[number], plan.waves[..=number].iter().flat_map(|wave| &wave.extractors));
        let along: Vec<&Extractor> = so_far.copied().filter(|one| one.is_along()).collect();
        let follows = |step: &Step<'_>| matches!(step, Step::Link(link) if link.follows_references());
        if along.is_empty() || !wave.following.iter().any(follows) {
            return self.work_on_facts(&wave.following, &mut Linker::default(), plan);
        }
        let extraction = Extraction::new(&along, &plan.wanted, self.source, self.rules);
        let (mut linker, mut depth) = (Linker::default(), 0);
        loop {
            let checkpoint = self.checkpoint(&wave.following);
            self.work_on_facts(&wave.following, &mut linker, plan);
            let mut misses = std::mem::take(&mut linker).misses;
            let mut files = self.files_for(&mut misses);
            if files.is_empty() {
                return;
            }
            if depth == MAX_IMPORT_DEPTH {
                let message = format!("not read for its names: it lies behind more than {depth} other modules");
                let warning = Warning::new(self.repo.path(files[0]), None, message);
                return self.warnings.push(warning);
            }
            self.restore(checkpoint);
            // Following just the references that fell short is far cheaper than running all the links for each module.
            while !files.is_empty() && depth < MAX_IMPORT_DEPTH {
                self.parsed.extend(&files);
                extraction.run(self, Files::These(files));
                misses = linker.ask_again(self, misses.questions);
                (files, depth) = (self.files_for(&mut misses), depth + 1);
            }
        }
    }

    /// In order.
    fn files_for(&mut self, misses: &mut Misses) -> Vec<FileId> {
        let (sought, in_files) = (std::mem::take(&mut misses.names), std::mem::take(&mut misses.names_in_files));
        let mut files: BTreeSet<FileId> = misses.files.iter().copied().collect();
        files.extend(definers::find(&sought, self, self.source));
        files.extend(definers::among(&in_files, self, self.source));
        self.searched.extend(sought);
        self.searched_files.extend(in_files);
        files.into_iter().collect()
    }

    fn checkpoint(&self, steps: &[Step<'p>]) -> Checkpoint<'p> {
        let written: BTreeSet<&str> = steps.iter().flat_map(Step::writes).collect();
        Checkpoint {
            tables: written.into_iter().map(|kind| (kind, self.facts.of(kind).to_vec())).collect(),
            warnings: self.warnings.len(),
            fired: self.fired.clone(),
            facts_made: self.facts_made,
        }
    }

    fn restore(&mut self, checkpoint: Checkpoint<'p>) {
        checkpoint.tables.into_iter().for_each(|(kind, facts)| *self.facts.edit(kind) = facts);
        self.warnings.truncate(checkpoint.warnings);
        (self.fired, self.facts_made) = (checkpoint.fired, checkpoint.facts_made);
    }
}
