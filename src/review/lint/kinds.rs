//! What a pack writes, held against the declared kinds and the names of earlier layers.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::{advice, reads, warning};
use crate::error::problem::{Located, Problem};
use crate::pack::format::{Emit, Kind};
use crate::pack::locate::Origin;
use crate::pack::steps::Step;
use crate::pack::verify::suggestion;
use crate::pack::{Item, Layer, Pack, RuleSet};
use crate::template::Filter;
use crate::text::closest;

/// Any fact may carry these.
const UNIVERSAL: [&str; 7] =
    ["value", "evidence", "version_kind", "version_file", "version_line", "optional", "test_only"];

pub struct Kinds<'r, 'p> {
    rules: &'r RuleSet<'p>,
    /// A kind may be declared again, to add attributes.
    declared: BTreeMap<&'p str, Vec<Item<'p, Kind>>>,
    /// What the built-in packs make.
    built_in: BTreeSet<&'p str>,
    /// The attributes that some link, prefix or signal reads.
    read: BTreeSet<&'p str>,
}

impl<'r, 'p> Kinds<'r, 'p> {
    pub fn new(rules: &'r RuleSet<'p>) -> Self {
        let mut declared: BTreeMap<_, Vec<_>> = BTreeMap::new();
        rules.declared_kinds().for_each(|(name, kind)| declared.entry(name).or_default().push(kind));
        let is_built_in =
            |step: &&Step<'_>| step.origin().is_some_and(|(_, origin)| origin.pack.layer == Layer::BuiltIn);
        let by_links = rules.links.values().flat_map(|link| reads::reads(link.item)).map(|read| read.attribute);
        let by_prefixes = rules.prefixes.values().flat_map(|prefix| prefix.attributes.keys().chain(&prefix.also));
        let signals = rules
            .claimers()
            .flat_map(|claimer| rules.heuristics_of(claimer))
            .filter_map(|one| one.get())
            .flat_map(|expr| expr.signals());
        let by_signals = signals.flat_map(|signal| &signal.filters).map(|filter| filter.attribute.as_str());
        Kinds {
            rules,
            declared,
            built_in: rules.steps().iter().filter(is_built_in).flat_map(Step::writes).collect(),
            read: by_links.chain(by_prefixes.map(String::as_str)).chain(by_signals).collect(),
        }
    }

    pub fn check(&self, pack: &'p Pack) -> Vec<Located> {
        let mut found = self.declarations(pack);
        for step in self.rules.steps() {
            let Some((id, origin)) = step.origin().filter(|(_, origin)| std::ptr::eq(origin.pack, pack)) else {
                continue;
            };
            for (kind, emit) in written(step) {
                let attributes = emit.entries().map(|(name, _)| name).filter(|name| *name != kind);
                found.extend(
                    attributes
                        .filter_map(|name| Some(origin.locate(self.attribute(kind, name, pack)?, Some(name), None))),
                );
            }
            // An item that replaces a built-in one means to use its kinds.
            if !self.earlier(pack).any(|earlier| earlier.content.ids().any(|(_, known)| known == id)) {
                let writes = step.writes();
                let kinds: BTreeSet<&str> = step.reads(self.rules).into_iter().chain(writes.iter().copied()).collect();
                let trespass =
                    |kind| Some(origin.locate(self.trespass(kind, writes.contains(&kind), pack)?, Some(kind), None));
                found.extend(kinds.into_iter().filter_map(trespass));
            }
        }
        found.extend(self.shadowed_rewrites(pack));
        found
    }

    fn earlier(&self, pack: &Pack) -> impl Iterator<Item = &'p Pack> {
        let layer = pack.layer;
        self.rules.packs.iter().copied().filter(move |other| other.layer < layer)
    }

    fn declarations(&self, pack: &'p Pack) -> Vec<Located> {
        let mut found = Vec::new();
        for (name, kind) in &pack.content.kinds {
            let origin = Origin::named(pack, "kinds", name);
            for other in kind.like.iter().filter(|other| !self.declared.contains_key(other.as_str())) {
                let help = suggestion(other, self.declared.keys().copied(), "declare it under `kinds`");
                found.push(origin.locate(
                    warning("no-supply", format!("no kind `{other}` is declared"), help),
                    Some(other),
                    None,
                ));
            }
            if kind.private && pack.layer != Layer::BuiltIn && self.built_in.contains(name.as_str()) {
                let problem = warning(
                    "shadows",
                    format!("the built-in packs make `{name}` facts too"),
                    "give yours another name",
                );
                found.push(origin.locate(problem, None, None));
            }
        }
        found
    }

    /// Those of the kind and of the kinds that it is like.
    fn attributes(&self, kind: &'p str) -> BTreeSet<&'p str> {
        let (mut pending, mut seen, mut names) = (vec![kind], BTreeSet::new(), BTreeSet::from(UNIVERSAL));
        while let Some(kind) = pending.pop() {
            for declared in self.declared.get(kind).filter(|_| seen.insert(kind)).into_iter().flatten() {
                names.extend(declared.item.attrs.keys().map(String::as_str));
                pending.extend(declared.item.like.iter().map(String::as_str));
            }
        }
        names
    }

    /// A pack may add an attribute to another layer's kind, so that fails the check only where it looks like a slip.
    fn attribute(&self, kind: &'p str, name: &str, pack: &Pack) -> Option<Problem> {
        let is_own = self.declared.get(kind)?.iter().any(|declared| declared.origin.pack.layer == pack.layer);
        let known = Some(self.attributes(kind)).filter(|known| !known.contains(name))?;
        let is_slip = closest(name, known.iter().copied()).is_some() && !self.read.contains(name);
        let help = suggestion(name, known, &format!("declare it under `kinds`, in the `attrs` of `{kind}`"));
        let report = if is_own || is_slip { warning } else { advice };
        Some(report("unknown-attribute", format!("`{kind}` facts have no `{name}`"), help))
    }

    fn trespass(&self, kind: &str, writes: bool, pack: &Pack) -> Option<Problem> {
        let declared = self.declared.get(kind).and_then(|all| all.iter().find(|kind| kind.about.is_some()));
        let folder = |pack: &Pack| Path::new(pack.name()).parent().map(Path::to_owned);
        if let Some(owner) = declared.filter(|kind| kind.private).map(|kind| kind.origin.pack) {
            let report = if owner.layer == pack.layer { warning } else { advice };
            let problem = report(
                "private-kind",
                format!("`{kind}` is private to {}", owner.name()),
                "use a stable kind, or one of your own",
            );
            return (owner.layer != pack.layer || folder(owner) != folder(pack)).then_some(problem);
        }
        let is_working = self.built_in.contains(kind) && !declared.is_some_and(|kind| kind.stable);
        (writes && is_working && pack.layer != Layer::BuiltIn).then(|| {
            let message = format!("the built-in packs work with `{kind}` facts, and will see these");
            advice("shadows", message, "if that is not meant, give yours another name")
        })
    }

    /// A rewrite that its pack never uses can only be meant to replace the built-in one.
    fn shadowed_rewrites(&self, pack: &'p Pack) -> Vec<Located> {
        let used = used_rewrites(pack);
        let shadowing = pack.content.rewrites.keys().filter(|name| used.contains(name.as_str())).filter_map(|name| {
            let owner = self.earlier(pack).find(|earlier| earlier.content.rewrites.contains_key(name))?;
            let message = format!("this replaces the rewrite `{name}` of {}, for every pack", owner.name());
            let problem = advice("shadows", message, "if that is not meant, move it to `private_rewrites`");
            Some(Origin::named(pack, "rewrites", name).locate(problem, None, None))
        });
        shadowing.collect()
    }
}

/// Each `emit` and `set` of a step, with the kind that it writes.
fn written<'p>(step: Step<'p>) -> Vec<(&'p str, &'p Emit)> {
    let (emits, set) = match step {
        Step::Extract(extractor) => (&extractor.item.emit, None),
        Step::Link(link) => (&link.item.emit, link.item.from.as_deref().zip(link.item.set.as_ref())),
        _ => return Vec::new(),
    };
    emits.iter().map(|emit| (emit.kind(), emit)).chain(set).collect()
}

fn used_rewrites(pack: &Pack) -> BTreeSet<&str> {
    let (extractors, links) = (&pack.content.extractors, &pack.content.links);
    let emits =
        || extractors.iter().flat_map(|item| item.emit.iter()).chain(links.iter().flat_map(|item| item.emit.iter()));
    let templates =
        emits().flat_map(|emit| emit.templates()).chain(extractors.iter().flat_map(|item| item.lets.values()));
    let expressions = templates.chain(links.iter().flat_map(|link| link.templates())).flat_map(|one| one.expressions());
    let filtered = expressions.flat_map(|expression| expression.filters()).filter_map(|filter| match filter {
        Filter::Rewrite(name) | Filter::RewriteOnce(name) => Some(name.as_str()),
        _ => None,
    });
    filtered.chain(emits().filter_map(|emit| emit.entries().find(|(key, _)| *key == "rewrite")?.1.literal())).collect()
}
