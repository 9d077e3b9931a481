//! The only SQL that stackproof sends, each query inside a read-only transaction or connection.

mod failover;
mod mysql;
mod postgres;
mod sqlite;

use sqlx::Error;

use super::LiveDatabase;
use super::address::{Address, Database};

struct Reading {
    engine: &'static str,
    /// The version as the engine words it.
    banner: String,
    tables: Vec<String>,
    unlisted: Vec<String>,
}

/// Plain queries, since connection poolers often refuse prepared statements.
macro_rules! first_column {
    ($sql:expr, $connection:expr) => {
        sqlx::raw_sql($sql)
            .fetch_all(&mut $connection)
            .await?
            .iter()
            .map(|row| sqlx::Row::try_get(row, 0))
            .collect::<Result<Vec<String>, _>>()?
    };
}
use first_column;

pub async fn read(address: &Address) -> Result<LiveDatabase, Error> {
    let Reading { engine, banner, mut tables, unlisted } = match &address.database {
        Database::Postgres(server) => postgres::read(server).await?,
        Database::MySql(server) => mysql::read(server).await?,
        Database::Sqlite(path) => sqlite::read(path).await?,
    };
    tables.sort();
    tables.dedup();
    let from_number = banner.trim_start_matches(|c: char| !c.is_ascii_digit());
    let version = from_number.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or("").to_owned();
    Ok(LiveDatabase { shown: address.shown.clone(), engine, version, tables, unlisted })
}
