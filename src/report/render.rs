//! What all results can do: show themselves in three formats, and say what could not be read.

use serde_json::Value;

use super::output::{DIM, Page, Styled};
use crate::fact::Warning;

/// How a result is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// For a terminal
    #[default]
    Text,
    /// For programs
    Json,
    /// For documents and pull requests
    Markdown,
}

/// Any result that the command line can print.
pub trait Report {
    /// What the command line prints, without colour.
    fn render(&self, format: Format) -> String;

    /// The files that could not be read in full, so that the result may be incomplete.
    fn unread(&self) -> &[Warning];
}

impl<T: Render + ?Sized> Report for T {
    fn render(&self, format: Format) -> String {
        anstream::adapter::strip_str(&self.styled(format)).to_string()
    }

    fn unread(&self) -> &[Warning] {
        self.warnings()
    }
}

pub trait Render: Send {
    fn text(&self, page: &mut Page);

    fn markdown(&self, page: &mut Page);

    fn json(&self) -> Value;

    fn json_text(&self) -> String {
        format!("{:#}", self.json())
    }

    /// Where its JSON has room for one more key.
    fn open_part<'j>(&self, json: &'j mut Value) -> Option<&'j mut Value> {
        Some(json)
    }

    fn warnings(&self) -> &[Warning];

    fn styled(&self, format: Format) -> String {
        let mut page = Page::default();
        match format {
            Format::Text => self.text(&mut page),
            Format::Markdown => self.markdown(&mut page),
            Format::Json => page.line(self.json_text()),
        }
        page.into_text()
    }
}

/// A result in a format of its own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document {
    /// The whole file.
    pub text: String,
    /// Files that could not be read in full.
    pub warnings: Vec<Warning>,
}

/// The same result, which names the commit if there is one.
pub fn at_commit(report: Box<dyn Render>, commit: Option<&str>) -> Box<dyn Render> {
    match commit {
        Some(commit) => Box::new(AtCommit { report, commit: commit.into() }),
        None => report,
    }
}

struct AtCommit {
    report: Box<dyn Render>,
    commit: String,
}

impl Render for AtCommit {
    fn text(&self, page: &mut Page) {
        self.report.text(page);
        page.line(Styled(DIM, format!("At commit {}.", self.commit)));
    }

    fn markdown(&self, page: &mut Page) {
        self.report.markdown(page);
        page.blank();
        page.line(format_args!("At commit {}.", self.commit));
    }

    fn json(&self) -> Value {
        let mut json = self.report.json();
        if let Some(part) = self.report.open_part(&mut json) {
            part["commit"] = self.commit.as_str().into();
        }
        json
    }

    fn warnings(&self) -> &[Warning] {
        self.report.warnings()
    }
}
