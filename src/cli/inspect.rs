//! `facts`, `query`, `explain` and `diff`.

use std::path::Path;

use super::args::{ExplainArgs, FactsArgs, PackArgs, QueryArgs};
use super::{Verdict, console};
use crate::error::{Error, Result};
use crate::heuristic;
use crate::pack::problem::{Located, Problem};
use crate::pack::source::SourceFile;
use crate::pack::verify::signal_mistakes;
use crate::report::facts::{Answer, FactList};
use crate::report::{OutputFormat, Selection};
use crate::review::changes::InventoryDiff;
use crate::review::explain::Explanation;
use crate::text::lazy::SyntaxError;

pub fn facts(args: &FactsArgs, packs: &PackArgs) -> Result<Verdict> {
    let list = packs.builder().build()?.open(&args.path, |target| FactList::of(target, &args.kind))?;
    console::show(&list, args.format).map(|_| Verdict::Done)
}

pub fn query(args: &QueryArgs, packs: &PackArgs) -> Result<Verdict> {
    let source = SourceFile { name: "query".into(), text: args.expression.clone().into() };
    let locate = |(code, error): (&'static str, SyntaxError)| -> Located {
        Problem { help: error.help, ..Problem::new(code, error.message) }.at_range(&source, error.range)
    };
    let expr =
        heuristic::parse(&args.expression).map_err(|error| Error::mistakes(vec![locate(("bad-heuristic", error))]))?;
    let answer = packs.builder().build()?.open(&args.path, |target| {
        let mistakes = signal_mistakes(&expr, target.rules, &target.rules.kinds());
        if mistakes.is_empty() {
            Answer::of(target, &expr)
        } else {
            Err(Error::mistakes(mistakes.into_iter().map(locate).collect()))
        }
    })?;
    console::show(&answer, args.format).map(|_| Verdict::of(answer.matched))
}

pub fn explain(args: ExplainArgs, packs: &PackArgs) -> Result<Verdict> {
    let selection = Selection { units: args.unit, ..Selection::default() };
    let explanation =
        packs.builder().build()?.open(&args.path, |target| Explanation::of(target, &args.claim, &selection))?;
    console::show(&explanation, args.format).map(|_| Verdict::Done)
}

pub fn diff(old: &Path, new: &Path, format: OutputFormat) -> Result<Verdict> {
    let diff = InventoryDiff::new(old, new)?;
    console::show(&diff, format).map(|_| Verdict::of(diff.changes.is_empty()))
}
