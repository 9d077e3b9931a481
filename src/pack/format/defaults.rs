//! The `defaults` section: what a pack's items share, said once.

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Emit, Extractor, Link, Many, PackFile, Rewrites};
use crate::data::layout::Role;
use crate::heuristic::Heuristic;
use crate::template::Template;
use crate::text::globs::FileGlob;
use crate::text::pattern::Pattern;

/// Each applies to the items of this pack that do not say otherwise.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Defaults {
    /// For extractors that pick no files of their own.
    pub languages: Many<String>,
    pub files: Many<FileGlob>,
    pub exclude: Many<FileGlob>,
    /// For extractors that parse.
    pub along: Option<bool>,
    pub roles: Option<Vec<Role>>,
    /// With `mentions`, for extractors that have neither.
    pub when: Option<Heuristic>,
    pub mentions: Option<Pattern>,
    /// For each fact kind, attributes for the facts that extractors and links emit.
    pub emit: IndexMap<String, IndexMap<String, Template>>,
    /// Those of its pack.
    #[serde(skip)]
    private_rewrites: Arc<Rewrites>,
}

impl PackFile {
    /// Writes the defaults into the items, so that nothing later needs to know of them.
    pub fn apply_defaults(&mut self) {
        let private_rewrites = self.private_rewrites.clone();
        let defaults = Arc::new(Defaults { private_rewrites, ..std::mem::take(&mut self.defaults) });
        self.extractors.iter_mut().for_each(|extractor| extractor.inherit(&defaults));
        self.links.iter_mut().for_each(|link| link.inherit(&defaults));
    }
}

impl Defaults {
    pub(super) fn fill_link(&self, link: &mut Link) {
        link.private_rewrites = self.private_rewrites.clone();
        link.emit.iter_mut().for_each(|emit| self.fill_emit(emit));
    }

    pub(super) fn fill_extractor(&self, extractor: &mut Extractor) {
        extractor.private_rewrites = self.private_rewrites.clone();
        extractor.emit.iter_mut().for_each(|emit| self.fill_emit(emit));
        if extractor.files.is_empty() && extractor.languages.is_empty() && extractor.named_by.is_none() {
            (extractor.languages, extractor.files) = (self.languages.clone(), self.files.clone());
        }
        if extractor.exclude.is_empty() {
            extractor.exclude = self.exclude.clone();
        }
        extractor.along = extractor.along.or(self.along.filter(|_| extractor.parses()));
        if extractor.when.is_none() && extractor.mentions.is_none() {
            (extractor.when, extractor.mentions) = (self.when.clone(), self.mentions.clone());
        }
        extractor.roles = extractor.roles.take().or_else(|| self.roles.clone());
    }

    fn fill_emit(&self, emit: &mut Emit) {
        for (name, template) in self.emit.get(emit.kind()).into_iter().flatten() {
            emit.add_default(name, template);
        }
    }
}
