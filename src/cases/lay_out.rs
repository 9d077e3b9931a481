//! Writes a test's files, and never outside its folder.

use std::io;
use std::path::Path;

use crate::error::{Error, Result};
use crate::pack::format::{Case, CaseFile};
use crate::text::paths;

pub fn lay_out(root: &Path, case: &Case) -> Result<()> {
    std::fs::create_dir(root).map_err(|error| Error::new(format!("cannot make the test's folder: {error}")))?;
    for (name, file) in &case.files {
        write(root, name, file)
            .map_err(|error| Error::new(format!("cannot write the test's file `{name}`: {error}")))?;
    }
    Ok(())
}

fn write(root: &Path, name: &str, file: &CaseFile) -> io::Result<()> {
    let inside =
        paths::join(paths::ROOT, name).filter(|path| paths::upwards(path).all(|above| !root.join(above).is_symlink()));
    let path =
        root.join(inside.ok_or_else(|| io::Error::other("it would lie outside the test's folder, or behind a link"))?);
    if name.ends_with('/') {
        return std::fs::create_dir_all(path);
    }
    std::fs::create_dir_all(path.parent().unwrap_or(root))?;
    match file {
        CaseFile::Text(text) => std::fs::write(path, text),
        CaseFile::Encoded { text, encoding } => {
            std::fs::write(path, encode(text, encoding.as_deref().unwrap_or("utf-8"))?)
        }
        #[cfg(unix)]
        CaseFile::Link { symlink } => std::os::unix::fs::symlink(symlink, path),
        #[cfg(not(unix))]
        CaseFile::Link { .. } => Err(io::Error::other("links in tests need Unix")),
    }
}

fn encode(text: &str, encoding: &str) -> io::Result<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    Ok(match encoding.to_lowercase().replace(['-', '_'], "").as_str() {
        "utf8sig" => marked.into_bytes(),
        "utf16" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        label => {
            let known =
                [encoding, label].into_iter().find_map(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
            known.ok_or_else(|| io::Error::other(format!("unknown encoding `{encoding}`")))?.encode(text).0.into_owned()
        }
    })
}
