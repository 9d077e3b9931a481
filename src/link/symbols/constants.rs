//! Replaces the references in a text with the constants that they lead to.

use super::{Question, Symbols};
use crate::effort;
use crate::fact::Fact;
use crate::limits::{Limit, MAX_FOLLOWED};
use crate::pack::format::Shared;
use crate::template::at_most;
use crate::template::reference::{self, Reference};
use crate::text::secrets::REDACTED;

/// Text with its references replaced.
#[derive(Clone, Default)]
pub struct Expansion {
    pub text: String,
    /// Some reference had no known text, and was left out.
    pub partial: bool,
}

impl<'a> Symbols<'a> {
    /// Replaces each reference with its constant; a list of constants gives several texts.
    pub fn expand(&self, text: &str) -> Vec<Expansion> {
        self.answering(|| Question::Expand(text.into()), || self.expand_within(text, &[]))
    }

    fn expand_within(&self, mut text: &str, outer: &[&Fact]) -> Vec<Expansion> {
        let mut done = vec![Expansion::default()];
        while let Some((before, reference, after)) = reference::split(text) {
            let mut names = Vec::new();
            let constants =
                if effort::within(Limit::Followed, outer.len() < MAX_FOLLOWED) && effort::spend(1 + outer.len()) {
                    self.constants(reference, &mut names)
                } else {
                    Vec::new()
                };
            let fresh = constants.iter().filter(|constant| !outer.iter().any(|open| std::ptr::eq(*open, **constant)));
            let inner = |constant: &&'a Fact| {
                self.expand_within(constant.get("text").unwrap_or(""), &[outer, &[*constant]].concat())
            };
            let mut tails: Vec<Expansion> = at_most(fresh.flat_map(inner)).collect();
            names.extend(constants.iter().map(|constant| constant.value.as_str()));
            self.hide_secrets(&mut tails, &names);
            if tails.is_empty() {
                tails.push(Expansion { text: String::new(), partial: true });
            }
            let pairs = done.iter().flat_map(|head| tails.iter().map(move |tail| (head, tail)));
            done = at_most(pairs)
                .take_while(|(head, tail)| effort::spend_on_text(head.text.len() + tail.text.len()))
                .map(|(head, tail)| Expansion {
                    text: format!("{}{before}{}", head.text, tail.text),
                    partial: head.partial || tail.partial,
                })
                .collect();
            text = after;
        }
        done.iter_mut().for_each(|expansion| expansion.text.push_str(text));
        done
    }

    fn constants(&self, reference: Reference, names: &mut Vec<&'a str>) -> Vec<&'a Fact> {
        let (file, name) = (reference.file, reference.name.clone());
        let (place, constants) = self.follow(reference, Some(names));
        let is_foreign = name.len() > 1 || place.file != Some(file);
        let Some(last) = place.rest.last().filter(|_| constants.is_empty() && is_foreign) else { return constants };
        self.need_name(last, file, Shared::Unit);
        let unit = self.ledger.repo[file].unit;
        let mut alike = self.facts(self.index.constants.get(&(unit, last.clone())));
        alike.next().filter(|first| alike.all(|other| other.get("text") == first.get("text"))).into_iter().collect()
    }

    /// However it is written, a constant that goes by the name of a secret keeps its text to itself.
    fn hide_secrets(&self, expansions: &mut [Expansion], names: &[&str]) {
        let names = names.iter().filter_map(|name| name.rsplit('.').next());
        for expansion in expansions {
            if names.clone().any(|name| self.ledger.rules.data.secrets.is_secret(name, &expansion.text)) {
                expansion.text = REDACTED.into();
            }
        }
    }
}
