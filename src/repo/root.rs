//! The folder that is being scanned.

use std::path::{Path, PathBuf};

use walkdir::cursor::Dir;

use crate::error::{Error, Result};

pub struct Root {
    /// With no links in it.
    pub path: PathBuf,
    /// Opening files from here spares the system walking the root's own path each time.
    pub(super) handle: Dir,
}

impl Root {
    pub fn open(path: &Path) -> Result<Root> {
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
        Ok(Root { path: root, handle })
    }

    /// Where a path from the root really leads, unless that is outside it.
    pub(super) fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.path.join(path).canonicalize().ok().filter(|real| real.starts_with(&self.path))
    }
}
