//! A repository as one commit has it, read from git's objects. Git is never run, and nothing is written.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use gix::ObjectId;
use gix::object::tree::EntryKind;
use rustc_hash::FxHashMap;
use walkdir::cursor::ReadDirBuffer;

use super::source::SizeLimit;
use super::walk::{self, Entries, Pending, Tree};
use super::{File, Folder, Kind, Listing, Source, Unread};
use crate::data::layout::Layout;
use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::home::{self, PROJECT_RULES, SourceFile};
use crate::limits::Limits;
use crate::text::decode::decode;
use crate::text::paths;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

type Entry = (EntryKind, ObjectId);
type Names = BTreeMap<String, Entry>;

pub struct Revision {
    repository: gix::ThreadSafeRepository,
    /// Each has caches of its own, so a thread takes one while it reads.
    idle: Mutex<Vec<gix::Repository>>,
    trees: RwLock<FxHashMap<ObjectId, Arc<Names>>>,
    root: ObjectId,
    commit: String,
    name: String,
    limits: Limits,
}

impl Revision {
    /// `REV...` is the commit at which `HEAD` left `REV`. A folder inside a checkout stands for that folder of the commit.
    pub fn open(path: &Path, revision: &str, limits: Limits) -> Result<Revision> {
        let folder = Folder::open(path, limits)?;
        let repository =
            gix::discover_opts(&folder.path, Default::default(), gix::open::Options::isolated()).map_err(|_| {
                Error::new(format!("{} is in no git repository, so it has no `{revision}`", path.display()))
            })?;
        let (commit, root) = resolve(&repository, revision).ok_or_else(|| unknown(&repository, revision))?;
        let top = repository.workdir().and_then(|top| top.canonicalize().ok());
        let is_git_folder = repository.git_dir().canonicalize().is_ok_and(|git| folder.path.starts_with(git));
        let inside = top.and_then(|top| Some(home::slashed(folder.path.strip_prefix(top).ok()?)));
        let (idle, trees) = Default::default();
        let name = folder.name().trim_end_matches(".git").into();
        let whole = Revision {
            repository: repository.into_sync(),
            idle,
            trees,
            root,
            commit: commit.to_string(),
            name,
            limits,
        };
        match whole.find(&inside.filter(|_| !is_git_folder).unwrap_or_default()) {
            Some((EntryKind::Tree, root)) => Ok(Revision { root, ..whole }),
            // A change may add the folder, and then all in it is new.
            None if whole.names(root).is_ok() => Ok(Revision { root: ObjectId::empty_tree(root.kind()), ..whole }),
            _ => Err(Error::new(format!("{} is no folder that this clone has at `{revision}`", path.display()))),
        }
    }

    fn with_objects<T>(&self, read: impl FnOnce(&gix::Repository) -> T) -> T {
        /// For the bases of deltas. Without it each blob would unpack its whole chain.
        const CACHE_BYTES: usize = 8 << 20;
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let taken = idle().pop();
        let repository = taken.unwrap_or_else(|| {
            let mut repository = self.repository.to_thread_local();
            repository
                .objects
                .set_pack_cache(|| Box::new(gix::odb::pack::cache::lru::MemoryCappedHashmap::new(CACHE_BYTES)));
            repository
        });
        let result = read(&repository);
        idle().push(repository);
        result
    }

    fn names(&self, tree: ObjectId) -> io::Result<Arc<Names>> {
        if let Some(known) = self.trees.read().unwrap_or_else(PoisonError::into_inner).get(&tree) {
            return Ok(known.clone());
        }
        let names = self.with_objects(|objects| {
            let tree = objects.find_tree(tree).ok()?;
            let entries = tree.decode().ok()?.entries.into_iter();
            let entries = entries.map(|one| (one.filename.to_string(), (one.mode.kind(), one.oid.to_owned())));
            // Git checks no such name out.
            Some(
                entries
                    .filter(|(name, _)| !name.contains('/') && !["", ".", "..", ".git"].contains(&name.as_str()))
                    .collect(),
            )
        });
        let names: Arc<Names> = Arc::new(names.ok_or(io::ErrorKind::NotFound)?);
        self.trees.write().unwrap_or_else(PoisonError::into_inner).insert(tree, names.clone());
        Ok(names)
    }

    /// Follows links, unless they lead out of the root.
    fn find(&self, path: &str) -> Option<Entry> {
        let mut path = path.to_owned();
        'path: for _ in 0..MAX_LINKS {
            let (mut entry, mut start) = ((EntryKind::Tree, self.root), 0);
            for name in path.split('/').filter(|name| !["", paths::ROOT].contains(name)) {
                let end = start + name.len();
                entry = *self.names(entry.1).ok()?.get(name)?;
                if entry.0 == EntryKind::Link {
                    let limit = SizeLimit { bytes: 4096, flag: None };
                    let target =
                        String::from_utf8(self.blob(entry.1, limit).ok()?).ok().filter(|to| !to.starts_with('/'))?;
                    path = paths::join(paths::parent(&path[..end]), &(target + &path[end..]))?;
                    continue 'path;
                }
                start = end + 1;
            }
            return Some(entry);
        }
        None
    }

    fn blob(&self, id: ObjectId, limit: SizeLimit) -> Result<Vec<u8>, Unread> {
        self.with_objects(|objects| {
            limit.check(objects.find_header(id).map_err(|_| Unread::NotFetched)?.size())?;
            Ok(objects.find_blob(id).map_err(|_| Unread::NotFetched)?.take_data())
        })
    }

    fn file(&self, path: &str, limit: SizeLimit) -> Result<Vec<u8>, Unread> {
        self.blob(self.find(path).ok_or(Unread::Outside)?.1, limit)
    }
}

/// The commit and its tree.
fn resolve(repository: &gix::Repository, revision: &str) -> Option<(ObjectId, ObjectId)> {
    let commit = |name: &str| repository.rev_parse_single(name).ok()?.object().ok()?.peel_to_commit().ok();
    let commit = match revision.strip_suffix("...") {
        Some(base) => commit(&repository.merge_base(commit(base)?.id, commit("HEAD")?.id).ok()??.to_string())?,
        None => commit(revision)?,
    };
    Some((commit.id, commit.tree_id().ok()?.detach()))
}

fn unknown(repository: &gix::Repository, revision: &str) -> Error {
    if repository.is_shallow().unwrap_or(false) {
        let help = "fetch it with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; \
                    in GitHub Actions, check out with `fetch-depth: 0`";
        return Error::new(format!("this clone is shallow, and lacks the revision `{revision}`")).with_help(help);
    }
    let help = match resolve(repository, &format!("origin/{revision}")) {
        Some(_) => format!("did you mean `origin/{revision}`?"),
        None => "give a branch, tag or commit; `git fetch` brings the remote's".into(),
    };
    Error::new(format!("there is no revision `{revision}`")).with_help(help)
}

fn kind_of(entry: EntryKind) -> Kind {
    // A submodule is an empty folder, as in a plain checkout.
    if [EntryKind::Tree, EntryKind::Commit].contains(&entry) { Kind::Folder } else { Kind::File }
}

impl Tree for Revision {
    fn kind_at(&self, path: &str) -> Option<Kind> {
        self.find(path).map(|(kind, _)| kind_of(kind))
    }

    fn entries(&self, folder: &Pending, _: &mut ReadDirBuffer) -> io::Result<Entries> {
        let Some((EntryKind::Tree, id)) = self.find(&folder.path) else { return Ok(Entries::default()) };
        let names = self.names(id)?;
        let files = names.iter().filter_map(|(name, (kind, _))| {
            let path = if *folder.path == *paths::ROOT { name.clone() } else { format!("{}/{name}", folder.path) };
            let is_listed = *kind != EntryKind::Link || self.kind_at(&path) == Some(Kind::File);
            is_listed.then(|| walk::entry(path.into(), kind_of(*kind)))
        });
        Ok(Entries { files: files.collect(), ..Entries::default() })
    }
}

impl Source for Revision {
    fn name(&self) -> &str {
        &self.name
    }

    fn commit(&self) -> Option<&str> {
        Some(&self.commit)
    }

    fn list(&self, layout: &Layout) -> Listing {
        walk::walk(self, None, layout, self.limits)
    }

    fn list_named(&self, path: &str, layout: &Layout) -> Listing {
        walk::walk_named(self, path, layout, self.limits)
    }

    fn read(&self, file: &File, is_source: bool) -> Result<Vec<u8>, Unread> {
        self.file(
            &file.path,
            if is_source { SizeLimit::of_sources(self.limits) } else { SizeLimit::of_files(self.limits) },
        )
    }

    fn head(&self, file: &File, bytes: u64) -> Result<Vec<u8>, Unread> {
        let mut head = self.read(file, false)?;
        head.truncate(bytes as usize);
        Ok(head)
    }

    fn packs(&self, layout: &Layout, _: &mut Vec<Warning>) -> Result<Vec<SourceFile>> {
        let refuse = |name: &str, cause: &dyn std::fmt::Display| {
            Error::unreadable(Path::new(name), cause).with_help(home::WITHOUT_PACKS)
        };
        let (mut packs, mut room) = (Vec::new(), self.limits.pack_bytes);
        for file in walk::walk_named(self, PROJECT_RULES, layout, self.limits).files {
            if file.kind == Kind::File && home::is_pack(Path::new(&*file.path)) {
                let limit = SizeLimit { bytes: room, flag: Some("--max-pack-size") };
                let bytes = self.file(&file.path, limit).map_err(|cause| refuse(&file.path, &cause))?;
                room -= bytes.len() as u64;
                let text = decode(bytes).ok_or_else(|| refuse(&file.path, &"it is not text"))?;
                packs.push(SourceFile { name: file.path.into(), text: text.into() });
            }
        }
        Ok(packs)
    }
}
