//! Where a repository's files come from.

use super::{File, FileId, Kind, Repo};
use crate::data::layout::Layout;
use crate::error::Result;
use crate::fact::Warning;
use crate::formats::notebook;
use crate::limits::{Limits, MEGABYTE};
use crate::text::SourceFile;
use crate::text::decode::decode;

/// The only way to a repository's files. Nothing that it gives lies outside the repository.
pub trait Source: Send + Sync {
    /// What its folder is called.
    fn name(&self) -> &str;

    /// The commit that it stands at, if it is a revision.
    fn commit(&self) -> Option<&str> {
        None
    }

    /// The files that belong to the repository.
    fn list(&self, layout: &Layout) -> Listing;

    /// One file or folder that config names, whatever git ignores.
    fn list_named(&self, path: &str, layout: &Layout) -> Listing;

    /// A listed, regular file. Source code has a lower size limit than other files.
    fn read(&self, file: &File, is_source: bool) -> Result<Vec<u8>, Unread>;

    /// The first bytes of a listed, regular file.
    fn head(&self, file: &File, bytes: u64) -> Result<Vec<u8>, Unread>;

    /// The repository's own packs.
    fn packs(&self, layout: &Layout, warnings: &mut Vec<Warning>) -> Result<Vec<SourceFile>>;
}

#[derive(Default)]
pub struct Listing {
    /// Sorted by path.
    pub files: Vec<File>,
    pub warnings: Vec<Warning>,
}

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
    #[error("skipped: this clone lacks its content")]
    NotFetched,
    #[error("not read as a notebook: {0}")]
    Notebook(String),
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

    pub fn of_sources(limits: Limits) -> SizeLimit {
        SizeLimit { bytes: limits.source_bytes, flag: Some("--max-source-size") }
    }

    pub fn check(self, size: u64) -> Result<(), Unread> {
        if size > self.bytes {
            return Err(Unread::TooLarge { megabytes: self.bytes / MEGABYTE, flag: self.flag });
        }
        Ok(())
    }
}

impl Repo {
    pub fn text(&self, id: FileId, source: &dyn Source) -> Result<String, Unread> {
        if self[id].kind != Kind::File {
            return Err(Unread::Special);
        }
        let cells = self[id].language.and_then(|language| self.languages.notebook(language));
        // A notebook's size is mostly that of its outputs.
        let text = decode(source.read(&self[id], self.is_source(id) && cells.is_none())?).ok_or(Unread::Binary)?;
        match cells {
            Some(language) => notebook::code(&text, language).map_err(|error| Unread::Notebook(error.message)),
            None => Ok(text),
        }
    }
}
