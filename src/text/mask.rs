//! Finds comments and strings without parsing, from a language's entry in `data/languages/`.

use super::{Span, is_word};
use crate::text::language::{Language, Quote};

/// Text with its comments blanked, byte for byte, and the places of its strings.
pub struct Masked {
    pub code: Vec<u8>,
    /// In order, quotes included.
    pub strings: Vec<Span>,
    /// Where so many quotes had failed to close that no more strings were looked for.
    pub gave_up_at: Option<usize>,
}

impl Masked {
    pub fn plain(text: &str) -> Masked {
        Masked { code: text.into(), strings: Vec::new(), gave_up_at: None }
    }

    /// The string that holds a position. Its opening quote is still code, so a match may start there.
    pub fn string_at(&self, position: usize) -> Option<Span> {
        let after = self.strings.partition_point(|span| (span.start as usize) < position);
        after.checked_sub(1).map(|index| self.strings[index]).filter(|span| position < span.end as usize)
    }

    fn blank(&mut self, start: usize, end: usize) {
        for byte in &mut self.code[start..end] {
            *byte = if *byte == b'\n' { b'\n' } else { b' ' };
        }
    }
}

pub fn mask(text: &str, language: &Language) -> Masked {
    let mut masked = Masked::plain(text);
    let bytes = text.as_bytes();
    let mut done = 0;
    for (start, end) in code_regions(bytes, language) {
        if start > done {
            masked.blank(done, start);
        }
        mask_region(&bytes[..end], start, language, &mut masked);
        done = end;
    }
    if done < bytes.len() {
        masked.blank(done, bytes.len());
    }
    masked
}

/// The whole file, or the scripts embedded in a component.
fn code_regions(text: &[u8], language: &Language) -> Vec<(usize, usize)> {
    let Some(embedded) = language.embedded.as_ref().and_then(|pattern| pattern.get()) else {
        return vec![(0, text.len())];
    };
    let scripts = embedded.groups(text).filter_map(|groups| groups.iter().skip(1).flatten().next());
    scripts.map(|script| (script.start, script.end)).collect()
}

enum Token {
    Comment,
    String,
    Other,
}

fn mask_region(text: &[u8], mut at: usize, language: &Language, masked: &mut Masked) {
    let openers = language.openers();
    // An opener that never closes is ordinary text; trying each of a great many would take quadratic time.
    let mut allowance = text.len() * 8 + 4096;
    while let Some(step) = text[at..].iter().position(|byte| openers[*byte as usize]) {
        at += step;
        match token(text, at, language, &mut allowance) {
            Some((Token::Comment, end)) => masked.blank(std::mem::replace(&mut at, end), end),
            Some((Token::String, end)) => masked.strings.push(Span::new(std::mem::replace(&mut at, end)..end)),
            Some((Token::Other, end)) => at = end,
            None => at += 1,
        }
        if allowance == 0 {
            masked.gave_up_at.get_or_insert(at);
        }
    }
}

fn token(text: &[u8], at: usize, language: &Language, allowance: &mut usize) -> Option<(Token, usize)> {
    let rest = &text[at..];
    let opens = |opener: &String| !opener.is_empty() && rest[0] == opener.as_bytes()[0] && starts(rest, opener);
    let before = at.checked_sub(1).map_or(b'\n', |index| text[index]);
    if let Some(literal) = language.plain.iter().find(|literal| opens(literal)) {
        return Some((Token::Other, at + literal.len()));
    }
    for (open, close) in language.block_comments.iter().filter(|(open, _)| opens(open)) {
        if !open.starts_with('=') || before == b'\n' {
            let end = memchr::memmem::find(&rest[open.len()..], close.as_bytes());
            return Some((Token::Comment, end.map_or(text.len(), |end| at + open.len() + end + close.len())));
        }
    }
    if language.line_comments.iter().any(opens) && (!language.comments_follow_space || before.is_ascii_whitespace()) {
        return Some((Token::Comment, line_end(text, at)));
    }
    if *allowance == 0 {
        return None;
    }
    for quote in language.strings.iter().filter(|quote| opens(&quote.open)) {
        if is_word(rest[0]) && is_word(before) {
            continue;
        }
        match string_end(text, at + quote.open.len(), quote, 0) {
            Ok(end) => return Some((Token::String, end)),
            Err(gave_up) => *allowance = allowance.saturating_sub(gave_up - at),
        }
    }
    let found = if language.heredoc.as_ref().is_some_and(opens) {
        heredoc_end(text, at).map(|end| (Token::String, end))
    } else if language.regex_literals && rest[0] == b'/' {
        regex_end(text, at).map(|end| (Token::Other, end))
    } else {
        return None;
    };
    found.map_err(|gave_up| *allowance = allowance.saturating_sub(gave_up - at)).ok()
}

fn starts(text: &[u8], with: &str) -> bool {
    text.starts_with(with.as_bytes())
}

fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr(b'\n', &text[at..]).map_or(text.len(), |step| at + step)
}

/// Where a token ends, or how far the search went.
type End = Result<usize, usize>;

fn string_end(text: &[u8], mut at: usize, quote: &Quote, depth: usize) -> End {
    let close = quote.close.as_ref().unwrap_or(&quote.open);
    let first = close.bytes().next().unwrap_or(b'\n');
    let interpolation = quote.interpolation.as_deref().filter(|_| depth < 8);
    let third = interpolation.and_then(|opener| opener.bytes().next()).unwrap_or(first);
    let stop = if quote.multiline { third } else { b'\n' };
    while let Some(step) = text.get(at..).and_then(|rest| memchr::memchr3(first, b'\\', stop, rest)) {
        at += step;
        if starts(&text[at..], close) {
            return Ok(at + close.len());
        } else if text[at] == b'\n' {
            return Err(at);
        } else if let Some(opener) = interpolation.filter(|opener| starts(&text[at..], opener)) {
            at = interpolation_end(text, at + opener.len(), quote, depth)?;
        } else {
            at += if text[at] == b'\\' && !quote.raw { 2 } else { 1 };
        }
    }
    Err(text.len())
}

/// Code inside a string may hold strings of the same kind.
fn interpolation_end(text: &[u8], mut at: usize, quote: &Quote, depth: usize) -> End {
    let (start, mut braces) = (at, 1);
    while at < text.len() {
        if starts(&text[at..], &quote.open) && !quote.open.is_empty() {
            at = string_end(text, at + quote.open.len(), quote, depth + 1)?;
            continue;
        }
        braces += i32::from(text[at] == b'{') - i32::from(text[at] == b'}');
        at += 1;
        if braces == 0 {
            return Ok(at);
        }
    }
    Err(text.len().max(start))
}

/// `<<~SQL` or `<<<'SQL'` up to the line that starts with its label.
fn heredoc_end(text: &[u8], at: usize) -> End {
    let opener = text[at..].iter().take(6).take_while(|byte| b"<~-'\"".contains(byte)).count();
    let label = &text[at + opener..];
    let label = &label[..label.iter().take_while(|byte| is_word(**byte)).count()];
    if !label.first().is_some_and(u8::is_ascii_uppercase) {
        return Err(at);
    }
    let mut line = line_end(text, at);
    while line < text.len() {
        let end = line_end(text, line + 1);
        let content = text[line + 1..end].trim_ascii_start();
        if content.starts_with(label) && !content.get(label.len()).is_some_and(|byte| is_word(*byte)) {
            return Ok(end - content.len() + label.len());
        }
        line = end;
    }
    Err(text.len())
}

/// A slash starts a regex only where a value is expected; after a value it divides.
fn regex_end(text: &[u8], at: usize) -> End {
    let before = text[at.saturating_sub(32)..at].trim_ascii_end();
    let expects_value = before.last().is_none_or(|byte| b"(,=:[!&|?;~".contains(byte)) || before.ends_with(b"return");
    if !expects_value {
        return Err(at);
    }
    let (mut index, mut in_class) = (at + 1, false);
    while index < text.len() && text[index] != b'\n' {
        match text[index] {
            b'\\' => index += 1,
            b'[' => in_class = true,
            b']' => in_class = false,
            b'/' if !in_class => return Ok(index + 1),
            _ => {}
        }
        index += 1;
    }
    Err(index)
}
