//! Facts: what extractors and links know, and all that rules can see.

pub mod index;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::Serialize;
use smol_str::SmolStr;

use crate::text::Span;
use index::Index;

/// The kinds that the engine itself reads or writes.
pub mod kind {
    pub const CLAIMED: &str = "claimed";
    pub const CODE: &str = "code";
    pub const DEPENDS: &str = "depends";
    pub const IMPORT: &str = "import";
    pub const MEMBER: &str = "member";
    pub const MODULE_ALIAS: &str = "module-alias";
    pub const PACKAGE: &str = "package";
    pub const PATH: &str = "path";
    pub const SCHEMA: &str = "schema";
    pub const SOURCE: &str = "source";
    pub const STORE_ENGINE: &str = "store-engine";
    pub const STRING: &str = "string";
    pub const SYMBOL: &str = "symbol";
    pub const UNIT: &str = "unit";
    pub const USE: &str = "use";
    pub const WARNING: &str = "warning";
}

/// The attributes that say where a fact's `version` is written, if that is not where the fact is.
pub const VERSION_FILE: &str = "version_file";
pub const VERSION_LINE: &str = "version_line";

/// The flag of a `use` fact whose package no manifest declares.
pub const UNDECLARED: &str = "undeclared";

/// A place in the repository's list of files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u32);

/// Shared, because every import of a package repeats that package's attributes.
pub type Attributes = Arc<[(SmolStr, SmolStr)]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub value: SmolStr,
    pub file: FileId,
    /// 0 where the fact is that the file exists.
    pub line: u32,
    pub position: u32,
    pub range: Span,
    /// The text that the value was first copied from, if any. An excerpt may show it.
    pub spelled: Span,
    pub attributes: Attributes,
}

impl Fact {
    pub fn of_file(file: FileId, value: impl Into<SmolStr>) -> Fact {
        let (spelled, attributes) = Default::default();
        Fact { value: value.into(), file, line: 0, position: 0, range: Span::ALL, spelled, attributes }
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<&str> {
        if name == "value" {
            return Some(&self.value);
        }
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let on_heap = |text: &SmolStr| if text.is_heap_allocated() { text.len() } else { 0 };
        let attributes: usize = self.attributes.iter().map(|(_, text)| on_heap(text)).sum();
        size_of::<Fact>() + size_of_val(&*self.attributes) + on_heap(&self.value) + attributes
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !value.is_empty() && value != "false")
    }

    pub fn set(&mut self, name: &str, value: &str) {
        if name == "value" {
            self.value = value.into();
            return;
        }
        let mut attributes = self.attributes.to_vec();
        match attributes.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value.into(),
            None => attributes.push((name.into(), value.into())),
        }
        self.attributes = attributes.into();
    }
}

/// The facts of one kind, with the indexes that signals have asked for since they last changed.
#[derive(Default)]
pub struct Table {
    pub facts: Vec<Fact>,
    indexes: OnceLock<Box<Indexes>>,
}

/// A list that grows without a lock for its readers. A table has a handful.
struct Indexes {
    key: (u8, SmolStr),
    index: OnceLock<Index>,
    next: OnceLock<Box<Indexes>>,
}

impl Table {
    /// Builds each index once, without holding up threads that want another. `form` tells apart those of one attribute.
    pub fn index(&self, form: u8, attribute: &str, build: impl FnOnce() -> Index) -> &Index {
        let new = || Box::new(Indexes { key: (form, attribute.into()), index: OnceLock::new(), next: OnceLock::new() });
        let mut entry = self.indexes.get_or_init(new);
        while entry.key.0 != form || entry.key.1 != attribute {
            entry = entry.next.get_or_init(new);
        }
        entry.index.get_or_init(build)
    }
}

#[derive(Default)]
pub struct Facts {
    tables: FxHashMap<SmolStr, Table>,
}

/// Freeing those of a large repository takes as long as writing its report.
impl Drop for Facts {
    fn drop(&mut self) {
        const MANY: usize = 10_000;
        if self.tables.values().map(|table| table.facts.len()).sum::<usize>() > MANY {
            let tables = std::mem::take(&mut self.tables);
            rayon::spawn(move || drop(tables));
        }
    }
}

impl Facts {
    pub fn table(&self, kind: &str) -> Option<&Table> {
        self.tables.get(kind)
    }

    pub fn of(&self, kind: &str) -> &[Fact] {
        self.table(kind).map_or(&[], |table| &table.facts)
    }

    pub fn edit(&mut self, kind: &str) -> &mut Vec<Fact> {
        let table = self.tables.entry(kind.into()).or_default();
        table.indexes = Default::default();
        &mut table.facts
    }

    pub fn extend<'k>(&mut self, facts: impl IntoIterator<Item = (&'k str, Fact)>) {
        let mut facts = facts.into_iter().peekable();
        while let Some(kind) = facts.peek().map(|(kind, _)| *kind) {
            let table = self.edit(kind);
            while let Some((_, fact)) = facts.next_if(|(next, _)| *next == kind) {
                table.push(fact);
            }
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&Fact) -> bool) {
        for table in self.tables.values_mut() {
            table.indexes = Default::default();
            table.facts.retain(&keep);
        }
    }
}

/// Something in the repository that could not be read in full. The scan goes on without it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// The path from the repository root.
    pub file: String,
    /// The line, where one is known.
    pub line: Option<u32>,
    /// What went wrong.
    pub message: String,
}

impl Warning {
    pub(crate) fn new(file: &str, line: Option<u32>, message: impl Into<String>) -> Warning {
        Warning { file: file.to_owned(), line, message: message.into() }
    }
}
