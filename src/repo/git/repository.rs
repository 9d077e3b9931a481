//! What a `.git` leads to: a git directory, its settings and its index.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use bstr::ByteSlice;
use gix_ignore::glob::pattern::Case;
use gix_index::hash::Kind as HashKind;

use super::index::Tracked;
use super::patterns::Patterns;
use super::{DOT_GIT, Store};

pub struct DotGit {
    pub repository: Arc<Repository>,
    /// Its folder is a linked worktree.
    pub is_linked: bool,
}

impl DotGit {
    /// `None` if the folder's `.git` makes no repository.
    pub fn read(folder: &Path, store: &Store<'_>) -> Option<DotGit> {
        let mut path = folder.join(DOT_GIT);
        let mut is_linked = false;
        if store.is_file(&path) {
            let text = store.read(&path)?;
            let target = text.strip_prefix(b"gitdir:")?.trim_ascii();
            path = folder.join(target.to_path_lossy());
            // A worktree borrows its objects; a submodule that lies in a folder named `worktrees` has its own.
            is_linked = names_a_worktree(target) && store.folder(&path.join("objects")).is_none();
        }
        let repository = match store.folder(&path) {
            Some(own) if !folder.as_os_str().is_empty() && !is_linked && !store.is_file(&own.join("HEAD")) => {
                return None;
            }
            Some(own) => store.repositories.get_or_make(own, |own| Repository::open(own, store)),
            None => Arc::default(),
        };
        Some(DotGit { repository, is_linked })
    }
}

/// By the path alone, which may be stale or lead out of the root.
fn names_a_worktree(git_directory: &[u8]) -> bool {
    let mut above = git_directory.rsplit(|byte| b"/\\".contains(byte)).filter(|name| !name.is_empty()).skip(1);
    above.next() == Some(b"worktrees") && above.next() != Some(b"modules")
}

/// The default is one whose git directory is gone or outside the root, so that nothing is known of it.
#[derive(Default)]
pub struct Repository {
    /// The git directory with the checkout's `HEAD` and index.
    own: Option<PathBuf>,
    /// The one with what its worktrees share.
    common: Option<PathBuf>,
    settings: Settings,
    tracked: OnceLock<Option<Tracked>>,
}

impl Repository {
    fn open(own: &Path, store: &Store<'_>) -> Repository {
        let common = match store.read(&own.join("commondir")) {
            Some(text) => store.folder(&own.join(text.trim_ascii().to_path_lossy())),
            None => Some(own.to_owned()),
        };
        let settings = common.as_ref().and_then(|common| Settings::read(&common.join("config"), store));
        Repository { own: Some(own.to_owned()), common, settings: settings.unwrap_or_default(), ..Default::default() }
    }

    pub fn case(&self) -> Case {
        self.settings.case
    }

    pub fn is_bare(&self) -> bool {
        self.settings.is_bare && self.own == self.common
    }

    /// A bare repository has no checkout of its own, so its worktree of the default branch serves as one.
    pub fn stands_for_bare(&self, store: &Store<'_>) -> bool {
        let head = |directory: &Option<PathBuf>| store.read(&directory.as_ref()?.join("HEAD"));
        self.settings.is_bare && head(&self.own).is_some_and(|own| Some(own) == head(&self.common))
    }

    /// The ignore files that apply to the whole checkout in `top`, the weakest first.
    pub fn excludes(&self, top: &Path, store: &Store<'_>) -> impl Iterator<Item = Arc<Patterns>> {
        let named = self.settings.excludes_file.as_ref().map(|path| top.join(path)).filter(|path| store.is_file(path));
        let local = self.common.as_ref().map(|common| common.join("info/exclude"));
        named.into_iter().chain(local).filter_map(|path| store.patterns(&path))
    }

    /// The index is read when it is first asked for.
    pub fn tracked(&self, store: &Store<'_>) -> Option<&Tracked> {
        let read = || {
            let path = self.own.as_ref()?.join("index");
            let warn = |fault: &_| store.warn(&path, None, format!("{fault}; ignore rules apply to tracked files too"));
            Tracked::read(&path, self.settings.hash, self.settings.case, store).inspect_err(warn).ok()
        };
        self.tracked.get_or_init(read).as_ref()
    }
}

/// From the repository's own `config`, without the files that it includes.
#[derive(Default)]
struct Settings {
    case: Case,
    hash: HashKind,
    is_bare: bool,
    excludes_file: Option<PathBuf>,
}

impl Settings {
    fn read(path: &Path, store: &Store<'_>) -> Option<Settings> {
        let bytes = store.read(path)?;
        let config =
            gix_config::File::from_bytes_no_includes(&bytes, gix_config::file::Metadata::api(), Default::default());
        // The parser's message quotes the file, which may hold credentials.
        let config = config.inspect_err(|_| store.warn(path, None, "skipped: it is not valid git config")).ok()?;
        let is_on = |key: &str| matches!(config.boolean(key), Ok(Some(true)));
        let is_sha256 = config.string("extensions.objectFormat").is_some_and(|name| name == "sha256");
        Some(Settings {
            case: if is_on("core.ignoreCase") { Case::Fold } else { Case::Sensitive },
            hash: if is_sha256 { HashKind::Sha256 } else { HashKind::Sha1 },
            is_bare: is_on("core.bare"),
            excludes_file: config.string("core.excludesFile").map(|path| path.to_path_lossy().into_owned()),
        })
    }
}
