//! From facts to claims and their confidence. Nothing here sees a file or names a technology.

mod claim;
mod conclude;
mod findings;
mod rules;
pub mod stores;
pub mod tally;
mod versions;

pub use claim::Claim;
pub use findings::Findings;
pub use versions::{Version, VersionKind};
