//! Properties that hold for any input. The seed is fixed, so a failure shows on every run.

mod expressions;
mod invariance;
mod no_panics;
mod scans;
mod secrets;

use std::fmt::Debug;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};
use tempfile::TempDir;

use crate::scan::{Library, Sources};

/// The built-in packs, with their tests.
static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    Library::load(&Sources { with_tests: true, ..Sources::default() }).expect("the built-in packs load")
});

fn check<T: Debug>(cases: u32, inputs: impl Strategy<Value = T>, property: impl Fn(T) -> TestCaseResult) {
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    if let Err(failure) = TestRunner::new(config).run(&inputs, property) {
        panic!("{failure}");
    }
}

/// Random text rarely gets past a parser's first byte, so most of this is the space-separated `tokens`.
fn soup(tokens: &'static str, most: usize) -> impl Strategy<Value = String> {
    let tokens: Vec<&str> = tokens.split(' ').chain([" ", " ", "  ", "\n", "\n", "\t", "é", "語", "\u{a0}"]).collect();
    let piece = prop_oneof![
        20 => prop::sample::select(tokens).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..most).prop_map(|pieces| pieces.concat())
}

fn repository(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = root.path().join(name.as_ref());
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    root
}
