//! English singulars and plurals, for the table names that ORMs derive.

use indexmap::IndexMap;
use serde::Deserialize;

/// `data/nouns.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nouns {
    uncountable: Vec<String>,
    /// Whole words, singular to plural.
    irregular: IndexMap<String, String>,
    /// Endings and what they become; the first that fits wins.
    plural: IndexMap<String, String>,
    singular: IndexMap<String, String>,
}

impl Nouns {
    pub fn plural(&self, name: &str) -> String {
        self.inflect(name, self.irregular.iter(), &self.plural)
    }

    pub fn singular(&self, name: &str) -> String {
        self.inflect(name, self.irregular.iter().map(|(one, many)| (many, one)), &self.singular)
    }

    /// Changes the last word of a snake-case or camel-case name.
    fn inflect<'a>(
        &self,
        name: &str,
        mut irregular: impl Iterator<Item = (&'a String, &'a String)>,
        endings: &IndexMap<String, String>,
    ) -> String {
        let lower = name.to_ascii_lowercase();
        let is_last_word = |word: &str| {
            let start = lower.len().saturating_sub(word.len());
            let bytes = name.as_bytes();
            lower.ends_with(word)
                && (start == 0 || !bytes[start - 1].is_ascii_alphabetic() || bytes[start].is_ascii_uppercase())
        };
        if name.is_empty() || self.uncountable.iter().any(|word| is_last_word(word)) {
            return name.to_owned();
        }
        let change = irregular.find(|(from, to)| is_last_word(from) || is_last_word(to));
        let change = change.or_else(|| endings.iter().find(|(from, _)| lower.ends_with(from.as_str())));
        let Some((from, to)) = change.filter(|(from, _)| lower.ends_with(from.as_str())) else { return name.into() };
        let kept = from.bytes().zip(to.bytes()).take_while(|(a, b)| a == b && a.is_ascii()).count();
        format!("{}{}", &name[..name.len() - from.len() + kept], &to[kept..])
    }
}
