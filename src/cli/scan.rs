//! `scan`, for one repository or many.

use std::io::Read;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Map, Value};

use super::args::{PackArgs, ScanArgs};
use super::{Verdict, console};
use crate::error::{Error, Result};
use crate::live::{self, LiveDatabase};
use crate::pack::Parsed;
use crate::report::output::{BOLD, Styled, code, plain};
use crate::report::project::UseCaseFile;
use crate::report::{Options, OutputFormat, Render, ReportKind, Selection};
use crate::text::decode::decode;
use crate::text::is_word;
use crate::text::secrets::Secrets;

pub fn run(args: ScanArgs, packs: &PackArgs) -> Result<Verdict> {
    // The process is about to end, and freeing the packs would be a tenth of a small scan.
    let library = ManuallyDrop::new(packs.load()?);
    let options = Options {
        live: read_databases(&args)?,
        prompt: args.prompt,
        use_cases: args.use_cases.map(|path| UseCaseFile::read(&path, library.limits)).transpose()?,
        details: args.details,
        selection: Selection { units: args.unit, fields: args.field, min_level: args.min_level },
    };
    let scan = |path: &Path| args.report.build(&library.open(path)?, &options);
    let mut paths = args.paths;
    match &args.paths_from {
        Some(list) => paths.extend(read_list(list)?),
        None if paths.len() < 2 => {
            let report = scan(paths.first().map_or(Path::new("."), PathBuf::as_path))?;
            return console::show(&*report, args.format).map(|_| Verdict::Done);
        }
        None => {}
    }
    // A broken pack of the user's is one error, not one for each repository.
    library.rules(&Parsed::default())?;
    scan_many(&paths, args.format, scan)
}

fn read_databases(args: &ScanArgs) -> Result<Vec<LiveDatabase>> {
    let from_variables = args.database_url_env.iter().map(|name| {
        // What is no variable's name may be the URL itself, password and all.
        if !name.bytes().all(is_word) {
            return Err(Error::new("--database-url-env takes the name of a variable, not its value"));
        }
        let value = std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        value.ok_or_else(|| Error::new(format!("the environment variable {name} is not set")))
    });
    let urls = args.database_url.iter().cloned().map(Ok).chain(from_variables).collect::<Result<Vec<_>>>()?;
    if !urls.is_empty() && (args.report != ReportKind::Databases || args.paths.len() > 1 || args.paths_from.is_some()) {
        return Err(Error::new("a database URL goes with --report databases and one repository"));
    }
    urls.iter().map(|url| live::read(url)).collect()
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

/// Prints each result in the order given, as soon as its batch is done. A failure does not stop the rest.
fn scan_many(
    paths: &[PathBuf],
    format: OutputFormat,
    scan: impl Fn(&Path) -> Result<Box<dyn Render>> + Sync,
) -> Result<Verdict> {
    /// One scan already uses every core; a few at once fill its serial stretches without multiplying memory.
    const MAX_AT_ONCE: usize = 4;
    let progress = ProgressBar::new(paths.len() as u64);
    let mut verdict = Verdict::Done;
    for batch in paths.chunks(rayon::current_num_threads().min(MAX_AT_ONCE)) {
        for (path, result) in batch.iter().zip(batch.par_iter().map(|path| scan(path)).collect::<Vec<_>>()) {
            if result.is_err() {
                verdict = Verdict::CouldNotRun;
            }
            if !progress.suspend(|| show_one(&shown_path(path), &result, format))? {
                return Ok(verdict);
            }
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    Ok(verdict)
}

/// A folder's name is no secret, and callers match results by it. Anything else may be a URL with a password.
fn shown_path(path: &Path) -> String {
    let given = path.to_string_lossy();
    if path.is_dir() { given.into() } else { Secrets::built_in().redact_arguments(&given).into() }
}

fn show_one(path: &str, result: &Result<Box<dyn Render>>, format: OutputFormat) -> Result<bool> {
    let text = match (result, format) {
        (_, OutputFormat::Json) => {
            let mut line = Map::from_iter([("path".to_owned(), Value::from(path))]);
            match result.as_ref().map(|report| report.json()) {
                Ok(Value::Object(report)) => line.extend(report),
                Ok(_) => {}
                Err(error) => drop(line.insert("error".into(), error.to_string().into())),
            }
            format!("{}\n", Value::Object(line))
        }
        (Ok(report), OutputFormat::Text) => {
            format!("{}\n{}\n", Styled(BOLD, format!("==> {} <==", plain(path))), report.render(format))
        }
        (Ok(report), OutputFormat::Markdown) => format!("# {}\n\n{}\n", code(path), report.render(format)),
        (Err(_), _) => String::new(),
    };
    let is_open = console::print(&text)?;
    match result {
        Ok(report) => console::show_warnings(report.warnings(), &format!("{}/", path.trim_end_matches('/'))),
        Err(error) => console::show_error(error),
    }
    Ok(is_open)
}
