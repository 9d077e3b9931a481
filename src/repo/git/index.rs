//! The paths that git's index tracks.

use std::borrow::Cow;
use std::path::Path;
use std::time::SystemTime;

use gix_ignore::glob::pattern::Case;
use gix_index::State;
use gix_index::decode::Options;
use gix_index::hash::Kind as HashKind;

use super::Store;
use super::trim::trim;
use crate::repo::Unread;

/// Why an index gave no paths.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Unread(#[from] Unread),
    #[error("skipped: it is damaged, or in an unknown format")]
    Damaged,
    #[error("skipped: it holds a path of 4,095 bytes or more")]
    LongPath,
    #[error("skipped: its shared index is missing")]
    NoSharedIndex,
}

pub struct Tracked {
    /// Sorted, and lowered if case is folded.
    paths: Vec<Box<[u8]>>,
    case: Case,
}

impl Tracked {
    /// Joins a split index here, since gitoxide would open whatever has the shared part's name.
    pub fn read(path: &Path, hash: HashKind, case: Case, store: &Store<'_>) -> Result<Tracked, Fault> {
        let mut tracked = Tracked { paths: Vec::new(), case };
        // A new repository has no index.
        let Some(index) = decode(path, hash, store)? else { return Ok(tracked) };
        tracked.add(&index, |_| true);
        if let Some(link) = index.link().filter(|link| !link.shared_index_checksum.is_null()) {
            let shared = path.with_file_name(format!("sharedindex.{}", link.shared_index_checksum));
            let shared = decode(&shared, hash, store)?.ok_or(Fault::NoSharedIndex)?;
            let mut is_kept = vec![true; shared.entries().len()];
            if let Some(bitmaps) = &link.bitmaps {
                let delete = |place: usize| is_kept.get_mut(place).map(|kept| *kept = false);
                bitmaps.delete.for_each_set_bit(delete).ok_or(Fault::Damaged)?;
            }
            tracked.add(&shared, |place| is_kept[place]);
        }
        tracked.paths.sort_unstable();
        Ok(tracked)
    }

    fn add(&mut self, index: &State, is_kept: impl Fn(usize) -> bool) {
        // A sparse entry stands for a folder that is not checked out.
        let entries = index.entries().iter().enumerate();
        let entries = entries.filter(|(place, entry)| is_kept(*place) && !entry.mode.is_sparse());
        self.paths.extend(entries.map(|(_, entry)| folded(entry.path(index), self.case).into()));
    }

    pub fn has(&self, path: &[u8]) -> bool {
        let path = folded(path, self.case);
        self.first_from(&path) == Some(&path)
    }

    pub fn has_below(&self, folder: &[u8]) -> bool {
        let prefix = [&*folded(folder, self.case), b"/"].concat();
        self.first_from(&prefix).is_some_and(|path| path.starts_with(&prefix))
    }

    fn first_from(&self, start: &[u8]) -> Option<&[u8]> {
        self.paths.get(self.paths.partition_point(|path| **path < *start)).map(|path| &**path)
    }
}

fn folded(path: &[u8], case: Case) -> Cow<'_, [u8]> {
    match case {
        Case::Sensitive => path.into(),
        Case::Fold => path.to_ascii_lowercase().into(),
    }
}

/// `None` if there is no such file. The checksum is not verified, which would take longer than all the rest.
fn decode(path: &Path, hash: HashKind, store: &Store<'_>) -> Result<Option<State>, Fault> {
    let Some(bytes) = store.try_read(path, store.index_limit)? else { return Ok(None) };
    let bytes = trim(bytes, hash, store.index_limit)?;
    let options = Options { thread_limit: Some(1), ..Options::default() };
    let decoded = State::from_bytes(&bytes, SystemTime::UNIX_EPOCH.into(), hash, options);
    decoded.map(|(index, _)| Some(index)).map_err(|_| Fault::Damaged)
}
