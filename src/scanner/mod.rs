//! The library's entry point: packs loaded once, for any number of repositories.

mod repository;

use std::path::{Path, PathBuf};

pub use repository::Repository;

use crate::error::Result;
use crate::report::{Inventory, Options};
use crate::scan::{Library, Sources};

/// Chooses the packs that a [`Scanner`] loads.
#[derive(Clone, Debug)]
pub struct Builder {
    pub(crate) sources: Sources,
}

impl Builder {
    /// Adds a pack, or a folder of packs, as a layer over the earlier ones.
    #[must_use]
    pub fn rules(mut self, path: impl Into<PathBuf>) -> Builder {
        self.sources.extra.push(path.into());
        self
    }

    /// Replaces the embedded `rules/` and `data/` with those in a folder.
    #[must_use]
    pub fn home(mut self, folder: impl Into<PathBuf>) -> Builder {
        self.sources.home.folder = Some(folder.into());
        self
    }

    /// Whether a scanned repository's `.stackproof/rules/` takes part. It does by default.
    #[must_use]
    pub fn project_rules(mut self, enabled: bool) -> Builder {
        self.sources.without_project_rules = !enabled;
        self
    }

    /// Loads the packs.
    ///
    /// # Errors
    /// If a pack or table cannot be read.
    pub fn build(self) -> Result<Scanner> {
        Ok(Scanner { library: Library::load(&self.sources)? })
    }
}

/// Scans repositories. It can be shared between threads.
pub struct Scanner {
    pub(crate) library: Library,
}

impl Scanner {
    /// Starts from the built-in packs.
    pub fn builder() -> Builder {
        Builder { sources: Sources::default() }
    }

    /// What the repository in a folder uses.
    ///
    /// # Errors
    /// If the folder cannot be read or a pack is broken. Trouble with single files is in [`Inventory::warnings`].
    pub fn inventory(&self, path: impl AsRef<Path>) -> Result<Inventory> {
        self.open(path)?.inventory(&Options::default())
    }

    /// The repository in a folder, for any report. Each report reads the files as they are then.
    ///
    /// # Errors
    /// If the folder cannot be read or a pack is broken.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Repository<'_>> {
        Ok(Repository { target: self.library.open(path.as_ref())? })
    }

    /// A git revision of a checkout or a bare clone. Nothing is checked out or written.
    ///
    /// # Errors
    /// As for [`Scanner::open`], and if the clone lacks the revision.
    pub fn open_revision(&self, path: impl AsRef<Path>, revision: &str) -> Result<Repository<'_>> {
        Ok(Repository { target: self.library.open_revision(path.as_ref(), revision)? })
    }
}
