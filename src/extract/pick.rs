//! Which extractors want a file, from its path alone.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::pack::RuleSet;
use crate::pack::format::Extractor;
use crate::text::globs::{Glob, Key};
use crate::text::language::LanguageId;
use crate::text::paths;

/// A wave's extractors, indexed by the names, extensions and languages that they ask for.
pub struct Picker<'p> {
    by_key: FxHashMap<Key<'p>, Vec<(usize, &'p Glob)>>,
    by_language: FxHashMap<LanguageId, Vec<usize>>,
}

/// Places in the wave's list of extractors.
pub type Picks = SmallVec<[usize; 8]>;

impl<'p> Picker<'p> {
    pub fn new(extractors: &[&'p Extractor], rules: &RuleSet<'_>) -> Picker<'p> {
        let mut picker = Picker { by_key: FxHashMap::default(), by_language: FxHashMap::default() };
        for (index, extractor) in extractors.iter().enumerate() {
            for glob in extractor.files.iter().filter_map(|glob| glob.get()).flat_map(|globs| &globs.0) {
                picker.by_key.entry(glob.key()).or_default().push((index, glob));
            }
            for language in extractor.languages.iter().filter_map(|name| rules.languages.get_index_of(name.as_str())) {
                picker.by_language.entry(language).or_default().push(index);
            }
        }
        picker
    }

    /// `path` is in lower case.
    pub fn pick(&self, path: &str, language: Option<LanguageId>) -> Picks {
        let keys = [Key::Name(paths::name(path)), Key::Extension(paths::extension(path)), Key::Anything];
        let by_key: &FxHashMap<Key<'_>, _> = &self.by_key;
        let by_glob = keys.iter().filter_map(|key| by_key.get(key)).flatten().filter(|(_, glob)| glob.is_match(path));
        let by_language = language.and_then(|language| self.by_language.get(&language)).into_iter().flatten();
        by_glob.map(|(index, _)| *index).chain(by_language.copied()).collect()
    }
}
