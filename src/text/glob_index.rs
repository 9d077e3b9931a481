//! Many globs at once. Nearly all are ruled out for a path without looking at their text.

use std::borrow::Borrow;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::globs::{Glob, Key};
use super::paths;

/// Items by the globs that they stand for.
#[derive(Debug)]
pub struct GlobIndex<G, T> {
    /// By the hash of a [`Key`]; two keys with one hash only add candidates.
    by_key: FxHashMap<u64, Vec<(Pairs, G, T)>>,
    has_folder_keys: bool,
}

/// The pairs of neighbouring bytes in a text, a bit for each of their hashes.
#[derive(Debug, Default)]
struct Pairs([u64; 4]);

impl Pairs {
    fn with(mut self, text: &str) -> Pairs {
        for pair in text.as_bytes().windows(2) {
            let bit = pair[0].wrapping_mul(29).wrapping_add(pair[1]);
            self.0[usize::from(bit / 64)] |= 1 << (bit % 64);
        }
        self
    }

    #[inline]
    fn includes(&self, other: &Pairs) -> bool {
        self.0.iter().zip(other.0).fold(0, |lacking, (own, other)| lacking | other & !own) == 0
    }
}

impl<G, T> Default for GlobIndex<G, T> {
    fn default() -> Self {
        GlobIndex { by_key: FxHashMap::default(), has_folder_keys: false }
    }
}

impl<G: Borrow<Glob>, T> GlobIndex<G, T> {
    pub fn add(&mut self, glob: G, item: T) {
        let pieces = Glob::pieces(glob.borrow().text()).map(|piece| piece.trim_start_matches('/'));
        let pairs = pieces.fold(Pairs::default(), Pairs::with);
        let key = glob.borrow().key();
        self.has_folder_keys |= matches!(key, Key::Folder(_));
        self.by_key.entry(FxBuildHasher.hash_one(key)).or_default().push((pairs, glob, item));
    }

    pub fn is_empty(&self) -> bool {
        self.by_key.is_empty()
    }

    /// In no order, and perhaps more than once.
    pub fn matching<'s>(&'s self, path: &'s str) -> impl Iterator<Item = &'s T> {
        /// Fewer candidates are quicker to try than the pairs of the path are to find.
        const WORTH_PAIRS: usize = 8;
        let name = paths::name(path);
        let folders = paths::folders(if self.has_folder_keys { path } else { name }).map(Key::Folder);
        let keys = [Key::Name(name), Key::Extension(paths::extension(name)), Key::Anything].into_iter().chain(folders);
        let keyed = keys.filter_map(|key| self.by_key.get(&FxBuildHasher.hash_one(key)));
        let mut own = None;
        keyed
            .flat_map(|candidates| candidates.iter().map(|candidate| (candidates.len() < WORTH_PAIRS, candidate)))
            .filter(move |(are_few, (pairs, ..))| {
                *are_few || own.get_or_insert_with(|| Pairs::default().with(path)).includes(pairs)
            })
            .filter(move |(_, (_, glob, _))| glob.borrow().is_match(path))
            .map(|(_, (.., item))| item)
    }
}

#[cfg(test)]
mod tests {
    use super::{Glob, GlobIndex};

    proptest::proptest! {
        #[test]
        fn it_matches_what_globset_does(
            glob in r"((\*\*|[ab]|[ab.]{0,2}\*?[ab.?]{1,2}|\*)/){0,2}([ab.]{0,2}\*?[ab.]{1,2}|\*\*?)",
            copies in 1..16,
            paths in proptest::collection::vec("([ab.]{1,3}/){0,3}[ab.]{1,3}", 50),
        ) {
            let (glob, mut index) = (Glob::new(glob), GlobIndex::default());
            (0..copies).for_each(|_| index.add(&glob, ()));
            let usual = globset::GlobBuilder::new(glob.text()).literal_separator(true).build().unwrap().compile_matcher();
            for path in paths.iter().filter(|path| !path.ends_with('.')) {
                assert_eq!(index.matching(path).next().is_some(), usual.is_match(path), "{path}");
            }
        }
    }
}
