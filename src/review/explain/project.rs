//! `explain` for a key or use case of the project report.

use super::{Account, Explanation, MAX_UNITS, Teller};
use crate::claims::Findings;
use crate::data::messages::DEFAULT_LANGUAGE;
use crate::error::Result;
use crate::matching::{Area, Evaluator};
use crate::pack::Claimer;
use crate::pack::format::Per;
use crate::pack::verify::suggestion;
use crate::repo::{ROOT_UNIT, UnitId};
use crate::report::Options;
use crate::report::project::Project;
use crate::report::project::grounds::{Grounds, USE_CASES};
use crate::report::project::use_cases::{self, UseCase};
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::text::paths;

/// `None` if the subject is neither. A use case is `use_cases.NAME`, or its name alone.
pub fn explain(target: &Target<'_>, subject: &str, options: &Options) -> Result<Option<Explanation>> {
    let key = subject.strip_prefix("project.").unwrap_or(subject);
    let all = use_cases::chosen(options.use_cases.as_ref(), target.rules())?;
    let name = key.strip_prefix(USE_CASES).and_then(|rest| rest.strip_prefix('.'));
    let cases: Vec<&UseCase<'_>> =
        all.iter().filter(|case| key == USE_CASES || case.name == name.unwrap_or(key)).collect();
    if let Some(name) = name.filter(|_| cases.is_empty()) {
        let help = suggestion(name, all.iter().map(|case| case.name), "`explain use_cases` shows them all");
        let notes = vec![format!("There is no use case `{name}`; {help}")];
        return Ok(Some(Explanation { notes, rules: Vec::new(), warnings: Vec::new() }));
    }
    let Some(grounds) = Grounds::of(if cases.is_empty() { key } else { USE_CASES }) else { return Ok(None) };
    let report = Project::of(target, options)?;
    let claimers: Vec<Claimer<'_>> =
        target.rules().claimers().filter(|one| grounds.fields.contains(&one.field())).collect();
    let expressions = cases.iter().flat_map(|case| &case.heuristics).copied().collect();
    let scan =
        &target.scan(Demand { claimers: claimers.clone(), expressions, kinds: vec![crate::fact::kind::DEPENDS] })?;
    let found = &Findings::new(scan);
    let teller =
        Teller { scan, evaluator: Evaluator { claims: Some(found), ..Evaluator::new(scan) }, found, value: "" };
    let unit = scan.repo.unit_named(report.unit()).unwrap_or(ROOT_UNIT);
    let of_fields = grounds.fields.iter().flat_map(|field| teller.of_field(field, &claimers, unit));
    let accounts = of_fields.chain(cases.iter().map(|case| teller.of_use_case(case))).collect();
    Ok(Some(Explanation::new(vec![report.account_for(grounds)], accounts, &teller)))
}

impl<'a> Teller<'_, 'a> {
    /// The first few claims of a field that count for a unit; or, with none, why each claimer makes none.
    fn of_field(&self, field: &str, claimers: &[Claimer<'a>], unit: UnitId) -> Vec<Account> {
        let tell = |claimer: Claimer<'a>, unit: UnitId, value: &str| {
            let own = [unit];
            let (unit, area) =
                if claimer.per() == Per::Unit { (unit, Area::Units(&own)) } else { (ROOT_UNIT, Area::Repo) };
            Teller { value, ..*self }.account(claimer, unit, area)
        };
        let related = self.scan.related(unit);
        let mut claims: Vec<_> =
            self.found.of_field(field).filter(|claim| unit == ROOT_UNIT || related.contains(&claim.unit)).collect();
        claims.sort_by_key(|claim| claim.unit != unit);
        let Some(first) = claims.first() else {
            let idle = claimers.iter().filter(|claimer| claimer.field() == field);
            return idle.map(|claimer| tell(*claimer, unit, default_of(claimer))).collect();
        };
        let shown = if matches!(first.claimer, Claimer::Choice(_)) { 1 } else { MAX_UNITS };
        claims.iter().take(shown).map(|claim| tell(claim.claimer, claim.unit, &claim.value)).collect()
    }

    fn of_use_case(&self, case: &'a UseCase<'a>) -> Account {
        let teller = Teller { evaluator: Evaluator { whole: true, ..self.evaluator }, ..*self };
        let outcome = case.evaluate(self.scan, self.found, DEFAULT_LANGUAGE);
        let item = case.item;
        let (all, holding) = (case.heuristics.len(), case.heuristics.len() - outcome.unmatched.len());
        Account {
            field: USE_CASES.into(),
            value: case.name.into(),
            unit: paths::ROOT.into(),
            level: None,
            verdict: outcome.status.name().into(),
            rule: item.map_or(case.name, |item| &item.item.id).into(),
            pack: item.map_or("--use-cases", |item| item.origin.pack.name()).into(),
            line: item.map_or(1, |item| item.origin.line()),
            signals: case.heuristics.iter().map(|expr| teller.branch(expr, Area::Repo)).collect(),
            arithmetic: Some(format!(
                "{holding} of {all} = {}; detected from {}",
                outcome.confidence, outcome.threshold
            )),
        }
    }
}

fn default_of<'a>(claimer: &Claimer<'a>) -> &'a str {
    let Claimer::Choice(choice) = claimer else { return "*" };
    choice.item.default.as_deref().unwrap_or("*")
}
