//! How to build, test and start each unit, and what it needs for that.

mod render;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::evidence::fetch_excerpts;
use super::map::Map;
use super::{Evidence, Options, Question};
use crate::claims::Findings;
use crate::data::confidence::Level;
use crate::error::Result;
use crate::fact::{Fact, Warning};
use crate::map::{Libraries, NodeKind, System};
use crate::pack::RuleSet;
use crate::repo::UnitId;
use crate::scan::plan::Demand;
use crate::scan::{Scan, Target};
use crate::text::listed;

const COMMAND: &str = "run-command";
const PORT: &str = "port";
const READ: &str = "env-read";
const ENV: &str = "env";

/// In the order that a newcomer needs them.
pub const PURPOSES: [&str; 6] = ["install", "build", "test", "lint", "migrate", "start"];

/// How to run each unit of a repository.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// Those of which something is known.
    pub units: Vec<RunUnit>,
    /// About variables that a template lacks.
    pub questions: Vec<Question>,
    #[serde(skip)]
    warnings: Vec<Warning>,
    #[serde(skip)]
    details: bool,
}

/// How to run one unit.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct RunUnit {
    /// The unit's path.
    pub path: String,
    /// By purpose.
    pub commands: Vec<Command>,
    /// Those that it listens on.
    pub ports: Vec<u16>,
    /// The stores and queues that must be running.
    pub needs: Vec<String>,
    /// What its code and config read; for a service, its libraries' too.
    pub variables: Vec<Variable>,
}

/// What a person types.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Command {
    /// `install`, `build`, `test`, `lint`, `migrate` or `start`.
    pub purpose: String,
    /// Never the body of a script.
    pub command: String,
    /// Where it is typed.
    pub directory: String,
    /// `ci`, `script` or `default`: what shows it.
    pub by: String,
    /// Its place, without an excerpt.
    pub evidence: Vec<Evidence>,
}

/// An environment variable.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Variable {
    /// Its name.
    pub name: String,
    /// It is read with no default.
    pub required: bool,
    /// An env template of the unit, or of one around it, has it.
    pub in_template: bool,
    /// A place where it is read.
    pub evidence: Vec<Evidence>,
}

impl Run {
    pub(crate) fn demand<'p>(rules: &RuleSet<'p>) -> Demand<'p> {
        let mut demand = Map::demand(rules);
        demand.kinds.extend([COMMAND, PORT, READ, ENV]);
        demand
    }

    pub(crate) fn of(target: &Target<'_>, options: &Options) -> Result<Run> {
        let scan = &target.scan(Run::demand(target.rules()))?;
        let found = &Findings::new(scan);
        Run::new(&System::new(scan, found), scan, found, options)
    }

    pub(crate) fn new(system: &System<'_>, scan: &Scan<'_>, found: &Findings<'_>, options: &Options) -> Result<Run> {
        let selected = options.selection.units(scan)?;
        let (commands, ports) = (by_unit(COMMAND, found, scan), by_unit(PORT, found, scan));
        let variables = Variables::new(system, found, scan);
        let mut services = services(system, scan);
        let (mut units, mut lacking) = (Vec::new(), Vec::new());
        for id in (0..selected.len()).filter(|unit| selected[*unit]) {
            let (mut listening, needs) = std::mem::take(&mut services[id]);
            listening.extend(ports[id].iter().filter_map(|fact| fact.value.parse::<u16>().ok()));
            let unit = RunUnit {
                path: scan.repo.units[id].path.clone(),
                commands: commands_of(id, &commands[id], found, scan),
                ports: listening.into_iter().collect(),
                needs: needs.into_iter().map(String::from).collect(),
                variables: variables.of(id),
            };
            if !(unit.commands.is_empty()
                && unit.ports.is_empty()
                && unit.needs.is_empty()
                && unit.variables.is_empty())
            {
                lacking.extend(variables.template_of(id).map(|template| (units.len(), template)));
                units.push(unit);
            }
        }
        fetch_excerpts(units.iter_mut().flat_map(|unit| &mut unit.variables).flat_map(|one| &mut one.evidence), scan);
        let questions =
            lacking.into_iter().filter_map(|(place, template)| about_template(&units[place], template)).collect();
        Ok(Run { units, questions, warnings: found.warnings.clone(), details: options.details })
    }
}

/// By the unit that each fact is for.
fn by_unit<'f>(kind: &str, found: &'f Findings<'_>, scan: &'f Scan<'_>) -> Vec<Vec<&'f Fact>> {
    let mut units = vec![Vec::new(); scan.repo.units.len()];
    for fact in found.facts(kind, scan) {
        units[fact.get("for").map_or(scan.repo[fact.file].unit, |path| scan.repo.unit_at(path))].push(fact);
    }
    units
}

/// By unit, the ports of its nodes and what those cannot run without.
fn services<'f>(system: &System<'f>, scan: &Scan<'_>) -> Vec<(BTreeSet<u16>, BTreeSet<&'f str>)> {
    let mut units = vec![(BTreeSet::new(), BTreeSet::new()); scan.repo.units.len()];
    for node in &system.nodes {
        node.unit.into_iter().for_each(|unit| units[unit].0.extend(node.ports("ports")));
    }
    for edge in system.edges.iter().filter(|edge| edge.level > Level::Low && !edge.is_optional()) {
        let target = &system.nodes[edge.to];
        let must_run = [NodeKind::Store, NodeKind::Queue].contains(&target.kind()) && !target.is_embedded;
        if let Some(unit) = system.nodes[edge.from].unit.filter(|_| must_run) {
            units[unit].1.insert(target.technologies.first().copied().unwrap_or(target.name));
        }
    }
    units
}

fn commands_of(unit: UnitId, facts: &[&Fact], found: &Findings<'_>, scan: &Scan<'_>) -> Vec<Command> {
    let command = |fact: &&Fact| {
        Some(Command {
            purpose: fact.get("purpose")?.into(),
            command: fact.value.to_string(),
            directory: fact.get("directory").unwrap_or(&scan.repo.units[unit].path).into(),
            by: fact.get("by").unwrap_or("default").into(),
            // No excerpt is fetched: the line may be the script's body.
            evidence: vec![Evidence::of_concluded("task", fact, found, scan)],
        })
    };
    let mut commands: Vec<Command> = facts.iter().filter_map(command).collect();
    let key = |one: &Command| {
        let place = PURPOSES.iter().position(|purpose| *purpose == one.purpose).unwrap_or(PURPOSES.len());
        (place, one.purpose.clone(), one.directory.clone(), one.command.clone())
    };
    commands.sort_by_cached_key(key);
    commands.dedup_by_key(|one| key(one));
    commands
}

struct Variables<'f> {
    scan: &'f Scan<'f>,
    reads: Vec<Vec<&'f Fact>>,
    /// By unit, each name and its file.
    templates: Vec<BTreeMap<&'f str, &'f str>>,
    libraries: Libraries,
    is_service: Vec<bool>,
}

impl<'f> Variables<'f> {
    fn new(system: &System<'_>, found: &'f Findings<'_>, scan: &'f Scan<'f>) -> Self {
        let of_unit = |facts: Vec<&'f Fact>| {
            let samples = facts
                .into_iter()
                .filter(|fact| (fact.flag("template") || fact.flag("example")) && !scan.is_test(fact.file));
            samples.map(|fact| (fact.value.as_str(), scan.repo.path(fact.file))).collect()
        };
        let mut is_service = vec![false; scan.repo.units.len()];
        system.nodes.iter().filter_map(|node| node.unit).for_each(|unit| is_service[unit] = true);
        Variables {
            scan,
            reads: by_unit(READ, found, scan),
            templates: by_unit(ENV, found, scan).into_iter().map(of_unit).collect(),
            libraries: Libraries::new(&system.nodes, scan),
            is_service,
        }
    }

    fn of(&self, unit: UnitId) -> Vec<Variable> {
        let libraries = if self.is_service[unit] { self.libraries.of(unit) } else { Default::default() };
        let reads = [unit].into_iter().chain(libraries).flat_map(|unit| &self.reads[unit]).copied();
        let mut reads: Vec<&Fact> = reads.filter(|fact| !self.scan.is_test(fact.file)).collect();
        reads.sort_by_key(|fact| (&fact.value, !fact.flag("required")));
        reads.dedup_by_key(|fact| &fact.value);
        let variable = |fact: &Fact| Variable {
            name: fact.value.to_string(),
            required: fact.flag("required"),
            in_template: self
                .scan
                .repo
                .lineage(unit)
                .any(|unit| self.templates[unit].contains_key(fact.value.as_str())),
            evidence: vec![Evidence::of_fact(ENV, fact, self.scan)],
        };
        reads.into_iter().map(variable).collect()
    }

    /// The nearest template of a service.
    fn template_of(&self, unit: UnitId) -> Option<&'f str> {
        let mut templates = self.scan.repo.lineage(unit).filter(|_| self.is_service[unit]);
        templates.find_map(|unit| self.templates[unit].values().min().copied())
    }
}

fn about_template(unit: &RunUnit, template: &str) -> Option<Question> {
    const MAX_NAMED: usize = 8;
    let lacking: Vec<&Variable> = unit.variables.iter().filter(|one| one.required && !one.in_template).collect();
    let rest = lacking.len().checked_sub(MAX_NAMED + 1).map(|rest| format!("{} more", rest + 1));
    let names: Vec<String> = lacking.iter().take(MAX_NAMED).map(|one| one.name.clone()).chain(rest).collect();
    let text =
        format!("{template} lacks {}, which the code reads with no default. Must they be set?", listed(&names, "and"));
    let evidence = lacking.iter().take(MAX_NAMED).flat_map(|one| one.evidence.clone()).collect();
    (!lacking.is_empty()).then(|| Question::new(&unit.path, "run.variables", text, evidence))
}
