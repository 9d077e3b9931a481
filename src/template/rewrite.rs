//! Named lists of replacements.

use std::borrow::Cow;

use indexmap::IndexMap;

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
    replacements.iter().try_fold(Cow::Borrowed(text), |text, (pattern, with)| {
        Some(match pattern.replace_all(&text, with)? {
            Cow::Owned(changed) => Cow::Owned(changed),
            Cow::Borrowed(_) => text,
        })
    })
}
