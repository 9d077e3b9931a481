//! Drives the `stackproof` binary as its users do. One crate with a module for each subject, so that it links once.

mod brief;
mod cases;
mod corrections;
mod data;
mod diagnostics;
mod floors;
mod gate;
mod git;
mod growth;
mod hostile;
mod inspect;
mod layers;
#[cfg(feature = "live")]
mod live;
mod released;
mod reports;
mod revisions;
mod rules_diff;
mod scan;
mod secrets;
mod support;
mod tutorial;
