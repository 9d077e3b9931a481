//! Packs: reading them, layering them into one rule set, and refusing broken ones.

pub mod format;
pub mod locate;
pub mod problem;
pub mod retired;
mod rule_set;
pub mod source;
pub mod steps;
pub mod verify;
pub mod yaml;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;

pub use rule_set::{Claimer, Item, RuleSet};

use crate::data::Data;
use crate::error::{Error, Result};
use crate::extract::tree::Tree;
use crate::fact::Warning;
use format::PackFile;
use problem::Located;
use source::{Home, SourceFile};

/// Later layers replace items of earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    BuiltIn,
    Project,
    /// The nth `--rules`.
    Extra(usize),
}

pub struct Pack {
    pub source: SourceFile,
    pub layer: Layer,
    pub content: PackFile,
    tree: OnceLock<Option<Tree>>,
}

impl Pack {
    pub fn name(&self) -> &str {
        &self.source.name
    }
}

/// Packs, and the mistakes that kept parts of them from being read.
#[derive(Default)]
pub struct Parsed {
    pub packs: Vec<Pack>,
    pub problems: Vec<Located>,
    /// About a repository's folder of packs that could not be read at all.
    pub warnings: Vec<Warning>,
}

impl Parsed {
    pub fn add(&mut self, sources: Vec<SourceFile>, layer: Layer, with_tests: bool) {
        let parse = |source: SourceFile| {
            let (mut content, problems) = yaml::parse_pack(&source, with_tests);
            content.apply_defaults();
            (Pack { source, layer, content, tree: OnceLock::new() }, problems)
        };
        for (pack, problems) in sources.into_par_iter().map(parse).collect::<Vec<_>>() {
            self.packs.push(pack);
            self.problems.extend(problems);
        }
    }

    /// The packs in a scanned repository's `.stackproof/rules/`.
    pub fn project(root: &Path, home: &Home) -> Result<Parsed> {
        let mut parsed = Parsed::default();
        let sources = source::project_packs(root, home.limits, &mut parsed.warnings)?;
        parsed.add(sources, Layer::Project, true);
        Ok(parsed)
    }
}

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
    pub with_tests: bool,
}

/// Everything that is the same for every repository. Rule sets borrow from it.
pub struct Library {
    pub data: Data,
    pub parsed: Parsed,
}

impl Library {
    pub fn load(sources: &Sources) -> Result<Library> {
        let read_packs = || {
            let mut parsed = Parsed::default();
            parsed.add(
                sources.builtin.clone().map_or_else(|| sources.home.files("rules"), Ok)?,
                Layer::BuiltIn,
                sources.with_tests,
            );
            for content in parsed.packs.iter_mut().map(|pack| &mut pack.content) {
                if sources.without_builtin_rules {
                    (content.rules, content.choices, content.tallies, content.use_cases) = Default::default();
                }
            }
            let read = |path: &PathBuf| source::read_packs(path, &path.to_string_lossy(), sources.home.limits);
            for (index, path) in sources.extra.iter().enumerate() {
                parsed.add(read(path)?, Layer::Extra(index), true);
            }
            let last = [sources.named.iter().map(read).collect::<Result<Vec<_>>>()?.concat(), sources.layer.clone()];
            parsed.add(last.concat(), Layer::Extra(sources.extra.len()), true);
            Ok::<_, Error>(parsed)
        };
        let (parsed, data) = rayon::join(read_packs, || Data::load(&sources.home));
        Ok(Library { parsed: parsed?, data: data? })
    }

    /// The layered rule set and every mistake in it, for commands that report mistakes themselves.
    pub fn check<'p>(&'p self, project: &'p Parsed, trust_embedded: bool) -> (RuleSet<'p>, Vec<Located>) {
        let rules = RuleSet::new(&self.data, self.parsed.packs.iter().chain(&project.packs));
        let mut problems: Vec<Located> = self.parsed.problems.iter().chain(&project.problems).cloned().collect();
        problems.extend(verify::verify(&rules, trust_embedded));
        problem::sort(&mut problems);
        (rules, problems)
    }

    /// The layered rule set, unless a pack in it is broken.
    pub fn rules<'p>(&'p self, project: &'p Parsed) -> Result<RuleSet<'p>> {
        let (rules, mut problems) = self.check(project, true);
        problems.retain(Located::is_error);
        if problems.is_empty() { Ok(rules) } else { Err(Error::mistakes(problems)) }
    }
}
