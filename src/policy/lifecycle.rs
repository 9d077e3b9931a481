//! Whether a version is past its end of life.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

use crate::claims::Version;
use crate::pack::RuleSet;
use crate::text::version;

pub struct Ended {
    /// Such as `18` or `3.9`.
    pub line: String,
    on: Date,
    /// The oldest line in the table, where this one is older still.
    older_than: Option<String>,
}

/// A floor allows later versions, and a version that is too short or not in the table may be any line. None is judged.
pub fn ended(product: &str, version: &Version<'_>, today: Date, rules: &RuleSet<'_>) -> Option<Ended> {
    let of_packs = rules.packs.iter().filter_map(|pack| pack.content.lifecycles.get(product));
    let tables = rules.data.lifecycles().products.get(product).into_iter().chain(of_packs);
    let ends: BTreeMap<Vec<u32>, Date> =
        tables.flat_map(|table| &table.ends).map(|(line, end)| (version::numbers(line), *end)).collect();
    let numbers = Some(version::numbers(version.text)).filter(|_| version.is_exact())?;
    let name = |numbers: &[u32]| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(".");
    let ended = match ends.iter().rfind(|(line, _)| numbers.starts_with(line)) {
        Some((line, on)) => Ended { line: name(line), on: *on, older_than: None },
        None => {
            let (oldest, on) =
                ends.first_key_value().filter(|(oldest, _)| numbers < **oldest && !oldest.starts_with(&numbers))?;
            Ended { line: name(&numbers[..numbers.len().min(oldest.len())]), on: *on, older_than: Some(name(oldest)) }
        }
    };
    (ended.on < today).then_some(ended)
}

impl fmt::Display for Ended {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.older_than {
            Some(oldest) => write!(f, "{} is older than {oldest}, whose support ended on {}", self.line, self.on),
            None => write!(f, "support for {} ended on {}", self.line, self.on),
        }
    }
}
