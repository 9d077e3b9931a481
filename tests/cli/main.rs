//! Drives the `stackproof` binary as its users do. One crate with a module for each subject, so that it links once.

mod cases;
mod support;
mod tutorial;
