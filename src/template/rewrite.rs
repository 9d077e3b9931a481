//! Named lists of replacements.

use std::borrow::Cow;

use indexmap::IndexMap;
use rayon::prelude::*;

use crate::effort;
use crate::text::pattern::ValuePattern;

/// A regex, and what its matches become.
pub type Replacement = (ValuePattern, String);

pub type Rewrite = Vec<Replacement>;

pub type Rewrites = IndexMap<String, Rewrite>;

/// Only the first replacement whose regex matches.
pub fn first<'t>(replacements: &[Replacement], text: &'t str) -> Option<Cow<'t, str>> {
    let fitting = replacements.iter().find(|(pattern, _)| effort::spend_on_text(text.len()) && pattern.is_match(text));
    fitting.map_or(Some(text.into()), |(pattern, with)| pattern.replace_all(text, with))
}

/// `None` if the result would be too long.
pub fn all<'t>(replacements: &[Replacement], text: &'t str) -> Option<Cow<'t, str>> {
    // Links run on one thread, and on a small repository compiling their rewrites is most of their time.
    if replacements.last().is_some_and(|(pattern, _)| !pattern.is_compiled()) && rayon::current_thread_index().is_none()
    {
        replacements.par_iter().for_each(|(pattern, _)| {
            pattern.get();
        });
    }
    replacements.iter().try_fold(Cow::Borrowed(text), |text, (pattern, with)| {
        Some(match pattern.replace_all(&text, with)? {
            Cow::Owned(changed) => Cow::Owned(changed),
            Cow::Borrowed(_) => text,
        })
    })
}
