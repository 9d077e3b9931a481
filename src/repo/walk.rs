//! Lists a repository's files, folder by folder in parallel. Links to folders are never followed.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use walkdir::cursor::ReadDirBuffer;

use super::{File, Kind, Root};
use crate::data::layout::{Layout, Role};
use crate::fact::Warning;
use crate::limits::{Limits, MAX_NESTING, MEGABYTE};
use crate::text::decode::decode;
use crate::text::paths;

#[derive(Default)]
pub struct Listing {
    /// Sorted by path.
    pub files: Vec<File>,
    pub warnings: Vec<Warning>,
}

pub fn walk(root: &Root, layout: &Layout, limits: Limits) -> Listing {
    Walker::new(root, layout, limits, true).run(paths::ROOT)
}

/// One file or folder that config names, whatever git ignores.
pub(super) fn walk_named(root: &Root, path: &str, layout: &Layout, limits: Limits) -> Listing {
    let real = root.real_path(Path::new(path));
    match real.and_then(|real| real.metadata().ok()) {
        Some(metadata) if metadata.is_dir() => {
            let mut listing = Walker::new(root, layout, limits, false).run(path);
            listing.files.push(entry(path.into(), Kind::Folder));
            listing
        }
        Some(metadata) => {
            let kind = if metadata.is_file() { Kind::File } else { Kind::Special };
            Listing { files: vec![entry(path.into(), kind)], warnings: Vec::new() }
        }
        None => Listing::default(),
    }
}

fn entry(path: Box<str>, kind: Kind) -> File {
    File { path, kind, language: None, role: Role::Source, unit: super::ROOT_UNIT, odd_path: None }
}

struct Walker<'a> {
    root: &'a Root,
    layout: &'a Layout,
    limits: Limits,
    use_gitignore: bool,
    /// Monorepos repeat one `.gitignore` in every package.
    compiled: Mutex<FxHashMap<String, Arc<Gitignore>>>,
    warnings: Mutex<Vec<Warning>>,
}

/// A folder to list, with the ignore rules in force there and the folder that each set is relative to.
struct Folder {
    path: Box<str>,
    odd_path: Option<Box<Path>>,
    ignores: Vec<(Arc<str>, Arc<Gitignore>)>,
}

impl<'a> Walker<'a> {
    fn new(root: &'a Root, layout: &'a Layout, limits: Limits, use_gitignore: bool) -> Walker<'a> {
        Walker { root, layout, limits, use_gitignore, compiled: Mutex::default(), warnings: Mutex::default() }
    }

    /// Level by level, so that the file limit cuts at the same place in every run.
    fn run(self, start: &str) -> Listing {
        /// Folders listed between two looks at the file limit.
        const BATCH: usize = 4096;
        let mut files = Vec::new();
        let mut pending = VecDeque::from([Folder { path: start.into(), odd_path: None, ignores: Vec::new() }]);
        let mut seen = 0;
        while !pending.is_empty() && seen <= self.limits.files {
            let batch: Vec<Folder> = pending.drain(..pending.len().min(BATCH)).collect();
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
        Listing { files, warnings: self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner) }
    }

    fn warn(&self, path: &str, message: String) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(Warning::new(path, None, message));
    }

    fn list(&self, mut folder: Folder, buffer: &mut ReadDirBuffer) -> (Vec<File>, Vec<Folder>) {
        let on_disk = folder.odd_path.as_deref().unwrap_or(Path::new(&*folder.path));
        let mut files = self.entries(&folder, on_disk, buffer).unwrap_or_else(|error| {
            self.warn(&folder.path, format!("cannot list this folder: {}", error.kind()));
            Vec::new()
        });
        let holds =
            |names: &[String]| files.iter().any(|file| names.iter().any(|name| name == paths::name(&file.path)));
        let paired = self.layout.skipped_pairs.get(paths::name(&folder.path));
        if *folder.path != *paths::ROOT
            && (holds(&self.layout.skipped_if_holding) || paired.is_some_and(|names| holds(names)))
        {
            return Default::default();
        }
        if self.use_gitignore
            && files.iter().any(|file| file.kind == Kind::File && paths::name(&file.path) == ".gitignore")
        {
            let rules = self.gitignore(&self.root.path.join(on_disk).join(".gitignore"));
            folder.ignores.extend(rules.map(|rules| (Arc::from(&*folder.path), rules)));
        }
        let mut folders = Vec::new();
        files.retain(|file| {
            let ignored = is_ignored(file, &folder);
            let skipped = || self.layout.skipped.iter().any(|name| name == paths::name(&file.path));
            if file.kind == Kind::Folder && !ignored && !skipped() {
                if file.path.matches('/').count() < MAX_NESTING {
                    folders.push(Folder {
                        path: file.path.clone(),
                        odd_path: file.odd_path.clone(),
                        ignores: folder.ignores.clone(),
                    });
                } else {
                    self.warn(&file.path, format!("skipped: it lies more than {MAX_NESTING} folders deep"));
                }
            }
            !ignored || self.layout.always_seen.iter().any(|glob| glob.is_match(&paths::lowered(&file.path)))
        });
        (files, folders)
    }

    fn entries(&self, folder: &Folder, on_disk: &Path, buffer: &mut ReadDirBuffer) -> std::io::Result<Vec<File>> {
        let mut files = Vec::new();
        let mut listing = self.root.handle.open_dir(on_disk)?.read_dir(buffer)?;
        while let Some(found) = listing.next().transpose()? {
            let own = || on_disk.join(found.file_name());
            let kind = match found.file_type() {
                kind if kind.is_dir() => Kind::Folder,
                kind if kind.is_file() => Kind::File,
                kind if !kind.is_symlink() => Kind::Special,
                _ if self.root.real_path(&own()).is_some_and(|real| real.is_file()) => Kind::File,
                _ => continue,
            };
            let name = found.file_name().to_string_lossy();
            let path =
                if *folder.path == *paths::ROOT { name.to_string() } else { [&folder.path, "/", &name].concat() };
            let is_odd = folder.odd_path.is_some() || found.file_name().to_str().is_none();
            files.push(File { odd_path: is_odd.then(|| own().into()), ..entry(path.into(), kind) });
        }
        files.sort_by(|a, b| (&a.path, &a.odd_path).cmp(&(&b.path, &b.odd_path)));
        Ok(files)
    }

    fn gitignore(&self, path: &Path) -> Option<Arc<Gitignore>> {
        path.metadata().ok().filter(|metadata| metadata.len() < MEGABYTE)?;
        let text = decode(std::fs::read(path).ok()?)?;
        let compiled = || self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = compiled().get(&text) {
            return Some(known.clone());
        }
        let mut builder = GitignoreBuilder::new("");
        // Git passes over a line that it cannot read, and so do we.
        text.lines().for_each(|line| drop(builder.add_line(None, line)));
        let rules = Arc::new(builder.build().ok()?);
        compiled().insert(text, rules.clone());
        Some(rules)
    }
}

fn is_ignored(file: &File, folder: &Folder) -> bool {
    let verdicts = folder.ignores.iter().rev().map(|(base, rules)| {
        rules.matched(paths::below(base, &file.path).unwrap_or(&file.path), file.kind == Kind::Folder)
    });
    verdicts.into_iter().find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
}
