//! Why a command could not run.

pub mod problem;

use std::path::Path;

use miette::Diagnostic;

use crate::text::secrets::Secrets;
use problem::Located;

/// A failure that stops a scan: a missing path, a broken pack, a bad option.
///
/// It implements [`miette::Diagnostic`], which underlines each mistake in a pack.
#[derive(Debug, thiserror::Error, Diagnostic)]
#[error("{message}")]
pub struct Error {
    message: String,
    #[help]
    help: Option<String>,
    #[related]
    problems: Vec<Located>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Error {
        // It may quote an argument, and a URL given as a path may hold a password.
        let message = Secrets::built_in().redact_arguments(&message.into()).into_owned();
        Error { message, help: None, problems: Vec::new() }
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Error {
        Error { help: Some(help.into()), ..self }
    }

    pub(crate) fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
        Error::new(format!("cannot read {}: {cause}", path.display()))
    }

    /// The message lists every place, so that it says enough where the diagnostics are not drawn.
    pub(crate) fn mistakes(problems: Vec<Located>) -> Error {
        let places: Vec<String> = problems.iter().map(Located::summary).collect();
        Error { message: places.join("\n"), help: None, problems }
    }

    pub(crate) fn problems(&self) -> &[Located] {
        &self.problems
    }
}
