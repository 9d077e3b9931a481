//! Compares a scan with a test's expectations.

use std::collections::BTreeSet;

use clap::ValueEnum;
use serde_json::Value;

use super::{Failure, Fault, all_facts};
use crate::data::confidence::Level;
use crate::error::{Error, Result};
use crate::pack::format::{Case, Expect};
use crate::policy::{self, CheckOptions};
use crate::report::facts::FactList;
use crate::report::map::Map;
use crate::report::query::Answer;
use crate::report::run::{Run, RunUnit};
use crate::report::{self, Claim, Format, Inventory, Options, Render, ReportKind};
use crate::scan::Target;

pub fn check(case: &Case, target: &Target<'_>, options: &Options) -> Result<Vec<Failure>> {
    let mut check = Check { expect: &case.expect, target, options, failures: Vec::new(), checked: 0 };
    check.inventory()?;
    check.facts()?;
    check.reports()?;
    check.system()?;
    check.policies(case.args.iter().skip_while(|word| *word != "--as-of").nth(1))?;
    check.printed()?;
    if check.checked == 0 {
        return Err(Error::new("this test expects nothing"));
    }
    Ok(check.failures)
}

struct Check<'a> {
    expect: &'a Expect,
    target: &'a Target<'a>,
    options: &'a Options,
    failures: Vec<Failure>,
    checked: usize,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, fault: Fault, message: impl FnOnce() -> String) {
        self.checked += 1;
        if !holds {
            self.failures.push(Failure { fault, message: message() });
        }
    }

    /// Requires `what` to be found, or not to be.
    fn presence(&mut self, found: bool, wanted: bool, what: &str) {
        self.require(found == wanted, if wanted { Fault::Missed } else { Fault::Unwanted }, || what.to_owned());
    }

    fn report(&self, name: &str) -> Result<Box<dyn Render>> {
        let kind = ReportKind::from_str(name, true).map_err(|_| Error::new(format!("there is no report `{name}`")))?;
        kind.build(self.target, self.options)
    }

    fn inventory(&mut self) -> Result<()> {
        let Expect { asserted, not_asserted, levels, majors, units, warns, .. } = self.expect;
        if [asserted, not_asserted, warns].iter().all(|list| list.is_empty())
            && levels.is_empty()
            && majors.is_empty()
            && units.is_none()
        {
            return Ok(());
        }
        let inventory = Inventory::of(self.target, &Options::default())?;
        let named = |name: &str| -> Vec<&Claim> {
            let (place, value) = name.rsplit_once('=').unwrap_or(("", name));
            inventory
                .claims
                .iter()
                .filter(|claim| claim.value == value && ["", &claim.unit, &claim.field].contains(&place))
                .collect()
        };
        for (name, wanted) in both(asserted, not_asserted) {
            let best = named(name).into_iter().max_by_key(|claim| claim.level);
            let seen =
                best.map_or("no claim".into(), |claim| format!("{} by {}", claim.level, claim.evidence[0].signal));
            self.presence(
                best.is_some_and(|claim| claim.level > Level::Low),
                wanted,
                &format!("asserted {name} ({seen})"),
            );
        }
        for (name, level) in levels {
            let seen: BTreeSet<Level> = named(name).iter().map(|claim| claim.level).collect();
            self.require(seen == BTreeSet::from([*level]), Fault::Wrong, || {
                format!("level of {name}: {}, wanted {level}", or_no_claim(seen.iter().map(Level::to_string)))
            });
        }
        for (name, major) in majors {
            let seen: BTreeSet<_> =
                named(name).iter().filter(|claim| claim.level > Level::Low).map(|claim| claim.major).collect();
            let show = |major: &Option<u32>| major.map_or("none".into(), |major| major.to_string());
            self.require(seen == BTreeSet::from([*major]), Fault::Wrong, || {
                format!("major of {name}: {}, wanted {}", or_no_claim(seen.iter().map(show)), show(major))
            });
        }
        if let Some(units) = units {
            let seen: BTreeSet<&String> = inventory.units.iter().map(|unit| &unit.path).collect();
            self.require(seen == units.iter().collect(), Fault::Wrong, || {
                format!("units {:?}, wanted {units:?}", Vec::from_iter(&seen))
            });
        }
        for name in warns {
            self.presence(
                inventory.warnings.iter().any(|warning| warning.file.contains(name)),
                true,
                &format!("warning about {name}"),
            );
        }
        Ok(())
    }

    fn facts(&mut self) -> Result<()> {
        let Expect { facts, no_facts, matches, no_matches, .. } = self.expect;
        let kinds: Vec<String> =
            facts.keys().chain(no_facts.keys()).cloned().collect::<BTreeSet<_>>().into_iter().collect();
        let seen =
            if kinds.is_empty() { Vec::new() } else { FactList::of(self.target, &kinds, &Default::default())?.facts };
        for ((kind, values), wanted) in both(facts, no_facts) {
            let form = |value: &str| if kind == "route" { without_names(value) } else { value.to_owned() };
            for value in values {
                let found = seen.iter().any(|fact| fact.kind == *kind && form(&fact.value) == form(value));
                self.presence(found, wanted, &format!("{kind} {value}"));
            }
        }
        for (heuristic, wanted) in both(matches, no_matches) {
            let expr = heuristic.compiled().map_err(|error| Error::new(&error.message))?;
            self.presence(Answer::of(self.target, expr)?.matched, wanted, &format!("match of {}", heuristic.source()));
        }
        Ok(())
    }

    fn reports(&mut self) -> Result<()> {
        let Expect { project, databases, rows, no_rows, questions, .. } = self.expect;
        let report = if project.is_empty() { Value::Null } else { self.report("project")?.json() };
        for (key, wanted) in project {
            let seen = report.get(key).filter(|seen| fits(seen, wanted));
            self.require(seen.is_some(), Fault::Wrong, || format!("project {key}: {}, wanted {wanted}", report[key]));
        }
        if let Some(wanted) = databases {
            let mut report = self.report("databases")?.json();
            let stacks = report["stacks"].as_array().cloned().unwrap_or_default();
            for stack in report["stacks"].as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
                stack.retain(|key, _| !["evidence", "files", "routing"].contains(&key.as_str()));
            }
            let holds = pair_up(&stacks.iter().collect::<Vec<_>>(), wanted);
            self.require(holds, Fault::Wrong, || {
                format!("stacks {}, wanted {}", report["stacks"], Value::from(wanted.clone()))
            });
        }
        let report = if rows.is_empty() && no_rows.is_empty() { Value::Null } else { self.report("proposal")?.json() };
        for (name, wanted) in both(rows, no_rows) {
            let (field, word) = name.split_once('=').unwrap_or((name, ""));
            let found = items(&report["rows"])
                .any(|row| row["field"] == field && mentions(row["value"].as_str().unwrap_or(""), word));
            self.presence(found, wanted, &format!("row {name}"));
        }
        for (name, words) in questions {
            let report = self.report(name)?.json();
            let texts = items(&report["questions"])
                .chain(items(&report["details"]["questions"]))
                .filter_map(|question| question["text"].as_str())
                .collect::<Vec<_>>()
                .join(" ");
            words
                .iter()
                .for_each(|word| self.presence(mentions(&texts, word), true, &format!("{name} question about {word}")));
        }
        Ok(())
    }

    fn system(&mut self) -> Result<()> {
        let Expect { commands, no_commands, nodes, edges, no_edges, .. } = self.expect;
        if !commands.is_empty() || !no_commands.is_empty() {
            let run = Run::of(self.target, self.options)?;
            let of_unit = |unit: &RunUnit| {
                let commands = unit.commands.iter().map(|one| format!("{}={}", one.purpose, one.command));
                commands.flat_map(|text| [format!("{}:{text}", unit.path), text]).collect::<Vec<_>>()
            };
            let seen: Vec<String> = run.units.iter().flat_map(of_unit).collect();
            both(commands, no_commands)
                .for_each(|(name, wanted)| self.presence(seen.contains(name), wanted, &format!("command {name}")));
        }
        if nodes.is_some() || !edges.is_empty() || !no_edges.is_empty() {
            let map = Map::of(self.target, &self.options.selection)?;
            let ids: BTreeSet<&String> = map.nodes.iter().map(|node| &node.id).collect();
            if let Some(nodes) = nodes {
                self.require(ids == nodes.iter().collect(), Fault::Wrong, || {
                    format!("nodes {ids:?}, wanted {nodes:?}")
                });
            }
            let asserted = map.edges.iter().filter(|edge| edge.level > Level::Low);
            let seen: Vec<String> =
                asserted.map(|edge| format!("{} -> {} via {}", edge.from, edge.to, edge.via)).collect();
            for (name, wanted) in both(edges, no_edges) {
                let found = seen.iter().any(|edge| edge == name || edge.starts_with(&format!("{name} via ")));
                self.presence(found, wanted, &format!("edge {name} (there are: {})", seen.join(", ")));
            }
        }
        Ok(())
    }

    /// Naming a policy turns it on, and naming an unknown one is an error.
    fn policies(&mut self, as_of: Option<&String>) -> Result<()> {
        let Expect { violations, no_violations, .. } = self.expect;
        let id = |name: &String| name.split_once(" at ").map_or(name.clone(), |(id, _)| id.into());
        let policies: Vec<String> = violations.iter().chain(no_violations).map(id).collect();
        if policies.is_empty() {
            return Ok(());
        }
        let check = policy::Check::of(self.target, &CheckOptions { policies, since: None, as_of: as_of.cloned() })?;
        let seen: Vec<String> =
            check.violations.iter().map(|one| format!("{} at {}", one.policy, one.place())).collect();
        for (name, wanted) in both(violations, no_violations) {
            let found = seen
                .iter()
                .filter_map(|one| one.strip_prefix(name))
                .any(|rest| rest.is_empty() || rest.starts_with([' ', ':']));
            self.presence(found, wanted, &format!("violation {name} (there are: {})", seen.join(", ")));
        }
        Ok(())
    }

    fn printed(&mut self) -> Result<()> {
        for (name, texts) in &self.expect.prints {
            let (report, format) = name.split_once('/').unwrap_or((name, "text"));
            let format =
                Format::from_str(format, true).map_err(|_| Error::new(format!("there is no format `{format}`")))?;
            let printed = anstream::adapter::strip_str(&self.report(report)?.styled(format)).to_string();
            texts.iter().for_each(|text| self.presence(mentions(&printed, text), true, &format!("`{text}` in {name}")));
        }
        if self.expect.never_prints.is_empty() {
            return Ok(());
        }
        let mut printed = crate::report::to_json(&all_facts(self.target)?.0).to_string();
        for kind in ReportKind::value_variants() {
            let report = kind.build(self.target, self.options)?;
            printed.extend(Format::value_variants().iter().map(|format| report.styled(*format)));
            printed.extend(report.warnings().iter().map(|warning| warning.message.as_str()));
        }
        for document in [report::html::page, report::cyclonedx::document, report::backstage::document] {
            printed.push_str(&document(self.target, self.options)?.text);
        }
        self.expect
            .never_prints
            .iter()
            .for_each(|text| self.presence(printed.contains(text), false, &format!("`{text}` in the output")));
        Ok(())
    }
}

/// What is wanted and what is not, each marked so.
fn both<I: IntoIterator>(wanted: I, unwanted: I) -> impl Iterator<Item = (I::Item, bool)> {
    wanted.into_iter().map(|item| (item, true)).chain(unwanted.into_iter().map(|item| (item, false)))
}

fn or_no_claim(seen: impl Iterator<Item = String>) -> String {
    seen.reduce(|all, next| format!("{all} and {next}")).unwrap_or_else(|| "no claim".into())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Only `:name` is a parameter here, so that a test can refuse a path that kept its framework's brackets.
fn without_names(route: &str) -> String {
    route
        .split('/')
        .map(|segment| segment.find(':').map_or(segment, |at| &segment[..=at]))
        .collect::<Vec<_>>()
        .join("/")
}

fn mentions(text: &str, word: &str) -> bool {
    text.to_lowercase().contains(&word.to_lowercase())
}

/// Maps compare by the keys wanted, lists as sets, fractions to two places.
fn fits(seen: &Value, wanted: &Value) -> bool {
    let sorted = |list| items(list).map(Value::to_string).collect::<BTreeSet<_>>();
    match wanted {
        Value::Object(map) => map.iter().all(|(key, wanted)| seen.get(key).is_some_and(|seen| fits(seen, wanted))),
        Value::Array(list) => {
            seen.as_array().is_some_and(|seen| seen.len() == list.len()) && sorted(seen) == sorted(wanted)
        }
        Value::Number(number) => {
            seen.as_f64().zip(number.as_f64()).is_some_and(|(seen, wanted)| (seen - wanted).abs() < 0.006)
        }
        _ => seen == wanted,
    }
}

/// Whether each seen value fits a wanted one of its own.
fn pair_up(seen: &[&Value], wanted: &[Value]) -> bool {
    let Some((first, rest)) = wanted.split_first() else { return seen.is_empty() };
    (0..seen.len())
        .any(|index| fits(seen[index], first) && pair_up(&[&seen[..index], &seen[index + 1..]].concat(), rest))
}
