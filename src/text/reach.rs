//! Charges a regex for the text that it reads past its matches, as `name(?:.*tail)?` reads to the end after each one.
//!
//! The regex library does not say how far a search went. So now and then a search is run again, byte by byte.

use regex_automata::Input;
use regex_automata::hybrid::dfa::{Config, DFA};
use regex_automata::nfa::thompson;
use regex_syntax::hir::Hir;

use crate::effort;

/// One search in this many is measured, and stands for them all.
const STRIDE: usize = 32;

/// Reading this far again costs no more than the match's own facts.
const NEAR_END: usize = 2048;

/// A regex as an automaton that can be stepped.
pub struct Stepper(Option<DFA>);

impl Stepper {
    pub fn new(syntax: &Hir) -> Stepper {
        let states = thompson::Compiler::new().configure(thompson::Config::new().utf8(false)).build_from_hir(syntax);
        let config = Config::new().unicode_word_boundary(true).skip_cache_capacity_check(true);
        Stepper(states.ok().and_then(|states| DFA::builder().configure(config).build_from_nfa(states).ok()))
    }

    /// Where a search from `start` stops reading.
    fn reach(&self, text: &[u8], start: usize) -> Option<usize> {
        let dfa = self.0.as_ref()?;
        let mut cache = dfa.create_cache();
        let mut state = dfa.start_state_forward(&mut cache, &Input::new(text).range(start..)).ok()?;
        for (at, byte) in text.iter().enumerate().skip(start) {
            state = dfa.next_state(&mut cache, state, *byte).ok()?;
            if state.is_dead() || state.is_quit() {
                return Some(at);
            }
        }
        Some(text.len())
    }
}

/// Pays for the searches of one regex through one text.
pub struct Searches<'t, F> {
    text: &'t [u8],
    stepper: F,
    count: usize,
}

impl<'t, 's, F: Fn() -> &'s Stepper> Searches<'t, F> {
    pub fn new(text: &'t [u8], stepper: F) -> Self {
        Searches { text, stepper, count: 0 }
    }

    /// Whether to go on after a search from `start` whose match ends at `end`.
    pub fn pay(&mut self, start: usize, end: usize) -> bool {
        self.count += 1;
        let is_measured = self.count.is_multiple_of(STRIDE) && self.text.len() - end > NEAR_END;
        let reach = is_measured.then(|| (self.stepper)().reach(self.text, start)).flatten().unwrap_or(end);
        effort::spend_on_text(end - start + reach.saturating_sub(end) * STRIDE)
    }
}
