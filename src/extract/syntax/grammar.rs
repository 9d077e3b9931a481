//! The tree-sitter grammars that are built in, and parsing within a budget.

use std::ops::ControlFlow;

use ast_grep_core::tree_sitter::{LanguageExt, StrDoc};
use ast_grep_core::{AstGrep, Pattern};
use ast_grep_language::SupportLang;
use tree_sitter::{ParseOptions, ParseState, Parser};

use crate::data::language::Syntax;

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

type Root = AstGrep<StrDoc<SupportLang>>;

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

    pub fn kind_names(self) -> Vec<String> {
        let language = self.language().get_ts_language();
        (0..language.node_kind_count() as u16)
            .filter_map(|id| language.node_kind_for_id(id))
            .map(String::from)
            .collect()
    }

    /// The tree, and where parsing stopped if it ran past its budget; the tree then holds the text before the trouble.
    pub fn parse(self, text: &str) -> (Option<Root>, Option<usize>) {
        match self.parse_within_budget(text) {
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
        tree.map(|tree| AstGrep::doc(StrDoc { src: text.to_owned(), lang: self.language(), tree })).ok_or(last_clean)
    }
}

/// The names that a pattern captures.
pub fn variables(pattern: &str) -> impl Iterator<Item = &str> {
    let is_name = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    let names = pattern.split('$').skip(1).map(move |rest| rest.split(|c| !is_name(c)).next().unwrap_or(""));
    names.filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))
}
