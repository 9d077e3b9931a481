//! Which files are the truth about a store.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{CONTINUATION, Store};
use crate::fact::Fact;
use crate::pack::format::StatedStore;
use crate::repo::FileId;
use crate::scan::Scan;
use crate::text::paths;

#[derive(Default)]
pub struct Truth<'a> {
    /// The one that stands for them all first.
    pub files: IndexSet<FileId>,
    /// The first leads to the others.
    pub has_entry: bool,
    /// `models` or `migrations`, where they are one or the other.
    pub form: Option<&'a str>,
}

/// The sources of truth that packs name.
pub struct Stated<'a> {
    pub all: Vec<(&'a str, Vec<FileId>)>,
    by_file: FxHashMap<FileId, Vec<&'a str>>,
}

pub fn files_of(store: &StatedStore, scan: &Scan<'_>) -> Vec<FileId> {
    paths::join(paths::ROOT, &store.source_of_truth).map_or_else(Vec::new, |path| scan.repo.matching(&path))
}

impl<'a> Stated<'a> {
    pub fn new(scan: &'a Scan<'a>) -> Stated<'a> {
        let all: Vec<_> =
            scan.rules.stores.iter().map(|store| (store.item.engine.as_str(), files_of(store, scan))).collect();
        let mut by_file: FxHashMap<FileId, Vec<&str>> = FxHashMap::default();
        for (engine, files) in &all {
            files.iter().for_each(|file| by_file.entry(*file).or_default().push(engine));
        }
        Stated { all, by_file }
    }

    /// The engines whose truth a file is said to be.
    pub fn engines(&self, file: FileId) -> &[&'a str] {
        self.by_file.get(&file).map_or(&[], Vec::as_slice)
    }
}

fn is_of_one_source(first: &Fact, second: &Fact) -> bool {
    first.value == second.value && ["authority", "form"].iter().all(|name| first.get(name) == second.get(name))
}

impl<'a> Store<'_, 'a> {
    /// The schemas are sorted, best first. Those that a stated source overrules leave, so they are no drift either.
    pub(super) fn find_truth(&mut self, stated: &Stated<'a>, scan: &'a Scan<'a>) {
        let is_stated = |schema: &Fact| stated.engines(schema.file).iter().any(|engine| Some(*engine) == self.engine);
        if let Some(named) = self.schemas.iter().copied().find(|schema| is_stated(schema)) {
            let rank = |schema: &Fact| scan.rules.data.databases.rank(schema.get("authority").unwrap_or(""));
            let follows = |schema: &Fact| named.flag("entry") && is_of_one_source(named, schema);
            self.schemas.retain(|schema| is_stated(schema) || follows(schema) || rank(schema) > rank(named));
        }
        // A stated source in a format that no pack reads has set the files already.
        if !self.truth.files.is_empty() {
            return self.schemas.clear();
        }
        let Some(&best) = self.schemas.first() else { return };
        let is_part = |schema: &&&Fact| {
            is_of_one_source(best, schema) && (best.flag("entry") || best.flag("primary") == schema.flag("primary"))
        };
        let mut files: IndexSet<FileId> = self.schemas.iter().filter(is_part).map(|schema| schema.file).collect();
        let folders: IndexSet<&str> = files.iter().map(|file| paths::parent(scan.repo.path(*file))).collect();
        let continues = |piece: &&Fact| {
            let series = piece.get("series").unwrap_or(paths::parent(scan.repo.path(piece.file)));
            let is_near =
                || folders.contains(series) || folders.iter().any(|folder| paths::below(series, folder).is_some());
            piece.value == best.value && is_near()
        };
        let is_history = best.get("form") == Some("migrations");
        files.extend(
            scan.facts.of(CONTINUATION).iter().take_while(|_| is_history).filter(continues).map(|piece| piece.file),
        );
        self.truth = Truth { files, has_entry: best.flag("entry"), form: best.get("form") };
    }
}
