//! `rules test`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::args::{PackArgs, RulesTestArgs};
use super::{Verdict, console};
use crate::cases::{self, Fault, Outcome};
use crate::error::{Error, Result};
use crate::pack::format::Case;
use crate::pack::locate::Origin;
use crate::pack::{Layer, Pack, Parsed};
use crate::report::output::{BOLD, DIM, Page, RED, Styled, plain};
use crate::scanner::Scanner;

/// The packs that a `rules` command was pointed at.
pub struct Subject {
    pub scanner: Scanner,
    /// Name prefixes of packs that belong to the home, which is loaded anyway.
    in_home: Vec<String>,
    first_layer: Layer,
    is_everything: bool,
}

impl Subject {
    pub fn load(named: &[PathBuf], packs: &PackArgs) -> Result<Subject> {
        let mut builder = packs.builder();
        builder.sources.with_tests = true;
        let first_layer = Layer::Extra(builder.sources.extra.len());
        let mut in_home = Vec::new();
        for path in named {
            let real = path.canonicalize().map_err(|error| Error::unreadable(path, error))?;
            let home = packs.home.as_deref().and_then(|home| Path::canonicalize(home).ok());
            match home
                .and_then(|home| Some(real.strip_prefix(home).ok()?.to_owned()))
                .filter(|below| below.starts_with("rules"))
            {
                Some(below) => in_home.push(below.to_string_lossy().into_owned()),
                None => builder.sources.extra.push(path.clone()),
            }
        }
        Ok(Subject { scanner: builder.build()?, in_home, first_layer, is_everything: named.is_empty() })
    }

    pub fn packs(&self) -> impl Iterator<Item = &Pack> {
        let is_named = |pack: &Pack| self.in_home.iter().any(|below| Path::new(pack.name()).starts_with(below));
        self.scanner
            .library
            .parsed
            .packs
            .iter()
            .filter(move |pack| self.is_everything || pack.layer >= self.first_layer || is_named(pack))
    }
}

pub fn run(args: &RulesTestArgs, packs: &PackArgs) -> Result<Verdict> {
    let subject = Subject::load(&args.packs, packs)?;
    subject.scanner.rules(&Parsed::default())?;
    let tests = subject.packs().flat_map(|pack| pack.content.tests.iter().map(move |case| (pack, case)));
    let tests: Vec<(&Pack, &Case)> =
        tests.filter(|(_, case)| args.only.as_ref().is_none_or(|only| case.name.contains(only))).collect();
    let outcomes: Vec<Outcome> = tests.par_iter().map(|(_, case)| cases::run(case, &subject.scanner)).collect();
    let mut page = Page::default();
    let failed = tests.iter().zip(&outcomes).filter(|(_, outcome)| !outcome.failures.is_empty());
    let failed = failed.inspect(|((pack, case), outcome)| describe(pack, case, outcome, &mut page)).count();
    page.line(format_args!("{} passed, {failed} failed", tests.len() - failed));
    console::print(&page.into_text()).map(|_| Verdict::of(failed == 0))
}

fn describe(pack: &Pack, case: &Case, outcome: &Outcome, page: &mut Page) {
    const MAX_FACTS: usize = 40;
    let line = Origin::named(pack, "tests", &case.name).line();
    page.line(format_args!(
        "{} {}  {}:{line}",
        Styled(RED, "FAIL"),
        Styled(BOLD, plain(&case.name)),
        plain(pack.name())
    ));
    case.why.iter().for_each(|why| page.line(format_args!("  {}", Styled(DIM, plain(why)))));
    for failure in &outcome.failures {
        let fault = match failure.fault {
            Fault::Missed => "missed",
            Fault::Unwanted => "unwanted",
            Fault::Wrong => "wrong",
            Fault::Broken => "cannot run",
        };
        page.line(format_args!("  {fault}: {}", plain(&failure.message)));
    }
    page.line(if outcome.facts.is_empty() { "  it saw no facts" } else { "  it saw these facts:" });
    for fact in outcome.facts.iter().take(MAX_FACTS) {
        page.line(Styled(
            DIM,
            plain(&format!("    {} {}  {}  {}", fact.kind, fact.value, fact.place(), fact.attributes())),
        ));
    }
    if outcome.facts.len() > MAX_FACTS {
        page.line(Styled(DIM, format!("    and {} more", outcome.facts.len() - MAX_FACTS)));
    }
    page.blank();
}
