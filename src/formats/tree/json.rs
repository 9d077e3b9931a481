//! JSON, with comments and trailing commas.

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::{ParseError, Slot, Tree};
use crate::limits::MAX_NESTING;

pub fn parse(text: &str) -> Result<Tree, ParseError> {
    // No tool that reads these files accepts a missing comma, so the file is broken for its owner too.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(text, &CollectOptions::default(), &options)
        .map_err(|error| ParseError::new(error.kind(), error.range().start))?;
    let mut tree = Tree::default();
    parsed.value.iter().try_for_each(|value| add(&mut tree, Slot::default(), value, 0))?;
    Ok(tree)
}

fn add(tree: &mut Tree, slot: Slot, value: &Value<'_>, depth: usize) -> Result<(), ParseError> {
    if depth > MAX_NESTING {
        return Err(ParseError::too_deep(value.start()));
    }
    let scalar = match value {
        Value::StringLit(string) => Some(&*string.value),
        Value::NumberLit(number) => Some(number.value),
        Value::BooleanLit(boolean) => Some(if boolean.value { "true" } else { "false" }),
        Value::NullKeyword(_) | Value::Object(_) | Value::Array(_) => None,
    };
    let id = tree.add(slot.node(scalar, value.start()..value.end()));
    match value {
        Value::Object(object) => object.properties.iter().try_for_each(|property| {
            add(tree, Slot::entry(id, property.name.as_str(), property.range.start), &property.value, depth + 1)
        }),
        Value::Array(array) => array.elements.iter().try_for_each(|item| add(tree, Slot::item(id), item, depth + 1)),
        _ => Ok(()),
    }
}
