//! Finds secrets by their names and shapes. It sits below the readers, so no pack can leak one by mistake.

pub mod excerpt;
mod random;
mod redactor;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use memchr::memmem::Finder;
use serde::Deserialize;

use random::random_runs;
pub use redactor::Redactor;
use redactor::without;

use super::globs::FileGlob;
use super::pattern::{Pattern, WholePattern};
use super::regex::named;
use super::{lines_around, paths};

pub const REDACTED: &str = "<redacted>";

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
    #[serde(default)]
    in_prose: Vec<Shape>,
    #[serde(default)]
    in_paths: Vec<Shape>,
    #[serde(default)]
    in_arguments: Vec<Shape>,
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
    #[serde(skip)]
    finders: OnceLock<Vec<Finder<'static>>>,
}

impl Shape {
    fn may_match(&self, text: &str) -> bool {
        let finders =
            self.finders.get_or_init(|| self.needs.iter().map(|need| Finder::new(need).into_owned()).collect());
        finders.is_empty() || finders.iter().any(|finder| finder.find(text.as_bytes()).is_some())
    }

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

    /// The table that is built in, for messages that no home may weaken, such as those about a broken home.
    pub fn built_in() -> &'static Secrets {
        static TABLE: LazyLock<Secrets> = LazyLock::new(|| {
            serde_yaml::from_str(include_str!("../../../data/secrets.yaml")).expect("the built-in table is valid")
        });
        &TABLE
    }

    /// Text from the repository that stands alone, such as a key or a parser's message.
    pub fn redact<'t>(&self, text: &'t str) -> Cow<'t, str> {
        without(text, 0..text.len(), &self.find(text, Exposure::Config))
    }

    /// The same for sentences, which tell a password in words.
    pub fn redact_prose<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let mut found = self.find(text, Exposure::Config);
        self.in_prose.iter().for_each(|shape| self.find_shape(shape, text, |secret| found.push(secret)));
        without(text, 0..text.len(), &merged(found))
    }

    /// The same for the path of a route, which may be its own password.
    pub fn redact_path<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let mut found: Vec<_> = random_runs(text, 0..text.len()).collect();
        self.in_paths.iter().for_each(|shape| self.find_shape(shape, text, |secret| found.push(secret)));
        without(text, 0..text.len(), &merged(found))
    }

    /// Text that quotes the command line. The name of a folder may look random, so that is left.
    pub fn redact_arguments<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let mut found = self.find(text, Exposure::Source);
        self.in_arguments.iter().for_each(|shape| self.find_shape(shape, text, |secret| found.push(secret)));
        without(text, 0..text.len(), &merged(found))
    }

    /// Whether a value in structured data, or a constant, is secret by its name.
    pub fn is_secret(&self, name: &str, value: &str) -> bool {
        self.hints.is_match(name) && self.names.is_match(name) && !self.harmless.is_match(value)
    }

    fn shapes(&self, exposure: Exposure, multiline: bool) -> impl Iterator<Item = &Shape> {
        let in_config = if exposure == Exposure::Source { &[][..] } else { &self.in_config };
        self.anywhere.iter().chain(in_config).filter(move |shape| shape.is_multiline() == multiline)
    }

    /// The places of the secrets in a text: in order, and none overlapping another.
    pub fn find(&self, text: &str, exposure: Exposure) -> Vec<Range<usize>> {
        let mut found = self.add_from_lines(self.find_multiline(text, exposure), text, exposure);
        if exposure != Exposure::Source {
            found.extend(random_runs(text, 0..text.len()));
        }
        merged(found)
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
            let line = statements_around(text, hint, text.len());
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
        merged(found).into_iter().flat_map(|secret| self.around_open_domain(text, secret)).collect()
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
        let Some(regex) = shape.may_match(line).then(|| shape.regex.get()).flatten() else { return };
        let text_of = |group: Range<usize>| line.get(group).unwrap_or("");
        for groups in regex.groups(line.as_bytes()) {
            let Some(secret) = named(&groups, "secret") else { continue };
            if named(&groups, "name").is_none_or(|name| self.names.is_match(text_of(name)))
                && !self.harmless.is_match(text_of(secret.clone()))
            {
                found(secret);
            }
        }
    }

    /// The hidden parts of a secret file.
    fn settings(&self, text: &str) -> Vec<Range<usize>> {
        let (mut found, mut start) = (Vec::new(), 0);
        while let Some(line) = text.get(start..).and_then(|rest| rest.split('\n').next()) {
            let open =
                self.open_part.get().and_then(|regex| regex.find_at(line.as_bytes(), 0)).map_or(0, |open| open.end);
            let mut end = line.trim_end_matches(['"', '\'', ' ']).len();
            if let Some(setting) = self.open_settings.get().and_then(|regex| regex.find_at(line.as_bytes(), 0)) {
                found.extend(line[..setting.end].rfind('#').map(|comment| start + comment + 1..start + line.len()));
            } else if open < end {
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

/// In order, and none overlapping another.
fn merged(mut found: Vec<Range<usize>>) -> Vec<Range<usize>> {
    found.sort_by_key(|secret| secret.start);
    found.dedup_by(|later, earlier| {
        later.start <= earlier.end && {
            earlier.end = earlier.end.max(later.end);
            true
        }
    });
    found
}

/// The lines around a range, with those that a formatter has wrapped an assignment onto.
fn statements_around(text: &str, range: Range<usize>, reach: usize) -> Range<usize> {
    let runs_on =
        |before: &str| before.trim_end_matches([' ', '(', '\\']).ends_with(['=', ':']) || before.ends_with("=>");
    let mut lines = lines_around(text, range, reach);
    if text[..lines.start].strip_suffix('\n').is_some_and(runs_on) {
        lines.start = lines_around(text, lines.start - 1..lines.start - 1, reach).start;
    }
    if text[lines.end..].starts_with('\n') && runs_on(&text[..lines.end]) {
        lines.end = lines_around(text, lines.end + 1..lines.end + 1, reach).end;
    }
    lines
}
