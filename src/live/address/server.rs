//! Everything that a connection to a server is made from. An option that is not here never reaches a driver.

use super::hosts::{Endpoint, Host, HostOptions};
use super::parts::{Parts, Setting, decode, split_password};
use super::schemas::{self, Schema};
use super::tls::{Tls, TlsOptions};
use super::{Dialect, Environment, Scheme, malformed, security};
use crate::error::Result;

pub struct Server {
    pub endpoints: Vec<Endpoint>,
    pub user: Option<String>,
    pub password: Option<String>,
    pub database: Option<String>,
    pub tls: Tls,
    /// Empty for all of them.
    pub schemas: Vec<Schema>,
    /// libpq's `options`, by which some hosts choose the cluster.
    pub startup_options: Vec<String>,
}

/// libpq's variables about security, and the option for which each is the default.
const POSTGRES_VARIABLES: [(&str, &str); 15] = [
    ("PGSSLMODE", "sslmode"),
    ("PGREQUIRESSL", "requiressl"),
    ("PGSSLROOTCERT", "sslrootcert"),
    ("PGSSLCERT", "sslcert"),
    ("PGSSLKEY", "sslkey"),
    ("PGSSLCERTMODE", "sslcertmode"),
    ("PGSSLCRL", "sslcrl"),
    ("PGSSLCRLDIR", "sslcrldir"),
    ("PGSSLNEGOTIATION", "sslnegotiation"),
    ("PGSSLMINPROTOCOLVERSION", "sslminprotocolversion"),
    ("PGSSLMAXPROTOCOLVERSION", "sslmaxprotocolversion"),
    ("PGCHANNELBINDING", "channelbinding"),
    ("PGGSSENCMODE", "gssencmode"),
    ("PGREQUIREAUTH", "requireauth"),
    ("PGREQUIREPEER", "requirepeer"),
];

impl Server {
    pub(super) fn new(parts: &Parts<'_>, dialect: Dialect<'_>, environment: Environment<'_>) -> Result<Server> {
        let is_postgres = dialect.scheme == Scheme::Postgres;
        let present = |text: &str| Some(decode(text)).filter(|text| !text.is_empty());
        let (mut user, mut password) = (present(parts.user), parts.password.and_then(present));
        let mut database = present(parts.path.trim_start_matches('/'));
        let (mut hosts, mut tls) = (HostOptions::default(), TlsOptions::default());
        let (mut schemas, mut startup_options) = (Vec::new(), Vec::new());
        let defaults = if is_postgres { defaults(&parts.settings, environment) } else { Vec::new() };
        for setting in defaults.iter().chain(&parts.settings) {
            let value = &setting.value;
            let given = Some(value.clone()).filter(|value| !value.is_empty());
            if setting.key != "password" {
                security::refuse_if_joined(setting)?;
            }
            match setting.key.as_str() {
                "user" => user = given.or(user),
                "username" => user = user.or(given),
                "password" => password = given.or(password),
                "dbname" => database = given.or(database),
                "database" | "db" => database = database.or(given),
                "schema" if is_postgres => schemas.extend(schemas::exactly(value)),
                "currentschema" | "searchpath" | "schemasearchpath" if is_postgres => {
                    schemas.extend(schemas::in_search_path(value));
                }
                _ if is_postgres && let Some(options) = startup_option(setting) => {
                    schemas.extend(schemas::in_startup_options(&options));
                    startup_options.push(options);
                }
                _ if hosts.take(setting)? || tls.take(setting, dialect)? => {}
                _ if holds_the_real_host(setting, parts) => return Err(split_password()),
                _ => security::refuse_if_demanding(setting)?,
            }
        }
        let endpoints = hosts.endpoints(parts.hosts)?;
        if endpoints.iter().any(|endpoint| endpoint.host == Host::Unnamed) && !(is_postgres && endpoints.len() == 1) {
            return Err(malformed("it names no host"));
        }
        if database.is_none() && !is_postgres {
            return Err(malformed("it names no database"));
        }
        Ok(Server { endpoints, user, password, database, tls: tls.settle()?, schemas, startup_options })
    }
}

fn defaults(written: &[Setting], environment: Environment<'_>) -> Vec<Setting> {
    let unwritten = POSTGRES_VARIABLES.iter().filter(|(_, key)| written.iter().all(|setting| setting.key != *key));
    let setting = |&(name, key): &(&str, &str)| {
        let value = environment(name).filter(|value| !value.is_empty())?;
        Some(Setting { name: name.into(), key: key.into(), value, is_from_environment: true })
    };
    unwritten.filter_map(setting).collect()
}

/// `options=-c name=value`, or sqlx's `options[name]=value`.
fn startup_option(setting: &Setting) -> Option<String> {
    if setting.name == "options" {
        return Some(setting.value.clone());
    }
    let name = setting.name.strip_prefix("options[")?.strip_suffix(']')?;
    Some(format!("-c {name}={}", setting.value.replace('\\', r"\\").replace(' ', r"\ ")))
}

/// In `app:12?a=b@host/shop` the password is `12?a=b`, though it reads as a port and an option.
fn holds_the_real_host(setting: &Setting, parts: &Parts<'_>) -> bool {
    let after = setting.value.rsplit_once('@').filter(|_| !setting.is_from_environment);
    after.is_some_and(|(_, after)| parts.path.is_empty() || after.contains(['/', ':']))
}
