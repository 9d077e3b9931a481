//! One scan of one repository: runs a plan's waves and holds the facts.

mod follow;
pub mod plan;

use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::data::layout::Role;
use crate::extract::{Extraction, Files};
use crate::fact::{Fact, Facts, Warning, kind};
use crate::limits::{Limit, Limits};
use crate::link::symbols::Sought;
use crate::link::{Linker, usage};
use crate::pack::RuleSet;
use crate::pack::locate::Origin;
use crate::pack::steps::Step;
use crate::repo::{FileId, Repo, UnitId};
use crate::text::paths;
use plan::Plan;

pub struct Scan<'p> {
    pub rules: &'p RuleSet<'p>,
    pub repo: Repo,
    pub facts: Facts,
    pub warnings: Vec<Warning>,
    pub read: FxHashSet<FileId>,
    /// Files parsed as source code, or queued for that because a name leads there.
    pub parsed: FxHashSet<FileId>,
    /// The names whose definitions have been searched for.
    pub searched: FxHashSet<Sought>,
    /// The ids of the extractors that gave facts, and of the links that gave or changed some.
    pub fired: FxHashSet<&'p str>,
    /// Off only to show that gates change speed and never results.
    pub use_gates: bool,
    pub facts_made: usize,
    dependencies: OnceLock<Vec<Vec<UnitId>>>,
}

impl<'p> Scan<'p> {
    pub fn run(
        rules: &'p RuleSet<'p>,
        repo: Repo,
        warnings: Vec<Warning>,
        plan: &Plan<'p>,
        use_gates: bool,
    ) -> Scan<'p> {
        let (facts, read, parsed, searched, fired, dependencies) = Default::default();
        let mut scan = Scan {
            rules,
            repo,
            facts,
            warnings,
            read,
            parsed,
            searched,
            fired,
            use_gates,
            facts_made: 0,
            dependencies,
        };
        if plan.reads_paths_early {
            scan.list_paths();
        }
        for wave in &plan.waves {
            Extraction::new(&wave.extractors, plan, rules).run(&mut scan, Files::All { sweep: wave.sweeps });
            scan.work_on_facts(&wave.settled, &mut Linker::default(), plan);
            scan.follow(wave, plan);
        }
        scan.add_pack_warnings();
        scan.warn_of_retired_ids();
        scan.warnings.sort();
        scan.warnings.dedup();
        scan
    }

    fn work_on_facts(&mut self, steps: &[Step<'p>], linker: &mut Linker, plan: &Plan<'p>) {
        for step in steps {
            match step {
                Step::Link(link) => linker.run(self, *link),
                Step::Usage => {
                    let uses = usage::uses(self);
                    self.facts.edit(kind::USE).extend(uses);
                }
                Step::Units => self.form_units(plan),
                Step::Extract(_) | Step::Sweep => {}
            }
        }
    }

    /// Roles are known only now, so what was read from files that are set aside is forgotten.
    fn form_units(&mut self, plan: &Plan<'_>) {
        self.repo.form_units(&mut self.facts, &self.rules.data.layout);
        let repo = &self.repo;
        self.facts.retain(|fact| !repo[fact.file].role.is_aside());
        self.warnings.retain(|warning| repo.find(&warning.file).is_none_or(|id| !repo[id].role.is_aside()));
        if plan.kinds.contains(kind::PATH) {
            self.list_paths();
        }
    }

    /// Like a parser, it names only the first trouble in a file: the rest often follows from that.
    fn add_pack_warnings(&mut self) {
        let mut facts: Vec<&Fact> = self.facts.of(kind::WARNING).iter().collect();
        facts.sort_by_key(|fact| (fact.file, fact.line, &fact.value));
        facts.dedup_by_key(|fact| fact.file);
        self.warnings.extend(facts.into_iter().map(|fact| {
            Warning::new(self.repo.path(fact.file), (fact.line > 0).then_some(fact.line), fact.value.as_str())
        }));
    }

    fn warn_of_retired_ids(&mut self) {
        let own = self.rules.packs.iter().filter(|pack| !pack.source.is_embedded());
        let mentions = own.flat_map(|pack| self.rules.retired.mentions(pack));
        self.warnings
            .extend(mentions.map(|at| Warning::new(at.origin.pack.name(), Some(at.origin.line()), at.message)));
    }

    fn list_paths(&mut self) {
        let repo = &self.repo;
        let paths =
            (0..repo.len() as u32).into_par_iter().map(|id| Fact::of_file(FileId(id), repo.path_in_unit(FileId(id))));
        *self.facts.edit(kind::PATH) = paths.collect();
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
