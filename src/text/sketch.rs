//! Rules out hundreds of regexes for a text after one pass over it, by the runs of four bytes that it holds.

use regex_syntax::hir::{Class, Hir, HirKind};

const SLOTS: usize = 1 << 14;

/// More spellings of one run of a regex would take longer to try than they save.
const MAX_SPELLINGS: usize = 32;

/// For the hash of each run of four bytes, in any letter case, whether the text has it.
pub struct Sketch(Box<[bool; SLOTS]>);

fn slots(text: &[u8]) -> impl Iterator<Item = u16> {
    let slot =
        |run: &[u8; 4]| (u32::from_le_bytes(*run) | 0x2020_2020).wrapping_mul(0x9E37_79B1) >> (32 - SLOTS.ilog2());
    text.array_windows().map(move |run| slot(run) as u16)
}

impl Sketch {
    pub fn new(text: &str) -> Sketch {
        let mut held = Box::new([false; SLOTS]);
        slots(text.as_bytes()).for_each(|slot| held[usize::from(slot)] = true);
        Sketch(held)
    }

    /// `false` only if the text lacks it.
    pub fn may_hold(&self, trace: &Trace) -> bool {
        match trace {
            Trace::Text(slots) => slots.iter().all(|slot| self.0[usize::from(*slot)]),
            Trace::All(parts) => parts.iter().all(|part| self.may_hold(part)),
            Trace::Any(parts) => parts.iter().any(|part| self.may_hold(part)),
        }
    }
}

/// What a sketch can see of something that is searched for.
pub enum Trace {
    Text(Vec<u16>),
    All(Vec<Trace>),
    Any(Vec<Trace>),
}

impl Trace {
    const ANYTHING: Trace = Trace::All(Vec::new());

    pub fn of_texts<T: AsRef<[u8]>>(texts: impl IntoIterator<Item = T>) -> Trace {
        Trace::any(texts.into_iter().map(|text| Trace::Text(slots(text.as_ref()).collect())).collect())
    }

    pub fn of_regex(syntax: &Hir) -> Trace {
        match syntax.kind() {
            HirKind::Literal(literal) => Trace::of_texts([&literal.0]),
            HirKind::Capture(group) => Trace::of_regex(&group.sub),
            HirKind::Repetition(repeat) if repeat.min > 0 => Trace::of_regex(&repeat.sub),
            HirKind::Alternation(options) => Trace::any(options.iter().map(Trace::of_regex).collect()),
            HirKind::Concat(parts) => {
                let (mut all, mut run) = (Vec::new(), vec![Vec::new()]);
                for part in parts {
                    let own = spellings(part);
                    if own.as_ref().is_none_or(|own| !extend(&mut run, own)) {
                        all.extend(own.is_none().then(|| Trace::of_regex(part)));
                        all.push(Trace::of_texts(std::mem::replace(&mut run, own.unwrap_or(vec![Vec::new()]))));
                    }
                }
                all.push(Trace::of_texts(run));
                Trace::all(all)
            }
            _ => Trace::ANYTHING,
        }
    }

    pub fn all(mut parts: Vec<Trace>) -> Trace {
        parts.retain(|part| !part.is_anything());
        if parts.len() == 1 { parts.remove(0) } else { Trace::All(parts) }
    }

    fn any(mut options: Vec<Trace>) -> Trace {
        match options.len() {
            _ if options.iter().any(Trace::is_anything) => Trace::ANYTHING,
            1 => options.remove(0),
            _ => Trace::Any(options),
        }
    }

    fn is_anything(&self) -> bool {
        match self {
            Trace::Text(slots) => slots.is_empty(),
            Trace::All(parts) => parts.is_empty(),
            Trace::Any(_) => false,
        }
    }
}

/// All the texts that a regex matches, without regard to case, if they are few.
fn spellings(syntax: &Hir) -> Option<Vec<Vec<u8>>> {
    const MAX_IN_CLASS: usize = 4;
    let mut all = match syntax.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![Vec::new()],
        HirKind::Literal(literal) => vec![literal.0.to_vec()],
        HirKind::Class(Class::Bytes(class)) => {
            let bytes: Vec<u8> =
                class.iter().flat_map(|range| range.start()..=range.end()).take(MAX_IN_CLASS + 1).collect();
            Some(bytes.iter().map(|byte| vec![byte.to_ascii_lowercase()]).collect())
                .filter(|_| bytes.len() <= MAX_IN_CLASS)?
        }
        HirKind::Capture(group) => spellings(&group.sub)?,
        HirKind::Alternation(options) => options.iter().map(spellings).collect::<Option<Vec<_>>>()?.concat(),
        HirKind::Concat(parts) => {
            let mut run = vec![Vec::new()];
            parts.iter().all(|part| spellings(part).is_some_and(|own| extend(&mut run, &own))).then_some(run)?
        }
        HirKind::Class(Class::Unicode(_)) | HirKind::Repetition(_) => return None,
    };
    all.dedup();
    (all.len() <= MAX_SPELLINGS).then_some(all)
}

/// Adds each ending to each text, unless that would give too many.
fn extend(texts: &mut Vec<Vec<u8>>, endings: &[Vec<u8>]) -> bool {
    match endings {
        [only] => texts.iter_mut().for_each(|text| text.extend(only)),
        _ if texts.len() * endings.len() > MAX_SPELLINGS => return false,
        _ => *texts = texts.iter().flat_map(|text| endings.iter().map(move |end| [&text[..], end].concat())).collect(),
    }
    true
}

#[cfg(test)]
mod tests {
    use super::{Sketch, Trace};
    use crate::text::regex::{Regex, parse};

    fn may_match(source: &str, text: &str) -> bool {
        Sketch::new(text).may_hold(&Trace::of_regex(&parse(source).unwrap()))
    }

    proptest::proptest! {
        #[test]
        fn no_match_is_ruled_out(
            source in r"(\(\?i\))?(\\b|[aB]{1,3}|(\([aB]{1,5}\|[aB_]{0,5}\)|\[a_\]|\.)[*+?]?|\|){1,6}",
            texts in proptest::collection::vec("[aaaBBBb_]{0,30}", 20),
        ) {
            let regex = Regex::<true>::new(&source).unwrap();
            assert!(texts.iter().filter(|text| regex.is_match(text)).all(|text| may_match(&source, text)));
        }
    }

    #[test]
    fn a_text_without_the_words_is_ruled_out() {
        assert!(may_match(r"(?i)\.(?:use|route)\(\s*router", "app.USE( Router"));
        assert!(!may_match(r"(?i)\.(?:use|route)\(\s*router", "use(router)"));
        assert!(!may_match(r"(?i)\.(?:use|route)\(\s*router", "app.use(cors)"));
    }
}
