//! Reads git's own files for one walk: inside the root, within limits, and with a warning when that fails.

use std::hash::Hash;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::patterns::{MAX_GLOBSTARS, Patterns};
use super::repository::Repository;
use crate::limits::{Limits, MEGABYTE};
use crate::repo::source::{SizeLimit, Unread};
use crate::repo::{Folder, Warnings};

/// For all but the index. Every path is tried against every line of an ignore file.
const SMALL_FILE: SizeLimit = SizeLimit { bytes: MEGABYTE, flag: None };

pub struct Store<'a> {
    root: &'a Folder,
    warnings: &'a Warnings,
    pub(super) index_limit: SizeLimit,
    /// By content: monorepos repeat one `.gitignore` in every package.
    patterns: Shared<Vec<u8>, Patterns>,
    /// By git directory: any number of folders may point to one, and its index is large.
    pub(super) repositories: Shared<PathBuf, Repository>,
}

impl<'a> Store<'a> {
    pub(in crate::repo) fn new(root: &'a Folder, warnings: &'a Warnings, limits: Limits) -> Store<'a> {
        let index_limit = SizeLimit::of_files(limits);
        Store { root, warnings, index_limit, patterns: Shared::new(), repositories: Shared::new() }
    }

    pub(super) fn warn(&self, path: &Path, line: Option<u32>, message: impl Into<String>) {
        self.warnings.add(&path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"), line, message);
    }

    /// Where a folder really is, as a path from the root, unless that is outside it.
    pub(super) fn folder(&self, path: &Path) -> Option<PathBuf> {
        let real = self.root.real_path(path).filter(|real| real.is_dir())?;
        Some(real.strip_prefix(&self.root.path).ok()?.to_owned())
    }

    pub(super) fn is_file(&self, path: &Path) -> bool {
        self.root.real_path(path).is_some_and(|real| real.is_file())
    }

    /// Warns if it is a link.
    pub(super) fn is_no_link(&self, path: &Path) -> bool {
        let is_link = self.root.path.join(path).is_symlink();
        if is_link {
            self.warn(path, None, "skipped: it is a link");
        }
        !is_link
    }

    /// `None` if there is no such file.
    pub(super) fn try_read(&self, path: &Path, limit: SizeLimit) -> Result<Option<Vec<u8>>, Unread> {
        let mut path = self.root.path.join(path);
        match path.symlink_metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        path = self.root.real_path(&path).ok_or(Unread::Outside)?;
        if !path.is_file() {
            return Err(Unread::Special);
        }
        self.root.read_file(&path, limit).map(Some)
    }

    /// A small file. One that is there and cannot be read gives a warning.
    pub(super) fn read(&self, path: &Path) -> Option<Vec<u8>> {
        self.try_read(path, SMALL_FILE).inspect_err(|unread| self.warn(path, None, unread.to_string())).ok()?
    }

    pub(super) fn patterns(&self, path: &Path) -> Option<Arc<Patterns>> {
        let patterns = self.patterns.get_or_make(self.read(path)?, |bytes| Patterns::parse(bytes));
        if let Some(line) = patterns.first_refused {
            self.warn(path, Some(line), format!("a pattern with more than {MAX_GLOBSTARS} `**` is not applied"));
        }
        Some(patterns)
    }
}

/// Values that the threads of a walk share.
pub(super) struct Shared<K, V>(Mutex<FxHashMap<K, Arc<V>>>);

impl<K: Hash + Eq, V> Shared<K, V> {
    fn new() -> Shared<K, V> {
        Shared(Mutex::default())
    }

    pub(super) fn get_or_make(&self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(key).or_insert_with_key(|key| Arc::new(make(key))).clone()
    }
}
