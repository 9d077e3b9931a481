//! Checks of extractors and languages.

use super::{Checker, Names, suggestion};
use crate::error::problem::Problem;
use crate::formats::grammar::{self, Grammar};
use crate::pack::format::{Emit, Extractor};
use crate::text::language::Language;

/// `let` and `join` lists are run by recursion.
pub const MAX_NAMED: usize = 64;

impl Checker<'_, '_> {
    pub(super) fn extractor(&mut self, extractor: &Extractor) {
        if extractor.files.is_empty() && extractor.languages.is_empty() && extractor.named_by.is_none() {
            let problem = Problem::new("no-files", "this extractor picks no files");
            self.report(problem.help("add `files: ['**/name']`, `languages` or `named_by`"), None);
        }
        let readers =
            [!extractor.select.is_empty(), !extractor.regex.is_empty(), extractor.syntax.is_some(), extractor.prose];
        if readers.iter().filter(|used| **used).count() + extractor.shapes().count() > 1 {
            let problem = Problem::new("two-readers", "an extractor has one reader");
            self.report(
                problem
                    .help("keep one of `select`, `regex`, `syntax`, `prose` and the readers of code, such as `call`"),
                None,
            );
        }
        for glob in extractor.files.iter().chain(extractor.exclude.iter()) {
            self.compiles("bad-glob", glob);
        }
        self.language_names(extractor.languages.iter().chain(&extractor.language));
        self.gate(extractor.when.as_ref());
        let mut names = self.captures(extractor);
        self.lets_fit(extractor.lets.len());
        for (name, template) in &extractor.lets {
            self.templates([template], Names::Exactly(&names));
            names.push(name.clone());
        }
        self.conditions(&extractor.required, Names::Exactly(&names));
        self.conditions(&extractor.refused, Names::Exactly(&names));
        self.condition(extractor.condition.as_ref(), Names::Exactly(&names));
        self.not_empty("emit", extractor.emit.len());
        self.emits(&extractor.emit, Names::Exactly(&names));
    }

    pub(super) fn lets_fit(&mut self, count: usize) {
        if count > MAX_NAMED {
            let problem = Problem::new("too-large", format!("more than {MAX_NAMED} entries in `let` and `join`"));
            self.report(problem.help("split the item"), None);
        }
    }

    pub(super) fn emits(&mut self, emits: &[Emit], names: Names<'_>) {
        for emit in emits {
            if emit.kind().is_empty() {
                let problem = Problem::new("empty", "this `emit` names no fact");
                self.report(
                    problem.help("start it with the kind and its value, as in `package: '{key}'`"),
                    Some("emit"),
                );
            }
            self.templates(emit.templates(), names);
        }
    }

    /// Compiles the reader, and returns the names that it captures.
    fn captures(&mut self, extractor: &Extractor) -> Vec<String> {
        let section = extractor.section.iter();
        let matchers = extractor.syntax.as_ref().map(|matcher| matcher.walk()).unwrap_or_default();
        let capturing = extractor.regex.iter().chain(&extractor.path).chain(section.clone().flat_map(|s| &s.from));
        let capturing: Vec<_> = capturing.chain(matchers.iter().flat_map(|matcher| &matcher.regex)).collect();
        let others = extractor.mentions.iter().chain(&extractor.gate).chain(section.flat_map(|section| &section.to));
        for pattern in capturing.iter().copied().chain(others) {
            self.regex(pattern);
        }
        if self.regex_room.is_none() {
            return Vec::new();
        }
        let mut names: Vec<&str> = capturing.iter().flat_map(|pattern| pattern.group_names()).collect();
        // The groups of a broken regex are unknown, but its text shows them well enough to spare follow-on errors.
        let broken = capturing.iter().filter(|pattern| pattern.get().is_none());
        names.extend(broken.flat_map(|pattern| pattern.source().split(['<', '>'])));
        for selector in extractor.select.iter() {
            names.extend(self.compiles("bad-selector", selector).into_iter().flat_map(|s| s.capture_names()));
        }
        let built_in: [(bool, &[&str]); 5] = [
            (!extractor.select.is_empty(), &["key", "value"]),
            (!extractor.regex.is_empty(), &["match"]),
            (extractor.extent.is_some(), &["block"]),
            (extractor.prose, &["text", "sentence", "index", "kind"]),
            (extractor.parses(), &["match", "index", "enclosing"]),
        ];
        names.extend(built_in.iter().filter(|(applies, _)| *applies).flat_map(|(_, names)| *names));
        names.extend(matchers.iter().flat_map(|matcher| matcher.name.as_deref()));
        names.extend(matchers.iter().flat_map(|matcher| matcher.pattern.iter()).flat_map(|p| grammar::variables(p)));
        names.extend(extractor.shapes().flat_map(|(_, shape)| shape.captures()));
        let mut names: Vec<String> = names.into_iter().map(String::from).collect();
        if extractor.parses() {
            self.matcher(extractor);
            names.extend(names.clone().iter().map(|name| format!("{name}.index")));
        }
        names
    }

    /// A pattern or node kind must suit at least one of the extractor's grammars.
    fn matcher(&mut self, extractor: &Extractor) {
        let by_glob = extractor.files.iter().filter_map(|glob| glob.get()).flat_map(|globs| &globs.0);
        let by_glob = by_glob.filter_map(|glob| self.rules.language_names.of(glob.text()));
        let named = extractor.languages.iter().filter_map(|name| self.rules.languages.get_index_of(name.as_str()));
        let mut languages: Vec<_> = named.chain(by_glob).collect();
        if languages.is_empty() && extractor.languages.is_empty() {
            languages = (0..self.rules.languages.len()).collect();
        }
        let syntaxes = languages.iter().filter_map(|id| self.rules.language(*id).1.syntax.as_ref());
        let mut grammars: Vec<Grammar> = syntaxes.flat_map(Grammar::all_of).collect();
        grammars.dedup();
        if grammars.is_empty() {
            let problem = Problem::new("no-grammar", "none of this extractor's languages has a grammar");
            return self.report(problem.help("read them with `regex`"), Some("syntax"));
        }
        let Some(top) = &extractor.syntax else { return };
        if !top.names_a_kind() {
            let problem = Problem::new("bad-pattern", "the top matcher needs a `pattern` or a `kind`");
            self.report(problem.help("say which nodes to look at"), Some("syntax"));
        }
        for matcher in top.walk() {
            for pattern in matcher.pattern.iter() {
                let mut results = grammars.iter().map(|grammar| grammar.pattern(pattern, matcher.selector.as_deref()));
                if let Some(Err(cause)) = results.next()
                    && results.all(|result| result.is_err())
                {
                    let help = "a pattern is one complete piece of code; give a fragment context and a `selector`";
                    self.report(Problem::new("bad-pattern", format!("bad pattern: {cause}")).help(help), Some(pattern));
                }
            }
            for kind in matcher.kind.iter().filter(|kind| grammars.iter().all(|g| g.kind_ids(kind).is_empty())) {
                let known = grammars[0].kind_names();
                let help =
                    suggestion(kind, known.iter().map(String::as_str), "see the tree-sitter grammar's node types");
                self.report(Problem::new("unknown-kind", format!("unknown node kind `{kind}`")).help(help), Some(kind));
            }
        }
    }

    pub(super) fn language(&mut self, language: &Language) {
        for pattern in [&language.impostor, &language.embedded, &language.before_doc_string].into_iter().flatten() {
            self.regex(pattern);
        }
        let named = language.syntax.iter().flat_map(|syntax| syntax.variants.values().chain([&syntax.grammar]));
        for name in named.filter(|name| Grammar::named(name).is_none()) {
            let help = format!("the built-in grammars are {}", Grammar::names().collect::<Vec<_>>().join(", "));
            self.report(Problem::new("no-grammar", format!("unknown grammar `{name}`")).help(help), Some(name));
        }
    }
}
