//! Groups steps into waves, so that most files are read once.

use super::graph::Graph;
use crate::pack::format::Extractor;
use crate::pack::steps::Step;

/// One pass over the files, and the steps that then work on its facts.
#[derive(Default)]
pub struct Wave<'p> {
    pub extractors: Vec<&'p Extractor>,
    /// It includes the pass over source files for languages and literals.
    pub sweeps: bool,
    /// The steps that run once.
    pub settled: Vec<Step<'p>>,
    /// Those that depend on what is parsed. They run again when their references lead to more files.
    pub following: Vec<Step<'p>>,
}

/// [`RuleSet::steps`](crate::pack::RuleSet::steps) starts with it.
const UNITS: usize = 0;

pub fn of(mut graph: Graph<'_>) -> Vec<Wave<'_>> {
    // Units come first in the order, after what they need; all the rest sees them.
    for index in graph.order.iter().skip_while(|index| **index != UNITS).skip(1) {
        graph.needs[*index].push(UNITS);
    }
    let levels = levels(&graph);
    let follows = graph.fed_by(|index| is_along(graph.steps[index]));
    let mut waves: Vec<Wave<'_>> = (0..=levels.iter().copied().max().unwrap_or(0)).map(|_| Wave::default()).collect();
    for (step, level) in graph.steps.iter().zip(&levels) {
        match step {
            Step::Extract(extractor) => waves[*level].extractors.push(extractor.item),
            Step::Sweep => waves[*level].sweeps = true,
            _ => {}
        }
    }
    for &index in graph.order.iter().filter(|index| !graph.steps[**index].reads_files()) {
        let wave = &mut waves[levels[index]];
        // Units cannot be formed twice.
        let is_final = !follows[index] || levels[index] == levels[UNITS];
        if is_final { &mut wave.settled } else { &mut wave.following }.push(graph.steps[index]);
    }
    waves
}

fn is_along(step: Step<'_>) -> bool {
    matches!(step, Step::Extract(one) if one.is_along())
}

/// The wave of each step. An extractor that no other one waits for joins the sweep if it can, and else the last wave.
/// Those that parse all go last, where they share one syntax tree, unless an extractor waits for one that runs along.
fn levels(graph: &Graph<'_>) -> Vec<usize> {
    let is_awaited = graph.feeding(|index| index == UNITS || graph.steps[index].reads_files());
    let earliest = levels_with(graph, |_, earliest| earliest);
    let last = earliest.iter().copied().max().unwrap_or(0);
    let sweep = graph.steps.iter().position(|step| matches!(step, Step::Sweep));
    let swept = sweep.filter(|sweep| is_awaited[*sweep]).map(|sweep| earliest[sweep]);
    let parses = |index: &usize| matches!(graph.steps[*index], Step::Extract(one) if one.parses() || one.is_along());
    let follows = graph.fed_by(|index| is_along(graph.steps[index]));
    let parsing = match (0..graph.steps.len()).any(|index| is_awaited[index] && is_along(graph.steps[index])) {
        true => {
            (0..graph.steps.len()).filter(|index| parses(index) && !follows[*index]).map(|index| earliest[index]).max()
        }
        false => Some(last),
    };
    levels_with(graph, |index, earliest| match graph.steps[index] {
        step if is_along(step) || parses(&index) && !is_awaited[index] => parsing.unwrap_or(last),
        step if !step.reads_files() || is_awaited[index] => earliest,
        Step::Extract(_) => swept.filter(|swept| earliest <= *swept).unwrap_or(last),
        _ => last,
    })
}

/// `choose` gets each step with the first wave that it can run in.
fn levels_with(graph: &Graph<'_>, choose: impl Fn(usize, usize) -> usize) -> Vec<usize> {
    let mut levels = vec![0; graph.steps.len()];
    for &index in &graph.order {
        let wait = usize::from(graph.steps[index].reads_files());
        let earliest = graph.needs[index].iter().map(|need| levels[*need] + wait).max().unwrap_or(0);
        levels[index] = choose(index, earliest).max(earliest);
    }
    levels
}
