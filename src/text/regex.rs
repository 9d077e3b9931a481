//! A regex that is compiled only as far as its use repays. Most see a few short texts in a scan.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use memchr::memmem;
pub use regex_automata::util::captures::Captures as Groups;
use regex_automata::util::prefilter::Prefilter;
use regex_automata::util::syntax;
use regex_automata::{Input, MatchKind, meta};
use regex_syntax::hir::{Class, Hir, HirKind, Literal};

use super::reach::{Searches, Stepper};
use super::sketch::Trace;

/// Bounds the compiled program, so that an untrusted pack cannot ask for gigabytes.
pub const SIZE_LIMIT: usize = 4 << 20;

/// A regex of fewer states is far below that bound.
const FEW_STATES: u64 = 4000;

/// `IN_FILES` adds a search for literals to the automata. It takes half their time to compile, which only long text repays.
pub struct Regex<const IN_FILES: bool> {
    syntax: Hir,
    /// Every match holds one of these.
    needs: Option<Vec<Literal>>,
    quick_to_build: OnceLock<meta::Regex>,
    quick_to_run: OnceLock<Option<meta::Regex>>,
    /// A search for `needs`, where the automata would otherwise step through every byte.
    sieve: OnceLock<Option<Prefilter>>,
    /// In bytes searched without automata.
    work_done: AtomicUsize,
    stepper: OnceLock<Box<Stepper>>,
    trace: OnceLock<Trace>,
}

/// ASCII classes compile five times faster; only a pattern that needs Unicode gets it.
pub fn parse(source: &str) -> Option<Hir> {
    let parse =
        |unicode| syntax::parse_with(source, &syntax::Config::new().multi_line(true).unicode(unicode).utf8(false)).ok();
    parse(false).or_else(|| parse(true))
}

/// About how many states it compiles to. The parser bounds the depth.
pub fn states(syntax: &Hir) -> u64 {
    let inner = syntax.kind().subs().iter().map(states).fold(0, u64::saturating_add);
    match syntax.kind() {
        HirKind::Literal(literal) => literal.0.len() as u64,
        HirKind::Class(Class::Unicode(class)) => class.ranges().len() as u64 + 1,
        HirKind::Repetition(repeat) => inner.saturating_mul(repeat.max.unwrap_or(repeat.min).max(1).into()),
        _ => inner.saturating_add(1),
    }
}

/// Literals of which every match holds one; of several such lists, that with the longest.
fn needs(syntax: &Hir) -> Option<Vec<&Literal>> {
    match syntax.kind() {
        HirKind::Literal(literal) => Some(vec![literal]),
        HirKind::Capture(group) => needs(&group.sub),
        HirKind::Repetition(repeat) if repeat.min > 0 => needs(&repeat.sub),
        HirKind::Alternation(options) => Some(options.iter().map(needs).collect::<Option<Vec<_>>>()?.concat()),
        HirKind::Concat(parts) => {
            parts.iter().filter_map(needs).max_by_key(|literals| literals.iter().map(|literal| literal.0.len()).min())
        }
        _ => None,
    }
}

impl<const IN_FILES: bool> Regex<IN_FILES> {
    /// `None` if it is mistaken or too large.
    pub fn new(source: &str) -> Option<Self> {
        let syntax = parse(source)?;
        let needs = needs(&syntax).map(|literals| literals.into_iter().cloned().collect());
        let (quick_to_build, quick_to_run, sieve, work_done, stepper, trace) = Default::default();
        let mut regex = Regex { syntax, needs, quick_to_build, quick_to_run, sieve, work_done, stepper, trace };
        if states(&regex.syntax) > FEW_STATES {
            regex.quick_to_build = regex.build(false)?.into();
        }
        Some(regex)
    }

    fn build(&self, with_automata: bool) -> Option<meta::Regex> {
        let config = meta::Config::new().utf8_empty(false).nfa_size_limit(Some(SIZE_LIMIT)).dfa(false);
        let config = config.hybrid(with_automata).onepass(with_automata).auto_prefilter(with_automata && IN_FILES);
        meta::Builder::new().configure(config).build_from_hir(&self.syntax).ok()
    }

    fn quick_to_build(&self) -> &meta::Regex {
        self.quick_to_build.get_or_init(|| self.build(false).expect("a regex of few states compiles"))
    }

    /// For all the searches through one text. `None` if that cannot hold a match.
    pub fn engine_for(&self, text: &[u8]) -> Option<&meta::Regex> {
        const WORTH_SIEVING: usize = 200;
        let engine = self.engine(text)?;
        if !IN_FILES || text.len() < WORTH_SIEVING || self.quick_to_run.get().is_none() || engine.is_accelerated() {
            return Some(engine);
        }
        let sieve = self.sieve.get_or_init(|| {
            let needs: Vec<_> = self.needs.as_ref()?.iter().map(|literal| &literal.0).collect();
            Prefilter::new(MatchKind::LeftmostFirst, &needs).filter(Prefilter::is_fast)
        });
        sieve.as_ref().is_none_or(|sieve| sieve.find(text, (0..text.len()).into()).is_some()).then_some(engine)
    }

    /// Every engine gives the same matches.
    fn engine(&self, text: &[u8]) -> Option<&meta::Regex> {
        const PER_CALL: usize = 16;
        const LITERALS_ARE_FASTER_BY: usize = 64;
        if self.quick_to_run.get().is_none() {
            let is_held = |needs: &Vec<Literal>| needs.iter().any(|literal| memmem::find(text, &literal.0).is_some());
            let ruled_out_by = self.needs.as_ref().filter(|needs| !is_held(needs));
            let work = text.len() + PER_CALL;
            let work = ruled_out_by.map_or(work, |needs| 1 + work * needs.len() / LITERALS_ARE_FASTER_BY);
            let worth_automata = if IN_FILES { 2500 } else { 1000 };
            if self.work_done.fetch_add(work, Ordering::Relaxed) + work < worth_automata {
                return ruled_out_by.is_none().then(|| self.quick_to_build());
            }
        }
        Some(self.quick_to_run.get_or_init(|| self.build(true)).as_ref().unwrap_or_else(|| self.quick_to_build()))
    }

    pub fn is_match(&self, text: impl AsRef<[u8]>) -> bool {
        // Without automata, stopping at the earliest match would mean the slowest engine.
        let input = || Input::new(text.as_ref()).earliest(self.quick_to_run.get().is_some());
        self.engine_for(text.as_ref()).is_some_and(|engine| engine.search_half(&input()).is_some())
    }

    pub fn find_at(&self, text: &[u8], start: usize) -> Option<Range<usize>> {
        Some(self.engine(text.get(start..)?)?.search(&Input::new(text).range(start..))?.range())
    }

    pub fn groups_at(&self, text: &[u8], start: usize) -> Option<Groups> {
        let engine = self.engine(text.get(start..)?)?;
        let mut groups = engine.create_captures();
        engine.search_captures(&Input::new(text).range(start..), &mut groups);
        groups.is_match().then_some(groups)
    }

    pub fn groups<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Groups> {
        self.engine_for(text).into_iter().flat_map(move |engine| engine.captures_iter(text))
    }

    pub fn group_names(&self) -> Vec<&str> {
        let (mut names, mut pending) = (Vec::new(), vec![&self.syntax]);
        while let Some(syntax) = pending.pop() {
            if let HirKind::Capture(group) = syntax.kind() {
                names.extend(group.name.as_deref());
            }
            pending.extend(syntax.kind().subs().iter().rev());
        }
        names
    }

    pub fn trace(&self) -> &Trace {
        self.trace.get_or_init(|| Trace::of_regex(&self.syntax))
    }

    pub fn has_groups(&self) -> bool {
        self.syntax.properties().explicit_captures_len() > 0
    }

    pub fn searches<'s, 't>(&'s self, text: &'t [u8]) -> Searches<'t, impl Fn() -> &'s Stepper> {
        Searches::new(text, move || &**self.stepper.get_or_init(|| Box::new(Stepper::new(&self.syntax))))
    }

    /// Every match, for as long as the searches can be paid for.
    pub fn paid_matches<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Range<usize>> {
        let (mut searches, mut at) = (self.searches(text), 0);
        let found = self.engine_for(text).into_iter().flat_map(move |engine| engine.find_iter(text));
        found.map(|hit| hit.range()).take_while(move |hit| searches.pay(std::mem::replace(&mut at, hit.end), hit.end))
    }

    /// The same with their groups, which take several times as long to find.
    pub fn paid_groups<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Groups> {
        let (mut searches, mut at) = (self.searches(text), 0);
        self.groups(text).take_while(move |groups| {
            groups.get_match().is_some_and(|hit| searches.pay(std::mem::replace(&mut at, hit.end()), hit.end()))
        })
    }
}

/// Where a named group matched.
pub fn named(groups: &Groups, name: &str) -> Option<Range<usize>> {
    let number = groups.group_info().pattern_names(groups.pattern()?).position(|group| group == Some(name))?;
    groups.get_group(number).map(|span| span.range())
}

#[cfg(test)]
mod tests {
    use super::Regex;

    proptest::proptest! {
        #[test]
        fn a_regex_matches_the_same_however_long_it_has_been_used(
            source in r"(\^|\\b)?(([ab.]{1,2}|\([ab]{1,2}\|[abc]{0,2}\)|\[ac\])[*+?]?\|?){1,4}\$?",
            text in "[abc \n]{0,12}",
        ) {
            let usual = regex::bytes::RegexBuilder::new(&source).multi_line(true).unicode(false).build().unwrap();
            let expected: Vec<_> = usual.find_iter(text.as_bytes()).map(|hit| hit.range()).collect();
            let regex = Regex::<true>::new(&source).unwrap();
            for _ in 0..2 {
                assert_eq!(regex.paid_matches(text.as_bytes()).collect::<Vec<_>>(), expected);
                assert_eq!(regex.is_match(&text), !expected.is_empty());
                regex.is_match([b'a'; 200_000]);
            }
        }
    }

    #[test]
    fn a_regex_that_is_too_large_is_refused() {
        assert!(Regex::<false>::new("(?:[a-z]{1000}){1000}").is_none());
    }
}
