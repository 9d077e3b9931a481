//! What a newcomer or a coding agent must know first, within a budget of bytes.

mod lines;

use serde::Serialize;

use super::output::Page;
use super::overview::Overview;
use super::{Format, Options, Render, to_json};
use crate::claims::Findings;
use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::scan::Target;

pub const DEFAULT_BUDGET: usize = 8192;
/// Less does not hold the list of what was left out.
const MIN_BUDGET: usize = 512;

/// The most useful of every report, as lines of Markdown. Each format is cut to the budget by itself.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Brief {
    /// The repository's name.
    pub title: String,
    /// What fits the budget as Markdown.
    pub sections: Vec<Section>,
    /// What does not.
    pub left_out: Vec<LeftOut>,
    /// The commit, where a revision was scanned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// All lines, the most useful first.
    #[serde(skip)]
    candidates: Vec<(Topic, Line)>,
    #[serde(skip)]
    budget: usize,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

/// The lines on one topic.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// Empty for the headline.
    pub title: &'static str,
    /// In reading order.
    pub lines: Vec<Line>,
}

/// One statement.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// As Markdown.
    pub text: String,
    /// The place of its first piece of evidence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
    /// Lower is more useful.
    #[serde(skip)]
    rank: usize,
    #[serde(skip)]
    place: usize,
}

/// Lines that did not fit.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    /// How many.
    pub lines: usize,
    /// The report that has them, for `--report`.
    pub report: &'static str,
}

/// In reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Headline,
    Commands,
    Stack,
    Units,
    Stores,
    Map,
    Libraries,
    Conventions,
    Questions,
}

impl Topic {
    fn title(self) -> &'static str {
        [
            "",
            "Commands",
            "Stack",
            "Units",
            "Stores",
            "What talks to what",
            "Reuse and prefer",
            "Conventions",
            "Open questions",
        ][self as usize]
    }

    fn report(self) -> &'static str {
        match self {
            Topic::Commands => "run",
            Topic::Stores => "databases",
            Topic::Map => "map",
            _ => "inventory",
        }
    }
}

impl Brief {
    pub(crate) fn of(target: &Target<'_>, options: &Options) -> Result<Brief> {
        let budget = options.budget.unwrap_or(DEFAULT_BUDGET);
        if budget < MIN_BUDGET {
            return Err(Error::new(format!("a budget of {budget} bytes is too small"))
                .with_help(format!("give at least {MIN_BUDGET}")));
        }
        let scan = &target.scan(Overview::demand(options, target.rules())?)?;
        let found = &Findings::new(scan);
        let overview = Overview::new(scan, found, options)?;
        let mut candidates = lines::of(&overview, !options.selection.units.is_empty());
        candidates.iter_mut().enumerate().for_each(|(place, (_, line))| line.place = place);
        candidates.sort_by_key(|(_, line)| line.rank);
        let title = match &options.selection.units[..] {
            [] => target.title(scan).to_owned(),
            units => format!("{}: {}", target.title(scan), units.join(", ")),
        };
        let all = Brief {
            title: super::output::clipped(&title, 60),
            sections: Vec::new(),
            left_out: Vec::new(),
            commit: target.commit().map(String::from),
            candidates,
            budget,
            warnings: overview.inventory.warnings,
        };
        Ok(Brief { candidates: all.candidates.clone(), ..all.fitted(Format::Markdown) })
    }

    /// With as many of the most useful lines as fit.
    fn fitted(&self, format: Format) -> Brief {
        let counts: Vec<usize> = (1..=self.candidates.len().min(self.budget)).collect();
        let fitting = counts.partition_point(|count| Cut(&self.with(*count)).styled(format).len() <= self.budget);
        // All of it needs no word on what is left out, so it may fit where a little less does not.
        let whole =
            Some(self.with(self.candidates.len())).filter(|whole| Cut(whole).styled(format).len() <= self.budget);
        whole.unwrap_or_else(|| self.with(fitting))
    }

    fn with(&self, count: usize) -> Brief {
        let (kept, dropped) = self.candidates.split_at(count);
        let mut kept = kept.to_vec();
        kept.sort_by_key(|(topic, line)| (*topic, line.place));
        let section = |lines: &[(Topic, Line)]| Section {
            title: lines[0].0.title(),
            lines: lines.iter().map(|(_, line)| line.clone()).collect(),
        };
        let left_out = ["inventory", "run", "databases", "map"].map(|report| LeftOut {
            lines: dropped.iter().filter(|(topic, _)| topic.report() == report).count(),
            report,
        });
        Brief {
            title: self.title.clone(),
            sections: kept.chunk_by(|a, b| a.0 == b.0).map(section).collect(),
            left_out: left_out.into_iter().filter(|left| left.lines > 0).collect(),
            commit: self.commit.clone(),
            candidates: Vec::new(),
            budget: self.budget,
            warnings: self.warnings.clone(),
        }
    }
}

/// A brief that is already cut.
struct Cut<'b>(&'b Brief);

impl Render for Cut<'_> {
    fn text(&self, page: &mut Page) {
        self.markdown(page);
    }

    fn markdown(&self, page: &mut Page) {
        page.heading(1, super::output::markdown(&self.0.title));
        for Section { title, lines } in &self.0.sections {
            (!title.is_empty()).then(|| page.heading(2, title));
            lines.iter().for_each(|line| page.line(format_args!("- {}", line.text)));
        }
        page.blank();
        let calls: Vec<String> =
            self.0.left_out.iter().map(|left| format!("{} in `{}`", left.lines, left.report)).collect();
        if !calls.is_empty() {
            let how = "Get them with `stackproof scan --report NAME`; `--unit PATH` narrows any report.";
            page.line(format_args!("Lines left out, by report: {}. {how}", calls.join(", ")));
        }
        self.0.commit.iter().for_each(|commit| page.line(format_args!("At commit {commit}.")));
    }

    fn json(&self) -> serde_json::Value {
        to_json(self.0)
    }

    fn json_text(&self) -> String {
        self.json().to_string()
    }

    fn warnings(&self) -> &[Warning] {
        &self.0.warnings
    }
}

impl Render for Brief {
    fn text(&self, page: &mut Page) {
        Cut(self).text(page);
    }

    fn markdown(&self, page: &mut Page) {
        Cut(self).markdown(page);
    }

    fn json(&self) -> serde_json::Value {
        Cut(&self.fitted(Format::Json)).json()
    }

    fn json_text(&self) -> String {
        self.json().to_string()
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
