//! Packs and tables, loaded once for any number of repositories.

use std::path::PathBuf;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::plan::{Demand, Plan};
use crate::data::Data;
use crate::error::problem::{self, Located};
use crate::error::{Error, Result};
use crate::home::{self, Home, SourceFile};
use crate::limits::Limits;
use crate::pack::verify::{Trust, verify};
use crate::pack::{Layer, Pack, Parsed, RuleSet};

/// The reports and the gate cannot do without the packs in these folders, and a home from an earlier release lacks them.
const REPORT_PACKS: [&str; 2] = ["rules/reports/", "rules/policies/"];

/// Which packs to load.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub home: Home,
    /// In place of the home's packs.
    pub builtin: Option<Vec<SourceFile>>,
    /// A layer each.
    pub extra: Vec<PathBuf>,
    /// The last layer: files and folders, and packs that are already read.
    pub named: Vec<PathBuf>,
    pub layer: Vec<SourceFile>,
    /// Keep the built-in extractors, links and prefixes, and drop all that makes claims.
    pub without_builtin_rules: bool,
    pub without_project_rules: bool,
    pub with_tests: bool,
}

/// Everything that is the same for every repository. Rule sets borrow from it.
pub struct Library {
    pub data: Data,
    pub parsed: Parsed,
    pub limits: Limits,
    pub(super) without_project_rules: bool,
    has_home: bool,
    /// Set once its own packs have been found sound.
    verified: OnceLock<()>,
}

impl Sources {
    fn built_in_packs(&self) -> Result<Parsed> {
        let mut parsed = Parsed::default();
        let mut files = self.builtin.clone().map_or_else(|| self.home.files("rules"), Ok)?;
        if !self.with_tests && self.builtin.is_none() {
            files = files.into_iter().map(SourceFile::or_embedded).collect();
        }
        parsed.add(files, Layer::BuiltIn, self.with_tests);
        if self.builtin.is_some() || self.home.folder.is_some() {
            let mut needed = Parsed::default();
            let lacking =
                replaced(&parsed)?.filter(|file| REPORT_PACKS.iter().any(|folder| file.name.starts_with(folder)));
            needed.add(lacking.collect(), Layer::BuiltIn, false);
            let is_known =
                |id: &str| parsed.packs.iter().flat_map(|pack| pack.content.ids()).any(|(_, known)| known == id);
            needed.packs.retain(|pack| !pack.content.ids().any(|(_, id)| is_known(id)));
            parsed.packs.extend(needed.packs);
        }
        for content in parsed.packs.iter_mut().map(|pack| &mut pack.content).filter(|_| self.without_builtin_rules) {
            (content.rules, content.choices, content.tallies, content.use_cases) = Default::default();
        }
        Ok(parsed)
    }

    /// Every pack and table that comes from disk, as it is now.
    pub fn on_disk(&self) -> Result<Vec<(String, String)>> {
        let of_home = self.home.folder.iter().flat_map(|home| ["rules", "data"].map(|name| home.join(name)));
        let read = |path: PathBuf| home::read_packs(&path, &path.to_string_lossy(), self.home.limits);
        let files = of_home.chain(self.extra.iter().cloned()).map(read).collect::<Result<Vec<_>>>()?;
        Ok(files.into_iter().flatten().map(|file| (file.name, file.text.into())).collect())
    }

    fn packs(&self) -> Result<Parsed> {
        let mut parsed = self.built_in_packs()?;
        let read = |path: &PathBuf| home::read_packs(path, &path.to_string_lossy(), self.home.limits);
        for (index, path) in self.extra.iter().enumerate() {
            parsed.add(read(path)?, Layer::Extra(index), true);
        }
        let last = [self.named.iter().map(read).collect::<Result<Vec<_>>>()?.concat(), self.layer.clone()];
        parsed.add(last.concat(), Layer::Extra(self.extra.len()), true);
        Ok(parsed)
    }
}

/// The embedded packs that are not among these as they are.
fn replaced(parsed: &Parsed) -> Result<impl Iterator<Item = SourceFile> + use<>> {
    let kept: FxHashSet<&str> = parsed.packs.iter().filter(|pack| pack.source.is_embedded()).map(Pack::name).collect();
    let mut files = Home::default().files("rules")?;
    files.retain(|file| !kept.contains(file.name.as_str()));
    Ok(files.into_iter())
}

impl Library {
    /// A home's unchanged packs were verified beside the embedded others. They still hold unless a name that those defined is gone.
    fn trust(&self, rules: &RuleSet<'_>) -> Result<Trust> {
        if !self.has_home {
            return Ok(Trust::Embedded);
        }
        let mut before = Parsed::default();
        before.add(replaced(&self.parsed)?.collect(), Layer::BuiltIn, false);
        let (before, kinds) =
            (RuleSet::new(&self.data, before.packs.iter()), std::cell::LazyCell::new(|| rules.kinds()));
        let is_whole = self.data.has_embedded_languages
            && before.prefixes.keys().all(|name| rules.prefixes.contains_key(name))
            && before.rewrites.keys().all(|name| rules.rewrites.contains_key(name))
            && before
                .languages
                .iter()
                .all(|(name, language)| self.data.languages.get(*name).is_some_and(|own| std::ptr::eq(own, *language)))
            && (before.packs.is_empty() || before.kinds().iter().all(|kind| kinds.contains(kind)));
        Ok(if is_whole { Trust::Embedded } else { Trust::Nothing })
    }

    pub fn load(sources: &Sources) -> Result<Library> {
        let (parsed, data) = rayon::join(|| sources.packs(), || Data::load(&sources.home));
        Ok(Library {
            parsed: parsed?,
            data: data?,
            limits: sources.home.limits,
            without_project_rules: sources.without_project_rules,
            has_home: sources.home.folder.is_some(),
            verified: OnceLock::new(),
        })
    }

    /// The layered rule set and every mistake in it, for commands that report mistakes themselves.
    pub fn check<'p>(&'p self, project: &'p Parsed, trust: Trust) -> (RuleSet<'p>, Vec<Located>) {
        let rules = self.layered(project);
        let problems = self.problems(&rules, project, trust);
        (rules, problems)
    }

    fn layered<'p>(&'p self, project: &'p Parsed) -> RuleSet<'p> {
        RuleSet::new(&self.data, self.parsed.packs.iter().chain(&project.packs))
    }

    fn problems(&self, rules: &RuleSet<'_>, project: &Parsed, trust: Trust) -> Vec<Located> {
        let mut problems: Vec<Located> = self.parsed.problems.iter().chain(&project.problems).cloned().collect();
        let cycle = |changed: &[&Pack]| Plan::new(rules, Demand::touching(changed, rules)).err().map(|cycle| *cycle);
        problems.extend(verify(rules, trust, cycle));
        problem::sort(&mut problems);
        problems
    }

    /// The layered rule set, unless a pack in it is broken.
    pub fn rules<'p>(&'p self, project: &'p Parsed) -> Result<RuleSet<'p>> {
        if project.packs.is_empty() && self.verified.get().is_some() {
            return Ok(self.layered(project));
        }
        let rules = self.layered(project);
        let mut problems = self.problems(&rules, project, self.trust(&rules)?);
        problems.retain(Located::is_error);
        if !problems.is_empty() {
            return Err(Error::mistakes(problems));
        }
        if project.packs.is_empty() {
            self.verified.get_or_init(|| ());
        }
        Ok(rules)
    }
}
