//! The `prose` reader: the running text of Markdown and reStructuredText.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::{Emitter, Reading};
use crate::effort;
use crate::limits::{Limit, MAX_PROSE_BYTES};
use crate::pack::format::Extractor;
use crate::text::{Span, paths};

pub fn read<'p>(extractor: &'p Extractor, reading: &Reading<'_>, emitter: &mut Emitter<'_, 'p>) {
    effort::within(Limit::Prose, reading.text.len() <= MAX_PROSE_BYTES);
    let text = &reading.text[..reading.text.floor_char_boundary(MAX_PROSE_BYTES)];
    let is_rst = paths::extension(reading.path).eq_ignore_ascii_case("rst");
    let blocks = if is_rst { restructured(text) } else { markdown(text) };
    for (index, block) in blocks.into_iter().filter(Block::is_prose).enumerate() {
        let words = block.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = reading.secrets.redact_prose(&words).into_owned();
        let sentence = first_sentence(&text).to_owned();
        let captures =
            [("text", text), ("sentence", sentence), ("index", index.to_string()), ("kind", block.kind.into())];
        emitter.matched(extractor, &captures, Span::new(block.start..block.start));
    }
}

struct Block {
    kind: &'static str,
    start: usize,
    text: String,
    /// Bytes of it that are links or code.
    linked: usize,
}

impl Block {
    fn new(kind: &'static str, start: usize) -> Block {
        Block { kind, start, text: String::new(), linked: 0 }
    }

    /// Rows of links and stray labels are not running text.
    fn is_prose(&self) -> bool {
        let own = letters(&self.text).saturating_sub(self.linked);
        let is_unspaced = self.text.chars().filter(|c| *c >= '\u{0e00}' && c.is_alphabetic()).count() >= 6;
        self.kind != "paragraph" && own > 0 || own >= 10 && (is_unspaced || self.text.split_whitespace().count() >= 3)
    }
}

fn letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum()
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

fn markdown(text: &str) -> Vec<Block> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_GFM
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut blocks: Vec<Block> = Vec::new();
    let (mut hidden, mut links, mut items, mut notes) = (0, 0, 0, Vec::new());
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        match event {
            Event::Start(Tag::Image { .. } | Tag::CodeBlock(_) | Tag::Table(_) | Tag::MetadataBlock(_)) => hidden += 1,
            Event::End(TagEnd::Image | TagEnd::CodeBlock | TagEnd::Table | TagEnd::MetadataBlock(_)) => hidden -= 1,
            Event::Start(Tag::Link { .. }) => links += 1,
            Event::End(TagEnd::Link) => links -= 1,
            Event::Start(Tag::BlockQuote(kind)) => notes.push(kind.is_some()),
            Event::End(TagEnd::BlockQuote(_)) => drop(notes.pop()),
            Event::Start(Tag::Item) => {
                items += 1;
                blocks.push(Block::new("item", range.start));
            }
            Event::End(TagEnd::Item) => items -= 1,
            Event::Start(Tag::Heading { .. }) => blocks.push(Block::new("heading", range.start)),
            Event::Start(Tag::Paragraph) => {
                let kind = if items > 0 {
                    "item"
                } else if notes.contains(&true) {
                    "note"
                } else {
                    "paragraph"
                };
                blocks.push(Block::new(kind, range.start));
            }
            Event::Start(Tag::HtmlBlock) => blocks.extend(html(&text[range.clone()], range.start)),
            Event::Text(_) | Event::Code(_) | Event::SoftBreak | Event::HardBreak if hidden == 0 => {
                let piece = if let Event::Text(piece) | Event::Code(piece) = &event { piece } else { " " };
                if let Some(block) = blocks.last_mut() {
                    block.text.push_str(piece);
                    block.linked += if links > 0 || matches!(event, Event::Code(_)) { letters(piece) } else { 0 };
                }
            }
            _ => {}
        }
    }
    blocks
}

/// Many READMEs centre their tag line in HTML.
fn html(source: &str, start: usize) -> Vec<Block> {
    static BREAK: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"(?s)<!--.*?-->|<(?:h[0-6]|summary|pre|style|table)[^>]*>.*?</(?:h[0-6]|summary|pre|style|table)>|</?(?:p|div|br|li)(?: [^>]*|/)?>",
        )
    });
    static LINK: LazyLock<Regex> = LazyLock::new(|| regex(r"(?s)<a [^>]*>(.*?)</a>"));
    static TAG: LazyLock<Regex> = LazyLock::new(|| regex(r"<[^>]*>|&nbsp;|&middot;"));
    let block = |piece: &str| Block {
        text: TAG.replace_all(piece, "").replace("&amp;", "&"),
        linked: LINK.captures_iter(piece).map(|link| letters(&TAG.replace_all(&link[1], ""))).sum(),
        ..Block::new("paragraph", start)
    };
    BREAK.split(source).map(block).collect()
}

fn restructured(text: &str) -> Vec<Block> {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| regex(r" ?<[^>]*>`_+|`_+|:[a-z]+:`|\|[a-zA-Z0-9_ -]+\|_?|[`*]"));
    let is_rule = |line: &str| line.len() >= 3 && line.trim_end().bytes().all(|byte| b"=-~^#*+".contains(&byte));
    let mut start = 0;
    let blocks = text.split("\n\n").filter_map(|chunk| {
        let (at, lines) = (start, chunk.trim_start_matches('\n'));
        start += chunk.len() + 2;
        let kind = match lines.bytes().next()? {
            b' ' | b'\t' | b'.' | b':' | b'>' | b'$' => return None,
            _ if lines.lines().any(is_rule) => "heading",
            _ if lines.starts_with("- ") || lines.starts_with("* ") => "item",
            _ => "paragraph",
        };
        let prose = lines.lines().filter(|line| !is_rule(line)).collect::<Vec<_>>().join(" ");
        Some(Block {
            text: MARKUP.replace_all(&prose, "").into_owned(),
            ..Block::new(kind, at + chunk.len() - lines.len())
        })
    });
    blocks.collect()
}

fn first_sentence(text: &str) -> &str {
    const ABBREVIATIONS: [&str; 6] = ["e.g", "i.e", "vs", "Inc", "a.k.a", "p.ej"];
    let ends = text.char_indices().find(|&(at, mark)| {
        let (word, rest) = (text[..at].rsplit([' ', '(']).next().unwrap_or(""), &text[at + mark.len_utf8()..]);
        "。！？".contains(mark) || ".!?".contains(mark) && rest.starts_with(' ') && !ABBREVIATIONS.contains(&word)
    });
    ends.map_or(text, |(at, mark)| &text[..at + mark.len_utf8()])
}
