//! The inventory for a person with ten seconds. The more units there are, the less each one gets.

use indexmap::IndexMap;

use super::{Claim, Inventory, Unit};
use crate::data::confidence::Level;
use crate::report::output::{BOLD, DIM, GREEN, Page, Styled, WIDTH, YELLOW, clipped, plain};
use crate::report::questions;
use crate::text::{counted, paths};

/// Up to this many units, each claim has a line with its evidence.
const DETAILED_UNITS: usize = 4;
/// Up to this many, each field has a line; beyond, each unit has one.
const LISTED_UNITS: usize = 16;
/// This many units with the same line share it.
const ALIKE_UNITS: usize = 3;
/// A longer field is a list of names even in the detailed form.
const DETAILED_CLAIMS: usize = 6;

const TITLE_WIDTH: usize = 12;
const LABEL_WIDTH: usize = 30;

pub fn write(inventory: &Inventory, page: &mut Page) {
    let mut units = inventory.by_unit();
    units.retain(|(_, claims)| !claims.is_empty());
    let is_detailed = inventory.style.details || units.len() <= DETAILED_UNITS;
    if units.is_empty() {
        page.line("Nothing was found that the packs know to be in use.");
    }
    inventory.headline().iter().for_each(|headline| headline.write_text(page));
    let is_full =
        |(unit, _): &&(&Unit, Vec<&Claim>)| is_detailed || units.len() <= LISTED_UNITS || unit.path == paths::ROOT;
    let (full, rows): (Vec<_>, Vec<_>) = units.iter().partition(is_full);
    full.into_iter().for_each(|(unit, claims)| write_unit(inventory, unit, claims, is_detailed, page));
    let mut by_summary: IndexMap<Vec<String>, Vec<&str>> = IndexMap::new();
    rows.into_iter()
        .for_each(|(unit, claims)| by_summary.entry(inventory.summary(claims)).or_default().push(&unit.path));
    by_summary.sort_by_cached_key(|_, units| units.len() >= ALIKE_UNITS);
    by_summary.iter().for_each(|(summary, units)| write_rows(summary, units, page));
    questions::write_text(&inventory.questions, !inventory.style.details, page);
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

fn write_unit(inventory: &Inventory, unit: &Unit, claims: &[&Claim], is_detailed: bool, page: &mut Page) {
    page.blank();
    let name = Some(unit.name.as_str()).filter(|name| *name != paths::name(&unit.path));
    let about = name.into_iter().chain(unit.kind.as_deref()).collect::<Vec<_>>().join(", ");
    let about = if about.is_empty() { about } else { format!("  {}", Styled(DIM, plain(&about))) };
    page.line(format_args!("{}{about}", Styled(BOLD, plain(&unit.path))));
    let width =
        claims.iter().map(|claim| plain(inventory.title(&claim.field)).chars().count()).fold(TITLE_WIDTH, usize::max);
    for field in claims.chunk_by(|a, b| a.field == b.field) {
        let title = plain(inventory.title(&field[0].field));
        let lead = format!("  {title:width$} ");
        let has_sentences = field.iter().any(|claim| claim.statement.is_some());
        let shown = inventory.shown(&field[0].field);
        if is_detailed && (inventory.style.details || field.len() <= DETAILED_CLAIMS.min(shown) || has_sentences) {
            let blank = " ".repeat(lead.chars().count());
            for (index, claim) in field.iter().enumerate() {
                write_claim(if index == 0 { &lead } else { &blank }, claim, inventory.style.details, page);
            }
        } else {
            let rest = (field.len() > shown).then(|| format!("and {} more", field.len() - shown));
            let labels: Vec<String> = field.iter().take(shown).map(|claim| claim.label()).chain(rest).collect();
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
    let level = Styled(if claim.level == Level::High { GREEN } else { YELLOW }, claim.level);
    let room = WIDTH.saturating_sub(lead.chars().count() + LABEL_WIDTH + 9).max(best.place().chars().count() + 1);
    let evidence = if in_full { plain(&evidence) } else { clipped(&plain(&evidence), room) };
    page.columns(lead, lead.chars().count(), &label, LABEL_WIDTH, format_args!("{level:6}  {}", Styled(DIM, evidence)));
}

fn write_rows(summary: &[String], units: &[&str], page: &mut Page) {
    const PATH_WIDTH: usize = 44;
    let mut row = |title: &str| {
        let is_long = plain(title).chars().count() > PATH_WIDTH;
        if is_long {
            page.line(Styled(BOLD, plain(title)));
        }
        let title = format!("{:PATH_WIDTH$} ", plain(if is_long { "" } else { title }));
        page.wrapped(Styled(BOLD, &title), PATH_WIDTH + 1, summary.iter().map(String::as_str), ", ");
    };
    if units.len() < ALIKE_UNITS {
        return units.iter().for_each(|path| row(path));
    }
    row(&format!("{} alike", counted(units.len(), "unit")));
    page.wrapped("  ", 2, units.iter().copied(), ", ");
}
