//! The inventory as Markdown, with a diagram of the units and what they talk to.

use indexmap::{IndexMap, IndexSet};

use super::{Claim, Inventory, Unit};
use crate::report::output::{Page, code, markdown, mermaid};
use crate::report::questions;

pub fn write(inventory: &Inventory, page: &mut Page) {
    let units = inventory.by_unit();
    page.heading(1, "Inventory");
    inventory.headline().iter().for_each(|headline| headline.write_markdown(page));
    write_diagram(inventory, &units, page);
    for (unit, claims) in units.iter().filter(|(_, claims)| !claims.is_empty()) {
        page.heading(2, code(&unit.path));
        let row = |claim: &&Claim| {
            let label = markdown(claim.statement.as_ref().unwrap_or(&claim.label()));
            let is_safe = |url: &&String| {
                url.starts_with("http") && url.chars().all(|c| c.is_ascii_alphanumeric() || ":/.-_~#?=%@+".contains(c))
            };
            let value = claim.url.as_ref().filter(is_safe).map_or(label.clone(), |url| format!("[{label}]({url})"));
            let evidence = claim.evidence.first().map(|best| best.markdown()).unwrap_or_default();
            [markdown(inventory.title(&claim.field)), value, claim.level.to_string(), evidence]
        };
        page.table(["field", "value", "level", "evidence"], claims.iter().map(row));
    }
    questions::write_markdown(&inventory.questions, page);
    if inventory.packs.len() > 1 {
        page.blank();
        page.line(format_args!("Packs: {}.", markdown(&inventory.packs.join(", "))));
    }
}

fn write_diagram(inventory: &Inventory, units: &[(&Unit, Vec<&Claim>)], page: &mut Page) {
    let mut targets: IndexMap<&str, IndexSet<&str>> = IndexMap::new();
    let drawn = |claims: &'_ [&'_ Claim]| claims.iter().any(|claim| inventory.is_in_diagram(&claim.field));
    for claim in units.iter().flat_map(|(_, claims)| claims).filter(|claim| inventory.is_in_diagram(&claim.field)) {
        targets.entry(&claim.field).or_default().insert(&claim.value);
    }
    page.line("```mermaid");
    page.line("flowchart LR");
    for (number, (unit, claims)) in
        units.iter().enumerate().filter(|(_, (_, claims))| drawn(claims) || targets.is_empty())
    {
        let label = if unit.path == "." { &unit.name } else { &unit.path };
        page.line(format_args!("  u{number}[\"{}\"]", mermaid(label)));
        for claim in claims {
            if let Some((field, _, values)) = targets.get_full(claim.field.as_str()) {
                page.line(format_args!(
                    "  u{number} --> t{field}_{}",
                    values.get_index_of(claim.value.as_str()).unwrap_or(0)
                ));
            }
        }
    }
    for (field_number, (field, values)) in targets.iter().enumerate() {
        page.line(format_args!("  subgraph f{field_number}[\"{}\"]", mermaid(inventory.title(field))));
        for (number, value) in values.iter().enumerate() {
            page.line(format_args!("    t{field_number}_{number}([\"{}\"])", mermaid(value)));
        }
        page.line("  end");
    }
    page.line("```");
}
