//! SQLite files. Even a read-only connection makes and changes files beside a database in WAL mode, unless kept from it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Error};
use tempfile::TempDir;
use url::Url;

use super::{Reading, first_column};

const TABLES: &str = r"
    SELECT name FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'";

/// Where a full-text index keeps its data.
const SHADOW_TABLES: &str = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'shadow'";

pub async fn read(path: &Path) -> Result<Reading, Error> {
    // The log lies beside the file itself, not beside a link to it.
    let path = fs::canonicalize(path)?;
    let header = Header::of(&path)?;
    let has = |ending| beside(&path, ending).exists();
    // SQLite would delete the log of an empty file.
    let has_log = has("-wal") && !header.0.is_empty();
    let options = SqliteConnectOptions::new().read_only(true).create_if_missing(false);
    let (tables, unlisted) = if has_log && has("-shm") {
        // Takes its locks like any reader, but leaves no mark in the log's index.
        let uri = Url::from_file_path(&path).expect("a canonical path is absolute");
        list(options.filename(format!("{uri}?readonly_shm=1"))).await?
    } else if has_log {
        // A log cannot be read without an index, and SQLite makes that beside it.
        let folder = private_folder()?;
        let (original, copy) = (path.clone(), folder.path().join("copy"));
        let options = options.filename(&copy);
        tokio::task::spawn_blocking(move || copy_with_log(&original, &copy)).await.map_err(io::Error::other)??;
        list(options).await?
    } else {
        let may_be_half_written = has("-journal") && header.uses_rollback_journal();
        list(options.filename(&path).immutable(!may_be_half_written)).await?
    };
    Ok(Reading { engine: "sqlite", banner: header.written_by(), tables, unlisted })
}

async fn list(options: SqliteConnectOptions) -> Result<(Vec<String>, Vec<String>), Error> {
    let mut connection = options.connect().await?;
    let names = (first_column!(TABLES, connection), first_column!(SHADOW_TABLES, connection));
    connection.close().await?;
    Ok(names)
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("stackproof-").tempdir()
}

fn copy_with_log(original: &Path, copy: &Path) -> io::Result<()> {
    ["", "-wal"].iter().try_for_each(|ending| fs::copy(beside(original, ending), beside(copy, ending)).map(drop))
}

/// The first hundred bytes, or fewer.
struct Header(Vec<u8>);

impl Header {
    fn of(path: &Path) -> io::Result<Header> {
        let mut bytes = Vec::new();
        File::open(path)?.take(100).read_to_end(&mut bytes)?;
        Ok(Header(bytes))
    }

    fn uses_rollback_journal(&self) -> bool {
        self.0.get(19) == Some(&1)
    }

    /// A file has no server, but holds the version of the library that last wrote it.
    fn written_by(&self) -> String {
        match self.0.get(96..).and_then(|bytes| bytes.try_into().ok()).map_or(0, u32::from_be_bytes) {
            0 => "3".into(),
            number => format!("{}.{}.{}", number / 1_000_000, number / 1000 % 1000, number % 1000),
        }
    }
}
