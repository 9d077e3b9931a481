//! The only user of `serde_yaml`, which is safe on a file once the event parser has bounded it.

use std::ops::Range;

use granit_parser::{Event, Parser};
use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;

use super::SourceFile;
use crate::error::problem::{Located, Problem};
use crate::formats::tree;
use crate::text::{closest, is_word, lines_around};

/// After this many unreadable items a pack is more likely the wrong file than a mistyped one.
const MAX_MISTAKES: usize = 50;

/// Each mistake means reading the pack again, so a very large one reports fewer.
const MAX_BYTES_REREAD: usize = 4 << 20;

pub fn parse<T: DeserializeOwned>(file: &SourceFile) -> Result<T, Box<Located>> {
    check_syntax(file)?;
    serde_yaml::from_str(&file.text).map_err(|error| Box::new(describe(file, &error)))
}

pub fn write(value: &serde_json::Value) -> String {
    serde_yaml::to_string(value).expect("every JSON value is YAML")
}

/// Reads all that can be read. An item with a mistake is reported and blanked, so that one run finds them all.
pub fn parse_items<T: DeserializeOwned + Default>(file: &SourceFile) -> (T, Vec<Located>) {
    if let Err(problem) = check_syntax(file) {
        return (T::default(), vec![*problem]);
    }
    let mut text = std::borrow::Cow::Borrowed(&*file.text);
    let mut problems = Vec::new();
    while problems.len() < (MAX_BYTES_REREAD / (text.len() + 1)).clamp(1, MAX_MISTAKES) {
        let error = match serde_yaml::from_str::<Option<T>>(&text) {
            Ok(pack) => return (pack.unwrap_or_default(), problems),
            Err(error) => error,
        };
        if !problems.is_empty() && error.to_string().contains("unknown anchor") {
            break;
        }
        problems.push(describe(file, &error));
        let Some(item) = error.location().and_then(|place| item_around(&text, place.index())) else { break };
        let blank: String = text[item.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        text.to_mut().replace_range(item, &blank);
    }
    (T::default(), problems)
}

fn check_syntax(file: &SourceFile) -> Result<(), Box<Located>> {
    if file.is_embedded() {
        return Ok(());
    }
    let text = &*file.text;
    let (problem, at) = match (tree::parse_strict_yaml(text), repeated_anchor(text)) {
        (Err(error), _) => {
            const HELPS: [(&str, &str); 5] = [
                ("tab", "indent with spaces, not tabs"),
                ("expected ':'", "put a colon after the key, as in `field: value`"),
                ("anchor", "put single quotes round a value that starts with `*` or `&`"),
                ("too many", "use fewer aliases"),
                ("nested", "split the item"),
            ];
            let usual = "check the indentation, and put single quotes round a value that holds `: ` or ` #` or starts with a symbol";
            let help = HELPS.iter().find(|(word, _)| error.message.contains(word)).map_or(usual, |(_, help)| help);
            // The parser blames the value before a tab.
            let line = lines_around(text, error.position..error.position, 400);
            let tab =
                text[line.start..].find('\t').filter(|_| error.message.contains("tab")).map(|step| line.start + step);
            (
                Problem::new("yaml", format!("this is not valid YAML: {}", error.message)).help(help),
                tab.unwrap_or(error.position),
            )
        }
        (Ok(_), Some(at)) => {
            (Problem::new("yaml", "this anchor is defined twice").help("give each anchor its own name"), at)
        }
        (Ok(_), None) => return Ok(()),
    };
    Err(Box::new(problem.at_range(file, at..at + 1)))
}

/// After a repeated anchor `serde_yaml` resolves later aliases to the wrong values, in silence.
fn repeated_anchor(text: &str) -> Option<usize> {
    text.match_indices('&').nth(1)?;
    let mut names = FxHashSet::default();
    let events = Parser::new_from_str_with_options(text, granit_parser::options! { emit_anchor_events: true });
    events.map_while(Result::ok).find_map(|(event, span)| match event {
        Event::Anchor { name, .. } if !names.insert(name.to_string()) => span.start.byte_offset(),
        _ => None,
    })
}

/// The lines of the item, or else of the whole section, that holds a position.
fn item_around(text: &str, position: usize) -> Option<Range<usize>> {
    let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let content =
        starts.zip(text.split('\n')).filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    // A dash counts as half a level deeper than a key at its column.
    let depth =
        |line: &str| (line.len() - line.trim_start().len()) * 2 + usize::from(line.trim_start().starts_with('-'));
    let lines: Vec<(usize, usize)> = content.map(|(start, line)| (start, depth(line))).collect();
    let at = lines.iter().rposition(|(start, _)| *start <= position)?;
    let section = lines[..=at].iter().rposition(|(_, depth)| *depth == 0)?;
    let level = if at == section { 0 } else { lines[section + 1].1 };
    let first = lines[..=at].iter().rposition(|(_, depth)| *depth <= level)?;
    let end = lines[at + 1..].iter().find(|(_, depth)| *depth <= level).map_or(text.len(), |(start, _)| *start);
    Some(lines[first].0..end)
}

fn describe(file: &SourceFile, error: &serde_yaml::Error) -> Located {
    let whole = error.to_string();
    let message = whole.rsplit_once(" at line ").map_or(whole.as_str(), |(message, _)| message);
    let starts = ["unknown ", "missing ", "invalid ", "duplicate "];
    let message = starts.iter().filter_map(|start| message.find(start)).min().map_or(message, |at| &message[at..]);
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let problem = match (message.split(" `").next().unwrap_or(""), quoted.split_first()) {
        (kind @ ("unknown field" | "unknown variant"), Some((word, known))) => {
            let (code, noun) = if kind == "unknown field" { ("unknown-key", "key") } else { ("unknown-value", "value") };
            Problem::new(code, format!("unknown {noun} `{word}`")).help(match closest(word, known.iter().copied()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the {noun}s here are {}", known.join(", ")),
            })
        }
        ("missing field", Some((key, _))) => {
            Problem::new("missing-key", format!("`{key}` is missing")).help(format!("add `{key}:` to this item"))
        }
        ("duplicate field", Some((key, _))) => {
            Problem::new("duplicate-key", format!("`{key}` is given twice")).help("keep one of them")
        }
        _ if message.contains("map, expected a string") => Problem::new("wrong-type", "expected text, found a map")
            .help("put single quotes round text that starts with `{` or holds `: `; a signal has no space after its colon"),
        _ if message.contains("expected a sequence") => {
            Problem::new("wrong-type", "expected a list").help("start each item with `- `, or write `[a, b]`")
        }
        _ if message.contains("more than one document") => {
            Problem::new("yaml", "a pack is one YAML document").help("remove the `---` line, or split the file there")
        }
        _ if message.contains("expected struct PackFile") => Problem::new("wrong-type", "a pack is a map of sections")
            .help("start with a section such as `rules:` and indent its items below it"),
        _ => Problem::new("wrong-type", message.replace("expected struct ", "expected a map for ")).help("`stackproof rules schema` describes each key"),
    };
    let start = file.text.floor_char_boundary(error.location().map_or(0, |place| place.index()));
    // A repeated key is reported at the start of its map.
    let repeated = quoted.first().filter(|_| problem.code == "duplicate-key");
    let start = start
        + repeated
            .and_then(|key| file.text[start..].match_indices(&format!("{key}:")).nth(1))
            .map_or(0, |(step, _)| step);
    let width = file.text[start..].bytes().take_while(|byte| is_word(*byte) || *byte == b'-').count();
    problem.at_range(file, start..start + width.max(1))
}
