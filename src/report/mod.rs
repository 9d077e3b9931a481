//! Reports: from claims to text, JSON and Markdown. Each owns its JSON types.

pub mod backstage;
pub mod brief;
pub mod cyclonedx;
pub mod databases;
pub mod evidence;
mod excerpt;
pub mod facts;
pub mod html;
pub mod inventory;
pub mod map;
mod options;
pub mod output;
mod overview;
pub mod project;
pub mod proposal;
pub mod query;
mod questions;
mod render;
pub mod run;
mod selection;

use serde::Serialize;

pub use evidence::Evidence;
pub use inventory::{Claim, Inventory, Place, SCHEMA_VERSION, Stats, Unit};
pub use options::Options;
pub use questions::Question;
pub use render::{Document, Format, Render, Report, at_commit};
pub use selection::{Selection, names_field};

use crate::claims::VersionKind;
use crate::error::Result;
use crate::pack::RuleSet;
use crate::pack::format::FieldReport;
use crate::scan::Target;
use crate::scan::plan::Demand;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ReportKind {
    /// What each unit uses, with evidence
    #[default]
    Inventory,
    /// The main application, for a tool that is about to add payments
    Project,
    /// Every store, its source of truth and drift
    Databases,
    /// The asserted claims as a table to accept or reject
    Proposal,
    /// How to install, build, test and start each unit, and what it needs
    Run,
    /// The services, stores and queues, and what talks to what
    Map,
    /// The most useful of all these, within a budget of bytes
    Brief,
}

impl ReportKind {
    pub fn build(self, target: &Target<'_>, options: &Options) -> Result<Box<dyn Render>> {
        let report: Box<dyn Render> = match self {
            ReportKind::Inventory => Box::new(Inventory::of(target, options)?),
            ReportKind::Project => Box::new(project::Project::of(target, options)?),
            ReportKind::Databases => Box::new(databases::Databases::of(target, options)?),
            ReportKind::Proposal => Box::new(proposal::Proposal::of(target, options)?),
            ReportKind::Run => Box::new(run::Run::of(target, options)?),
            ReportKind::Map => Box::new(map::Map::of(target, &options.selection)?),
            // It counts the commit against its budget.
            ReportKind::Brief => return Ok(Box::new(brief::Brief::of(target, options)?)),
        };
        Ok(at_commit(report, target.commit()))
    }
}

/// The claimers of the fields that belong to a report.
pub fn demand_for<'p>(report: FieldReport, rules: &RuleSet<'p>) -> Demand<'p> {
    let claimers = rules.claimers().filter(|claimer| rules.field(claimer.field()).report == report);
    Demand { claimers: claimers.collect(), ..Demand::default() }
}

/// Every claim of the inventory. Links may read any of them, so a report that rests on such links needs them all.
fn whole_stack<'p>(rules: &RuleSet<'p>) -> Demand<'p> {
    let mut demand = demand_for(FieldReport::Inventory, rules);
    demand.claimers.extend(demand_for(FieldReport::Unit, rules).claimers);
    demand
}

pub fn to_json(report: &impl Serialize) -> serde_json::Value {
    serde_json::to_value(report).expect("reports hold only strings, numbers, lists and maps")
}

/// "node 18+ (tests only)": a value as people read it in every report.
fn label(value: &str, version: Option<(&str, VersionKind)>, is_test_only: bool, is_optional: bool) -> String {
    let version = version.map(|(text, kind)| format!(" {text}{}", if kind == VersionKind::Minimum { "+" } else { "" }));
    let mark = [(is_test_only, " (tests only)"), (is_optional, " (optional)")].into_iter().find(|(holds, _)| *holds);
    format!("{value}{}{}", version.unwrap_or_default(), mark.map_or("", |(_, mark)| mark))
}
