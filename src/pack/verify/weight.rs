//! What a regex will cost to compile, from its text alone.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

/// What even the smallest regex costs.
const OVERHEAD: u64 = 100;

/// About how many states it compiles to.
pub fn of_regex(source: &str) -> u64 {
    let parse = |unicode| ParserBuilder::new().utf8(false).unicode(unicode).build().parse(source).ok();
    parse(false).or_else(|| parse(true)).map_or(0, |hir| states(&hir)).saturating_add(OVERHEAD)
}

/// The parser bounds the depth.
fn states(hir: &Hir) -> u64 {
    let inner = hir.kind().subs().iter().map(states).fold(0, u64::saturating_add);
    match hir.kind() {
        HirKind::Literal(literal) => literal.0.len() as u64,
        HirKind::Class(Class::Unicode(class)) => class.ranges().len() as u64 + 1,
        HirKind::Repetition(repeat) => inner.saturating_mul(repeat.max.unwrap_or(repeat.min).max(1).into()),
        _ => inner.saturating_add(1),
    }
}
