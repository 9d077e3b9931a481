//! What a caller can say about a report besides which one.

use super::Selection;
use super::project::UseCaseFile;
use crate::data::confidence::Level;
use crate::live::LiveDatabase;

/// Narrows or adjusts a report. Each report takes what applies to it.
#[derive(Default)]
pub struct Options {
    pub(crate) prompt: Option<String>,
    pub(crate) use_cases: Option<UseCaseFile>,
    pub(crate) details: bool,
    pub(crate) budget: Option<usize>,
    pub(crate) selection: Selection,
    /// Databases that the user named, already read.
    pub(crate) live: Vec<LiveDatabase>,
}

impl Options {
    /// Keeps the unit that holds this path, or those that it names with wildcards. Each call adds to them.
    #[must_use]
    pub fn unit(mut self, path: impl Into<String>) -> Options {
        self.selection.units.push(path.into());
        self
    }

    /// Keeps this field, or a group such as `stack`. Each call adds to them.
    #[must_use]
    pub fn field(mut self, name: impl Into<String>) -> Options {
        self.selection.fields.push(name.into());
        self
    }

    /// Keeps the claims of at least this level.
    #[must_use]
    pub fn min_level(mut self, level: Level) -> Options {
        self.selection.min_level = Some(level);
        self
    }

    /// The user's request, whose language the report takes.
    #[must_use]
    pub fn prompt(self, text: impl Into<String>) -> Options {
        Options { prompt: Some(text.into()), ..self }
    }

    /// Whether the text leaves nothing out.
    #[must_use]
    pub fn details(self, details: bool) -> Options {
        Options { details, ..self }
    }

    /// The most bytes that a brief may have.
    #[must_use]
    pub fn budget(self, bytes: usize) -> Options {
        Options { budget: Some(bytes), ..self }
    }
}
