//! Bounds on what a scan takes on. Each lies well above what real repositories bring.

/// Deepest nesting of JSON, YAML, TOML and XML; their readers recurse.
pub const MAX_NESTING: usize = 256;

/// Deepest syntax tree. Each call in a chain is two levels.
pub const MAX_SYNTAX_DEPTH: usize = 10_000;

/// Most nodes in one structured file, which bounds its memory at about 300 MB.
pub const MAX_NODES: usize = 3_000_000;

/// Templates multiply their values.
pub const MAX_VALUES: usize = 4096;

/// No name or path is this long; it also stops a pack that doubles a value again and again.
pub const MAX_VALUE_BYTES: usize = 64 << 10;

/// A filter may work on a whole script, but chained replacements can grow text without bound.
pub const MAX_EDITED_BYTES: usize = 1 << 20;

/// Mounts, scopes, constants and concatenations that lie inside each other are followed by recursion.
pub const MAX_FOLLOWED: usize = 200;

/// Modules that pass a name on. Each may make the links run again.
pub const MAX_IMPORT_DEPTH: usize = 32;

/// The ways to one router, beyond one for each mount and scope. Only mounts of mounts multiply like that.
pub const MAX_MULTIPLIED_PREFIXES: usize = 1024;

/// Of a README, where a description lies near the top.
pub const MAX_PROSE_BYTES: usize = 256 << 10;

/// A limit that an item of a pack has reached. It is shown after the item's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Limit {
    #[error("was cut short: it took too many steps, or kept too many bytes")]
    Effort,
    #[error("was cut short: the scan has made too many facts")]
    Facts,
    #[error("left out values: one expression has more than {MAX_VALUES}")]
    Values,
    #[error("left out a value that is longer than {} KB", MAX_VALUE_BYTES >> 10)]
    LongValue,
    #[error("left out a value that a filter makes longer than {} MB", MAX_EDITED_BYTES >> 20)]
    Edited,
    #[error("did not follow what lies more than {MAX_FOLLOWED} levels deep")]
    Followed,
    #[error("left out paths: nested mounts lead to one router in more than {MAX_MULTIPLIED_PREFIXES} ways")]
    Prefixes,
    #[error("read only the first {} KB of prose", MAX_PROSE_BYTES >> 10)]
    Prose,
}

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
