//! The databases report in words, in the detected language where there are messages for it.

use super::{Databases, Stack};
use crate::claims::stores::Drift;
use crate::claims::stores::ENGINES;
use crate::data::messages::Messages;
use crate::fact::Warning;
use crate::report::output::{BOLD, DIM, GREEN, Page, Styled, YELLOW, code, markdown, plain};
use crate::report::{Question, Render, to_json};
use crate::text::paths;

#[derive(Clone, Debug)]
pub struct Wording {
    messages: Messages,
    language: String,
}

impl Wording {
    pub fn new(messages: &Messages, language: &str) -> Wording {
        Wording { messages: messages.clone(), language: language.into() }
    }

    pub fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.messages.say(&self.language, key, values)
    }

    pub fn questions(&self, stack: &Stack) -> Vec<Question> {
        let file = stack.source_of_truth.as_deref().unwrap_or("");
        let unknown = stack.engine.is_none().then(|| self.say("ask_engine", &[("file", file)]));
        let drifts = stack.drift.iter().map(|drift| self.say("ask_drift", &[("what", &self.difference(drift))]));
        unknown
            .into_iter()
            .chain(drifts)
            .map(|text| Question::new(&stack.unit, ENGINES, text, stack.evidence.iter().take(1).cloned().collect()))
            .collect()
    }

    fn difference(&self, drift: &Drift) -> String {
        const MAX_NAMED: usize = 12;
        let sides = [&drift.only_in_first, &drift.only_in_second]
            .into_iter()
            .zip(&drift.files)
            .filter(|(tables, _)| !tables.is_empty());
        let side = |(tables, file): (&Vec<String>, &String)| {
            let rest = (tables.len() > MAX_NAMED).then(|| format!("+{}", tables.len() - MAX_NAMED));
            let named: Vec<String> = tables.iter().take(MAX_NAMED).cloned().chain(rest).collect();
            self.say("only_in", &[("tables", &named.join(", ")), ("file", file)])
        };
        sides.map(side).collect::<Vec<_>>().join("; ")
    }

    /// "postgres 16 + prisma @ neon".
    fn name(&self, stack: &Stack) -> String {
        let engine = stack.engine.clone().unwrap_or_else(|| self.say("unknown_engine", &[]));
        let parts = [(" ", &stack.version), (" + ", &stack.orm), (" @ ", &stack.platform)];
        let parts = parts.into_iter().filter_map(|(sign, part)| Some(format!("{sign}{}", part.as_ref()?)));
        let mark = stack.optional.then(|| format!(", {}", self.say("optional", &[])));
        parts.chain(mark).fold(engine, |name, part| name + &part)
    }

    /// How a source of truth is spread over files, if it is.
    fn spread(&self, stack: &Stack) -> Option<String> {
        let files =
            Some(&stack.source_of_truth_files[usize::from(stack.has_entry).min(stack.source_of_truth_files.len())..]);
        let files = files.filter(|_| stack.source_of_truth_files.len() > 1)?;
        let folder = paths::common_folder(files.iter().map(String::as_str)).to_owned() + "/";
        let what =
            self.say(&format!("spread_{}", stack.form), &[("count", &files.len().to_string()), ("folder", &folder)]);
        Some(self.say(if stack.has_entry { "entry_of" } else { "part_of" }, &[("what", &what)]))
    }

    fn notes(&self, stack: &Stack) -> Vec<String> {
        let establish =
            stack.established_by.iter().map(|artifact| self.say("would_establish", &[("artifact", artifact)]));
        let drifts = stack.drift.iter().map(|drift| {
            self.say("drift_note", &[("count", &drift.tables.len().to_string()), ("module", &drift.module)])
        });
        self.spread(stack).into_iter().chain(establish).chain(drifts).collect()
    }
}

impl Databases {
    pub(crate) fn name_of(&self, stack: &Stack) -> String {
        self.wording.name(stack)
    }

    pub(crate) fn source_of(&self, stack: &Stack) -> Option<String> {
        let label = if stack.has_schema { "source_of_truth" } else { "seen_in" };
        stack.source_of_truth.as_ref().map(|file| self.wording.say(label, &[("file", file)]))
    }

    pub(crate) fn spread_of(&self, stack: &Stack) -> Option<String> {
        self.wording.spread(stack)
    }

    pub(crate) fn notes_on(&self, stack: &Stack) -> Vec<String> {
        self.wording.notes(stack)
    }
}

impl Render for Databases {
    fn text(&self, page: &mut Page) {
        let wording = &self.wording;
        self.hint.iter().for_each(|hint| page.line(hint));
        for stack in &self.stacks {
            let confidence =
                Styled(if stack.routing.can_cap { GREEN } else { YELLOW }, wording.say(stack.confidence, &[]));
            let place = stack
                .paradigm
                .iter()
                .chain([&stack.unit].into_iter().filter(|unit| *unit != "."))
                .cloned()
                .collect::<Vec<_>>();
            page.line(format_args!(
                "{} ({}): {confidence}",
                Styled(BOLD, plain(&wording.name(stack))),
                plain(&place.join(", "))
            ));
            self.source_of(stack).iter().for_each(|line| page.line(format_args!("  {}", plain(line))));
            wording.notes(stack).iter().for_each(|note| page.line(format_args!("  {}", Styled(DIM, plain(note)))));
        }
        if !self.questions.is_empty() {
            page.blank();
            page.line(Styled(BOLD, wording.say("questions", &[])));
            self.questions.iter().for_each(|question| page.wrapped("  ? ", 4, question.text.split(' '), " "));
        }
    }

    fn markdown(&self, page: &mut Page) {
        let wording = &self.wording;
        page.heading(1, wording.say("stores", &[]));
        self.hint.iter().for_each(|hint| page.line(hint));
        let row = |stack: &Stack| {
            let source = stack.source_of_truth.as_deref().map(code).unwrap_or_default();
            let paradigm = markdown(stack.paradigm.as_deref().unwrap_or(""));
            [
                markdown(&wording.name(stack)),
                paradigm,
                code(&stack.unit),
                source,
                wording.say(stack.confidence, &[]),
                markdown(&wording.notes(stack).join(" ")),
            ]
        };
        if !self.stacks.is_empty() {
            page.table(
                ["store", "paradigm", "unit", "source of truth", "confidence", "notes"],
                self.stacks.iter().map(row),
            );
        }
        if !self.questions.is_empty() {
            page.heading(2, wording.say("questions", &[]));
            self.questions.iter().for_each(|question| page.line(format_args!("- {}", markdown(&question.text))));
        }
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
