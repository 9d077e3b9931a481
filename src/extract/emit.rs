//! From a match to facts.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Reading;
use crate::effort;
use crate::fact::{Fact, Warning, kind};
use crate::pack::format::{Control, Extractor};
use crate::template::selector::Selector;
use crate::template::{Captures, Context, Scope, Values, values};
use crate::text::regex::named;
use crate::text::{Span, line_of};

/// A new fact, and the extractor that made it; the sweep is none.
pub struct Made<'p> {
    pub pick: Option<usize>,
    pub kind: &'p str,
    pub fact: Fact,
}

/// Collects the facts and warnings of one file.
pub struct Emitter<'a, 'p> {
    reading: &'a Reading<'a>,
    context: Context<'a>,
    wanted: &'a FxHashSet<&'p str>,
    /// The extractor at work, by its place in the wave.
    pub pick: usize,
    pub facts: Vec<Made<'p>>,
    pub warnings: Vec<Warning>,
}

impl<'a, 'p> Emitter<'a, 'p> {
    pub fn new(reading: &'a Reading<'a>, context: Context<'a>, wanted: &'a FxHashSet<&'p str>) -> Self {
        Emitter { reading, context, wanted, pick: 0, facts: Vec::new(), warnings: Vec::new() }
    }

    pub fn warn(&mut self, position: Option<usize>, message: &str) {
        let line = position
            .map(|position| line_of(self.reading.text, position.min(self.reading.text.len().saturating_sub(1))));
        // A parser may quote the text that it stumbled on.
        self.warnings.push(Warning::new(self.reading.path, line, self.reading.secrets.redact(message)));
    }

    /// `place` is [`Span::ALL`] where the match is the file itself.
    pub fn matched(&mut self, extractor: &'p Extractor, captures: &dyn Captures, place: Span) {
        if !effort::spend(1) {
            return;
        }
        let (reading, context, pick) = (self.reading, self.context, Some(self.pick));
        let captures = Match { extractor, captures, reading, context, place };
        let private_rewrites = Some(&*extractor.private_rewrites);
        let scope =
            Scope { captures: &captures, context: Context { position: place.start, private_rewrites, ..context } };
        scope.with_lets(&extractor.lets, &mut |scope| {
            if !scope.passes(&extractor.required, &extractor.refused) || !scope.holds(extractor.condition.as_ref()) {
                return;
            }
            for emit in extractor.emit.iter().filter(|emit| self.wanted.contains(emit.kind()) && emit.applies(scope)) {
                let kind = emit.kind();
                let at = emit.span(Control::At, scope);
                let range =
                    emit.span(Control::Over, scope).unwrap_or(if kind == kind::SYMBOL { Span::ALL } else { place });
                let line = u32::from(at.is_some() || place != Span::ALL);
                let base = Fact { line, position: at.unwrap_or(place).start, range, ..Fact::of_file(reading.id, "") };
                emit.render(scope, &base, |fact| self.facts.push(Made { pick, kind, fact }));
            }
        });
    }

    /// Gives every fact that has a line its number, in one pass over the text.
    pub fn number_lines(&mut self) {
        let text = self.reading.text.as_bytes();
        let mut located: Vec<&mut Fact> =
            self.facts.iter_mut().map(|made| &mut made.fact).filter(|fact| fact.line != 0).collect();
        located.sort_by_key(|fact| fact.position);
        let (mut line, mut counted) = (1, 0);
        for fact in located {
            let position = (fact.position as usize).min(text.len().saturating_sub(1));
            line += memchr::memchr_iter(b'\n', &text[counted..position]).count() as u32;
            (fact.line, counted) = (line, position);
        }
    }
}

/// A reader's captures, with those that every match has.
struct Match<'a> {
    extractor: &'a Extractor,
    captures: &'a dyn Captures,
    reading: &'a Reading<'a>,
    context: Context<'a>,
    place: Span,
}

impl Captures for Match<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        let captured = self.captures.get(name);
        if !captured.is_empty() {
            return captured;
        }
        if name == "line" {
            // Counting line ends is many times faster than copying text.
            effort::spend_on_text(self.place.start as usize / 16);
            return values(Some(line_of(self.reading.text, self.place.start as usize).to_string()));
        }
        let path = self.context.capture("file.path").unwrap_or("");
        let pattern = self.extractor.path.as_ref().filter(|pattern| pattern.group_names().any(|group| group == name));
        let groups = pattern.and_then(|pattern| pattern.get()?.groups_at(path.as_bytes(), 0));
        values(groups.and_then(|groups| path.get(named(&groups, name)?)).map(Cow::Borrowed))
    }

    fn select(&self, selector: &Selector) -> Values<'_> {
        self.captures.select(selector)
    }

    fn node_text(&self, node: usize) -> Vec<String> {
        self.captures.node_text(node)
    }
}
