//! Tries a server's hosts in turn.

use std::io::ErrorKind;

use sqlx::{ConnectOptions, Error};

use crate::live::PATIENCE;
use crate::live::address::{Endpoint, Server};

/// The first connection that succeeds. Each host has its share of the time, so a silent one leaves some for the rest.
pub async fn connect<Options: ConnectOptions<Connection: Sized>>(
    server: &Server,
    options: impl Fn(&Endpoint) -> Result<Options, Error>,
) -> Result<Options::Connection, Error> {
    if let [only] = &server.endpoints[..] {
        return options(only)?.connect().await.map_err(|error| Error::InvalidArgument(explain(&error, server)));
    }
    // One share is left for reading.
    let share = PATIENCE.div_f64(server.endpoints.len() as f64 + 1.0);
    let mut failures = Vec::new();
    for endpoint in &server.endpoints {
        match tokio::time::timeout(share, options(endpoint)?.connect()).await {
            Ok(Ok(connection)) => return Ok(connection),
            Ok(Err(error)) => {
                failures.push(format!("{endpoint}: {}", explain(&error, server)));
                if is_refused_login(&error) {
                    break;
                }
            }
            Err(_) => failures.push(format!("{endpoint}: no answer")),
        }
    }
    Err(Error::InvalidArgument(failures.join("; ")))
}

/// To repeat a wrong password on every host could lock the account.
fn is_refused_login(error: &Error) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|state| state.starts_with("28"))
}

/// With so many spellings, it is not plain which option made TLS matter.
fn explain(error: &Error, server: &Server) -> String {
    let is_about_tls = match error {
        Error::Tls(_) => true,
        Error::Io(cause) => cause.kind() == ErrorKind::InvalidData,
        _ => false,
    };
    match server.tls.asked_by.as_ref().filter(|_| is_about_tls) {
        Some(option) => format!("{error} (asked for by {option})"),
        None => error.to_string(),
    }
}
