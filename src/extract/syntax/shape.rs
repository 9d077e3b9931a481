//! Matches what a reader such as `call` or `class` asks for against the code model.

use smallvec::{SmallVec, smallvec};

use super::matcher::{Bindings, Bound, Memory, overlaid};
use super::model::{Model, Nodes, nth_of};
use super::{Node, text};
use crate::data::code::{Part, Role};
use crate::effort;
use crate::pack::format::{Place, Shape, Slot, Sort, Term};
use crate::text::language::Syntax;

/// Every set of captures under which something holds. None means that it does not.
type Matches<'t> = SmallVec<[Bindings<'t>; 1]>;

/// Whether several pieces that fit give a match each.
#[derive(Clone, Copy, PartialEq)]
enum Take {
    First,
    Each,
    /// They give one match between them.
    Together,
}

pub struct Shapes<'a, 't> {
    pub model: &'a Model,
    pub syntax: &'a Syntax,
    pub memory: &'a Memory<'t>,
}

fn holds<'t>(is_true: bool) -> Matches<'t> {
    if is_true { smallvec![Bindings::new()] } else { Matches::new() }
}

/// Every combination of the matches so far with those of the next test, which runs only while there are some.
fn and<'t>(so_far: &mut Matches<'t>, next: impl FnOnce() -> Matches<'t>) {
    if !so_far.is_empty() {
        let next = next();
        match (&so_far[..], &next[..]) {
            (_, []) => so_far.clear(),
            (_, [new]) if new.is_empty() => {}
            ([old], _) if old.is_empty() => *so_far = next,
            _ => *so_far = so_far.iter().flat_map(|old| next.iter().map_while(|new| overlaid(old, new))).collect(),
        }
    }
}

/// The matches of some candidates. Without captures, one says as much as many.
fn among<'t>(candidates: impl Iterator<Item = Matches<'t>>, take: Take, is_optional: bool) -> Matches<'t> {
    let mut found = Matches::new();
    for matches in candidates.take_while(|_| effort::spend(1)).filter(|matches| !matches.is_empty()) {
        let is_enough = take == Take::First || matches.iter().all(Vec::is_empty);
        if found.is_empty() || !is_enough {
            found.extend(matches);
        }
        if take == Take::First {
            break;
        }
    }
    match take {
        _ if found.is_empty() => holds(is_optional),
        Take::Together => smallvec![found.concat()],
        Take::First | Take::Each => found,
    }
}

impl<'t> Shapes<'_, 't> {
    pub fn reader(&self, role: Role, shape: &Shape, node: Node<'t>) -> Matches<'t> {
        if self.model.is(node, role) { self.shape(shape, node, Some(role)) } else { Matches::new() }
    }

    fn term(&self, term: &Term, node: Node<'t>) -> Matches<'t> {
        match term {
            Term::Capture { name, .. } => smallvec![vec![(name.into(), Bound::Node(node))]],
            Term::Word(word) => holds(self.is_word(node, word)),
            Term::Any(terms) => {
                terms.iter().map(|term| self.term(term, node)).find(|found| !found.is_empty()).unwrap_or_default()
            }
            Term::Shape(shape) => self.shape(shape, node, None),
        }
    }

    fn one_of(&self, term: &Term, nodes: impl IntoIterator<Item = Node<'t>>, take: Take) -> Matches<'t> {
        let take = if term.is_together() { Take::Together } else { take };
        among(nodes.into_iter().map(|node| self.term(term, node)), take, term.is_optional())
    }

    /// `reader` is the key that the shape stands under, which decides what `class`, `function` and `field` mean in it.
    fn shape(&self, shape: &Shape, node: Node<'t>, reader: Option<Role>) -> Matches<'t> {
        let model = self.model;
        let mut found = holds(shape.kind.is_empty() || shape.kind.iter().any(|sort| self.is_sort(node, *sort)));
        if let Some(term) = &shape.name {
            and(&mut found, || self.one_of(term, model.name(node), Take::First));
        }
        if found.is_empty() {
            return found;
        }
        let mut test = |term: &Option<Term>, take: Take, nodes: &dyn Fn() -> Nodes<'t>| {
            term.iter().for_each(|term| and(&mut found, || self.one_of(term, nodes(), take)));
        };
        test(&shape.is, Take::First, &|| smallvec![node]);
        test(&shape.capture, Take::First, &|| smallvec![node]);
        for (term, part, take) in [
            (&shape.decorator, Part::Decorators, Take::Each),
            (&shape.base, Part::Bases, Take::Each),
            (&shape.modifier, Part::Modifiers, Take::First),
            (&shape.on, Part::On, Take::First),
            (&shape.callee, Part::Callee, Take::First),
            (&shape.block, Part::Block, Take::First),
            (&shape.declared_type, Part::Type, Take::First),
            (&shape.value, Part::Value, Take::Each),
            (&shape.target, Part::Target, Take::Each),
            (&shape.superclass, Part::Superclass, Take::First),
            (&shape.module, Part::Module, Take::Each),
            (&shape.alias, Part::Alias, Take::Each),
            (&shape.comment, Part::Comments, Take::Each),
        ] {
            test(term, take, &|| model.parts(node, part));
        }
        test(&shape.key, Take::First, &|| model.key_of(node).into_iter().collect());
        test(&shape.parent, Take::First, &|| model.holder(node).into_iter().collect());
        test(&shape.each, Take::Each, &|| self.items(node));
        test(&shape.returns, Take::Each, &|| self.returned(node));
        if found.is_empty() {
            return found;
        }
        for (slots, part) in [
            (&shape.args, Part::Args),
            (&shape.types, Part::Types),
            (&shape.keys, Part::Items),
            (&shape.params, Part::Params),
        ] {
            slots.iter().for_each(|(slot, term)| and(&mut found, || self.slot(slot, term, node, part)));
        }
        shape.readers().for_each(|(role, inner)| and(&mut found, || self.related(role, inner, node, reader)));
        self.surroundings(shape, node, &mut found);
        shape.all.iter().for_each(|part| {
            and(&mut found, || among([self.shape(part, node, reader)].into_iter(), Take::First, part.optional))
        });
        if !shape.any.is_empty() {
            and(&mut found, || among(shape.any.iter().map(|part| self.shape(part, node, reader)), Take::First, false));
        }
        and(&mut found, || holds(shape.not.iter().all(|part| self.shape(part, node, reader).is_empty())));
        found
    }

    /// The keys that search the code around a node, or in it.
    fn surroundings(&self, shape: &Shape, node: Node<'t>, found: &mut Matches<'t>) {
        let is_call = |node: &Node<'t>| self.model.is(*node, Role::Call);
        if let Some(term) = &shape.earlier {
            let receivers = std::iter::successors(self.receiver(node), |node| self.receiver(*node));
            and(found, || self.one_of(term, receivers.filter(is_call), Take::First));
        }
        if let Some(term) = &shape.later {
            let calls = std::iter::successors(self.next_call(node), |node| self.next_call(*node));
            and(found, || self.one_of(term, calls.take_while(|_| effort::spend(1)), Take::First));
        }
        if let Some(term) = &shape.inside {
            and(found, || self.one_of(term, node.ancestors(), Take::First));
        }
        if let Some(term) = &shape.has {
            and(found, || self.one_of(term, node.descendants(), Take::Each));
        }
    }

    fn related(&self, role: Role, shape: &Shape, node: Node<'t>, reader: Option<Role>) -> Matches<'t> {
        let model = self.model;
        let around = || node.ancestors().take_while(|_| effort::spend(1)).filter(|above| model.is(*above, role));
        let (nodes, take): (Nodes<'t>, Take) = match (reader, role) {
            (Some(Role::Class), Role::Field) => (model.parts(node, Part::Fields), Take::Each),
            (Some(Role::Class), Role::Function) => (model.parts(node, Part::Functions), Take::Each),
            (Some(_), Role::Class) if model.has_part(node, Part::Class) => {
                (model.parts(node, Part::Class), Take::First)
            }
            (Some(_), Role::Class) => (around().take(1).collect(), Take::First),
            (Some(_), Role::Function) => {
                (around().filter(|above| model.name(*above).is_some()).take(1).collect(), Take::First)
            }
            _ => return among([self.reader(role, shape, node)].into_iter(), Take::First, shape.optional),
        };
        let matches = nodes.into_iter().map(|other| match take {
            Take::First => self.memory.recall(shape, other, || self.shape(shape, other, Some(role)).into_vec()).into(),
            _ => self.shape(shape, other, Some(role)),
        });
        among(matches, if shape.together { Take::Together } else { take }, shape.optional)
    }

    fn slot(&self, slot: &Slot, term: &Term, node: Node<'t>, part: Part) -> Matches<'t> {
        let model = self.model;
        let entry = |item: Node<'t>| if part == Part::Params { (None, item) } else { model.entry(item) };
        let entries: SmallVec<[_; 4]> = model.parts(node, part).into_iter().map(entry).collect();
        let is_options = |value: &Node<'t>| part == Part::Args && model.is(*value, Role::Object);
        let positional: Nodes<'t> =
            entries.iter().filter(|(key, _)| key.is_none() || part == Part::Items).map(|(_, value)| *value).collect();
        let has_names = slot.places.iter().any(|place| matches!(place, Place::Named(_)));
        let at = |place: &Place| -> Nodes<'t> {
            match place {
                Place::EachFrom(first) => positional.iter().copied().skip(*first).collect(),
                // In `0|name` an object at 0 is not the argument, but may hold it.
                Place::Position(nth) => {
                    nth_of(&positional, *nth).into_iter().filter(|value| !has_names || !is_options(value)).collect()
                }
                Place::Named(name) => {
                    let options = positional.iter().copied().filter(is_options);
                    let inner = options.flat_map(|object| model.parts(object, Part::Items)).map(entry);
                    let named = entries
                        .iter()
                        .copied()
                        .chain(inner)
                        .filter(|(key, _)| key.is_some_and(|key| self.is_word(key, name)));
                    named.map(|(_, value)| value).take(1).collect()
                }
            }
        };
        let take =
            if slot.places.iter().any(|place| matches!(place, Place::EachFrom(_))) { Take::Each } else { Take::First };
        self.one_of(term, slot.places.iter().flat_map(at), take)
    }

    fn items(&self, node: Node<'t>) -> Nodes<'t> {
        if !self.model.has_part(node, Part::Items) {
            return smallvec![node];
        }
        self.model.parts(node, Part::Items).into_iter().map(|item| self.model.entry(item).1).collect()
    }

    fn returned(&self, function: Node<'t>) -> Nodes<'t> {
        let model = self.model;
        let owner = |node: Node<'t>| node.ancestors().find(|above| model.is(*above, Role::Function));
        let statements =
            function.descendants().take_while(|_| effort::spend(1)).filter(|node| model.is(*node, Role::Return));
        let own = statements.filter(|statement| owner(*statement) == Some(function));
        let mut results: Nodes<'t> = own.flat_map(|statement| model.parts(statement, Part::Result)).collect();
        // A body that is one expression, or ends in one. A block that returns is neither.
        if results.is_empty() {
            results = model.parts(function, Part::Result);
        }
        results
    }

    fn receiver(&self, node: Node<'t>) -> Option<Node<'t>> {
        self.model.parts(node, Part::On).first().copied()
    }

    /// The call that is made on this node's result.
    fn next_call(&self, node: Node<'t>) -> Option<Node<'t>> {
        let call = node.ancestors().take_while(|_| effort::spend(1)).find(|above| self.model.is(*above, Role::Call))?;
        (self.receiver(call) == Some(node)).then_some(call)
    }

    fn is_word(&self, node: Node<'t>, word: &str) -> bool {
        // Most are a bare name against a list of others, which the last letter tells apart.
        let [last, wanted] = [node.text(), word].map(|text| text.bytes().last().unwrap_or(0));
        if last.is_ascii_alphanumeric() && !last.eq_ignore_ascii_case(&wanted) && node.first_child().is_none() {
            return false;
        }
        if node.is_one_of(&self.syntax.strings) {
            return text::unquoted(node) == word;
        }
        let is_flag = || matches!(word, "true" | "false") && node.text().eq_ignore_ascii_case(word);
        let mut rest = Some(node).filter(|node| self.is_name(*node));
        node.text() == word
            || is_flag()
            || word.rsplit('.').all(|segment| {
                let Some(node) = rest else { return false };
                rest = self.receiver(node);
                self.model.name(node).is_some_and(|name| name.text().trim_start_matches('$') == segment)
            })
    }

    /// A call's result and a declaration are not the name that they bear.
    fn is_name(&self, node: Node<'t>) -> bool {
        let is_call =
            self.model.is(node, Role::Call) && (self.model.has_part(node, Part::Callee) || node.text().ends_with(')'));
        !is_call
            && !self.model.is(node, Role::Function)
            && !self.model.has_part(node, Part::Target)
            && !node.is_one_of(&self.syntax.words)
            && self.model.name(node).is_some()
    }

    fn is_sort(&self, node: Node<'t>, sort: Sort) -> bool {
        let is_string = || node.is_one_of(&self.syntax.strings);
        match sort {
            Sort::String => is_string(),
            Sort::Text => is_string() || node.is_one_of(&self.syntax.concatenations) || self.is_name(node),
            Sort::Name => !is_string() && self.is_name(node),
            Sort::Call => self.model.is(node, Role::Call),
            Sort::Function => self.model.is(node, Role::Function),
            Sort::Object => self.model.is(node, Role::Object),
            Sort::Block => self.model.is(node, Role::Block),
            Sort::Statement => self.model.is(node, Role::Statement),
            Sort::Return => self.model.is(node, Role::Return),
            Sort::List => self.model.has_part(node, Part::Items) && !self.model.is(node, Role::Object),
        }
    }
}
