//! Several reports from one scan, for those that draw on them all.

use super::databases::Databases;
use super::inventory::Inventory;
use super::map::Map;
use super::run::Run;
use super::{Options, Question};
use crate::claims::Findings;
use crate::error::Result;
use crate::map::System;
use crate::pack::RuleSet;
use crate::scan::Scan;
use crate::scan::plan::Demand;

pub struct Overview {
    pub inventory: Inventory,
    pub databases: Databases,
    pub run: Run,
    pub map: Map,
}

impl Overview {
    pub fn demand<'p>(options: &Options, rules: &RuleSet<'p>) -> Result<Demand<'p>> {
        Ok(Inventory::demand(&options.selection, rules)?.and(Databases::demand(rules)).and(Run::demand(rules)))
    }

    pub fn new<'a>(scan: &'a Scan<'a>, found: &'a Findings<'a>, options: &Options) -> Result<Overview> {
        let system = System::new(scan, found);
        Ok(Overview {
            inventory: Inventory::new(scan, found, options)?,
            databases: Databases::new(scan, found, options)?,
            run: Run::new(&system, scan, found, options)?,
            map: Map::new(&system, scan, found, &options.selection)?,
        })
    }

    /// The most pressing first: a schema in doubt misleads more than an unused package.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        let Overview { inventory, databases, run, map } = self;
        [&databases.questions, &inventory.questions, &map.questions, &run.questions].into_iter().flatten()
    }
}
