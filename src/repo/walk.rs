//! Lists a repository's files, folder by folder in parallel. Links to folders are never followed.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use walkdir::cursor::ReadDirBuffer;

use super::git::{DOT_GIT, GITIGNORE, Scope, Standing, Store};
use super::{File, Folder, Kind, Listing};
use crate::data::layout::{Layout, Role};
use crate::fact::Warning;
use crate::limits::{Limits, MAX_NESTING};
use crate::text::paths;

pub(super) fn walk(root: &Folder, layout: &Layout, limits: Limits) -> Listing {
    let warnings = Warnings::default();
    let git = Some(Store::new(root, &warnings, limits));
    let files = Walker { root, layout, limits, git, warnings: &warnings }.run(paths::ROOT);
    if files.iter().all(|file| file.kind == Kind::Folder || paths::name(&file.path) == DOT_GIT) {
        warnings.add(paths::ROOT, None, "no files to scan: the folder is empty, or all in it is ignored or skipped");
    }
    Listing { files, warnings: warnings.into_list() }
}

/// One file or folder that config names, whatever git ignores.
pub(super) fn walk_named(root: &Folder, path: &str, layout: &Layout, limits: Limits) -> Listing {
    let real = root.real_path(Path::new(path));
    match real.and_then(|real| real.metadata().ok()) {
        Some(metadata) if metadata.is_dir() => {
            let warnings = Warnings::default();
            let mut files = Walker { root, layout, limits, git: None, warnings: &warnings }.run(path);
            files.push(entry(path.into(), Kind::Folder));
            Listing { files, warnings: warnings.into_list() }
        }
        Some(metadata) => {
            let kind = if metadata.is_file() { Kind::File } else { Kind::Special };
            Listing { files: vec![entry(path.into(), kind)], warnings: Vec::new() }
        }
        None => Listing::default(),
    }
}

fn entry(path: Box<str>, kind: Kind) -> File {
    let (role, unit) = (Role::Source, super::ROOT_UNIT);
    File { path, kind, language: None, role, unit, odd_path: None, is_partly_listed: false }
}

/// What the threads of a walk have to report.
#[derive(Default)]
pub(super) struct Warnings(Mutex<Vec<Warning>>);

impl Warnings {
    pub fn add(&self, path: &str, line: Option<u32>, message: impl Into<String>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(Warning::new(path, line, message));
    }

    fn into_list(self) -> Vec<Warning> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Walker<'a> {
    root: &'a Folder,
    layout: &'a Layout,
    limits: Limits,
    /// `None` where git has no say.
    git: Option<Store<'a>>,
    warnings: &'a Warnings,
}

/// A folder to list, with git's rules from the folders above it.
struct Pending {
    path: Box<str>,
    odd_path: Option<Box<Path>>,
    scope: Scope,
}

impl Pending {
    fn on_disk(&self) -> &Path {
        self.odd_path.as_deref().unwrap_or(Path::new(&*self.path))
    }
}

/// What a folder holds. Git's files are noted even when they are links that the walk passes over.
#[derive(Default)]
struct Entries {
    files: Vec<File>,
    has_dot_git: bool,
    has_gitignore: bool,
}

impl Walker<'_> {
    /// Level by level, so that the file limit cuts at the same place in every run.
    fn run(self, start: &str) -> Vec<File> {
        /// Folders listed between two looks at the file limit.
        const BATCH: usize = 4096;
        let mut files = Vec::new();
        let mut pending = VecDeque::from([Pending { path: start.into(), odd_path: None, scope: Scope::default() }]);
        let mut seen = 0;
        while !pending.is_empty() && seen <= self.limits.files {
            let batch: Vec<Pending> = pending.drain(..pending.len().min(BATCH)).collect();
            for (listed, folders) in batch
                .into_par_iter()
                .map_init(ReadDirBuffer::new, |buffer, folder| self.list(folder, buffer))
                .collect::<Vec<_>>()
            {
                seen += listed.iter().filter(|file| file.kind != Kind::Folder).count();
                files.extend(listed);
                pending.extend(folders);
            }
        }
        if seen > self.limits.files {
            let mut left = self.limits.files;
            files.retain(|file: &File| {
                file.kind == Kind::Folder || left.checked_sub(1).map(|less| left = less).is_some()
            });
            self.warn(
                paths::ROOT,
                format!("stopped after {} files; raise --max-files to scan the rest", self.limits.files),
            );
        }
        files.par_sort_by(|a, b| a.path.cmp(&b.path));
        files.dedup_by(|a, b| a.path == b.path);
        files
    }

    fn warn(&self, path: &str, message: String) {
        self.warnings.add(path, None, message);
    }

    fn list(&self, folder: Pending, buffer: &mut ReadDirBuffer) -> (Vec<File>, Vec<Pending>) {
        let entries = self.entries(&folder, buffer).unwrap_or_else(|error| {
            self.warn(&folder.path, format!("cannot list this folder: {}", error.kind()));
            Entries::default()
        });
        if self.is_environment(&folder, &entries.files) {
            return Default::default();
        }
        let Some(scope) = self.scope_in(folder, &entries) else { return Default::default() };
        let (mut files, mut folders) = (entries.files, Vec::new());
        files.retain_mut(|file| {
            let is_folder = file.kind == Kind::Folder;
            let bytes = file.on_disk().as_os_str().as_encoded_bytes();
            let standing = self.git.as_ref().map_or(Standing::Belongs, |git| scope.standing(bytes, is_folder, git));
            if standing == Standing::Ignored {
                return !scope.is_ignored()
                    && self.layout.always_seen.iter().any(|glob| glob.is_match(&paths::lowered(&file.path)));
            }
            if is_folder && !self.layout.skipped.iter().any(|name| name == paths::name(&file.path)) {
                if file.path.matches('/').count() < MAX_NESTING {
                    let (path, odd_path) = (file.path.clone(), file.odd_path.clone());
                    folders.push(Pending { path, odd_path, scope: scope.below(standing) });
                } else {
                    self.warn(&file.path, format!("skipped: it lies more than {MAX_NESTING} folders deep"));
                }
            }
            file.is_partly_listed = standing == Standing::HoldsTracked;
            true
        });
        (files, folders)
    }

    /// Whether what a folder holds marks it as installed packages or a cache.
    fn is_environment(&self, folder: &Pending, files: &[File]) -> bool {
        let holds =
            |names: &[String]| files.iter().any(|file| names.iter().any(|name| name == paths::name(&file.path)));
        let paired = self.layout.skipped_pairs.get(paths::name(&folder.path));
        *folder.path != *paths::ROOT
            && (holds(&self.layout.skipped_if_holding) || paired.is_some_and(|names| holds(names)))
    }

    /// Git's rules for a folder's entries, or `None` if it is another checkout.
    fn scope_in(&self, folder: Pending, entries: &Entries) -> Option<Scope> {
        let Pending { path, odd_path, mut scope } = folder;
        let Some(git) = &self.git else { return Some(scope) };
        let place = odd_path.as_deref().unwrap_or(Path::new(if *path == *paths::ROOT { "" } else { &path }));
        if entries.has_dot_git {
            scope = scope.at_dot_git(place, git)?;
        }
        if entries.has_gitignore {
            scope.add_gitignore(place, git);
        }
        Some(scope)
    }

    fn entries(&self, folder: &Pending, buffer: &mut ReadDirBuffer) -> std::io::Result<Entries> {
        let mut entries = Entries::default();
        let mut listing = self.root.handle.open_dir(folder.on_disk())?.read_dir(buffer)?;
        let is_root = *folder.path == *paths::ROOT;
        while let Some(found) = listing.next().transpose()? {
            entries.has_dot_git |= found.file_name() == DOT_GIT;
            entries.has_gitignore |= found.file_name() == GITIGNORE;
            let own = || if is_root { found.file_name().into() } else { folder.on_disk().join(found.file_name()) };
            let kind = match found.file_type() {
                kind if kind.is_dir() => Kind::Folder,
                kind if kind.is_file() => Kind::File,
                kind if !kind.is_symlink() => Kind::Special,
                _ if self.root.real_path(&own()).is_some_and(|real| real.is_file()) => Kind::File,
                _ => continue,
            };
            let name = found.file_name().to_string_lossy();
            let path = if is_root { name.to_string() } else { [&folder.path, "/", &name].concat() };
            let is_odd = folder.odd_path.is_some() || found.file_name().to_str().is_none();
            entries.files.push(File { odd_path: is_odd.then(|| own().into()), ..entry(path.into(), kind) });
        }
        entries.files.sort_by(|a, b| (&a.path, &a.odd_path).cmp(&(&b.path, &b.odd_path)));
        Ok(entries)
    }
}
