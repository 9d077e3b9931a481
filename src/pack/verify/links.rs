//! Checks of links, ecosystems and modules.

use super::{Checker, Names};
use crate::error::problem::Problem;
use crate::pack::format::{Ecosystem, Link, Modules};

impl Checker<'_, '_> {
    pub(super) fn link(&mut self, link: &Link) {
        let forms = [link.from.is_some(), link.compose.is_some(), link.replay.is_some()];
        let acts = !link.emit.is_empty() || link.set.is_some() || link.drop || link.fill.is_some();
        if forms.iter().filter(|used| **used).count() != 1 || link.from.is_some() != acts {
            let help = "write `from` with `emit`, `set`, `drop` or `fill`; or `compose` alone; or `replay` alone";
            self.report(Problem::new("bad-link", "this link does not say what to do").help(help), None);
        }
        self.gate(link.when.as_ref());
        self.lets_fit(link.lets.len() + link.join.len());
        let joins: Vec<&str> = link.join.iter().map(|join| join.name.as_str()).collect();
        let names = Names::OfFact(&joins);
        self.templates(link.templates(), names);
        self.emits(&link.emit, names);
        link.conditions().for_each(|conditions| self.conditions(conditions, names));
        let ifs = link.join.iter().map(|join| &join.condition).chain([&link.condition]);
        ifs.for_each(|condition| self.condition(condition.as_ref(), names));
        if let Some(fill) = &link.fill
            && self.regex(&fill.pattern).is_some()
            && !fill.pattern.group_names().any(|name| name == "name")
        {
            let problem = Problem::new("unknown-capture", "a `fill` pattern needs a group `name`");
            self.report(problem.help("write it as `(?<name>...)`"), Some(fill.pattern.source()));
        }
    }

    pub(super) fn ecosystem(&mut self, ecosystem: &Ecosystem) {
        let modules = ecosystem.imports.iter().chain(ecosystem.names.values()).flat_map(|templates| templates.iter());
        self.templates(modules.chain(&ecosystem.undeclared), Names::OfFact(&[]));
    }

    pub(super) fn modules(&mut self, modules: &Modules) {
        self.language_names(modules.languages.iter());
        for pattern in modules.defines.iter().chain(&modules.passes_on) {
            self.regex(pattern);
        }
        modules.rewrite.iter().for_each(|name| self.rewrite(name, name));
    }
}
