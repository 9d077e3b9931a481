//! Standard output for results, standard error for everything else.

use std::io::{ErrorKind, Write};

use miette::{Diagnostic, GraphicalReportHandler, GraphicalTheme, ThemeStyles};

use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::report::output::{RED, Styled, WIDTH, YELLOW, plain};
use crate::report::{Format, Render};

/// Colour survives only on a terminal without `NO_COLOR`. Returns `false` once nobody is reading any more.
pub fn print(text: &str) -> Result<bool> {
    let has_colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let stripped = (!has_colour && text.contains('\u{1b}')).then(|| anstream::adapter::strip_str(text).to_string());
    let mut out = std::io::stdout().lock();
    match out.write_all(stripped.as_deref().unwrap_or(text).as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Error::new(format!("cannot write the output: {error}"))),
    }
}

/// There is nowhere to report a failure to write to standard error.
pub fn note(text: impl std::fmt::Display) {
    drop(writeln!(anstream::stderr(), "{text}"));
}

pub fn show(report: &dyn Render, format: Format) -> Result<bool> {
    let is_open = print(&report.styled(format))?;
    if is_open {
        show_warnings(report.warnings(), "");
    }
    Ok(is_open)
}

pub fn show_warnings(warnings: &[Warning], folder: &str) {
    /// The inventory's JSON has them all.
    const MAX_SHOWN: usize = 20;
    for Warning { file, line, message } in warnings.iter().take(MAX_SHOWN) {
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        note(format_args!("{} {}", Styled(YELLOW, "warning:"), plain(&format!("{folder}{file}{line}: {message}"))));
    }
    if warnings.len() > MAX_SHOWN {
        note(format_args!("{} and {} more", Styled(YELLOW, "warning:"), warnings.len() - MAX_SHOWN));
    }
}

pub fn show_error(error: &Error) {
    if error.problems().is_empty() {
        note(format_args!("{} {}", Styled(RED, "error:"), plain(&error.to_string())));
        error.help().into_iter().for_each(|help| note(format_args!("  help: {}", plain(&help.to_string()))));
    }
    error.problems().iter().for_each(|problem| note(draw(problem)));
}

/// A diagnostic with its source underlined.
pub fn draw(diagnostic: &dyn Diagnostic) -> String {
    let theme = GraphicalTheme { styles: ThemeStyles::ansi(), ..GraphicalTheme::unicode() };
    let mut drawn = String::new();
    let handler = GraphicalReportHandler::new_themed(theme).with_width(WIDTH).with_break_words(false).with_links(false);
    // Writing to a string cannot fail.
    let _ = handler.render_report(&mut drawn, diagnostic);
    drawn
}
