//! The lines of one ignore file.

use std::io::Read;

use bstr::ByteSlice;
use encoding_rs_io::DecodeReaderBytesBuilder;
use gix_ignore::glob::Pattern;
use gix_ignore::glob::pattern::Case;
use gix_ignore::glob::wildmatch::Mode;

/// Each `**` in a pattern can double the time that a match takes.
pub const MAX_GLOBSTARS: usize = 8;

pub struct Patterns {
    lines: Vec<Line>,
    /// The number of the first line that is past [`MAX_GLOBSTARS`].
    pub first_refused: Option<u32>,
}

struct Line {
    pattern: Pattern,
    /// The lowered byte that every match ends with. It rules out most lines at a glance.
    ending: Option<u8>,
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
                let ending = pattern.text.last().filter(|last| !b"*?]".contains(last)).map(u8::to_ascii_lowercase);
                patterns.lines.push(Line { pattern, ending });
            }
        }
        patterns
    }

    /// What the last line that matches says of a path from the file's folder.
    pub fn ignore(&self, path: &[u8], is_folder: bool, case: Case) -> Option<bool> {
        let name = path.rfind_byte(b'/').map(|slash| slash + 1);
        let ending = path.last().map(u8::to_ascii_lowercase);
        let lines = self.lines.iter().rev().filter(|line| line.ending.is_none() || line.ending == ending);
        let matches = |pattern: &&Pattern| {
            pattern.matches_repo_relative_path(path.into(), name, Some(is_folder), case, Mode::NO_MATCH_SLASH_LITERAL)
        };
        lines.map(|line| &line.pattern).find(matches).map(|pattern| !pattern.is_negative())
    }
}
