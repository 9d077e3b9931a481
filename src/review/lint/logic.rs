//! What follows from the shape of a heuristic alone. Each answer of `true` is certain; `false` may be "cannot tell".

use crate::heuristic::{Expr, Function, Signal};
use crate::text::wildcard;

/// Looks through functions that change evidence and not truth.
fn plain(expr: &Expr) -> &Expr {
    match expr {
        Expr::Call(
            Function::Listed | Function::Limited | Function::Configured | Function::Used | Function::Given,
            inner,
        ) => plain(inner),
        _ => expr,
    }
}

/// Whether `wider` holds whenever `narrower` does.
pub fn implies(narrower: &Expr, wider: &Expr) -> bool {
    match (plain(narrower), plain(wider)) {
        (Expr::Any(parts), _) => parts.iter().all(|part| implies(part, wider)),
        (_, Expr::All(parts)) => parts.iter().all(|part| implies(narrower, part)),
        (Expr::All(parts), _) if parts.iter().any(|part| implies(part, wider)) => true,
        (_, Expr::Any(parts)) => parts.iter().any(|part| implies(narrower, part)),
        (Expr::Not(ours), Expr::Not(theirs)) => implies(theirs, ours),
        (Expr::Call(ours, inner), Expr::Call(theirs, outer)) => ours == theirs && implies(inner, outer),
        (Expr::Signal(ours), Expr::Signal(theirs)) => is_narrower(ours, theirs),
        (ours, theirs) => ours == theirs,
    }
}

fn is_narrower(ours: &Signal, theirs: &Signal) -> bool {
    let is_covered = !ours.value.contains(['*', '{'])
        && wildcard::alternatives(&theirs.value).iter().any(|pattern| wildcard::matches_path(pattern, &ours.value));
    ours.prefix == theirs.prefix
        && (ours.value == theirs.value || is_covered)
        && theirs.filters.iter().all(|filter| ours.filters.contains(filter))
        && theirs.conditions.iter().all(|condition| ours.conditions.contains(condition))
}

pub fn contradicts_itself(expr: &Expr) -> bool {
    match plain(expr) {
        Expr::Any(parts) => parts.iter().all(contradicts_itself),
        Expr::All(parts) => parts.iter().any(|part| {
            contradicts_itself(part)
                || matches!(part, Expr::Not(refused) if parts.iter().any(|other| implies(other, refused)))
        }),
        _ => false,
    }
}

pub fn gives_evidence(expr: &Expr) -> bool {
    match expr {
        Expr::Signal(_) => true,
        Expr::Not(_) | Expr::Call(Function::Given, _) => false,
        _ => expr.children().iter().any(gives_evidence),
    }
}
