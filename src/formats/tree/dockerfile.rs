//! Dockerfiles. An instruction stands under its name in upper case, and its value is its words on one line.
//! Below it are those words as items, then its flags under their names, then the body of each `heredoc`.

use std::borrow::Cow;
use std::ops::Range;

use pest::Parser;
use pest::iterators::Pair;

use super::{NodeId, ParseError, Slot, Tree};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/dockerfile.pest"]
struct Grammar;

pub fn parse(written: &str) -> Result<Tree, ParseError> {
    let text = with_usual_escape(written);
    let mut tree = Tree::default();
    let root = tree.add(Slot::default().node(None, 0..text.len()));
    let mut at = 0;
    while at < text.len() {
        let parsed = Grammar::parse(Rule::instruction, &text[at..]).ok().and_then(|mut pairs| pairs.next());
        let instruction = parsed.ok_or_else(|| ParseError::new("an instruction should start here", at))?;
        let place = |pair: &Pair<'_, Rule>| at + pair.as_span().start()..at + pair.as_span().end();
        let mut end = place(&instruction).end;
        let parts: Vec<Pair<'_, Rule>> = instruction.into_inner().collect();
        let of = |rules: &'static [Rule]| parts.iter().filter(move |part| rules.contains(&part.as_rule()));
        let Some(keyword) = of(&[Rule::keyword]).next() else { break };
        let words: Vec<_> = of(&[Rule::word, Rule::listed]).map(|word| (joined(word.as_str()), place(word))).collect();
        let line = words.iter().map(|(word, _)| word.as_str()).collect::<Vec<_>>().join(" ");
        let after = place(keyword).end;
        let span =
            words.first().map_or(after, |(_, first)| first.start)..words.last().map_or(after, |(_, last)| last.end);
        let slot = Slot::entry(root, keyword.as_str().to_ascii_uppercase(), place(keyword).start);
        let id = tree.add(slot.node(Some(&line), span));
        for (word, range) in words {
            tree.add(Slot::item(id).node(Some(&word), range));
        }
        for flag in of(&[Rule::flag]) {
            let (name, value) = flag.as_str().split_once('=').unwrap_or((flag.as_str(), ""));
            tree.add(Slot::entry(id, name, place(flag).start).node(Some(value), place(flag)));
        }
        for label in of(&[Rule::label]) {
            end = add_heredoc(&mut tree, id, &text, end, label.as_str())?;
        }
        at = end;
    }
    Ok(tree)
}

/// Windows images set a backtick in the place of the backslash.
fn with_usual_escape(text: &str) -> Cow<'_, str> {
    let mut directives = text.lines().map_while(|line| line.strip_prefix('#')?.split_once('='));
    if directives.any(|(name, value)| name.trim().eq_ignore_ascii_case("escape") && value.trim() == "`") {
        return text.replace('\\', "/").replace('`', "\\").into();
    }
    text.into()
}

/// A quoted word may be continued too.
fn joined(word: &str) -> String {
    word.split('\n').map(|line| line.trim_end().strip_suffix('\\').unwrap_or(line)).collect()
}

/// Returns where the next instruction starts.
fn add_heredoc(
    tree: &mut Tree,
    instruction: NodeId,
    text: &str,
    start: usize,
    label: &str,
) -> Result<usize, ParseError> {
    let mut body: Range<usize> = start..start;
    for line in text[start..].split_inclusive('\n') {
        if line.trim() == label {
            tree.add(Slot::entry(instruction, "heredoc", start).node(Some(&text[body.clone()]), body.clone()));
            return Ok(body.end + line.len());
        }
        body.end += line.len();
    }
    Err(ParseError::new("a here-document never ends", start))
}
