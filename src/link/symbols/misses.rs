//! Notes where references lead into what has not been parsed, so that the scan can parse it.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::Symbols;
use crate::link::modules;
use crate::matching::Sought;
use crate::pack::format::Shared;
use crate::repo::FileId;
use crate::template::reference::Reference;
use crate::text::paths;

#[derive(Default)]
pub struct Misses {
    pub files: FxHashSet<FileId>,
    pub names: FxHashSet<Sought>,
    /// Files that matter only if they hold the name.
    pub names_in_files: FxHashSet<(FileId, SmolStr)>,
    /// What was being followed at the time.
    pub questions: Vec<Question>,
}

pub enum Question {
    Resolve(Reference),
    Expand(String),
}

impl Misses {
    pub fn append(&mut self, more: Misses) {
        self.files.extend(more.files);
        self.names.extend(more.names);
        self.names_in_files.extend(more.names_in_files);
        self.questions.extend(more.questions);
    }
}

impl Symbols<'_> {
    pub fn into_misses(self) -> Misses {
        self.misses.into_inner()
    }

    pub fn ask(&self, question: Question) {
        match question {
            Question::Resolve(reference) => drop(self.resolve(reference)),
            Question::Expand(text) => drop(self.expand(&text)),
        }
    }

    /// Keeps the question if `answer` fell short.
    pub(super) fn answering<T>(&self, question: impl FnOnce() -> Question, answer: impl FnOnce() -> T) -> T {
        let outer = self.fell_short.replace(false);
        let answer = answer();
        if self.fell_short.get() {
            self.misses.borrow_mut().questions.push(question());
        }
        self.fell_short.set(outer || self.fell_short.get());
        answer
    }

    /// `name` is all that is wanted of it, if given.
    pub(super) fn need_file(&self, file: FileId, name: Option<&String>) {
        let Symbols { ledger, .. } = *self;
        let language =
            ledger.repo[file].language.filter(|language| ledger.rules.language(*language).1.syntax.is_some());
        if language.is_none() || ledger.parsed.contains(&file) {
            return;
        }
        let is_searchable = modules::rules_for(file, ledger).is_some_and(|rules| rules.passes_on.is_some());
        match name.filter(|_| is_searchable).map(|name| (file, SmolStr::new(name))) {
            Some(sought) if ledger.searched_files.contains(&sought) => return,
            Some(sought) => self.misses.borrow_mut().names_in_files.insert(sought),
            None => self.misses.borrow_mut().files.insert(file),
        };
        self.fell_short.set(true);
    }

    /// `reach` is how far from `file` the definition may lie.
    pub(super) fn need_name(&self, name: &str, file: FileId, reach: Shared) {
        let (repo, is_searchable) =
            (&self.ledger.repo, modules::rules_for(file, self.ledger).is_some_and(|rules| rules.defines.is_some()));
        let folder = (reach == Shared::Directory).then(|| paths::parent(repo.path(file)).into());
        let sought =
            Sought { unit: repo[file].unit, folder, is_for_test: self.ledger.is_test(file), name: name.into() };
        if is_searchable && !self.ledger.searched.contains(&sought) {
            self.misses.borrow_mut().names.insert(sought);
            self.fell_short.set(true);
        }
    }
}
