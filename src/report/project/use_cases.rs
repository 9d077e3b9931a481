//! Use cases: from the packs, or from a JSON file in the established shape.

use std::ops::Range;
use std::path::Path;

use serde::Serialize;

use crate::claims::Findings;
use crate::error::problem::{Located, Problem};
use crate::error::{Error, Result};
use crate::formats::tree::{NodeId, Tree};
use crate::heuristic::{Expr, parse_established};
use crate::home::SourceFile;
use crate::limits::Limits;
use crate::matching::{Area, Evaluator};
use crate::pack::format::{self, Format};
use crate::pack::verify::signal_mistakes;
use crate::pack::{Item, RuleSet};
use crate::report::Evidence;
use crate::scan::Scan;

pub struct UseCase<'a> {
    pub name: &'a str,
    pub heuristics: Vec<&'a Expr>,
    threshold: f64,
    ask: Option<&'a str>,
    /// `None` for one of a file.
    pub item: Option<Item<'a, format::UseCase>>,
}

/// Whether a use case is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Too little shows it.
    NotPresent,
    /// Some of it is there, which is a question.
    Ambiguous,
    /// It reaches its threshold.
    Detected,
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        ["not present", "ambiguous", "detected"][self as usize]
    }
}

#[derive(Serialize)]
pub struct Outcome {
    pub confidence: f64,
    pub status: Status,
    pub threshold: f64,
    /// One piece for each heuristic that holds by a fact.
    pub matched: Vec<Evidence>,
    pub unmatched: Vec<String>,
    pub question: Option<String>,
}

impl UseCase<'_> {
    pub fn evaluate<'a>(&'a self, scan: &'a Scan<'a>, found: &Findings<'a>, language: &str) -> Outcome {
        let evaluator = Evaluator { claims: Some(found), whole: true, ..Evaluator::new(scan) };
        let (mut matched, mut unmatched) = (Vec::new(), Vec::new());
        for expr in &self.heuristics {
            match evaluator.evidence(&evaluator.bind(expr), Area::Repo) {
                Some(hits) => matched.extend(hits.first().map(|hit| Evidence::of(hit, scan))),
                None => unmatched.push(expr.to_string()),
            }
        }
        let holding = self.heuristics.len() - unmatched.len();
        let share = holding as f64 / self.heuristics.len().max(1) as f64;
        let status = match holding {
            0 => Status::NotPresent,
            _ if share >= self.threshold - 1e-9 => Status::Detected,
            _ => Status::Ambiguous,
        };
        let written = self.item.and_then(|item| item.item.ask_in.get(language)).map(String::as_str).or(self.ask);
        let ask = || {
            written.map_or_else(
                || scan.rules.data.messages.say(language, "ask_use_case", &[("name", self.name)]),
                String::from,
            )
        };
        let question = (status == Status::Ambiguous).then(ask);
        Outcome {
            confidence: (share * 1000.0).round() / 1000.0,
            status,
            threshold: self.threshold,
            matched,
            unmatched,
            question,
        }
    }
}

/// The file's use cases if there is one, else those of the packs.
pub fn chosen<'a>(file: Option<&'a UseCaseFile>, rules: &RuleSet<'a>) -> Result<Vec<UseCase<'a>>> {
    let Some(file) = file else {
        let of_packs = rules.use_cases.values().map(|use_case| UseCase {
            name: &use_case.item.name,
            heuristics: use_case.item.heuristics.iter().filter_map(|heuristic| heuristic.get()).collect(),
            threshold: use_case.threshold,
            ask: use_case.item.ask.as_deref(),
            item: Some(*use_case),
        });
        return Ok(of_packs.collect());
    };
    let (kinds, mut problems) = (rules.kinds(), Vec::new());
    for entry in &file.entries {
        for (expr, place) in &entry.heuristics {
            problems.extend(signal_mistakes(expr, rules, &kinds).into_iter().map(|(code, error)| {
                let problem = Problem {
                    help: error.help,
                    ..Problem::new(code, format!("use case `{}`: {}", entry.name, error.message))
                };
                problem.at_range(&file.source, place.clone())
            }));
        }
    }
    let of_file = file.entries.iter().map(|entry| UseCase {
        name: &entry.name,
        heuristics: entry.heuristics.iter().map(|(expr, _)| expr).collect(),
        threshold: entry.threshold,
        ask: entry.ask.as_deref(),
        item: None,
    });
    if problems.is_empty() { Ok(of_file.collect()) } else { Err(Error::mistakes(problems)) }
}

/// A `--use-cases` file. Keys other than those read here are accepted.
pub struct UseCaseFile {
    source: SourceFile,
    entries: Vec<Entry>,
}

struct Entry {
    name: String,
    heuristics: Vec<(Expr, Range<usize>)>,
    threshold: f64,
    ask: Option<String>,
}

const SHAPE: &str =
    r#"write {"use_cases": {"name": {"trigger_heuristics": ["table:plans"], "confidence_threshold": 0.6}}}"#;

impl UseCaseFile {
    pub fn read(path: &Path, limits: Limits) -> Result<UseCaseFile> {
        let source = SourceFile::read(path, path.to_string_lossy().into_owned(), limits)?;
        let refuse = |message: String, at: usize| {
            Error::mistakes(vec![Problem::new("use-cases", message).help(SHAPE).at_range(&source, at..at + 1)])
        };
        let tree = Format::Json
            .parse(&source.text)
            .map_err(|error| refuse(format!("this is not valid JSON: {}", error.message), error.position))?;
        let map = tree.documents.first().and_then(|root| tree.child(*root, "use_cases"));
        let Some(map) = map.filter(|map| source.text[tree[*map].span.range()].starts_with('{')) else {
            return Err(refuse(
                "`use_cases` must be an object".into(),
                map.map_or(0, |map| tree[map].position as usize),
            ));
        };
        let (mut entries, mut problems) = (Vec::<Entry>::new(), Vec::new());
        // JSON has no comments, so people write them as keys.
        let is_note = |id: &NodeId| tree[*id].key.starts_with(['$', '_', '/']) && tree[*id].value.is_some();
        for id in tree[map].children.iter().copied().filter(|id| !is_note(id)) {
            let entry = read_entry(&tree, id, &source, &mut problems);
            if entries.iter().any(|known| known.name == entry.name) {
                let problem = Problem::new("duplicate-id", format!("use case `{}` is given twice", entry.name))
                    .help("keep one of them");
                problems.push(problem.at_range(&source, key_range(&tree, id)));
            }
            entries.push(entry);
        }
        if problems.is_empty() { Ok(UseCaseFile { source, entries }) } else { Err(Error::mistakes(problems)) }
    }
}

fn key_range(tree: &Tree, id: NodeId) -> Range<usize> {
    tree[id].position as usize..tree[id].position as usize + tree[id].key.len() + 2
}

fn read_entry(tree: &Tree, id: NodeId, source: &SourceFile, problems: &mut Vec<Located>) -> Entry {
    let name = tree[id].key.to_string();
    let mut report = |message: &str, help: &str, node: Option<NodeId>| {
        let range = node.map_or(key_range(tree, id), |node| tree[node].span.range());
        problems.push(
            Problem::new("use-cases", format!("use case `{name}`: {message}")).help(help).at_range(source, range),
        );
    };
    let list = tree.child(id, "trigger_heuristics");
    if !list.is_some_and(|list| source.text[tree[list].span.range()].starts_with('[')) {
        report("`trigger_heuristics` must be a list", SHAPE, list);
    }
    let mut heuristics = Vec::new();
    for &item in list.iter().flat_map(|list| &tree[*list].children) {
        match parse_established(tree[item].value.as_deref().unwrap_or("")) {
            Ok(expr) => heuristics.push((expr, tree[item].span.range())),
            Err(error) => report(&error.message, error.help.as_deref().unwrap_or(SHAPE), Some(item)),
        }
    }
    let written = tree.child(id, "confidence_threshold");
    let threshold =
        written.and_then(|node| tree[node].value.as_ref()?.parse().ok()).filter(|number| (0.0..=1.0).contains(number));
    if threshold.is_none() {
        report("`confidence_threshold` must be a number from 0 to 1", "write 60% as 0.6", written);
    }
    let ask = tree.child(id, "ask_if_below_threshold").and_then(|node| tree[node].value.as_deref()).map(String::from);
    Entry { name, heuristics, threshold: threshold.unwrap_or(1.0), ask }
}
