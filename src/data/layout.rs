//! What folders and file names say about the files in them.

use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::glob_index::GlobIndex;
use crate::text::globs::{FileGlob, Glob};
use crate::text::pattern::Pattern;
use crate::text::wildcard;

/// What a file is to its project. Only source and test files are evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Source,
    Test,
    Docs,
    Example,
    Fixture,
    Generated,
    Vendored,
}

impl Role {
    pub fn is_aside(self) -> bool {
        !matches!(self, Role::Source | Role::Test)
    }

    pub fn name(self) -> &'static str {
        ["source", "test", "docs", "example", "fixture", "generated", "vendored"][self as usize]
    }
}

/// `data/layout.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub skipped: FxHashSet<String>,
    pub skipped_if_holding: Vec<String>,
    pub skipped_pairs: IndexMap<String, Vec<String>>,
    pub always_seen: Vec<FileGlob>,
    pub roles: RoleGlobs,
    pub unit_roles: RoleGlobs,
    pub minor_units: Vec<FileGlob>,
    pub generated_header: Pattern,
    pub minified_line: usize,
}

impl Layout {
    /// A bundle may keep licence headers and some short lines, so this asks where most of its bytes are.
    pub fn is_minified(&self, text: &str) -> bool {
        let in_long_lines =
            || text.split('\n').map(str::len).filter(|length| *length > self.minified_line).sum::<usize>();
        text.len() > 4 * self.minified_line && in_long_lines() * 2 > text.len()
    }
}

/// Globs for each role; the first role that fits wins.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct RoleGlobs {
    globs: IndexMap<Role, Vec<FileGlob>>,
    #[serde(skip)]
    compiled: OnceLock<GlobIndex<Glob, usize>>,
}

impl RoleGlobs {
    pub fn role(&self, path: &str) -> Option<Role> {
        let index = self.compiled.get_or_init(|| {
            let mut index = GlobIndex::default();
            for (rank, globs) in self.globs.values().enumerate() {
                // Unlike a pack's globs, these mind the letter case.
                for text in globs.iter().flat_map(|glob| wildcard::alternatives(glob.source())) {
                    index.add(Glob::new(text.into()), rank);
                }
            }
            index
        });
        let rank = *index.matching(path).min()?;
        self.globs.get_index(rank).map(|(role, _)| *role)
    }
}

#[cfg(test)]
mod tests {
    use crate::data::Data;
    use crate::home::Home;

    #[test]
    fn a_bundle_is_minified_despite_its_header_and_code_with_one_long_line_is_not() {
        let layout = Data::load(&Home::default()).unwrap().layout;
        assert!(layout.is_minified(&(" * licence\n".repeat(200) + &"a=b;".repeat(2000))));
        assert!(!layout.is_minified(&("total += line.price;\n".repeat(200) + &"A".repeat(3000))));
    }
}
