//! Reading one file, within the limits.

use std::io::Read;
use std::path::Path;

use super::{FileId, Kind, Repo, Root};
use crate::limits::{Limits, MEGABYTE};
use crate::text::decode::decode;

/// Why a file gave no text.
#[derive(Debug, thiserror::Error)]
pub enum Unread {
    #[error("skipped: it is not a regular file")]
    Special,
    #[error("skipped: it is not text")]
    Binary,
    #[error("skipped: it is a link that leads out of the repository or to nothing")]
    Outside,
    #[error("skipped: it is larger than {megabytes} MB{}", .flag.map(|flag| format!("; raise {flag} to read it")).unwrap_or_default())]
    TooLarge { megabytes: u64, flag: Option<&'static str> },
    #[error("cannot read it: {}", .0.kind())]
    Io(#[from] std::io::Error),
}

#[derive(Clone, Copy)]
pub(super) struct SizeLimit {
    pub bytes: u64,
    /// The flag that raises it.
    pub flag: Option<&'static str>,
}

impl SizeLimit {
    pub fn of_files(limits: Limits) -> SizeLimit {
        SizeLimit { bytes: limits.file_bytes, flag: Some("--max-file-size") }
    }

    fn of_sources(limits: Limits) -> SizeLimit {
        SizeLimit { bytes: limits.source_bytes, flag: Some("--max-source-size") }
    }

    pub fn check(self, size: u64) -> Result<(), Unread> {
        if size > self.bytes {
            return Err(Unread::TooLarge { megabytes: self.bytes / MEGABYTE, flag: self.flag });
        }
        Ok(())
    }
}

impl Root {
    /// The bytes of what is known to be a regular file inside the root.
    pub(super) fn read(&self, path: &Path, limit: SizeLimit) -> Result<Vec<u8>, Unread> {
        let opened = self.handle.open_file(path)?;
        let size = opened.metadata()?.len();
        limit.check(size)?;
        let mut bytes = Vec::with_capacity(size as usize);
        // Stopping at the known size saves a system call for each file, and bounds one that is growing.
        opened.take(size).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Repo {
    pub fn read(&self, id: FileId, is_source: bool) -> Result<String, Unread> {
        let file = &self[id];
        if file.kind != Kind::File {
            return Err(Unread::Special);
        }
        let limit = if is_source { SizeLimit::of_sources(self.limits) } else { SizeLimit::of_files(self.limits) };
        decode(self.root.read(file.on_disk(), limit)?).ok_or(Unread::Binary)
    }
}
