//! The attributes that a link reads, held against those that such facts can have.

use super::{advice, warning};
use crate::error::problem::Located;
use crate::pack::format::{COUNT, Join, Link, Take};
use crate::pack::locate::Origin;
use crate::pack::supply::Supply;
use crate::repo::FILE_CAPTURES;
use crate::text::closest;

/// One place where a link names an attribute.
pub struct Read<'l> {
    pub kind: &'l str,
    pub attribute: &'l str,
    /// The string of the pack that names it.
    source: &'l str,
    /// It is the whole of an expression, so without it nothing is made.
    is_bare: bool,
}

pub fn reads<'l>(link: &'l Link) -> Vec<Read<'l>> {
    let in_templates = link
        .templates()
        .flat_map(|template| template.expressions().map(|expression| (template.source(), expression, true)));
    let in_tests = link.tested().filter_map(|test| Some((test.source(), test.get()?, false)));
    let mut reads = Vec::new();
    for (source, expression, is_template) in in_templates.chain(in_tests) {
        let is_bare = is_template && expression.filters().next().is_none();
        for name in expression.captures().filter(|name| !link.lets.contains_key(*name)) {
            let joined = name.split_once('.').and_then(|(join, attribute)| {
                Some((link.join.iter().find(|known| known.name == join)?.kind.as_str(), attribute))
            });
            let is_count = |join: &Join| join.take == Take::Count && name == format!("{}.{COUNT}", join.name);
            if link.join.iter().any(is_count) {
                continue;
            }
            let owner = joined.or(link.from.as_deref().map(|kind| (kind, name)));
            reads.extend(owner.map(|(kind, attribute)| Read { kind, attribute, source, is_bare }));
        }
    }
    let keys = link.join.iter().flat_map(|join| join.on.keys().map(|key| (join.kind.as_str(), key.as_str())));
    reads.extend(keys.map(|(kind, attribute)| Read { kind, attribute, source: attribute, is_bare: false }));
    reads.retain(|read| !FILE_CAPTURES.contains(&read.attribute));
    reads
}

/// A name with a fall-back may be one that only other packs give, so it fails the check only where it looks like a slip.
pub fn check(link: &Link, origin: Origin<'_>, supply: &Supply<'_, '_>) -> Vec<Located> {
    let unknown = reads(link).into_iter().filter_map(|Read { kind, attribute, source, is_bare }| {
        let known = supply.attributes(kind).filter(|known| !known.contains(&attribute))?;
        let meant = closest(attribute, known.iter().copied());
        let help =
            meant.map_or_else(|| format!("they have {}", known.join(", ")), |meant| format!("did you mean `{meant}`?"));
        let report = if is_bare || meant.is_some() { warning } else { advice };
        let problem = report("unknown-capture", format!("`{kind}` facts have no `{attribute}`"), help);
        Some(origin.locate(problem, Some(source), source.find(attribute).map(|at| at..at + attribute.len())))
    });
    unknown.collect()
}
