//! The readers of source code: one walk over its tree serves `syntax` and the readers of the code model.

mod matcher;
mod model;
mod outline;
mod shape;
mod text;

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use matcher::{Bindings, Bound, Memory};
use model::Model;
use outline::{Node, Outline};
use shape::Shapes;

use super::{Emitter, Job, Reading};
use crate::data::code::Role;
use crate::formats::grammar::Grammar;
use crate::pack::RuleSet;
use crate::pack::format::{Compiled, Matcher, Shape};
use crate::template::{Captures, Value, Values, values};
use crate::text::language::{LanguageId, Syntax};
use crate::text::{Span, paths};

/// The code model of each language and grammar, built when a file first needs it.
pub struct Models(Vec<[OnceLock<Model>; Grammar::COUNT]>);

impl Models {
    pub fn new(rules: &RuleSet<'_>) -> Models {
        Models(rules.languages.iter().map(|_| Default::default()).collect())
    }

    fn of(&self, language: LanguageId, grammar: Grammar, rules: &RuleSet<'_>) -> &Model {
        let forms = || rules.data.forms(rules.language(language).0);
        self.0[language][grammar.index()]
            .get_or_init(|| forms().map(|forms| Model::new(forms, grammar)).unwrap_or_default())
    }
}

#[derive(Clone, Copy)]
enum Reader<'a> {
    Syntax(&'a Matcher, &'a Compiled),
    Code(Role, &'a Shape, &'a Model),
}

/// Returns whether the file has a grammar.
pub fn read<'p>(jobs: &mut [Job<'p>], models: &Models, reading: &Reading<'_>, emitter: &mut Emitter<'_, 'p>) -> bool {
    let Some(syntax) = reading.language().and_then(|language| language.syntax.as_ref()) else { return false };
    let variant = syntax.variants.get(&paths::extension(reading.path).to_lowercase());
    let Some(grammar) = Grammar::named(variant.unwrap_or(&syntax.grammar)) else { return false };
    let (root, stopped_at) = grammar.parse(reading.text);
    if stopped_at.is_some() {
        emitter.warn(stopped_at, "parsing ran past its budget here; the rest of the file was not searched");
    }
    let Some(root) = root else { return true };
    let mut by_kind: FxHashMap<u16, Vec<_>> = FxHashMap::default();
    for (place, job) in jobs.iter().enumerate() {
        let mut add = |kinds: Vec<u16>, reader| {
            kinds.into_iter().for_each(|kind| by_kind.entry(kind).or_default().push((place, reader)))
        };
        if let Some(matcher) = job.extractor.syntax.as_deref() {
            let compiled = &job.extractor.compiled.by_grammar[grammar.index()];
            let compiled = compiled.get_or_init(|| Box::new(Compiled::new(matcher, grammar)));
            add(compiled.kinds(), Reader::Syntax(matcher, compiled));
        }
        for ((role, shape), language) in job.extractor.shapes().zip(reading.language) {
            let model = models.of(language, grammar, reading.rules);
            add(model.kinds_of(role), Reader::Code(role, shape, model));
        }
    }
    let functions: Vec<u16> = syntax.functions.iter().flat_map(|kind| grammar.kind_ids(kind)).collect();
    let outline = Outline::new(&root, reading.text, &functions);
    let memory = Memory::default();
    let mut is_broken = stopped_at.is_none() && root.root().get_inner_node().has_error();
    for node in outline.nodes() {
        if is_broken && (node.inner().is_error() || node.inner().is_missing()) {
            emitter.warn(Some(node.range().start), "this does not parse; whatever could be read was used");
            is_broken = false;
        }
        for &(place, reader) in by_kind.get(&node.kind_id()).into_iter().flatten() {
            let extractor = jobs[place].extractor;
            jobs[place].run(emitter, |emitter| {
                let matches = match reader {
                    Reader::Syntax(matcher, compiled) => {
                        compiled.matches(matcher, node, &Bindings::new(), &memory).into()
                    }
                    Reader::Code(role, shape, model) => {
                        Shapes { model, syntax, memory: &memory }.reader(role, shape, node)
                    }
                };
                for bindings in matches {
                    emitter.matched(extractor, &Found { reading, syntax, node, bindings }, Span::new(node.range()));
                }
            });
        }
    }
    true
}

struct Found<'a, 't> {
    reading: &'a Reading<'a>,
    syntax: &'a Syntax,
    node: Node<'t>,
    bindings: Bindings<'t>,
}

/// The number of the matched node itself; those of captures are their places in the bindings.
const MATCHED: usize = usize::MAX;

impl Found<'_, '_> {
    fn value(&self, node: Node<'_>, number: usize) -> Value<'_> {
        Value { node: Some(number), ..self.reading.value(node.range()) }
    }

    fn enclosing(&self) -> Value<'_> {
        let function = self.node.function();
        // Only its place is ever wanted, and its text may be long.
        Value { span: Some(function.map_or(Span::ALL, |function| Span::new(function.range()))), ..Value::new("{}") }
    }
}

impl Captures for Found<'_, '_> {
    fn get(&self, name: &str) -> Values<'_> {
        let bound = |name| self.bindings.iter().enumerate().filter(move |(_, (known, _))| known == name);
        let captured: Values<'_> = bound(name)
            .map(|(number, (_, bound))| match bound {
                Bound::Node(node) => self.value(*node, number),
                Bound::Text(range) => self.reading.value(range.clone()),
            })
            .collect();
        let index = |node: Node<'_>| Value::new(node.index().to_string());
        match (name, name.strip_suffix(".index")) {
            _ if !captured.is_empty() => captured,
            ("match", _) => smallvec::smallvec![self.value(self.node, MATCHED)],
            ("enclosing", _) => smallvec::smallvec![self.enclosing()],
            ("index" | "match.index", _) => smallvec::smallvec![index(self.node)],
            (_, Some(name)) => bound(name).filter_map(|(_, (_, bound))| bound.node()).map(index).collect(),
            _ => values(None::<&str>),
        }
    }

    fn node_text(&self, number: usize) -> Vec<String> {
        let node = self.bindings.get(number).and_then(|(_, bound)| bound.node()).unwrap_or(self.node);
        text::strings(node, self.syntax, self.reading, 0)
    }
}
