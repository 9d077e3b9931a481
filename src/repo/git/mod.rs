//! Which files belong to a repository, as git would say. Git's files are read, and git is never run.

mod index;
mod patterns;
mod repository;
mod store;
mod trim;

use std::path::Path;
use std::sync::Arc;

use gix_ignore::glob::pattern::Case;

use patterns::Patterns;
use repository::{DotGit, Repository};
pub use store::Store;

pub const DOT_GIT: &str = ".git";
pub const GITIGNORE: &str = ".gitignore";

/// What git says of an entry in a folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Belongs,
    Ignored,
    /// A folder that is ignored, but for the tracked files in it.
    HoldsTracked,
}

/// The rules in force in one folder. Paths are bytes from the root, and the root's own is empty.
#[derive(Clone, Default)]
pub struct Scope {
    checkout: Option<Anchored<Repository>>,
    /// The weakest first.
    ignores: Vec<Anchored<Patterns>>,
    /// No pattern brings back what lies in an ignored folder.
    is_ignored: bool,
}

/// Something that speaks of paths from a folder at or above the scope's.
struct Anchored<T> {
    /// The length of that folder's path, with its slash.
    prefix: usize,
    item: Arc<T>,
}

impl<T> Anchored<T> {
    fn new(folder: &Path, item: Arc<T>) -> Anchored<T> {
        let length = folder.as_os_str().len();
        Anchored { prefix: if length == 0 { 0 } else { length + 1 }, item }
    }
}

impl<T> Clone for Anchored<T> {
    fn clone(&self) -> Anchored<T> {
        Anchored { prefix: self.prefix, item: self.item.clone() }
    }
}

impl Scope {
    /// The scope in a folder that holds a `.git`, or `None` if the folder is another checkout.
    pub fn at_dot_git(self, folder: &Path, store: &Store<'_>) -> Option<Scope> {
        let Some(DotGit { repository, is_linked }) = DotGit::read(folder, store) else { return Some(self) };
        let is_root = folder.as_os_str().is_empty();
        // Git takes no notice of a repository that was made among tracked files.
        if self.ask_index(folder.as_os_str().as_encoded_bytes(), store, index::Tracked::has_below) {
            return Some(self);
        }
        if is_linked && !is_root {
            if self.checkout.is_some() {
                return None;
            }
            if !repository.stands_for_bare(store) {
                // No other checkout of it need be in sight.
                store.warn(folder, None, "skipped: it is a linked worktree; scan it by itself");
                return None;
            }
        }
        if repository.is_bare() {
            return Some(Scope::default());
        }
        let ignores = repository.excludes(folder, store).map(|patterns| Anchored::new(folder, patterns)).collect();
        Some(Scope { checkout: Some(Anchored::new(folder, repository)), ignores, is_ignored: false })
    }

    pub fn add_gitignore(&mut self, folder: &Path, store: &Store<'_>) {
        let path = folder.join(GITIGNORE);
        if !self.is_ignored && store.is_no_link(&path) {
            self.ignores.extend(store.patterns(&path).map(|patterns| Anchored::new(folder, patterns)));
        }
    }

    pub fn standing(&self, path: &[u8], is_folder: bool, store: &Store<'_>) -> Standing {
        if !self.is_ignored && !self.patterns_ignore(path, is_folder) {
            Standing::Belongs
        } else if self.ask_index(path, store, index::Tracked::has) {
            // A tracked folder is a submodule.
            if is_folder { Standing::HoldsTracked } else { Standing::Belongs }
        } else if is_folder && self.ask_index(path, store, index::Tracked::has_below) {
            Standing::HoldsTracked
        } else {
            Standing::Ignored
        }
    }

    /// The scope of a folder in this one, before its own `.git` and `.gitignore` are read.
    pub fn below(&self, standing: Standing) -> Scope {
        Scope { is_ignored: standing != Standing::Belongs, ..self.clone() }
    }

    pub fn is_ignored(&self) -> bool {
        self.is_ignored
    }

    fn patterns_ignore(&self, path: &[u8], is_folder: bool) -> bool {
        let case = self.checkout.as_ref().map_or(Case::Sensitive, |checkout| checkout.item.case());
        let verdict = |list: &Anchored<Patterns>| list.item.ignore(&path[list.prefix..], is_folder, case);
        self.ignores.iter().rev().find_map(verdict).unwrap_or(false)
    }

    fn ask_index(&self, path: &[u8], store: &Store<'_>, question: fn(&index::Tracked, &[u8]) -> bool) -> bool {
        let Some(Anchored { prefix, item: repository }) = &self.checkout else { return false };
        repository.tracked(store).is_some_and(|tracked| question(tracked, &path[*prefix..]))
    }
}
