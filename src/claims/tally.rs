//! Tallies: counting the files behind rival options, and comparing the counts.

use super::{Claim, Findings};
use crate::data::confidence::Strength;
use crate::matching::{Area, Evaluator, Hit, distinct_files};
use crate::pack::format::{Lead, Per, TALLY_CAPTURES, Tally, TallyOption};
use crate::pack::{Claimer, Item};
use crate::repo::{FileId, UnitId};
use crate::template::{Context, Scope, Template};

/// One option's count in a unit.
pub struct Count<'a> {
    pub option: &'a TallyOption,
    pub files: usize,
    pub hits: Vec<Hit<'a>>,
}

/// A tally with no clear winner, which is a question.
pub struct Split<'a> {
    pub tally: &'a Tally,
    pub unit: UnitId,
    pub text: String,
    /// Largest first; none is zero.
    pub counts: Vec<Count<'a>>,
}

impl<'a> Evaluator<'_, 'a> {
    pub(super) fn tally(&self, tally: Item<'a, Tally>, found: &mut Findings<'a>) {
        let options = tally.item.options.iter().map(|option| (option, self.bind_heuristic(&option.count)));
        let options: Vec<_> = options.filter(|(_, bound)| !bound.never_holds()).collect();
        if options.is_empty() {
            return;
        }
        let when = tally.item.when.as_ref().map(|when| self.bind_heuristic(when));
        self.each_area(Per::Unit, |unit, area: Area<'_>| {
            let counts = options.iter().filter_map(|(option, bound)| {
                self.evidence(bound, area).map(|hits| Count { option, files: distinct_files(&hits), hits })
            });
            let mut counts: Vec<Count<'a>> = counts.filter(|count| count.files > 0).collect();
            counts.sort_by_key(|count| std::cmp::Reverse(count.files));
            if !counts.is_empty() && when.as_ref().is_none_or(|when| self.holds(when, area)) {
                self.decide(tally, unit, counts, found);
            }
        });
    }

    fn decide(&self, item: Item<'a, Tally>, unit: UnitId, counts: Vec<Count<'a>>, found: &mut Findings<'a>) {
        let (tally, leader) = (item.item, &counts[0]);
        let total: usize = counts.iter().map(|count| count.files).sum();
        let answer =
            |option: &TallyOption| self.ledger.answer(unit, &tally.field, &option.value).map(|answer| answer.accept);
        let is_alone_ahead = counts.get(1).is_none_or(|second| second.files < leader.files);
        let is_clear = is_alone_ahead && leader.files as f64 >= tally.share * total as f64 - 1e-9;
        let accepted = counts.iter().find(|count| answer(count.option) == Some(true));
        if let Some(winner) =
            accepted.or((is_clear && leader.files >= tally.min && leader.option.claim).then_some(leader))
        {
            let say = winner.option.say.as_ref().or(tally.say.as_ref());
            let mut claim = Claim {
                statement: say.and_then(|say| self.sentence(say, tally, winner, &counts)),
                counts: Some(match tally.options.len() {
                    1 => format!("{total} files"),
                    _ => format!("{} of {total} files", winner.files),
                }),
                ..Claim::new(Claimer::Tally(item), unit, winner.option.value.clone(), winner.hits.clone(), self.ledger)
            };
            let is_short =
                |lead: &Lead| winner.files < lead.files || (winner.files as f64) < lead.share * total as f64 - 1e-9;
            if self.ledger.rules.field(&tally.field).sure_from.as_ref().is_some_and(is_short) {
                claim.hits.iter_mut().for_each(|hit| hit.strength = hit.strength.min(Strength::Limited));
            }
            found.claims.push(claim);
        } else if !is_clear
            && total >= tally.ask_from.unwrap_or(tally.min)
            && tally.options.iter().all(|option| answer(option).is_none())
            && let Some(text) = tally.ask.as_ref().and_then(|ask| self.sentence(ask, tally, leader, &counts))
        {
            found.splits.push(Split { tally, unit, text, counts });
        }
    }

    fn sentence(
        &self,
        template: &Template,
        tally: &Tally,
        subject: &Count<'_>,
        counts: &[Count<'_>],
    ) -> Option<String> {
        let others: Vec<&str> = tally
            .options
            .iter()
            .filter(|option| option.ban)
            .map(|option| option.value.as_str())
            .filter(|value| *value != subject.option.value)
            .collect();
        let files =
            |count: &Count<'_>| format!("{} ({})", count.option.value, crate::text::counted(count.files, "file"));
        let [value, count, total, rest, all] = TALLY_CAPTURES;
        let captures = [
            (value, subject.option.value.clone()),
            (count, subject.files.to_string()),
            (total, counts.iter().map(|count| count.files).sum::<usize>().to_string()),
            (rest, crate::text::listed(&others, "or")),
            (all, counts.iter().map(files).collect::<Vec<_>>().join(", ")),
        ];
        let file = subject.hits.first().map_or(FileId(0), |hit| hit.fact.file);
        let context = Context::new(self.ledger, file, 0);
        Scope { captures: &captures, context }.first(template).map(String::from)
    }
}
