//! MySQL and MariaDB.

use sqlx::mysql::{MySqlConnectOptions, MySqlSslMode};
use sqlx::{Connection, Error, raw_sql};

use super::{Reading, failover, first_column};
use crate::live::address::{Endpoint, Host, Server, Tls, TlsMode};

const TABLES: &str = "
    SELECT CAST(table_name AS CHAR) FROM information_schema.tables
    WHERE table_schema = DATABASE() AND table_type IN ('BASE TABLE', 'SYSTEM VERSIONED')";

pub async fn read(server: &Server) -> Result<Reading, Error> {
    let mut connection = failover::connect(server, |endpoint| Ok(options(server, endpoint))).await?;
    raw_sql("START TRANSACTION READ ONLY").execute(&mut connection).await?;
    let banner = first_column!("SELECT CAST(VERSION() AS CHAR)", connection).concat();
    let tables = first_column!(TABLES, connection);
    // The server may hang up before TLS has said goodbye, and the answer is whole by now.
    drop(connection.close().await);
    let engine = if banner.contains("MariaDB") { "mariadb" } else { "mysql" };
    Ok(Reading { engine, banner, tables, unlisted: Vec::new() })
}

fn options(server: &Server, endpoint: &Endpoint) -> MySqlConnectOptions {
    let mut options = match &endpoint.host {
        Host::Name(name) => MySqlConnectOptions::new().host(name),
        Host::Socket(path) => MySqlConnectOptions::new().socket(path),
        Host::Unnamed => unreachable!("only a PostgreSQL URL may name no host"),
    };
    if let Some(port) = endpoint.port {
        options = options.port(port);
    }
    if let Some(user) = &server.user {
        options = options.username(user);
    }
    if let Some(password) = &server.password {
        options = options.password(password);
    }
    if let Some(database) = &server.database {
        options = options.database(database);
    }
    with_tls(options, &server.tls)
}

fn with_tls(mut options: MySqlConnectOptions, tls: &Tls) -> MySqlConnectOptions {
    if let Some(ca) = &tls.ca {
        options = options.ssl_ca_from_pem(ca.clone());
    }
    if let Some(client) = &tls.client {
        options = options.ssl_client_cert_from_pem(&client.certificate).ssl_client_key_from_pem(&client.key);
    }
    if let Some(name) = &tls.server_name {
        options = options.tls_sni_servername(name);
    }
    let is_socket = options.get_socket().is_some();
    options.ssl_mode(match tls.mode {
        // On a socket MySQL refuses the RSA exchange, which is all that sqlx offers it without TLS.
        TlsMode::Disable if is_socket => MySqlSslMode::Preferred,
        TlsMode::Disable => MySqlSslMode::Disabled,
        TlsMode::Prefer => MySqlSslMode::Preferred,
        TlsMode::Require => MySqlSslMode::Required,
        TlsMode::VerifyCa => MySqlSslMode::VerifyCa,
        TlsMode::VerifyFull => MySqlSslMode::VerifyIdentity,
    })
}
