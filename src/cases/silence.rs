//! Why an extractor gave no fact in a test: the first of its conditions that the most promising file fails.

use std::cmp::Reverse;

use crate::error::Result;
use crate::matching::Evaluator;
use crate::pack::format::{Deferred, Extractor};
use crate::repo::{FileId, Kind};
use crate::scan::Scan;
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::text::globs::FileGlob;
use crate::text::paths;
use crate::text::pattern::Pattern;

pub struct Silence {
    pub extractor: String,
    pub reason: String,
    /// How many conditions the file passed; the more, the likelier it was meant to match.
    pub progress: usize,
}

/// Those of `extractors` that give no fact, the nearest miss first.
pub fn silences(extractors: &[Deferred<Extractor>], target: &Target<'_>) -> Result<Vec<Silence>> {
    let demand = Demand { kinds: target.rules().kinds(), ..Demand::default() };
    let scan = &target.scan(demand)?;
    let silent = extractors.iter().filter(|extractor| !scan.fired.contains(extractor.id.as_str()));
    let loaded = silent.filter_map(|extractor| scan.rules.extractors.get(extractor.id.as_str()));
    let mut silences: Vec<Silence> = loaded.map(|extractor| explain(extractor.item, scan)).collect();
    silences.sort_by_key(|silence| Reverse(silence.progress));
    Ok(silences)
}

fn explain<'a>(extractor: &'a Extractor, scan: &'a Scan<'a>) -> Silence {
    let files = || scan.repo.ids().filter(|id| scan.repo[*id].kind == Kind::File);
    let named = extractor.named_by.iter().flat_map(|kind| scan.facts.of(kind));
    let named: Vec<FileId> = named.flat_map(|fact| scan.repo.matching(&fact.value)).collect();
    let is_picked = |id: &FileId| {
        let file = &scan.repo[*id];
        let language = file.language.map(|language| scan.rules.language(language).0);
        named.contains(id)
            || extractor.files.iter().any(|glob| glob.is_match(&paths::lowered(&file.path)))
            || extractor.languages.iter().any(|name| Some(name.as_str()) == language)
    };
    let obstacles = files().filter(is_picked).map(|id| obstacle(extractor, id, named.contains(&id), scan));
    let (progress, reason) = obstacles.min_by_key(|(progress, _)| Reverse(*progress)).unwrap_or_else(|| {
        let deeper = extractor.files.iter().map(|glob| glob.source()).find_map(|glob| {
            let anywhere = FileGlob::new(format!("**/{glob}"));
            let path = files().map(|id| scan.repo.path(id)).find(|path| anywhere.is_match(&paths::lowered(path)))?;
            Some(format!("a glob starts at the root, so `{glob}` misses {path}; write `**/{glob}`"))
        });
        deeper.map_or_else(|| (0, format!("no file fits {}", wanted(extractor))), |reason| (1, reason))
    });
    Silence { extractor: extractor.id.clone(), reason, progress }
}

fn wanted(extractor: &Extractor) -> String {
    let globs = extractor.files.iter().map(|glob| format!("`{}`", glob.source()));
    let languages = extractor.languages.iter().map(|language| format!("the language {language}"));
    let named = extractor.named_by.iter().map(|kind| format!("a `{kind}` fact"));
    globs.chain(languages).chain(named).collect::<Vec<_>>().join(" or ")
}

/// The conditions in the order in which a scan tries them.
fn obstacle<'a>(extractor: &'a Extractor, id: FileId, is_named: bool, scan: &'a Scan<'a>) -> (usize, String) {
    let (file, text) = (&scan.repo[id], scan.text(id).unwrap_or_default());
    let lacks = |pattern: &Option<Pattern>, text: &str| pattern.as_ref().map(|pattern| !pattern.is_match(text));
    let when = extractor.when.as_ref().and_then(|when| when.get());
    let is_shut = when.map(|when| !Evaluator::new(scan).open_units(when)[file.unit]);
    let is_unmentioned = lacks(&extractor.mentions, &text);
    let is_barred = is_shut != Some(false) && is_unmentioned != Some(false);
    let role = format!("has the role `{}`, which is not among its `roles`", file.role.name());
    let conditions = [
        (!is_named && !extractor.reads_role(file.role), role.as_str()),
        (extractor.exclude.iter().any(|glob| glob.is_match(&paths::lowered(&file.path))), "fits its `exclude`"),
        (lacks(&extractor.path, scan.repo.path_in_unit(id)) == Some(true), "does not match its `path`"),
        (is_barred && is_shut.is_some(), "lies in a unit where its `when` does not hold"),
        (is_barred && is_unmentioned.is_some(), "does not match its `mentions`"),
        (extractor.is_along() && !scan.parsed.contains(&id), "is parsed by no other extractor, which `along` needs"),
        (lacks(&extractor.gate, &text) == Some(true), "does not match its `gate`"),
    ];
    let failed = conditions.iter().enumerate().find(|(_, (fails, _))| *fails).map(|(index, (_, why))| (index, *why));
    let unmatched = "was read, but the reader matched nothing, or `where`, `unless` or a missing value dropped it";
    let (passed, why) = failed.unwrap_or((conditions.len(), unmatched));
    (passed + 1, format!("{} {why}", file.path))
}
