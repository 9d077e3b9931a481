//! PostgreSQL, and CockroachDB, which speaks its protocol.

use sqlx::postgres::{PgConnectOptions, PgConnection, PgSslMode};
use sqlx::{ConnectOptions, Connection, Error, Row, raw_sql};
use url::Url;

use super::{Reading, failover, first_column};
use crate::live::address::{Endpoint, Host, Schema, Server, TlsMode};

/// The catalogue shows every table, where `information_schema` hides those that the user may not read.
/// A child that adds no column to its parent is a partition of the older kind, as TimescaleDB's chunks are.
const TABLES: &str = "
    SELECT c.relname::text AS name, n.nspname::text AS schema, pn.nspname::text AS parent_schema,
        c.relkind = 'f' OR c.relispartition
        OR i.inhrelid IS NOT NULL AND NOT EXISTS (SELECT 1 FROM pg_catalog.pg_attribute a
            WHERE a.attrelid = c.oid AND a.attnum > 0 AND a.attislocal AND NOT a.attisdropped)
        OR EXISTS (SELECT 1 FROM pg_catalog.pg_depend d
            WHERE d.classid = 'pg_catalog.pg_class'::regclass AND d.objid = c.oid AND d.deptype = 'e') AS is_unlisted
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    LEFT JOIN pg_catalog.pg_inherits i ON i.inhrelid = c.oid
    LEFT JOIN pg_catalog.pg_class p ON p.oid = i.inhparent
    LEFT JOIN pg_catalog.pg_namespace pn ON pn.oid = p.relnamespace
    WHERE c.relkind IN ('r', 'p', 'f') AND n.nspname <> 'information_schema' AND n.nspname !~ '^pg_'";

pub async fn read(server: &Server) -> Result<Reading, Error> {
    let mut connection = failover::connect(server, |endpoint| options(server, endpoint)).await?;
    raw_sql("BEGIN READ ONLY").execute(&mut connection).await?;
    let banner = first_column!("SELECT version()", connection).concat();
    let schemas = schemas(server, &mut connection).await?;
    let (mut tables, mut unlisted) = (Vec::new(), Vec::new());
    for row in raw_sql(TABLES).fetch_all(&mut connection).await? {
        let is_in_scope = |column| -> Result<bool, Error> {
            Ok(row.try_get::<Option<String>, _>(column)?.is_some_and(|schema| schemas.contains(&schema)))
        };
        let is_unlisted: bool = row.try_get("is_unlisted")?;
        // Partitions are often kept in a schema of their own.
        if is_in_scope("schema")? || is_unlisted && is_in_scope("parent_schema")? {
            if is_unlisted { &mut unlisted } else { &mut tables }.push(row.try_get("name")?);
        }
    }
    // The server may hang up before TLS has said goodbye, and the answer is whole by now.
    drop(connection.close().await);
    let engine = if banner.contains("CockroachDB") { "cockroachdb" } else { "postgres" };
    Ok(Reading { engine, banner, tables, unlisted })
}

/// Those that the URL names and that exist, or all if it names none.
async fn schemas(server: &Server, connection: &mut PgConnection) -> Result<Vec<String>, Error> {
    let mut schemas = first_column!("SELECT nspname::text FROM pg_catalog.pg_namespace", *connection);
    if server.schemas.is_empty() {
        return Ok(schemas);
    }
    let user = first_column!("SELECT current_user::text", *connection).concat();
    schemas.retain(|existing| {
        server.schemas.iter().any(|schema| match schema {
            Schema::Named(name) => name == existing,
            Schema::OfUser => user == *existing,
        })
    });
    if schemas.is_empty() {
        return Err(Error::InvalidArgument("it has no schema that the URL names".into()));
    }
    Ok(schemas)
}

fn options(server: &Server, endpoint: &Endpoint) -> Result<PgConnectOptions, Error> {
    // sqlx looks for a password in `.pgpass` only when it reads a URL, so it gets one with just these.
    let mut url = Url::parse("postgres:///").expect("a valid URL");
    let host = match &endpoint.host {
        Host::Name(text) | Host::Socket(text) => Some(text.clone()),
        Host::Unnamed => None,
    };
    let login = [
        ("host", host),
        ("hostaddr", endpoint.ip.map(|ip| ip.to_string())),
        ("port", endpoint.port.map(|port| port.to_string())),
        ("user", server.user.clone()),
        ("password", server.password.clone()),
        ("dbname", server.database.clone()),
    ];
    url.query_pairs_mut()
        .extend_pairs(login.into_iter().filter_map(|(name, value)| Some((name, value?))))
        .extend_pairs(server.startup_options.iter().map(|options| ("options", options)));
    let mode = match server.tls.mode {
        TlsMode::Disable => PgSslMode::Disable,
        TlsMode::Prefer => PgSslMode::Prefer,
        TlsMode::Require => PgSslMode::Require,
        TlsMode::VerifyCa => PgSslMode::VerifyCa,
        TlsMode::VerifyFull => PgSslMode::VerifyFull,
    };
    // Even without a CA, or sqlx would take the `system` of PGSSLROOTCERT for a file.
    let ca = server.tls.ca.clone().unwrap_or_default();
    let options = PgConnectOptions::from_url(&url)?.application_name("stackproof").ssl_mode(mode);
    let options = options.ssl_root_cert_from_pem(ca);
    Ok(match &server.tls.client {
        Some(client) => options.ssl_client_cert_from_pem(&client.certificate).ssl_client_key_from_pem(&client.key),
        None => options,
    })
}
