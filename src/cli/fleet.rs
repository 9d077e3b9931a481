//! One command over one repository or many.

use std::io::Read;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Map, Value};

use super::args::Repositories;
use super::{Verdict, console};
use crate::error::{Error, Result};
use crate::pack::Parsed;
use crate::report::output::{BOLD, Styled, code, plain};
use crate::report::{Format, Render, at_commit};
use crate::scanner::{Repository, Scanner};
use crate::text::decode::decode;
use crate::text::secrets::Secrets;

pub struct Outcome {
    pub report: Box<dyn Render>,
    pub passed: bool,
}

impl Outcome {
    pub fn new(report: impl Render + 'static, passed: bool, repository: &Repository<'_>) -> Outcome {
        Outcome { report: at_commit(Box::new(report), repository.commit()), passed }
    }
}

impl Repositories {
    /// The path, unless there may be several.
    pub fn only(&self) -> Option<&Path> {
        (self.paths.len() < 2 && self.paths_from.is_none())
            .then(|| self.paths.first().map_or(Path::new("."), PathBuf::as_path))
    }

    pub fn open<'s>(&self, scanner: &'s Scanner, path: &Path) -> Result<Repository<'s>> {
        self.rev.as_ref().map_or_else(|| scanner.open(path), |revision| scanner.open_revision(path, revision))
    }

    /// The verdict is the worst of them all.
    pub fn show_each(
        &self,
        scanner: &Scanner,
        format: Format,
        work: impl Fn(&Repository<'_>) -> Result<Outcome> + Sync,
    ) -> Result<Verdict> {
        if let Some(path) = self.only() {
            let outcome = work(&self.open(scanner, path)?)?;
            return console::show(&*outcome.report, format).map(|_| Verdict::of(outcome.passed));
        }
        let mut verdict = Verdict::Done;
        let is_whole = self.each(scanner, work, |path, result| {
            verdict = verdict.max(result.as_ref().map_or(Verdict::CouldNotRun, |outcome| Verdict::of(outcome.passed)));
            show_one(path, &result.map(|outcome| outcome.report), format)
        })?;
        Ok(if is_whole || !self.is_gate { verdict } else { Verdict::CouldNotRun })
    }

    /// Gives `take` each result in the order given, as soon as its batch is done, until that returns `false`.
    /// A failure does not stop the rest.
    pub fn each<T: Send>(
        &self,
        scanner: &Scanner,
        work: impl Fn(&Repository<'_>) -> Result<T> + Sync,
        mut take: impl FnMut(&str, Result<T>) -> Result<bool>,
    ) -> Result<bool> {
        /// One scan already uses every core; a few at once fill its serial stretches without multiplying memory.
        const MAX_AT_ONCE: usize = 4;
        let paths =
            [self.paths.clone(), self.paths_from.as_deref().map(read_list).transpose()?.unwrap_or_default()].concat();
        if paths.is_empty() && self.is_gate {
            return Err(Error::new("the list names no repository"));
        }
        // A broken pack of the user's is one error, not one for each repository.
        scanner.library.rules(&Parsed::default())?;
        let progress = ProgressBar::new(paths.len() as u64);
        for batch in paths.chunks(rayon::current_num_threads().min(MAX_AT_ONCE)) {
            let results: Vec<_> = batch.par_iter().map(|path| work(&self.open(scanner, path)?)).collect();
            for (path, result) in batch.iter().zip(results) {
                if !progress.suspend(|| take(&shown_path(path), result))? {
                    return Ok(false);
                }
                progress.inc(1);
            }
        }
        progress.finish_and_clear();
        Ok(true)
    }
}

/// Paths, one on each line; blank lines and `#` comments are passed over.
fn read_list(list: &Path) -> Result<Vec<PathBuf>> {
    let mut bytes = Vec::new();
    let read = match list.to_str() {
        Some("-") => std::io::stdin().read_to_end(&mut bytes),
        _ => std::fs::File::open(list).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    read.map_err(|error| Error::unreadable(list, error))?;
    let text = decode(bytes).ok_or_else(|| Error::unreadable(list, "it is not text"))?;
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    // Windows's "copy as path" adds quotes.
    Ok(lines
        .map(|line| line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(line).into())
        .collect())
}

/// A folder's name is no secret, and callers match results by it. Anything else may be a URL with a password.
fn shown_path(path: &Path) -> String {
    let given = path.to_string_lossy();
    if path.is_dir() { given.into() } else { Secrets::built_in().redact_arguments(&given).into() }
}

fn show_one(path: &str, result: &Result<Box<dyn Render>>, format: Format) -> Result<bool> {
    let text = match (result, format) {
        (_, Format::Json) => {
            let mut line = Map::from_iter([("path".to_owned(), Value::from(path))]);
            match result.as_ref().map(|report| report.json()) {
                Ok(Value::Object(report)) => line.extend(report),
                Ok(_) => {}
                Err(error) => drop(line.insert("error".into(), error.to_string().into())),
            }
            format!("{}\n", Value::Object(line))
        }
        (Ok(report), Format::Text) => {
            format!("{}\n{}\n", Styled(BOLD, format!("==> {} <==", plain(path))), report.styled(format))
        }
        (Ok(report), Format::Markdown) => format!("# {}\n\n{}\n", code(path), report.styled(format)),
        (Err(_), _) => String::new(),
    };
    let is_open = console::print(&text)?;
    match result {
        Ok(report) => console::show_warnings(report.warnings(), &format!("{}/", path.trim_end_matches('/'))),
        Err(error) => console::show_error(error),
    }
    Ok(is_open)
}
