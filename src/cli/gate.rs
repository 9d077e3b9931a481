//! `check` and `diff`.

use std::path::Path;

use super::args::{CheckArgs, CheckFormat, PackArgs, Repositories};
use super::fleet::Outcome;
use super::{Verdict, console};
use crate::error::{Error, Result};
use crate::policy::{CheckOptions, sarif};
use crate::report::Format;
use crate::review::compare::{Diff, Snapshot, saved};
use crate::scanner::Scanner;

pub fn check(args: CheckArgs, packs: &PackArgs) -> Result<Verdict> {
    let (scanner, repositories) = (packs.load()?, Repositories { is_gate: true, ..args.repositories });
    let options = CheckOptions { policies: args.policy, since: args.since, as_of: args.as_of };
    let format = match args.format {
        CheckFormat::Text => Format::Text,
        CheckFormat::Json => Format::Json,
        CheckFormat::Markdown => Format::Markdown,
        CheckFormat::Sarif => return as_sarif(&repositories, scanner, &options),
    };
    repositories.show_each(scanner, format, |one| {
        let check = one.check(&options)?;
        let passed = check.passed();
        Ok(Outcome::new(check, passed, one))
    })
}

/// One log, with a run for each repository.
fn as_sarif(repositories: &Repositories, scanner: &Scanner, options: &CheckOptions) -> Result<Verdict> {
    if let Some(path) = repositories.only() {
        let check = repositories.open(scanner, path)?.check(options)?;
        console::print(&check.sarif())?.then(|| console::show_warnings(&check.warnings, ""));
        return Ok(Verdict::of(check.passed()));
    }
    let (mut runs, mut verdict) = (Vec::new(), Verdict::Done);
    repositories.each(
        scanner,
        |one| one.check(options),
        |path, result| {
            verdict = verdict.max(result.as_ref().map_or(Verdict::CouldNotRun, |check| Verdict::of(check.passed())));
            let result = result.inspect_err(console::show_error);
            runs.push(
                result.map_or_else(|error| sarif::failed_run(&error, path), |check| sarif::run(&check, Some(path))),
            );
            Ok(true)
        },
    )?;
    console::print(&sarif::log(runs)).map(|_| verdict)
}

pub fn diff(old: &Path, new: &Path, format: Format, packs: &PackArgs) -> Result<Verdict> {
    let scanner = packs.load()?;
    let diff = Diff::new(&side(old, scanner)?, &side(new, scanner)?);
    console::show(&diff, format).map(|_| Verdict::of(diff.is_empty()))
}

/// A saved inventory, a folder, or a revision of the current folder's repository.
fn side(given: &Path, scanner: &Scanner) -> Result<Snapshot> {
    let name = given.to_string_lossy();
    let revision = || scanner.open_revision(".", &name);
    if given.is_dir() {
        if revision().is_ok() {
            let error = Error::new(format!("`{name}` is both a folder and a revision"));
            return Err(error.with_help(format!("write `./{name}` for the folder, or `{name}^0` for the revision")));
        }
        return scanner.open(given)?.snapshot();
    }
    // A build often leaves a program called `main` beside the branch.
    match saved::read(given).map_err(|unsaved| (unsaved, revision())) {
        Ok(saved) => Ok(saved),
        Err((_, Ok(revision))) => revision.snapshot(),
        Err((unsaved, _)) if given.exists() || name.ends_with(".json") => Err(unsaved),
        Err((_, Err(unknown))) => Err(unknown),
    }
}
