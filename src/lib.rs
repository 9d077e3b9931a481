//! Says what a repository really uses, with evidence and confidence for every claim.
//!
//! ```
//! let scanner = stackproof::Scanner::builder().build()?;
//! let inventory = scanner.inventory(".")?;
//! for claim in inventory.claims.iter().filter(|claim| claim.level >= stackproof::Level::Medium) {
//!     println!("{}: {} = {} ({})", claim.unit, claim.field, claim.value, claim.evidence[0].file);
//! }
//! assert!(inventory.claims.iter().any(|claim| claim.value == "rust"));
//! # Ok::<(), stackproof::Error>(())
//! ```
//!
//! An [`Inventory`] serialises to the same JSON as `stackproof scan --format json`.

mod cases;
mod claims;
mod cli;
mod data;
mod effort;
mod error;
mod extract;
mod fact;
mod formats;
mod heuristic;
mod home;
mod limits;
mod link;
mod live;
mod map;
mod matching;
mod pack;
#[cfg(test)]
mod properties;
mod repo;
mod report;
mod review;
mod scan;
mod scanner;
mod template;
mod text;

pub use claims::VersionKind;
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use data::confidence::Level;
pub use error::Error;
pub use fact::Warning;
pub use report::{Claim, Evidence, Inventory, Place, Question, Stats, Unit};
pub use scanner::{Builder, Scanner};
