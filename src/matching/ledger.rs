//! All that is known of a repository. It holds no way to read a file.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::data::layout::Role;
use crate::fact::{Facts, Warning, kind};
use crate::limits::{Limit, Limits};
use crate::pack::RuleSet;
use crate::pack::locate::Origin;
use crate::repo::{FileId, Repo, UnitId};
use crate::template::Surroundings;
use crate::template::rewrite::Rewrite;
use crate::text::nouns::Nouns;
use crate::text::paths;

pub struct Ledger<'p> {
    pub rules: &'p RuleSet<'p>,
    pub repo: Repo,
    pub facts: Facts,
    pub warnings: Vec<Warning>,
    pub read: FxHashSet<FileId>,
    /// Files parsed as source code, or queued for that because a name leads there.
    pub parsed: FxHashSet<FileId>,
    /// The names whose definitions have been searched for.
    pub searched: FxHashSet<Sought>,
    /// The same for single files.
    pub searched_files: FxHashSet<(FileId, SmolStr)>,
    /// The ids of the extractors that gave facts, and of the links that gave or changed some.
    pub fired: FxHashSet<&'p str>,
    pub facts_made: usize,
    dependencies: OnceLock<Vec<Vec<UnitId>>>,
}

/// A name that any file of a unit, or of one of its folders, may define.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sought {
    pub unit: UnitId,
    pub folder: Option<SmolStr>,
    /// Tests may define it too.
    pub is_for_test: bool,
    pub name: SmolStr,
}

impl<'p> Ledger<'p> {
    pub fn new(rules: &'p RuleSet<'p>, repo: Repo, warnings: Vec<Warning>) -> Ledger<'p> {
        let (facts, read, parsed, searched, searched_files, fired, dependencies) = Default::default();
        Ledger {
            rules,
            repo,
            facts,
            warnings,
            read,
            parsed,
            searched,
            searched_files,
            fired,
            facts_made: 0,
            dependencies,
        }
    }

    /// Counts new facts against the limit, if they fit.
    pub fn has_room(&mut self, count: usize) -> bool {
        let fits = self.facts_made + count <= Limits::facts(self.repo.len());
        self.facts_made += if fits { count } else { 0 };
        fits
    }

    /// Names the item, and its pack unless that is built in. `place` is a file and line, or 0 for none.
    pub fn limit_warning(&self, id: &str, origin: Origin<'_>, limit: Limit, place: Option<(FileId, u32)>) -> Warning {
        let (file, line) = place.map_or((paths::ROOT, 0), |(file, line)| (self.repo.path(file), line));
        let pack = if origin.pack.source.is_embedded() { String::new() } else { format!(" of {}", origin.pack.name()) };
        Warning::new(file, (line > 0).then_some(line), format!("{id}{pack} {limit}"))
    }

    pub fn is_test(&self, file: FileId) -> bool {
        self.repo[file].role == Role::Test
    }

    /// A unit, the units that it depends on, and those that enclose it; nearest first.
    pub fn related(&self, unit: UnitId) -> Vec<UnitId> {
        let dependencies = self.dependencies.get_or_init(|| {
            let mut dependencies = vec![Vec::new(); self.repo.units.len()];
            for fact in self.facts.of(kind::DEPENDS) {
                dependencies[self.repo[fact.file].unit].extend(self.repo.unit_named(&fact.value));
            }
            dependencies
        });
        let mut related = indexmap::IndexSet::<UnitId, rustc_hash::FxBuildHasher>::from_iter([unit]);
        let mut next = 0;
        while let Some(&reached) = related.get_index(next) {
            related.extend(&dependencies[reached]);
            next += 1;
        }
        related.extend(self.repo.lineage(unit));
        related.into_iter().collect()
    }
}

impl Surroundings for Ledger<'_> {
    fn capture(&self, file: FileId, name: &str) -> Option<&str> {
        self.repo.capture(file, name)
    }

    fn nouns(&self) -> &Nouns {
        &self.rules.data.nouns
    }

    fn rewrite(&self, name: &str) -> Option<&Rewrite> {
        self.rules.rewrites.get(name).copied()
    }
}
