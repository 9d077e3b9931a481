//! A repository in a folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::cursor::Dir;

use super::source::SizeLimit;
use super::{File, Listing, Source, Unread, walk};
use crate::data::layout::Layout;
use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::home::{self, SourceFile};
use crate::limits::Limits;

pub struct Folder {
    /// With no links in it.
    pub(super) path: PathBuf,
    /// Opening files from here spares the system walking the root's own path each time.
    pub(super) handle: Dir,
    limits: Limits,
}

impl Folder {
    pub fn open(path: &Path, limits: Limits) -> Result<Folder> {
        let root = path.canonicalize().map_err(|error| match error.kind() {
            // A URL may hold a password, so it is not repeated.
            _ if path.to_string_lossy().contains("://") => Error::new("a URL is not a folder")
                .with_help("clone a repository first; a database goes after --database-url"),
            std::io::ErrorKind::NotFound => Error::new(format!("{} does not exist", path.display())),
            _ => Error::unreadable(path, error),
        })?;
        if !root.is_dir() {
            let error = Error::new(format!("{} is not a folder", path.display()));
            return Err(error.with_help("give the folder of the repository"));
        }
        let handle =
            std::fs::read_dir(&root).and_then(|_| Dir::open(&root)).map_err(|error| Error::unreadable(path, error))?;
        Ok(Folder { path: root, handle, limits })
    }

    /// Where a path from the root really leads, unless that is outside it.
    pub(super) fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.path.join(path).canonicalize().ok().filter(|real| real.starts_with(&self.path))
    }

    /// The bytes of what is known to be a regular file inside the root.
    pub(super) fn read_file(&self, path: &Path, limit: SizeLimit) -> Result<Vec<u8>, Unread> {
        let opened = self.handle.open_file(path)?;
        let size = opened.metadata()?.len();
        limit.check(size)?;
        let mut bytes = Vec::with_capacity(size as usize);
        // Stopping at the known size saves a system call for each file, and bounds one that is growing.
        opened.take(size).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Source for Folder {
    fn list(&self, layout: &Layout) -> Listing {
        walk::walk(self, layout, self.limits)
    }

    fn list_named(&self, path: &str, layout: &Layout) -> Listing {
        walk::walk_named(self, path, layout, self.limits)
    }

    fn read(&self, file: &File, is_source: bool) -> Result<Vec<u8>, Unread> {
        let limit = if is_source { SizeLimit::of_sources(self.limits) } else { SizeLimit::of_files(self.limits) };
        self.read_file(file.on_disk(), limit)
    }

    fn head(&self, file: &File, bytes: u64) -> Result<Vec<u8>, Unread> {
        let mut head = Vec::with_capacity(bytes as usize);
        self.handle.open_file(file.on_disk())?.take(bytes).read_to_end(&mut head)?;
        Ok(head)
    }

    fn packs(&self, warnings: &mut Vec<Warning>) -> Result<Vec<SourceFile>> {
        home::project_packs(&self.path, self.limits, warnings)
    }
}
