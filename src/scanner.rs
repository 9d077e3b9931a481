//! The library's entry point: packs loaded once, for any number of repositories.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::error::{Error, Result};
use crate::eval::Findings;
use crate::fact::Warning;
use crate::limits::Limits;
use crate::pack::{Library, Parsed, RuleSet, Sources};
use crate::repo::{Repo, Root, walk};
use crate::report::Inventory;
use crate::scan::Scan;
use crate::scan::plan::{Demand, Plan};

/// Chooses the packs that a [`Scanner`] loads.
#[derive(Clone, Debug)]
pub struct Builder {
    pub(crate) sources: Sources,
    pub(crate) project_rules: bool,
}

impl Builder {
    /// Adds a pack, or a folder of packs, as a layer over the earlier ones.
    #[must_use]
    pub fn rules(mut self, path: impl Into<PathBuf>) -> Builder {
        self.sources.extra.push(path.into());
        self
    }

    /// Replaces the embedded `rules/` and `data/` with those in a folder.
    #[must_use]
    pub fn home(mut self, folder: impl Into<PathBuf>) -> Builder {
        self.sources.home.folder = Some(folder.into());
        self
    }

    /// Whether a scanned repository's `.stackproof/rules/` takes part. It does by default.
    #[must_use]
    pub fn project_rules(self, enabled: bool) -> Builder {
        Builder { project_rules: enabled, ..self }
    }

    /// Loads the packs.
    ///
    /// # Errors
    /// If a pack or table cannot be read.
    pub fn build(self) -> Result<Scanner> {
        Ok(Scanner { library: Library::load(&self.sources)?, settings: self, verified: OnceLock::new() })
    }
}

/// Scans repositories. It can be shared between threads.
pub struct Scanner {
    pub(crate) library: Library,
    settings: Builder,
    /// Set once the library's own packs have been found sound.
    verified: OnceLock<()>,
}

impl Scanner {
    /// Starts from the built-in packs.
    pub fn builder() -> Builder {
        Builder { sources: Sources::default(), project_rules: true }
    }

    /// What the repository in a folder uses.
    ///
    /// # Errors
    /// If the folder cannot be read or a pack is broken. Trouble with single files is in [`Inventory::warnings`].
    pub fn inventory(&self, path: impl AsRef<Path>) -> Result<Inventory> {
        self.open(path.as_ref(), Inventory::of)
    }

    pub(crate) fn limits(&self) -> Limits {
        self.settings.sources.home.limits
    }

    /// Calls `work` with a repository and the rule set that applies to it.
    pub(crate) fn open<T>(&self, path: &Path, work: impl FnOnce(&Target<'_>) -> Result<T>) -> Result<T> {
        let root = Arc::new(Root::open(path)?);
        let project = if self.settings.project_rules {
            Parsed::project(&root.path, &self.settings.sources.home)?
        } else {
            Parsed::default()
        };
        let rules = self.rules(&project)?;
        work(&Target {
            root: &root,
            rules: &rules,
            limits: self.limits(),
            use_gates: true,
            warnings: &project.warnings,
        })
    }

    pub(crate) fn rules<'p>(&'p self, project: &'p Parsed) -> Result<RuleSet<'p>> {
        if !project.packs.is_empty() {
            return self.library.rules(project);
        }
        if self.verified.get().is_some() {
            return Ok(RuleSet::new(&self.library.data, self.library.parsed.packs.iter()));
        }
        self.library.rules(project).inspect(|_| *self.verified.get_or_init(|| ()))
    }
}

/// A repository with its rule set.
#[derive(Clone, Copy)]
pub struct Target<'p> {
    pub root: &'p Arc<Root>,
    pub rules: &'p RuleSet<'p>,
    pub limits: Limits,
    pub use_gates: bool,
    /// From loading the repository's own packs.
    pub warnings: &'p [Warning],
}

impl<'p> Target<'p> {
    /// Runs just what the demand needs, and hands the facts and claims to `report`.
    pub fn scan<'d, T>(
        &self,
        demand: Demand<'d>,
        report: impl for<'a> FnOnce(&'a Scan<'d>, &Findings<'a>) -> T,
    ) -> Result<T>
    where
        'p: 'd,
    {
        let rules: &'d RuleSet<'d> = self.rules;
        let (plan, listing) =
            rayon::join(|| Plan::new(rules, demand), || walk(self.root, &rules.data.layout, self.limits));
        let plan = plan.map_err(|cycle| Error::mistakes(vec![*cycle]))?;
        let repo = Repo::new(self.root.clone(), listing.files, rules, self.limits);
        let warnings = [self.warnings, &listing.warnings].concat();
        let scan = Scan::run(rules, repo, warnings, &plan, self.use_gates);
        Ok(report(&scan, &Findings::new(&scan, &plan.claimers)))
    }
}
