//! `facts`, `query`, `explain` and `diff`.

use std::path::Path;

use super::args::{ExplainArgs, FactsArgs, PackArgs, QueryArgs};
use super::{Verdict, console};
use crate::error::problem::{Located, Problem};
use crate::error::{Error, Result};
use crate::heuristic;
use crate::home::SourceFile;
use crate::pack::verify::signal_mistakes;
use crate::report::facts::{Answer, FactList};
use crate::report::project::UseCaseFile;
use crate::report::{Options, OutputFormat, Selection};
use crate::review::changes::InventoryDiff;
use crate::review::explain::Explanation;
use crate::text::lazy::SyntaxError;

pub fn facts(args: &FactsArgs, packs: &PackArgs) -> Result<Verdict> {
    let list = FactList::of(&packs.load()?.open(&args.path)?, &args.kind)?;
    console::show(&list, args.format).map(|_| Verdict::Done)
}

pub fn query(args: &QueryArgs, packs: &PackArgs) -> Result<Verdict> {
    let source = SourceFile { name: "query".into(), text: args.expression.clone().into() };
    let locate = |(code, error): (&'static str, SyntaxError)| -> Located {
        Problem { help: error.help, ..Problem::new(code, error.message) }.at_range(&source, error.range)
    };
    let expr =
        heuristic::parse(&args.expression).map_err(|error| Error::mistakes(vec![locate(("bad-heuristic", error))]))?;
    let library = packs.load()?;
    let target = library.open(&args.path)?;
    let mistakes = signal_mistakes(&expr, target.rules(), &target.rules().kinds());
    if !mistakes.is_empty() {
        return Err(Error::mistakes(mistakes.into_iter().map(locate).collect()));
    }
    let answer = Answer::of(&target, &expr)?;
    console::show(&answer, args.format).map(|_| Verdict::of(answer.matched))
}

pub fn explain(args: ExplainArgs, packs: &PackArgs) -> Result<Verdict> {
    let selection = Selection { units: args.unit, ..Selection::default() };
    let library = packs.load()?;
    let use_cases = args.use_cases.map(|path| UseCaseFile::read(&path, library.limits)).transpose()?;
    let options = Options { prompt: args.prompt, use_cases, selection, ..Options::default() };
    let explanation = Explanation::of(&library.open(&args.path)?, &args.claim, &options)?;
    console::show(&explanation, args.format).map(|_| Verdict::Done)
}

pub fn diff(old: &Path, new: &Path, format: OutputFormat) -> Result<Verdict> {
    let diff = InventoryDiff::new(old, new)?;
    console::show(&diff, format).map(|_| Verdict::of(diff.changes.is_empty()))
}
