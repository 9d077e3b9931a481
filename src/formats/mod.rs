//! Parsers: structured files as one kind of tree, and source code by its grammar.

pub mod address;
pub mod grammar;
pub mod notebook;
pub mod tree;
