//! Composes full paths from items, the scopes around them and the mounts of their routers.

mod memory;
mod prefix;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use memory::Memory;
use prefix::{Gap, Prefix, Prefixes, extend, forms};

use super::changes::Changes;
use super::ranges::Ranges;
use super::symbols::{Expansion, Place, Symbols};
use crate::effort::{self, Cost, Meter};
use crate::fact::{Fact, FileId};
use crate::limits::{Limit, MAX_FOLLOWED, MAX_MULTIPLIED_PREFIXES};
use crate::matching::Ledger;
use crate::pack::format::Compose;
use crate::template::reference::Reference;
use crate::text::secrets::REDACTED;

pub fn compose<'a, 'p>(ledger: &'a Ledger<'a>, kinds: &'p Compose, symbols: &'a Symbols<'a>) -> Changes<'p> {
    let [items, scopes, mounts] = [&kinds.items, &kinds.scopes, &kinds.mounts].map(|kind| ledger.facts.of(kind));
    let meter = || Meter::new(Cost::SPARE + Cost::PER_FACT * (items.len() + scopes.len() + mounts.len()));
    let mut by_file: FxHashMap<FileId, Vec<&Fact>> = FxHashMap::default();
    scopes.iter().for_each(|scope| by_file.entry(scope.file).or_default().push(scope));
    let with_ranges =
        |(file, scopes): (_, Vec<&'a Fact>)| (file, (Ranges::new(scopes.iter().map(|scope| scope.range)), scopes));
    let mut composer = Composer {
        ledger,
        symbols,
        scopes: by_file.into_iter().map(with_ranges).collect(),
        mounts: Default::default(),
        expecting: Default::default(),
        memory: Memory::default(),
        most_prefixes: MAX_MULTIPLIED_PREFIXES + scopes.len() + mounts.len(),
    };
    let (mut changes, mut seen) = (Changes::default(), FxHashSet::default());
    changes.gather(mounts.iter().enumerate(), meter(), |_, _, mount| composer.add_mount(mount));
    // With mounts missing, every path could be wrong.
    if changes.trouble.is_none_or(|trouble| trouble.limit != Limit::Effort) {
        changes.gather(items.iter().enumerate(), meter(), |changes, _, item| {
            let composed = composer.compose(item).into_iter().filter(|fact| seen.insert(fact.clone()));
            changes.emitted.extend(composed.map(|fact| (kinds.into.as_str(), fact)));
        });
    }
    changes
}

struct Composer<'a> {
    ledger: &'a Ledger<'a>,
    symbols: &'a Symbols<'a>,
    scopes: FxHashMap<FileId, (Ranges, Vec<&'a Fact>)>,
    mounts: FxHashMap<Place, Vec<&'a Fact>>,
    /// Routers that serve nothing until they are mounted.
    expecting: FxHashSet<Place>,
    memory: Memory<'a>,
    most_prefixes: usize,
}

/// How a path passes outwards through scopes.
#[derive(Clone, Copy)]
struct Way<'a> {
    file: FileId,
    family: &'a str,
    /// The attribute that the next scope which has it gives in place of its value.
    via: Option<&'a str>,
    /// The scopes add nothing.
    absolute: bool,
}

fn file_place(file: FileId) -> Place {
    Place { file: Some(file), span: None, rest: Vec::new() }
}

fn suits(fact: &Fact, family: &str) -> bool {
    fact.get("family").is_none_or(|own| own == family)
}

impl<'a> Composer<'a> {
    fn place(&self, fact: &Fact, attribute: &str) -> Option<Place> {
        fact.get(attribute).map(|text| self.symbols.resolve(Reference::read(text, fact.file, fact.position)))
    }

    fn add_mount(&mut self, mount: &'a Fact) {
        for target in self.targets(mount) {
            if mount.flag("expected") {
                self.expecting.insert(target);
            } else {
                self.mounts.entry(target).or_default().push(mount);
            }
        }
    }

    fn add_new(&self, prefixes: &mut Prefixes, more: impl IntoIterator<Item = Prefix>) {
        for prefix in more {
            if !effort::within(Limit::Prefixes, prefixes.len() < self.most_prefixes) {
                return;
            }
            prefixes.insert(prefix);
        }
    }

    fn targets(&self, mount: &Fact) -> Vec<Place> {
        let modules = mount
            .get("module")
            .into_iter()
            .flat_map(|module| self.symbols.expand(module))
            .filter(|module| !module.partial);
        let imported = modules.flat_map(|module| self.symbols.files(&module.text, &[], mount.file));
        let named = mount.get("files").into_iter().flat_map(|files| self.ledger.repo.matching(files));
        imported.chain(named).map(file_place).chain(self.place(mount, "target")).collect()
    }

    fn compose(&mut self, item: &'a Fact) -> Vec<Fact> {
        let mut own = self.pieces(item, &item.value);
        own.retain(|piece| !piece.partial || !piece.text.trim_matches('/').is_empty());
        let mut prefixes = self.before(item, item.get("family").unwrap_or(""));
        prefixes.retain(|prefix| prefix.mounted || !item.flag("mounted"));
        let mut facts = Vec::new();
        for Prefix { pieces, gap, .. } in extend(&prefixes, item, &own) {
            let local = pieces.iter().rev().take_while(|(file, _)| *file == item.file).count();
            let declared = forms(&pieces[pieces.len() - local..]);
            for (index, path) in forms(&pieces).into_iter().enumerate() {
                let mut fact = Fact { value: path.into(), ..item.clone() };
                if item.get("declared").is_none() {
                    fact.set("declared", &declared[index % declared.len()]);
                }
                if let Some(gap) = &gap {
                    fact.set("partial", "true");
                    fact.set("why", item.get("why").unwrap_or(&gap.to_string()));
                }
                facts.extend(effort::keep(fact.bytes()).then_some(fact));
            }
        }
        facts
    }

    /// A fact's own part of the path, in the common form.
    fn pieces(&self, fact: &Fact, text: &str) -> Vec<Expansion> {
        let mut pieces = self.symbols.expand(text);
        for piece in &mut pieces {
            piece.partial |= fact.flag("partial");
            // A secret in a path is as unknown as a piece that is set at run time.
            let shown = self.ledger.rules.data.secrets.redact_path(&piece.text);
            if shown.contains(REDACTED) {
                (piece.partial, piece.text) = (true, shown.replace(REDACTED, ""));
            }
            if let Some(name) = fact.get("rewrite") {
                let rewritten = self.ledger.rules.rewrite(name, &piece.text).map(String::from);
                (piece.partial, piece.text) = (piece.partial || rewritten.is_none(), rewritten.unwrap_or_default());
            }
        }
        pieces
    }

    /// All that can stand before an item or a mount.
    fn before(&mut self, fact: &'a Fact, family: &'a str) -> Vec<Prefix> {
        if let Some(router) = self.place(fact, "on") {
            return self.at_router(router, family).to_vec();
        }
        let in_file = self.scopes.get(&fact.file).into_iter();
        let holding =
            in_file.flat_map(|(ranges, scopes)| ranges.holding(fact.position).into_iter().map(|place| scopes[place]));
        let mut around: Vec<&Fact> = holding.filter(|scope| suits(scope, family)).collect();
        around.sort_by_key(|scope| (scope.range.width(), std::cmp::Reverse(scope.position)));
        // Scopes from one match are alternatives, as when a controller has two prefixes.
        let levels: Vec<&[&Fact]> = around.chunk_by(|a, b| (a.range, a.position) == (b.range, b.position)).collect();
        if !effort::within(Limit::Followed, self.memory.depth() + levels.len() <= MAX_FOLLOWED) {
            return vec![Prefix::too_deep(false)];
        }
        self.through_scopes(
            &levels,
            Way { file: fact.file, family, via: fact.get("via"), absolute: fact.flag("absolute") },
        )
    }

    /// `levels` are the scopes around something, innermost first.
    fn through_scopes(&mut self, levels: &[&[&'a Fact]], way: Way<'a>) -> Vec<Prefix> {
        let Some((level, outer)) = levels.split_first() else {
            return self.at_router(file_place(way.file), way.family).to_vec();
        };
        let mut prefixes = Prefixes::default();
        for &scope in level.iter().take_while(|_| effort::spend(1)) {
            let chosen = way.via.and_then(|via| scope.get(via));
            let node = self.place(scope, "node").filter(|node| self.mounts.contains_key(node));
            let mut heads = match node.or_else(|| self.place(scope, "on")) {
                Some(router) => self.at_router(router, way.family).to_vec(),
                None => {
                    let via = scope.get("via").or(way.via.filter(|_| chosen.is_none()));
                    self.through_scopes(outer, Way { via, absolute: way.absolute || scope.flag("absolute"), ..way })
                }
            };
            heads.retain(|head| head.mounted || !scope.flag("mounted"));
            let own = if way.absolute {
                vec![Expansion::default()]
            } else {
                self.pieces(scope, chosen.unwrap_or(&scope.value))
            };
            self.add_new(&mut prefixes, extend(&heads, scope, &own));
        }
        prefixes.into_iter().collect()
    }

    fn at_router(&mut self, router: Place, family: &'a str) -> Rc<[Prefix]> {
        self.memory.recall_or_open((router.clone(), family)).unwrap_or_else(|| {
            let prefixes = self.router_prefixes(&router, family).into();
            self.memory.close(&prefixes);
            prefixes
        })
    }

    fn router_prefixes(&mut self, router: &Place, family: &'a str) -> Vec<Prefix> {
        let applies = |mount: &&Fact| router.whole_file().is_none() || suits(mount, family);
        let mounts = self.mounts.get(router).into_iter().flatten().copied().filter(applies);
        let (own, mounts): (Vec<&Fact>, Vec<&Fact>) = mounts.partition(|mount| mount.flag("own"));
        let mut prefixes = Prefixes::default();
        for mount in mounts.into_iter().take_while(|_| effort::spend(1)) {
            let heads = self.through_mount(mount, family);
            self.add_new(&mut prefixes, if mount.flag("replace") { heads } else { self.with_own(heads, &own) });
        }
        // A router whose only way out is back into a cycle is no root.
        if !prefixes.is_empty() || self.memory.is_in_cycle() {
            return prefixes.into_iter().collect();
        }
        let heads = self.unmounted(router, family);
        self.with_own(heads, &own)
    }

    fn through_mount(&mut self, mount: &'a Fact, family: &'a str) -> Vec<Prefix> {
        let mut heads = self.before(mount, mount.get("family").unwrap_or(family));
        heads.retain(|head| !mount.flag("weak") || head.mounted || !head.pieces.is_empty());
        heads.iter_mut().for_each(|head| head.mounted = true);
        extend(&heads, mount, &self.pieces(mount, &mount.value)).collect()
    }

    /// A router that nothing mounts continues at its file.
    fn unmounted(&mut self, router: &Place, family: &'a str) -> Vec<Prefix> {
        let file = router.file.filter(|_| router.whole_file().is_none());
        let heads = file.map(|file| self.at_router(file_place(file), family).to_vec());
        let mut heads = heads.filter(|heads| !heads.is_empty()).unwrap_or(vec![Prefix::default()]);
        if self.expecting.contains(router) {
            heads.iter_mut().filter(|head| !head.mounted).for_each(|head| head.gap = Some(Gap::Mount));
        }
        heads
    }

    /// `own` are the prefixes that a router was made with.
    fn with_own(&self, heads: Vec<Prefix>, own: &[&Fact]) -> Vec<Prefix> {
        let after = |own: &&Fact| extend(&heads, own, &self.pieces(own, &own.value)).collect::<Vec<_>>();
        if own.is_empty() { heads } else { own.iter().flat_map(after).collect() }
    }
}
