//! From files to facts. Extractors see files and earlier facts, never claims.

pub mod definers;
mod emit;
mod gates;
mod job;
mod literals;
mod outcome;
mod pick;
mod prose;
mod reading;
mod regex;
mod select;
mod syntax;

use std::collections::BTreeSet;
use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub use emit::Emitter;
use emit::Made;
use gates::Gates;
use job::{Ending, Job};
use literals::Literals;
use outcome::Outcome;
use pick::{Picker, Picks};
pub use reading::Reading;

use crate::data::layout::Role;
use crate::effort::Reserve;
use crate::fact::{Fact, kind};
use crate::heuristic::{Expr, Function};
use crate::matching::Evaluator;
use crate::matching::Ledger;
use crate::pack::RuleSet;
use crate::pack::format::Extractor;
use crate::repo::{FileId, Kind, Source, Unread};
use crate::template::Context;
use crate::text::{Span, paths};

/// Files differ a thousandfold in their work, so threads take them in small shares.
const SHARES: usize = 256;

/// What a scan wants of the files.
#[derive(Default)]
pub struct Wanted<'p> {
    pub kinds: FxHashSet<&'p str>,
    pub prefixes: FxHashSet<&'p str>,
    /// The values of `code:` and `string:` signals, with their kind.
    pub literals: BTreeSet<(&'p str, &'p str)>,
    /// Only to show that gates change speed and never results.
    pub ignores_gates: bool,
}

impl<'p> Wanted<'p> {
    /// With what an expression reads.
    pub fn with(mut self, expr: &'p Expr, rules: &RuleSet<'p>) -> Wanted<'p> {
        for part in expr.walk() {
            let Expr::Signal(signal) = part else {
                self.kinds.extend(matches!(part, Expr::Call(Function::Related, _)).then_some(kind::DEPENDS));
                continue;
            };
            if self.prefixes.insert(&signal.prefix) {
                self.kinds.extend(rules.kinds_of(part));
            }
            let kind = rules.prefix(&signal.prefix).0;
            self.literals.extend([kind::CODE, kind::STRING].contains(&kind).then_some((kind, signal.value.as_str())));
        }
        self
    }

    pub fn and(mut self, mut other: Wanted<'p>) -> Wanted<'p> {
        self.kinds.extend(other.kinds);
        self.prefixes.extend(other.prefixes);
        self.literals.append(&mut other.literals);
        self
    }
}

/// What extractors pick from.
pub enum Files {
    /// `sweep` adds the pass over source files for languages and literals.
    All {
        sweep: bool,
    },
    These(Vec<FileId>),
}

/// Some extractors, with what they keep from one pass over files to the next.
pub struct Extraction<'a, 'p> {
    extractors: &'a [&'p Extractor],
    wanted: &'a Wanted<'p>,
    source: &'a dyn Source,
    picker: Picker<'p>,
    models: syntax::Models,
    reserves: Vec<Reserve>,
}

impl<'a, 'p> Extraction<'a, 'p> {
    pub fn new(
        extractors: &'a [&'p Extractor],
        wanted: &'a Wanted<'p>,
        source: &'a dyn Source,
        rules: &RuleSet<'_>,
    ) -> Self {
        let reserves = extractors.iter().map(|_| Reserve::default()).collect();
        Extraction {
            extractors,
            source,
            wanted,
            picker: Picker::new(extractors, rules),
            models: syntax::Models::new(rules),
            reserves,
        }
    }

    pub fn run(&self, ledger: &mut Ledger<'p>, files: Files) {
        let Extraction { extractors, wanted, source, picker, models, reserves } = self;
        let mut done: FxHashSet<(FileId, usize)> = FxHashSet::default();
        let sweep = matches!(files, Files::All { sweep: true });
        let mut first = Some(files);
        // Files may name more files; each round reads those that the last one named.
        loop {
            let named = name_files(ledger, *source, extractors, &done);
            let is_first = first.is_some();
            let mut ids: Vec<FileId> = match first.take() {
                Some(Files::All { .. }) if sweep || !picker.is_empty() => ledger.repo.ids().collect(),
                Some(Files::These(files)) => files,
                _ => named.keys().copied().collect(),
            };
            if ids.is_empty() {
                return;
            }
            ids.sort_unstable();
            let literals = || Literals::new(wanted.literals.iter().copied().collect());
            let pass = Pass {
                ledger,
                source: *source,
                wanted,
                extractors,
                picker: is_first.then_some(picker),
                named: &named,
                models,
                sweep: (sweep && is_first).then(literals),
                open_units: extractors.iter().map(|_| OnceLock::new()).collect(),
                reserves,
            };
            let outcomes: Vec<Outcome<'p>> =
                ids.par_iter().with_max_len(1 + ids.len() / SHARES).filter_map(|id| pass.read(*id)).collect();
            done.extend(named.iter().flat_map(|(id, picks)| picks.iter().map(|pick| (*id, *pick))));
            let overdrawn: Vec<bool> = (0..extractors.len()).map(|pick| pass.is_overdrawn(pick)).collect();
            for outcome in &outcomes {
                done.extend(
                    outcome
                        .ran
                        .iter()
                        .filter(|pick| extractors[**pick].named_by.is_some())
                        .map(|pick| (outcome.id, *pick)),
                );
            }
            outcome::record(outcomes, extractors, &overdrawn, ledger);
        }
    }
}

/// The files that facts name, with the extractors that have yet to read them.
fn name_files(
    ledger: &mut Ledger<'_>,
    source: &dyn Source,
    extractors: &[&Extractor],
    done: &FxHashSet<(FileId, usize)>,
) -> FxHashMap<FileId, Picks> {
    let mut named: FxHashMap<FileId, Picks> = FxHashMap::default();
    for (index, extractor) in extractors.iter().enumerate() {
        let facts = extractor.named_by.iter().flat_map(|kind| ledger.facts.of(kind));
        for pattern in facts.map(|fact| fact.value.as_str()).collect::<BTreeSet<_>>() {
            ledger.repo.admit(pattern, source, &ledger.rules.data.layout, &mut ledger.warnings);
            for id in ledger.repo.matching(pattern).into_iter().filter(|id| !done.contains(&(*id, index))) {
                named.entry(id).or_default().push(index);
            }
        }
    }
    named
}

struct Pass<'a, 'p> {
    ledger: &'a Ledger<'p>,
    source: &'a dyn Source,
    wanted: &'a Wanted<'p>,
    extractors: &'a [&'p Extractor],
    picker: Option<&'a Picker<'p>>,
    named: &'a FxHashMap<FileId, Picks>,
    models: &'a syntax::Models,
    /// Whether to sweep, and for which literals.
    sweep: Option<Option<Literals<'p>>>,
    /// For each extractor, the units in which its `when` holds.
    open_units: Vec<OnceLock<Vec<bool>>>,
    reserves: &'a [Reserve],
}

impl<'p> Pass<'_, 'p> {
    fn read(&self, id: FileId) -> Option<Outcome<'p>> {
        let Ledger { repo, rules, .. } = self.ledger;
        if repo[id].kind == Kind::Folder {
            return None;
        }
        let is_source = repo.is_source(id);
        let sweep = self.sweep.as_ref().filter(|_| is_source && !repo[id].role.is_aside());
        let mut ran = self.pick(id);
        if ran.is_empty() && sweep.is_none() {
            return None;
        }
        let was_read = sweep.is_some() || ran.iter().any(|index| self.extractors[*index].needs_text());
        let read = if was_read { repo.text(id, self.source) } else { Ok(String::new()) };
        let text = read.as_deref().unwrap_or("");
        let reading = Reading::new(id, text, repo, rules);
        let context = Context::new(self.ledger, id, 0);
        let mut emitter = Emitter::new(&reading, context, &self.wanted.kinds);
        if let Err(cause) = &read {
            // Video and other binary formats share extensions with source code.
            if !(is_source && matches!(cause, Unread::Binary)) {
                emitter.warn(None, &cause.to_string());
            }
            ran.retain(|index| !self.extractors[*index].needs_text());
        }
        let is_generated = is_source && !repo[id].role.is_aside() && self.is_generated(&reading);
        if is_generated {
            ran.retain(|index| self.extractors[*index].reads_role(Role::Generated) || self.is_named(id, *index));
        }
        let (was_parsed, endings) = self.extract(&ran, &reading, &mut emitter);
        for ending in endings.iter().filter(|ending| ending.is_stopped) {
            emitter.facts.retain(|made| made.pick != Some(ending.pick));
            emitter.facts.shrink_to_fit();
        }
        if let Some(literals) = sweep.filter(|_| !is_generated && read.is_ok()) {
            let language = repo[id].language.map_or("", |language| rules.language(language).0);
            emitter.facts.push(Made { pick: None, kind: kind::SOURCE, fact: Fact::of_file(id, language) });
            literals.iter().for_each(|literals| literals.find(&reading, &mut emitter.facts));
        }
        if let Some(position) = reading.unmasked_from() {
            emitter.warn(Some(position), "too many quotes never close; from here on strings were taken for code");
        }
        emitter.number_lines();
        let Emitter { facts, warnings, .. } = emitter;
        Some(Outcome { id, ran, was_read, was_parsed, is_generated, facts, warnings, endings })
    }

    fn is_overdrawn(&self, pick: usize) -> bool {
        self.reserves[pick].is_overdrawn(self.ledger.repo.len())
    }

    fn is_named(&self, id: FileId, index: usize) -> bool {
        self.named.get(&id).is_some_and(|picks| picks.contains(&index))
    }

    fn pick(&self, id: FileId) -> Picks {
        let (repo, file) = (&self.ledger.repo, &self.ledger.repo[id]);
        let lowered = paths::lowered(&file.path);
        let mut picks = self.picker.map(|picker| picker.pick(&lowered, file.language)).unwrap_or_default();
        picks.retain(|index| self.extractors[*index].reads_role(file.role));
        picks.extend(self.named.get(&id).into_iter().flatten().copied());
        picks.sort_unstable();
        picks.dedup();
        picks.retain(|index| {
            let extractor = self.extractors[*index];
            (extractor.mentions.is_some() || self.when_holds(*index, id) != Some(false))
                && !extractor.exclude.iter().any(|glob| glob.is_match(&lowered))
                && extractor.path.as_ref().is_none_or(|path| path.is_match(repo.path_in_unit(id)))
        });
        let stands_alone = |index: &usize| !self.extractors[*index].is_along();
        if !picks.iter().any(stands_alone) && !self.ledger.parsed.contains(&id) {
            picks.clear();
        }
        picks
    }

    fn when_holds(&self, index: usize, id: FileId) -> Option<bool> {
        let when = self.extractors[index].when.as_ref()?.get()?;
        let units = self.open_units[index].get_or_init(|| Evaluator::new(self.ledger).open_units(when));
        Some(units[self.ledger.repo[id].unit])
    }

    fn is_generated(&self, reading: &Reading<'_>) -> bool {
        let (layout, text) = (&self.ledger.rules.data.layout, reading.text);
        let head = &text[..text.floor_char_boundary(1024)];
        let language = reading.language();
        layout.generated_header.is_match(head)
            || language.is_some_and(|language| language.minifiable) && layout.is_minified(text)
            || language.and_then(|language| language.impostor.as_ref()).is_some_and(|sign| sign.is_match(head))
    }

    /// Returns whether the file was parsed as source code, and the jobs that did not end plainly.
    fn extract(&self, picks: &[usize], reading: &Reading<'_>, emitter: &mut Emitter<'_, 'p>) -> (bool, Vec<Ending>) {
        let gates = Gates::new(reading.text, picks.iter().map(|index| self.extractors[*index]));
        let applies = |index: &&usize| {
            let extractor = self.extractors[**index];
            let mentions = extractor.mentions.as_ref().filter(|_| self.when_holds(**index, reading.id) != Some(true));
            match self.wanted.ignores_gates {
                true => mentions.is_none_or(|mentions| mentions.is_match(reading.text)),
                false => gates.admit(extractor, mentions),
            }
        };
        let (along, alone): (Picks, Picks) =
            picks.iter().copied().partition(|index| self.extractors[*index].is_along());
        let mut open: Picks = alone.iter().filter(applies).copied().collect();
        let parses = |index: &usize| self.extractors[*index].parses();
        if open.iter().any(parses) || self.ledger.parsed.contains(&reading.id) {
            open.extend(along.iter().filter(applies).copied());
        }
        let job = |pick: &usize| Job::new(*pick, self.extractors[*pick], reading.text.len(), !self.is_overdrawn(*pick));
        let (mut syntactic, mut others): (Vec<_>, Vec<_>) = open.iter().map(job).partition(|job| parses(&job.pick));
        for job in &mut others {
            let extractor = job.extractor;
            job.run(emitter, |emitter| match extractor {
                _ if !extractor.select.is_empty() => select::read(extractor, reading, emitter),
                _ if !extractor.regex.is_empty() => regex::read(extractor, reading, emitter),
                _ if extractor.prose => prose::read(extractor, reading, emitter),
                _ => emitter.matched(extractor, &[], Span::ALL),
            });
        }
        let was_parsed = !syntactic.is_empty() && syntax::read(&mut syntactic, self.models, reading, emitter);
        let endings = others.into_iter().chain(syntactic).filter_map(|job| job.finish(self.reserves));
        (was_parsed, endings.collect())
    }
}
