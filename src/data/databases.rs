//! Precedence, paradigms and routing for the databases report.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::text::globs::FileGlob;
use crate::text::paths;

/// `data/databases.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Databases {
    pub precedence: IndexMap<String, Authority>,
    pub modules: Vec<String>,
    pub advisory: Vec<String>,
    pub drift_module: String,
    pub paradigms: IndexMap<String, Paradigm>,
    pub secondary: Vec<String>,
    pub speaks: IndexMap<String, String>,
    pub server_kinds: Vec<String>,
    test_setup: Vec<FileGlob>,
    /// In each language.
    pub establish: IndexMap<String, IndexMap<String, String>>,
    pub bookkeeping: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Authority {
    pub established: bool,
    pub means: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paradigm {
    pub without: Vec<String>,
    pub engines: Vec<String>,
}

impl Databases {
    pub fn paradigm_of(&self, engine: &str) -> Option<&str> {
        let holding = self.paradigms.iter().find(|(_, paradigm)| paradigm.engines.iter().any(|known| known == engine));
        holding.map(|(name, _)| name.as_str())
    }

    /// The paradigm of SQL, and of ORMs that name none.
    pub fn usual_paradigm(&self) -> &str {
        self.paradigms.first().map_or("", |(name, _)| name)
    }

    pub fn is_test_setup(&self, path: &str) -> bool {
        let path = paths::lowered(path);
        self.test_setup.iter().any(|glob| glob.is_match(&path))
    }

    /// Lower is more authoritative.
    pub fn rank(&self, authority: &str) -> usize {
        self.precedence.get_index_of(authority).unwrap_or(usize::MAX)
    }

    pub fn is_established(&self, authority: &str) -> bool {
        self.precedence.get(authority).is_some_and(|known| known.established)
    }

    /// Whether two engines are the same, or one is reached through the other's drivers.
    pub fn are_kin(&self, a: &str, b: &str) -> bool {
        let family = |engine| self.speaks.get(engine).map_or(engine, String::as_str);
        family(a) == family(b)
    }
}
