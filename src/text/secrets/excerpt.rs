//! What an excerpt may show: the evidence, and the keys and code around it. Every other value is hidden, whatever its name.

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::REDACTED;
use super::random::looks_random;
use crate::text::pattern::{Pattern, WholePattern};
use crate::text::regex::named;

/// Stands for values that are no evidence. They may well be harmless.
const HIDDEN: char = '…';

/// These stand between tokens, and are kept beside one that is shown.
const DELIMITERS: &str = "\"'`,;:=@/\\()[]{}<>|&?#";

/// A longer number in code may be a PIN or an account.
const LONGEST_NUMBER: usize = 5;

/// `data/excerpts.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Excerpts {
    pub bare_value_languages: Vec<String>,
    pub attributes: Vec<String>,
    keys: Vec<Pattern>,
    plain_values: WholePattern,
    words: FxHashSet<String>,
}

/// One line, already without the secrets that have a known shape.
#[derive(Default)]
pub struct Line {
    text: String,
    /// The parts that are source code outside strings, where a bare word is a name.
    code: Vec<Range<usize>>,
}

impl Line {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push_values(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn push_code(&mut self, text: &str) {
        self.code.push(self.text.len()..self.text.len() + text.len());
        self.text.push_str(text);
    }
}

/// The words of the evidence, in lower case.
#[derive(Clone, Debug, Default)]
pub struct Words(FxHashSet<String>);

impl Words {
    pub fn add(&mut self, text: &str) {
        self.0.extend(words_of(text).map(str::to_lowercase));
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl Excerpts {
    pub fn show(&self, line: &Line, evidence: &Words) -> String {
        let (text, keys) = (line.text.as_str(), self.keys_in(&line.text));
        let (mut shown, mut done, mut is_hiding) = (String::new(), 0, false);
        for range in tokens(text) {
            let token = &text[range.clone()];
            let is_in =
                |parts: &[Range<usize>]| parts.iter().any(|part| part.start <= range.start && range.end <= part.end);
            let is_random = || words_of(token).any(|word| looks_random(word.as_bytes()));
            let has_words = words_of(token).next().is_some();
            // After a hidden value a common word or number may be the rest of the same passphrase.
            let is_glued = is_hiding && !text[done..range.start].contains(['"', '\'', '`', ',', ';', '&', '|', '/']);
            let is_open = match token {
                REDACTED => true,
                _ if has_words && words_of(token).all(|word| evidence.0.contains(&word.to_lowercase())) => true,
                _ if is_random() => false,
                _ if is_in(&line.code) => !words_of(token).any(is_long_number),
                _ if is_in(&keys) => true,
                _ if is_glued => false,
                _ => self.words.contains(token) || self.plain_values.is_match(token),
            };
            if is_open || !is_hiding {
                shown.push_str(&text[done..range.start]);
                if is_open { shown.push_str(token) } else { shown.push(HIDDEN) }
            }
            (done, is_hiding) = (range.end, !is_open);
        }
        shown + &text[done..]
    }

    fn keys_in(&self, text: &str) -> Vec<Range<usize>> {
        let mut keys = Vec::new();
        for regex in self.keys.iter().filter_map(Pattern::get) {
            // What ends one key may begin the next.
            let mut at = 0;
            while let Some(key) = text.get(at..).and_then(|_| named(&regex.groups_at(text.as_bytes(), at)?, "key")) {
                at = key.end.max(at + 1);
                keys.push(key);
            }
        }
        keys
    }
}

fn is_long_number(word: &str) -> bool {
    word.len() > LONGEST_NUMBER && word.starts_with(|c: char| c.is_ascii_digit())
}

fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_delimiter = |c: char| c.is_whitespace() || DELIMITERS.contains(c);
    let mut at = 0;
    std::iter::from_fn(move || {
        let (step, _) =
            text[at..].char_indices().find(|(step, c)| !is_delimiter(*c) || text[at + step..].starts_with(REDACTED))?;
        let (start, rest) = (at + step, &text[at + step..]);
        at = start
            + if rest.starts_with(REDACTED) { REDACTED.len() } else { rest.find(is_delimiter).unwrap_or(rest.len()) };
        Some(start..at)
    })
}
