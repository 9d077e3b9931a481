//! The forms in which names are compared.

use std::borrow::Cow;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::fact::Fact;
use crate::fact::index::Index;
use crate::pack::RuleSet;
use crate::pack::format::Compare;
use crate::text::paths;

/// What separates the segments of a module unless its ecosystem says otherwise.
const SEPARATORS: &str = "/.\\:";

/// How one ecosystem spells its modules.
#[derive(Clone, Copy)]
pub struct Spelling<'p> {
    separators: &'p str,
    ignore_case: bool,
}

impl<'p> Spelling<'p> {
    pub fn of(ecosystem: &str, rules: &RuleSet<'p>) -> Spelling<'p> {
        Spelling {
            separators: rules.ecosystem(ecosystem, |part| part.separators.as_deref()).unwrap_or(SEPARATORS),
            ignore_case: rules.ecosystem(ecosystem, |part| part.ignore_case).unwrap_or(false),
        }
    }

    pub fn fold(self, module: &str) -> Cow<'_, str> {
        let module = module.trim_matches(|c| c != '.' && self.separators.contains(c));
        if self.ignore_case { module.to_lowercase().into() } else { module.into() }
    }

    /// A module and each one above it, shortest first.
    pub fn prefixes(self, module: &str) -> impl Iterator<Item = &str> {
        let cuts = module.match_indices(move |c| self.separators.contains(c)).map(|(at, _)| &module[..at]);
        cuts.chain([module])
    }
}

/// The modules that an import may stand for: itself, and each member that it names.
pub fn modules_of(import: &Fact) -> impl Iterator<Item = Cow<'_, str>> {
    let members = import
        .get("names")
        .into_iter()
        .flat_map(|names| names.split(','))
        .map(str::trim)
        .filter(|name| !name.is_empty());
    std::iter::once(Cow::Borrowed(import.value.as_str()))
        .chain(members.map(|name| format!("{}.{name}", import.value).into()))
}

/// A package name where letter case and `-`, `_` and `.` do not matter.
pub fn loosely(name: &str) -> String {
    name.to_lowercase().replace(['_', '.'], "-")
}

impl Compare {
    /// The form in which a value is compared.
    pub fn fold<'t>(self, text: &'t str, rules: &RuleSet<'_>) -> Cow<'t, str> {
        match self {
            Compare::Exact | Compare::Module => text.into(),
            Compare::Lowercase => paths::lowered(text),
            Compare::Package if !text.contains(['_', '.']) => paths::lowered(text),
            Compare::Package => loosely(text).into(),
            Compare::Noun => rules.data.nouns.singular(&text.to_lowercase()).into(),
            Compare::Route => without_parameter_names(text).into(),
            Compare::FileName => paths::name(text).into(),
        }
    }
}

fn without_parameter_names(route: &str) -> String {
    let is_parameter =
        |segment: &str| segment.starts_with([':', '[']) || segment.starts_with('{') && segment.ends_with('}');
    let segments = route.split('/').filter(|segment| !segment.is_empty());
    let joined =
        segments.map(|segment| if is_parameter(segment) { ":" } else { segment }).collect::<Vec<_>>().join("/");
    if route.starts_with('*') { joined } else { format!("/{joined}") }
}

pub fn index(facts: &[Fact], attribute: &str, compare: Compare, rules: &RuleSet<'_>) -> Index {
    let mut raw: IndexMap<(Cow<'_, str>, &str), SmallVec<_>, FxBuildHasher> = IndexMap::default();
    for (number, fact) in facts.iter().enumerate() {
        let ecosystem = (compare == Compare::Module).then(|| fact.get("ecosystem")).flatten().unwrap_or("");
        let mut add = |text| raw.entry((text, ecosystem)).or_default().push(number as u32);
        match compare {
            Compare::Module => modules_of(fact).for_each(add),
            _ => fact.get(attribute).into_iter().for_each(|text| add(text.into())),
        }
    }
    let mut entries = Vec::with_capacity(raw.len());
    for ((text, ecosystem), numbers) in raw {
        match compare {
            Compare::Module => {
                entries.extend(Spelling::of(ecosystem, rules).prefixes(&text).map(|key| (key.into(), numbers.clone())));
            }
            _ => entries.push((compare.fold(&text, rules).into(), numbers)),
        }
    }
    Index::new(entries)
}
