//! Questions: low claims and inconsistencies, grouped, ranked and ready to answer.

use indexmap::IndexMap;
use serde::Serialize;

use super::Evidence;
use super::output::{BOLD, DIM, Page, Styled, markdown, plain};
use crate::claims::Claim;
use crate::claims::tally::Split;
use crate::home::PROJECT_RULES;
use crate::scan::Scan;
use crate::text::{counted, listed, paths};

/// Something that the repository does not settle.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// The unit that it is about, or `.` for several.
    pub unit: String,
    /// The field that it is about.
    pub field: String,
    /// The question.
    pub text: String,
    /// What raised it.
    pub evidence: Vec<Evidence>,
    /// A pack that answers it once saved under `.stackproof/rules/`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

/// How many places a question names for one value, and how many pieces of evidence it carries.
const MAX_UNITS_NAMED: usize = 2;
const MAX_EVIDENCE: usize = 10;

impl Question {
    pub(crate) fn new(unit: &str, field: &str, text: String, evidence: Vec<Evidence>) -> Question {
        Question { unit: unit.into(), field: field.into(), text, evidence, answer: None }
    }
}

/// One question for each field's low claims, each set of pins that disagree and each split; by field and then by weight.
pub fn ask(claims: &[&Claim<'_>], splits: &[&Split<'_>], scan: &Scan<'_>) -> Vec<Question> {
    let mut groups: IndexMap<(&str, Option<&str>), Vec<&Claim<'_>>> = IndexMap::new();
    let mut pinned: IndexMap<(&str, Vec<&str>), Vec<&Claim<'_>>> = IndexMap::new();
    for claim in claims {
        if !claim.is_asserted() {
            groups.entry((claim.field, claim.question.as_deref())).or_default().push(claim);
        } else if !claim.rival_pins.is_empty() {
            pinned
                .entry((&claim.value, claim.rival_pins.iter().map(|pin| pin.text).collect()))
                .or_default()
                .push(claim);
        }
    }
    let of_pins = pinned.values().map(|claims| (claims.len(), about_pins(claims, scan)));
    let of_claims = groups.values().map(|claims| (claims.len(), about_listings(claims, scan)));
    let of_splits =
        splits.iter().map(|split| (split.counts.iter().map(|count| count.files).sum(), about_split(split, scan)));
    let mut ranked: Vec<(usize, Question)> = of_claims.chain(of_pins).chain(of_splits).collect();
    ranked.sort_by_key(|(weight, question)| (scan.rules.field_rank(&question.field).0, std::cmp::Reverse(*weight)));
    ranked.into_iter().map(|(_, question)| question).collect()
}

fn about_listings(claims: &[&Claim<'_>], scan: &Scan<'_>) -> Question {
    let first = claims[0];
    let path = |claim: &Claim<'_>| scan.repo.units[claim.unit].path.as_str();
    let is_one_unit = claims.iter().all(|claim| claim.unit == first.unit);
    let mut by_value: IndexMap<&str, Vec<&Claim<'_>>> = IndexMap::new();
    claims.iter().for_each(|claim| by_value.entry(&claim.value).or_default().push(claim));
    by_value.sort_keys();
    let name = |(value, claims): (&&str, &Vec<&Claim<'_>>)| match claims.len() {
        _ if is_one_unit => (*value).to_owned(),
        count if count > MAX_UNITS_NAMED => format!("{value} ({count} units)"),
        _ => format!("{value} ({})", claims.iter().map(|claim| path(claim)).collect::<Vec<_>>().join(", ")),
    };
    let names = listed(&by_value.iter().map(name).collect::<Vec<_>>(), "and");
    let text = first.question.clone().unwrap_or_else(|| match by_value.len() {
        1 => format!("{names} is listed, but nothing imports, configures or runs it. Is it in use?"),
        _ => format!("{names} are listed, but nothing imports, configures or runs them. Which are in use?"),
    });
    let best = by_value.values().filter_map(|claims| claims[0].hits.first());
    let answers = by_value
        .iter()
        .map(|(value, claims)| (claims.iter().map(|claim| path(claim)).collect(), *value, "accept: false"));
    Question {
        answer: Some(answer_pack(first.field, answers)),
        ..Question::new(
            if is_one_unit { path(first) } else { paths::ROOT },
            first.field,
            text,
            best.take(MAX_EVIDENCE).map(|hit| Evidence::of(hit, scan)).collect(),
        )
    }
}

fn about_pins(claims: &[&Claim<'_>], scan: &Scan<'_>) -> Question {
    let (first, units) =
        (claims[0], claims.iter().map(|claim| scan.repo.units[claim.unit].path.as_str()).collect::<Vec<_>>());
    let pins: Vec<String> =
        first.rival_pins.iter().map(|pin| format!("{} in {}", pin.text, pin.source(scan).0)).collect();
    let also = if units.len() > 1 {
        format!(", and likewise in {}", counted(units.len() - 1, "other unit"))
    } else {
        String::new()
    };
    let text = format!("{} is pinned to {}{also}. Which one runs?", first.value, listed(&pins, "but"));
    let evidence = first.rival_pins.iter().map(|pin| Evidence::of(&pin.hit, scan)).collect();
    let verdict = format!("accept: true, version: {}", yaml_string(first.rival_pins[0].text));
    let unit = if let [one] = units[..] { one } else { paths::ROOT };
    Question {
        answer: Some(answer_pack(first.field, [(units, first.value.as_str(), verdict.as_str())].into_iter())),
        ..Question::new(unit, first.field, text, evidence)
    }
}

fn about_split(split: &Split<'_>, scan: &Scan<'_>) -> Question {
    let unit = scan.repo.units[split.unit].path.as_str();
    let evidence = split.counts.iter().map(|count| {
        let mut evidence = Evidence::of(&count.hits[0], scan);
        evidence.detail = Some(format!("{}: {}", count.option.value, counted(count.files, "file")));
        evidence
    });
    let claimable = split.counts.iter().map(|count| count.option).find(|option| option.claim);
    Question {
        answer: claimable.map(|option| {
            answer_pack(&split.tally.field, [(vec![unit], option.value.as_str(), "accept: true")].into_iter())
        }),
        ..Question::new(unit, &split.tally.field, split.text.clone(), evidence.collect())
    }
}

fn answer_pack<'t>(field: &str, answers: impl Iterator<Item = (Vec<&'t str>, &'t str, &'t str)>) -> String {
    let line = |(units, value, verdict): (Vec<&str>, &str, &str)| {
        let units: Vec<String> = units.into_iter().map(yaml_string).collect();
        let units = if let [one] = &units[..] { one.clone() } else { format!("[{}]", units.join(", ")) };
        format!("  - {{unit: {units}, field: {}, value: {}, {verdict}}}\n", yaml_string(field), yaml_string(value))
    };
    std::iter::once("answers:\n".to_owned()).chain(answers.map(line)).collect()
}

/// Plain where YAML would read the same text back; else quoted, with nothing in it that could end a Markdown fence.
fn yaml_string(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "./-_".contains(c));
    let is_keyword = ["true", "false", "null"].contains(&text.to_lowercase().as_str());
    if text == paths::ROOT || is_plain && !is_keyword {
        return text.to_owned();
    }
    let escape =
        |c: char| if c.is_control() || "\"\\`<|".contains(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn how_to_answer(questions: &[Question]) -> Option<String> {
    let text =
        format!("To settle one, save its lines as a YAML file in {PROJECT_RULES}/, changed to say what is true.");
    questions.iter().any(|question| question.answer.is_some()).then_some(text)
}

fn placed(question: &Question) -> String {
    if question.unit == paths::ROOT { question.text.clone() } else { format!("{}: {}", question.unit, question.text) }
}

/// With `brief`, only the first few questions and the first lines of each answer.
pub fn write_text(questions: &[Question], brief: bool, page: &mut Page) {
    let (max_questions, max_lines) = if brief { (8, 3) } else { (usize::MAX, usize::MAX) };
    if questions.is_empty() {
        return;
    }
    page.blank();
    page.line(Styled(BOLD, "Questions"));
    for question in questions.iter().take(max_questions) {
        page.wrapped("  ? ", 4, placed(question).split(' '), " ");
        let lines: Vec<&str> = question.answer.iter().flat_map(|answer| answer.lines()).collect();
        lines.iter().take(max_lines).for_each(|line| page.line(format_args!("      {}", Styled(DIM, plain(line)))));
        if lines.len() > max_lines {
            page.line(Styled(DIM, format!("        # and {} more with --details", lines.len() - max_lines)));
        }
    }
    if questions.len() > max_questions {
        page.line(format_args!("  {} more with --details.", questions.len() - max_questions));
    }
    how_to_answer(questions).into_iter().for_each(|how| page.line(format_args!("  {how}")));
}

pub fn write_markdown(questions: &[Question], page: &mut Page) {
    if questions.is_empty() {
        return;
    }
    page.heading(2, "Questions");
    for question in questions {
        // A list item that starts with `#` or a number would become a block of its own.
        let text = markdown(&placed(question));
        page.line(format_args!("- {}{text}", if text.starts_with(['#', '-', '+']) { "\\" } else { "" }));
        if let Some(answer) = &question.answer {
            page.line("  ```yaml");
            answer.lines().for_each(|line| page.line(format_args!("  {}", plain(line))));
            page.line("  ```");
        }
    }
    page.blank();
    how_to_answer(questions).into_iter().for_each(|how| page.line(how));
}
