//! The run report as text and as Markdown.

use super::{Command, Run, RunUnit, Variable};
use crate::fact::Warning;
use crate::report::output::{BOLD, DIM, Page, Styled, code, markdown, plain};
use crate::report::{Render, questions, to_json};
use crate::text::paths;

const NOTHING: &str = "Nothing shows how to build, test or start this repository.";

impl Command {
    /// With the folder, where that is not the unit's own.
    pub(crate) fn typed_for(&self, unit: &str) -> String {
        match self.directory.as_str() {
            folder if folder == unit => self.command.clone(),
            paths::ROOT => format!("{}  (at the root)", self.command),
            folder => format!("{}  (in {folder})", self.command),
        }
    }

    fn place(&self) -> String {
        self.evidence.first().map(|best| best.place()).unwrap_or_default()
    }
}

impl RunUnit {
    /// Each list with its title. With `room`, a longer one is cut.
    fn lists(&self, room: Option<usize>) -> Vec<(&'static str, Vec<String>)> {
        let names = |required: bool| {
            self.variables.iter().filter(|one| one.required == required).map(|one| one.name.clone()).collect()
        };
        let ports = self.ports.iter().map(u16::to_string).collect();
        let mut lists = vec![
            ("ports", ports),
            ("needs", self.needs.clone()),
            ("required", names(true)),
            ("optional", names(false)),
        ];
        lists.retain(|(_, items): &(_, Vec<String>)| !items.is_empty());
        for (_, items) in &mut lists {
            if let Some(room) = room.filter(|room| items.len() > room + 1) {
                let rest = items.split_off(room).len();
                items.push(format!("and {rest} more with --details"));
            }
        }
        lists
    }
}

impl Run {
    /// Units that differ only in their folder are shown once, unless details are wanted.
    fn groups(&self) -> Vec<Vec<&RunUnit>> {
        let mut groups: indexmap::IndexMap<_, Vec<&RunUnit>> = indexmap::IndexMap::new();
        for unit in &self.units {
            let commands: Vec<_> = unit.commands.iter().map(|one| (&one.purpose, one.typed_for(&unit.path))).collect();
            groups.entry((commands, unit.lists(None), self.details.then_some(&unit.path))).or_default().push(unit);
        }
        groups.into_values().collect()
    }
}

impl Render for Run {
    fn text(&self, page: &mut Page) {
        const TITLE_WIDTH: usize = 9;
        const COMMAND_WIDTH: usize = 52;
        let room = (!self.details).then_some(if self.units.len() > 4 { 6 } else { 24 });
        self.units.is_empty().then(|| page.line(NOTHING));
        for alike in self.groups() {
            let unit = alike[0];
            page.blank();
            page.line(Styled(BOLD, plain(&unit.path)));
            for command in &unit.commands {
                let lead = format!("  {:TITLE_WIDTH$}", plain(&command.purpose));
                let place = Styled(DIM, plain(&format!("{:7}  {}", command.by, command.place())));
                page.columns(lead, TITLE_WIDTH + 2, &command.typed_for(&unit.path), COMMAND_WIDTH, place);
            }
            let others =
                (alike.len() > 1).then(|| ("same in", alike[1..].iter().map(|other| other.path.clone()).collect()));
            for (title, items) in unit.lists(room).into_iter().chain(others) {
                page.wrapped(
                    format!("  {title:TITLE_WIDTH$}"),
                    TITLE_WIDTH + 2,
                    items.iter().map(String::as_str),
                    ", ",
                );
            }
        }
        questions::write_text(&self.questions, !self.details, page);
    }

    fn markdown(&self, page: &mut Page) {
        page.heading(1, "How to run it");
        self.units.is_empty().then(|| page.line(NOTHING));
        for unit in &self.units {
            page.heading(2, code(&unit.path));
            let command = |one: &Command| {
                [markdown(&one.purpose), code(&one.command), code(&one.directory), markdown(&one.place())]
            };
            if !unit.commands.is_empty() {
                page.table(["purpose", "command", "in", "evidence"], unit.commands.iter().map(command));
            }
            for (title, items) in unit.lists(None).into_iter().filter(|(title, _)| ["ports", "needs"].contains(title)) {
                page.line(format_args!("- {title}: {}", markdown(&items.join(", "))));
            }
            let variable = |one: &Variable| {
                let [required, known] =
                    [one.required, one.in_template].map(|flag| if flag { "yes" } else { "no" }.into());
                [
                    code(&one.name),
                    required,
                    known,
                    one.evidence.first().map(|best| markdown(&best.place())).unwrap_or_default(),
                ]
            };
            if !unit.variables.is_empty() {
                page.table(["variable", "required", "in the template", "read in"], unit.variables.iter().map(variable));
            }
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
