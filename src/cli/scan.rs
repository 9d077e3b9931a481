//! `scan`.

use super::args::{PackArgs, ScanArgs, ScanFormat};
use super::fleet::Outcome;
use super::{Verdict, console};
use crate::error::{Error, Result};
use crate::live::{self, LiveDatabase};
use crate::report::project::UseCaseFile;
use crate::report::{Document, Format, Options, ReportKind, Selection};
use crate::scanner::Repository;
use crate::text::is_word;

pub fn run(args: ScanArgs, packs: &PackArgs) -> Result<Verdict> {
    if args.budget.is_some() && args.report != ReportKind::Brief {
        return Err(Error::new("--budget goes with --report brief"));
    }
    let scanner = packs.load()?;
    let options = Options {
        live: read_databases(&args)?,
        prompt: args.prompt,
        use_cases: args.use_cases.map(|path| UseCaseFile::read(&path, scanner.library.limits)).transpose()?,
        details: args.details,
        budget: args.budget,
        selection: Selection { units: args.unit, fields: args.field, min_level: args.min_level },
    };
    let report = |format| {
        args.repositories
            .show_each(scanner, format, |one| Ok(Outcome { report: one.report(args.report, &options)?, passed: true }))
    };
    let document = |make: &dyn Fn(&Repository<'_>) -> Result<Document>| {
        let only = args.repositories.only().ok_or_else(|| Error::new("this format takes one repository at a time"))?;
        let document = make(&args.repositories.open(scanner, only)?)?;
        console::print(&document.text)?.then(|| console::show_warnings(&document.warnings, ""));
        Ok(Verdict::Done)
    };
    match args.format {
        ScanFormat::Text => report(Format::Text),
        ScanFormat::Json => report(Format::Json),
        ScanFormat::Markdown => report(Format::Markdown),
        ScanFormat::Html => document(&|one| one.html(&options)),
        ScanFormat::Cyclonedx => document(&|one| one.cyclonedx(&options)),
        ScanFormat::Backstage => document(&|one| one.backstage(&options)),
    }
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
    if !urls.is_empty() && (args.report != ReportKind::Databases || args.repositories.only().is_none()) {
        return Err(Error::new("a database URL goes with --report databases and one repository"));
    }
    urls.iter().map(|url| live::read(url)).collect()
}
