//! For those who write and review rules: lints, explanations and differences.

pub mod changes;
pub mod compare;
pub mod diff;
pub mod explain;
pub mod lint;
pub mod list;
pub mod show;
