//! The inventory for a person with ten seconds. The more units there are, the less each one gets.

use super::{Claim, Unit, View};
use crate::data::confidence::Level;
use crate::report::output::{BOLD, DIM, GREEN, Page, Styled, WIDTH, YELLOW, clipped, plain};
use crate::report::questions;
use crate::text::{counted, paths};

/// Up to this many units, each claim has a line with its evidence.
const DETAILED_UNITS: usize = 4;
/// Up to this many, each field has a line; beyond, each unit has one.
const LISTED_UNITS: usize = 16;
/// A longer field is a list of names even in the detailed form.
const DETAILED_CLAIMS: usize = 6;

const TITLE_WIDTH: usize = 12;
const LABEL_WIDTH: usize = 26;

pub fn write(view: &View, page: &mut Page) {
    let inventory = &view.inventory;
    let mut units = inventory.by_unit();
    units.retain(|(_, claims)| !claims.is_empty());
    let is_detailed = view.details || units.len() <= DETAILED_UNITS;
    if units.is_empty() {
        page.line("Nothing was found that the packs know to be in use.");
    }
    for (unit, claims) in &units {
        if is_detailed || units.len() <= LISTED_UNITS || unit.path == paths::ROOT {
            write_unit(view, unit, claims, is_detailed, page);
        } else {
            write_row(view, unit, claims, page);
        }
    }
    questions::write_text(&inventory.questions, !view.details, page);
    page.blank();
    let (unit_count, files) = (counted(inventory.units.len(), "unit"), counted(inventory.stats.files_seen, "file"));
    let packs = if inventory.packs.len() > 1 {
        format!("; packs: {}", plain(&inventory.packs.join(", ")))
    } else {
        String::new()
    };
    let more = if is_detailed { "" } else { " Add --unit PATH or --details for the evidence." };
    page.line(Styled(DIM, format!("{unit_count}, {files}{packs}.{more}")));
}

fn write_unit(view: &View, unit: &Unit, claims: &[&Claim], is_detailed: bool, page: &mut Page) {
    page.blank();
    let name = if unit.name == paths::name(&unit.path) {
        String::new()
    } else {
        format!("  {}", Styled(DIM, plain(&unit.name)))
    };
    page.line(format_args!("{}{name}", Styled(BOLD, plain(&unit.path))));
    for field in claims.chunk_by(|a, b| a.field == b.field) {
        let title = plain(view.title(&field[0].field));
        let lead = format!("  {title:TITLE_WIDTH$} ");
        let has_sentences = field.iter().any(|claim| claim.statement.is_some());
        if is_detailed && (view.details || field.len() <= DETAILED_CLAIMS || has_sentences) {
            let blank = " ".repeat(lead.chars().count());
            for (index, claim) in field.iter().enumerate() {
                write_claim(if index == 0 { &lead } else { &blank }, claim, view.details, page);
            }
        } else {
            let labels: Vec<String> = field.iter().map(|claim| claim.label()).collect();
            page.wrapped(&lead, lead.chars().count(), labels.iter().map(String::as_str), ", ");
        }
    }
    page.blank();
}

fn write_claim(lead: &str, claim: &Claim, in_full: bool, page: &mut Page) {
    let Some(best) = claim.evidence.first() else { return };
    let (label, evidence) = match &claim.statement {
        Some(statement) => {
            let place = best.place();
            (
                statement.clone(),
                best.detail.clone().unwrap_or(paths::below(&claim.unit, &place).unwrap_or(&place).to_owned()),
            )
        }
        None => (claim.label(), best.brief(&claim.unit)),
    };
    let label = format!("{:LABEL_WIDTH$}", plain(&label));
    let level = Styled(if claim.level == Level::High { GREEN } else { YELLOW }, claim.level);
    let room =
        WIDTH.saturating_sub(lead.chars().count() + label.chars().count() + 9).max(best.place().chars().count() + 1);
    let evidence = if in_full { plain(&evidence) } else { clipped(&plain(&evidence), room) };
    page.line(format_args!("{lead}{label} {level:6}  {}", Styled(DIM, evidence)));
}

/// One line: the main language, and what the unit is built on and talks to.
fn write_row(view: &View, unit: &Unit, claims: &[&Claim], page: &mut Page) {
    const PATH_WIDTH: usize = 44;
    let files = |claim: &Claim| {
        let counts = claim
            .evidence
            .iter()
            .filter_map(|evidence| evidence.detail.as_deref())
            .flat_map(|detail| detail.split(' '));
        counts.filter_map(|word| word.parse::<usize>().ok()).sum::<usize>()
    };
    let language = claims.iter().filter(|claim| claim.field == "stack.languages").max_by_key(|claim| files(claim));
    let is_main = |claim: &&&Claim| {
        view.is_in_diagram(&claim.field)
            || ["stack.frameworks", "stack.orms", "cloud.providers"].contains(&claim.field.as_str())
    };
    let short = |claim: &&Claim| claim.major.map_or(claim.value.clone(), |major| format!("{} {major}", claim.value));
    let labels: Vec<String> = language.into_iter().chain(claims.iter().filter(is_main)).map(short).collect();
    let path = format!("{:PATH_WIDTH$} ", plain(&unit.path));
    page.wrapped(Styled(BOLD, &path), path.chars().count(), labels.iter().map(String::as_str), ", ");
}
