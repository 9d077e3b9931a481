//! From facts to claims and their confidence. Nothing here sees a file or names a technology.

mod claim;
mod conclude;
mod rules;
pub mod stores;
pub mod tally;

pub use claim::{Claim, Findings};
