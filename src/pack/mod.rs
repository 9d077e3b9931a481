//! Packs: reading them, layering them into one rule set, and refusing broken ones.

mod claimer;
pub mod format;
pub mod locate;
pub mod retired;
mod rule_set;
pub mod steps;
pub mod supply;
pub mod verify;

use std::sync::OnceLock;

use rayon::prelude::*;

pub use claimer::Claimer;
pub use rule_set::{Item, RuleSet};

use crate::error::problem::Located;
use crate::fact::Warning;
use crate::formats::tree::Tree;
use crate::home::{Json, SourceFile, yaml};
use format::{Answer, Deferred, PackFile};

/// Later layers replace items of earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    BuiltIn,
    Project,
    /// The nth `--rules`.
    Extra(usize),
}

pub struct Pack {
    pub source: SourceFile,
    pub layer: Layer,
    pub content: PackFile,
    tree: OnceLock<Option<Tree>>,
}

impl Pack {
    pub fn name(&self) -> &str {
        &self.source.name
    }
}

/// Packs, and the mistakes that kept parts of them from being read.
#[derive(Default)]
pub struct Parsed {
    pub packs: Vec<Pack>,
    pub problems: Vec<Located>,
    /// About a repository's folder of packs that could not be read at all.
    pub warnings: Vec<Warning>,
}

impl Parsed {
    pub fn add(&mut self, sources: Vec<SourceFile>, layer: Layer, with_tests: bool) {
        let parse = |source: SourceFile| {
            let (mut content, problems) = parse_pack(&source, with_tests);
            content.apply_defaults();
            content.answers.iter_mut().for_each(Answer::apply_id);
            (Pack { source, layer, content, tree: OnceLock::new() }, problems)
        };
        for (pack, problems) in sources.into_par_iter().with_max_len(4).map(parse).collect::<Vec<_>>() {
            self.packs.push(pack);
            self.problems.extend(problems);
        }
    }
}

/// Reads all that can be read of a pack.
pub fn parse_pack(file: &SourceFile, with_tests: bool) -> (PackFile, Vec<Located>) {
    let quick = file.as_json().filter(|_| !with_tests).and_then(|json| from_json(json).ok());
    quick.map_or_else(|| yaml::parse_items(file), |pack| (pack, Vec::new()))
}

fn from_json(json: &Json) -> serde_json::Result<PackFile> {
    let mut pack: PackFile = serde_json::from_str(json.rest)?;
    pack.extractors = json.extractors.iter().map(Deferred::unread).collect();
    pack.links = json.links.iter().map(Deferred::unread).collect();
    Ok(pack)
}

#[cfg(test)]
mod tests {
    use super::{from_json, parse_pack};
    use crate::home::Home;
    use crate::pack::format::PackFile;

    #[test]
    fn embedded_json_says_what_the_yaml_says() {
        for file in Home::default().files("rules").unwrap() {
            let mut from_json = from_json(file.as_json().unwrap())
                .unwrap_or_else(|error| panic!("{} would load slowly; quote the value: {error}", file.name));
            let mut from_yaml = PackFile { tests: Vec::new(), ..parse_pack(&file, true).0 };
            from_json.apply_defaults();
            from_yaml.apply_defaults();
            assert_eq!(format!("{from_json:?}"), format!("{from_yaml:?}"), "{}", file.name);
        }
    }
}
