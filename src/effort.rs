//! Bounds the work on one file or link. Counting steps instead of time keeps the output the same on every machine.

use std::cell::Cell;

/// Steps that any file or link may take: about a second.
const BASE: u64 = 10_000_000;

/// More for each byte of a file.
pub const PER_BYTE: u64 = 20;

/// More for each fact that a link visits.
pub const PER_FACT: u64 = 2000;

/// Copying or searching this much text counts as a step.
const BYTES_PER_STEP: usize = 16;

thread_local! {
    static LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// Runs `work` with `extra` steps on top of the base, and says whether they were enough.
pub fn metered<T>(extra: u64, work: impl FnOnce() -> T) -> (T, bool) {
    metered_part(1, extra, work)
}

/// The same for one of several parts of a job, which share the base.
pub fn metered_part<T>(parts: usize, extra: u64, work: impl FnOnce() -> T) -> (T, bool) {
    let outer = LEFT.replace(BASE / parts as u64 + extra);
    let result = work();
    (result, LEFT.replace(outer) > 0)
}

/// Whether to go on. Once it says no, nothing that is worked out can be trusted.
pub fn spend(steps: usize) -> bool {
    let left = LEFT.get().saturating_sub(steps as u64);
    LEFT.set(left);
    left > 0
}

pub fn spend_on_text(bytes: usize) -> bool {
    spend(1 + bytes / BYTES_PER_STEP)
}
