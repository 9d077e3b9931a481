//! `facts`, `query` and `explain`.

use super::args::{ExplainArgs, FactsArgs, PackArgs, QueryArgs};
use super::fleet::Outcome;
use super::{Verdict, console};
use crate::error::Result;
use crate::report::Options;
use crate::report::project::UseCaseFile;

pub fn facts(args: FactsArgs, packs: &PackArgs) -> Result<Verdict> {
    let kinds: Vec<&str> = args.kind.iter().map(String::as_str).collect();
    let options = args.unit.into_iter().fold(Options::default(), Options::unit);
    args.repositories
        .show_each(packs.load()?, args.format, |one| Ok(Outcome::new(one.facts(&kinds, &options)?, true, one)))
}

pub fn query(mut args: QueryArgs, packs: &PackArgs) -> Result<Verdict> {
    args.repositories.is_gate = true;
    args.repositories.show_each(packs.load()?, args.format, |one| {
        let answer = one.query(&args.expression)?;
        let matched = answer.matched;
        Ok(Outcome::new(answer, matched, one))
    })
}

pub fn explain(args: ExplainArgs, packs: &PackArgs) -> Result<Verdict> {
    let scanner = packs.load()?;
    let use_cases = args.use_cases.map(|path| UseCaseFile::read(&path, scanner.library.limits)).transpose()?;
    let options =
        args.unit.into_iter().fold(Options { prompt: args.prompt, use_cases, ..Options::default() }, Options::unit);
    console::show(&scanner.open(&args.path)?.explain(&args.claim, &options)?, args.format).map(|_| Verdict::Done)
}
