//! The SQLite file that a URL names.

use std::path::Path;

use super::parts::{Setting, decode};
use super::security;
use crate::error::{Error, Result};

/// `rest` is what follows the scheme.
pub fn find(scheme: &str, driver: &str, rest: &str) -> Result<String> {
    let (written, query) = rest.split_once('?').unwrap_or((rest, ""));
    let readings = readings(scheme, driver, written);
    let mut spellings = readings.iter().flat_map(|path| [(*path).to_owned(), decode(path)]);
    let path = spellings.find(|path| Path::new(path).is_file()).ok_or_else(|| {
        let may_hold_password = rest.contains('@') || written.contains('=');
        let name = if may_hold_password { "that the URL names".into() } else { readings.join(" or ") };
        Error::new(format!("the SQLite file {name} does not exist"))
    })?;
    Setting::all_in(query).iter().try_for_each(security::refuse_if_demanding)?;
    Ok(path)
}

/// After three slashes SQLAlchemy reads a relative path and most others an absolute one. The likelier comes first.
fn readings<'t>(scheme: &str, driver: &str, written: &'t str) -> Vec<&'t str> {
    let path = written.strip_prefix("//").unwrap_or(written);
    if let Some(uri) = path.trim_start_matches('/').strip_prefix("file:") {
        return readings("file", "", uri);
    }
    match written.strip_prefix("///").filter(|_| scheme != "file") {
        None => vec![path],
        Some(after) if ["/", "./", "../"].iter().any(|start| after.starts_with(start)) => vec![after],
        Some(after) if driver.is_empty() => vec![path, after],
        Some(after) => vec![after, path],
    }
}
