//! What each extractor and link reads and writes, which decides whether and when it runs.

use smallvec::{SmallVec, smallvec};
use smol_str::SmolStr;

use super::format::{Deferred, Extractor, Head, Link};
use super::locate::Origin;
use super::{Item, RuleSet};
use crate::fact::kind;
use crate::heuristic::{CLAIM, Expr, Function, Heuristic};
use crate::template::{Filter, Follow};

pub type Kinds<'p> = SmallVec<[&'p str; 4]>;

/// Anything that makes facts.
#[derive(Clone, Copy)]
pub enum Step<'p> {
    Extract(Item<'p, Deferred<Extractor>>),
    /// The one pass over source files for languages and literals.
    Sweep,
    Link(Item<'p, Deferred<Link>>),
    /// Imports to the packages that provide them.
    Usage,
    Units,
    /// The claims, as facts for the links that run last.
    Claims,
}

impl<'p> RuleSet<'p> {
    pub fn steps(&self) -> Vec<Step<'p>> {
        let extractors = self.extractors.values().copied().map(Step::Extract);
        let links = self.links.values().copied().map(Step::Link);
        [Step::Units, Step::Sweep, Step::Usage, Step::Claims].into_iter().chain(extractors).chain(links).collect()
    }

    /// Every fact kind that something makes, sorted.
    pub fn kinds(&self) -> Vec<&'p str> {
        let mut kinds: Vec<&str> = self.steps().iter().flat_map(Step::writes).chain([kind::PATH, kind::UNIT]).collect();
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    /// The fact kinds that an expression reads.
    pub fn kinds_of<'e>(&self, expr: &'e Expr) -> Kinds<'e>
    where
        'p: 'e,
    {
        let mut kinds = Kinds::new();
        for part in expr.walk() {
            match part {
                Expr::Signal(signal) if signal.prefix != CLAIM => {
                    let (kind, prefix) = self.prefix(&signal.prefix);
                    kinds.push(kind);
                    kinds.extend(prefix.usage.then_some(kind::USE));
                }
                Expr::Call(Function::Related, _) => kinds.push(kind::DEPENDS),
                _ => {}
            }
        }
        kinds
    }
}

impl<'p> Step<'p> {
    pub fn origin(&self) -> Option<(&'p str, Origin<'p>)> {
        match self {
            Step::Extract(extractor) => Some((&extractor.item.head.id, extractor.origin)),
            Step::Link(link) => Some((&link.item.head.id, link.origin)),
            _ => None,
        }
    }

    pub fn reads_files(&self) -> bool {
        matches!(self, Step::Extract(_) | Step::Sweep)
    }

    pub fn gate(&self) -> Option<&'p Expr> {
        let when: &Option<Heuristic> = match self {
            Step::Extract(extractor) => &extractor.item.when,
            Step::Link(link) => &link.item.when,
            _ => &None,
        };
        when.as_ref()?.get()
    }

    pub fn writes(&self) -> Kinds<'p> {
        let of = |head: &'p Head| head.writes.iter().map(SmolStr::as_str).collect();
        match self {
            Step::Extract(extractor) => of(&extractor.item.head),
            Step::Link(link) => of(&link.item.head),
            Step::Sweep => smallvec![kind::SOURCE, kind::CODE, kind::STRING],
            Step::Usage => smallvec![kind::USE],
            Step::Units => Kinds::new(),
            Step::Claims => smallvec![kind::CLAIMED, kind::STORE_ENGINE],
        }
    }

    pub fn reads(&self, rules: &RuleSet<'p>) -> Kinds<'p> {
        let mut kinds = self.gate().map(|gate| rules.kinds_of(gate)).unwrap_or_default();
        match *self {
            Step::Extract(extractor) => kinds.extend(extractor.item.named_by.as_deref()),
            Step::Sweep | Step::Claims => {}
            Step::Usage => kinds.extend([kind::PACKAGE, kind::IMPORT]),
            Step::Units => kinds.extend([kind::UNIT, kind::MEMBER]),
            Step::Link(Item { item: link, .. }) => {
                let composed =
                    link.compose.iter().flat_map(|compose| [&compose.items, &compose.scopes, &compose.mounts]);
                let named = link.from.iter().chain(link.join.iter().map(|join| &join.kind)).chain(composed);
                let named = named.chain(link.fill.iter().map(|f| &f.kind)).chain(link.replay.iter().map(|r| &r.steps));
                kinds.extend(named.map(String::as_str));
                if link.follows_references() {
                    kinds.extend([kind::SYMBOL, kind::MODULE_ALIAS]);
                }
            }
        }
        kinds
    }
}

impl Link {
    pub fn follows_references(&self) -> bool {
        *self.follows_references.get_or_init(|| self.has_reference())
    }

    fn has_reference(&self) -> bool {
        // Most links never run, so this parses only the templates that may hold such a filter.
        let may_follow = |source: &str| Follow::NAMED.iter().any(|(name, _)| source.contains(name));
        let tested = self.tested().filter(|key| may_follow(key.source())).filter_map(|key| key.get());
        let templates = self.templates().filter(|template| may_follow(template.source()));
        let expressions = templates.flat_map(|template| template.expressions()).chain(tested);
        self.compose.is_some()
            || self.join.iter().any(|join| join.within.is_some())
            || expressions.flat_map(|expression| expression.filters()).any(|filter| matches!(filter, Filter::Follow(_)))
    }
}
