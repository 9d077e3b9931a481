//! A fact as templates see it.

use std::borrow::Cow;

use super::Ledger;
use crate::fact::Fact;
use crate::template::{Captures, Context, Scope, Values, values};

#[derive(Clone, Copy)]
pub struct FactCaptures<'a> {
    fact: &'a Fact,
    ledger: &'a Ledger<'a>,
}

impl<'a> FactCaptures<'a> {
    pub fn new(fact: &'a Fact, ledger: &'a Ledger<'a>) -> FactCaptures<'a> {
        FactCaptures { fact, ledger }
    }

    pub fn read(self, name: &str) -> Option<Cow<'a, str>> {
        match self.fact.get(name) {
            Some(text) => Some(text.into()),
            None if name == "line" => Some(self.fact.line.to_string().into()),
            None => self.ledger.repo.capture(self.fact.file, name).map(Into::into),
        }
    }

    pub fn scope(&self) -> Scope<'_> {
        Scope { captures: self, context: Context::new(self.ledger, self.fact.file, self.fact.position) }
    }
}

impl Captures for FactCaptures<'_> {
    fn get(&self, name: &str) -> Values<'_> {
        values(self.read(name))
    }
}
