//! `rules test`.

use rayon::prelude::*;

use super::Subject;
use crate::cases::{self, Fault, Outcome};
use crate::cli::{Verdict, console};
use crate::error::{Error, Result};
use crate::pack::format::Case;
use crate::pack::locate::Origin;
use crate::pack::{Pack, Parsed};
use crate::report::output::{BOLD, DIM, Page, RED, Styled, plain};
use crate::scan::Library;

pub(super) fn run(subject: &Subject, only: Option<&str>) -> Result<Verdict> {
    subject.library.rules(&Parsed::default())?;
    let tests = subject.packs().into_iter().flat_map(|pack| pack.content.tests.iter().map(move |case| (pack, case)));
    let tests: Vec<(&Pack, &Case)> =
        tests.filter(|(_, case)| only.is_none_or(|only| case.name.contains(only))).collect();
    if let Some(only) = only.filter(|_| tests.is_empty()) {
        let error = Error::new(format!("no test has `{only}` in its name"));
        return Err(error.with_help("--only takes part of a test's `name`; to run one pack's tests, name the pack"));
    }
    let outcomes: Vec<Outcome> = tests.par_iter().map(|(_, case)| cases::run(case, &subject.library)).collect();
    let mut page = Page::default();
    let failed = tests.iter().zip(&outcomes).filter(|(_, outcome)| !outcome.failures.is_empty());
    let failed =
        failed.inspect(|((pack, case), outcome)| describe(pack, case, outcome, &subject.library, &mut page)).count();
    page.line(format_args!("{} passed, {failed} failed", tests.len() - failed));
    console::print(&page.into_text()).map(|_| Verdict::of(failed == 0))
}

fn describe(pack: &Pack, case: &Case, outcome: &Outcome, library: &Library, page: &mut Page) {
    const MAX_SILENCES: usize = 3;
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
    if outcome.failures.iter().any(|failure| matches!(failure.fault, Fault::Missed | Fault::Wrong)) {
        for silence in cases::silences(&pack.content.extractors, case, library).iter().take(MAX_SILENCES) {
            page.line(plain(&format!("  {} gave no fact: {}", silence.extractor, silence.reason)));
        }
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
