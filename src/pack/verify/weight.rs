//! What a regex will cost to compile, from its text alone.

use crate::text::regex;

/// What even the smallest regex costs.
const OVERHEAD: u64 = 100;

/// About how many states it compiles to.
pub fn of_regex(source: &str) -> u64 {
    regex::parse(source).as_ref().map_or(0, regex::states).saturating_add(OVERHEAD)
}
