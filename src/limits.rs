//! Bounds on what a scan takes on. Each lies well above what real repositories bring.

/// Deepest nesting of JSON, YAML, TOML and XML; their readers recurse.
pub const MAX_NESTING: usize = 256;

/// Deepest syntax tree. Each call in a chain is two levels.
pub const MAX_SYNTAX_DEPTH: usize = 1000;

/// Most nodes in one structured file, which bounds its memory at about 300 MB.
pub const MAX_NODES: usize = 3_000_000;

/// The states that all the regexes in a scanned repository's own packs may compile to.
pub const PROJECT_REGEX_WEIGHT: u64 = 500_000;

/// The rules, extractors and links in them; ordering these takes quadratic time.
pub const PROJECT_ITEMS: usize = 2000;

/// The limits that a user may meet, and so can raise.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Lockfiles reach tens of megabytes.
    pub file_bytes: u64,
    /// Source files that people write are far smaller than lockfiles.
    pub source_bytes: u64,
    pub files: usize,
    pub pack_bytes: u64,
}

pub const MEGABYTE: u64 = 1 << 20;

impl Default for Limits {
    fn default() -> Limits {
        Limits { file_bytes: 48 * MEGABYTE, source_bytes: 4 * MEGABYTE, files: 1_000_000, pack_bytes: 4 * MEGABYTE }
    }
}

impl Limits {
    /// Links can multiply facts; a pack that does so without end is cut off here.
    pub fn facts(files: usize) -> usize {
        1_000_000 + files * 100
    }
}
