//! From a match to facts.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::Reading;
use crate::effort;
use crate::fact::{Fact, Warning, kind};
use crate::pack::format::{Emit, Extractor};
use crate::template::selector::Selector;
use crate::template::{Captures, Context, Scope, Values, at_most, reference, values};
use crate::text::{Span, line_of};

impl Emit {
    pub fn applies<'a>(&'a self, scope: Scope<'a>) -> bool {
        self.control("if").is_none_or(|test| scope.is_filled(test))
            && !self.control("unless").is_some_and(|test| scope.is_filled(test))
    }

    /// One fact like `base` for each combination of values.
    pub fn render<'a>(&'a self, scope: Scope<'a>, base: &Fact, mut found: impl FnMut(Fact)) {
        let mut entries = self.entries();
        let Some(own) = entries.next().map(|(_, template)| scope.render(template)).filter(|own| !own.is_empty()) else {
            return;
        };
        let attributes: SmallVec<[(&str, Values<'_>); 6]> = entries
            .map(|(key, template)| (key, scope.render(template)))
            .filter(|(_, values)| !values.is_empty())
            .collect();
        let combinations = attributes.iter().fold(1_usize, |count, (_, values)| count.saturating_mul(values.len()));
        let all = own.iter().flat_map(|value| (0..combinations).map(move |combination| (value, combination)));
        for (value, mut combination) in at_most(all) {
            let kept = base.attributes.iter().filter(|(key, _)| attributes.iter().all(|(new, _)| key != new)).cloned();
            let chosen = attributes.iter().map(|(key, values)| {
                let value = &values[combination % values.len()];
                combination /= values.len();
                (SmolStr::new(key), SmolStr::new(&value.text))
            });
            let attributes: SmallVec<[_; 6]> = kept.chain(chosen).collect();
            let (spelled, attributes) = (value.spelled.unwrap_or(base.spelled), attributes.into_iter().collect());
            let fact = Fact { value: SmolStr::new(&value.text), spelled, attributes, ..*base };
            if !effort::keep(fact.bytes()) {
                return;
            }
            found(fact);
        }
    }

    /// The range that a control key such as `over` refers to.
    pub fn span<'a>(&'a self, key: &str, scope: Scope<'a>) -> Option<Span> {
        reference::split(&scope.first(self.control(key)?)?)?.1.span
    }
}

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
        let scope = Scope { captures: &captures, context: Context { position: place.start, ..context } };
        scope.with_lets(&extractor.lets, &mut |scope| {
            if !scope.passes(&extractor.required, &extractor.refused) || !scope.holds(extractor.condition.as_ref()) {
                return;
            }
            for emit in extractor.emit.iter().filter(|emit| self.wanted.contains(emit.kind()) && emit.applies(scope)) {
                let kind = emit.kind();
                let at = emit.span("at", scope);
                let range = emit.span("over", scope).unwrap_or(if kind == kind::SYMBOL { Span::ALL } else { place });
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
        let path = self.context.repo.path_in_unit(self.reading.id);
        let pattern = self.extractor.path.as_ref().filter(|pattern| pattern.group_names().any(|group| group == name));
        let groups = pattern.and_then(|pattern| pattern.get()?.captures(path.as_bytes()));
        values(groups.and_then(|groups| path.get(groups.name(name)?.range())).map(Cow::Borrowed))
    }

    fn select(&self, selector: &Selector) -> Values<'_> {
        self.captures.select(selector)
    }

    fn node_text(&self, node: usize) -> Vec<String> {
        self.captures.node_text(node)
    }
}
