//! Composes full paths from items, the scopes around them and the mounts of their routers.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::changes::Changes;
use super::ranges::Ranges;
use super::symbols::{Expansion, Place, Symbols};
use crate::effort::{self, Cost, Meter};
use crate::fact::Fact;
use crate::limits::{Limit, MAX_FOLLOWED, MAX_MULTIPLIED_PREFIXES, MAX_VALUES};
use crate::pack::format::Compose;
use crate::repo::FileId;
use crate::scan::Scan;
use crate::template::reference::Reference;
use crate::text::secrets::REDACTED;

/// Results from inside a cycle of mounts depend on where it was entered, so they are worked out again, this many times.
const MAX_RETRIES: usize = 10_000;

/// What stands before a piece.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Prefix {
    pieces: Vec<(FileId, Rc<str>)>,
    gap: Option<Gap>,
    mounted: bool,
}

/// Why a path is partial.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
enum Gap {
    #[error("{0}")]
    Stated(Rc<str>),
    #[error("a piece of the path is not known")]
    Piece,
    #[error("no mount that could be followed leads to its router")]
    Mount,
    #[error("its mounts and scopes lie too deep")]
    Depth,
}

type Prefixes = IndexSet<Prefix, FxBuildHasher>;

pub fn compose<'a, 'p>(scan: &'a Scan<'a>, kinds: &'p Compose, symbols: &'a Symbols<'a>) -> Changes<'p> {
    let [items, scopes, mounts] = [&kinds.items, &kinds.scopes, &kinds.mounts].map(|kind| scan.facts.of(kind));
    let meter = || Meter::new(Cost::SPARE + Cost::PER_FACT * (items.len() + scopes.len() + mounts.len()));
    let mut by_file: FxHashMap<FileId, Vec<&Fact>> = FxHashMap::default();
    scopes.iter().for_each(|scope| by_file.entry(scope.file).or_default().push(scope));
    let with_ranges =
        |(file, scopes): (_, Vec<&'a Fact>)| (file, (Ranges::new(scopes.iter().map(|scope| scope.range)), scopes));
    let mut composer = Composer {
        scan,
        symbols,
        scopes: by_file.into_iter().map(with_ranges).collect(),
        mounts: Default::default(),
        expecting: Default::default(),
        known: Default::default(),
        open: Vec::new(),
        cycle_start: None,
        retries: MAX_RETRIES,
        most_prefixes: MAX_MULTIPLIED_PREFIXES + scopes.len() + mounts.len(),
    };
    let (mut changes, mut seen) = (Changes::default(), FxHashSet::default());
    changes.gather(mounts, meter(), |_, _, mount| composer.add_mount(mount));
    // With mounts missing, every path could be wrong.
    if changes.trouble.is_none_or(|trouble| trouble.limit != Limit::Effort) {
        changes.gather(items, meter(), |changes, _, item| {
            let composed = composer.compose(item).into_iter().filter(|fact| seen.insert(fact.clone()));
            changes.emitted.extend(composed.map(|fact| (kinds.into.as_str(), fact)));
        });
    }
    changes
}

/// A router and the family that asks about it.
type Router<'a> = (Place, &'a str);

struct Composer<'a> {
    scan: &'a Scan<'a>,
    symbols: &'a Symbols<'a>,
    scopes: FxHashMap<FileId, (Ranges, Vec<&'a Fact>)>,
    mounts: FxHashMap<Place, Vec<&'a Fact>>,
    /// Routers that serve nothing until they are mounted.
    expecting: FxHashSet<Place>,
    /// The prefixes of each router and family.
    known: FxHashMap<Router<'a>, Rc<[Prefix]>>,
    /// The routers that are being worked out, outermost first.
    open: Vec<Router<'a>>,
    /// The outermost of those that a cycle has led back to.
    cycle_start: Option<usize>,
    retries: usize,
    most_prefixes: usize,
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
        let named = mount.get("files").into_iter().flat_map(|files| self.scan.repo.matching(files));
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
            let shown = self.scan.rules.data.secrets.redact_path(&piece.text);
            if shown.contains(REDACTED) {
                (piece.partial, piece.text) = (true, shown.replace(REDACTED, ""));
            }
            if let Some(name) = fact.get("rewrite") {
                let rewritten = self.scan.rules.rewrite(name, &piece.text).map(String::from);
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
        if !effort::within(Limit::Followed, self.open.len() + levels.len() <= MAX_FOLLOWED) {
            return vec![Prefix { gap: Some(Gap::Depth), ..Prefix::default() }];
        }
        self.through_scopes(fact.file, &levels, fact.get("via"), fact.flag("absolute"), family)
    }

    fn through_scopes(
        &mut self,
        file: FileId,
        levels: &[&[&'a Fact]],
        via: Option<&str>,
        absolute: bool,
        family: &'a str,
    ) -> Vec<Prefix> {
        let Some((level, outer)) = levels.split_first() else {
            return self.at_router(file_place(file), family).to_vec();
        };
        let mut prefixes = Prefixes::default();
        for &scope in level.iter().take_while(|_| effort::spend(1)) {
            let node = self.place(scope, "node").filter(|node| self.mounts.contains_key(node));
            let chosen = via.and_then(|via| scope.get(via));
            let mut heads = match node.or_else(|| self.place(scope, "on")) {
                Some(router) => self.at_router(router, family).to_vec(),
                None => {
                    let via = scope.get("via").or(via.filter(|_| chosen.is_none()));
                    self.through_scopes(file, outer, via, absolute || scope.flag("absolute"), family)
                }
            };
            heads.retain(|head| head.mounted || !scope.flag("mounted"));
            let own =
                if absolute { vec![Expansion::default()] } else { self.pieces(scope, chosen.unwrap_or(&scope.value)) };
            self.add_new(&mut prefixes, extend(&heads, scope, &own));
        }
        prefixes.into_iter().collect()
    }

    fn at_router(&mut self, router: Place, family: &'a str) -> Rc<[Prefix]> {
        let key = (router, family);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let depth = self.open.len();
        if !effort::within(Limit::Followed, depth < MAX_FOLLOWED) {
            return [Prefix { gap: Some(Gap::Depth), mounted: true, ..Prefix::default() }].into();
        }
        if let Some(start) = self.open.iter().position(|open| *open == key) {
            self.cycle_start = self.cycle_start.into_iter().chain([start]).min();
            return Rc::default();
        }
        let outer_cycle = self.cycle_start.take();
        self.open.push(key.clone());
        let prefixes: Rc<[Prefix]> = self.mounted_prefixes(&key.0, family).into();
        self.open.pop();
        let own_cycle = self.cycle_start.filter(|start| *start < depth);
        self.cycle_start = own_cycle.into_iter().chain(outer_cycle).min();
        if own_cycle.is_some() && effort::within(Limit::Prefixes, self.retries > 0) {
            self.retries -= 1;
        } else if effort::keep(prefixes.iter().map(|prefix| size_of::<Prefix>() + size_of_val(&*prefix.pieces)).sum()) {
            self.known.insert(key, prefixes.clone());
        }
        prefixes
    }

    fn mounted_prefixes(&mut self, router: &Place, family: &'a str) -> Vec<Prefix> {
        let is_file = router.whole_file().is_some();
        let mounts =
            self.mounts.get(router).into_iter().flatten().copied().filter(|mount| !is_file || suits(mount, family));
        let (own, mounts): (Vec<&Fact>, Vec<&Fact>) = mounts.partition(|mount| mount.flag("own"));
        let with_own = |composer: &Self, heads: Vec<Prefix>| match own[..] {
            [] => heads,
            _ => {
                let after = |own: &&Fact| extend(&heads, own, &composer.pieces(own, &own.value)).collect::<Vec<_>>();
                own.iter().flat_map(after).collect()
            }
        };
        let mut prefixes = Prefixes::default();
        for mount in mounts.into_iter().take_while(|_| effort::spend(1)) {
            let mut heads = self.before(mount, mount.get("family").unwrap_or(family));
            heads.retain(|head| !mount.flag("weak") || head.mounted || !head.pieces.is_empty());
            heads.iter_mut().for_each(|head| head.mounted = true);
            let heads = extend(&heads, mount, &self.pieces(mount, &mount.value)).collect();
            self.add_new(&mut prefixes, if mount.flag("replace") { heads } else { with_own(self, heads) });
        }
        // A router whose only way out is back into the cycle is no root.
        if !prefixes.is_empty() || self.cycle_start.is_some_and(|start| start + 1 < self.open.len()) {
            return prefixes.into_iter().collect();
        }
        let heads = router.file.filter(|_| !is_file).map(|file| self.at_router(file_place(file), family).to_vec());
        let mut heads = heads.filter(|heads| !heads.is_empty()).unwrap_or(vec![Prefix::default()]);
        if self.expecting.contains(router) {
            heads.iter_mut().filter(|head| !head.mounted).for_each(|head| head.gap = Some(Gap::Mount));
        }
        with_own(self, heads)
    }
}

fn extend<'h>(heads: &'h [Prefix], fact: &'h Fact, pieces: &'h [Expansion]) -> impl Iterator<Item = Prefix> + 'h {
    let (file, gap) = (fact.file, || fact.get("why").map_or(Gap::Piece, |why| Gap::Stated(why.into())));
    let pairs = heads.iter().flat_map(move |head| pieces.iter().map(move |piece| (head, piece)));
    pairs.take_while(|(head, _)| effort::spend(1 + head.pieces.len())).map(move |(head, piece)| {
        let mut longer = Prefix { gap: head.gap.clone().or_else(|| piece.partial.then(gap)), ..head.clone() };
        longer.pieces.extend((!piece.text.trim_matches('/').is_empty()).then(|| (file, piece.text.as_str().into())));
        longer
    })
}

/// Every path that the pieces stand for, with and without their optional parts.
fn forms(pieces: &[(FileId, Rc<str>)]) -> Vec<String> {
    let mut pending = vec![pieces.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join("/")];
    let (mut forms, mut made) = (IndexSet::<String, FxBuildHasher>::default(), 0);
    while let Some(path) = pending
        .pop()
        .filter(|path| effort::spend_on_text(path.len()) && effort::within(Limit::Values, made < MAX_VALUES))
    {
        if let Some((before, optional, after)) = optional_part(&path) {
            pending.extend([format!("{before}{after}"), format!("{before}{optional}{after}")]);
            continue;
        }
        let segments = path.split('/').filter(|segment| !segment.is_empty());
        let segments = segments.map(|segment| if segment.starts_with('*') { "*" } else { segment });
        forms.insert(format!("/{}", segments.collect::<Vec<_>>().join("/")));
        made += 1;
    }
    if forms.is_empty() { vec!["/".into()] } else { forms.into_iter().collect() }
}

/// The first `(...)` or `:name?`, with the text around it.
fn optional_part(path: &str) -> Option<(&str, &str, &str)> {
    let group = path.find(')').and_then(|close| Some((path[..close].rfind('(')?, close)));
    if let Some((open, close)) = group {
        return Some((&path[..open], &path[open + 1..close], &path[close + 1..]));
    }
    path.match_indices('?').find_map(|(mark, _)| {
        let start = path[..mark].trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').strip_suffix(':')?.len();
        let start = start - usize::from(path[..start].ends_with('.'));
        Some((&path[..start], &path[start..mark], &path[mark + 1..]))
    })
}
