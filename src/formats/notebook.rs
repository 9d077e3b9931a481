//! Jupyter notebooks, as the code of their cells.

use super::tree::{Format, NodeId, ParseError};

/// Each line of code stays on the line that it has in the file. A notebook for another language has no code.
pub fn code(text: &str, language: &str) -> Result<String, ParseError> {
    let tree = Format::Json.parse(text)?;
    let at = |from: NodeId, keys: &[&str]| keys.iter().try_fold(from, |node, key| tree.child(node, key));
    let says = |from: NodeId, keys: &[&str]| tree[at(from, keys)?].value.as_deref();
    let mut code = String::new();
    let Some(&root) = tree.documents.first() else { return Ok(code) };
    let kernel =
        says(root, &["metadata", "language_info", "name"]).or(says(root, &["metadata", "kernelspec", "language"]));
    if kernel.is_some_and(|kernel| !kernel.eq_ignore_ascii_case(language)) {
        return Ok(code);
    }
    let cells = at(root, &["cells"]).into_iter().flat_map(|cells| &tree[cells].children);
    let sources =
        cells.filter(|cell| says(**cell, &["cell_type"]) == Some("code")).filter_map(|cell| at(*cell, &["source"]));
    let (mut read, mut lines_read, mut lines_written) = (0, 0, 0);
    // A cell's source is one string, or a list of its lines.
    for piece in sources.flat_map(|source| tree.descendants(source).chain([source])).map(|id| &tree[id]) {
        let Some(lines) = &piece.value else { continue };
        lines_read += text[read..piece.span.start as usize].matches('\n').count();
        read = piece.span.start as usize;
        code.extend(std::iter::repeat_n('\n', lines_read.saturating_sub(lines_written)));
        lines_written = lines_written.max(lines_read);
        for line in lines.lines() {
            code.extend([line, "\n"]);
            lines_written += 1;
        }
    }
    Ok(code)
}
