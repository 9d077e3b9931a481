//! One claimer's account of one value in one unit.

use super::{Account, Branch};
use crate::claims::{Claim, Findings};
use crate::heuristic::{Expr, Function, Heuristic};
use crate::matching::{Area, Evaluator, distinct_files};
use crate::pack::Claimer;
use crate::repo::UnitId;
use crate::report::Evidence;
use crate::scan::Scan;
use crate::text::counted;

#[derive(Clone, Copy)]
pub struct Teller<'f, 'a> {
    pub scan: &'a Scan<'a>,
    pub evaluator: Evaluator<'f, 'a>,
    pub found: &'f Findings<'a>,
    pub value: &'f str,
}

impl<'a> Teller<'_, 'a> {
    pub fn account(&self, claimer: Claimer<'a>, unit: UnitId, area: Area<'_>) -> Account {
        let scan = self.scan;
        let tree = |heuristic: &'a Heuristic| heuristic.get().map(|expr| self.branch(expr, area));
        let titled = |text: String, heuristic| {
            tree(heuristic).map(|inner| Branch { text, holds: inner.holds, evidence: None, parts: vec![inner] })
        };
        let signals: Vec<Branch> = match claimer {
            Claimer::Rule(rule) => {
                let (signals, unless) = scan.rules.signals_of(rule);
                signals
                    .into_iter()
                    .filter_map(tree)
                    .chain(unless.into_iter().filter_map(|unless| titled("unless".into(), unless)))
                    .collect()
            }
            Claimer::Choice(choice) => {
                let options = &choice.item.options;
                let last =
                    options.iter().rposition(|option| option.value.literal().is_none_or(|value| value == self.value));
                let shown = options.iter().take(last.map_or(options.len(), |last| last + 1));
                shown.filter_map(|option| titled(format!("option {}", option.value.source()), &option.when)).collect()
            }
            Claimer::Tally(tally) => {
                let options = tally.item.options.iter().filter_map(|option| {
                    let hits = self
                        .evaluator
                        .evidence(&self.evaluator.bind_heuristic(&option.count), area)
                        .unwrap_or_default();
                    titled(format!("{}: {}", option.value, counted(distinct_files(&hits), "file")), &option.count)
                });
                tally.item.when.iter().filter_map(|when| titled("when".into(), when)).chain(options).collect()
            }
        };
        let is_ours = |claim: &&Claim<'_>| claim.unit == unit && claim.value == self.value;
        let claim = self
            .found
            .of_field(claimer.field())
            .find(is_ours)
            .filter(|claim| claim.claimer.id() == claimer.id() || signals.iter().any(|branch| branch.holds));
        Account {
            field: claimer.field().into(),
            value: self.value.into(),
            unit: scan.repo.units[unit].path.clone(),
            level: claim.map(|claim| claim.level),
            verdict: claim.map_or_else(
                || format!("not claimed: {}", self.why_not(claimer, unit, &signals)),
                |claim| self.verdict(claim),
            ),
            rule: claimer.id().into(),
            pack: claimer.origin().pack.name().into(),
            line: claimer.origin().line(),
            signals,
            arithmetic: claim.map(|claim| self.arithmetic(claim)),
        }
    }

    fn verdict(&self, claim: &Claim<'_>) -> String {
        let state = if claim.is_asserted() { "asserted" } else { "only a question, as nothing but a listing shows it" };
        let answer =
            claim.answer.map(|answer| format!(", accepted in {}:{}", answer.origin.pack.name(), answer.origin.line()));
        let version = claim.version.map(|version| {
            let (file, line) = version.source(self.scan);
            format!("; version {} from {file}{}", version.text, line.map(|line| format!(":{line}")).unwrap_or_default())
        });
        format!(
            "{} ({}), {state}{}{}",
            claim.level,
            claim.confidence,
            answer.unwrap_or_default(),
            version.unwrap_or_default()
        )
    }

    fn why_not(&self, claimer: Claimer<'a>, unit: UnitId, signals: &[Branch]) -> String {
        if let Some(answer) = self.scan.answer(unit, claimer.field(), self.value).filter(|answer| !answer.accept) {
            return format!("rejected by the answer in {}:{}", answer.origin.pack.name(), answer.origin.line());
        }
        let rival = self.found.claims.iter().find(|claim| claim.unit == unit && claim.claimer.id() == claimer.id());
        match (claimer, rival) {
            (Claimer::Choice(_), Some(rival)) => format!("it lost to `{}`, the first option that holds", rival.value),
            (Claimer::Choice(choice), None) if choice.default.as_deref() == Some(self.value) => {
                "no option holds, so reports show this default".into()
            }
            (Claimer::Choice(_), None) => "no option holds".into(),
            (Claimer::Tally(_), Some(rival)) => format!("it lost to `{}`", rival.value),
            (Claimer::Tally(tally), None) => format!(
                "the leader needs {} and {:.0}% of all counted",
                counted(tally.min, "file"),
                tally.share * 100.0
            ),
            (Claimer::Rule(rule), _) => {
                match signals.split_at(self.scan.rules.signals_of(rule).0.len().min(signals.len())) {
                    (own, _) if !own.iter().any(|branch| branch.holds) => "no signal holds".into(),
                    (_, unless) if unless.iter().any(|branch| branch.holds) => "`unless` cancels the rule".into(),
                    _ if rule.value.literal().is_none() => "its evidence gives other values".into(),
                    _ if rule.min_files > 1 => format!("it needs evidence in {}", counted(rule.min_files, "file")),
                    (own, _) if !own.iter().any(Branch::has_evidence) => "its signals give no evidence".into(),
                    _ => "it is only listed here, and claimed for the units below that use it".into(),
                }
            }
        }
    }

    fn arithmetic(&self, claim: &Claim<'_>) -> String {
        let (table, mut kinds) = (&self.scan.rules.data.confidence, claim.kinds());
        kinds.sort_by(|a, b| table.weight(*b).total_cmp(&table.weight(*a)));
        let term = |(index, kind): (usize, &_)| {
            format!("{} ({})", if index == 0 { table.weight(*kind) } else { table.bonus }, kind.name())
        };
        let sum = kinds.iter().enumerate().map(term).collect::<Vec<_>>().join(" + ");
        let field = self.scan.rules.field(claim.field);
        let notes = [
            (claim.confidence >= table.ceiling, format!("at most {}", table.ceiling)),
            (field.config_is_use, "config counts as use in this field".into()),
            (
                kinds.iter().any(|kind| kind.name() == "limited"),
                "use in tests or types, or a small lead in a count, is limited".into(),
            ),
            (true, format!("high from {}, medium from {}", table.levels.high, table.levels.medium)),
        ];
        let notes: Vec<String> = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note).collect();
        format!("{sum} = {}; {}", claim.confidence, notes.join("; "))
    }

    pub fn branch(&self, expr: &'a Expr, area: Area<'_>) -> Branch {
        let hits = self.evaluator.evidence(&self.evaluator.bind(expr), area);
        let text = match expr {
            Expr::Signal(signal) => signal.to_string(),
            Expr::All(_) => "and".into(),
            Expr::Any(_) => "or".into(),
            Expr::Not(_) => "not".into(),
            Expr::Call(function, _) => function.to_string(),
            Expr::Count(_, comparator, number) => format!("count {comparator} {number}"),
        };
        let widened = match expr {
            Expr::Call(function @ (Function::Repo | Function::Inherited | Function::Related), _) => {
                Some(self.evaluator.widen(*function, area))
            }
            _ => None,
        };
        let inner = widened.as_ref().map_or(area, |units| units.as_deref().map_or(Area::Repo, Area::Units));
        let own = hits.as_deref().filter(|_| matches!(expr, Expr::Signal(_))).unwrap_or_default();
        let evidence = own.iter().rev().max_by_key(|hit| hit.strength).map(|hit| {
            let mut evidence = Evidence::of(hit, self.scan);
            let alike: Vec<_> = own.iter().filter(|other| other.strength == hit.strength).copied().collect();
            evidence.detail =
                Some(distinct_files(&alike)).filter(|files| *files > 1).map(|files| counted(files, "file"));
            evidence
        });
        Branch {
            text,
            holds: hits.is_some(),
            evidence,
            parts: expr.children().iter().map(|part| self.branch(part, inner)).collect(),
        }
    }
}
