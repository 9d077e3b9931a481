//! The proposal: asserted claims as rows to accept or reject, with evidence as a person would write it.

use indexmap::IndexSet;
use serde::Serialize;

use super::evidence::{fetch_excerpts, file_counts};
use super::output::{BOLD, DIM, Page, Styled, code, markdown, plain};
use super::{Options, Question, Render, label, questions, to_json};
use crate::claims::{Claim, Findings, VersionKind};
use crate::data::confidence::{Level, Strength};
use crate::error::Result;
use crate::fact::{Warning, kind};
use crate::matching::{Hit, distinct_files};
use crate::pack::format::Answer;
use crate::scan::Scan;
use crate::scan::Target;
use crate::text::{counted, paths, version};

/// The asserted claims, as rows to accept or reject.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Proposal {
    /// By unit and field.
    pub rows: Vec<Row>,
    /// What the repository does not settle.
    pub questions: Vec<Question>,
    #[serde(skip)]
    warnings: Vec<Warning>,
    #[serde(skip)]
    details: bool,
}

/// One asserted claim.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Row {
    /// What an answer names to accept or reject the row.
    pub id: String,
    /// The unit's path.
    pub unit: String,
    /// Such as `stack.messaging`.
    pub field: String,
    /// The value, or the claim as a sentence.
    pub value: String,
    /// As in the inventory.
    pub version: Option<String>,
    /// What that version says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version_kind: Option<VersionKind>,
    /// Only tests use it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub test_only: bool,
    /// The product ships it as one option of several.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
    /// In a few words.
    pub evidence: String,
    /// `high` or `medium`.
    pub confidence: Level,
    #[serde(skip)]
    pieces: Vec<Piece>,
}

/// Words, with perhaps a quotation from the code before them, and what kind of thing that is.
#[derive(PartialEq, Eq, Hash)]
struct Piece {
    kind: String,
    quoted: Option<String>,
    words: String,
}

impl Piece {
    fn words(words: String) -> Piece {
        Piece { kind: String::new(), quoted: None, words }
    }
}

fn sentence(pieces: &[Piece], quote: fn(&str) -> String, escape: fn(&str) -> String) -> String {
    let piece = |piece: &Piece| {
        escape(&piece.kind) + &piece.quoted.as_deref().map(quote).unwrap_or_default() + &escape(&piece.words)
    };
    pieces.iter().map(piece).collect::<Vec<_>>().join(" + ")
}

impl Proposal {
    pub(crate) fn of(target: &Target<'_>, options: &Options) -> Result<Proposal> {
        let scan = &target.scan(options.selection.demand(target.rules())?)?;
        let found = &Findings::new(scan);
        Proposal::new(scan, found, options)
    }

    fn new<'a>(scan: &Scan<'a>, found: &Findings<'a>, options: &Options) -> Result<Proposal> {
        let (claims, mut questions) = options.selection.apply(found, scan)?;
        fetch_excerpts(questions.iter_mut().flat_map(|question| &mut question.evidence), scan);
        let rows = claims.iter().filter(|claim| claim.is_asserted()).map(|claim| {
            let pieces = describe(claim, scan);
            Row {
                id: Answer::id_of(&scan.repo.units[claim.unit].path, claim.field, &claim.value),
                unit: scan.repo.units[claim.unit].path.clone(),
                field: claim.field.into(),
                value: claim.statement.clone().unwrap_or(claim.value.clone()),
                version: claim.version_text().map(String::from),
                version_kind: claim.version.map(|version| version.kind),
                test_only: claim.is_test_only(scan),
                optional: claim.is_optional(scan),
                evidence: sentence(&pieces, |text| format!("`{text}`"), str::to_owned),
                confidence: claim.level,
                pieces,
            }
        });
        Ok(Proposal { rows: rows.collect(), questions, warnings: found.warnings.clone(), details: options.details })
    }

    fn by_unit(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|a, b| a.unit == b.unit)
    }
}

/// "kafkajs@2 + `new Kafka(` in src/events/": what is declared, then what exercises it.
fn describe<'a>(claim: &Claim<'a>, scan: &Scan<'a>) -> Vec<Piece> {
    const MAX_PIECES: usize = 3;
    let answer = claim.answer.map(|answer| Piece::words(format!("accepted in {}", answer.origin.pack.name())));
    if let Some((counts, example)) = claim.counts.as_ref().zip(claim.hits.first()) {
        return answer
            .into_iter()
            .chain([Piece::words(format!("{counts}, such as {}", scan.repo.path(example.fact.file)))])
            .collect();
    }
    let is_package = |hit: &&Hit<'_>| scan.rules.prefix(&hit.signal.prefix).0 == kind::PACKAGE;
    let package = claim.hits.iter().find(is_package).map(|hit| {
        let major = hit.fact.get("version").and_then(version::shown).and_then(version::major);
        Piece::words(major.map_or(hit.fact.value.to_string(), |major| format!("{}@{major}", hit.fact.value)))
    });
    let mut groups: indexmap::IndexMap<Form<'_>, Vec<Hit<'_>>> = indexmap::IndexMap::new();
    for hit in claim.hits.iter().filter(|hit| hit.strength > Strength::Listed) {
        groups.entry(form(hit, scan)).or_default().push(*hit);
    }
    let exercised = groups.iter().map(|(form, hits)| match form {
        Form::Counted => Piece::words(file_counts(hits, scan).unwrap_or_default()),
        Form::Import => Piece::words(format!("imported in {}", places(hits, scan))),
        Form::Quoted(kind, text) => Piece {
            kind: kind.map(|kind| kind.replace('-', " ") + " ").unwrap_or_default(),
            quoted: Some((*text).into()),
            words: format!(" in {}", places(hits, scan)),
        },
        Form::File => Piece::words(scan.repo.path(hits[0].fact.file).into()),
    });
    let pieces: IndexSet<Piece> = answer.into_iter().chain(package).chain(exercised).collect();
    pieces.into_iter().take(MAX_PIECES).collect()
}

/// How a piece of evidence is put into words.
#[derive(PartialEq, Eq, Hash)]
enum Form<'a> {
    Counted,
    Import,
    /// A fact's kind, unless the text speaks for itself, and the text.
    Quoted(Option<&'a str>, &'a str),
    File,
}

fn form<'a>(hit: &Hit<'a>, scan: &Scan<'a>) -> Form<'a> {
    let (fact_kind, prefix) = scan.rules.prefix(&hit.signal.prefix);
    let is_declaration = || scan.facts.of(kind::PACKAGE).as_ptr_range().contains(&std::ptr::from_ref(hit.fact));
    match fact_kind {
        _ if prefix.counted => Form::Counted,
        _ if hit.fact.line == 0 || is_declaration() => Form::File,
        kind::PACKAGE | kind::USE | kind::IMPORT => Form::Import,
        kind::CODE | kind::STRING => Form::Quoted(None, &hit.fact.value),
        _ => hit
            .fact
            .get("shown")
            .map_or(Form::Quoted(Some(fact_kind), &hit.fact.value), |shown| Form::Quoted(None, shown)),
    }
}

/// One file by its path; several by their count and the folder that holds them all, or else by the first.
fn places(hits: &[Hit<'_>], scan: &Scan<'_>) -> String {
    let first = scan.repo.path(hits[0].fact.file);
    match (distinct_files(hits), paths::common_folder(hits.iter().map(|hit| scan.repo.path(hit.fact.file)))) {
        (1, _) => first.to_owned(),
        (files, paths::ROOT) => format!("{first} and {}", counted(files - 1, "other file")),
        (files, folder) => format!("{} in {folder}/", counted(files, "file")),
    }
}

impl Row {
    fn label(&self) -> String {
        let major = self.version.as_deref().map(|text| text.split('.').take(2).collect::<Vec<_>>().join("."));
        label(&self.value, major.as_deref().zip(self.version_kind), self.test_only, self.optional)
    }
}

impl Render for Proposal {
    fn text(&self, page: &mut Page) {
        const LABEL_WIDTH: usize = 32;
        const HOW_TO_ANSWER: &str = "To accept or reject a row, save `answers: [{id: ID, accept: false}]` in .stackproof/rules/. --details shows the ids.";
        let width = self.rows.iter().map(|row| plain(&row.field).chars().count()).max().unwrap_or(0);
        if self.rows.is_empty() {
            page.line("There is nothing to propose.");
        }
        for rows in self.by_unit() {
            page.blank();
            page.line(Styled(BOLD, plain(&rows[0].unit)));
            for row in rows {
                let rest = format!("{:6}  {}", row.confidence, Styled(DIM, plain(&row.evidence)));
                page.columns(
                    format_args!("  {:width$} ", plain(&row.field)),
                    width + 3,
                    &row.label(),
                    LABEL_WIDTH,
                    rest,
                );
                if self.details {
                    page.line(Styled(DIM, format!("  {:width$} id: {}", "", plain(&row.id))));
                }
            }
        }
        if !self.rows.is_empty() {
            page.blank();
            page.line(Styled(DIM, HOW_TO_ANSWER));
        }
        questions::write_text(&self.questions, !self.details, page);
    }

    fn markdown(&self, page: &mut Page) {
        const HEADS: [&str; 4] = ["field", "proposed value", "evidence", "confidence"];
        page.heading(1, "Proposal");
        if self.rows.is_empty() {
            page.table(HEADS, []);
        }
        for rows in self.by_unit() {
            if self.rows.iter().any(|row| row.unit != paths::ROOT) {
                page.heading(2, code(&rows[0].unit));
            }
            let cells = |row: &Row| {
                [
                    if self.details { code(&row.id) } else { markdown(&row.field) },
                    markdown(&row.label()),
                    sentence(&row.pieces, code, markdown),
                    row.confidence.to_string(),
                ]
            };
            page.table(HEADS, rows.iter().map(cells));
        }
        questions::write_markdown(&self.questions, page);
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
