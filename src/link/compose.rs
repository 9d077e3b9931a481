//! Composes full paths from items, the scopes around them and the mounts of their routers.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::modules;
use super::symbols::{Expansion, Place, Symbols};
use crate::fact::Fact;
use crate::pack::format::Compose;
use crate::repo::FileId;
use crate::scan::Scan;
use crate::template::reference::Reference;
use crate::text::secrets::REDACTED;

/// A router mounted in more ways than this, or deeper, is a loop or generated code.
const MAX_PREFIXES: usize = 64;
const MAX_DEPTH: usize = 64;
const MAX_RETRIES: usize = 10_000;

/// What stands before a piece.
#[derive(Clone, Default, PartialEq)]
struct Prefix {
    pieces: Vec<(FileId, Rc<str>)>,
    partial: bool,
    mounted: bool,
}

pub fn compose<'a>(scan: &'a Scan<'a>, kinds: &Compose, symbols: &'a Symbols<'a>) -> Vec<Fact> {
    let mut composer = Composer {
        scan,
        symbols,
        scopes: Default::default(),
        mounts: Default::default(),
        expecting: Default::default(),
        known: Default::default(),
        open: Vec::new(),
        cycle_start: None,
        retries: MAX_RETRIES,
    };
    for scope in scan.facts.of(&kinds.scopes) {
        composer.scopes.entry(scope.file).or_default().push(scope);
    }
    for mount in scan.facts.of(&kinds.mounts) {
        for target in composer.targets(mount) {
            if mount.flag("expected") {
                composer.expecting.insert(target);
            } else {
                composer.mounts.entry(target).or_default().push(mount);
            }
        }
    }
    let mut seen = FxHashSet::default();
    let composed = scan.facts.of(&kinds.items).iter().flat_map(|item| composer.compose(item));
    composed.filter(|fact| seen.insert(fact.clone())).collect()
}

/// A router and the family that asks about it.
type Router<'a> = (Place, &'a str);

struct Composer<'a> {
    scan: &'a Scan<'a>,
    symbols: &'a Symbols<'a>,
    scopes: FxHashMap<FileId, Vec<&'a Fact>>,
    mounts: FxHashMap<Place, Vec<&'a Fact>>,
    /// Routers that serve nothing until they are mounted.
    expecting: FxHashSet<Place>,
    /// The prefixes of each router and family.
    known: FxHashMap<Router<'a>, Rc<[Prefix]>>,
    /// The routers that are being worked out, outermost first.
    open: Vec<Router<'a>>,
    /// The outermost of those that a cycle has led back to.
    cycle_start: Option<usize>,
    /// Results from inside a cycle depend on where it was entered, so they are worked out again, this many times.
    retries: usize,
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

    fn targets(&self, mount: &Fact) -> Vec<Place> {
        let modules = mount
            .get("module")
            .into_iter()
            .flat_map(|module| self.symbols.expand(module))
            .filter(|module| !module.partial);
        let imported = modules.flat_map(|module| modules::files(&module.text, &[], mount.file, self.scan));
        let named = mount.get("files").into_iter().flat_map(|files| self.scan.repo.matching(files));
        imported.chain(named).map(file_place).chain(self.place(mount, "target")).collect()
    }

    fn compose(&mut self, item: &'a Fact) -> Vec<Fact> {
        let mut own = self.pieces(item, &item.value);
        own.retain(|piece| !piece.partial || !piece.text.trim_matches('/').is_empty());
        let mut prefixes = self.before(item, item.get("family").unwrap_or(""));
        prefixes.retain(|prefix| prefix.mounted || !item.flag("mounted"));
        let mut facts = Vec::new();
        for Prefix { pieces, partial, .. } in extend(&prefixes, item.file, &own) {
            let local = pieces.iter().rev().take_while(|(file, _)| *file == item.file).count();
            let declared = forms(&pieces[pieces.len() - local..]);
            for (index, path) in forms(&pieces).into_iter().enumerate() {
                let mut fact = Fact { value: path.into(), ..item.clone() };
                if item.get("declared").is_none() {
                    fact.set("declared", &declared[index % declared.len()]);
                }
                if partial {
                    fact.set("partial", "true");
                }
                facts.push(fact);
            }
        }
        facts
    }

    /// A fact's own part of the path, in the common form.
    fn pieces(&self, fact: &Fact, text: &str) -> Vec<Expansion> {
        let mut pieces = self.symbols.expand(text);
        for piece in &mut pieces {
            piece.partial |= fact.flag("partial");
            // A constant named like a secret, such as RESET_TOKEN, is as unknown as one set at run time.
            if piece.text.contains(REDACTED) {
                (piece.partial, piece.text) = (true, piece.text.replace(REDACTED, ""));
            }
            if let Some(name) = fact.get("rewrite") {
                piece.text = self.scan.rules.rewrite(name, &piece.text).into_owned();
            }
        }
        pieces
    }

    /// All that can stand before an item or a mount.
    fn before(&mut self, fact: &'a Fact, family: &'a str) -> Vec<Prefix> {
        if let Some(router) = self.place(fact, "on") {
            return self.at_router(router, family).to_vec();
        }
        let scopes = self.scopes.get(&fact.file).into_iter().flatten().copied();
        let mut around: Vec<&Fact> =
            scopes.filter(|scope| scope.range.holds(fact.position) && suits(scope, family)).collect();
        around.sort_by_key(|scope| (scope.range.width(), std::cmp::Reverse(scope.position)));
        // Scopes from one match are alternatives, as when a controller has two prefixes.
        let levels: Vec<&[&Fact]> =
            around.chunk_by(|a, b| (a.range, a.position) == (b.range, b.position)).take(MAX_DEPTH).collect();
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
        let mut prefixes = Vec::new();
        for &scope in *level {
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
            add_new(&mut prefixes, extend(&heads, file, &own));
            if prefixes.len() >= MAX_PREFIXES {
                break;
            }
        }
        prefixes
    }

    fn at_router(&mut self, router: Place, family: &'a str) -> Rc<[Prefix]> {
        let key = (router, family);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let depth = self.open.len();
        if let Some(start) = self.open.iter().position(|open| *open == key).or((depth > MAX_DEPTH).then_some(depth)) {
            self.cycle_start = self.cycle_start.into_iter().chain([start]).min();
            return Rc::default();
        }
        let outer_cycle = self.cycle_start.take();
        self.open.push(key.clone());
        let prefixes: Rc<[Prefix]> = self.mounted_prefixes(&key.0, family).into();
        self.open.pop();
        let own_cycle = self.cycle_start.filter(|start| *start < depth);
        self.cycle_start = own_cycle.into_iter().chain(outer_cycle).min();
        match own_cycle.and(self.retries.checked_sub(1)) {
            Some(left) => self.retries = left,
            None => drop(self.known.insert(key, prefixes.clone())),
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
            _ => own.iter().flat_map(|own| extend(&heads, own.file, &composer.pieces(own, &own.value))).collect(),
        };
        let mut prefixes = Vec::new();
        for mount in mounts {
            let mut heads = self.before(mount, mount.get("family").unwrap_or(family));
            heads.retain(|head| !mount.flag("weak") || head.mounted || !head.pieces.is_empty());
            heads.iter_mut().for_each(|head| head.mounted = true);
            let heads = extend(&heads, mount.file, &self.pieces(mount, &mount.value));
            add_new(&mut prefixes, if mount.flag("replace") { heads } else { with_own(self, heads) });
        }
        // A router whose only way out is back into the cycle is no root.
        if !prefixes.is_empty() || self.cycle_start.is_some_and(|start| start + 1 < self.open.len()) {
            return prefixes;
        }
        let heads = router.file.filter(|_| !is_file).map(|file| self.at_router(file_place(file), family).to_vec());
        let mut heads = heads.filter(|heads| !heads.is_empty()).unwrap_or(vec![Prefix::default()]);
        if self.expecting.contains(router) {
            heads.iter_mut().for_each(|head| head.partial |= !head.mounted);
        }
        with_own(self, heads)
    }
}

fn add_new(prefixes: &mut Vec<Prefix>, more: Vec<Prefix>) {
    for prefix in more {
        if prefixes.len() < MAX_PREFIXES && !prefixes.contains(&prefix) {
            prefixes.push(prefix);
        }
    }
}

fn extend(heads: &[Prefix], file: FileId, pieces: &[Expansion]) -> Vec<Prefix> {
    let pairs = heads.iter().flat_map(|head| pieces.iter().map(move |piece| (head, piece))).take(MAX_PREFIXES * 4);
    let joined = pairs.map(|(head, piece)| {
        let mut longer = Prefix { partial: head.partial || piece.partial, ..head.clone() };
        longer.pieces.extend((!piece.text.trim_matches('/').is_empty()).then(|| (file, piece.text.as_str().into())));
        longer
    });
    joined.collect()
}

/// Every path that the pieces stand for, with and without their optional parts.
fn forms(pieces: &[(FileId, Rc<str>)]) -> Vec<String> {
    const MAX_FORMS: usize = 32;
    let mut pending = vec![pieces.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join("/")];
    let mut forms: Vec<String> = Vec::new();
    for _ in 0..MAX_FORMS * 4 {
        let Some(path) = pending.pop() else { break };
        if let Some((before, optional, after)) = optional_part(&path) {
            pending.extend([format!("{before}{after}"), format!("{before}{optional}{after}")]);
            continue;
        }
        let segments = path.split('/').filter(|segment| !segment.is_empty());
        let segments = segments.map(|segment| if segment.starts_with('*') { "*" } else { segment });
        let form = format!("/{}", segments.collect::<Vec<_>>().join("/"));
        if !forms.contains(&form) {
            forms.push(form);
        }
    }
    if forms.is_empty() { vec!["/".into()] } else { forms }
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
