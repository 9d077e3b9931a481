//! Mistakes in packs, and their places in the YAML.

use std::fmt::{self, Display};
use std::ops::Range;

use miette::{Diagnostic, LabeledSpan, NamedSource, Severity, SourceCode};

use crate::text::secrets::{REDACTED, Secrets};
use crate::text::{SourceFile, line_of, lines_around};

/// A mistake that has no place yet.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Stable, so that people can search for it.
    pub code: &'static str,
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn new(code: &'static str, message: impl Into<String>) -> Problem {
        Problem { code, severity: Severity::Error, message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Problem {
        Problem { help: Some(help.into()), ..self }
    }

    pub fn at_range(mut self, file: &SourceFile, range: Range<usize>) -> Located {
        let text = &*file.text;
        let start = text.floor_char_boundary(range.start.min(text.len().saturating_sub(1)));
        let range = start..text.ceil_char_boundary(range.end.clamp(start, text.len()));
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let lines = lines_around(text, range.clone(), MAX_DRAWN_LINE);
        if self.severity == Severity::Error {
            self.help = pasting_mishap(&text[lines.clone()]).map(String::from).or(self.help);
        }
        // Only the lines nearby are kept, below as many empty ones as give them their numbers.
        let nearby = lines_around(text, lines.start.saturating_sub(REACH)..lines.end + 1, MAX_DRAWN_LINE);
        let above = "\n".repeat(line_of(text, nearby.start) as usize - 1);
        let kept = self.hide_secrets(&file.name, &text[nearby.clone()]);
        Located {
            problem: self,
            line: line_of(text, start),
            column: text[line_start..start].chars().count() + 1,
            drawable: lines.len() < MAX_DRAWN_LINE,
            range: above.len() + range.start - nearby.start..above.len() + range.end - nearby.start,
            source: NamedSource::new(&file.name, above + &kept),
            related: Vec::new(),
        }
    }

    /// Takes the secrets in `text` out of the message, and returns it with a star for each of their bytes.
    fn hide_secrets(&mut self, name: &str, text: &str) -> String {
        /// Anything shorter may as well be one of the message's own words.
        const SHORTEST_QUOTED: usize = 6;
        let mut shown = text.as_bytes().to_vec();
        let secrets = Secrets::built_in();
        for secret in secrets.find(text, secrets.exposure(name, false)) {
            if let Some(quoted) = text.get(secret.clone()).filter(|quoted| quoted.len() >= SHORTEST_QUOTED) {
                self.message = self.message.replace(quoted, REDACTED);
            }
            shown[secret].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b'*');
        }
        String::from_utf8_lossy(&shown).into_owned()
    }
}

/// What comes along with text copied from a web page or a chat.
fn pasting_mishap(line: &str) -> Option<&'static str> {
    if line.starts_with("```") {
        return Some("remove the Markdown fence round the text");
    }
    line.contains('\u{a0}').then_some("this line holds a no-break space (U+00A0); type a plain space in its place")
}

/// A longer line would bury the message.
const MAX_DRAWN_LINE: usize = 2000;

/// Far enough back to see where a private key begins.
const REACH: usize = 4000;

/// A mistake with its place.
#[derive(Clone, Debug)]
pub struct Located {
    pub problem: Problem,
    pub line: u32,
    pub column: usize,
    /// Other places that belong to it, such as the first of two definitions.
    pub related: Vec<Located>,
    source: NamedSource<String>,
    range: Range<usize>,
    drawable: bool,
}

impl Located {
    pub fn file(&self) -> &str {
        self.source.name()
    }

    pub fn is_error(&self) -> bool {
        self.problem.severity == Severity::Error
    }

    /// One line, as `file:line:column: message`.
    pub fn summary(&self) -> String {
        format!("{}:{}:{}: {}", self.file(), self.line, self.column, self.problem.message)
    }
}

impl Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if self.drawable { self.problem.message.clone() } else { self.summary() })
    }
}

impl std::error::Error for Located {}

impl Diagnostic for Located {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(format!("stackproof::{}", self.problem.code)))
    }

    fn severity(&self) -> Option<Severity> {
        Some(self.problem.severity)
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        self.problem.help.as_ref().map(|help| Box::new(help) as Box<dyn Display>)
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.drawable.then_some(&self.source)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(std::iter::once(LabeledSpan::new_primary_with_span(None, self.range.clone()))))
    }

    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn Diagnostic> + '_>> {
        Some(Box::new(self.related.iter().map(|related| related as &dyn Diagnostic)))
    }
}

/// In reading order, each once.
pub fn sort(problems: &mut Vec<Located>) {
    problems.sort_by(|a, b| (a.file(), a.line, a.column).cmp(&(b.file(), b.line, b.column)));
    problems.dedup_by_key(|problem| problem.summary());
}
