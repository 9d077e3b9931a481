//! What folders and file names say about the files in them.

use std::sync::OnceLock;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::globs::FileGlob;
use crate::text::pattern::Pattern;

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
    pub skipped: Vec<String>,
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
    compiled: OnceLock<(GlobSet, Vec<Role>)>,
}

impl RoleGlobs {
    pub fn role(&self, path: &str) -> Option<Role> {
        let (set, roles) = self.compiled.get_or_init(|| {
            let (mut set, mut roles) = (GlobSetBuilder::new(), Vec::new());
            for (role, glob) in self.globs.iter().flat_map(|(role, globs)| globs.iter().map(move |glob| (role, glob))) {
                if let Ok(glob) = GlobBuilder::new(glob.source()).literal_separator(true).build() {
                    set.add(glob);
                    roles.push(*role);
                }
            }
            (set.build().unwrap_or_default(), roles)
        });
        set.matches(path).first().map(|index| roles[*index])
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
