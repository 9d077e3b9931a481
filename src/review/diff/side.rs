//! One side of `rules diff`: a file, a folder, or a git revision of one.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::error::{Error, Result};
use crate::home::{Home, PROJECT_RULES, SourceFile, read_packs};
use crate::pack::{Parsed, parse_pack};
use crate::scan::{Library, Sources};
use crate::text::paths;

/// The side that stands for the built-in packs alone.
const BUILT_IN: &str = "built-in";

/// Only a whole rule set defines this prefix.
const FOUNDATION: &str = "package";

pub struct Side {
    pub library: Library,
    pub data: Vec<SourceFile>,
}

impl Side {
    /// `other` is the other side's text, which gives a bare revision its path.
    pub fn load(text: &str, other: &str, mut sources: Sources) -> Result<Side> {
        sources.without_project_rules = true;
        let checkout = if Path::new(text).exists() || text == BUILT_IN { None } else { Some(check_out(text, other)?) };
        let (path, shown) =
            checkout.as_ref().map_or((PathBuf::from(text), text), |(folder, path)| (folder.path().join(path), path));
        if path.exists() && path != Path::new("/dev/null") {
            arrange(&path, shown, &mut sources)?;
        }
        let data = sources.home.tables()?;
        let library = Library::load(&sources)?;
        library.rules(&Parsed::default())?;
        Ok(Side { library, data })
    }
}

/// Makes the packs at `path` the whole rule set, a replacement for the built-in packs of that name, or a layer.
fn arrange(path: &Path, shown: &str, sources: &mut Sources) -> Result<()> {
    let is_home = path.join("rules").is_dir() && path.join("data").is_dir();
    if !is_home && path.join(PROJECT_RULES).is_dir() {
        return arrange(&path.join(PROJECT_RULES), PROJECT_RULES, sources);
    }
    let packs = read_packs(&if is_home { path.join("rules") } else { path.into() }, shown, sources.home.limits)?;
    if is_home
        || packs.iter().any(|pack| parse_pack(pack, false).0.prefixes.contains_key(FOUNDATION))
            && path.is_dir()
            && packs.len() > 2
    {
        let folder = if is_home {
            Some(path.to_owned())
        } else {
            path.canonicalize().ok().and_then(|real| real.parent().map(Path::to_owned))
        };
        sources.home =
            Home { folder: folder.filter(|folder| folder.join("data/confidence.yaml").is_file()), ..sources.home };
        sources.builtin = Some(packs);
        return Ok(());
    }
    let mut builtin = sources.home.files("rules")?;
    let own_name = built_in_name(shown);
    let is_replaced =
        |pack: &SourceFile| own_name.is_some_and(|name| pack.name == name || paths::below(name, &pack.name).is_some());
    match builtin.iter().position(is_replaced) {
        Some(place) => {
            builtin.retain(|pack| !is_replaced(pack));
            builtin.splice(place..place, packs);
        }
        None => sources.layer = packs,
    }
    sources.builtin = Some(builtin);
    Ok(())
}

/// The end of a path from its last `rules` folder on, as the built-in packs are named.
fn built_in_name(shown: &str) -> Option<&str> {
    let shown = shown.trim_end_matches('/');
    let mut starts = shown.rmatch_indices("rules/").map(|(at, _)| at);
    let start = starts.find(|at| *at == 0 || shown[..*at].ends_with('/'))?;
    (!shown.contains(PROJECT_RULES)).then(|| &shown[start..])
}

fn git(arguments: &[&str]) -> Result<Option<Vec<u8>>> {
    let output =
        Command::new("git").args(arguments).output().map_err(|error| Error::new(format!("cannot run git: {error}")))?;
    Ok(output.status.success().then_some(output.stdout))
}

/// Copies `REV:PATH` to a temporary folder, and returns that with the path. A path that the revision lacks is an empty side.
fn check_out(text: &str, other: &str) -> Result<(TempDir, String)> {
    let others_path = other.split_once(':').map(|(_, path)| path).or(Path::new(other).exists().then_some(other));
    let (revision, path) = text.split_once(':').unwrap_or((text, others_path.unwrap_or(".")));
    let exists =
        |name: &str| git(&["rev-parse", "--verify", "--quiet", "--end-of-options", name]).map(|found| found.is_some());
    if !exists(&format!("{revision}^{{tree}}"))? {
        let error = Error::new(format!("{text} is no file, folder or git revision"));
        return Err(
            error.with_help("a side is PATH, REVISION:PATH, a revision of the other side's path, or `built-in`")
        );
    }
    // As for git, `REV:./path` starts here and `REV:path` at the top; a path taken from the other side starts here.
    let here = String::from_utf8_lossy(&git(&["rev-parse", "--show-prefix"])?.unwrap_or_default()).trim().to_owned();
    let start = if path.starts_with("./") || path.starts_with("../") || !text.contains(':') && !other.contains(':') {
        &here
    } else {
        paths::ROOT
    };
    let path = paths::join(start, path).ok_or_else(|| Error::new(format!("{path} lies outside the git repository")))?;
    let folder = tempfile::tempdir().map_err(|error| Error::new(format!("cannot make a temporary folder: {error}")))?;
    let beside = paths::join(paths::parent(&path), "data").unwrap_or_default();
    let listing =
        git(&["ls-tree", "-r", "-z", "--name-only", "--full-tree", "--end-of-options", revision, &path, &beside])?
            .unwrap_or_default();
    let is_yaml = |name: &&str| ["yaml", "yml"].contains(&paths::extension(name).to_lowercase().as_str());
    for name in
        String::from_utf8_lossy(&listing).split('\0').filter(is_yaml).filter_map(|name| paths::join(paths::ROOT, name))
    {
        let (target, bytes) =
            (folder.path().join(&name), git(&["cat-file", "blob", &format!("{revision}:{name}")])?.unwrap_or_default());
        let written = std::fs::create_dir_all(target.parent().unwrap_or(folder.path()))
            .and_then(|()| std::fs::write(&target, bytes));
        written.map_err(|error| Error::new(format!("cannot copy {name}: {error}")))?;
    }
    let is_project = path == paths::ROOT && !folder.path().join("rules").is_dir();
    Ok((folder, if is_project { PROJECT_RULES.into() } else { path }))
}
