//! Every line that a brief could have, and how useful each is.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::{Line, Topic};
use crate::report::Evidence;
use crate::report::databases::Stack;
use crate::report::inventory::Claim;
use crate::report::map::Edge;
use crate::report::output::{clipped, code, markdown};
use crate::report::overview::Overview;
use crate::report::run::RunUnit;
use crate::text::{counted, paths};

const REUSE: [&str; 2] = ["org.shared_packages", "org.internal_libraries"];
const PREFERRED: &str = "org.preferred_libraries";
const CONVENTIONS: &str = "org.conventions";
/// The headline says it.
const TOPOLOGY: &str = "project.topology";
/// Long lists, of which the first few say most.
const MINOR_FIELDS: [&str; 3] = ["stack.libraries", "stack.packages", "stack.services"];

const MAX_NAMED: usize = 8;

/// A topic's first line has the first rank, and each further one is less useful by the second.
type Ranks = (usize, usize);

struct Writer<'o> {
    overview: &'o Overview,
    lines: Vec<(Topic, Line)>,
    /// For each unit, its place from the most to the least important.
    order: FxHashMap<&'o str, usize>,
}

/// With `is_narrowed` the units are those that the reader works in, so their details come before the rest.
pub fn of(overview: &Overview, is_narrowed: bool) -> Vec<(Topic, Line)> {
    let mut units = overview.inventory.by_unit();
    units.sort_by_key(|(unit, claims)| {
        let size: usize = claims.iter().filter(|claim| claim.is_language()).map(|claim| claim.files()).sum();
        let is_main = overview.inventory.headline().is_some_and(|headline| headline.names(&unit.path));
        (
            (unit.path == paths::ROOT) == is_narrowed,
            !is_main,
            unit.kind.as_deref() != Some("application"),
            Reverse(size),
        )
    });
    let order = units.iter().map(|(unit, _)| unit.path.as_str()).zip(0..).collect();
    let mut writer = Writer { overview, lines: Vec::new(), order };
    writer.headline();
    writer.commands();
    writer.stack(&units.iter().flat_map(|(_, claims)| claims).copied().collect::<Vec<_>>());
    for (index, (unit, claims)) in
        units.iter().filter(|(unit, _)| unit.path != paths::ROOT && units.len() > 2).enumerate()
    {
        let parts: Vec<String> = unit.kind.iter().cloned().chain(overview.inventory.summary(claims)).collect();
        let text = format!("{}: {}", code(&unit.path), markdown(&first_few(&parts, MAX_NAMED).join(", ")));
        writer.add(Topic::Units, 50 + 4 * index, text, claims.first().map_or(&[], |claim| &claim.evidence));
    }
    writer.stores();
    writer.map();
    for (index, question) in overview.questions().enumerate() {
        let unit = if question.unit == paths::ROOT { String::new() } else { format!("{}: ", code(&question.unit)) };
        writer.add(
            Topic::Questions,
            45 + 25 * index,
            unit + &markdown(&clipped(&question.text, 260)),
            &question.evidence,
        );
    }
    writer.lines
}

fn first_few(names: &[String], room: usize) -> Vec<String> {
    let room = if names.len() == room + 1 { room + 1 } else { room };
    let rest = (names.len() > room).then(|| format!("and {} more", names.len() - room));
    names.iter().take(room).cloned().chain(rest).collect()
}

fn place(unit: &str) -> String {
    if unit == paths::ROOT { "the root".into() } else { code(unit) }
}

impl<'o> Writer<'o> {
    fn add(&mut self, topic: Topic, rank: usize, text: String, evidence: &[Evidence]) {
        self.lines.push((topic, Line { text, evidence: evidence.first().map(Evidence::place), rank, place: 0 }));
    }

    fn headline(&mut self) {
        let inventory = &self.overview.inventory;
        let evidence = inventory.claims.first().map_or(&[][..], |claim| &claim.evidence);
        for (index, text) in
            inventory.headline().map(|headline| headline.lines()).unwrap_or_default().into_iter().enumerate()
        {
            self.add(Topic::Headline, 2 * index, text, evidence);
        }
        if let Some(first) = inventory.warnings.first() {
            let text = format!(
                "Not all was read ({}), such as {}: ",
                counted(inventory.warnings.len(), "warning"),
                code(&first.file)
            );
            self.add(Topic::Headline, 35, text + &markdown(&clipped(&first.message, 120)), &[]);
        }
    }

    /// Units with the same commands share a line, and a command that is typed elsewhere is said once, there.
    fn commands(&mut self) {
        let mut units: Vec<&'o RunUnit> = self.overview.run.units.iter().collect();
        units.sort_by_key(|unit| self.order.get(unit.path.as_str()).copied().unwrap_or(usize::MAX));
        let addresses: IndexSet<&str> =
            self.overview.map.edges.iter().filter_map(|edge| edge.variable.as_deref()).collect();
        let (mut said, mut alike) = (IndexSet::new(), IndexMap::<String, Vec<&RunUnit>>::new());
        for &unit in &units {
            let commands = unit.commands.iter().filter(|one| said.insert((&one.purpose, &one.command, &one.directory)));
            let commands = commands.map(|one| {
                let folder =
                    if one.directory == unit.path { String::new() } else { format!(" from {}", place(&one.directory)) };
                format!("{} {}{folder}", markdown(&one.purpose), code(&one.command))
            });
            alike.entry(commands.collect::<Vec<_>>().join("; ")).or_default().push(unit);
        }
        for (index, (commands, units)) in alike.iter().filter(|(commands, _)| !commands.is_empty()).enumerate() {
            let names: Vec<String> = units.iter().map(|unit| place(&unit.path)).collect();
            let lead =
                if self.order.len() > 1 { format!("For {}: ", first_few(&names, 2).join(", ")) } else { String::new() };
            self.add(Topic::Commands, 5 + 14 * index, lead + commands, &units[0].commands[0].evidence);
        }
        for (index, unit) in
            units.iter().filter(|unit| !unit.ports.is_empty() || !unit.needs.is_empty() || units.len() == 1).enumerate()
        {
            let mut required: Vec<_> = unit.variables.iter().filter(|one| one.required).collect();
            // Those that lead to a store or service matter most.
            required.sort_by_key(|one| (!addresses.contains(one.name.as_str()), !one.in_template));
            let required: Vec<String> = required.into_iter().map(|one| code(&one.name)).collect();
            let lists = [
                ("listens on", unit.ports.iter().map(u16::to_string).collect()),
                ("needs", unit.needs.iter().map(|need| markdown(need)).collect()),
                ("reads, with no default,", required),
            ];
            let parts = lists.iter().filter(|(_, items)| !items.is_empty());
            let parts: Vec<String> =
                parts.map(|(verb, items)| format!("{verb} {}", first_few(items, 6).join(", "))).collect();
            let subject = if unit.path == paths::ROOT { "It".into() } else { code(&unit.path) };
            let evidence = unit.variables.first().map_or(&[][..], |one| &one.evidence);
            (!parts.is_empty()).then(|| {
                self.add(Topic::Commands, 30 + 18 * index, format!("{subject} {}", parts.join("; ")), evidence)
            });
        }
    }

    /// Each value is said once, with where it is.
    fn stack(&mut self, claims: &[&'o Claim]) {
        let inventory = &self.overview.inventory;
        let mut fields: IndexMap<&str, IndexMap<&str, Vec<&Claim>>> = IndexMap::new();
        for claim in claims.iter().filter(|claim| claim.field != TOPOLOGY) {
            let key = claim.statement.as_deref().unwrap_or(&claim.value);
            fields.entry(&claim.field).or_default().entry(key).or_default().push(claim);
        }
        fields.sort_by_cached_key(|field, _| inventory.place_of(field));
        for (field, values) in fields {
            let mut values: Vec<Vec<&Claim>> = values.into_values().collect();
            values.sort_by_key(|claims| {
                let files: usize = claims.iter().map(|claim| claim.files()).sum();
                (claims.iter().all(|claim| claim.test_only), Reverse(files))
            });
            let title = markdown(inventory.title(field));
            match field {
                PREFERRED => self.sentences(Topic::Libraries, (32, 8), &values),
                CONVENTIONS => self.sentences(Topic::Conventions, (34, 6), &values),
                _ if REUSE.contains(&field) => self.list(Topic::Libraries, (26, 70), &title, &values),
                _ if MINOR_FIELDS.contains(&field) => self.list(Topic::Stack, (38, 45), &title, &values),
                _ => self.list(Topic::Stack, (if field.starts_with("stack.") { 12 } else { 24 }, 70), &title, &values),
            }
        }
    }

    /// Where some claims hold, unless there is only one place.
    fn scope(&self, claims: &[&Claim]) -> String {
        let units: IndexSet<&str> = claims.iter().map(|claim| claim.unit.as_str()).collect();
        match units.len() {
            _ if self.order.len() < 2 => String::new(),
            1 if units[0] == paths::ROOT => String::new(),
            1 => format!(" ({})", code(units[0])),
            count => format!(" ({count} units)"),
        }
    }

    /// A long tail is worth less than the room that it takes, whatever the budget.
    fn list(&mut self, topic: Topic, (first, step): Ranks, title: &str, values: &[Vec<&Claim>]) {
        const MAX_LINES: usize = 2;
        for (index, chunk) in values.chunks(MAX_NAMED).take(MAX_LINES).enumerate() {
            let names = chunk.iter().map(|claims| markdown(&Claim::shared_label(claims)) + &self.scope(claims));
            let rest = values.len().checked_sub(MAX_LINES * MAX_NAMED + 1).filter(|_| index + 1 == MAX_LINES);
            let names: Vec<String> =
                names.chain(rest.map(|rest| format!("and {} more in the inventory", rest + 1))).collect();
            let more = if index > 0 { ", continued" } else { "" };
            self.add(
                topic,
                first + step * index,
                format!("{title}{more}: {}", names.join(", ")),
                &chunk[0][0].evidence,
            );
        }
    }

    fn sentences(&mut self, topic: Topic, (first, step): Ranks, values: &[Vec<&Claim>]) {
        for (index, claims) in values.iter().enumerate() {
            self.add(
                topic,
                first + step * index,
                markdown(&claims[0].sentence()) + &self.scope(claims),
                &claims[0].evidence,
            );
        }
    }

    /// Stores with one schema share a line, as do many of one sort.
    fn stores(&mut self) {
        const MAX_APART: usize = 3;
        let databases = &self.overview.databases;
        let mut sorts: IndexMap<String, Vec<&Stack>> = IndexMap::new();
        let mut by_source: IndexMap<_, Vec<&Stack>> = IndexMap::new();
        for stack in &databases.stacks {
            by_source.entry((&stack.unit, &stack.source_of_truth, stack.optional)).or_default().push(stack);
        }
        for sharing in by_source.values() {
            let names: Vec<String> = sharing.iter().map(|stack| databases.name_of(stack)).collect();
            sorts.entry(markdown(&names.join("; "))).or_default().push(sharing[0]);
        }
        for (index, (name, stacks)) in sorts.iter().enumerate() {
            let is_crowd = stacks.len() > MAX_APART;
            for stack in stacks.iter().take(if is_crowd { 1 } else { MAX_APART }) {
                let unit = match stack.unit.as_str() {
                    unit if is_crowd => format!(", {}; the one in {}", counted(stacks.len(), "store"), place(unit)),
                    paths::ROOT => String::new(),
                    unit => format!(" in {}", code(unit)),
                };
                let about: Vec<String> =
                    databases.source_of(stack).into_iter().chain(databases.spread_of(stack)).collect();
                self.add(
                    Topic::Stores,
                    14 + 12 * index,
                    format!("{name}{unit}: {}", markdown(&about.join(". "))),
                    &stack.evidence,
                );
            }
        }
    }

    fn map(&mut self) {
        let map = &self.overview.map;
        let mut calls: Vec<(&str, Vec<&Edge>)> = map.outgoing().into_iter().collect();
        calls.sort_by_key(|(from, _)| *from);
        let mut hubs: IndexMap<(&str, &str), Vec<&Edge>> = IndexMap::new();
        for (_, edges) in &mut calls {
            edges
                .extract_if(.., |edge| edge.is_plumbing())
                .for_each(|edge| hubs.entry((&edge.to, &edge.via)).or_default().push(edge));
        }
        calls.retain(|(_, edges)| !edges.is_empty());
        calls.sort_by_key(|(_, edges)| Reverse(edges.len()));
        for (index, (from, edges)) in calls.iter().enumerate() {
            let targets: IndexSet<String> = edges.iter().map(|edge| markdown(&edge.to)).collect();
            let text =
                format!("{} → {}", markdown(from), first_few(&Vec::from_iter(targets), 2 * MAX_NAMED).join(", "));
            self.add(Topic::Map, 20 + 5 * index, text, &edges[0].evidence);
        }
        for (index, ((hub, via), edges)) in hubs.iter().enumerate() {
            let users = if let [one] = edges[..] { markdown(&one.from) } else { counted(edges.len(), "service") };
            self.add(
                Topic::Map,
                40 + 10 * index,
                format!("{users} → {} ({})", markdown(hub), markdown(via)),
                &edges[0].evidence,
            );
        }
    }
}
