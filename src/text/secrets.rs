//! Keeps secrets out of every fact and excerpt. It sits below the readers, so no pack can leak one by mistake.

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserialize;

use super::globs::FileGlob;
use super::lines_around;
use super::pattern::{Pattern, WholePattern};

pub const REDACTED: &str = "<redacted>";

/// How far a secret's name may lie from its value on one long line.
const REACH: usize = 400;

/// `data/secrets.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Secrets {
    secret_files: Vec<FileGlob>,
    open_settings: Pattern,
    open_part: Pattern,
    hints: Pattern,
    names: Pattern,
    anywhere: Vec<Pattern>,
    in_config: Vec<Pattern>,
    harmless: WholePattern,
}

/// How much of a file may be secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exposure {
    /// Only literals: a bare word is a variable.
    Source,
    Config,
    /// Every value.
    SecretFile,
}

impl Secrets {
    pub fn exposure(&self, path: &str, is_source: bool) -> Exposure {
        if is_source {
            return Exposure::Source;
        }
        let path = path.to_lowercase();
        if self.secret_files.iter().any(|glob| glob.is_match(&path)) { Exposure::SecretFile } else { Exposure::Config }
    }

    /// A part of `text`, with whatever its surroundings show to be secret replaced.
    pub fn visible<'t>(&self, text: &'t str, part: Range<usize>, exposure: Exposure) -> Cow<'t, str> {
        let part = text.floor_char_boundary(part.start)..text.floor_char_boundary(part.end.max(part.start));
        let reach = if exposure == Exposure::SecretFile { text.len() } else { REACH };
        let window = lines_around(text, part.clone(), reach);
        let mut secrets = self.find(&text[window.clone()], exposure);
        if secrets.is_empty() {
            return Cow::Borrowed(&text[part]);
        }
        secrets.sort_by_key(|secret| secret.start);
        let (mut shown, mut done) = (String::new(), part.start);
        for secret in secrets {
            let start = text.floor_char_boundary(window.start + secret.start).max(done);
            let end = text.ceil_char_boundary(window.start + secret.end).min(part.end);
            if start < end {
                shown.push_str(&text[done..start]);
                if !shown.ends_with(REDACTED) {
                    shown.push_str(REDACTED);
                }
                done = end;
            }
        }
        if shown.is_empty() { Cow::Borrowed(&text[part]) } else { Cow::Owned(shown + &text[done..part.end]) }
    }

    /// Text that stands alone, such as a parser's message.
    pub fn redact<'t>(&self, text: &'t str) -> Cow<'t, str> {
        self.visible(text, 0..text.len(), Exposure::Config)
    }

    /// Whether a value in structured data is secret by its key.
    pub fn is_secret(&self, key: &str, value: &str) -> bool {
        self.hints.is_match(key) && self.names.is_match(key) && !self.harmless.is_match(value)
    }

    /// Whether text is a version, a path or the like.
    pub fn is_harmless(&self, text: &str) -> bool {
        self.harmless.is_match(text)
    }

    fn find(&self, text: &str, exposure: Exposure) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        if exposure == Exposure::SecretFile {
            let mut start = 0;
            for line in text.split('\n') {
                found.extend(self.setting(line).map(|value| start + value.start..start + value.end));
                start += line.len() + 1;
            }
        }
        if !self.hints.is_match(text) {
            return found;
        }
        let in_config = if exposure == Exposure::Source { &[][..] } else { &self.in_config };
        for regex in self.anywhere.iter().chain(in_config).filter_map(Pattern::get) {
            for groups in regex.captures_iter(text.as_bytes()) {
                let text_of = |group: regex::bytes::Match<'_>| text.get(group.range()).unwrap_or("");
                let Some(secret) = groups.name("secret") else { continue };
                let named = groups.name("name").is_none_or(|name| self.names.is_match(text_of(name)));
                if named && !self.harmless.is_match(text_of(secret)) {
                    found.push(secret.range());
                }
            }
        }
        found
    }

    /// The hidden part of one line of a secret file.
    fn setting(&self, line: &str) -> Option<Range<usize>> {
        let open = self.open_part.get().and_then(|regex| regex.find(line.as_bytes())).map_or(0, |open| open.end());
        let end = line.trim_end_matches(['"', '\'', ' ']).len();
        (open < end && !self.open_settings.is_match(line)).then_some(open..end)
    }
}
