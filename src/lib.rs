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
//! An [`Inventory`] serialises to the same JSON as `stackproof scan --format json`. A [`Repository`] gives every other
//! report, facts, queries and checks:
//!
//! ```
//! use stackproof::{Format, Options, Report, Scanner};
//!
//! let scanner = Scanner::builder().build()?;
//! let repository = scanner.open(".")?;
//! assert!(repository.query("cargo:serde >= 1")?.matched);
//! let brief = repository.brief(&Options::default().unit("src").budget(2000))?;
//! assert!(brief.render(Format::Markdown).len() <= 2000);
//! # Ok::<(), stackproof::Error>(())
//! ```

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
mod mcp;
mod pack;
mod policy;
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
pub use policy::CheckOptions;
pub use report::{Claim, Evidence, Format, Inventory, Options, Place, Question, Report, Stats, Unit};
pub use scanner::{Builder, Repository, Scanner};

/// What the methods of a [`Repository`] return, besides the [`Inventory`].
pub mod reports {
    pub use crate::claims::stores::Drift;
    pub use crate::map::NodeKind;
    pub use crate::pack::format::Severity;
    pub use crate::policy::{Check, Checked, IdleWaiver, Violation, Waived};
    pub use crate::report::Document;
    pub use crate::report::brief::{Brief, LeftOut, Line, Section};
    pub use crate::report::databases::{Databases, Stack};
    pub use crate::report::facts::{FactList, ShownFact as Fact};
    pub use crate::report::map::{Edge, Map, Node};
    pub use crate::report::project::use_cases::Status;
    pub use crate::report::project::{Project, Verdict};
    pub use crate::report::proposal::{Proposal, Row};
    pub use crate::report::query::Answer;
    pub use crate::report::run::{Command, Run, RunUnit, Variable};
    pub use crate::review::changes::{Change, Direction, Key};
    pub use crate::review::compare::Diff;
    pub use crate::review::explain::Explanation;
}
