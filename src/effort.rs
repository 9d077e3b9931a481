//! Bounds the work of one pack item. Counting steps and bytes instead of time keeps the output the same on every machine.

use std::cell::Cell;
use std::ops::{Add, Div, Mul};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::limits::{Limit, MEGABYTE};

/// Copying or searching this much text counts as a step.
const BYTES_PER_STEP: usize = 16;

/// Work done, or allowed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub steps: u64,
    /// Bytes that stay in memory, as facts.
    pub kept: u64,
}

impl Cost {
    /// What any item may take on top of the share that its input earns: about a second.
    pub const SPARE: Cost = Cost { steps: 10_000_000, kept: 64 * MEGABYTE };
    pub const PER_FILE: Cost = Cost { steps: 4000, kept: 4000 };
    pub const PER_BYTE: Cost = Cost { steps: 8, kept: 32 };
    /// For each fact that a link or rule starts from.
    pub const PER_FACT: Cost = Cost { steps: 2000, kept: 4000 };
    const ENDLESS: Cost = Cost { steps: u64::MAX, kept: u64::MAX };

    /// The part of this cost that `allowed` does not cover.
    pub fn beyond(self, allowed: Cost) -> Cost {
        Cost { steps: self.steps.saturating_sub(allowed.steps), kept: self.kept.saturating_sub(allowed.kept) }
    }

    pub fn is_nothing(self) -> bool {
        self.steps == 0 && self.kept == 0
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost { steps: self.steps + other.steps, kept: self.kept + other.kept }
    }
}

impl Mul<usize> for Cost {
    type Output = Cost;

    fn mul(self, times: usize) -> Cost {
        Cost { steps: self.steps * times as u64, kept: self.kept * times as u64 }
    }
}

impl Div<usize> for Cost {
    type Output = Cost;

    fn div(self, parts: usize) -> Cost {
        Cost { steps: self.steps / parts as u64, kept: self.kept / parts as u64 }
    }
}

thread_local! {
    static STEPS_LEFT: Cell<u64> = const { Cell::new(Cost::ENDLESS.steps) };
    static KEPT_LEFT: Cell<u64> = const { Cell::new(Cost::ENDLESS.kept) };
    static REACHED: Cell<Option<Limit>> = const { Cell::new(None) };
}

/// The account of one item's work on one input.
pub struct Meter {
    allowed: Cost,
    left: Cost,
    reached: Option<Limit>,
}

impl Meter {
    pub fn new(allowed: Cost) -> Meter {
        Meter { allowed, left: allowed, reached: None }
    }

    /// Charges `work` to this meter. It may be called again, to go on.
    pub fn run<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.trade_places();
        let result = work();
        self.trade_places();
        result
    }

    fn trade_places(&mut self) {
        self.left = Cost { steps: STEPS_LEFT.replace(self.left.steps), kept: KEPT_LEFT.replace(self.left.kept) };
        self.reached = REACHED.replace(self.reached);
    }

    pub fn used(&self) -> Cost {
        self.allowed.beyond(self.left)
    }

    /// If so, nothing that was worked out since can be trusted.
    pub fn is_exhausted(&self) -> bool {
        self.left.steps == 0
    }

    /// The first fixed limit that the work met since this was last asked.
    pub fn take_reached(&mut self) -> Option<Limit> {
        self.reached.take()
    }
}

/// What one extractor may take beyond the shares of all its files. Whether it is overdrawn does not depend on their order.
#[derive(Default)]
pub struct Reserve {
    steps: AtomicU64,
    kept: AtomicU64,
}

impl Reserve {
    /// One odd file cannot empty it.
    const SIZE_IN_SPARES: usize = 2;

    pub fn draw(&self, cost: Cost) {
        self.steps.fetch_add(cost.steps, Ordering::Relaxed);
        self.kept.fetch_add(cost.kept, Ordering::Relaxed);
    }

    pub fn is_overdrawn(&self, files: usize) -> bool {
        let drawn = Cost { steps: self.steps.load(Ordering::Relaxed), kept: self.kept.load(Ordering::Relaxed) };
        !drawn.beyond(Cost::SPARE * Reserve::SIZE_IN_SPARES + Cost::PER_FILE * files).is_nothing()
    }
}

/// Whether to go on.
#[inline]
pub fn spend(steps: usize) -> bool {
    let left = STEPS_LEFT.get().saturating_sub(steps as u64);
    STEPS_LEFT.set(left);
    left > 0
}

#[inline]
pub fn spend_on_text(bytes: usize) -> bool {
    spend(1 + bytes / BYTES_PER_STEP)
}

/// Whether this many more bytes may stay in memory.
pub fn keep(bytes: usize) -> bool {
    let left = KEPT_LEFT.get().saturating_sub(bytes as u64);
    KEPT_LEFT.set(left);
    if left == 0 { spend(usize::MAX) } else { spend_on_text(bytes) }
}

/// Notes that a fixed limit left something out, which becomes a warning that names the item at work.
pub fn reach(limit: Limit) {
    REACHED.set(REACHED.get().or(Some(limit)));
}

/// `fits`, with a note if it is false.
#[inline]
pub fn within(limit: Limit, fits: bool) -> bool {
    if !fits {
        reach(limit);
    }
    fits
}

/// The first `most` items, with a note if there are more.
pub fn capped<T>(items: impl IntoIterator<Item = T>, most: usize, limit: Limit) -> impl Iterator<Item = T> {
    items.into_iter().enumerate().take_while(move |(count, _)| within(limit, *count < most)).map(|(_, item)| item)
}
