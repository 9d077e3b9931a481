//! A repository with the rule set that applies to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::plan::{Demand, Plan};
use super::{Library, Scan};
use crate::error::{Error, Result};
use crate::matching::Ledger;
use crate::pack::{Layer, Parsed, RuleSet};
use crate::repo::{Folder, Listing, ROOT_UNIT, Repo, Revision, Source};
use crate::text::paths;

pub struct Target<'l> {
    source: Arc<dyn Source>,
    folder: PathBuf,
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
        let source = Arc::new(Folder::open(folder, self.limits)?);
        Target::new(self, folder, source.clone(), Some(&*source))
    }

    pub fn open_revision(&self, folder: &Path, revision: &str) -> Result<Target<'_>> {
        let source = Arc::new(Revision::open(folder, revision, self.limits)?);
        Target::new(self, folder, source.clone(), Some(&*source))
    }
}

impl<'l> Target<'l> {
    /// The repository's own packs are those of `own_packs`.
    pub fn new(
        library: &'l Library,
        folder: &Path,
        source: Arc<dyn Source>,
        own_packs: Option<&dyn Source>,
    ) -> Result<Target<'l>> {
        let mut project = Parsed::default();
        if let Some(own) = own_packs.filter(|_| !library.without_project_rules) {
            let files = own.packs(&library.data.layout, &mut project.warnings)?;
            project.add(files, Layer::Project, true);
        }
        let packs = Packs::try_new((library, project), |(library, project)| library.rules(project))?;
        Ok(Target { source, folder: folder.into(), packs })
    }

    pub fn has_own_packs(&self) -> bool {
        !self.packs.borrow_owner().1.packs.is_empty()
    }

    /// The same files, on which the repository's own packs have no effect.
    pub fn without_own_packs(&self) -> Result<Target<'l>> {
        Target::new(self.packs.borrow_owner().0, &self.folder, self.source.clone(), None)
    }

    /// Another revision, with the rules of this one.
    pub fn at(&self, revision: &str) -> Result<Target<'l>> {
        let library = self.packs.borrow_owner().0;
        let source = Arc::new(Revision::open(&self.folder, revision, library.limits)?);
        Target::new(library, &self.folder, source, self.has_own_packs().then_some(&*self.source))
    }

    pub fn commit(&self) -> Option<&str> {
        self.source.commit()
    }

    pub fn has_file(&self, path: &str) -> bool {
        !self.source.list_named(path, &self.rules().data.layout).files.is_empty()
    }

    /// The name in the root's manifest, else the folder's.
    pub fn title<'t>(&'t self, scan: &'t Scan<'_>) -> &'t str {
        Some(scan.repo.units[ROOT_UNIT].name.as_str()).filter(|name| *name != paths::ROOT).unwrap_or(self.source.name())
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
