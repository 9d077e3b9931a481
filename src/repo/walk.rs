//! Lists a repository's files, folder by folder in parallel. Links to folders are never followed.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use walkdir::cursor::ReadDirBuffer;

use super::git::{DOT_GIT, Scope, Standing, Store};
use super::{File, Folder, Kind, Listing};
use crate::data::layout::{Layout, Role};
use crate::fact::Warning;
use crate::limits::{Limits, MAX_NESTING};
use crate::text::paths;

/// Folders and files, on disk or in a commit.
pub(super) trait Tree: Sync {
    /// What a path really leads to, unless that is outside the root.
    fn kind_at(&self, path: &str) -> Option<Kind>;

    /// Sorted by name. A link is listed only if it leads to a file inside the root.
    fn entries(&self, folder: &Pending, buffer: &mut ReadDirBuffer) -> std::io::Result<Entries>;
}

/// `checkout` is the folder whose git files say what is ignored.
pub(super) fn walk(root: &dyn Tree, checkout: Option<&Folder>, layout: &Layout, limits: Limits) -> Listing {
    let warnings = Warnings::default();
    let git = checkout.map(|folder| Store::new(folder, &warnings, limits));
    let files = Walker { root, layout, limits, git, warnings: &warnings }.run(paths::ROOT);
    if files.iter().all(|file| file.kind == Kind::Folder || paths::name(&file.path) == DOT_GIT) {
        warnings.add(paths::ROOT, None, "no files to scan: the folder is empty, or all in it is ignored or skipped");
    }
    Listing { files, warnings: warnings.into_list() }
}

/// One file or folder that config names, whatever git ignores.
pub(super) fn walk_named(root: &dyn Tree, path: &str, layout: &Layout, limits: Limits) -> Listing {
    match root.kind_at(path) {
        Some(Kind::Folder) => {
            let warnings = Warnings::default();
            let mut files = Walker { root, layout, limits, git: None, warnings: &warnings }.run(path);
            files.push(entry(path.into(), Kind::Folder));
            Listing { files, warnings: warnings.into_list() }
        }
        Some(kind) => Listing { files: vec![entry(path.into(), kind)], warnings: Vec::new() },
        None => Listing::default(),
    }
}

pub(super) fn entry(path: Box<str>, kind: Kind) -> File {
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
    root: &'a dyn Tree,
    layout: &'a Layout,
    limits: Limits,
    /// `None` where git has no say.
    git: Option<Store<'a>>,
    warnings: &'a Warnings,
}

/// A folder to list, with git's rules from the folders above it.
pub(super) struct Pending {
    pub path: Box<str>,
    pub odd_path: Option<Box<Path>>,
    scope: Scope,
}

impl Pending {
    pub fn on_disk(&self) -> &Path {
        self.odd_path.as_deref().unwrap_or(Path::new(&*self.path))
    }
}

/// What a folder holds. Git's files are noted even when they are links that the walk passes over.
#[derive(Default)]
pub(super) struct Entries {
    pub files: Vec<File>,
    pub has_dot_git: bool,
    pub has_gitignore: bool,
}

impl Walker<'_> {
    /// Level by level, so that the file limit cuts at the same place in every run.
    fn run(self, start: &str) -> Vec<File> {
        /// Folders listed between two looks at the file limit.
        const BATCH: usize = 4096;
        let mut files = Vec::new();
        let mut pending = VecDeque::from([Pending { path: start.into(), odd_path: None, scope: Scope::default() }]);
        let mut seen = 0;
        // A commit can hold the same folders over and over, with no file in them.
        let most_entries = self.limits.files.max(Limits::default().files).saturating_mul(2);
        while !pending.is_empty() && seen <= self.limits.files && files.len() <= most_entries {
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
        if seen > self.limits.files || !pending.is_empty() {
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
        let entries = self.root.entries(&folder, buffer).unwrap_or_else(|error| {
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
            if is_folder && !self.layout.skipped.contains(paths::name(&file.path)) {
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
        let holds = |names: &[String]| {
            files.iter().map(|file| paths::name(&file.path)).any(|own| names.iter().any(|name| name == own))
        };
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
}
