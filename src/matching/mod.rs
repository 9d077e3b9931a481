//! Heuristics over facts. Nothing here sees a file or names a technology.

mod captures;
pub mod forms;
mod ledger;
mod signal;

use rustc_hash::FxHashSet;

pub use captures::FactCaptures;
pub use ledger::{Ledger, Sought};
pub use signal::passes;

use crate::data::confidence::Strength;
use crate::fact::Fact;
use crate::heuristic::{Comparator, Expr, Function, Signal};
use crate::pack::Claimer;
use crate::repo::{FileId, UnitId};

/// A fact as evidence for a signal.
#[derive(Clone, Copy)]
pub struct Hit<'a> {
    pub fact: &'a Fact,
    pub signal: &'a Signal,
    pub strength: Strength,
    pub unit: UnitId,
    /// For a `claim:` signal, the claim's place among those so far.
    pub claim: Option<u32>,
}

pub fn distinct_files(hits: &[Hit<'_>]) -> usize {
    hits.iter().map(|hit| hit.fact.file).collect::<FxHashSet<_>>().len()
}

/// Where an expression looks.
#[derive(Clone, Copy)]
pub enum Area<'u> {
    /// Nearest first.
    Units(&'u [UnitId]),
    Repo,
    File(FileId, UnitId),
}

/// The claims so far.
pub trait Claimed<'a>: Sync {
    /// Adds the evidence of those that a `claim:` signal means.
    fn add_hits(&self, signal: &'a Signal, ledger: &Ledger<'_>, hits: &mut Vec<Hit<'a>>);

    /// The values that rules have named, and those of their evidence.
    fn named(&self) -> &FxHashSet<&'a str>;
}

#[derive(Clone, Copy)]
pub struct Evaluator<'c, 'a> {
    pub ledger: &'a Ledger<'a>,
    /// What `claim:` signals read.
    pub claims: Option<&'c dyn Claimed<'a>>,
    /// For use cases and queries, where `config:` means the root and `file:` sees every folder.
    pub whole: bool,
    /// For inventory rules, where importing a declared package is evidence too.
    pub weighs_usage: bool,
}

/// An expression with its signals looked up once, ready to be asked about any unit.
pub enum Bound<'a> {
    Hits(Vec<Hit<'a>>),
    All(Vec<Bound<'a>>),
    Any(Vec<Bound<'a>>),
    Not(Box<Bound<'a>>),
    Call(Function, Box<Bound<'a>>),
    Count(Box<Bound<'a>>, Comparator, u32),
    /// The same answer everywhere.
    Fixed(Option<Vec<Hit<'a>>>),
}

impl Bound<'_> {
    /// Whether it can hold only where one of its signals has a fact.
    fn needs_own_fact(&self) -> bool {
        match self {
            Bound::Hits(_) => true,
            Bound::All(parts) => parts.iter().any(Bound::needs_own_fact),
            Bound::Any(parts) => parts.iter().all(Bound::needs_own_fact),
            Bound::Call(Function::Inherited | Function::Related, _) | Bound::Not(_) | Bound::Count(..) => false,
            Bound::Call(_, inner) => inner.needs_own_fact(),
            Bound::Fixed(answer) => answer.is_none(),
        }
    }

    /// Forgets the evidence that has one of these values.
    fn leave_out(&mut self, values: &FxHashSet<&str>) {
        match self {
            Bound::Hits(hits) | Bound::Fixed(Some(hits)) => {
                hits.retain(|hit| !values.contains(hit.fact.value.as_str()))
            }
            Bound::All(parts) | Bound::Any(parts) => parts.iter_mut().for_each(|part| part.leave_out(values)),
            Bound::Call(_, inner) | Bound::Count(inner, ..) => inner.leave_out(values),
            Bound::Not(_) | Bound::Fixed(None) => {}
        }
    }

    /// True for most rules in any repository, which spares asking each unit.
    pub fn never_holds(&self) -> bool {
        match self {
            Bound::Hits(hits) => hits.is_empty(),
            Bound::All(parts) => parts.iter().any(Bound::never_holds),
            Bound::Any(parts) => parts.iter().all(Bound::never_holds),
            Bound::Call(_, inner) => inner.never_holds(),
            Bound::Fixed(answer) => answer.is_none(),
            Bound::Not(_) | Bound::Count(..) => false,
        }
    }
}

impl<'a> Evaluator<'_, 'a> {
    pub fn new(ledger: &'a Ledger<'a>) -> Self {
        Evaluator { ledger, claims: None, whole: false, weighs_usage: false }
    }

    pub fn for_claimer(self, claimer: &Claimer<'_>) -> Self {
        Evaluator { weighs_usage: claimer.weighs_usage(self.ledger.rules), ..self }
    }

    pub fn bind(&self, expr: &'a Expr) -> Bound<'a> {
        let inner = |expr| Box::new(self.bind(expr));
        match expr {
            Expr::Signal(signal) => Bound::Hits(self.hits(signal)),
            Expr::All(parts) => {
                let possible = parts.iter().map(|part| Some(self.bind(part)).filter(|bound| !bound.never_holds()));
                possible.collect::<Option<_>>().map_or(Bound::Fixed(None), Bound::All)
            }
            Expr::Any(parts) => Bound::Any(parts.iter().map(|part| self.bind(part)).collect()),
            Expr::Not(expr) => Bound::Not(inner(expr)),
            Expr::Call(Function::Repo, expr) => {
                Bound::Fixed(self.evidence(&Evaluator { whole: false, ..*self }.bind(expr), Area::Repo))
            }
            Expr::Call(Function::Unclaimed, expr) => {
                let mut bound = self.bind(expr);
                self.claims.iter().for_each(|claims| bound.leave_out(claims.named()));
                bound
            }
            Expr::Call(function, expr) => Bound::Call(*function, inner(expr)),
            Expr::Count(expr, comparator, number) => Bound::Count(inner(expr), *comparator, *number),
        }
    }

    /// The evidence, if the expression holds.
    pub fn evidence(&self, bound: &Bound<'a>, area: Area<'_>) -> Option<Vec<Hit<'a>>> {
        let mut hits = Vec::new();
        self.test(bound, area, Some(&mut hits)).then_some(hits)
    }

    pub fn holds(&self, bound: &Bound<'a>, area: Area<'_>) -> bool {
        self.test(bound, area, None)
    }

    /// For each unit, whether a gate holds over it and the units that enclose it.
    pub fn open_units(&self, when: &'a Expr) -> Vec<bool> {
        let bound = Bound::Call(Function::Inherited, Box::new(self.bind(when)));
        let possible = !bound.never_holds();
        (0..self.ledger.repo.units.len()).map(|unit| possible && self.holds(&bound, Area::Units(&[unit]))).collect()
    }

    /// Adds evidence to `out` only if the expression holds.
    fn test(&self, bound: &Bound<'a>, area: Area<'_>, mut out: Option<&mut Vec<Hit<'a>>>) -> bool {
        let before = out.as_ref().map_or(0, |out| out.len());
        let mut give = |hits: &mut dyn Iterator<Item = &Hit<'a>>| match out.as_deref_mut() {
            Some(out) => {
                out.extend(hits);
                out.len() > before
            }
            None => hits.next().is_some(),
        };
        match (bound, area) {
            (Bound::Hits(hits), Area::Repo) => give(&mut hits.iter()),
            (Bound::Hits(hits), Area::Units(units)) => give(&mut units.iter().flat_map(|unit| in_unit(hits, *unit))),
            (Bound::Hits(hits), Area::File(file, unit)) => {
                give(&mut in_unit(hits, unit).iter().filter(|hit| hit.fact.file == file))
            }
            (Bound::Fixed(answer), _) => {
                give(&mut answer.iter().flatten());
                answer.is_some()
            }
            (Bound::Not(inner), _) => !self.holds(inner, area),
            (Bound::Count(inner, comparator, number), _) => {
                let hits = self.evidence(inner, area).unwrap_or_default();
                let holds = comparator.accepts(distinct_files(&hits).cmp(&(*number as usize)));
                give(&mut hits.iter().filter(|_| holds));
                holds
            }
            (Bound::All(parts), _) => {
                let holds = parts.iter().all(|part| self.test(part, area, out.as_deref_mut()));
                out.into_iter().filter(|_| !holds).for_each(|out| out.truncate(before));
                holds
            }
            (Bound::Any(parts), _) if out.is_none() => parts.iter().any(|part| self.holds(part, area)),
            (Bound::Any(parts), _) => parts.iter().filter(|part| self.test(part, area, out.as_deref_mut())).count() > 0,
            (Bound::Call(function, inner), _) => self.call(*function, inner, area, out),
        }
    }

    fn call(&self, function: Function, inner: &Bound<'a>, area: Area<'_>, mut out: Option<&mut Vec<Hit<'a>>>) -> bool {
        let before = out.as_ref().map_or(0, |out| out.len());
        let recast: fn(Strength) -> Strength = match function {
            Function::Listed => |_| Strength::Listed,
            Function::Limited => |strength| strength.min(Strength::Limited),
            Function::Unclaimed => |strength| strength,
            Function::Configured => |strength| strength.max(Strength::Configured),
            Function::Used => |_| Strength::Used,
            Function::Given => return self.holds(inner, area),
            Function::Repo | Function::Inherited | Function::Related => {
                return match self.widen(function, area) {
                    Some(units) => self.test(inner, Area::Units(&units), out),
                    None => self.test(inner, Area::Repo, out),
                };
            }
            Function::SameFile => {
                let mut files = Vec::new();
                self.mentioned(inner, area, &mut files);
                files.sort_unstable();
                files.dedup();
                let holding = files
                    .into_iter()
                    .filter(|(file, unit)| self.test(inner, Area::File(*file, *unit), out.as_deref_mut()));
                return holding.count() > 0;
            }
        };
        let holds = self.test(inner, area, out.as_deref_mut());
        out.into_iter().flat_map(|out| &mut out[before..]).for_each(|hit| hit.strength = recast(hit.strength));
        holds
    }

    /// The units that a function looks at from an area; `None` for all of them.
    pub fn widen(&self, function: Function, area: Area<'_>) -> Option<Vec<UnitId>> {
        let unit = match area {
            Area::Units(units) => *units.first()?,
            Area::File(_, unit) => unit,
            Area::Repo => return None,
        };
        match function {
            Function::Repo => None,
            Function::Related => Some(self.ledger.related(unit)),
            _ => Some(self.ledger.repo.lineage(unit).collect()),
        }
    }

    /// The files in which an expression may hold. Of an `and`, any one part that needs a fact there is enough.
    fn mentioned(&self, bound: &Bound<'a>, area: Area<'_>, files: &mut Vec<(FileId, UnitId)>) {
        match bound {
            Bound::Hits(_) => {
                files.extend(self.evidence(bound, area).iter().flatten().map(|hit| (hit.fact.file, hit.unit)))
            }
            Bound::Any(parts) => parts.iter().for_each(|part| self.mentioned(part, area, files)),
            Bound::All(parts) => {
                let of_part = |part| {
                    let mut files = Vec::new();
                    self.mentioned(part, area, &mut files);
                    files
                };
                match parts.iter().filter(|part| part.needs_own_fact()).map(of_part).min_by_key(Vec::len) {
                    Some(fewest) => files.extend(fewest),
                    None => files.extend(parts.iter().flat_map(of_part)),
                }
            }
            Bound::Call(Function::Inherited | Function::Related, _) | Bound::Not(_) | Bound::Fixed(_) => {}
            Bound::Call(_, inner) | Bound::Count(inner, ..) => self.mentioned(inner, area, files),
        }
    }
}

fn in_unit<'h, 'a>(hits: &'h [Hit<'a>], unit: UnitId) -> &'h [Hit<'a>] {
    &hits[hits.partition_point(|hit| hit.unit < unit)..hits.partition_point(|hit| hit.unit <= unit)]
}
