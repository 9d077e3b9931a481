//! `rules show`: one item as it stands after all layers.

use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::home::yaml;
use crate::pack::format::Rule;
use crate::pack::locate::Origin;
use crate::pack::verify::suggestion;
use crate::pack::{Claimer, Item, RuleSet};
use crate::report::output::{DIM, Page, Styled, plain};
use crate::report::{Render, to_json};

#[derive(Serialize)]
pub struct ShownItem {
    section: &'static str,
    /// Where it is defined, then each amendment, as `pack:line`.
    from: Vec<String>,
    item: Value,
}

/// Keys whose value is the one that they have when left out.
const USUAL: [(&str, &str); 8] = [
    ("per", "unit"),
    ("min_files", "0"),
    ("document", "all"),
    ("within", "code"),
    ("claim", "true"),
    ("in", "unit"),
    ("take", "first"),
    ("share", "1.0"),
];

/// Keys that are `true` when left out.
const USUALLY_TRUE: [&str; 2] = ["claim", "ban"];

fn place(origin: Origin<'_>) -> String {
    format!("{}:{}", origin.pack.name(), origin.line())
}

impl ShownItem {
    pub fn new(id: &str, rules: &RuleSet<'_>) -> Result<ShownItem> {
        let found = [
            rules.rules.get(id).map(|rule| ShownItem::of_rule(*rule, rules)),
            rules.choices.get(id).map(ShownItem::of),
            rules.tallies.get(id).map(ShownItem::of),
            rules.use_cases.get(id).map(ShownItem::of),
            rules.policies.get(id).map(ShownItem::of),
            rules.extractors.get(id).map(ShownItem::of),
            rules.links.get(id).map(ShownItem::of),
            rules.modules.get(id).map(ShownItem::of),
        ];
        found.into_iter().flatten().next().ok_or_else(|| {
            let ids = rules.packs.iter().flat_map(|pack| pack.content.ids()).map(|(_, id)| id);
            let disabling = rules.packs.iter().find(|pack| pack.content.disable.iter().any(|disabled| disabled == id));
            let help = match (disabling, rules.retired.successors(id)) {
                (Some(pack), _) => format!("{} disables it", pack.name()),
                (_, []) => suggestion(id, ids, "`stackproof rules list` shows the ids"),
                (_, successors) => format!("{} took its place", successors.join(" and ")),
            };
            Error::new(format!("there is no `{id}`")).with_help(help)
        })
    }

    fn of<T: Serialize>(item: &Item<'_, T>) -> ShownItem {
        let mut written = to_json(item.item);
        leave_out_unset(&mut written);
        ShownItem { section: item.origin.section, from: vec![place(item.origin)], item: written }
    }

    fn of_rule<'p>(rule: Item<'p, Rule>, rules: &RuleSet<'p>) -> ShownItem {
        let (mut shown, (signals, unless)) = (ShownItem::of(&rule), rules.signals_of(rule));
        shown.from.extend(rules.amendments_of(Claimer::Rule(rule)).map(|amendment| place(amendment.origin)));
        shown.item["signals"] = to_json(&signals);
        // `or` binds loosest, so the parts need no brackets.
        if !unless.is_empty() {
            shown.item["unless"] = unless.iter().map(|one| one.source()).collect::<Vec<_>>().join(" or ").into();
        }
        shown
    }

    fn as_pack(&self) -> String {
        yaml::write(&json!({self.section: [self.item]}))
    }
}

fn leave_out_unset(value: &mut Value) {
    let is_unset = |key: &str, value: &Value| match value {
        Value::Null => true,
        Value::Bool(false) => !USUALLY_TRUE.contains(&key),
        Value::Array(items) => items.is_empty(),
        Value::Object(map) => map.is_empty(),
        _ => USUAL.contains(&(key, value.to_string().trim_matches('"'))),
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(leave_out_unset),
        // An empty shape is a term of its own, so a map that only becomes empty stays.
        Value::Object(map) => {
            map.retain(|key, value| !is_unset(key, value));
            map.values_mut().for_each(leave_out_unset);
        }
        _ => {}
    }
}

impl Render for ShownItem {
    fn text(&self, page: &mut Page) {
        for (index, place) in self.from.iter().enumerate() {
            page.line(Styled(DIM, format!("# {} {}", if index == 0 { "From" } else { "Amended in" }, plain(place))));
        }
        self.as_pack().lines().for_each(|line| page.line(plain(line)));
    }

    fn markdown(&self, page: &mut Page) {
        // An indented block, unlike a fence, cannot be ended by the text in it.
        self.as_pack().lines().for_each(|line| page.line(format_args!("    {}", plain(line))));
    }

    fn json(&self) -> Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &[]
    }
}
