//! The code model: calls, classes, functions and fields with their parts, whatever the grammar.

use smallvec::{SmallVec, smallvec};

use super::{Grammar, Node};
use crate::data::code::{self, Part, Role, Way};
use crate::effort;

pub type Nodes<'t> = SmallVec<[Node<'t>; 2]>;

/// A language's forms, with the kinds and fields of one grammar as its numbers.
#[derive(Default)]
pub struct Model(Vec<Option<Form>>);

struct Form {
    role: Option<Role>,
    otherwise: Option<Role>,
    parts: Vec<(Part, Vec<Path>)>,
}

type Path = Vec<Step>;

struct Step {
    way: Direction,
    /// `None` keeps every kind. A kind that the grammar lacks matches nothing.
    kinds: Option<Vec<u16>>,
    nth: Option<isize>,
}

enum Direction {
    Stay,
    Field(Option<u16>),
    Content,
    Children,
    Parent,
    Before,
    Comments,
}

impl Model {
    pub fn new(forms: &code::Forms, grammar: Grammar) -> Model {
        let path = |path: &code::Path| path.0.iter().map(|step| Step::new(step, grammar)).collect();
        let form = |form: &code::Form| Form {
            role: form.is,
            otherwise: form.otherwise,
            parts: form
                .parts
                .iter()
                .map(|(part, paths)| (*part, paths.iter().filter_map(|one| one.get()).map(path).collect()))
                .collect(),
        };
        let kinds = forms.iter().flat_map(|(kinds, form)| kinds.split(' ').map(move |kind| (kind, form)));
        let mut by_kind = Vec::new();
        for (kind, written) in
            kinds.filter_map(|(kind, written)| Some((usize::from(grammar.named_kind(kind)?), written)))
        {
            by_kind.resize_with(by_kind.len().max(kind + 1), || None);
            by_kind[kind] = Some(form(written));
        }
        Model(by_kind)
    }

    fn form(&self, node: Node<'_>) -> Option<&Form> {
        self.0.get(usize::from(node.kind_id()))?.as_ref()
    }

    pub fn kinds_of(&self, role: Role) -> Vec<u16> {
        let fits = |form: &Form| form.role.iter().chain(&form.otherwise).any(|own| counts_as(*own, role));
        self.0
            .iter()
            .zip(0..=u16::MAX)
            .filter(|(form, _)| form.as_ref().is_some_and(fits))
            .map(|(_, kind)| kind)
            .collect()
    }

    pub fn is(&self, node: Node<'_>, role: Role) -> bool {
        let Some(form) = self.form(node) else { return false };
        let [usually, otherwise] = [form.role, form.otherwise].map(|own| own.is_some_and(|own| counts_as(own, role)));
        let condition = || self.own(node, Part::If).is_none_or(|found| !found.is_empty());
        (usually || otherwise) && if condition() { usually } else { otherwise }
    }

    /// The nearest piece that holds a node: what is described, and is neither a wrapper nor an entry.
    pub fn holder<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let is_piece = |above: &Node<'t>| {
            let Some(form) = self.form(*above) else { return false };
            form.role.is_some() || self.plain(*above) == *above && !self.has_part(*above, Part::Key)
        };
        node.ancestors().take_while(|_| effort::spend(1)).find(is_piece)
    }

    /// The key that a node stands under, as a named argument or in an object.
    pub fn key_of<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let wrapped = node.ancestors().take_while(|above| self.plain(*above) == node).last().unwrap_or(node);
        let entries = [node].into_iter().chain(wrapped.parent()).map(|item| self.entry(item));
        entries.filter(|(_, value)| *value == node).find_map(|(key, _)| key)
    }

    /// Whether a node of this kind can have the part at all.
    pub fn has_part(&self, node: Node<'_>, part: Part) -> bool {
        self.paths(node, part).is_some()
    }

    fn paths(&self, node: Node<'_>, part: Part) -> Option<&[Path]> {
        self.form(node)?.parts.iter().find(|(known, _)| *known == part).map(|(_, paths)| &**paths)
    }

    fn own<'t>(&self, node: Node<'t>, part: Part) -> Option<Nodes<'t>> {
        let (paths, mut found) = (self.paths(node, part)?, Nodes::new());
        paths.iter().for_each(|path| follow(path, node, &mut found));
        Some(found)
    }

    /// A node without its wrappers, such as parentheses and `await`.
    pub fn plain<'t>(&self, mut node: Node<'t>) -> Node<'t> {
        while let Some(&inner) =
            self.own(node, Part::Same).as_deref().and_then(<[_]>::first).filter(|_| effort::spend(1))
        {
            node = inner;
        }
        node
    }

    pub fn parts<'t>(&self, node: Node<'t>, part: Part) -> Nodes<'t> {
        self.parts_or_last(node, part).unwrap_or_default()
    }

    /// The parts, or else the last node that this one is like, which has none either.
    fn parts_or_last<'t>(&self, mut node: Node<'t>, part: Part) -> Result<Nodes<'t>, Node<'t>> {
        while effort::spend(1) {
            let own = self.own(node, part);
            let like = self.own(node, Part::Like).and_then(|like| like.first().map(|like| self.plain(*like)));
            // What a call returns is not that call, so `f(a)(b)` has neither the name nor the arguments of `f(a)`.
            match (own, like.filter(|like| !self.is(*like, Role::Call))) {
                (Some(mut own), like) if !own.is_empty() || like.is_none() => {
                    own.iter_mut().for_each(|part| *part = self.plain(*part));
                    return Ok(own);
                }
                (_, Some(like)) => node = like,
                _ => break,
            }
        }
        Err(node)
    }

    /// The last segment of a node's name. A bare word is its own.
    pub fn name<'t>(&self, mut node: Node<'t>) -> Option<Node<'t>> {
        loop {
            match self.parts_or_last(node, Part::Name) {
                Ok(names) => node = *names.first()?,
                // A soft keyword, such as Kotlin's `get`, is a word with one child.
                Err(last) => return last.first_child().is_none_or(|only| only.text() == last.text()).then_some(last),
            }
        }
    }

    /// The key of a named argument or of an object's entry, and what stands there.
    pub fn entry<'t>(&self, item: Node<'t>) -> (Option<Node<'t>>, Node<'t>) {
        let first = |part| self.own(item, part)?.first().map(|node| self.plain(*node));
        (first(Part::Key), self.has_part(item, Part::Key).then(|| first(Part::Value)).flatten().unwrap_or(item))
    }
}

fn counts_as(role: Role, wanted: Role) -> bool {
    role == wanted || (role, wanted) == (Role::Lambda, Role::Function)
}

impl Step {
    fn new(step: &code::Step, grammar: Grammar) -> Step {
        let way = match &step.way {
            Way::Stay => Direction::Stay,
            Way::Field(name) => Direction::Field(grammar.field_id(name)),
            Way::Content => Direction::Content,
            Way::Children => Direction::Children,
            Way::Parent => Direction::Parent,
            Way::Before => Direction::Before,
            Way::Comments => Direction::Comments,
        };
        let kinds = step.kinds.iter().filter_map(|kind| grammar.named_kind(kind));
        Step { way, kinds: (!step.kinds.is_empty()).then(|| kinds.collect()), nth: step.nth }
    }

    fn take<'t>(&self, node: Node<'t>) -> Nodes<'t> {
        let fits = |node: &Node<'t>| {
            effort::spend(0) && self.kinds.as_ref().is_none_or(|kinds| kinds.contains(&node.kind_id()))
        };
        let found: Nodes<'t> = match self.way {
            Direction::Stay => smallvec![node],
            Direction::Field(field) => {
                node.children().filter(|child| child.is_content() && Some(child.field_id()) == field).collect()
            }
            Direction::Content => node.children().filter(|child| child.is_content()).filter(fits).collect(),
            Direction::Children => node.children().collect(),
            Direction::Parent => node.parent().into_iter().filter(fits).collect(),
            Direction::Before => {
                let earlier = std::iter::successors(node.previous(), |node| node.previous());
                let run: Nodes<'t> = earlier.filter(|node| !node.inner().is_extra()).take_while(fits).collect();
                run.into_iter().rev().collect()
            }
            Direction::Comments => {
                let earlier = std::iter::successors(node.previous(), |node| node.previous());
                let run: Nodes<'t> = earlier.take_while(|node| node.inner().is_extra()).collect();
                run.into_iter().rev().collect()
            }
        };
        effort::spend(found.len() / 8);
        match self.nth {
            Some(nth) => nth_of(&found, nth).into_iter().collect(),
            None => found,
        }
    }
}

/// A negative number counts from the end.
pub fn nth_of<T: Copy>(items: &[T], nth: isize) -> Option<T> {
    items.get(usize::try_from(nth).ok().or(items.len().checked_add_signed(nth))?).copied()
}

fn follow<'t>(path: &[Step], node: Node<'t>, found: &mut Nodes<'t>) {
    match path.split_first() {
        Some((step, rest)) => step.take(node).iter().for_each(|next| follow(rest, *next, found)),
        None => found.push(node),
    }
}
