//! From an import's text to its files, by the `modules` of the packs.

use crate::fact::{Fact, kind};
use crate::matching::Ledger;
use crate::pack::format::Modules;
use crate::repo::{FileId, Kind};
use crate::text::paths;

/// How imports resolve in a file's language.
pub fn rules_for<'p>(file: FileId, ledger: &Ledger<'p>) -> Option<&'p Modules> {
    ledger.rules.modules_of(ledger.repo[file].language?)
}

/// The paths, without endings, at which a module may lie; the likeliest first.
pub fn stems(module: &str, from: FileId, ledger: &Ledger<'_>) -> Vec<String> {
    let rules = rules_for(from, ledger);
    let rewritten = rules.and_then(|rules| ledger.rules.rewrite(rules.rewrite.as_ref()?, module));
    let path = rewritten.unwrap_or(module.into());
    let folder = paths::parent(ledger.repo.path(from));
    if path.starts_with('.') {
        return paths::join(folder, &path).into_iter().collect();
    }
    let mut aliases: Vec<&Fact> =
        ledger.facts.of(kind::MODULE_ALIAS).iter().filter(|alias| covers(&alias.value, &path)).collect();
    aliases.sort_by_key(|alias| {
        let own = paths::parent(ledger.repo.path(alias.file));
        (
            paths::upwards(folder).position(|above| above == own).unwrap_or(usize::MAX),
            std::cmp::Reverse(alias.value.len()),
        )
    });
    let aliased = aliases.iter().filter_map(|alias| {
        paths::join(alias.get("to").unwrap_or(paths::ROOT), path[alias.value.len()..].trim_start_matches('/'))
    });
    let roots =
        || std::iter::once(paths::ROOT).chain(rules.into_iter().flat_map(|rules| &rules.roots).map(String::as_str));
    let searched = paths::upwards(folder).flat_map(|above| roots().map(move |root| (above, root)));
    aliased.chain(searched.filter_map(|(above, root)| paths::join(&paths::join(above, root)?, &path))).collect()
}

/// An alias stands for whole segments, unless it ends in a separator or a symbol such as `~`.
fn covers(alias: &str, path: &str) -> bool {
    let is_open = !alias.ends_with(char::is_alphanumeric);
    path.strip_prefix(alias).is_some_and(|rest| is_open || rest.is_empty() || rest.starts_with('/'))
}

/// The files of the module at `stem`.
pub fn files_at(stem: &str, from: FileId, ledger: &Ledger<'_>) -> Vec<FileId> {
    // Most stems lead nowhere, and one search shows that for all the endings.
    if stem != paths::ROOT
        && !stem.contains('*')
        && ledger.repo.starting_with(stem.trim_start_matches("./")).next().is_none()
    {
        return Vec::new();
    }
    let endings = rules_for(from, ledger).into_iter().flat_map(|rules| &rules.endings).map(String::as_str);
    let mut found = endings.chain([""]).map(|ending| {
        let path = format!("{stem}{ending}");
        let path = path.trim_start_matches("./");
        match path.split_once('*') {
            Some((start, end)) => {
                let fits = |id: &FileId| {
                    ledger.repo.path(*id)[start.len()..].strip_suffix(end).is_some_and(|name| !name.contains('/'))
                };
                ledger.repo.starting_with(start).filter(fits).collect()
            }
            None => {
                ledger.repo.find(path).filter(|id| ledger.repo[*id].kind == Kind::File).into_iter().collect::<Vec<_>>()
            }
        }
    });
    found.find(|files| !files.is_empty()).unwrap_or_default()
}

/// The files of a module, or of the module `below` it.
pub fn files(module: &str, below: &[String], from: FileId, ledger: &Ledger<'_>) -> Vec<FileId> {
    let with_below = |stem: String| below.iter().fold(stem, |stem, segment| format!("{stem}/{segment}"));
    let mut found = stems(module, from, ledger).into_iter().map(|stem| files_at(&with_below(stem), from, ledger));
    // A file that imports its own name means the installed package.
    found.find(|files| !files.is_empty() && files[..] != [from]).unwrap_or_default()
}
