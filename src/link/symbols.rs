//! Follows references through `symbol` facts: variables, imports, members and constants.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::modules;
use crate::fact::{Fact, kind};
use crate::pack::format::Shared;
use crate::repo::FileId;
use crate::scan::Scan;
use crate::template::reference::{self, Reference, segments};
use crate::text::{Span, paths};

/// Steps that one reference may take, which ends cycles.
const MAX_STEPS: usize = 200;
const MAX_EXPANSION_DEPTH: usize = 8;
const MAX_EXPANSIONS: usize = 64;

/// Places in the list of `symbol` facts.
type Numbers = Vec<usize>;

#[derive(Default)]
pub struct SymbolIndex {
    by_name: FxHashMap<(FileId, String), Numbers>,
    by_node: FxHashMap<(FileId, Span, String), Numbers>,
    /// Symbols that a whole file can see, for imports and shared names.
    file_level: FxHashMap<String, Numbers>,
    members: FxHashMap<String, Numbers>,
    /// Constants by the last segment of their name.
    constants: FxHashMap<String, Numbers>,
}

impl SymbolIndex {
    pub fn reads(kind: &str) -> bool {
        kind == kind::SYMBOL
    }

    pub fn new(scan: &Scan<'_>) -> SymbolIndex {
        let mut index = SymbolIndex::default();
        for (number, symbol) in scan.facts.of(kind::SYMBOL).iter().enumerate() {
            let own = Reference::read(&symbol.value, symbol.file, symbol.position);
            let name = if own.span.is_some() { own.added.join(".") } else { own.name.join(".") };
            if symbol.get("text").is_some() && !name.is_empty() {
                index.constants.entry(name.rsplit('.').next().unwrap_or("").to_owned()).or_default().push(number);
            }
            match own.span {
                _ if symbol.get("of").is_some() => index.members.entry(name).or_default().push(number),
                Some(span) => index.by_node.entry((own.file, span, name)).or_default().push(number),
                None => {
                    if symbol.range == Span::ALL && symbol.get("module").is_none() {
                        index.file_level.entry(name.clone()).or_default().push(number);
                    }
                    index.by_name.entry((symbol.file, name)).or_default().push(number);
                }
            }
        }
        index
    }
}

/// Where a reference ends. Two references to the same thing end at equal places.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// `None` outside the repository.
    pub file: Option<FileId>,
    pub span: Option<Span>,
    /// Segments that nothing explains.
    pub rest: Vec<String>,
}

impl Place {
    /// The text that it stands for, if that is a node or a whole file.
    pub fn range(&self) -> Option<(FileId, Span)> {
        self.file.zip(self.span.or(self.rest.is_empty().then_some(Span::ALL)))
    }

    pub fn whole_file(&self) -> Option<FileId> {
        self.file.filter(|_| self.span.is_none() && self.rest.is_empty())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Span { start, end } = self.span.unwrap_or_default();
        write!(f, "{}#{start}-{end}.{}", self.file.map_or(-1, |file| i64::from(file.0)), self.rest.join("."))
    }
}

/// Text with its references replaced.
#[derive(Clone, Default)]
pub struct Expansion {
    pub text: String,
    /// Some reference had no known text, and was left out.
    pub partial: bool,
}

/// The symbols that explain the start of a name, and the segments that are left.
struct Found<'a> {
    symbols: Vec<&'a Fact>,
    rest: Vec<String>,
}

/// One step along a reference.
enum Step<'a> {
    Found(Found<'a>),
    End(Place),
}

pub struct Symbols<'a> {
    index: &'a SymbolIndex,
    scan: &'a Scan<'a>,
    /// Members by their owner's place, for each name; empty while it is being worked out.
    owners: RefCell<FxHashMap<String, Rc<FxHashMap<Place, Numbers>>>>,
    /// The files of each module as seen from a file.
    modules: RefCell<FxHashMap<(FileId, String), Vec<FileId>>>,
    depth: Cell<usize>,
}

impl<'a> Symbols<'a> {
    pub fn new(index: &'a SymbolIndex, scan: &'a Scan<'a>) -> Symbols<'a> {
        Symbols { index, scan, owners: RefCell::default(), modules: RefCell::default(), depth: Cell::new(0) }
    }

    fn files(&self, module: &str, below: &[String], from: FileId) -> Vec<FileId> {
        let key = (from, format!("{module}\0{}", below.join("/")));
        self.modules.borrow_mut().entry(key).or_insert_with(|| modules::files(module, below, from, self.scan)).clone()
    }

    pub fn resolve(&self, reference: Reference) -> Place {
        self.follow(reference, |_| false).0
    }

    /// Replaces each reference with its constant; a list of constants gives several texts.
    pub fn expand(&self, text: &str) -> Vec<Expansion> {
        self.expand_within(text, &[])
    }

    fn expand_within(&self, mut text: &str, outer: &[&Fact]) -> Vec<Expansion> {
        let mut done = vec![Expansion::default()];
        while let Some((before, reference, after)) = reference::split(text) {
            let constants = if outer.len() < MAX_EXPANSION_DEPTH { self.constants(reference) } else { Vec::new() };
            let fresh = constants.iter().filter(|constant| !outer.iter().any(|open| std::ptr::eq(*open, **constant)));
            let inner = |constant: &&Fact| {
                self.expand_within(constant.get("text").unwrap_or(""), &[outer, &[*constant]].concat())
            };
            let mut tails: Vec<Expansion> = fresh.flat_map(inner).take(MAX_EXPANSIONS).collect();
            if tails.is_empty() {
                tails.push(Expansion { text: String::new(), partial: true });
            }
            let pairs = done.iter().flat_map(|head| tails.iter().map(move |tail| (head, tail))).take(MAX_EXPANSIONS);
            done = pairs
                .map(|(head, tail)| Expansion {
                    text: format!("{}{before}{}", head.text, tail.text),
                    partial: head.partial || tail.partial,
                })
                .collect();
            text = after;
        }
        done.iter_mut().for_each(|expansion| expansion.text.push_str(text));
        done
    }

    fn constants(&self, reference: Reference) -> Vec<&'a Fact> {
        let (file, name) = (reference.file, reference.name.clone());
        let (place, constants) = self.follow(reference, |symbol| symbol.get("text").is_some());
        let is_foreign = name.len() > 1 || place.file != Some(file);
        let Some(last) = place.rest.last().filter(|_| constants.is_empty() && is_foreign) else { return constants };
        let unit = self.scan.repo[file].unit;
        let mut alike =
            self.facts(self.index.constants.get(last)).filter(|other| self.scan.repo[other.file].unit == unit);
        alike.next().filter(|first| alike.all(|other| other.get("text") == first.get("text"))).into_iter().collect()
    }

    /// Walks until nothing more is known, or until it meets symbols that are `wanted`.
    fn follow(&self, reference: Reference, wanted: fn(&Fact) -> bool) -> (Place, Vec<&'a Fact>) {
        let mut seen: Vec<&Fact> = Vec::new();
        let mut step = self.start(reference, &seen);
        loop {
            let Found { symbols, rest } = match step {
                Step::Found(found) => found,
                Step::End(place) => match self.member(&place).filter(|_| seen.len() < MAX_STEPS) {
                    Some(found) => found,
                    None => return (place, Vec::new()),
                },
            };
            let symbol = symbols.iter().find(|s| s.get("to").or(s.get("module")).is_some()).unwrap_or(&symbols[0]);
            let own = Place {
                file: Some(symbol.file),
                span: Some(Span { start: symbol.position, end: symbol.position }),
                rest,
            };
            if own.rest.is_empty() && symbols.iter().any(|symbol| wanted(symbol)) || seen.len() >= MAX_STEPS {
                return (own, symbols.into_iter().filter(|symbol| wanted(symbol)).collect());
            }
            seen.push(symbol);
            step = match (symbol.get("to"), symbol.get("module")) {
                (Some(to), _) => {
                    let mut next = Reference::read(to, symbol.file, symbol.position);
                    next.added.extend(own.rest);
                    self.start(next, &seen)
                }
                (None, Some(module)) => {
                    let name = [segments(symbol.get("name").unwrap_or("")), own.rest].concat();
                    self.in_module(module, symbol.file, &name, &seen, 0)
                }
                (None, None) => Step::End(own),
            };
        }
    }

    fn facts<'n>(&self, numbers: Option<&'n Numbers>) -> impl Iterator<Item = &'a Fact> + use<'a, 'n> {
        let all = self.scan.facts.of(kind::SYMBOL);
        numbers.into_iter().flatten().map(move |number| &all[*number])
    }

    /// Tries the longest start of `name` first, down to `least` segments.
    fn longest(name: &[String], least: usize, find: impl Fn(String) -> Vec<&'a Fact>) -> Option<Found<'a>> {
        (least..=name.len()).rev().find_map(|length| {
            let symbols = find(name[..length].join("."));
            (!symbols.is_empty()).then(|| Found { symbols, rest: name[length..].to_vec() })
        })
    }

    fn start(&self, reference: Reference, seen: &[&Fact]) -> Step<'a> {
        let Reference { file, span, position, name, added } = reference;
        let is_new = |symbol: &&Fact| !seen.iter().any(|old| std::ptr::eq(*old, *symbol));
        let of_node = |span| {
            Self::longest(&added, 0, |key| {
                self.facts(self.index.by_node.get(&(file, span, key))).filter(is_new).collect()
            })
        };
        if let Some(found) = span.and_then(of_node) {
            return Step::Found(found);
        }
        if name.is_empty() {
            return Step::End(Place { file: Some(file), span: span.filter(|span| *span != Span::ALL), rest: added });
        }
        let name = [name, added].concat();
        let found =
            self.in_file(file, &name, Some(position), seen, 0).or_else(|| self.shared(file, &name).map(Step::Found));
        found.unwrap_or(Step::End(Place { file: Some(file), span: None, rest: name }))
    }

    /// A name as seen from a position in a file, or from outside it.
    fn in_file(
        &self,
        file: FileId,
        name: &[String],
        position: Option<u32>,
        seen: &[&Fact],
        stars: usize,
    ) -> Option<Step<'a>> {
        /// Barrels that re-export barrels.
        const MAX_STARS: usize = 4;
        let named = |key: String| self.facts(self.index.by_name.get(&(file, key)));
        let visible = |key: String| {
            let sees = |symbol: &&Fact| position.map_or(symbol.range == Span::ALL, |at| symbol.range.holds(at));
            // A symbol may be passed twice, as in `a = b; b = a.f()`, but never right after itself.
            let is_last = |symbol: &Fact| seen.last().is_some_and(|last| std::ptr::eq(*last, symbol));
            let candidates: Vec<&Fact> = named(key).filter(sees).filter(|symbol| !is_last(symbol)).collect();
            let best = candidates.iter().map(|symbol| rank(symbol, position)).min();
            candidates.into_iter().filter(|symbol| Some(rank(symbol, position)) == best).collect()
        };
        Self::longest(name, 1, visible).map(Step::Found).or_else(|| {
            let modules = named("*".into()).filter(|_| stars < MAX_STARS).filter_map(|star| star.get("module"));
            let mut files = modules.flat_map(|module| self.files(module, &[], file));
            files.find_map(|other| self.in_file(other, name, None, seen, stars + 1))
        })
    }

    /// A file-level name of another file that needs no import. It must be the only one.
    fn shared(&self, file: FileId, name: &[String]) -> Option<Found<'a>> {
        let repo = &self.scan.repo;
        let rules = modules::rules_for(file, self.scan)?;
        let (reach, folder) = (rules.shared?, paths::parent(repo.path(file)));
        let is_kin =
            |other: FileId| modules::rules_for(other, self.scan).is_some_and(|theirs| std::ptr::eq(theirs, rules));
        Self::longest(name, 1, |key| {
            let all: Vec<&Fact> =
                self.facts(self.index.file_level.get(&key)).filter(|s| s.file != file && is_kin(s.file)).collect();
            let near: [&dyn Fn(FileId) -> bool; 2] = [&|other| paths::parent(repo.path(other)) == folder, &|other| {
                reach == Shared::Unit && repo[other].unit == repo[file].unit
            }];
            let mut nearest = near
                .iter()
                .map(|is_near| all.iter().copied().filter(|symbol| is_near(symbol.file)).collect::<Vec<_>>());
            let found = nearest.find(|found| !found.is_empty()).unwrap_or_default();
            if found.iter().all(|symbol| symbol.file == found[0].file) { found } else { Vec::new() }
        })
    }

    fn in_module(&self, module: &str, from: FileId, name: &[String], seen: &[&Fact], below: usize) -> Step<'a> {
        /// Segments that are tried as modules below the imported one.
        const MAX_BELOW: usize = 3;
        let (files, inner) = (self.files(module, &name[..below], from), &name[below..]);
        let find = |name: &[String]| files.iter().find_map(|file| self.in_file(*file, name, None, seen, 0));
        let whole = modules::rules_for(from, self.scan).and_then(|rules| rules.whole.as_ref());
        let found = find(inner).or_else(|| find(&[segments(whole?), inner.to_vec()].concat()));
        found.unwrap_or_else(|| {
            let deeper =
                (!inner.is_empty() && below < MAX_BELOW).then(|| self.in_module(module, from, name, seen, below + 1));
            match (deeper, files.first()) {
                (Some(step @ (Step::Found(_) | Step::End(Place { file: Some(_), .. }))), _) => step,
                (_, Some(file)) => Step::End(Place { file: Some(*file), span: None, rest: inner.to_vec() }),
                (_, None) => Step::End(Place { file: None, span: None, rest: [&[module.to_owned()], name].concat() }),
            }
        })
    }

    /// A member of what a place stands for, if its next segment names one.
    fn member(&self, place: &Place) -> Option<Found<'a>> {
        place.rest.iter().enumerate().find_map(|(at, name)| {
            let owner = Place { rest: place.rest[..at].to_vec(), ..*place };
            let symbols: Vec<&Fact> = self.facts(self.owners(name)?.get(&owner)).collect();
            (!symbols.is_empty()).then(|| Found { symbols, rest: place.rest[at + 1..].to_vec() })
        })
    }

    fn owners(&self, name: &str) -> Option<Rc<FxHashMap<Place, Numbers>>> {
        /// Owners that are themselves members, of members, and so on.
        const MAX_DEPTH: usize = 16;
        let members = self.index.members.get(name).filter(|_| self.depth.get() < MAX_DEPTH)?;
        if let Some(known) = self.owners.borrow().get(name) {
            return Some(known.clone());
        }
        self.owners.borrow_mut().insert(name.to_owned(), Rc::default());
        self.depth.set(self.depth.get() + 1);
        let mut owners: FxHashMap<Place, Numbers> = FxHashMap::default();
        for (number, member) in members.iter().zip(self.facts(Some(members))) {
            let owner = Reference::read(member.get("of").unwrap_or(""), member.file, member.position);
            owners.entry(self.resolve(owner)).or_default().push(*number);
        }
        self.depth.set(self.depth.get() - 1);
        let owners = Rc::new(owners);
        self.owners.borrow_mut().insert(name.to_owned(), owners.clone());
        Some(owners)
    }
}

/// Lower is better: the innermost symbol, the latest before the position, and not the one whose own value holds it.
fn rank(symbol: &Fact, position: Option<u32>) -> (bool, u32, bool, u32) {
    let position = position.unwrap_or(u32::MAX);
    let value = symbol.get("to").or(symbol.get("text")).and_then(reference::split).and_then(|(_, to, _)| to.span);
    let defines_itself = value.is_some_and(|value| value.holds(position) && value.start > symbol.position);
    (defines_itself, symbol.range.width(), symbol.position > position, symbol.position.abs_diff(position))
}
