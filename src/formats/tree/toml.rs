//! TOML. Its parser bounds the nesting itself.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{NodeId, ParseError, Slot, Tree};

pub fn parse(text: &str) -> Result<Tree, ParseError> {
    let table = DeTable::parse(text)
        .map_err(|error| ParseError::new(error.message(), error.span().map_or(0, |span| span.start)))?;
    let mut tree = Tree::default();
    let root = tree.add(Slot::default().node(None, 0..text.len()));
    add_entries(&mut tree, root, table.get_ref(), text);
    Ok(tree)
}

fn add_entries(tree: &mut Tree, parent: NodeId, table: &DeTable<'_>, text: &str) {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    for (key, value) in entries {
        add(tree, Slot::entry(parent, &**key.get_ref(), key.span().start), value, text);
    }
}

fn add(tree: &mut Tree, slot: Slot, value: &Spanned<DeValue<'_>>, text: &str) {
    let scalar = match value.get_ref() {
        DeValue::String(string) => Some(&**string),
        DeValue::Array(_) | DeValue::Table(_) => None,
        _ => text.get(value.span()),
    };
    let id = tree.add(slot.node(scalar, value.span()));
    match value.get_ref() {
        DeValue::Table(table) => add_entries(tree, id, table, text),
        DeValue::Array(items) => items.iter().for_each(|item| add(tree, Slot::item(id), item, text)),
        _ => {}
    }
}
