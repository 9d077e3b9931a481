//! The pack format. These types are its definition: `rules schema` is generated from them.

mod case;
mod claims;
mod code;
mod compiled;
mod corrections;
mod defaults;
mod deferred;
mod emit;
mod extractor;
mod link;
mod policy;

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use crate::text::many::Many;
pub use case::*;
pub use claims::*;
pub use code::{Place, Shape, Slot, Sort, Term};
pub use compiled::Compiled;
pub use corrections::*;
pub use defaults::Defaults;
pub use deferred::{Deferred, Head};
pub use emit::{Control, Emit};
pub use extractor::*;
pub use link::*;
pub use policy::*;

use crate::data::confidence::Strength;
use crate::data::layout::Role;
use crate::data::lifecycle::Lifecycle;
pub use crate::template::rewrite::{Rewrite, Rewrites};
use crate::text::globs::FileGlob;
use crate::text::language::Language;

/// The newest version of the pack format that this release reads.
pub const FORMAT: u32 = 1;

/// A stackproof rule pack.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PackFile {
    /// The version of the pack format; 1 if left out.
    pub format: Option<u32>,
    /// Ids from earlier layers to remove.
    pub disable: Vec<String>,
    /// What this pack's items share.
    pub defaults: Defaults,
    /// What each fact kind is, and carries.
    pub kinds: IndexMap<String, Kind>,
    /// How reports treat each claim field.
    pub fields: IndexMap<String, Field>,
    /// Languages, in addition to those in `data/languages/`.
    pub languages: IndexMap<String, Language>,
    /// Named lists of `[regex, replacement]`.
    pub rewrites: Rewrites,
    /// The same for the filters of this pack's extractors and links alone.
    pub private_rewrites: Arc<Rewrites>,
    /// Signal prefixes.
    pub prefixes: IndexMap<String, Prefix>,
    /// How packages and imports belong together.
    pub ecosystems: IndexMap<String, Ecosystem>,
    /// How imports find their files.
    pub modules: Vec<Modules>,
    /// From files to facts.
    pub extractors: Vec<Deferred<Extractor>>,
    /// From facts to other facts.
    pub links: Vec<Deferred<Link>>,
    /// From facts to claims.
    pub rules: Vec<Rule>,
    /// One winner, in written order.
    pub choices: Vec<Choice>,
    /// Counts of files, compared.
    pub tallies: Vec<Tally>,
    /// Kinds of product, for the project report.
    pub use_cases: Vec<UseCase>,
    /// Recorded answers to questions.
    pub answers: Vec<Answer>,
    /// Additions to rules.
    pub amend: Vec<Amendment>,
    /// Folders and globs from the repository root, by the role that their files have.
    pub roles: IndexMap<Role, Many<FileGlob>>,
    /// Sources of truth that the team names.
    pub stores: Vec<StatedStore>,
    /// What `check` forbids and requires.
    pub policies: Vec<Policy>,
    /// The ids of built-in policies to turn on.
    pub enable: Vec<String>,
    /// Violations that are excused.
    pub waivers: Vec<Waiver>,
    /// Ends of life by claimed value, in addition to those in `data/lifecycle.yaml`.
    pub lifecycles: IndexMap<String, Lifecycle>,
    /// Tiny repositories and what must be said about them.
    pub tests: Vec<Case>,
}

/// A kind of fact.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// What one such fact says. Leave it out to add attributes to a kind that another pack declares.
    pub about: Option<String>,
    /// Each attribute, with what it says.
    #[serde(default)]
    pub attrs: IndexMap<String, String>,
    /// Other kinds whose attributes it carries too.
    #[serde(default)]
    pub like: Many<String>,
    /// Only the packs of this folder may use it.
    #[serde(default)]
    pub private: bool,
    /// Later releases keep it, so any pack may rely on it.
    #[serde(default)]
    pub stable: bool,
    /// `facts` lists these among the facts of that kind too. Signals and links tell them apart.
    pub shown_as: Option<String>,
}

/// What a signal's prefix looks for.
#[derive(Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prefix {
    /// The fact kind.
    pub fact: String,
    /// Attributes that the fact must have, with wildcards.
    #[serde(default, rename = "where")]
    pub attributes: IndexMap<String, String>,
    #[serde(default)]
    pub compare: Compare,
    /// An attribute that may match in place of the value.
    pub also: Option<String>,
    #[serde(default)]
    pub evidence: Strength,
    /// Also match the imports of the package.
    #[serde(default)]
    pub usage: bool,
    /// In an inventory rule, also match the imports of the package where a manifest declares it and the signal has no filter.
    #[serde(default)]
    pub declared_usage: bool,
    /// Folder names below which facts do not count.
    #[serde(default)]
    pub outside: Vec<String>,
    /// Show the evidence as a file count.
    #[serde(default)]
    pub counted: bool,
    /// In use cases and queries, only facts of the root unit count.
    #[serde(default)]
    pub root: bool,
}

/// How a signal's value is compared with a fact's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Compare {
    #[default]
    Exact,
    Lowercase,
    /// Exact, or as loosely as the package's ecosystem allows.
    Package,
    /// The same, or anything below it.
    Module,
    /// In any letter case, singular or plural.
    Noun,
    /// Without parameter names.
    Route,
    /// The last segment of a path.
    FileName,
}
