//! Keeps secrets out of every fact and excerpt. It sits below the readers, so no pack can leak one by mistake.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::sync::OnceLock;

use serde::Deserialize;

use super::globs::FileGlob;
use super::pattern::{Pattern, WholePattern};
use super::{lines_around, paths};

pub const REDACTED: &str = "<redacted>";

/// For a longer part or line, searching the whole file once is cheaper than searching it again and again.
const LONG: usize = 2000;

/// `data/secrets.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Secrets {
    secret_files: Vec<FileGlob>,
    open_settings: Pattern,
    open_part: Pattern,
    #[serde(default)]
    open_domains: Vec<String>,
    hints: Pattern,
    names: Pattern,
    anywhere: Vec<Shape>,
    in_config: Vec<Shape>,
    harmless: WholePattern,
}

/// One way in which a secret is written.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shape {
    regex: Pattern,
    /// A line with none of these cannot match, which spares compiling the regex in most scans.
    #[serde(default)]
    needs: Vec<String>,
    #[serde(skip)]
    is_multiline: OnceLock<bool>,
}

impl Shape {
    fn is_multiline(&self) -> bool {
        *self.is_multiline.get_or_init(|| self.regex.source().contains(r"\n"))
    }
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
        let path = paths::lowered(path);
        if self.secret_files.iter().any(|glob| glob.is_match(&path)) { Exposure::SecretFile } else { Exposure::Config }
    }

    /// Text that stands alone, such as a parser's message.
    pub fn redact<'t>(&self, text: &'t str) -> Cow<'t, str> {
        without(text, 0..text.len(), &self.find(text, Exposure::Config))
    }

    /// Whether a value in structured data is secret by its key.
    pub fn is_secret(&self, key: &str, value: &str) -> bool {
        self.hints.is_match(key) && self.names.is_match(key) && !self.harmless.is_match(value)
    }

    /// Whether text is a version, a path or the like.
    pub fn is_harmless(&self, text: &str) -> bool {
        self.harmless.is_match(text)
    }

    fn shapes(&self, exposure: Exposure, multiline: bool) -> impl Iterator<Item = &Shape> {
        let in_config = if exposure == Exposure::Source { &[][..] } else { &self.in_config };
        self.anywhere.iter().chain(in_config).filter(move |shape| shape.is_multiline() == multiline)
    }

    /// The places of the secrets in a text: in order, and none overlapping another.
    pub fn find(&self, text: &str, exposure: Exposure) -> Vec<Range<usize>> {
        self.add_from_lines(self.find_multiline(text, exposure), text, exposure)
    }

    /// What a search of a few lines would miss.
    fn find_multiline(&self, text: &str, exposure: Exposure) -> Vec<Range<usize>> {
        let mut found = if exposure == Exposure::SecretFile { self.settings(text) } else { Vec::new() };
        self.shapes(exposure, true).for_each(|shape| self.find_shape(shape, text, |secret| found.push(secret)));
        found
    }

    fn add_from_lines(&self, mut found: Vec<Range<usize>>, text: &str, exposure: Exposure) -> Vec<Range<usize>> {
        let mut searched = 0;
        while let Some(hint) = self.hints.get().and_then(|hints| hints.find_at(text.as_bytes(), searched)) {
            let line = lines_around(text, hint.range(), text.len());
            for shape in self.shapes(exposure, false) {
                self.find_shape(shape, &text[line.clone()], |secret| {
                    found.push(line.start + secret.start..line.start + secret.end)
                });
            }
            searched = line.end.max(searched + 1);
            if searched >= text.len() {
                break;
            }
        }
        found.sort_by_key(|secret| secret.start);
        found.dedup_by(|later, earlier| {
            later.start <= earlier.end && {
                earlier.end = earlier.end.max(later.end);
                true
            }
        });
        found.into_iter().flat_map(|secret| self.around_open_domain(text, secret)).collect()
    }

    /// A hidden URL keeps the end of its host where that only names a provider.
    fn around_open_domain(&self, text: &str, secret: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let domain = || {
            let hidden = text.get(secret.clone()).filter(|_| text[..secret.start].ends_with("://"))?;
            let start = hidden.rfind('@').map_or(0, |at| at + 1);
            let end = hidden[start..].find([':', '/', '?', ';']).map_or(hidden.len(), |length| start + length);
            let known = self.open_domains.iter().find(|domain| hidden[start..end].ends_with(*domain))?;
            Some(secret.start + end - known.len()..secret.start + end)
        };
        let open = domain().unwrap_or(secret.end..secret.end);
        [secret.start..open.start, open.end..secret.end].into_iter().filter(|part| !part.is_empty())
    }

    fn find_shape(&self, shape: &Shape, line: &str, mut found: impl FnMut(Range<usize>)) {
        let is_worth_trying = shape.needs.is_empty() || shape.needs.iter().any(|text| line.contains(text));
        for groups in is_worth_trying
            .then(|| shape.regex.get())
            .flatten()
            .into_iter()
            .flat_map(|regex| regex.captures_iter(line.as_bytes()))
        {
            let text_of = |group: regex::bytes::Match<'_>| line.get(group.range()).unwrap_or("");
            let Some(secret) = groups.name("secret") else { continue };
            if groups.name("name").is_none_or(|name| self.names.is_match(text_of(name)))
                && !self.harmless.is_match(text_of(secret))
            {
                found(secret.range());
            }
        }
    }

    /// The hidden parts of a secret file.
    fn settings(&self, text: &str) -> Vec<Range<usize>> {
        let (mut found, mut start) = (Vec::new(), 0);
        while let Some(line) = text.get(start..).and_then(|rest| rest.split('\n').next()) {
            let open = self.open_part.get().and_then(|regex| regex.find(line.as_bytes())).map_or(0, |open| open.end());
            let mut end = line.trim_end_matches(['"', '\'', ' ']).len();
            if open < end && !self.open_settings.is_match(line) {
                // A quoted value may run on over several lines.
                let quote = line[..open].chars().last().filter(|c| "\"'".contains(*c) && !line.starts_with('#'));
                end = end.max(quote.and_then(|quote| text[start + open..].find(quote)).map_or(0, |width| open + width));
                found.push(start + open..start + end);
            }
            start += text[start + end..].find('\n').map_or(text.len(), |rest| end + rest) + 1;
        }
        found
    }
}

/// Hands out parts of one file with their secrets redacted. It searches only the lines asked for, and none twice in a row.
pub struct Redactor<'t> {
    secrets: &'t Secrets,
    text: &'t str,
    exposure: Exposure,
    last_window: RefCell<(Range<usize>, Vec<Range<usize>>)>,
    multiline: OnceCell<Vec<Range<usize>>>,
    in_whole_file: OnceCell<Vec<Range<usize>>>,
}

impl<'t> Redactor<'t> {
    pub fn new(secrets: &'t Secrets, text: &'t str, exposure: Exposure) -> Redactor<'t> {
        let (last_window, multiline, in_whole_file) = Default::default();
        Redactor { secrets, text, exposure, last_window, multiline, in_whole_file }
    }

    pub fn visible(&self, part: Range<usize>) -> Cow<'t, str> {
        let Redactor { secrets, text, exposure, .. } = *self;
        let part = text.floor_char_boundary(part.start)..text.floor_char_boundary(part.end.max(part.start));
        let mut last = self.last_window.borrow_mut();
        if part.start < last.0.start || last.0.end < part.end {
            let window = lines_around(text, part.clone(), LONG);
            let multiline = self.multiline.get_or_init(|| secrets.find_multiline(text, exposure));
            if window.len() >= LONG || !multiline.is_empty() || self.in_whole_file.get().is_some() {
                let all = self.in_whole_file.get_or_init(|| secrets.add_from_lines(multiline.clone(), text, exposure));
                return without(text, part, all);
            }
            let found = secrets.add_from_lines(Vec::new(), &text[window.clone()], exposure).into_iter();
            *last =
                (window.clone(), found.map(|secret| window.start + secret.start..window.start + secret.end).collect());
        }
        without(text, part, &last.1)
    }
}

/// A part of `text` with each of the sorted `secrets` replaced.
fn without<'t>(text: &'t str, part: Range<usize>, secrets: &[Range<usize>]) -> Cow<'t, str> {
    let overlapping = &secrets[secrets.partition_point(|secret| secret.end <= part.start)..];
    let (mut shown, mut done) = (String::new(), part.start);
    for secret in overlapping.iter().take_while(|secret| secret.start < part.end) {
        shown.push_str(&text[done..text.floor_char_boundary(secret.start).max(done)]);
        shown.push_str(REDACTED);
        done = text.ceil_char_boundary(secret.end).min(part.end);
    }
    if shown.is_empty() { Cow::Borrowed(&text[part]) } else { Cow::Owned(shown + &text[done..part.end]) }
}
