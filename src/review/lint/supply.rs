//! Signals and links that ask for what no pack can make.

use super::warning;
use crate::error::problem::Located;
use crate::heuristic::Heuristic;
use crate::pack::format::Link;
use crate::pack::locate::Origin;
use crate::pack::supply::Supply;
use crate::pack::verify::suggestion;

impl Supply<'_, '_> {
    pub fn check_kind(&self, kind: &str, origin: Origin<'_>) -> Option<Located> {
        let help = suggestion(kind, self.kinds(), "add an extractor that emits it");
        let problem = warning("no-supply", format!("nothing makes `{kind}` facts"), help);
        self.attributes(kind).is_none().then(|| origin.locate(problem, Some(kind), None))
    }

    pub fn check_signals(&self, heuristic: &Heuristic, origin: Origin<'_>) -> Vec<Located> {
        let unmet = heuristic.get().into_iter().flat_map(|expr| expr.signals()).filter_map(|signal| {
            let (why, help) = self.why_unmet(signal)?;
            let problem = warning("no-supply", format!("this signal can never hold: {why}"), help);
            Some(origin.locate(problem, Some(heuristic.source()), Some(signal.range.clone())))
        });
        unmet.collect()
    }

    pub fn check_link(&self, link: &Link, origin: Origin<'_>) -> Vec<Located> {
        let kinds = link.from.iter().chain(link.join.iter().map(|join| &join.kind));
        let kinds =
            kinds.chain(link.fill.iter().map(|fill| &fill.kind)).chain(link.replay.iter().map(|replay| &replay.steps));
        let mut found: Vec<Located> = kinds.filter_map(|kind| self.check_kind(kind, origin)).collect();
        found.extend(link.when.iter().flat_map(|when| self.check_signals(when, origin)));
        found
    }
}
