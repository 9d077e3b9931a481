//! Runs the tests inside packs: lays out each tiny repository, scans it and compares.

mod expect;
mod lay_out;
mod silence;

use std::collections::BTreeSet;
use std::path::Path;

pub use lay_out::lay_out;
pub use silence::Silence;

use crate::claims::Findings;
use crate::error::{Error, Result};
use crate::fact::kind;
use crate::limits::Limits;
use crate::pack::format::{Case, Deferred, Extractor};
use crate::report::Options;
use crate::report::facts::{FactList, ShownFact};
use crate::report::project::UseCaseFile;
use crate::scan::plan::Demand;
use crate::scan::{Library, Target};

/// How a test went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Something that had to be found was not.
    Missed,
    /// Something was found that must not be.
    Unwanted,
    /// Found, with another value.
    Wrong,
    /// The test could not run.
    Broken,
}

pub struct Failure {
    pub fault: Fault,
    pub message: String,
}

#[derive(Default)]
pub struct Outcome {
    pub failures: Vec<Failure>,
    /// What the scan saw; gathered only for a test that failed.
    pub facts: Vec<ShownFact>,
}

pub fn run(case: &Case, library: &Library) -> Outcome {
    let ran = in_repository(case, library, |target, options| {
        let failures = expect::check(case, target, options)?;
        let facts = if failures.is_empty() { Vec::new() } else { all_facts(target)?.0 };
        Ok(Outcome { failures, facts })
    });
    ran.unwrap_or_else(|error| Outcome {
        failures: vec![Failure { fault: Fault::Broken, message: error.to_string() }],
        facts: Vec::new(),
    })
}

/// Why each of these extractors gives no fact in a test, the nearest miss first.
pub fn silences(extractors: &[Deferred<Extractor>], case: &Case, library: &Library) -> Vec<Silence> {
    in_repository(case, library, |target, _| silence::silences(extractors, target)).unwrap_or_default()
}

/// Calls `work` with the test's files in a temporary folder.
pub fn in_repository<T>(
    case: &Case,
    library: &Library,
    work: impl FnOnce(&Target<'_>, &Options) -> Result<T>,
) -> Result<T> {
    let folder = tempfile::tempdir().map_err(|error| Error::new(format!("cannot make a temporary folder: {error}")))?;
    let root = folder.path().join("repo");
    lay_out(&root, case)?;
    let options = options(&case.args, &root, library.limits)?;
    work(&library.open(&root)?, &options)
}

/// Every fact that extractors and links make, and the ids of the extractors that made any.
pub fn all_facts(target: &Target<'_>) -> Result<(Vec<ShownFact>, BTreeSet<String>)> {
    let mut kinds = target.rules().kinds();
    kinds.retain(|kind| *kind != kind::PATH);
    let demand = Demand { claimers: target.rules().claimers().collect(), kinds: kinds.clone(), ..Demand::default() };
    let scan = &target.scan(demand)?;
    let found = Findings::new(scan);
    let fired = found.concluded.iter().flat_map(|ledger| &ledger.fired).chain(&scan.fired);
    // The claims themselves would crowd out the facts behind them.
    kinds.retain(|kind| *kind != kind::CLAIMED);
    Ok((
        FactList::new(scan, &found, &kinds, &vec![true; scan.repo.units.len()]).facts,
        fired.map(|id| (*id).to_owned()).collect(),
    ))
}

fn options(args: &[String], root: &Path, limits: Limits) -> Result<Options> {
    let mut options = Options::default();
    let mut words = args.iter().map(|word| word.replace("{root}", &root.to_string_lossy()));
    while let Some(flag) = words.next() {
        if flag == "--details" {
            options.details = true;
            continue;
        }
        match (flag.as_str(), words.next()) {
            ("--unit", Some(path)) => options.selection.units.push(path),
            ("--as-of", Some(_)) => {}
            ("--prompt", Some(text)) => options.prompt = Some(text),
            ("--use-cases", Some(path)) => options.use_cases = Some(UseCaseFile::read(Path::new(&path), limits)?),
            _ => {
                return Err(Error::new(format!(
                    "a test's args are `--details`, `--unit PATH`, `--prompt TEXT`, `--as-of DATE` and `--use-cases FILE`, not `{flag}`"
                )));
            }
        }
    }
    Ok(options)
}
