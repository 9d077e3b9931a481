//! Replaces placeholders, such as `${name}`, with the text of other facts.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::join::{Bucket, Index, places};
use crate::effort;
use crate::fact::Fact;
use crate::limits::{Limit, MAX_FOLLOWED, MAX_VALUE_BYTES};
use crate::matching::Ledger;
use crate::pack::format::Fill;
use crate::text::regex::named;

pub struct Filler<'a> {
    ledger: &'a Ledger<'a>,
    fill: &'a Fill,
    index: OnceLock<Index<'a>>,
}

impl<'a> Filler<'a> {
    pub fn new(ledger: &'a Ledger<'a>, fill: &'a Fill) -> Filler<'a> {
        Filler { ledger, fill, index: OnceLock::new() }
    }

    pub fn fill(&self, fact: &mut Cow<'_, Fact>) {
        for name in self.fill.attrs.iter() {
            if let Some(filled) = fact.get(name).and_then(|text| self.filled(text, fact)) {
                fact.to_mut().set(name, &filled);
            }
        }
    }

    /// Goes on while one replacement leaves a placeholder, as a default inside another does.
    fn filled(&self, text: &str, fact: &Fact) -> Option<String> {
        self.fill.pattern.is_match(text).then_some(())?;
        let mut text = text.to_owned();
        loop {
            let next = self.replaced(&text, fact, &mut Vec::new())?;
            if next.len() >= text.len() || !self.fill.pattern.is_match(&next) {
                return effort::keep(next.len()).then_some(next);
            }
            text = next;
        }
    }

    /// A name that is `open`, being replaced further out, refers to itself and stays as it is.
    fn replaced(&self, text: &str, fact: &Fact, open: &mut Vec<String>) -> Option<String> {
        let Filler { ledger, fill, .. } = *self;
        let index = self.index.get_or_init(|| Index::new(ledger, &fill.kind, fill.reach, &["value"]));
        let (regex, places) = (fill.pattern.get()?, places(fill.reach, fact, ledger));
        let (mut searches, mut filled, mut done) = (regex.searches(text.as_bytes()), String::new(), 0);
        for groups in regex.groups(text.as_bytes()) {
            let (hit, group) = (groups.get_match()?.range(), |name| text.get(named(&groups, name)?));
            let name = group("name").unwrap_or("");
            let known = places
                .iter()
                .filter_map(|place| index.find(*place, name))
                .flat_map(Bucket::facts)
                .find_map(|fact| fact.get("text"));
            let known = known.filter(|_| !open.iter().any(|outer| outer == name));
            filled.push_str(text.get(done..hit.start)?);
            match known.filter(|_| effort::within(Limit::Followed, open.len() < MAX_FOLLOWED)) {
                Some(known) => {
                    open.push(name.to_owned());
                    filled.push_str(&self.replaced(known, fact, open)?);
                    open.pop();
                }
                None => filled.push_str(group("default").or(text.get(hit.clone()))?),
            }
            if !searches.pay(done, hit.end) || !effort::within(Limit::LongValue, filled.len() <= MAX_VALUE_BYTES) {
                return None;
            }
            done = hit.end;
        }
        effort::spend_on_text(filled.len()).then(|| filled + &text[done..])
    }
}
