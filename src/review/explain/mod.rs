//! `explain`: why something was claimed, or was not.

mod policy;
mod project;
mod teller;

use serde::Serialize;

use crate::claims::Findings;
use crate::data::confidence::Level;
use crate::error::Result;
use crate::fact::Warning;
use crate::matching::Evaluator;
use crate::pack::format::Per;
use crate::pack::verify::suggestion;
use crate::pack::{Claimer, RuleSet};
use crate::report::evidence::fetch_excerpts;
use crate::report::output::{BOLD, DIM, GREEN, Page, RED, Styled, WIDTH, clipped, plain};
use crate::report::{Evidence, Options, Render, names_field, to_json};
use crate::scan::Target;
use crate::scan::plan::Demand;
use teller::Teller;

/// In a monorepo the rest are named, and `--unit` picks them.
const MAX_UNITS: usize = 4;

/// Why something was claimed, or was not: each signal with its truth and evidence.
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
    /// `subject` is `FIELD=VALUE`, a value alone, a policy's id, or a key or use case of the project report.
    pub(crate) fn of(target: &Target<'_>, subject: &str, options: &Options) -> Result<Explanation> {
        let (field, value) = subject.split_once('=').map_or((None, subject), |(field, value)| (Some(field), value));
        let is_about = |claimer: &Claimer<'_>| match field {
            Some(field) => names_field(field, claimer.field()) && claimer.may_claim(value),
            None => claimer.values().contains(&Some(value)),
        };
        let claimers: Vec<Claimer<'_>> = target.rules().claimers().filter(is_about).collect();
        if claimers.is_empty() {
            if let Some(explanation) = policy::explain(target, value, options)? {
                return Ok(explanation);
            }
            if let Some(explanation) = project::explain(target, field.unwrap_or(value), options)? {
                return Ok(explanation);
            }
            return Ok(Explanation {
                notes: vec![why_no_rule(field, value, target.rules())],
                rules: Vec::new(),
                warnings: Vec::new(),
            });
        }
        let scan = &target.scan(Demand { claimers: claimers.clone(), ..Demand::default() })?;
        let found = &Findings::new(scan);
        let selected = options.selection.units(scan)?;
        let teller =
            Teller { scan, evaluator: Evaluator { claims: Some(found), ..Evaluator::new(scan) }, found, value };
        let mut rules = Vec::new();
        for claimer in &claimers {
            teller.evaluator.each_area(claimer.per(), |unit, area| {
                rules.extend(selected[unit].then(|| {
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
        let note = (!others.is_empty()).then(|| format!("Add --unit for any of: {}", others.join(", ")));
        Ok(Explanation::new(note.into_iter().collect(), rules, &teller))
    }

    fn new(notes: Vec<String>, mut rules: Vec<Account>, teller: &Teller<'_, '_>) -> Explanation {
        fetch_excerpts(
            rules.iter_mut().flat_map(|account| &mut account.signals).flat_map(Branch::all_evidence),
            teller.scan,
        );
        Explanation { notes, rules, warnings: teller.found.warnings.clone() }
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
