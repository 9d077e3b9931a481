//! A repository in a folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::cursor::{Dir, ReadDirBuffer};

use super::git::{DOT_GIT, GITIGNORE};
use super::source::SizeLimit;
use super::walk::{Entries, Pending, Tree};
use super::{File, Kind, Listing, Source, Unread, walk};
use crate::data::layout::Layout;
use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::home::{self, SourceFile};
use crate::limits::Limits;
use crate::text::paths;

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

impl Tree for Folder {
    fn kind_at(&self, path: &str) -> Option<Kind> {
        let metadata = self.real_path(Path::new(path))?.metadata().ok()?;
        Some(if metadata.is_dir() {
            Kind::Folder
        } else if metadata.is_file() {
            Kind::File
        } else {
            Kind::Special
        })
    }

    fn entries(&self, folder: &Pending, buffer: &mut ReadDirBuffer) -> std::io::Result<Entries> {
        let mut entries = Entries::default();
        let mut listing = self.handle.open_dir(folder.on_disk())?.read_dir(buffer)?;
        let is_root = *folder.path == *paths::ROOT;
        while let Some(found) = listing.next().transpose()? {
            entries.has_dot_git |= found.file_name() == DOT_GIT;
            entries.has_gitignore |= found.file_name() == GITIGNORE;
            let own = || if is_root { found.file_name().into() } else { folder.on_disk().join(found.file_name()) };
            let kind = match found.file_type() {
                kind if kind.is_dir() => Kind::Folder,
                kind if kind.is_file() => Kind::File,
                kind if !kind.is_symlink() => Kind::Special,
                _ if self.real_path(&own()).is_some_and(|real| real.is_file()) => Kind::File,
                _ => continue,
            };
            let name = found.file_name().to_string_lossy();
            let path = if is_root { name.to_string() } else { [&folder.path, "/", &name].concat() };
            let is_odd = folder.odd_path.is_some() || found.file_name().to_str().is_none();
            entries.files.push(File { odd_path: is_odd.then(|| own().into()), ..walk::entry(path.into(), kind) });
        }
        entries.files.sort_by(|a, b| (&a.path, &a.odd_path).cmp(&(&b.path, &b.odd_path)));
        Ok(entries)
    }
}

impl Source for Folder {
    fn name(&self) -> &str {
        self.path.file_name().and_then(|name| name.to_str()).unwrap_or(paths::ROOT)
    }

    fn list(&self, layout: &Layout) -> Listing {
        walk::walk(self, Some(self), layout, self.limits)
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

    fn packs(&self, _: &Layout, warnings: &mut Vec<Warning>) -> Result<Vec<SourceFile>> {
        home::project_packs(&self.path, self.limits, warnings)
    }
}
