//! Imports to the packages that provide them, by the `ecosystems` of the packs.

use std::borrow::Cow;

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::fact::{Attributes, Fact, UNDECLARED, VERSION_FILE, VERSION_LINE, kind};
use crate::matching::FactCaptures;
use crate::matching::Ledger;
use crate::matching::forms::{Spelling, loosely, modules_of};
use crate::pack::format::Many;
use crate::repo::{Kind, UnitId};
use crate::template::Template;
use crate::text::{paths, wildcard};

/// By name, each once, with the attributes that its uses get.
type Packages<'a> = IndexMap<&'a str, Attributes, FxBuildHasher>;

/// An import that more packages than this may provide shows that their group is in use, and no more.
const CROWD: usize = 16;

/// One ecosystem's packages by the modules that they provide.
struct Providers<'a> {
    spelling: Spelling<'a>,
    by_module: FxHashMap<String, FxHashMap<UnitId, Packages<'a>>>,
    undeclared: Option<&'a Template>,
    /// Names of the repository's own modules.
    local: FxHashSet<&'a str>,
}

pub fn uses(ledger: &Ledger<'_>) -> Vec<Fact> {
    let imports = ledger.facts.of(kind::IMPORT);
    let ecosystems: FxHashSet<&str> = imports.iter().filter_map(|import| import.get("ecosystem")).collect();
    let providers: FxHashMap<&str, Providers<'_>> =
        ecosystems.into_par_iter().map(|name| (name, Providers::new(name, ledger))).collect();
    let of = |import| providers.get(Fact::get(import, "ecosystem")?);
    let found: Vec<_> = imports
        .par_iter()
        .filter_map(|import| Some((import, of(import)?, of(import)?.packages(import, ledger))))
        .collect();
    // So a crowd gets one import of each kind from a unit, where pairing all with all would take quadratic memory.
    let mut seen = FxHashSet::default();
    let mut is_news = |import: &Fact, packages: &Packages<'_>| {
        let file = &ledger.repo[import.file];
        packages.len() <= CROWD
            || seen.insert((std::ptr::from_ref(packages).addr(), file.unit, file.role, import.flag("type_only")))
    };
    let found: Vec<_> = found
        .into_iter()
        .filter_map(|(import, providers, mut groups)| {
            let is_declared = !groups.is_empty();
            groups.retain(|packages| is_news(import, packages));
            (!is_declared || !groups.is_empty()).then_some((import, providers, groups))
        })
        .collect();
    found.into_par_iter().flat_map_iter(|(import, providers, groups)| providers.uses(import, &groups, ledger)).collect()
}

impl<'a> Providers<'a> {
    fn new(ecosystem: &str, ledger: &'a Ledger<'a>) -> Providers<'a> {
        let rules = ledger.rules;
        let spelling = Spelling::of(ecosystem, rules);
        let is_loose = rules.ecosystem(ecosystem, |part| part.loose_names).unwrap_or(false);
        let key = |name: &str| if is_loose { loosely(name) } else { name.to_owned() };
        let names = rules.ecosystems.get(ecosystem).into_iter().flatten().flat_map(|part| &part.names);
        let mut exact: FxHashMap<String, Vec<&Template>> = FxHashMap::default();
        let mut patterns: Vec<(String, &Many<Template>)> = Vec::new();
        for (name, modules) in
            names.flat_map(|(name, modules)| wildcard::alternatives(name).into_iter().map(move |name| (name, modules)))
        {
            if name.contains('*') {
                patterns.push((key(&name), modules));
            } else {
                exact.entry(key(&name)).or_default().extend(modules.iter());
            }
        }
        patterns.sort_by_key(|(pattern, _)| std::cmp::Reverse(pattern.len()));
        let usual = rules.ecosystem(ecosystem, |part| part.imports.as_ref());
        let own_name = Template::new("{value}");
        let mut by_module: FxHashMap<String, FxHashMap<UnitId, Packages<'a>>> = FxHashMap::default();
        for package in
            ledger.facts.of(kind::PACKAGE).iter().filter(|package| package.get("ecosystem") == Some(ecosystem))
        {
            let name = key(&package.value);
            let templates = exact.get(&name).cloned().unwrap_or_else(|| {
                let special = patterns
                    .iter()
                    .find(|(pattern, _)| wildcard::matches_text(pattern, &name))
                    .map(|(_, modules)| *modules);
                special.or(usual).map_or(vec![&own_name], |modules| modules.iter().collect())
            });
            let captures = FactCaptures::new(package, ledger);
            let rendered =
                templates.iter().flat_map(|template| captures.scope().render(template)).map(|module| module.text);
            let stated = package.get("imports").into_iter().flat_map(str::split_whitespace).map(Cow::Borrowed);
            let attributes = inherited_by_uses(package, ledger);
            for module in rendered.chain(stated).filter(|module| !module.is_empty()) {
                let by_unit = by_module.entry(spelling.fold(&module).into_owned()).or_default();
                by_unit
                    .entry(ledger.repo[package.file].unit)
                    .or_default()
                    .entry(&package.value)
                    .or_insert_with(|| attributes.clone());
            }
        }
        let undeclared = rules.ecosystem(ecosystem, |part| part.undeclared.as_ref());
        let endings = rules.ecosystem(ecosystem, |part| part.local.as_deref()).unwrap_or_default();
        Providers { spelling, by_module, undeclared, local: local_modules(endings, ledger) }
    }

    /// For each module at or above the import that some packages provide, those of the nearest unit.
    fn packages(&self, import: &Fact, ledger: &Ledger<'_>) -> SmallVec<[&Packages<'a>; 1]> {
        let mut groups = SmallVec::new();
        for module in modules_of(import) {
            let module = self.spelling.fold(&module);
            for by_unit in self.spelling.prefixes(&module).filter_map(|prefix| self.by_module.get(prefix)) {
                groups.extend(ledger.repo.lineage(ledger.repo[import.file].unit).find_map(|unit| by_unit.get(&unit)));
            }
        }
        groups
    }

    fn uses(&self, import: &Fact, groups: &[&Packages<'a>], ledger: &Ledger<'_>) -> SmallVec<[Fact; 1]> {
        let none = Packages::default();
        let mut packages = Cow::Borrowed(groups.first().copied().unwrap_or(&none));
        for (name, package) in groups.iter().skip(1).copied().flatten() {
            if !packages.contains_key(name) {
                packages.to_mut().insert(name, package.clone());
            }
        }
        let used = |value: &str, attributes: Attributes| {
            let mut fact = Fact { value: value.into(), attributes, ..*import };
            if import.flag("type_only") {
                fact.set("type_only", "true");
            }
            fact
        };
        let top = self.spelling.prefixes(&import.value).next().unwrap_or("");
        match self.undeclared.filter(|_| packages.is_empty() && !self.local.contains(top)) {
            Some(template) => {
                let captures = FactCaptures::new(import, ledger);
                captures
                    .scope()
                    .render(template)
                    .iter()
                    .map(|name| {
                        used(
                            &name.text,
                            import.attributes.iter().cloned().chain([(UNDECLARED.into(), "true".into())]).collect(),
                        )
                    })
                    .collect()
            }
            None => packages.iter().map(|(name, attributes)| used(name, attributes.clone())).collect(),
        }
    }
}

fn inherited_by_uses(package: &Fact, ledger: &Ledger<'_>) -> Attributes {
    let place = [
        (VERSION_FILE.into(), ledger.repo.path(package.file).into()),
        (VERSION_LINE.into(), package.line.to_string().into()),
    ];
    let place = place.into_iter().filter(|_| package.get(VERSION_FILE).is_none());
    package.attributes.iter().cloned().chain(place).collect()
}

fn local_modules<'a>(endings: &[String], ledger: &'a Ledger<'_>) -> FxHashSet<&'a str> {
    let names = ledger.repo.ids().take_while(|_| !endings.is_empty()).filter_map(|id| {
        let name = paths::name(ledger.repo.path(id));
        match ledger.repo[id].kind {
            Kind::Folder => endings.iter().any(|ending| ending == "/").then_some(name),
            _ => endings.iter().find_map(|ending| name.strip_suffix(ending.as_str())),
        }
    });
    names.collect()
}
