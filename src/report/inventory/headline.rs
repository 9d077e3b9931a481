//! The first lines of the inventory: what this is, its largest applications, and what those are built on.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::LANGUAGES;
use crate::claims::{Claim, Findings};
use crate::fact::kind;
use crate::matching::distinct_files;
use crate::pack::RuleSet;
use crate::repo::{ROOT_UNIT, UnitId};
use crate::report::label;
use crate::report::output::{BOLD, Page, Styled, WIDTH, clipped, code, markdown, plain};
use crate::report::project::DESCRIPTION;
use crate::scan::Scan;
use crate::scan::plan::Demand;
use crate::text::{listed, paths, version};

const TOPOLOGY: &str = "project.topology";

/// The kinds of unit that the headline counts, the most telling first: the name, and the noun for one and for several.
const KINDS: [[&str; 3]; 5] = [
    ["application", "application", "applications"],
    ["library", "library", "libraries"],
    ["tests", "test suite", "test suites"],
    ["docs", "docs site", "docs sites"],
    ["tooling", "tooling folder", "tooling folders"],
];

const MAX_UNITS: usize = 4;
const MAX_LANGUAGES: usize = 3;
const MAX_OF_FIELD: usize = 4;

#[derive(Clone, Debug, serde::Serialize)]
pub struct Headline {
    name: String,
    description: Option<String>,
    /// "monorepo in TypeScript: 3 applications and 12 libraries".
    outline: String,
    /// Each main unit's path, with the claims of each field.
    units: Vec<(String, Vec<String>)>,
}

impl Headline {
    pub fn add_demand<'p>(demand: &mut Demand<'p>, rules: &RuleSet<'p>) {
        demand.claimers.extend(rules.claimers().filter(|claimer| claimer.field() == DESCRIPTION));
        demand.kinds.push(kind::DEPENDS);
    }

    /// `None` where the selected units have no source code.
    pub fn new(scan: &Scan<'_>, found: &Findings<'_>, selected: &[bool]) -> Option<Headline> {
        let (kinds, mut by_unit) = (found.unit_kinds(scan), vec![Vec::new(); selected.len()]);
        found.claims.iter().filter(|claim| claim.is_asserted()).for_each(|claim| by_unit[claim.unit].push(claim));
        let units: Vec<UnitId> = (0..selected.len()).filter(|unit| selected[*unit]).collect();
        let mut sizes = vec![0; selected.len()];
        let mut languages: IndexMap<&str, usize> = IndexMap::new();
        for claim in found.of_field(LANGUAGES).filter(|claim| selected[claim.unit]) {
            let files = claim.hits.iter().filter(|hit| !scan.is_test(hit.fact.file)).count();
            *languages.entry(claim.name.unwrap_or(&claim.value)).or_default() += files;
            sizes[claim.unit] += files;
        }
        languages.sort_by_cached_key(|_, files| Reverse(*files));
        let most = *languages.first()?.1;
        // A language with under a tenth of the leader's files is scripts and glue.
        let languages: Vec<&str> =
            languages.into_iter().filter(|(_, files)| files * 10 >= most).map(|(name, _)| name).collect();
        let of_kind = |name| {
            // The root of a workspace is the repository itself, and no part of it.
            let is_part = |unit: &UnitId| {
                *unit != ROOT_UNIT || units.len() == 1 || KINDS[..2].iter().any(|[kind, ..]| *kind == name)
            };
            units.iter().copied().filter(|unit| kinds[*unit] == Some(name)).filter(is_part).collect::<Vec<_>>()
        };
        let counts = KINDS.iter().filter_map(|[name, one, several]| match of_kind(*name).len() {
            0 => None,
            count => Some(format!("{count} {}", if count == 1 { one } else { several })),
        });
        let is_whole = units.len() == selected.len();
        let of_root = |field| {
            by_unit[ROOT_UNIT].iter().find(|claim| claim.field == field && is_whole).map(|claim| claim.value.clone())
        };
        let languages = listed(&languages[..languages.len().min(MAX_LANGUAGES)], "and");
        let counts = listed(&counts.collect::<Vec<_>>(), "and");
        let outline = match of_root(TOPOLOGY).filter(|_| units.len() > 1) {
            _ if counts.is_empty() => format!("Written in {languages}"),
            Some(topology) => format!("{counts} ({topology}) in {languages}"),
            None => format!("{counts} in {languages}"),
        };
        // The largest applications; and the largest library, if it is larger than they and no part of one.
        let mut main = of_kind(KINDS[0][0]);
        main.sort_by_key(|unit| Reverse(sizes[*unit]));
        // Where libraries are nearly all of the code, they are the product, and the applications only serve them.
        // An application at the root is the product in any case.
        let size_of = |units: &[UnitId]| units.iter().map(|unit| sizes[*unit]).sum::<usize>();
        let is_toolkit = !main.contains(&ROOT_UNIT) && size_of(&main) * 4 < size_of(&of_kind(KINDS[1][0]));
        main.truncate(if is_toolkit { 1 } else { MAX_UNITS });
        let mut largest: Vec<UnitId> = of_kind(KINDS[1][0])
            .into_iter()
            .chain(units.iter().copied().filter(|unit| kinds[*unit].is_none()))
            .collect();
        largest.retain(|unit| {
            is_toolkit || main.iter().all(|app| sizes[*unit] > sizes[*app] && !parts(*app, scan).contains(unit))
        });
        largest.sort_by_key(|unit| Reverse(sizes[*unit]));
        largest.truncate(if is_toolkit || main.is_empty() { MAX_UNITS - main.len() } else { 1 });
        let rows = largest.into_iter().chain(main).take(MAX_UNITS).map(|unit| {
            let claims: Vec<&Claim<'_>> =
                parts(unit, scan).into_iter().flat_map(|part| &by_unit[part]).copied().collect();
            (scan.repo.units[unit].path.clone(), built_on(unit, &claims, scan))
        });
        let root = &scan.repo.units[ROOT_UNIT].name;
        Some(Headline {
            name: if root == paths::ROOT || !is_whole { String::new() } else { root.clone() },
            description: of_root(DESCRIPTION),
            outline,
            units: rows.filter(|(_, fields)| !fields.is_empty()).collect(),
        })
    }

    pub fn names(&self, unit: &str) -> bool {
        self.units.iter().any(|(path, _)| path == unit)
    }

    /// As Markdown.
    pub fn lines(&self) -> Vec<String> {
        let about = self.description.iter().map(|text| format!("About: {}", markdown(&clipped(text, WIDTH * 2))));
        let is_alone = matches!(&self.units[..], [(path, _)] if path == paths::ROOT);
        let units = self.units.iter().map(|(path, fields)| {
            format!("{}: {}", if is_alone { "Built on".into() } else { code(path) }, markdown(&fields.join("; ")))
        });
        [markdown(&self.outline)].into_iter().chain(about).chain(units).collect()
    }

    pub fn write_text(&self, page: &mut Page) {
        let about = self.description.as_deref().map(|text| clipped(text, WIDTH * 3 / 2)).unwrap_or_default();
        let name = plain(&self.name) + if self.name.is_empty() || about.is_empty() { "" } else { ": " };
        if !name.is_empty() || !about.is_empty() {
            page.wrapped(Styled(BOLD, &name), name.chars().count(), about.split(' '), " ");
        }
        page.wrapped("", 0, self.outline.split(' '), " ");
        let width = self.units.iter().map(|(path, _)| plain(path).chars().count()).max().unwrap_or(0);
        for (path, fields) in &self.units {
            let is_alone = self.units.len() == 1 && path == paths::ROOT;
            let lead = if is_alone { "  ".into() } else { format!("  {:width$}  ", plain(path)) };
            page.wrapped(&lead, lead.chars().count(), fields.join("; ").split(' '), " ");
        }
    }

    pub fn write_markdown(&self, page: &mut Page) {
        self.description.iter().for_each(|text| page.line(format_args!("About: {}", markdown(text))));
        page.blank();
        page.line(markdown(&self.outline));
        page.blank();
        for (path, fields) in &self.units {
            page.line(format_args!("- {}: {}", code(path), markdown(&fields.join("; "))));
        }
        page.blank();
    }
}

/// A unit and those that it builds on. What lies round it is no part of it.
fn parts(unit: UnitId, scan: &Scan<'_>) -> Vec<UnitId> {
    scan.related(unit).into_iter().filter(|part| scan.repo.lineage(unit).skip(1).all(|above| above != *part)).collect()
}

/// For each field of the headline, the claims with the most evidence. What only its libraries use is told apart, since
/// a unit may take just a corner of one.
fn built_on(unit: UnitId, claims: &[&Claim<'_>], scan: &Scan<'_>) -> Vec<String> {
    let of_field = |field: &str| {
        let mut by_value: IndexMap<&str, (usize, &Claim<'_>)> = IndexMap::new();
        // The unit's own come first.
        for claim in claims.iter().filter(|claim| claim.field == field && !claim.is_test_only(scan)) {
            by_value.entry(&claim.value).or_insert((0, claim)).0 += distinct_files(&claim.hits);
        }
        by_value.sort_by_cached_key(|_, (files, claim)| (claim.unit != unit, claim.is_optional(scan), Reverse(*files)));
        let first_borrowed = by_value.values().position(|(_, claim)| claim.unit != unit);
        let name = |(place, (_, claim)): (usize, &(usize, &Claim<'_>))| {
            let major = claim.version_text().and_then(version::major).filter(|major| *major > 0);
            let name = claim.name.unwrap_or(&claim.value);
            let lead = if Some(place) == first_borrowed { "through libraries " } else { "" };
            let name = major.map_or(format!("{lead}{name}"), |major| format!("{lead}{name} {major}"));
            label(&name, None, false, claim.is_optional(scan))
        };
        let rest = by_value.len().checked_sub(MAX_OF_FIELD + 1).map(|rest| format!("and {} more", rest + 1));
        by_value.values().enumerate().take(MAX_OF_FIELD).map(name).chain(rest).collect::<Vec<_>>().join(", ")
    };
    let fields = scan.rules.fields.iter().filter(|(_, field)| field.headline);
    fields.map(|(name, _)| of_field(name)).filter(|names| !names.is_empty()).collect()
}
