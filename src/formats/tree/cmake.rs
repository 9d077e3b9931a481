//! CMake. A command stands under its name in lower case, with its arguments as items and then the commands of its block.

use pest::Parser;

use super::{NodeId, ParseError, Slot, Tree};
use crate::limits::MAX_NESTING;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/cmake.pest"]
struct Grammar;

/// Each has a partner that starts with `end`.
const BLOCKS: [&str; 6] = ["if", "foreach", "while", "function", "macro", "block"];

pub fn parse(text: &str) -> Result<Tree, ParseError> {
    let tokens =
        Grammar::parse(Rule::cmake, text).map_err(|error| ParseError::of_grammar(&error, "a quote never closes"))?;
    let mut tree = Tree::default();
    let root = tree.add(Slot::default().node(None, 0..text.len()));
    let (mut blocks, mut command, mut brackets): (Vec<NodeId>, _, _) = (Vec::new(), root, 0_usize);
    for token in tokens {
        let range = token.as_span().start()..token.as_span().end();
        match (token.as_rule(), brackets) {
            (Rule::EOI, 0) => {}
            (Rule::open, _) => brackets += 1,
            (Rule::unquoted, 0) if blocks.len() > MAX_NESTING => return Err(ParseError::too_deep(range.start)),
            (Rule::unquoted, 0) => {
                let (name, parent) = (token.as_str().to_ascii_lowercase(), blocks.last().copied().unwrap_or(root));
                command = tree.add(Slot::entry(parent, &name, range.start).node(None, range));
                if BLOCKS.contains(&name.as_str()) {
                    blocks.push(command);
                } else if name.strip_prefix("end").is_some_and(|opener| BLOCKS.contains(&opener)) {
                    blocks.pop();
                }
            }
            (Rule::EOI, _) => return Err(ParseError::new("a bracket never closes", tree[command].position as usize)),
            (_, 0) => return Err(ParseError::new("a command should start here", range.start)),
            (Rule::close, _) => {
                brackets -= 1;
                blocks.iter().chain([&command]).for_each(|id| tree.nodes[*id as usize].span.end = range.end as u32);
            }
            _ => {
                let argument = token.clone().into_inner().next().unwrap_or(token);
                tree.add(Slot::item(command).node(Some(argument.as_str()), range));
            }
        }
    }
    Ok(tree)
}
