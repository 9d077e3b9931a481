//! Remembers the prefixes of each router, and ends the cycles among their mounts.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::prefix::Prefix;
use crate::effort;
use crate::limits::{Limit, MAX_FOLLOWED};
use crate::link::symbols::Place;

/// Results from inside a cycle of mounts depend on where it was entered, so they are worked out again, this many times.
const MAX_RETRIES: usize = 10_000;

/// A router and the family that asks about it.
pub type Router<'a> = (Place, &'a str);

#[derive(Default)]
pub struct Memory<'a> {
    known: FxHashMap<Router<'a>, Rc<[Prefix]>>,
    /// The routers that are being worked out, outermost first.
    open: Vec<Open<'a>>,
    retries: usize,
}

struct Open<'a> {
    router: Router<'a>,
    /// The outermost open router that the work on this one has led back to.
    led_back_to: Option<usize>,
}

impl<'a> Memory<'a> {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// The router's prefixes, if they need no work. Otherwise the router is open until [`Memory::close`].
    pub fn recall_or_open(&mut self, router: Router<'a>) -> Option<Rc<[Prefix]>> {
        if let Some(known) = self.known.get(&router) {
            return Some(known.clone());
        }
        if !effort::within(Limit::Followed, self.depth() < MAX_FOLLOWED) {
            return Some([Prefix::too_deep(true)].into());
        }
        if let Some(start) = self.open.iter().position(|open| open.router == router) {
            self.lead_back_to(start);
            return Some(Rc::default());
        }
        self.open.push(Open { router, led_back_to: None });
        None
    }

    /// Whether the innermost open router lies on a cycle through one further out.
    pub fn is_in_cycle(&self) -> bool {
        self.open.last().and_then(|open| open.led_back_to).is_some_and(|start| start + 1 < self.depth())
    }

    pub fn close(&mut self, prefixes: &Rc<[Prefix]>) {
        let is_in_cycle = self.is_in_cycle();
        let Some(Open { router, led_back_to }) = self.open.pop() else { return };
        led_back_to.filter(|_| is_in_cycle).into_iter().for_each(|start| self.lead_back_to(start));
        if is_in_cycle && effort::within(Limit::Prefixes, self.retries < MAX_RETRIES) {
            self.retries += 1;
        } else if effort::keep(prefixes.iter().map(|prefix| size_of::<Prefix>() + size_of_val(&*prefix.pieces)).sum()) {
            self.known.insert(router, prefixes.clone());
        }
    }

    fn lead_back_to(&mut self, start: usize) {
        if let Some(open) = self.open.last_mut() {
            open.led_back_to = Some(open.led_back_to.map_or(start, |earlier| earlier.min(start)));
        }
    }
}
