//! Fills the gaps of a format string, as the code that holds it would.

use super::{Context, Value, reference};
use crate::effort;
use crate::limits::{Limit, MAX_VALUE_BYTES};
use crate::text::{Span, is_word};

#[derive(Clone, Copy)]
pub enum Gaps {
    /// `%s`, `%d` and `%v`.
    Percent,
    /// `{}`, `{0}` and `{name}`.
    Braces,
}

impl Gaps {
    /// `None` if an argument is missing, or a gap asks for padding or the like.
    pub fn fill(self, mut format: &str, arguments: &[Value<'_>], context: Context<'_>) -> Option<String> {
        let (mut filled, mut in_turn) = (String::new(), arguments.iter());
        let marks: &[char] = match self {
            Gaps::Percent => &['%'],
            Gaps::Braces => &['{', '}'],
        };
        while let Some(at) = format.find(marks) {
            let (mark, rest) = format[at..].split_at(1);
            filled.push_str(&format[..at]);
            format = if let Some(rest) = rest.strip_prefix(mark) {
                filled.push_str(mark);
                rest
            } else if mark == "%" {
                filled.push_str(&in_turn.next()?.text);
                rest.strip_prefix(['s', 'd', 'v'])?
            } else {
                let (name, rest) = rest.split_once('}').filter(|(name, _)| mark == "{" && name.bytes().all(is_word))?;
                match name.parse::<usize>() {
                    Ok(position) => filled.push_str(&arguments.get(position)?.text),
                    Err(_) if name.is_empty() => filled.push_str(&in_turn.next()?.text),
                    Err(_) => filled.push_str(&reference::encode(context.file, Span::at(context.position), name)),
                }
                rest
            };
            effort::within(Limit::LongValue, filled.len() <= MAX_VALUE_BYTES).then_some(())?;
        }
        Some(filled + format)
    }
}
