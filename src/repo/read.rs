//! Reading one file as text, within the limits.

use std::io::Read;
use std::path::Path;

use super::{FileId, Kind, Repo};
use crate::limits::MEGABYTE;
use crate::text::decode::decode;

/// Why a file gave no text.
#[derive(Debug, thiserror::Error)]
pub enum Unread {
    #[error("skipped: it is not a regular file")]
    Special,
    #[error("skipped: it is not text")]
    Binary,
    #[error("skipped: it is larger than {megabytes} MB; raise {flag} to read it")]
    TooLarge { megabytes: u64, flag: &'static str },
    #[error("cannot read it: {}", .0.kind())]
    Io(#[from] std::io::Error),
}

impl Repo {
    pub fn read(&self, id: FileId, is_source: bool) -> Result<String, Unread> {
        let file = &self[id];
        if file.kind != Kind::File {
            return Err(Unread::Special);
        }
        let (limit, flag) = if is_source {
            (self.limits.source_bytes, "--max-source-size")
        } else {
            (self.limits.file_bytes, "--max-file-size")
        };
        let opened = self.root.handle.open_file(file.odd_path.as_deref().unwrap_or(Path::new(&*file.path)))?;
        let size = opened.metadata()?.len();
        if size > limit {
            return Err(Unread::TooLarge { megabytes: limit / MEGABYTE, flag });
        }
        let mut bytes = Vec::with_capacity(size as usize);
        // Stopping at the known size saves a system call for each file, and bounds one that is growing.
        opened.take(size).read_to_end(&mut bytes)?;
        decode(bytes).ok_or(Unread::Binary)
    }
}
