//! The words of the human languages that reports speak, and how text is told to be in one of them.

use indexmap::IndexMap;
use serde::Deserialize;

/// The language of reports when nothing shows another, and of those in languages that have no messages.
pub const DEFAULT_LANGUAGE: &str = "en";
pub const OTHER_LANGUAGE: &str = "other";

/// `data/messages.yaml`, by language.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Messages(IndexMap<String, Tongue>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tongue {
    /// ISO 639-3, as the language identifier names it.
    code: Option<String>,
    /// Common words, separated by spaces, that tell short texts apart.
    words: String,
    #[serde(default)]
    say: IndexMap<String, String>,
}

impl Messages {
    /// Adds the messages that these lack.
    pub fn fill_in(&mut self, newer: Messages) {
        for (name, mut newer) in newer.0 {
            let Some(tongue) = self.0.get_mut(&name) else { continue };
            newer.say.append(&mut tongue.say);
            tongue.say = newer.say;
        }
    }

    /// A message with its `{names}` filled in.
    pub fn say(&self, language: &str, key: &str, values: &[(&str, &str)]) -> String {
        let text = [language, DEFAULT_LANGUAGE].iter().find_map(|language| self.0.get(*language)?.say.get(key));
        let mut pieces = text.map_or(key, String::as_str).split('{');
        let first = pieces.next().unwrap_or("").to_owned();
        pieces.fold(first, |said, piece| {
            let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
            said + values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value) + rest
        })
    }

    /// The language of a text, or `None` if it is too short or mixed to tell.
    pub fn identify(&self, text: &str) -> Option<&str> {
        /// One letter of an unspaced script says about as much as a short word.
        const LATIN_PER_OTHER: usize = 3;
        let (latin, other): (Vec<char>, Vec<char>) =
            text.chars().filter(|c| c.is_alphabetic()).partition(|c| *c < '\u{0370}');
        if other.len() * LATIN_PER_OTHER > latin.len() {
            return Some(OTHER_LANGUAGE);
        }
        let lowered = text.to_lowercase();
        let words: Vec<&str> = lowered.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let score = |tongue: &Tongue| {
            let known: rustc_hash::FxHashSet<&str> = tongue.words.split_whitespace().collect();
            words.iter().filter(|word| known.contains(*word)).count()
        };
        let mut scores: Vec<(usize, &str)> =
            self.0.iter().map(|(name, tongue)| (score(tongue), name.as_str())).collect();
        scores.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
        let leader = scores.first().filter(|(best, _)| *best > scores.get(1).map_or(0, |(second, _)| *second));
        // Where a quarter of the words are known they are surer than letter statistics, which jargon misleads.
        if let Some((_, name)) = leader.filter(|(best, _)| best * 4 >= words.len()) {
            return Some(name);
        }
        let Some(guess) = whatlang::detect(text).filter(|guess| guess.is_reliable() && words.len() >= 5) else {
            return leader.map(|(_, name)| *name);
        };
        let named = self.0.iter().find(|(_, tongue)| tongue.code.as_deref() == Some(guess.lang().code()));
        Some(named.map_or(OTHER_LANGUAGE, |(name, _)| name))
    }
}
