//! Database URLs, in the spellings of the common drivers, as typed values.
//!
//! No message from here repeats a URL or an option's value, because either may hold a password.

mod file;
mod hosts;
mod parts;
mod schemas;
mod security;
mod server;
#[cfg(test)]
mod tests;
mod tls;

use std::path::PathBuf;

use regex::Regex;

pub use hosts::{Endpoint, Host};
pub use schemas::Schema;
pub use server::Server;
pub use tls::{Tls, TlsMode};

use crate::error::{Error, Result};
use crate::text::secrets::REDACTED;
use parts::{Parts, decode};

pub struct Address {
    pub database: Database,
    pub shown: String,
    /// Longest first, so that one that holds another is hidden whole.
    passwords: Vec<String>,
}

pub enum Database {
    Postgres(Server),
    MySql(Server),
    Sqlite(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    Postgres,
    MySql,
    MariaDb,
}

/// The few options whose meaning depends on who reads them go by this.
#[derive(Clone, Copy)]
struct Dialect<'t> {
    scheme: Scheme,
    /// What follows the `+` in SQLAlchemy's schemes.
    driver: &'t str,
}

/// Looks up an environment variable.
type Environment<'e> = &'e dyn Fn(&str) -> Option<String>;

const FORMS: &str = "write postgres://user:password@host/name, mysql://..., mariadb://... or sqlite:PATH, \
    with any of / ? # @ in the password percent-encoded";

fn unusable(cause: &str) -> Error {
    Error::new(format!("cannot use the database URL: {cause}"))
}

fn malformed(cause: &str) -> Error {
    unusable(cause).with_help(FORMS)
}

impl Address {
    pub fn parse(text: &str, environment: Environment<'_>) -> Result<Address> {
        // Values copied from an env file or a JDBC setting come with these.
        let text = text.trim().trim_matches(['"', '\'']).trim_start_matches("jdbc:");
        let (scheme, rest) = text.split_once(':').ok_or_else(|| malformed("it has no scheme"))?;
        let scheme = scheme.to_lowercase();
        let (name, driver) = scheme.split_once('+').unwrap_or((&scheme, ""));
        if security::is_about_security(driver) {
            return Err(unusable("the suffix of its scheme is about security and is not known"));
        }
        let (name, scheme, database): (_, _, fn(Server) -> Database) = match name {
            "postgres" | "postgresql" => ("postgres", Scheme::Postgres, Database::Postgres),
            "mysql" | "mysql2" => ("mysql", Scheme::MySql, Database::MySql),
            "mariadb" => ("mariadb", Scheme::MariaDb, Database::MySql),
            "sqlite" | "sqlite3" | "file" => {
                let path = file::find(name, driver, rest)?;
                let (shown, database) = (format!("sqlite:{path}"), Database::Sqlite(path.into()));
                return Ok(Address { database, shown, passwords: Vec::new() });
            }
            _ => return Err(malformed("its scheme is not one that can be read")),
        };
        let parts = Parts::split(rest)?;
        let server = Server::new(&parts, Dialect { scheme, driver }, environment)?;
        Ok(Address {
            shown: format!("{name}://{}{}", hosts::shown(parts.hosts, &server.endpoints), parts.path),
            passwords: passwords(&parts, &server, rest),
            database: database(server),
        })
    }

    /// A driver's or a server's message may quote what it was given.
    pub fn without_passwords(&self, text: &str) -> String {
        self.passwords.iter().fold(text.to_owned(), |text, password| text.replace(password, REDACTED))
    }
}

/// The one that logs in, and any other that the URL holds, even inside another option's value.
fn passwords(parts: &Parts<'_>, server: &Server, url: &str) -> Vec<String> {
    let assigned = Regex::new(r"(?i)(?:passw\w*|pwd|secret|token)(?:=|%3D)([^&]+)").expect("a valid pattern");
    let assigned = assigned.captures_iter(url).map(|found| found.extract::<1>().1[0]);
    let words = assigned.flat_map(|text| text.split([' ', '+']).take(1).chain(text.split("%20").take(1)).chain([text]));
    let written = words.chain(parts.password).flat_map(|password| [password.to_owned(), decode(password)]);
    let mut passwords: Vec<String> = written.chain(server.password.clone()).filter(|text| !text.is_empty()).collect();
    passwords.sort_by_key(|password| std::cmp::Reverse(password.len()));
    passwords
}
