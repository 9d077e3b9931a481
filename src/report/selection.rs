//! Which units and claims a report shows.

use super::{Question, demand_for, questions};
use crate::claims::{self, Findings};
use crate::data::confidence::Level;
use crate::error::{Error, Result};
use crate::pack::format::FieldReport;
use crate::pack::verify::suggestion;
use crate::pack::{Claimer, RuleSet};
use crate::repo::UnitId;
use crate::scan::Scan;
use crate::scan::plan::Demand;
use crate::text::{paths, wildcard};

/// Which claims to show. Empty lists mean all.
#[derive(Default)]
pub struct Selection {
    /// Paths of units, with wildcards, or of anything inside one.
    pub units: Vec<String>,
    /// Fields, or groups of them such as `stack`.
    pub fields: Vec<String>,
    pub min_level: Option<Level>,
}

impl Selection {
    fn has_field(&self, field: &str) -> bool {
        self.fields.is_empty() || self.fields.iter().any(|wanted| names_field(wanted, field))
    }

    /// For each unit, whether it is selected.
    pub fn units(&self, scan: &Scan<'_>) -> Result<Vec<bool>> {
        let mut selected = vec![self.units.is_empty(); scan.repo.units.len()];
        for wanted in &self.units {
            let named = units_named(wanted, scan);
            if named.is_empty() {
                let paths = scan.repo.units.iter().map(|unit| unit.path.as_str());
                let help = suggestion(
                    wanted,
                    paths,
                    "give a path from the scanned folder; a scan without --unit shows the units",
                );
                return Err(Error::new(format!("there is no unit `{wanted}`")).with_help(help));
            }
            named.into_iter().for_each(|unit| selected[unit] = true);
        }
        Ok(selected)
    }

    /// The claimers of the selected fields.
    pub fn demand<'p>(&self, rules: &RuleSet<'p>) -> Result<Demand<'p>> {
        let mut demand = demand_for(FieldReport::Inventory, rules);
        let fields = || demand.claimers.iter().map(Claimer::field).chain(rules.fields.keys().copied());
        if let Some(unknown) = self.fields.iter().find(|wanted| !fields().any(|field| names_field(wanted, field))) {
            let help = suggestion(unknown, fields(), "`stackproof rules list` shows the fields");
            return Err(Error::new(format!("there is no field `{unknown}`")).with_help(help));
        }
        demand.claimers.retain(|claimer| self.has_field(claimer.field()));
        Ok(demand)
    }

    /// The selected claims, with the questions about them. A unit keeps what the units around it give it.
    pub fn apply<'f, 'a>(
        &self,
        found: &'f Findings<'a>,
        scan: &Scan<'_>,
    ) -> Result<(Vec<&'f claims::Claim<'a>>, Vec<Question>)> {
        let selected = self.units(scan)?;
        let mut encloses = vec![false; selected.len()];
        let lineages = (0..selected.len()).filter(|unit| selected[*unit]).flat_map(|unit| scan.repo.lineage(unit));
        lineages.for_each(|unit| encloses[unit] = true);
        let is_shown = |unit: UnitId, name| {
            let field = scan.rules.field(name);
            field.report == FieldReport::Inventory
                && self.has_field(name)
                && (selected[unit] || field.inherited && encloses[unit])
        };
        let is_sure_enough = |level| self.min_level.is_none_or(|least| level >= least);
        let claims: Vec<_> = found
            .claims
            .iter()
            .filter(|claim| is_shown(claim.unit, claim.field) && is_sure_enough(claim.level))
            .collect();
        let asked: Vec<_> =
            claims.iter().copied().filter(|claim| selected[claim.unit] && is_sure_enough(Level::Low)).collect();
        let splits: Vec<_> = found
            .splits
            .iter()
            .filter(|split| {
                is_shown(split.unit, &split.tally.field) && selected[split.unit] && is_sure_enough(Level::Low)
            })
            .collect();
        Ok((claims, questions::ask(&asked, &splits, scan)))
    }
}

pub fn names_field(wanted: &str, field: &str) -> bool {
    wildcard::matches_text(wanted, field) || field.split('.').any(|part| part == wanted)
}

fn units_named(wanted: &str, scan: &Scan<'_>) -> Vec<UnitId> {
    let (repo, Some(wanted)) = (&scan.repo, paths::join(paths::ROOT, wanted)) else { return Vec::new() };
    match repo.find(&wanted) {
        Some(_) => vec![repo.unit_at(&wanted)],
        None => (0..repo.units.len()).filter(|unit| wildcard::matches_path(&wanted, &repo.units[*unit].path)).collect(),
    }
}
