//! The lines of one ignore file.

use std::io::Read;

use bstr::ByteSlice;
use encoding_rs_io::DecodeReaderBytesBuilder;
use gix_ignore::glob::Pattern;
use gix_ignore::glob::pattern::Case;
use gix_ignore::glob::wildmatch::Mode;
use memchr::memmem::Finder;

/// Each `**` in a pattern can double the time that a match takes.
pub const MAX_GLOBSTARS: usize = 8;

pub struct Patterns {
    lines: Vec<Line>,
    /// The number of the first line that is past [`MAX_GLOBSTARS`].
    pub first_refused: Option<u32>,
}

/// A pattern, and what rules out most paths faster than matching it does. Those parts are lowered.
struct Line {
    pattern: Pattern,
    /// What every match ends with.
    ending: Box<[u8]>,
    /// Text that every match holds. Only for a pattern that is open at its end, such as `**/build/*`.
    literal: Option<Box<Finder<'static>>>,
}

impl Line {
    fn new(pattern: Pattern) -> Line {
        let text = pattern.text.to_ascii_lowercase();
        let ending: Box<[u8]> = text[text.rfind_byteset(b"*?]\\/").map_or(0, |last| last + 1)..].into();
        let plain = &text[..text.find_byteset(b"[\\").unwrap_or(text.len())];
        let longest = plain.split(|byte| b"*?/".contains(byte)).max_by_key(|run| run.len());
        let is_open = ending.is_empty();
        let literal = longest.filter(|_| is_open).map(|run| Box::new(Finder::new(run).into_owned()));
        Line { pattern, ending, literal }
    }

    fn may_match(&self, lowered: &[u8]) -> bool {
        match self.ending.last() {
            Some(last) => lowered.last() == Some(last) && lowered.ends_with(&self.ending),
            None => self.literal.as_ref().is_none_or(|literal| literal.find(lowered).is_some()),
        }
    }
}

impl Patterns {
    pub fn parse(saved: &[u8]) -> Patterns {
        // Git compares bytes, so only UTF-16 is converted. Reading from memory cannot fail.
        let mut bytes = Vec::new();
        let _ =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(saved).read_to_end(&mut bytes);
        // As git does, so that a last line loses its CR too.
        bytes.push(b'\n');
        let mut patterns = Patterns { lines: Vec::new(), first_refused: None };
        for (pattern, number, _) in gix_ignore::parse(&bytes, false) {
            if pattern.text.find_iter("**/").count() > MAX_GLOBSTARS {
                patterns.first_refused.get_or_insert(number as u32);
            } else {
                patterns.lines.push(Line::new(pattern));
            }
        }
        patterns
    }

    /// What the last line that matches says of a path from the file's folder.
    pub fn ignore(&self, path: &[u8], is_folder: bool, case: Case) -> Option<bool> {
        let name = path.rfind_byte(b'/').map(|slash| slash + 1);
        let lowered = path.to_ascii_lowercase();
        let lines = self.lines.iter().rev().filter(|line| line.may_match(&lowered));
        let matches = |pattern: &&Pattern| {
            pattern.matches_repo_relative_path(path.into(), name, Some(is_folder), case, Mode::NO_MATCH_SLASH_LITERAL)
        };
        lines.map(|line| &line.pattern).find(matches).map(|pattern| !pattern.is_negative())
    }
}
