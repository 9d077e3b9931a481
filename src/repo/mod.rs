//! The scanned repository: its files, their roles and the units that they form. Nothing here leaves the root.

mod folder;
mod git;
mod revision;
mod source;
mod units;
mod walk;

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use crate::fact::FileId;
pub use folder::Folder;
pub use revision::Revision;
pub use source::{Listing, Source, Unread};

use crate::data::layout::{Layout, Role};
use crate::fact::Warning;
use crate::text::globs::FileGlob;
use crate::text::language::{LanguageId, LanguageNames};
use crate::text::paths;
use walk::Warnings;

/// A place in [`Repo::units`], which is sorted by path after the root.
pub type UnitId = usize;

pub const ROOT_UNIT: UnitId = 0;

/// What every template can read about its file.
pub const FILE_CAPTURES: [&str; 9] =
    ["file", "file.dir", "file.name", "file.stem", "file.path", "file.language", "file.role", "unit", "line"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A pipe, socket or device, which is never opened.
    Special,
}

#[derive(Clone)]
pub struct File {
    pub path: Box<str>,
    pub kind: Kind,
    pub language: Option<LanguageId>,
    pub role: Role,
    pub unit: UnitId,
    /// Where the name on disk is not UTF-8.
    odd_path: Option<Box<Path>>,
    /// An ignored folder, of which the walk listed only the tracked files.
    is_partly_listed: bool,
}

#[derive(Clone)]
pub struct Unit {
    pub path: String,
    pub name: String,
    pub parent: Option<UnitId>,
    /// All its files are tests.
    is_test: bool,
}

/// What a [`Source`] has listed. It cannot read a file.
#[derive(Clone)]
pub struct Repo {
    languages: Arc<LanguageNames>,
    /// Sorted by path up to `walked`; files that config names follow.
    files: Vec<File>,
    walked: usize,
    admitted: FxHashMap<Box<str>, FileId>,
    pub units: Vec<Unit>,
}

impl std::ops::Index<FileId> for Repo {
    type Output = File;

    fn index(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }
}

impl Repo {
    pub fn new(mut files: Vec<File>, languages: Arc<LanguageNames>, source: &dyn Source) -> Repo {
        use rayon::prelude::*;
        files.par_iter_mut().for_each(|file| file.identify(&languages, source));
        let units = vec![Unit { path: paths::ROOT.into(), name: paths::ROOT.into(), parent: None, is_test: false }];
        Repo { languages, walked: files.len(), files, admitted: FxHashMap::default(), units }
    }

    pub fn ids(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.files.len() as u32).map(FileId)
    }

    pub fn len(&self) -> usize {
        self.files.len()
    }

    pub fn path(&self, id: FileId) -> &str {
        &self[id].path
    }

    pub fn path_in_unit(&self, id: FileId) -> &str {
        paths::below(&self.units[self[id].unit].path, self.path(id)).unwrap_or(self.path(id))
    }

    /// Whether a file is in a programming language, as opposed to configuration or anything else.
    pub fn is_source(&self, id: FileId) -> bool {
        self[id].language.is_some_and(|language| self.languages.is_source(language))
    }

    pub fn set_role(&mut self, id: FileId, role: Role) {
        self.files[id.0 as usize].role = role;
    }

    pub fn find(&self, path: &str) -> Option<FileId> {
        let walked = self.files[..self.walked].binary_search_by(|file| (*file.path).cmp(path));
        walked.ok().map(|index| FileId(index as u32)).or_else(|| self.admitted.get(path).copied())
    }

    /// The files and folders whose path starts with `prefix`.
    pub fn starting_with<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = FileId> + 'a {
        let first = self.files[..self.walked].partition_point(|file| *file.path < *prefix);
        let fits = move |index: &usize| self.files[*index].path.starts_with(prefix);
        let found = (first..self.walked).take_while(fits).chain((self.walked..self.files.len()).filter(fits));
        found.map(|index| FileId(index as u32))
    }

    /// The files that a path, folder or glob from the root names.
    pub fn matching(&self, pattern: &str) -> Vec<FileId> {
        let is_file = |id: &FileId| self[*id].kind != Kind::Folder;
        let inside = |folder: &str| if folder == paths::ROOT { String::new() } else { format!("{folder}/") };
        match self.find(pattern) {
            Some(id) if is_file(&id) => vec![id],
            None if pattern != paths::ROOT => {
                let glob = FileGlob::new(pattern);
                let fits = |id: &FileId| glob.is_match(&paths::lowered(self.path(*id)));
                self.starting_with(&inside(fixed_part(pattern))).filter(is_file).filter(fits).collect()
            }
            _ => self.starting_with(&inside(pattern)).filter(is_file).collect(),
        }
    }

    /// Adds what config names and the walk left out, such as a git-ignored schema.
    pub fn admit(&mut self, pattern: &str, source: &dyn Source, layout: &Layout, warnings: &mut Vec<Warning>) {
        let fixed = fixed_part(pattern);
        if fixed == paths::ROOT || paths::join(paths::ROOT, fixed).as_deref() != Some(fixed) {
            return;
        }
        if let Some(id) = self.find(fixed)
            && !std::mem::take(&mut self.files[id.0 as usize].is_partly_listed)
        {
            return;
        }
        let listing = source.list_named(fixed, layout);
        warnings.extend(listing.warnings);
        for mut file in listing.files {
            if self.find(&file.path).is_none() {
                file.identify(&self.languages, source);
                file.unit = self.unit_at(paths::parent(&file.path));
                self.admitted.insert(file.path.clone(), FileId(self.files.len() as u32));
                self.files.push(file);
            }
        }
    }

    pub fn unit_named(&self, path: &str) -> Option<UnitId> {
        if path == paths::ROOT {
            return Some(ROOT_UNIT);
        }
        self.units[1..].binary_search_by(|unit| unit.path.as_str().cmp(path)).ok().map(|index| index + 1)
    }

    /// The unit that a folder is or lies in.
    pub fn unit_at(&self, folder: &str) -> UnitId {
        paths::upwards(folder).find_map(|folder| self.unit_named(folder)).unwrap_or(ROOT_UNIT)
    }

    /// A unit and those that enclose it, nearest first.
    pub fn lineage(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        std::iter::successors(Some(unit), |unit| self.units[*unit].parent)
    }

    /// One of [`FILE_CAPTURES`], other than `line`.
    pub fn capture(&self, id: FileId, name: &str) -> Option<&str> {
        let file = self.files.get(id.0 as usize)?;
        Some(match name {
            "file" => &file.path,
            "file.dir" => paths::parent(&file.path),
            "file.name" => paths::name(&file.path),
            "file.stem" => paths::stem(&file.path),
            "file.path" => self.path_in_unit(id),
            "file.language" => self.languages.name(file.language?),
            "file.role" => file.role.name(),
            "unit" => &self.units[file.unit].path,
            _ => return None,
        })
    }
}

impl File {
    fn on_disk(&self) -> &Path {
        self.odd_path.as_deref().unwrap_or(Path::new(&*self.path))
    }

    fn identify(&mut self, languages: &LanguageNames, source: &dyn Source) {
        /// As much of a `#!` line as Linux reads.
        const HEAD: u64 = 256;
        let by_first_line = || {
            let may_be_script = self.kind == Kind::File && !paths::name(&self.path).contains('.');
            let head = may_be_script.then(|| source.head(self, HEAD))?.ok()?;
            languages.of_script(&String::from_utf8_lossy(&head))
        };
        self.language = languages.of(&self.path).filter(|_| self.kind != Kind::Folder).or_else(by_first_line);
    }
}

/// The whole of a plain path, or the folder above a glob's first wildcard.
fn fixed_part(pattern: &str) -> &str {
    pattern.find(['*', '{', '?']).map_or(pattern, |at| paths::parent(&pattern[..at]))
}
