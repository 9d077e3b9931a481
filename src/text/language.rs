//! Languages: which files they are, and how their comments, strings and syntax trees look.

use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::paths;
use crate::text::pattern::Pattern;

/// A language's files and lexical syntax.
#[derive(Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    /// Without the dot; `blade.php` outranks `php`.
    pub extensions: Vec<String>,
    /// Whole file names; a trailing `.*`, `-*` or `_*` takes any further ending.
    pub names: Vec<String>,
    /// The programs that the `#!` line of a file with no extension may name, without their version.
    pub interpreters: Vec<String>,
    /// Its files are Jupyter notebooks, and their text is the code of the cells, if that is in this language.
    pub notebook: Option<String>,
    /// Configuration or data, not source code.
    pub config: bool,
    /// Text that shows a file with the right extension to be something else.
    pub impostor: Option<Pattern>,
    /// Its files may be bundled or minified, which very long lines show.
    pub minifiable: bool,
    /// Only the first group that matches, in each match, is code.
    pub embedded: Option<Pattern>,
    pub line_comments: Vec<String>,
    /// A line comment opens only at the start of a line or after white space.
    pub comments_follow_space: bool,
    /// Pairs of opener and closer.
    pub block_comments: Vec<(String, String)>,
    /// Longer openers first.
    pub strings: Vec<Quote>,
    /// Matches the code just before a string that is documentation, which no `string:` signal reads.
    pub before_doc_string: Option<Pattern>,
    /// Text that looks like an opener and is none.
    pub plain: Vec<String>,
    /// What opens a here-document with an upper-case label.
    pub heredoc: Option<String>,
    /// Whether `/.../` is a literal.
    pub regex_literals: bool,
    pub syntax: Option<Syntax>,
    #[serde(skip)]
    openers: OnceLock<Box<[bool; 256]>>,
}

/// One kind of string literal.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quote {
    pub open: String,
    /// The same as `open` if left out.
    pub close: Option<String>,
    #[serde(default)]
    pub multiline: bool,
    /// A backslash escapes nothing.
    #[serde(default)]
    pub raw: bool,
    /// What opens code inside the string, up to a matching `}`.
    pub interpolation: Option<String>,
}

/// A built-in tree-sitter grammar and the node kinds that the `text` filter and `enclosing` need.
#[derive(Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Syntax {
    pub grammar: String,
    /// Another grammar for some extensions.
    pub variants: IndexMap<String, String>,
    pub strings: Vec<String>,
    /// Nodes whose text stands for itself.
    pub words: Vec<String>,
    /// Code inside a string.
    pub interpolations: Vec<String>,
    pub concatenations: Vec<String>,
    pub lists: Vec<String>,
    /// Nodes that stand for their first named child.
    pub wrappers: Vec<String>,
    /// Nodes that stand for their last named child.
    pub arguments: Vec<String>,
    pub functions: Vec<String>,
}

impl Language {
    /// The bytes at which a comment or string may start.
    pub fn openers(&self) -> &[bool; 256] {
        self.openers.get_or_init(|| {
            let mut openers = Box::new([false; 256]);
            let texts = self.line_comments.iter().chain(&self.plain).chain(&self.heredoc);
            let texts = texts.chain(self.block_comments.iter().map(|(open, _)| open));
            for first in texts.chain(self.strings.iter().map(|quote| &quote.open)).filter_map(|t| t.bytes().next()) {
                openers[first as usize] = true;
            }
            openers[b'/' as usize] |= self.regex_literals;
            openers
        })
    }
}

/// A place in the rule set's list of languages.
pub type LanguageId = usize;

/// Finds a file's language from its name.
#[derive(Default)]
pub struct LanguageNames {
    all: Vec<Named>,
    by_interpreter: FxHashMap<String, LanguageId>,
    by_name: FxHashMap<String, LanguageId>,
    by_stem: FxHashMap<String, LanguageId>,
    by_extension: FxHashMap<String, LanguageId>,
}

struct Named {
    name: String,
    is_source: bool,
    notebook: Option<String>,
}

impl LanguageNames {
    pub fn name(&self, id: LanguageId) -> &str {
        &self.all[id].name
    }

    pub fn is_source(&self, id: LanguageId) -> bool {
        self.all[id].is_source
    }

    /// The language of the cells, if its files are notebooks.
    pub fn notebook(&self, id: LanguageId) -> Option<&str> {
        self.all[id].notebook.as_deref()
    }

    pub fn add(&mut self, name: &str, language: &Language) {
        let id = self.all.len();
        self.all.push(Named { name: name.into(), is_source: !language.config, notebook: language.notebook.clone() });
        self.by_interpreter.extend(language.interpreters.iter().map(|program| (program.clone(), id)));
        for name in language.names.iter().map(|name| name.to_lowercase()) {
            match name.strip_suffix('*') {
                Some(stem) => self.by_stem.insert(stem.to_owned(), id),
                None => self.by_name.insert(name, id),
            };
        }
        let extensions = language.extensions.iter().map(|extension| extension.trim_start_matches('.').to_lowercase());
        self.by_extension.extend(extensions.map(|extension| (extension, id)));
    }

    /// By the `#!` line that a file starts with.
    pub fn of_script(&self, head: &str) -> Option<LanguageId> {
        let words = head.trim_start_matches('\u{feff}').strip_prefix("#!")?.lines().next()?.split_whitespace();
        let program =
            words.map(paths::name).find(|word| *word != "env" && !word.starts_with('-') && !word.contains('='))?;
        self.by_interpreter.get(program.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')).copied()
    }

    pub fn of(&self, path: &str) -> Option<LanguageId> {
        let name = smol_str::StrExt::to_ascii_lowercase_smolstr(paths::name(path));
        let dots = || name.match_indices('.').map(|(at, _)| at);
        let by_extension = || dots().find_map(|at| self.by_extension.get(&name[at + 1..]));
        let by_stem = || name.match_indices(['.', '-', '_']).find_map(|(at, _)| self.by_stem.get(&name[..=at]));
        self.by_name.get(name.as_str()).or_else(by_extension).or_else(by_stem).copied()
    }
}
