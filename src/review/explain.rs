//! `explain`: why something was claimed, or was not.

use serde::Serialize;

use crate::claims::{Claim, Findings};
use crate::data::confidence::Level;
use crate::error::Result;
use crate::fact::Warning;
use crate::heuristic::{Expr, Function, Heuristic};
use crate::matching::{Area, Evaluator, distinct_files};
use crate::pack::format::Per;
use crate::pack::verify::suggestion;
use crate::pack::{Claimer, RuleSet};
use crate::repo::UnitId;
use crate::report::evidence::fetch_excerpts;
use crate::report::output::{BOLD, DIM, GREEN, Page, RED, Styled, WIDTH, clipped, plain};
use crate::report::{Evidence, Render, Selection, names_field, to_json};
use crate::scan::plan::Demand;
use crate::scan::{Scan, Target};
use crate::text::counted;

/// In a monorepo the rest are named, and `--unit` picks them.
const MAX_UNITS: usize = 4;

#[derive(Serialize)]
pub struct Explanation {
    /// Why there is nothing to show, or what was left out.
    notes: Vec<String>,
    rules: Vec<Account>,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

/// One rule in one unit.
#[derive(Serialize)]
struct Account {
    field: String,
    value: String,
    unit: String,
    level: Option<Level>,
    verdict: String,
    rule: String,
    pack: String,
    line: u32,
    signals: Vec<Branch>,
    arithmetic: Option<String>,
}

#[derive(Serialize)]
struct Branch {
    text: String,
    holds: bool,
    evidence: Option<Evidence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<Branch>,
}

impl Branch {
    fn has_evidence(&self) -> bool {
        self.evidence.is_some() || self.parts.iter().any(Branch::has_evidence)
    }

    fn all_evidence(&mut self) -> Vec<&mut Evidence> {
        self.evidence.iter_mut().chain(self.parts.iter_mut().flat_map(Branch::all_evidence)).collect()
    }
}

impl Explanation {
    /// `subject` is `FIELD=VALUE`, or a value alone.
    pub fn of(target: &Target<'_>, subject: &str, selection: &Selection) -> Result<Explanation> {
        let (field, value) = subject.split_once('=').map_or((None, subject), |(field, value)| (Some(field), value));
        let is_about = |claimer: &Claimer<'_>| match field {
            Some(field) => names_field(field, claimer.field()) && claimer.may_claim(value),
            None => claimer.values().contains(&Some(value)),
        };
        let claimers: Vec<Claimer<'_>> = target.rules().claimers().filter(is_about).collect();
        if claimers.is_empty() {
            return Ok(Explanation {
                notes: vec![why_no_rule(field, value, target.rules())],
                rules: Vec::new(),
                warnings: Vec::new(),
            });
        }
        let scan = &target.scan(Demand { claimers: claimers.clone(), ..Demand::default() })?;
        let found = &Findings::new(scan);
        selection.check_units(scan)?;
        let teller =
            Teller { scan, evaluator: Evaluator { claims: Some(&found.claims), ..Evaluator::new(scan) }, found, value };
        let mut rules = Vec::new();
        for claimer in &claimers {
            teller.evaluator.each_area(claimer.per(), |unit, area| {
                rules.extend(selection.has_unit(unit, scan).then(|| {
                    Teller { evaluator: teller.evaluator.for_claimer(claimer), ..teller }.account(*claimer, unit, area)
                }));
            });
        }
        // Units and rules that show nothing at all are worth reading only if there are no others.
        let interest = |account: &Account| (account.level, account.signals.iter().any(Branch::has_evidence));
        rules.sort_by_key(|account| std::cmp::Reverse(interest(account)));
        let (first_unit, telling) =
            (rules.first().map(|account| account.unit.clone()), rules.iter().any(|one| interest(one) != (None, false)));
        rules.retain(|account| {
            if telling { interest(account) != (None, false) } else { Some(&account.unit) == first_unit.as_ref() }
        });
        let others: Vec<String> = rules.drain(rules.len().min(MAX_UNITS)..).map(|account| account.unit).collect();
        fetch_excerpts(rules.iter_mut().flat_map(|account| &mut account.signals).flat_map(Branch::all_evidence), scan);
        let note = (!others.is_empty()).then(|| format!("Add --unit for any of: {}", others.join(", ")));
        Ok(Explanation { notes: note.into_iter().collect(), rules, warnings: found.warnings.clone() })
    }
}

fn why_no_rule(field: Option<&str>, value: &str, rules: &RuleSet<'_>) -> String {
    let removed =
        rules.packs.iter().flat_map(|pack| &pack.content.rules).filter(|rule| rule.value.literal() == Some(value));
    let mut removals = removed
        .filter_map(|rule| Some((rule, rules.packs.iter().find(|pack| pack.content.disable.contains(&rule.id))?)));
    let elsewhere = rules.claimers().find(|claimer| claimer.values().contains(&Some(value)));
    let help = match (removals.next(), elsewhere, field) {
        (Some((rule, pack)), ..) => format!("{} disables the rule {}", pack.name(), rule.id),
        (_, Some(claimer), _) => format!("did you mean {}={value}?", claimer.field()),
        (_, _, Some(field)) if !rules.claimers().any(|claimer| names_field(field, claimer.field())) => {
            format!(
                "there is no field `{field}`; {}",
                suggestion(field, rules.fields.keys().copied(), "see `stackproof rules list`")
            )
        }
        _ => suggestion(
            value,
            rules.claimers().flat_map(|claimer| claimer.values()).flatten(),
            "a pack can add one; see docs/tutorial.md",
        ),
    };
    format!(
        "Not claimed: no rule claims `{value}`{}; {help}",
        field.map(|field| format!(" in {field}")).unwrap_or_default()
    )
}

struct Teller<'f, 'a> {
    scan: &'a Scan<'a>,
    evaluator: Evaluator<'f, 'a>,
    found: &'f Findings<'a>,
    value: &'f str,
}

impl<'a> Teller<'_, 'a> {
    fn account(&self, claimer: Claimer<'a>, unit: UnitId, area: Area<'_>) -> Account {
        let scan = self.scan;
        let tree = |heuristic: &'a Heuristic| heuristic.get().map(|expr| self.branch(expr, area));
        let titled = |text: String, heuristic| {
            tree(heuristic).map(|inner| Branch { text, holds: inner.holds, evidence: None, parts: vec![inner] })
        };
        let signals: Vec<Branch> = match claimer {
            Claimer::Rule(rule) => {
                let unless = rule.item.unless.iter().filter_map(|unless| titled("unless".into(), unless));
                rule.item.signals.iter().filter_map(tree).chain(unless).collect()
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
        format!("{} ({}), {state}{}", claim.level, claim.confidence, answer.unwrap_or_default())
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
            (Claimer::Rule(rule), _) => match signals.split_at(rule.signals.len().min(signals.len())) {
                (own, _) if !own.iter().any(|branch| branch.holds) => "no signal holds".into(),
                (_, [unless]) if unless.holds => "`unless` cancels the rule".into(),
                _ if rule.value.literal().is_none() => "its evidence gives other values".into(),
                _ if rule.min_files > 1 => format!("it needs evidence in {}", counted(rule.min_files, "file")),
                (own, _) if !own.iter().any(Branch::has_evidence) => "its signals give no evidence".into(),
                _ => "it is only listed here, and claimed for the units below that use it".into(),
            },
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
            (kinds.iter().any(|kind| kind.name() == "limited"), "use in tests or types is limited".into()),
            (true, format!("high from {}, medium from {}", table.levels.high, table.levels.medium)),
        ];
        let notes: Vec<String> = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note).collect();
        format!("{sum} = {}; {}", claim.confidence, notes.join("; "))
    }

    fn branch(&self, expr: &'a Expr, area: Area<'_>) -> Branch {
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

fn write_branch(branch: &Branch, depth: usize, page: &mut Page) {
    let (indent, truth) =
        ("  ".repeat(depth), if branch.holds { Styled(GREEN, "true ") } else { Styled(RED, "false") });
    page.line(format_args!("  {indent}{truth} {}", plain(&branch.text)));
    if let Some(evidence) = &branch.evidence {
        let files = evidence.detail.iter().map(|files| format!(" in {files}")).collect::<String>();
        let brief = Evidence::brief(evidence, ".");
        page.line(Styled(
            DIM,
            clipped(&plain(&format!("  {indent}      {}{files}: {brief}", evidence.kind)), WIDTH + 40),
        ));
    }
    branch.parts.iter().for_each(|part| write_branch(part, depth + 1, page));
}

impl Render for Explanation {
    fn text(&self, page: &mut Page) {
        for account in &self.rules {
            let subject = Styled(BOLD, plain(&format!("{}={}", account.field, account.value)));
            page.line(format_args!("{subject} in {}: {}", plain(&account.unit), plain(&account.verdict)));
            page.line(plain(&format!("  rule {} at {}:{}", account.rule, account.pack, account.line)));
            account.signals.iter().for_each(|branch| write_branch(branch, 1, page));
            account.arithmetic.iter().for_each(|sum| page.line(format_args!("  confidence: {sum}")));
            page.blank();
        }
        self.notes.iter().for_each(|note| page.wrapped("", 0, note.split(' '), " "));
    }

    fn markdown(&self, page: &mut Page) {
        let mut text = Page::default();
        self.text(&mut text);
        // An indented block, unlike a fence, cannot be ended by the text in it.
        text.into_text().lines().for_each(|line| page.line(format_args!("    {}", anstream::adapter::strip_str(line))));
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl Claimer<'_> {
    fn per(&self) -> Per {
        match self {
            Claimer::Rule(rule) => rule.per,
            Claimer::Choice(choice) => choice.per,
            Claimer::Tally(_) => Per::Unit,
        }
    }

    /// Whether it names a value, has it as its default, or has a template that could give it.
    pub fn may_claim(&self, value: &str) -> bool {
        self.values().iter().any(|known| known.is_none_or(|known| known == value))
            || matches!(self, Claimer::Choice(choice) if choice.default.as_deref() == Some(value))
    }
}
