//! Regular expressions as packs write them.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use regex::bytes::{Regex, RegexBuilder};
use regex_automata::meta;
use regex_automata::util::captures::Captures;
use regex_automata::util::syntax;

use super::lazy::{Compile, Lazy, SyntaxError};
use super::reach::{Searches, Stepper};
use crate::effort;
use crate::limits::{Limit, MAX_EDITED_BYTES};

/// Bounds the compiled program, so that an untrusted pack cannot ask for gigabytes.
const SIZE_LIMIT: usize = 4 << 20;

/// A regex that is searched for in files.
pub type Pattern = Lazy<Searched<Regex>>;

/// A regex that is searched for in a value.
pub type ValuePattern = Lazy<Searched<Tiered>>;

/// A regex that must match a whole value.
pub type WholePattern = Lazy<Whole>;

/// A compiled regex that can be charged for repeated searches.
pub struct Searched<R> {
    regex: R,
    source: Box<str>,
    stepper: OnceLock<Box<Stepper>>,
}

impl<R> Searched<R> {
    fn new(regex: R, source: &str) -> Searched<R> {
        Searched { regex, source: source.into(), stepper: OnceLock::new() }
    }

    pub fn searches<'s, 't>(&'s self, text: &'t [u8]) -> Searches<'t, impl Fn() -> &'s Stepper> {
        Searches::new(text, move || &**self.stepper.get_or_init(|| Box::new(Stepper::new(&self.source))))
    }
}

impl<R> Deref for Searched<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.regex
    }
}

impl Searched<Tiered> {
    /// Every match, for as long as the searches can be paid for.
    pub fn all_in<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Captures> + 'a {
        let (mut searches, mut at) = (self.searches(text), 0);
        self.for_text(text).captures_iter(text).take_while(move |groups| {
            groups.get_match().is_some_and(|hit| searches.pay(std::mem::replace(&mut at, hit.end()), hit.end()))
        })
    }
}

impl Compile for Searched<Regex> {
    const DESCRIPTION: &'static str = "A regular expression";

    fn compile(source: &str) -> Result<Self, SyntaxError> {
        build(source).map(|regex| Searched::new(regex, source)).map_err(|_| describe(source))
    }
}

impl Compile for Searched<Tiered> {
    const DESCRIPTION: &'static str = Searched::<Regex>::DESCRIPTION;

    fn compile(source: &str) -> Result<Self, SyntaxError> {
        Tiered::new(source).map(|regex| Searched::new(regex, source)).ok_or_else(|| describe(source))
    }
}

/// ASCII classes compile five times faster; only a pattern that needs Unicode gets it.
fn build(source: &str) -> Result<Regex, regex::Error> {
    let build = |unicode| RegexBuilder::new(source).multi_line(true).unicode(unicode).size_limit(SIZE_LIMIT).build();
    build(false).or_else(|_| build(true))
}

/// A regex for short texts. Most see a few of them in a scan, and an automaton would take longer to build than it saves.
pub struct Tiered {
    quick_to_build: meta::Regex,
    quick_to_run: OnceLock<Option<meta::Regex>>,
    source: Box<str>,
    bytes_seen: AtomicUsize,
}

impl Tiered {
    fn new(source: &str) -> Option<Tiered> {
        let (quick_to_run, bytes_seen) = Default::default();
        Some(Tiered { quick_to_build: Tiered::build(source, false)?, quick_to_run, source: source.into(), bytes_seen })
    }

    /// Without a search for literals, which takes half the time to compile and repays that only on long text.
    fn build(source: &str, with_automata: bool) -> Option<meta::Regex> {
        let config = meta::Config::new().auto_prefilter(false).utf8_empty(false).nfa_size_limit(Some(SIZE_LIMIT));
        let config = config.hybrid(with_automata).onepass(with_automata).dfa(false);
        let build = |unicode| {
            let syntax = syntax::Config::new().multi_line(true).unicode(unicode).utf8(false);
            meta::Builder::new().configure(config.clone()).syntax(syntax).build(source).ok()
        };
        build(false).or_else(|| build(true))
    }

    /// Both give the same matches.
    fn for_text(&self, text: &[u8]) -> &meta::Regex {
        const WORTH_AUTOMATA: usize = 800;
        const PER_CALL: usize = 16;
        let is_rare =
            || self.bytes_seen.fetch_add(text.len() + PER_CALL, Ordering::Relaxed) + text.len() < WORTH_AUTOMATA;
        if self.quick_to_run.get().is_none() && is_rare() {
            return &self.quick_to_build;
        }
        self.quick_to_run.get_or_init(|| Tiered::build(&self.source, true)).as_ref().unwrap_or(&self.quick_to_build)
    }

    pub fn is_match(&self, text: impl AsRef<[u8]>) -> bool {
        self.for_text(text.as_ref()).is_match(text.as_ref())
    }
}

fn describe(source: &str) -> SyntaxError {
    let located = |kind: String, span: &regex_syntax::ast::Span| {
        SyntaxError::new(format!("bad regex: {kind}"), span.start.offset..span.end.offset)
            .help("put a backslash before a character that is meant literally, as in `\\(`")
    };
    match regex_syntax::ParserBuilder::new().utf8(false).build().parse(source) {
        Err(regex_syntax::Error::Parse(error)) => located(error.kind().to_string(), error.span()),
        Err(regex_syntax::Error::Translate(error)) => located(error.kind().to_string(), error.span()),
        _ => SyntaxError::new(format!("bad regex: it compiles to more than {} MB", SIZE_LIMIT >> 20), 0..source.len())
            .help("use smaller repeat counts"),
    }
}

impl Pattern {
    pub fn is_match(&self, text: &str) -> bool {
        self.get().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    pub fn group_names(&self) -> impl Iterator<Item = &str> {
        self.get().into_iter().flat_map(|regex| regex.capture_names().flatten())
    }
}

impl ValuePattern {
    pub fn is_match(&self, text: &str) -> bool {
        self.get().is_some_and(|regex| regex.is_match(text))
    }

    /// `None` if the result would be too long.
    pub fn replace_all<'t>(&self, text: &'t str, with: &str) -> Option<Cow<'t, str>> {
        effort::spend_on_text(text.len());
        // Most texts have no match, and learning that allocates nothing.
        let Some(regex) = self.get().filter(|regex| regex.is_match(text)) else { return Some(Cow::Borrowed(text)) };
        let (bytes, mut replaced, mut done) = (text.as_bytes(), Vec::new(), 0);
        for groups in regex.all_in(bytes) {
            let Some(hit) = groups.get_match().filter(|_| replaced.len() <= MAX_EDITED_BYTES) else { break };
            replaced.extend(&bytes[done..hit.start()]);
            groups.interpolate_bytes_into(bytes, with.as_bytes(), &mut replaced);
            done = hit.end();
        }
        replaced.extend(&bytes[done..]);
        let fits = effort::within(Limit::Edited, replaced.len() <= MAX_EDITED_BYTES);
        fits.then(|| Cow::Owned(String::from_utf8_lossy(&replaced).into_owned()))
    }
}

/// Most whole-value tests are a few plain words, which need no regex.
pub enum Whole {
    Anything,
    Words(Vec<Box<str>>),
    Regex(Box<Tiered>),
}

impl Compile for Whole {
    const DESCRIPTION: &'static str = "A regular expression for the whole value";

    fn compile(source: &str) -> Result<Whole, SyntaxError> {
        if source == ".+" {
            return Ok(Whole::Anything);
        }
        if source.bytes().all(|byte| super::is_word(byte) || b"|-/: @".contains(&byte)) {
            return Ok(Whole::Words(source.split('|').map(Box::from).collect()));
        }
        Tiered::new(&format!(r"\A(?s:{source})\z"))
            .map(|regex| Whole::Regex(regex.into()))
            .ok_or_else(|| describe(source))
    }
}

impl WholePattern {
    pub fn is_match(&self, text: &str) -> bool {
        match self.get() {
            Some(Whole::Anything) => !text.is_empty(),
            Some(Whole::Words(words)) => words.iter().any(|word| **word == *text),
            Some(Whole::Regex(regex)) => regex.is_match(text.as_bytes()),
            None => false,
        }
    }
}
