//! What the project report asks, in the detected language.

use indexmap::IndexMap;

use super::use_cases::Outcome;
use super::{DEPLOY_TARGET, ORM, PRODUCT_TYPE, STACK, Subject, TYPE_BY_PROSE, title};
use crate::claims::Claim;
use crate::repo::{ROOT_UNIT, UnitId};
use crate::report::Question;
use crate::text::{listed, paths};

impl Subject<'_, '_> {
    pub(super) fn summary(&self, outside: &IndexMap<&str, Vec<String>>, language: &str) -> String {
        let say = |key: &str, name: &str| {
            self.scan.rules.data.messages.say(language, key, &[("name", name), ("unit", name), ("what", name)])
        };
        let name = |claim: &Claim<'_>| claim.name.unwrap_or(&claim.value).to_owned();
        let others = |key: &str| outside.get(key).map(|names| say("outside", &names.join(" + ")));
        let stack =
            self.chosen(STACK).map(title).or(others("stack")).map_or(say("no_stack", ""), |name| say("stack", &name));
        let place =
            if self.unit == ROOT_UNIT { String::new() } else { say("in_unit", &self.scan.repo.units[self.unit].path) };
        let parts = [("orm", ORM), ("deploy", DEPLOY_TARGET)]
            .into_iter()
            .filter_map(|(key, field)| Some(say(key, &self.chosen(field).map(name).or(others(key))?)));
        let product = self.product().map(|(claim, _)| say("product", &say(&claim.value, "")));
        say("project", &std::iter::once(stack + &place).chain(parts).chain(product).collect::<Vec<_>>().join(", "))
    }

    pub(super) fn questions(&self, use_cases: &IndexMap<String, Outcome>, language: &str) -> Vec<Question> {
        let of_use_cases = use_cases.iter().filter_map(|(name, outcome)| {
            Some(Question::new(
                paths::ROOT,
                &format!("use_cases.{name}"),
                outcome.question.clone()?,
                outcome.matched.clone(),
            ))
        });
        self.ask_unit(language).into_iter().chain(self.ask_product(language)).chain(of_use_cases).collect()
    }

    fn ask_unit(&self, language: &str) -> Option<Question> {
        const MAX_RIVALS: usize = 8;
        let (messages, path) =
            (&self.scan.rules.data.messages, |unit: UnitId| self.scan.repo.units[unit].path.as_str());
        let (named, rest) = self.rivals.split_at(self.rivals.len().min(MAX_RIVALS));
        let mut others: Vec<String> =
            named.iter().map(|stack| format!("{} ({})", path(stack.unit), stack.value)).collect();
        others
            .extend((!rest.is_empty()).then(|| messages.say(language, "more", &[("count", &rest.len().to_string())])));
        let others = listed(&others, &messages.say(language, "or", &[]));
        let text = messages.say(language, "ask_unit", &[("unit", path(self.unit)), ("others", &others)]);
        let evidence = named.iter().flat_map(|stack| self.evidence(Some(stack))).collect();
        (!named.is_empty()).then(|| Question::new(paths::ROOT, STACK, text, evidence))
    }

    fn ask_product(&self, language: &str) -> Option<Question> {
        let (messages, prose_only) =
            (&self.scan.rules.data.messages, self.scan.rules.data.confidence.product_type.prose);
        let (claim, _) = self.product().filter(|(_, confidence)| *confidence <= prose_only)?;
        let prose = self.claim_in(ROOT_UNIT, TYPE_BY_PROSE)?;
        let [by_code, by_prose] = [claim, prose].map(|claim| messages.say(language, &claim.value, &[]));
        let key = if prose.value == claim.value { "ask_prose" } else { "ask_product" };
        let text = messages.say(language, key, &[("code", &by_code), ("prose", &by_prose)]);
        Some(Question::new(paths::ROOT, PRODUCT_TYPE, text, self.evidence(Some(claim))))
    }
}
