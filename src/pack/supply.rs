//! Which kinds and attributes the packs can make, to find the signals and links that ask for others.

use std::collections::{BTreeMap, BTreeSet};

use crate::fact::{UNDECLARED, VERSION_FILE, VERSION_LINE, kind};
use crate::heuristic::{CLAIM, Expr, Signal};
use crate::pack::RuleSet;
use crate::pack::format::{Control, Emit};
use crate::pack::verify::suggestion;
use crate::repo::FILE_CAPTURES;
use crate::text::lazy::SyntaxError;
use crate::text::wildcard;

/// What every fact has for a signal's filters, besides the file captures.
const UNIVERSAL: [&str; 3] = ["value", "role", "language"];

/// For each attribute, and for `value`, the texts that it can have; `None` stands for any.
type Shape<'p> = BTreeMap<&'p str, BTreeSet<Option<&'p str>>>;

pub struct Supply<'r, 'p> {
    rules: &'r RuleSet<'p>,
    shapes: BTreeMap<&'p str, Shape<'p>>,
}

impl<'r, 'p> Supply<'r, 'p> {
    pub fn new(rules: &'r RuleSet<'p>) -> Self {
        let mut supply = Supply { rules, shapes: rules.kinds().into_iter().map(|kind| (kind, Shape::new())).collect() };
        for kind in [kind::PATH, kind::CODE, kind::STRING, kind::CLAIMED, kind::STORE_ENGINE] {
            supply.add(kind, "value", None);
        }
        rules.languages.keys().for_each(|language| supply.add(kind::SOURCE, "value", Some(language)));
        let links = || rules.links.values().map(|link| link.item);
        for emit in rules
            .extractors
            .values()
            .flat_map(|extractor| extractor.item.emit.iter())
            .chain(links().flat_map(|link| link.emit.iter()))
        {
            supply.add_emit(emit);
        }
        for claimer in rules.claimers() {
            claimer.attributes().into_iter().for_each(|name| supply.add(kind::CLAIMED, name, None));
        }
        [VERSION_FILE, VERSION_LINE, UNDECLARED].into_iter().for_each(|name| supply.add(kind::USE, name, None));
        // Kinds that take over another's attributes.
        let mut heirs = vec![(kind::PACKAGE, kind::USE), (kind::IMPORT, kind::USE)];
        for link in links() {
            let from = link.from.as_deref().unwrap_or("");
            link.set
                .iter()
                .flat_map(Emit::entries)
                .for_each(|(name, template)| supply.add(from, name, template.literal()));
            link.fill.iter().flat_map(|fill| fill.attrs.iter()).for_each(|name| supply.add(from, name, None));
            heirs.extend(
                link.emit.iter().filter(|emit| emit.control(Control::Copy).is_some()).map(|emit| (from, emit.kind())),
            );
            heirs.extend(link.replay.iter().map(|replay| (replay.steps.as_str(), replay.into.as_str())));
            if let Some(compose) = &link.compose {
                heirs.push((&compose.items, &compose.into));
                ["value", "declared", "partial", "why"]
                    .into_iter()
                    .for_each(|name| supply.add(&compose.into, name, None));
            }
        }
        for (name, declared) in rules.declared_kinds() {
            declared.item.attrs.keys().for_each(|attribute| supply.declare(name, attribute));
            if [kind::CLAIMED, kind::STORE_ENGINE].contains(&name) {
                declared.item.attrs.keys().for_each(|attribute| supply.add(name, attribute, None));
            }
        }
        while heirs.iter().filter(|(from, to)| supply.inherit(from, to)).count() > 0 {}
        supply
    }

    fn add(&mut self, kind: &'p str, attribute: &'p str, text: Option<&'p str>) {
        // However a pack works it out, it is one of the languages.
        let is_listed = (kind, attribute, text) == (kind::SOURCE, "value", None);
        if let Some(shape) = self.shapes.get_mut(kind).filter(|_| !is_listed) {
            shape.entry(attribute).or_default().insert(text);
        }
    }

    /// Other packs may give an attribute that none of these does.
    fn declare(&mut self, kind: &str, attribute: &'p str) {
        if let Some(shape) = self.shapes.get_mut(kind) {
            shape.entry(attribute).or_default();
        }
    }

    fn add_emit(&mut self, emit: &'p Emit) {
        for (index, (name, template)) in emit.entries().enumerate() {
            self.add(emit.kind(), if index == 0 { "value" } else { name }, template.literal());
        }
    }

    /// Returns whether anything was new.
    fn inherit(&mut self, from: &'p str, to: &'p str) -> bool {
        let before = self.shapes.get(to).cloned();
        for (name, texts) in self.shapes.get(from).cloned().unwrap_or_default() {
            texts.into_iter().for_each(|text| self.add(to, name, text));
        }
        before.as_ref() != self.shapes.get(to)
    }

    /// The attributes that facts of a kind can have; `None` if nothing makes them.
    pub fn attributes(&self, kind: &str) -> Option<Vec<&'p str>> {
        Some(self.shapes.get(kind)?.keys().copied().collect())
    }

    /// Why a signal can never hold, and what might help.
    pub fn why_unmet(&self, signal: &Signal) -> Option<(String, String)> {
        if signal.prefix == CLAIM {
            let values = self.rules.claimers().flat_map(|claimer| claimer.values()).flatten();
            let is_supplied = self.rules.claimers().any(|claimer| claimer.may_supply(signal));
            return (!is_supplied).then(|| {
                (
                    "no rule claims that".into(),
                    suggestion(signal.claimed().1, values, "`stackproof rules list` shows the values"),
                )
            });
        }
        let (kind, prefix) = self.rules.prefix(&signal.prefix);
        let Some(shape) = self.shapes.get(kind) else {
            // An unknown prefix is an error of its own.
            let help = suggestion(kind, self.shapes.keys().copied(), "add an extractor that emits it");
            return self
                .rules
                .prefixes
                .contains_key(signal.prefix.as_str())
                .then(|| (format!("nothing makes `{kind}` facts"), help));
        };
        let names = || shape.keys().copied().chain(UNIVERSAL).chain(FILE_CAPTURES);
        if let Some(filter) =
            signal.filters.iter().find(|filter| !filter.negated && !names().any(|name| name == filter.attribute))
        {
            let help = suggestion(
                &filter.attribute,
                names(),
                &format!("they have {}", shape.keys().copied().collect::<Vec<_>>().join(", ")),
            );
            return Some((format!("`{kind}` facts have no `{}`", filter.attribute), help));
        }
        let own = (prefix.compare == Default::default()).then_some(("value", signal.value.as_str()));
        let required = prefix.attributes.iter().map(|(name, wanted)| (name.as_str(), wanted.as_str()));
        let is_emitted = |(name, _): &(&str, &str)| !UNIVERSAL.contains(name) && !FILE_CAPTURES.contains(name);
        required.filter(is_emitted).chain(own).find_map(|(name, wanted)| {
            let texts = shape.get(name).into_iter().flatten().copied();
            let fits =
                |text: &str| wildcard::alternatives(wanted).iter().any(|pattern| wildcard::matches_text(pattern, text));
            let help = || suggestion(wanted, texts.clone().flatten(), "add an extractor that emits it");
            (!texts.clone().any(|text| text.is_none_or(fits)))
                .then(|| (format!("no `{kind}` fact has the {name} `{wanted}`"), help()))
        })
    }

    pub fn kinds(&self) -> impl Iterator<Item = &'p str> {
        self.shapes.keys().copied()
    }

    /// The fields, values and attributes of an expression that no pack knows. A gate would pass on each.
    pub fn unknown_names(&self, expr: &Expr) -> Vec<(&'static str, SyntaxError)> {
        let unknown = expr.signals().filter_map(|signal| {
            let (code, (why, help)) = match self.unknown_attribute(signal) {
                Some(mistake) => ("unknown-attribute", mistake),
                None if signal.prefix == CLAIM => ("unknown-value", self.unknown_claim(signal)?),
                None => ("unknown-value", self.why_unmet(signal)?),
            };
            Some((code, SyntaxError::new(why, signal.range.clone()).help(help)))
        });
        unknown.collect()
    }

    fn unknown_attribute(&self, signal: &Signal) -> Option<(String, String)> {
        let kind = if signal.prefix == CLAIM { kind::CLAIMED } else { self.rules.prefix(&signal.prefix).0 };
        let own = self.attributes(kind)?;
        let names = || own.iter().copied().chain(UNIVERSAL).chain(FILE_CAPTURES);
        let name = &signal.filters.iter().find(|filter| !names().any(|name| name == filter.attribute))?.attribute;
        let help = suggestion(name, names(), &format!("there are {}", own.join(", ")));
        Some((format!("`{}:` has no attribute `{name}`", signal.prefix), help))
    }

    fn unknown_claim(&self, signal: &Signal) -> Option<(String, String)> {
        let (field, value) = signal.claimed();
        let claimers: Vec<_> =
            self.rules.claimers().filter(|one| field.is_none_or(|field| field == one.field())).collect();
        if let Some(field) = field.filter(|_| claimers.is_empty()) {
            let fields = || self.rules.claimers().map(|claimer| claimer.field());
            let whole = fields().find(|known| known.split('.').any(|part| part == field));
            let help = suggestion(whole.unwrap_or(field), fields(), "`stackproof rules list` shows the fields");
            return Some((format!("there is no field `{field}`"), help));
        }
        let is_open = field.is_some() && claimers.iter().any(|claimer| claimer.values().contains(&None));
        let values = || claimers.iter().flat_map(|claimer| claimer.values()).flatten();
        let is_known = |wanted: &str| values().any(|known| wildcard::matches_text(wanted, known));
        let unknown = wildcard::alternatives(value).into_iter().find(|wanted| !is_open && !is_known(wanted))?;
        let help = match self.rules.claimers().find(|claimer| claimer.values().contains(&Some(&*unknown))) {
            Some(claimer) => format!("did you mean `{}={unknown}`?", claimer.field()),
            None => {
                suggestion(&unknown, values(), "`stackproof rules list` shows the values; `package:` takes any name")
            }
        };
        Some((
            format!("no rule claims `{unknown}`{}", field.map(|field| format!(" in {field}")).unwrap_or_default()),
            help,
        ))
    }
}
