//! The map as entities of a Backstage catalogue.

use std::collections::BTreeSet;

use heck::ToKebabCase;
use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::map::{Map, Node};
use super::{Document, Options};
use crate::claims::Findings;
use crate::error::Result;
use crate::home::yaml;
use crate::map::{NodeKind, System};
use crate::scan::Target;
use crate::text::paths;

/// The catalogue requires an owner and a lifecycle, and no code says them.
const UNKNOWN: &str = "unknown";

pub fn document(target: &Target<'_>, options: &Options) -> Result<Document> {
    let scan = &target.scan(Map::demand(target.rules()))?;
    let found = &Findings::new(scan);
    let map = Map::new(&System::new(scan, found), scan, found, &options.selection)?;
    let names = names(&map, target.title(scan));
    let outgoing = map.outgoing();
    let entity = |node: &Node| {
        let (kind, name) = &names[node.id.as_str()];
        let needed = outgoing.get(node.id.as_str()).into_iter().flatten().map(|edge| &names[edge.to.as_str()]);
        let needed: BTreeSet<String> = needed.map(|(kind, name)| format!("{}:{name}", kind.to_lowercase())).collect();
        let sort = ["service", "database", "queue", "external-service"][node.kind as usize];
        let mut spec = json!({"type": sort, "owner": UNKNOWN, "dependsOn": needed});
        if node.kind == NodeKind::Service {
            spec["lifecycle"] = UNKNOWN.into();
        }
        let notes = [
            ("unit", node.unit.clone()),
            ("technology", node.technology.clone()),
            ("evidence", node.evidence.first().map(|best| best.place())),
            ("commit", target.commit().map(String::from)),
        ];
        let notes: Value =
            notes.into_iter().filter_map(|(key, text)| Some((format!("stackproof/{key}"), text?))).collect();
        let metadata = json!({"name": name, "title": node.name, "annotations": notes});
        format!(
            "---\n{}",
            yaml::write(
                &json!({"apiVersion": "backstage.io/v1alpha1", "kind": kind, "metadata": metadata, "spec": spec})
            )
        )
    };
    Ok(Document { text: map.nodes.iter().map(entity).collect(), warnings: found.warnings.clone() })
}

/// By node id, the entity's kind and name. One catalogue holds many repositories, each with its own `api` and `db`.
fn names<'m>(map: &'m Map, repository: &str) -> IndexMap<&'m str, (&'static str, String)> {
    /// Of the catalogue's 63, some are kept for a number.
    const MAX_NAME: usize = 58;
    let slug = |text: &str| text.replace(|c: char| !c.is_ascii_alphanumeric(), " ").to_kebab_case();
    let (repository, mut taken) = (slug(paths::name(repository)), IndexSet::new());
    let named = map.nodes.iter().map(|node| {
        let own = slug(&node.id);
        let whole = if own.starts_with(&repository) { own } else { format!("{repository}-{own}") };
        let base = Some(whole[..whole.len().min(MAX_NAME)].trim_matches('-'))
            .filter(|base| !base.is_empty())
            .unwrap_or("node");
        let (mut name, mut number) = (base.to_owned(), 1);
        while !taken.insert(name.clone()) {
            number += 1;
            name = format!("{base}-{number}");
        }
        (node.id.as_str(), (if node.kind == NodeKind::Service { "Component" } else { "Resource" }, name))
    });
    named.collect()
}
