//! The output of `query`.

use serde::Serialize;

use super::evidence::fetch_excerpts;
use super::output::{DIM, Page, Styled, markdown, plain};
use super::{Evidence, Render, to_json};
use crate::claims::Findings;
use crate::error::problem::{Located, Problem};
use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::heuristic::{self, Expr};
use crate::home::SourceFile;
use crate::matching::{Area, Evaluator};
use crate::pack::supply::Supply;
use crate::pack::verify::signal_mistakes;
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::text::lazy::SyntaxError;

/// Whether an expression holds for a repository, and why.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Whether it holds.
    pub matched: bool,
    /// The facts that make it hold.
    pub evidence: Vec<Evidence>,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

impl Answer {
    /// A name that the packs do not know is an error, since `false` would be taken for an answer.
    pub(crate) fn of_text(target: &Target<'_>, text: &str) -> Result<Answer> {
        let source = SourceFile { name: "query".into(), text: text.to_owned().into() };
        let locate = |(code, error): (&'static str, SyntaxError)| -> Located {
            Problem { help: error.help, ..Problem::new(code, error.message) }.at_range(&source, error.range)
        };
        let expr = heuristic::parse(text).map_err(|error| Error::mistakes(vec![locate(("bad-heuristic", error))]))?;
        let mut mistakes = signal_mistakes(&expr, target.rules(), &target.rules().kinds());
        mistakes.extend(Supply::new(target.rules()).unknown_names(&expr));
        if !mistakes.is_empty() {
            return Err(Error::mistakes(mistakes.into_iter().map(locate).collect()));
        }
        Answer::of(target, &expr)
    }

    pub(crate) fn of<'p>(target: &'p Target<'p>, expr: &'p Expr) -> Result<Answer> {
        let demand = Demand { expressions: vec![expr], ..Demand::default() };
        let scan = &target.scan(demand)?;
        let found = &Findings::new(scan);
        let evaluator = Evaluator { claims: Some(found), whole: true, ..Evaluator::new(scan) };
        let hits = evaluator.evidence(&evaluator.bind(expr), Area::Repo);
        let mut evidence: Vec<Evidence> = hits.iter().flatten().map(|hit| Evidence::of(hit, scan)).collect();
        evidence.dedup_by(|a, b| (&a.signal, &a.file, a.line) == (&b.signal, &b.file, b.line));
        fetch_excerpts(&mut evidence, scan);
        Ok(Answer { matched: hits.is_some(), evidence, warnings: found.warnings.clone() })
    }
}

impl Render for Answer {
    fn text(&self, page: &mut Page) {
        page.line(self.matched);
        for evidence in &self.evidence {
            page.line(format_args!("  {}  {}", Styled(DIM, plain(&evidence.signal)), plain(&evidence.brief("."))));
        }
    }

    fn markdown(&self, page: &mut Page) {
        page.line(self.matched);
        page.table(
            ["signal", "evidence"],
            self.evidence.iter().map(|evidence| [markdown(&evidence.signal), evidence.markdown()]),
        );
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
