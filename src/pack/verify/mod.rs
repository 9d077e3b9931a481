//! Compiles everything in a pack and refuses what cannot run, listing every mistake at once.

mod claims;
mod extractors;
mod links;
mod policies;
mod weight;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use policies::policy_mistakes;

use super::format::FORMAT;
use super::locate::{ItemKey, Origin};
use super::{Layer, Pack, RuleSet};
use crate::error::problem::{Located, Problem};
use crate::heuristic::{CLAIM, Expr, Heuristic, Test};
use crate::limits::{PROJECT_ITEMS, PROJECT_REGEX_WEIGHT};
use crate::repo::FILE_CAPTURES;
use crate::template::{Conditions, Expression, Filter, Template};
use crate::text::closest;
use crate::text::lazy::{Compile, Lazy, SyntaxError};

/// Each one takes a search of its pack to place.
const MAX_PROBLEMS: usize = 100;

/// Which packs need no check.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Nothing,
    /// They were verified when the binary was tested.
    Embedded,
}

/// `whole` checks the rule set as a whole, given the packs that are not trusted, unless there are none or they are too large.
pub fn verify(rules: &RuleSet<'_>, trust: Trust, whole: impl FnOnce(&[&Pack]) -> Option<Located>) -> Vec<Located> {
    let is_trusted = |pack: &Pack| trust == Trust::Embedded && pack.source.is_embedded();
    let packs: Vec<&Pack> = rules.packs.iter().copied().filter(|pack| !is_trusted(pack)).collect();
    if packs.is_empty() {
        return Vec::new();
    }
    let untrusted = packs.iter().copied().filter(|pack| pack.layer == Layer::Project);
    let mut items = untrusted.clone().flat_map(|pack| {
        let amended = pack.content.amend.iter().map(|amendment| ("amend", amendment.rule.as_str()));
        let waivers = pack.content.waivers.iter().map(|waiver| ("waivers", waiver.policy.as_str()));
        let stores = pack.content.stores.iter().map(|store| ("stores", store.engine.as_str()));
        let roles = pack.content.roles.iter().flat_map(|(role, globs)| globs.iter().map(|_| ("roles", role.name())));
        pack.content
            .ids()
            .chain(amended)
            .chain(waivers)
            .chain(stores)
            .chain(roles)
            .map(move |(section, id)| (pack, section, id))
    });
    if let Some((pack, section, id)) = items.nth(PROJECT_ITEMS) {
        let problem =
            Problem::new("too-large", format!("this repository's packs hold more than {PROJECT_ITEMS} items"));
        return vec![Origin::named(pack, section, id).locate(
            problem.help("load packs that you trust with --rules"),
            None,
            None,
        )];
    }
    let kinds = rules.kinds();
    let untrusted_bytes = untrusted.map(|pack| pack.source.text.len() as u64).sum::<u64>().max(1);
    let regex_room = |pack: &Pack| match pack.layer {
        Layer::Project => PROJECT_REGEX_WEIGHT * pack.source.text.len() as u64 / untrusted_bytes,
        _ => u64::MAX,
    };
    let mut problems: Vec<Located> =
        packs.par_iter().flat_map_iter(|pack| verify_pack(pack, rules, &kinds, regex_room(pack))).collect();
    problems.extend(duplicates(rules));
    problems.extend(whole(&packs));
    problems
}

fn verify_pack<'p>(pack: &'p Pack, rules: &RuleSet<'p>, kinds: &[&'p str], regex_room: u64) -> Vec<Located> {
    let content = &pack.content;
    let origin = Origin::named(pack, "format", "");
    let mut check = Checker { rules, kinds, origin, problems: Vec::new(), regex_room: Some(regex_room) };
    if content.format.is_some_and(|format| format != FORMAT) {
        let problem = Problem::new("format", format!("this release reads pack format {FORMAT} only"));
        check.report(problem.help("upgrade stackproof"), None);
    }
    for (name, replacements) in &content.rewrites {
        for (pattern, _) in replacements {
            check.on("rewrites", name).regex(pattern);
        }
    }
    for (name, replacements) in &*content.private_rewrites {
        for (pattern, _) in replacements {
            check.on("private_rewrites", name).regex(pattern);
        }
    }
    for (name, language) in &content.languages {
        check.on("languages", name).language(language);
    }
    for (name, ecosystem) in &content.ecosystems {
        check.on("ecosystems", name).ecosystem(ecosystem);
    }
    content.modules.iter().for_each(|modules| check.on("modules", &modules.id).modules(modules));
    content.extractors.iter().for_each(|extractor| check.on("extractors", &extractor.id).extractor(extractor));
    content.links.iter().for_each(|link| check.on("links", &link.id).link(link));
    content.rules.iter().for_each(|rule| check.on("rules", &rule.id).rule(rule));
    content.choices.iter().for_each(|choice| check.on("choices", choice.id()).choice(choice));
    content.tallies.iter().for_each(|tally| check.on("tallies", &tally.id).tally(tally));
    content.use_cases.iter().for_each(|use_case| check.on("use_cases", &use_case.id).use_case(use_case));
    content.policies.iter().for_each(|policy| check.on("policies", &policy.id).policy(policy));
    content.waivers.iter().enumerate().for_each(|(index, waiver)| check.on_nth("waivers", index).waiver(waiver));
    content.lifecycles.iter().for_each(|(name, lifecycle)| check.on("lifecycles", name).lifecycle(lifecycle));
    for (index, amendment) in content.amend.iter().enumerate() {
        check.on_nth("amend", index).amendment(amendment);
    }
    content.answers.iter().enumerate().for_each(|(index, answer)| check.on_nth("answers", index).answer(answer));
    for (role, glob) in content.roles.iter().flat_map(|(role, globs)| globs.iter().map(move |glob| (role, glob))) {
        check.on("roles", role.name()).compiles("bad-glob", glob);
    }
    for case in &content.tests {
        check.on("tests", &case.name).heuristics(case.expect.matches.iter().chain(&case.expect.no_matches));
    }
    check.problems
}

/// Ids, prefixes, rewrites and kinds that one layer defines twice.
fn duplicates(rules: &RuleSet<'_>) -> Vec<Located> {
    let mut problems = Vec::new();
    let mut seen = FxHashMap::default();
    for pack in &rules.packs {
        let ids = pack.content.ids().map(|(section, id)| ("id", section, id));
        let prefixes = pack.content.prefixes.keys().map(|name| ("prefix", "prefixes", name.as_str()));
        let rewrites = pack.content.rewrites.keys().map(|name| ("rewrite", "rewrites", name.as_str()));
        let kinds = pack
            .content
            .kinds
            .iter()
            .filter(|(_, kind)| kind.about.is_some())
            .map(|(name, _)| ("kind", "kinds", name.as_str()));
        let mut in_pack: FxHashMap<_, usize> = FxHashMap::default();
        for (noun, section, name) in ids.chain(prefixes).chain(rewrites).chain(kinds) {
            let earlier = in_pack.entry((section, name)).and_modify(|count| *count += 1).or_default();
            let origin = Origin { pack, section, item: ItemKey::Named(name, *earlier) };
            if let Some(first) = seen.insert((pack.layer, noun, name), origin)
                && problems.len() < MAX_PROBLEMS
            {
                let problem = Problem::new("duplicate-id", format!("duplicate {noun} `{name}`"))
                    .help("rename one of them; only a later layer may replace an earlier one's");
                let note = Problem {
                    severity: miette::Severity::Advice,
                    ..Problem::new("duplicate-id", "first defined here")
                };
                let mut located = origin.locate(problem, None, None);
                located.related.push(first.locate(note, None, None));
                problems.push(located);
            }
        }
    }
    problems
}

/// The mistakes in an expression that its grammar cannot see.
pub fn signal_mistakes(expr: &Expr, rules: &RuleSet<'_>, kinds: &[&str]) -> Vec<(&'static str, SyntaxError)> {
    let mut mistakes = Vec::new();
    for signal in expr.signals() {
        let prefix = signal.prefix.as_str();
        if prefix != CLAIM && !rules.prefixes.contains_key(prefix) && !kinds.contains(&prefix) {
            let known = rules.prefixes.keys().chain(kinds).copied().chain([CLAIM]);
            let help = suggestion(
                prefix,
                known,
                "use a prefix such as package, npm, import, code, config or path, or define it under `prefixes`",
            );
            let range = signal.range.start..signal.range.start + prefix.len();
            mistakes.push(("unknown-prefix", SyntaxError::new(format!("unknown prefix `{prefix}`"), range).help(help)));
        }
        for filter in &signal.filters {
            if let Test::Regex(pattern) = &filter.test
                && let Err(error) = pattern.compiled()
            {
                mistakes.push(("bad-regex", SyntaxError { range: signal.range.clone(), ..error.clone() }));
            }
        }
    }
    mistakes
}

pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>, otherwise: &str) -> String {
    closest(word, known).map_or(otherwise.to_owned(), |meant| format!("did you mean `{meant}`?"))
}

/// Which capture names a template may use.
#[derive(Clone, Copy)]
enum Names<'a> {
    Exactly(&'a [String]),
    /// A fact's attributes are not declared, but a dotted name must start with one of these joins.
    OfFact(&'a [&'a str]),
}

/// Collects the mistakes of one pack, item by item.
struct Checker<'a, 'p> {
    rules: &'a RuleSet<'p>,
    kinds: &'a [&'p str],
    origin: Origin<'p>,
    problems: Vec<Located>,
    /// The weight of regexes that may still be compiled; `None` once the pack is refused for them.
    regex_room: Option<u64>,
}

impl<'p> Checker<'_, 'p> {
    fn on(&mut self, section: &'static str, name: &'p str) -> &mut Self {
        self.origin = Origin::named(self.origin.pack, section, name);
        self
    }

    fn on_nth(&mut self, section: &'static str, index: usize) -> &mut Self {
        self.origin = Origin { pack: self.origin.pack, section, item: ItemKey::Nth(index) };
        self
    }

    fn report(&mut self, problem: Problem, needle: Option<&str>) {
        self.report_inside(problem, needle, None);
    }

    fn report_inside(&mut self, problem: Problem, needle: Option<&str>, inner: Option<std::ops::Range<usize>>) {
        if self.problems.len() < MAX_PROBLEMS && self.regex_room.is_some() {
            self.problems.push(self.origin.locate(problem, needle, inner));
        }
    }

    fn syntax_error(&mut self, code: &'static str, source: &str, error: &SyntaxError) {
        let problem = Problem { help: error.help.clone(), ..Problem::new(code, &error.message) };
        self.report_inside(problem, Some(source), Some(error.range.clone()));
    }

    /// Reports a mistake about `part`, a piece of the string `source`.
    fn mistake_in(&mut self, source: &str, part: &str, problem: Problem) {
        self.report_inside(problem, Some(source), source.find(part).map(|at| at..at + part.len()));
    }

    fn compiles<'l, T: Compile>(&mut self, code: &'static str, lazy: &'l Lazy<T>) -> Option<&'l T> {
        lazy.compiled().map_err(|error| self.syntax_error(code, lazy.source(), error)).ok()
    }

    fn regex<'l, T: Compile>(&mut self, pattern: &'l Lazy<T>) -> Option<&'l T> {
        self.affords(pattern.source()).then(|| self.compiles("bad-regex", pattern))?
    }

    /// Counts a regex against the pack's room, before it is compiled.
    fn affords(&mut self, regex: &str) -> bool {
        if self.origin.pack.layer != Layer::Project {
            return true;
        }
        let left = self.regex_room.and_then(|room| room.checked_sub(weight::of_regex(regex)));
        if left.is_none() {
            let problem = Problem::new("too-large", "the regexes in this repository's packs are too large together");
            self.report(
                problem.help("use smaller repeat counts, or load a pack that you trust with --rules"),
                Some(regex),
            );
        }
        self.regex_room = left;
        left.is_some()
    }

    fn heuristics<'h>(&mut self, heuristics: impl IntoIterator<Item = &'h Heuristic>) {
        for heuristic in heuristics {
            let Some(expr) = self.compiles("bad-heuristic", heuristic) else { continue };
            let mut tests = expr.signals().flat_map(|signal| &signal.filters).map(|filter| &filter.test);
            if tests.any(|test| matches!(test, Test::Regex(pattern) if !self.affords(pattern.source()))) {
                return;
            }
            for (code, error) in signal_mistakes(expr, self.rules, self.kinds) {
                self.syntax_error(code, heuristic.source(), &error);
            }
        }
    }

    /// Gates run before any claim is made.
    fn gate(&mut self, when: Option<&Heuristic>) {
        self.heuristics(when);
        if let Some(when) = when.filter(|when| when.get().is_some_and(|expr| expr.reads_claims())) {
            let problem = Problem::new("claim-in-gate", "extractors and links cannot read claims");
            self.mistake_in(when.source(), CLAIM, problem.help("use the signals behind the claim"));
        }
    }

    fn templates<'t>(&mut self, templates: impl IntoIterator<Item = &'t Template>, names: Names<'_>) {
        for template in templates {
            self.compiles("bad-template", template);
            template.expressions().for_each(|expression| self.expression(template.source(), expression, names));
        }
    }

    fn conditions(&mut self, conditions: &Conditions, names: Names<'_>) {
        for (key, pattern) in conditions {
            self.regex(pattern);
            self.condition(Some(key), names);
        }
    }

    fn condition(&mut self, condition: Option<&Lazy<Expression>>, names: Names<'_>) {
        if let Some(condition) = condition
            && let Some(expression) = self.compiles("bad-template", condition)
        {
            self.expression(condition.source(), expression, names);
        }
    }

    fn expression(&mut self, source: &str, expression: &Expression, names: Names<'_>) {
        for filter in expression.filters() {
            if let Some(pattern) = filter.pattern()
                && self.affords(pattern.source())
                && let Err(error) = pattern.compiled()
            {
                let problem = Problem { help: error.help.clone(), ..Problem::new("bad-regex", &error.message) };
                self.mistake_in(source, pattern.source(), problem);
            }
            match filter {
                Filter::Rewrite(name) | Filter::RewriteOnce(name) => self.rewrite(source, name),
                Filter::Follow(_) if self.origin.section != "links" => {
                    let problem = Problem::new("bad-template", "only links can follow references");
                    self.report(problem.help("emit the `ref` here, and resolve it in a link"), Some(source));
                }
                _ => {}
            }
        }
        for name in expression.captures().filter(|name| !FILE_CAPTURES.contains(name)) {
            let (word, known): (&str, Vec<&str>) = match (names, name.split_once('.')) {
                (Names::Exactly(known), _) => (name, known.iter().map(String::as_str).collect()),
                (Names::OfFact(joins), Some((join, _))) => (join, joins.to_vec()),
                (Names::OfFact(_), None) => continue,
            };
            if !known.contains(&word) {
                let shown: Vec<&str> =
                    known.iter().copied().filter(|name| !name.ends_with(".index")).chain(["file"]).collect();
                let all = known.iter().copied().chain(FILE_CAPTURES);
                let help = suggestion(name, all, &format!("the captures here are {}", shown.join(", ")));
                self.mistake_in(
                    source,
                    name,
                    Problem::new("unknown-capture", format!("unknown capture `{name}`")).help(help),
                );
            }
        }
    }

    fn rewrite(&mut self, source: &str, name: &str) {
        let sees_private = ["extractors", "links"].contains(&self.origin.section);
        let private = self.origin.pack.content.private_rewrites.keys().filter(|_| sees_private).map(String::as_str);
        let known = private.chain(self.rules.rewrites.keys().copied());
        if !known.clone().any(|known| known == name) {
            let help = suggestion(name, known, "define it under `rewrites`");
            self.mistake_in(
                source,
                name,
                Problem::new("unknown-rewrite", format!("unknown rewrite `{name}`")).help(help),
            );
        }
    }

    fn language_names<'n>(&mut self, names: impl IntoIterator<Item = &'n String>) {
        let languages = &self.rules.languages;
        for name in names.into_iter().filter(|name| !languages.contains_key(name.as_str())) {
            let help = suggestion(name, languages.keys().copied(), "define it under `languages`");
            self.report(Problem::new("unknown-language", format!("unknown language `{name}`")).help(help), Some(name));
        }
    }
}
