//! A repository with the rule set that applies to it.

use std::path::Path;

use super::plan::{Demand, Plan};
use super::{Library, Scan};
use crate::error::{Error, Result};
use crate::matching::Ledger;
use crate::pack::{Layer, Parsed, RuleSet};
use crate::repo::{Folder, Listing, Repo, Source};

pub struct Target<'l> {
    source: Box<dyn Source>,
    packs: Packs<'l>,
}

self_cell::self_cell!(
    /// The library and the repository's own packs, with the rule set that borrows from both.
    struct Packs<'l> {
        owner: (&'l Library, Parsed),
        #[covariant]
        dependent: RuleSet,
    }
);

impl Library {
    pub fn open(&self, folder: &Path) -> Result<Target<'_>> {
        Target::new(self, Box::new(Folder::open(folder, self.limits)?))
    }
}

impl<'l> Target<'l> {
    pub fn new(library: &'l Library, source: Box<dyn Source>) -> Result<Target<'l>> {
        let mut project = Parsed::default();
        if !library.without_project_rules {
            let files = source.packs(&mut project.warnings)?;
            project.add(files, Layer::Project, true);
        }
        Ok(Target { source, packs: Packs::try_new((library, project), |(library, project)| library.rules(project))? })
    }

    pub fn rules(&self) -> &RuleSet<'_> {
        self.packs.borrow_dependent()
    }

    /// Runs just what the demand needs.
    pub fn scan<'p>(&'p self, demand: Demand<'p>) -> Result<Scan<'p>> {
        let rules = self.rules();
        let (plan, listing) = rayon::join(|| Plan::new(rules, demand), || self.source.list(&rules.data.layout));
        Ok(self.run(&plan.map_err(|cycle| Error::mistakes(vec![*cycle]))?, listing))
    }

    #[cfg(test)]
    pub fn scan_as_planned<'p>(&'p self, plan: &Plan<'p>) -> Scan<'p> {
        self.run(plan, self.source.list(&self.rules().data.layout))
    }

    fn run<'p>(&'p self, plan: &Plan<'p>, listing: Listing) -> Scan<'p> {
        let repo = Repo::new(listing.files, self.rules().language_names.clone(), &*self.source);
        let warnings = [&self.packs.borrow_owner().1.warnings[..], &listing.warnings].concat();
        Scan::run(Ledger::new(self.rules(), repo, warnings), &*self.source, plan)
    }
}
