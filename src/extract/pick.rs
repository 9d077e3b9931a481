//! Which extractors want a file, from its path alone.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::pack::RuleSet;
use crate::pack::format::Extractor;
use crate::text::glob_index::GlobIndex;
use crate::text::globs::Glob;
use crate::text::language::LanguageId;

/// A wave's extractors, indexed by the names, extensions and languages that they ask for.
pub struct Picker<'p> {
    by_glob: GlobIndex<&'p Glob, usize>,
    by_language: FxHashMap<LanguageId, Vec<usize>>,
}

/// Places in the wave's list of extractors.
pub type Picks = SmallVec<[usize; 8]>;

impl<'p> Picker<'p> {
    pub fn new(extractors: &[&'p Extractor], rules: &RuleSet<'_>) -> Picker<'p> {
        extractors.par_iter().flat_map_iter(|extractor| extractor.files.iter()).for_each(|glob| {
            glob.get();
        });
        let mut picker = Picker { by_glob: GlobIndex::default(), by_language: FxHashMap::default() };
        for (index, extractor) in extractors.iter().enumerate() {
            for glob in extractor.files.iter().filter_map(|glob| glob.get()).flat_map(|globs| &globs.0) {
                picker.by_glob.add(glob, index);
            }
            for language in extractor.languages.iter().filter_map(|name| rules.languages.get_index_of(name.as_str())) {
                picker.by_language.entry(language).or_default().push(index);
            }
        }
        picker
    }

    /// Its extractors read only the files that facts name.
    pub fn is_empty(&self) -> bool {
        self.by_glob.is_empty() && self.by_language.is_empty()
    }

    /// `path` is in lower case.
    pub fn pick(&self, path: &str, language: Option<LanguageId>) -> Picks {
        let by_language = language.and_then(|language| self.by_language.get(&language)).into_iter().flatten();
        self.by_glob.matching(path).chain(by_language).copied().collect()
    }
}
