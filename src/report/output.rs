//! Writing lines, and keeping text from the repository text: on a terminal, in Markdown and in Mermaid.

use std::fmt::{self, Display, Write};

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const RED: Style = AnsiColor::Red.on_default();

/// Text wraps here, whatever the terminal, so that equal input gives equal bytes.
pub const WIDTH: usize = 120;

/// Output with colour codes in it; they are stripped unless it goes to a terminal.
#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn line(&mut self, text: impl Display) {
        let _ = write!(self.0, "{text}");
        self.0.truncate(self.0.trim_end_matches(' ').len());
        self.0.push('\n');
    }

    pub fn blank(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    /// `pieces` joined by `separator` and wrapped, after `lead` and then below it at `indent`.
    pub fn wrapped<'t>(
        &mut self,
        lead: impl Display,
        indent: usize,
        pieces: impl IntoIterator<Item = &'t str>,
        separator: &str,
    ) {
        let (mut line, mut used) = (lead.to_string(), indent);
        for (index, piece) in pieces.into_iter().map(plain).enumerate() {
            let width = piece.chars().count() + separator.len();
            if index > 0 {
                line.push_str(separator);
                if used + width > WIDTH {
                    self.line(std::mem::replace(&mut line, " ".repeat(indent)));
                    used = indent;
                }
            }
            line.push_str(&piece);
            used += width;
        }
        self.line(line);
    }

    /// `label` in a column of `width` after `lead`, then `rest`. A longer label goes above, so that `rest` keeps its column.
    pub fn columns(&mut self, lead: impl Display, indent: usize, label: &str, width: usize, rest: impl Display) {
        let label = plain(label);
        if label.chars().count() <= width {
            return self.line(format_args!("{lead}{label:width$} {rest}"));
        }
        self.wrapped(lead, indent, label.split(' '), " ");
        self.line(format_args!("{:1$} {rest}", "", indent + width));
    }

    /// A Markdown table of cells that are already escaped.
    pub fn table<const N: usize>(&mut self, heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        self.blank();
        self.line(format_args!("| {} |", heads.join(" | ")));
        self.line(format_args!("|{}", " --- |".repeat(N)));
        rows.into_iter().for_each(|row| self.line(format_args!("| {} |", row.join(" | "))));
        self.blank();
    }

    pub fn heading(&mut self, level: usize, text: impl Display) {
        self.blank();
        self.line(format_args!("{} {text}", "#".repeat(level)));
        self.blank();
    }

    pub fn into_text(mut self) -> String {
        self.0.truncate(self.0.trim_end().len());
        if self.0.is_empty() { self.0 } else { self.0 + "\n" }
    }
}

pub struct Styled<T>(pub Style, pub T);

impl<T: Display> Display for Styled<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.render())?;
        self.1.fmt(f)?;
        write!(f, "{}", self.0.render_reset())
    }
}

/// Shows control characters, and those that reorder text, as escapes.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.extend(character.escape_unicode()),
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

/// Cut to `width` characters.
pub fn clipped(text: &str, width: usize) -> String {
    match text.char_indices().nth(width.saturating_sub(1)).filter(|_| text.chars().count() > width) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Text that Markdown shows as it is, in a table cell too.
pub fn markdown(text: &str) -> String {
    let (text, mut escaped) = (plain(text), String::new());
    for (at, character) in text.char_indices() {
        let in_word =
            || text[..at].ends_with(char::is_alphanumeric) && text[at + 1..].starts_with(char::is_alphanumeric);
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '_' if in_word() => escaped.push('_'),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A Markdown code span, or escaped text where a span could not hold it safely in a table.
pub fn code(text: &str) -> String {
    if text.trim().is_empty() || text.contains(['`', '|', '<']) { markdown(text) } else { format!("`{}`", plain(text)) }
}

/// Text for a quoted Mermaid label.
pub fn mermaid(text: &str) -> String {
    let is_safe = |character: char| character.is_alphanumeric() || " ./-_@+".contains(character);
    plain(text).chars().map(|c| if is_safe(c) { c.to_string() } else { format!("#{};", c as u32) }).collect()
}
