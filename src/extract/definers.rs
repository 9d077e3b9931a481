//! Finds the files that may define a name, without parsing them.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use crate::matching::Ledger;
use crate::matching::Sought;
use crate::repo::{FileId, Source};
use crate::text::pattern::Pattern;
use crate::text::{is_word, paths};

/// How much of the text on each side of a name a `defines` regex sees.
const REACH: usize = 120;

/// Of files that each are asked for a name, those that spell it or may pass it on.
pub fn among(sought: &FxHashSet<(FileId, SmolStr)>, ledger: &Ledger<'_>, source: &dyn Source) -> Vec<FileId> {
    let mut by_file: FxHashMap<FileId, Vec<&str>> = FxHashMap::default();
    sought.iter().for_each(|(file, name)| by_file.entry(*file).or_default().push(name));
    let may_define = |(file, names): &(FileId, Vec<&str>)| {
        let passes_on =
            ledger.repo[*file].language.and_then(|language| ledger.rules.modules_of(language)?.passes_on.as_ref());
        // One that cannot be read goes on, to be warned of.
        let Ok(text) = ledger.repo.text(*file, source) else { return true };
        names.iter().any(|name| text.contains(name)) || passes_on.is_none_or(|sign| sign.is_match(&text))
    };
    by_file.into_par_iter().filter(may_define).map(|(file, _)| file).collect()
}

/// For names that need no import.
pub fn find(sought: &FxHashSet<Sought>, ledger: &Ledger<'_>, source: &dyn Source) -> Vec<FileId> {
    let mut by_area: FxHashMap<_, FxHashSet<&str>> = FxHashMap::default();
    for Sought { unit, folder, is_for_test, name } in sought {
        for in_tests in [false, *is_for_test] {
            by_area.entry((*unit, folder.as_deref(), in_tests)).or_default().insert(name);
        }
    }
    let is_definer = |id: &FileId| {
        let file = &ledger.repo[*id];
        let areas = [None, Some(paths::parent(&file.path))]
            .map(|folder| by_area.get(&(file.unit, folder, ledger.is_test(*id))));
        if areas.iter().all(Option::is_none) || file.role.is_aside() || ledger.parsed.contains(id) {
            return false;
        }
        let is_sought = |word: &str| areas.iter().flatten().any(|names| names.contains(word));
        let defines = file.language.and_then(|language| ledger.rules.modules_of(language)?.defines.as_ref());
        defines.is_some_and(|defines| ledger.repo.text(*id, source).is_ok_and(|text| holds(&text, defines, is_sought)))
    };
    let ids: Vec<FileId> = ledger.repo.ids().take_while(|_| !sought.is_empty()).collect();
    ids.into_par_iter().filter(is_definer).collect()
}

fn holds(text: &str, defines: &Pattern, is_sought: impl Fn(&str) -> bool) -> bool {
    let mut start = 0;
    text.as_bytes().split(|byte| byte.is_ascii() && !is_word(*byte)).any(|word| {
        let range = start..start + word.len();
        start = range.end + 1;
        !word.is_empty() && is_sought(&text[range.clone()]) && {
            let before = &text[text.floor_char_boundary(range.start.saturating_sub(REACH))..range.start];
            let after = &text[range.end..text.floor_char_boundary(range.end + REACH)];
            defines.is_match(&[before, "NAME", after].concat())
        }
    })
}
