//! Everything that can be asked of one repository.

use crate::error::Result;
use crate::policy::{Check, CheckOptions};
use crate::report::brief::Brief;
use crate::report::databases::Databases;
use crate::report::facts::FactList;
use crate::report::map::Map;
use crate::report::project::Project;
use crate::report::proposal::Proposal;
use crate::report::query::Answer;
use crate::report::run::Run;
use crate::report::{self, Document, Inventory, Options, Render, ReportKind};
use crate::review::compare::{Diff, Snapshot};
use crate::review::explain::Explanation;
use crate::scan::Target;

/// A folder or a revision, with the packs that apply to it.
///
/// Each method scans for just what it needs. It fails if an argument names a unit, field or kind that there is not;
/// trouble with single files is in the result's warnings.
pub struct Repository<'s> {
    pub(super) target: Target<'s>,
}

impl Repository<'_> {
    /// The full id of its commit, if it is a revision.
    pub fn commit(&self) -> Option<&str> {
        self.target.commit()
    }

    /// What each unit uses.
    pub fn inventory(&self, options: &Options) -> Result<Inventory> {
        Inventory::of(&self.target, options)
    }

    /// The main application.
    pub fn project(&self, options: &Options) -> Result<Project> {
        Project::of(&self.target, options)
    }

    /// Every store, its source of truth and drift.
    pub fn databases(&self, options: &Options) -> Result<Databases> {
        Databases::of(&self.target, options)
    }

    /// The asserted claims, as rows to accept or reject.
    pub fn proposal(&self, options: &Options) -> Result<Proposal> {
        Proposal::of(&self.target, options)
    }

    /// How to install, build, test and start each unit.
    pub fn run(&self, options: &Options) -> Result<Run> {
        Run::of(&self.target, options)
    }

    /// What talks to what.
    pub fn map(&self, options: &Options) -> Result<Map> {
        Map::of(&self.target, &options.selection)
    }

    /// What a newcomer must know, within a budget of bytes.
    pub fn brief(&self, options: &Options) -> Result<Brief> {
        Brief::of(&self.target, options)
    }

    /// The facts of some kinds; with none named, of the usual ones.
    pub fn facts(&self, kinds: &[&str], options: &Options) -> Result<FactList> {
        FactList::of(&self.target, &kinds.iter().map(|kind| (*kind).to_owned()).collect::<Vec<_>>(), &options.selection)
    }

    /// Whether a heuristic holds.
    pub fn query(&self, expression: &str) -> Result<Answer> {
        Answer::of_text(&self.target, expression)
    }

    /// Why `FIELD=VALUE` was claimed or was not, or why a policy is broken.
    pub fn explain(&self, subject: &str, options: &Options) -> Result<Explanation> {
        Explanation::of(&self.target, subject, options)
    }

    /// Runs the policies. It fails if there is none.
    pub fn check(&self, options: &CheckOptions) -> Result<Check> {
        Check::of(&self.target, options)
    }

    /// What differs in `new`.
    pub fn diff(&self, new: &Repository<'_>) -> Result<Diff> {
        Ok(Diff::new(&self.snapshot()?, &new.snapshot()?))
    }

    /// One self-contained page.
    pub fn html(&self, options: &Options) -> Result<Document> {
        report::html::page(&self.target, options)
    }

    /// The direct dependencies and outside services, as CycloneDX.
    pub fn cyclonedx(&self, options: &Options) -> Result<Document> {
        report::cyclonedx::document(&self.target, options)
    }

    /// The map as Backstage entities.
    pub fn backstage(&self, options: &Options) -> Result<Document> {
        report::backstage::document(&self.target, options)
    }

    /// One of the reports above, by name.
    pub(crate) fn report(&self, kind: ReportKind, options: &Options) -> Result<Box<dyn Render>> {
        kind.build(&self.target, options)
    }

    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        Snapshot::of(&self.target)
    }
}
