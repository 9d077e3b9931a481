//! Where packs and tables come from: the binary, a home folder, the scanned repository or the command line.

pub mod yaml;

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::limits::{Limits, MEGABYTE};
pub use crate::text::SourceFile;
use crate::text::decode::decode;

/// A file that `build.rs` put in the binary.
struct Embedded {
    name: &'static str,
    yaml: &'static str,
    json: Option<Json>,
}

/// An embedded file in the form that loads fastest. A pack is without its tests.
pub struct Json {
    /// All but the two lists below.
    pub rest: &'static str,
    pub extractors: &'static [Stub],
    pub links: &'static [Stub],
}

/// An extractor or link, with what a plan must know before it is worth reading.
pub struct Stub {
    pub id: &'static str,
    pub replaces: &'static [&'static str],
    pub after: &'static [&'static str],
    pub writes: &'static [&'static str],
    pub json: &'static str,
}

/// Sorted by name.
static EMBEDDED: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

fn embedded(below: &str) -> impl Iterator<Item = SourceFile> {
    let files = EMBEDDED.iter().filter(move |file| file.name.starts_with(below));
    files.map(|file| SourceFile { name: file.name.into(), text: file.yaml.into() })
}

const PROJECT_FOLDER: &str = ".stackproof";

/// Where a repository keeps its own packs.
pub const PROJECT_RULES: &str = ".stackproof/rules";

pub const WITHOUT_PACKS: &str = "--no-project-rules scans without the repository's own packs";

impl SourceFile {
    /// Embedded files were verified when the binary was tested; all others are verified as they load.
    pub fn is_embedded(&self) -> bool {
        matches!(self.text, Cow::Borrowed(_))
    }

    /// The embedded file of this name and text, if there is one. That needs neither parsing as YAML nor verifying.
    pub fn or_embedded(self) -> SourceFile {
        let place = EMBEDDED.binary_search_by(|file| file.name.cmp(&self.name)).ok();
        match place.map(|place| EMBEDDED[place].yaml).filter(|yaml| *yaml == self.text) {
            Some(yaml) => SourceFile { text: yaml.into(), ..self },
            None => self,
        }
    }

    pub fn as_json(&self) -> Option<&'static Json> {
        let place = EMBEDDED.binary_search_by(|file| file.name.cmp(&self.name)).ok().filter(|_| self.is_embedded())?;
        EMBEDDED[place].json.as_ref()
    }

    pub fn read(path: &Path, name: String, limits: Limits) -> Result<SourceFile> {
        let metadata = path.metadata().map_err(|error| Error::unreadable(path, error))?;
        if !metadata.is_file() {
            return Err(Error::unreadable(path, "it is not a regular file"));
        }
        if metadata.len() > limits.pack_bytes {
            let cause = format!("it is larger than {} MB", limits.pack_bytes / MEGABYTE);
            return Err(Error::unreadable(path, cause).with_help("split it, or raise --max-pack-size"));
        }
        let bytes = std::fs::read(path).map_err(|error| Error::unreadable(path, error))?;
        let text = decode(bytes).ok_or_else(|| Error::unreadable(path, "it is not text"))?;
        Ok(SourceFile { name, text: text.into() })
    }
}

/// The built-in `rules/` and `data/`.
#[derive(Clone, Debug, Default)]
pub struct Home {
    /// Replaces the embedded copies.
    pub folder: Option<PathBuf>,
    pub limits: Limits,
}

impl Home {
    /// The YAML files below a folder of the home, such as `rules`, sorted by name.
    pub fn files(&self, below: &str) -> Result<Vec<SourceFile>> {
        let Some(folder) = &self.folder else {
            return Ok(embedded(below).collect());
        };
        let path = folder.join(below);
        if !path.is_dir() {
            let error = Error::unreadable(&path, "there is no such folder");
            return Err(error.with_help("a home holds rules/ and data/; `stackproof rules export DIR` makes one"));
        }
        read_packs(&path, below, self.limits)
    }

    /// The tables in `data/`, but for the languages.
    pub fn tables(&self) -> Result<Vec<SourceFile>> {
        let names = EMBEDDED.iter().filter_map(|file| file.name.strip_prefix("data/"));
        names.filter(|name| !name.starts_with("languages/")).map(|name| self.data(name)).collect()
    }

    /// The files below a folder that an older home may lack, with the embedded ones in place of any that it does.
    pub fn filled_in(&self, below: &str) -> Result<Vec<SourceFile>> {
        let has_folder = self.folder.as_ref().is_some_and(|folder| folder.join(below).is_dir());
        let mut files = if has_folder { self.files(below)? } else { Vec::new() };
        files = files.into_iter().map(SourceFile::or_embedded).collect();
        let is_lacking = |file: &SourceFile| files.iter().all(|own| own.name != file.name);
        files.extend(embedded(below).filter(is_lacking).collect::<Vec<_>>());
        Ok(files)
    }

    /// A table that the home lacks is the embedded one, so a home exported by an older release still loads.
    pub fn data(&self, name: &str) -> Result<SourceFile> {
        let shown = format!("data/{name}");
        match self.folder.as_ref().map(|folder| folder.join(&shown)).filter(|path| path.exists()) {
            Some(path) => SourceFile::read(&path, shown, self.limits).map(SourceFile::or_embedded),
            None => {
                let text = EMBEDDED.iter().find(|file| file.name == shown).map_or("", |file| file.yaml);
                Ok(SourceFile { name: shown, text: text.into() })
            }
        }
    }
}

/// A pack, or the packs below a folder. `shown` is what messages call `path`.
pub fn read_packs(path: &Path, shown: &str, limits: Limits) -> Result<Vec<SourceFile>> {
    if !path.is_dir() {
        return Ok(vec![SourceFile::read(path, shown.to_owned(), limits)?]);
    }
    let read: Vec<_> =
        pack_paths(path, shown)?.into_par_iter().map(|(name, path)| SourceFile::read(&path, name, limits)).collect();
    read.into_iter().collect()
}

/// The scanned repository's own packs. They are untrusted: no link may lead out of it, and together they are as large as one pack may be.
pub fn project_packs(root: &Path, limits: Limits, warnings: &mut Vec<Warning>) -> Result<Vec<SourceFile>> {
    let mut warn = |name: &str, error: std::io::Error| {
        warnings.push(Warning::new(name, None, format!("cannot read the packs in this folder: {}", error.kind())));
        Ok(Vec::new())
    };
    for name in [PROJECT_FOLDER, PROJECT_RULES] {
        let path = root.join(name);
        // Reaching its `.` shows that it is a folder and may be entered.
        match path.join(".").metadata() {
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => return Ok(Vec::new()),
            Err(error) => return warn(name, error),
        }
    }
    let folder = root.join(PROJECT_RULES);
    let real_root = root.canonicalize().map_err(|error| Error::unreadable(root, error))?;
    let check_inside = |path: &Path| match path.canonicalize() {
        Ok(real) if real.starts_with(&real_root) => Ok(()),
        Ok(_) => Err(Error::unreadable(path, "it is a link that leads out of the repository")),
        Err(error) => Err(Error::unreadable(path, error)),
    };
    let mut read_all = || {
        check_inside(&folder)?;
        if let Err(error) = folder.read_dir() {
            return warn(PROJECT_RULES, error);
        }
        let (mut packs, mut bytes) = (Vec::new(), 0);
        for (name, path) in pack_paths(&folder, PROJECT_RULES)? {
            check_inside(&path)?;
            let pack = SourceFile::read(&path, name, limits)?;
            bytes += pack.text.len() as u64;
            if bytes > limits.pack_bytes {
                return Err(Error::unreadable(&folder, "its packs together are larger than --max-pack-size"));
            }
            packs.push(pack);
        }
        Ok(packs)
    };
    read_all().map_err(|error: Error| error.with_help(WITHOUT_PACKS))
}

fn pack_paths(folder: &Path, shown: &str) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry.map_err(|error| Error::unreadable(folder, error))?;
        if is_pack(entry.path()) && !entry.file_type().is_dir() {
            let below = slashed(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
            found.push((format!("{}/{below}", shown.trim_end_matches('/')), entry.into_path()));
        }
    }
    found.sort();
    Ok(found)
}

pub fn is_pack(path: &Path) -> bool {
    // Editors and archivers leave dot files such as `._pack.yaml` beside the real ones.
    path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
        && path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"))
}

pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
