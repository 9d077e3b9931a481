//! Follows references through `symbol` facts: variables, imports, members and constants.

mod constants;
mod index;
mod misses;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use constants::Expansion;
use index::Numbers;
pub use index::SymbolIndex;
pub use misses::{Misses, Question};

use super::modules;
use crate::effort;
use crate::fact::{Fact, kind};
use crate::limits::{Limit, MAX_FOLLOWED};
use crate::matching::Ledger;
use crate::pack::format::Shared;
use crate::repo::FileId;
use crate::template::reference::{self, Reference, segments};
use crate::template::{Follow, Resolver};
use crate::text::{Span, paths};

/// A symbol that one reference passes this often lies on a cycle.
const MAX_PASSES: u8 = 8;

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

/// The symbols that one reference has passed.
#[derive(Default)]
struct Trail {
    passes: FxHashMap<*const Fact, u8>,
    last: Option<*const Fact>,
    /// It met a symbol again, so where it ends depends on where it began.
    has_turned: Cell<bool>,
}

impl Trail {
    /// Whether to go on.
    fn pass(&mut self, symbol: &Fact) -> bool {
        self.has_passed(symbol);
        self.last = Some(symbol);
        let passes = self.passes.entry(symbol).or_default();
        *passes += 1;
        *passes < MAX_PASSES
    }

    fn has_passed(&self, symbol: &Fact) -> bool {
        let has_passed = self.passes.contains_key(&std::ptr::from_ref(symbol));
        self.has_turned.set(self.has_turned.get() || has_passed);
        has_passed
    }

    fn is_last(&self, symbol: &Fact) -> bool {
        self.last == Some(symbol)
    }
}

/// A search through modules that pass on all the names of others.
#[derive(Default)]
struct Barrels {
    searched: FxHashSet<FileId>,
    depth: usize,
}

/// A symbol, and the segments that follow its name.
type Waypoint = (*const Fact, Vec<String>);

pub struct Symbols<'a> {
    index: &'a SymbolIndex,
    ledger: &'a Ledger<'a>,
    /// Members by their owner's place, for each name; empty while it is being worked out.
    owners: RefCell<FxHashMap<String, Rc<FxHashMap<Place, Numbers>>>>,
    /// Where references have ended, so that a chain of calls is walked once and not from each of its links.
    ends: RefCell<FxHashMap<Waypoint, Place>>,
    depth: Cell<usize>,
    misses: RefCell<Misses>,
    /// The reference at hand has added to those.
    fell_short: Cell<bool>,
}

impl<'a> Symbols<'a> {
    pub fn new(index: &'a SymbolIndex, ledger: &'a Ledger<'a>) -> Symbols<'a> {
        Symbols {
            index,
            ledger,
            owners: RefCell::default(),
            ends: RefCell::default(),
            depth: Cell::new(0),
            misses: RefCell::default(),
            fell_short: Cell::new(false),
        }
    }

    pub fn files(&self, module: &str, below: &[String], from: FileId) -> Vec<FileId> {
        let files = self.located(module, below, from);
        files.iter().for_each(|file| self.need_file(*file, None));
        files
    }

    fn located(&self, module: &str, below: &[String], from: FileId) -> Vec<FileId> {
        let (mut known, key) = (self.index.modules.borrow_mut(), (from, format!("{module}\0{}", below.join("/"))));
        known.entry(key).or_insert_with(|| modules::files(module, below, from, self.ledger)).clone()
    }

    pub fn resolve(&self, reference: Reference) -> Place {
        self.answering(|| Question::Resolve(reference.clone()), || self.follow(reference.clone(), None).0)
    }

    /// Walks until nothing more is known. With `names` it ends at symbols that have a text, and notes the names on the way.
    fn follow(&self, reference: Reference, mut names: Option<&mut Vec<&'a str>>) -> (Place, Vec<&'a Fact>) {
        let to_constant = names.is_some();
        let is_wanted = |symbol: &&Fact| to_constant && symbol.get("text").is_some();
        // While owners are being worked out, members are missing from what is known.
        let remembers = !to_constant && self.depth.get() == 0;
        let (mut trail, mut passed) = (Trail::default(), Vec::new());
        let mut step = self.start(reference, &trail);
        let end = loop {
            let Found { symbols, rest } = match step {
                Step::Found(found) => found,
                Step::End(place) => match self.member(&place) {
                    Some(found) => found,
                    None => break place,
                },
            };
            let symbol = *symbols.iter().find(|s| s.get("to").or(s.get("module")).is_some()).unwrap_or(&symbols[0]);
            names.iter_mut().filter(|_| rest.is_empty()).for_each(|names| names.push(&symbol.value));
            let key = (std::ptr::from_ref(symbol), rest.clone());
            if let Some(known) = self.ends.borrow().get(&key).filter(|_| remembers) {
                break known.clone();
            }
            let own = Place {
                file: Some(symbol.file),
                span: Some(Span { start: symbol.position, end: symbol.position }),
                rest,
            };
            if own.rest.is_empty() && symbols.iter().any(is_wanted)
                || !trail.pass(symbol)
                || !effort::spend(1 + own.rest.len())
            {
                return (own, symbols.into_iter().filter(is_wanted).collect());
            }
            passed.push(key);
            step = match (symbol.get("to"), symbol.get("module")) {
                (Some(to), _) => {
                    let mut next = Reference::read(to, symbol.file, symbol.position);
                    next.added.extend(own.rest);
                    self.start(next, &trail)
                }
                (None, Some(module)) => {
                    let name = [segments(symbol.get("name").unwrap_or("")), own.rest].concat();
                    self.in_module(module, symbol.file, &name, &trail, 0)
                }
                (None, None) => Step::End(own),
            };
        };
        if remembers && !trail.has_turned.get() {
            self.ends.borrow_mut().extend(passed.into_iter().map(|key| (key, end.clone())));
        }
        (end, Vec::new())
    }

    fn facts<'n>(&self, numbers: Option<&'n Numbers>) -> impl Iterator<Item = &'a Fact> + use<'a, 'n> {
        let all = self.ledger.facts.of(kind::SYMBOL);
        numbers.into_iter().flatten().map(move |number| &all[*number])
    }

    /// Tries the longest start of `name` first, down to `least` segments.
    fn longest(name: &[String], least: usize, find: impl Fn(String) -> Vec<&'a Fact>) -> Option<Found<'a>> {
        (least..=name.len()).rev().find_map(|length| {
            let symbols = find(name[..length].join("."));
            (!symbols.is_empty()).then(|| Found { symbols, rest: name[length..].to_vec() })
        })
    }

    fn start(&self, reference: Reference, trail: &Trail) -> Step<'a> {
        let Reference { file, span, position, name, added } = reference;
        let is_new = |symbol: &&Fact| !trail.has_passed(symbol);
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
        let found = self
            .in_file(file, &name, Some(position), trail, &mut Barrels::default())
            .or_else(|| self.shared(file, &name).map(Step::Found));
        found.unwrap_or(Step::End(Place { file: Some(file), span: None, rest: name }))
    }

    /// A name as seen from a position in a file, or from outside it.
    fn in_file(
        &self,
        file: FileId,
        name: &[String],
        position: Option<u32>,
        trail: &Trail,
        barrels: &mut Barrels,
    ) -> Option<Step<'a>> {
        let visible = |key: String| {
            // A symbol may be passed twice, as in `a = b; b = a.f()`, but never right after itself.
            let mut candidates = self.index.visible(file, key, position, self.ledger.facts.of(kind::SYMBOL));
            candidates.retain(|symbol| !trail.is_last(symbol));
            let best = candidates.iter().map(|symbol| rank(symbol, position)).min();
            candidates.into_iter().filter(|symbol| Some(rank(symbol, position)) == best).collect()
        };
        Self::longest(name, 1, visible).map(Step::Found).or_else(|| {
            let stars = self.facts(self.index.by_name.get(&(file, "*".into()))).filter_map(|star| star.get("module"));
            stars.flat_map(|module| self.located(module, &[], file)).find_map(|other| {
                self.need_file(other, name.first());
                let is_new = effort::spend(1) && barrels.searched.insert(other);
                if !is_new || !effort::within(Limit::Followed, barrels.depth < MAX_FOLLOWED) {
                    return None;
                }
                barrels.depth += 1;
                let found = self.in_file(other, name, None, trail, barrels);
                barrels.depth -= 1;
                found
            })
        })
    }

    /// A file-level name of another file that needs no import. It must be the only one, and only tests see those of tests.
    fn shared(&self, file: FileId, name: &[String]) -> Option<Found<'a>> {
        let repo = &self.ledger.repo;
        let rules = modules::rules_for(file, self.ledger)?;
        let (reach, folder) = (rules.shared?, paths::parent(repo.path(file)));
        self.need_name(&name[0], file, reach);
        let is_kin = |other: FileId| {
            modules::rules_for(other, self.ledger).is_some_and(|theirs| std::ptr::eq(theirs, rules))
                && (self.ledger.is_test(file) || !self.ledger.is_test(other))
        };
        Self::longest(name, 1, |key| {
            let all: Vec<&Fact> = self
                .facts(self.index.file_level.get(&(repo[file].unit, key)))
                .filter(|s| s.file != file && is_kin(s.file))
                .collect();
            let near: [&dyn Fn(FileId) -> bool; 2] =
                [&|other| paths::parent(repo.path(other)) == folder, &|_| reach == Shared::Unit];
            let mut nearest = near
                .iter()
                .map(|is_near| all.iter().copied().filter(|symbol| is_near(symbol.file)).collect::<Vec<_>>());
            let found = nearest.find(|found| !found.is_empty()).unwrap_or_default();
            if found.iter().all(|symbol| symbol.file == found[0].file) { found } else { Vec::new() }
        })
    }

    fn in_module(&self, module: &str, from: FileId, name: &[String], trail: &Trail, below: usize) -> Step<'a> {
        let (files, inner) = (self.files(module, &name[..below], from), &name[below..]);
        let find = |name: &[String]| {
            files.iter().find_map(|file| self.in_file(*file, name, None, trail, &mut Barrels::default()))
        };
        let whole = modules::rules_for(from, self.ledger).and_then(|rules| rules.whole.as_ref());
        let found = find(inner).or_else(|| find(&[segments(whole?), inner.to_vec()].concat()));
        found.unwrap_or_else(|| {
            let deeper = (!inner.is_empty()
                && effort::spend(name.len())
                && effort::within(Limit::Followed, below < MAX_FOLLOWED))
            .then(|| self.in_module(module, from, name, trail, below + 1));
            match (deeper, files.first()) {
                (Some(step @ (Step::Found(_) | Step::End(Place { file: Some(_), .. }))), _) => step,
                (_, Some(file)) => Step::End(Place { file: Some(*file), span: None, rest: inner.to_vec() }),
                (_, None) => Step::End(Place { file: None, span: None, rest: [&[module.to_owned()], name].concat() }),
            }
        })
    }

    /// A member of what a place stands for, if its next segment names one.
    fn member(&self, place: &Place) -> Option<Found<'a>> {
        let node_in = place.file.filter(|_| place.span.is_some() && !place.rest.is_empty());
        let open_type = node_in
            .and_then(|file| Some((file, modules::rules_for(file, self.ledger)?)))
            .filter(|(_, rules)| rules.open_types);
        place.rest.iter().enumerate().find_map(|(at, name)| {
            if let Some((file, rules)) = open_type {
                self.need_name(name, file, rules.shared.unwrap_or(Shared::Unit));
            }
            let owner = Place { rest: place.rest[..at].to_vec(), ..*place };
            let symbols: Vec<&Fact> = self.facts(self.owners(name)?.get(&owner)).collect();
            (!symbols.is_empty()).then(|| Found { symbols, rest: place.rest[at + 1..].to_vec() })
        })
    }

    fn owners(&self, name: &str) -> Option<Rc<FxHashMap<Place, Numbers>>> {
        // Owners may themselves be members, of members, and so on.
        let members = self
            .index
            .members
            .get(name)
            .filter(|_| effort::within(Limit::Followed, self.depth.get() < MAX_FOLLOWED))?;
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

impl Resolver for Symbols<'_> {
    fn apply(&self, filter: Follow, text: &str, file: FileId, position: u32) -> Vec<String> {
        let place = || self.resolve(Reference::read(text, file, position));
        match filter {
            Follow::Resolve => vec![place().to_string()],
            Follow::DefinedIn => Vec::from_iter(place().file.map(|file| self.ledger.repo.path(file).to_owned())),
            Follow::Origin => {
                Vec::from_iter(Some(place()).filter(|place| place.file.is_none()).map(|place| place.rest.join(".")))
            }
            Follow::Expand => self.expand(text).into_iter().filter(|one| !one.partial).map(|one| one.text).collect(),
        }
    }
}

/// Lower is better: the innermost symbol, the latest before the position, and not the one whose own value holds it.
fn rank(symbol: &Fact, position: Option<u32>) -> (bool, u32, bool, u32) {
    let position = position.unwrap_or(u32::MAX);
    let value = symbol.get("to").or(symbol.get("text")).and_then(reference::split).and_then(|(_, to, _)| to.span);
    let defines_itself = value.is_some_and(|value| value.holds(position) && value.start > symbol.position);
    (defines_itself, symbol.range.width(), symbol.position > position, symbol.position.abs_diff(position))
}
