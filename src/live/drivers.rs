//! The only SQL that stackproof sends, each query inside a read-only transaction or connection.

use std::path::Path;

use sqlx::mysql::MySqlConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Error, Row, raw_sql};
use url::Url;

use super::LiveDatabase;
use super::address::{Address, Server};

/// The catalogue shows every table, where `information_schema` hides those that the user may not read.
/// Partitions and the tables of extensions belong to no application's schema.
const POSTGRES_TABLES: &str = "
    SELECT c.relname::text FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p') AND NOT c.relispartition AND n.nspname <> 'information_schema' AND n.nspname !~ '^pg_'
    AND NOT EXISTS (SELECT 1 FROM pg_catalog.pg_depend d
                    WHERE d.classid = 'pg_catalog.pg_class'::regclass AND d.objid = c.oid AND d.deptype = 'e')";

const MYSQL_TABLES: &str = "
    SELECT CAST(table_name AS CHAR) FROM information_schema.tables
    WHERE table_schema = DATABASE() AND table_type IN ('BASE TABLE', 'SYSTEM VERSIONED')";

/// The shadow tables of a full-text index are left out with SQLite's own.
const SQLITE_TABLES: &str = r"
    SELECT name FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'";

/// The engine, its version as it reports it, and the tables.
type Reading = (&'static str, String, Vec<String>);

pub async fn read(address: &Address) -> Result<LiveDatabase, Error> {
    let (engine, banner, mut tables) = match &address.server {
        Server::Postgres(url) => postgres(url).await?,
        Server::MySql(url) => mysql(url).await?,
        Server::Sqlite(path) => sqlite(path).await?,
    };
    tables.sort();
    tables.dedup();
    let from_number = banner.trim_start_matches(|c: char| !c.is_ascii_digit());
    let version = from_number.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or("").to_owned();
    Ok(LiveDatabase { shown: address.shown.clone(), engine, version, tables })
}

/// Plain queries, since connection poolers often refuse prepared statements.
macro_rules! first_column {
    ($sql:expr, $connection:expr) => {
        raw_sql($sql)
            .fetch_all(&mut $connection)
            .await?
            .iter()
            .map(|row| row.try_get(0))
            .collect::<Result<Vec<String>, _>>()?
    };
}

async fn postgres(url: &Url) -> Result<Reading, Error> {
    let mut connection = PgConnectOptions::from_url(url)?.application_name("stackproof").connect().await?;
    raw_sql("BEGIN READ ONLY").execute(&mut connection).await?;
    let banner = first_column!("SELECT version()", connection).concat();
    let tables = first_column!(POSTGRES_TABLES, connection);
    connection.close().await?;
    Ok((if banner.contains("CockroachDB") { "cockroachdb" } else { "postgres" }, banner, tables))
}

async fn mysql(url: &Url) -> Result<Reading, Error> {
    let options = MySqlConnectOptions::from_url(&with_mysql_tls_modes(url))?;
    if options.get_database().is_none() {
        return Err(Error::InvalidArgument("the URL names no database; add /NAME".into()));
    }
    let mut connection = options.connect().await?;
    raw_sql("START TRANSACTION READ ONLY").execute(&mut connection).await?;
    let banner = first_column!("SELECT CAST(VERSION() AS CHAR)", connection).concat();
    let tables = first_column!(MYSQL_TABLES, connection);
    connection.close().await?;
    Ok((if banner.contains("MariaDB") { "mariadb" } else { "mysql" }, banner, tables))
}

/// People write PostgreSQL's names for the TLS modes in every kind of URL.
fn with_mysql_tls_modes(url: &Url) -> Url {
    const MODES: [(&str, &str); 5] = [
        ("disable", "disabled"),
        ("prefer", "preferred"),
        ("require", "required"),
        ("verify-ca", "verify_ca"),
        ("verify-full", "verify_identity"),
    ];
    let pairs = url.query_pairs().map(|(name, value)| {
        let mode = MODES.iter().find(|(theirs, _)| *theirs == value && ["sslmode", "ssl-mode"].contains(&&*name));
        (name, mode.map_or(value, |(_, ours)| (*ours).into()))
    });
    let mut respelled = url.clone();
    respelled.query_pairs_mut().clear().extend_pairs(pairs);
    respelled
}

async fn sqlite(path: &Path) -> Result<Reading, Error> {
    // Even a reader makes files beside a database in WAL mode, unless told that nobody is writing to it.
    let has_journal =
        ["-wal", "-journal"].iter().any(|ending| Path::new(&format!("{}{ending}", path.display())).exists());
    let options =
        SqliteConnectOptions::new().filename(path).read_only(true).create_if_missing(false).immutable(!has_journal);
    let mut connection = options.connect().await?;
    let tables = first_column!(SQLITE_TABLES, connection);
    connection.close().await?;
    Ok(("sqlite", written_by(path)?, tables))
}

/// A file has no server; its header holds the version of the library that last wrote it.
fn written_by(path: &Path) -> std::io::Result<String> {
    use std::io::Read;
    let mut header = Vec::new();
    std::fs::File::open(path)?.take(100).read_to_end(&mut header)?;
    let number = header.get(96..).and_then(|bytes| bytes.try_into().ok()).map_or(0, u32::from_be_bytes);
    Ok(if number == 0 {
        "3".into()
    } else {
        format!("{}.{}.{}", number / 1_000_000, number / 1000 % 1000, number % 1000)
    })
}
