//! The tree-sitter grammars that are built in, and parsing within a budget.

use std::ops::ControlFlow;

use ast_grep_core::tree_sitter::{LanguageExt, StrDoc};
use ast_grep_core::{AstGrep, Pattern};
use ast_grep_language::SupportLang;
use rustc_hash::FxHashSet;
use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use crate::limits::MAX_SYNTAX_DEPTH;
use crate::text::language::Syntax;
use crate::text::{is_word, lines_around};

/// Naming any other `SupportLang` would panic, as its parser is not compiled in.
const GRAMMARS: [(&str, SupportLang); 11] = [
    ("csharp", SupportLang::CSharp),
    ("go", SupportLang::Go),
    ("java", SupportLang::Java),
    ("javascript", SupportLang::JavaScript),
    ("kotlin", SupportLang::Kotlin),
    ("php", SupportLang::Php),
    ("python", SupportLang::Python),
    ("ruby", SupportLang::Ruby),
    ("rust", SupportLang::Rust),
    ("tsx", SupportLang::Tsx),
    ("typescript", SupportLang::TypeScript),
];

/// The parser reports progress every hundred steps. Counting reports instead of time keeps the output the same on every machine.
/// Ordinary code needs one report for a few hundred bytes.
const BYTES_PER_REPORT: usize = 20;
/// Steps spent recovering from errors are by far the slowest.
const MAX_ERROR_REPORTS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grammar(usize);

pub type Root = AstGrep<StrDoc<SupportLang>>;

impl Grammar {
    pub const COUNT: usize = GRAMMARS.len();

    pub fn names() -> impl Iterator<Item = &'static str> {
        GRAMMARS.iter().map(|(name, _)| *name)
    }

    pub fn named(name: &str) -> Option<Grammar> {
        Grammar::names().position(|known| known == name).map(Grammar)
    }

    pub fn all_of(syntax: &Syntax) -> impl Iterator<Item = Grammar> {
        std::iter::once(&syntax.grammar).chain(syntax.variants.values()).filter_map(|name| Grammar::named(name))
    }

    pub fn index(self) -> usize {
        self.0
    }

    fn language(self) -> SupportLang {
        GRAMMARS[self.0].1
    }

    pub fn pattern(self, source: &str, selector: Option<&str>) -> Result<Pattern, String> {
        let pattern = match selector {
            Some(selector) => Pattern::contextual(source, selector, self.language()),
            None => Pattern::try_new(source, self.language()),
        };
        let pattern = pattern.map_err(|error| error.to_string())?;
        if pattern.has_error() { Err("it does not parse".into()) } else { Ok(pattern) }
    }

    pub fn kind_ids(self, kind: &str) -> Vec<u16> {
        let language = self.language().get_ts_language();
        let ids = [true, false].map(|named| language.id_for_node_kind(kind, named));
        ids.into_iter().find(|id| *id != 0).into_iter().collect()
    }

    pub fn named_kind(self, kind: &str) -> Option<u16> {
        Some(self.language().get_ts_language().id_for_node_kind(kind, true)).filter(|id| *id != 0)
    }

    pub fn field_id(self, field: &str) -> Option<u16> {
        self.language().get_ts_language().field_id_for_name(field).map(u16::from)
    }

    pub fn kind_names(self) -> Vec<String> {
        let language = self.language().get_ts_language();
        (0..language.node_kind_count() as u16)
            .filter_map(|id| language.node_kind_for_id(id))
            .map(String::from)
            .collect()
    }

    /// The tree, and where parsing stopped if it ran past its budget; the tree then holds the text before the trouble.
    pub fn parse(self, text: &str) -> (Option<Root>, Option<usize>) {
        match self.overflow(text).map_or_else(|| self.parse_within_budget(text), Err) {
            Ok(root) => (Some(root), None),
            Err(trouble) => {
                let end = text[..text.floor_char_boundary(trouble)].rfind('\n').unwrap_or(0);
                (self.parse_within_budget(&text[..end]).ok(), Some(end + 1))
            }
        }
    }

    fn parse_within_budget(self, text: &str) -> Result<Root, usize> {
        let mut parser = Parser::new();
        parser.set_language(&self.language().get_ts_language()).map_err(|_| 0_usize)?;
        let (mut reports, mut error_reports, mut last_clean) = (0, 0, 0);
        let mut progress = |state: &ParseState| {
            reports += 1;
            error_reports += usize::from(state.has_error());
            last_clean = if error_reports == 0 { state.current_byte_offset() } else { last_clean };
            let within = reports < 100 + text.len() / BYTES_PER_REPORT && error_reports < MAX_ERROR_REPORTS;
            if within { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let options = ParseOptions::new().progress_callback(&mut progress);
        let tree =
            parser.parse_with_options(&mut |at, _| text.as_bytes().get(at..).unwrap_or(&[]), None, Some(options));
        let tree = tree.ok_or(last_clean)?;
        too_deep(&tree).map_or(Ok(()), Err)?;
        Ok(AstGrep::doc(StrDoc { src: text.to_owned(), lang: self.language(), tree }))
    }

    /// Where the grammar's scanner might outgrow its fixed buffer, at which it aborts the process.
    fn overflow(self, text: &str) -> Option<usize> {
        match self.language() {
            SupportLang::Python => too_many_indents(text),
            SupportLang::Ruby => long_heredoc_name(text),
            SupportLang::Kotlin => too_many_open_strings(text),
            _ => None,
        }
    }
}

/// The most indents, open strings or letters of a heredoc's name that every scanner can hold.
const SCANNER_ROOM: usize = 250;

fn too_many_indents(text: &str) -> Option<usize> {
    let mut widths = FxHashSet::default();
    memchr::memchr_iter(b'\n', text.as_bytes()).find(|end| {
        let indent = text[end + 1..].bytes().take_while(|byte| b" \t".contains(byte));
        widths.insert(indent.map(|byte| if byte == b'\t' { 8 } else { 1 }).sum::<usize>());
        widths.len() > SCANNER_ROOM
    })
}

fn long_heredoc_name(text: &str) -> Option<usize> {
    memchr::memmem::find_iter(text.as_bytes(), "<<").find(|at| {
        let rest = text[at + 2..].trim_start_matches(['-', '~']).as_bytes();
        match rest.get(..SCANNER_ROOM) {
            Some([quote @ (b'"' | b'\'' | b'`'), name @ ..]) => {
                // In `'<<'` the quote closes a string.
                !name.contains(quote) && !text.as_bytes()[lines_around(text, *at..*at, 80).start..*at].contains(quote)
            }
            name => name.is_some_and(|name| name.iter().all(|byte| is_word(*byte) || !byte.is_ascii())),
        }
    })
}

fn too_many_open_strings(text: &str) -> Option<usize> {
    let mut open = 0_usize;
    memchr::memchr2_iter(b'{', b'}', text.as_bytes()).find(|at| {
        open = if text.as_bytes()[*at] == b'}' { open.saturating_sub(1) } else { open + 1 };
        open > SCANNER_ROOM
    })
}

/// Where the tree gets too deep for patterns, which compare nodes by recursion. Small branches cannot, and are passed over.
fn too_deep(tree: &Tree) -> Option<usize> {
    let (mut cursor, mut depth) = (tree.walk(), 0);
    loop {
        if depth > MAX_SYNTAX_DEPTH {
            return Some(cursor.node().start_byte());
        }
        if depth + cursor.node().descendant_count() > MAX_SYNTAX_DEPTH && cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            depth = cursor.goto_parent().then(|| depth - 1)?;
        }
    }
}

/// The names that a pattern captures.
pub fn variables(pattern: &str) -> impl Iterator<Item = &str> {
    let is_name = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    let names = pattern.split('$').skip(1).map(move |rest| rest.split(|c| !is_name(c)).next().unwrap_or(""));
    names.filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))
}
