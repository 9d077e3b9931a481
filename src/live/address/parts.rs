//! Cuts a URL into its parts. A general URL parser refuses several hosts, no host after a user, and Go's `tcp(...)`.

use percent_encoding::percent_decode_str;
use url::form_urlencoded;

use super::malformed;
use crate::error::{Error, Result};

/// All but the options are still percent-encoded.
pub struct Parts<'t> {
    pub user: &'t str,
    pub password: Option<&'t str>,
    pub hosts: &'t str,
    /// With its leading slash.
    pub path: &'t str,
    pub settings: Vec<Setting>,
}

/// An option of the URL, or the environment variable that stands for one.
pub struct Setting {
    pub name: String,
    /// Drivers differ in case and punctuation: `sslMode`, `ssl-mode` and `ssl_mode` are all `sslmode`.
    pub key: String,
    pub value: String,
    pub is_from_environment: bool,
}

/// What JDBC drivers put between the scheme and several hosts.
const FAILOVER_MODES: [&str; 5] = ["loadbalance:", "replication:", "sequential:", "failover:", "aurora:"];

pub fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// An unencoded `/`, `?` or `#` would make part of the password the host, the path or an option.
pub fn split_password() -> Error {
    malformed("its password holds a character that must be percent-encoded")
}

impl<'t> Parts<'t> {
    /// `rest` is what follows the scheme.
    pub fn split(rest: &'t str) -> Result<Parts<'t>> {
        let rest = FAILOVER_MODES.iter().find_map(|mode| rest.strip_prefix(mode)).unwrap_or(rest);
        let rest = rest.strip_prefix("//").or(rest.starts_with(['/', '?']).then_some(rest));
        let rest = rest.ok_or_else(|| malformed("its scheme is not followed by //"))?;
        let (location, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (login, place) = location.rsplit_once('@').unwrap_or(("", location));
        let settings = Setting::all_in(query);
        if rest.contains('#') || login.contains('/') || settings.iter().any(|setting| setting.name.contains('@')) {
            return Err(split_password());
        }
        // The slashes of `unix(/run/mysql.sock)` do not start the path.
        let is_bracketed = place.starts_with("unix(") || place.starts_with('(');
        let from = place.find(')').filter(|_| is_bracketed).unwrap_or(0);
        let (hosts, path) = place.split_at(place[from..].find('/').map_or(place.len(), |slash| from + slash));
        if path.contains('=') {
            return Err(malformed("its options must follow a ? and be joined by &"));
        }
        let (user, password) = login.split_once(':').map_or((login, None), |(user, password)| (user, Some(password)));
        Ok(Parts { user, password, hosts, path, settings })
    }
}

impl Setting {
    pub fn all_in(query: &str) -> Vec<Setting> {
        form_urlencoded::parse(query.as_bytes()).map(|(name, value)| Setting::new(&name, &value)).collect()
    }

    pub fn new(name: &str, value: &str) -> Setting {
        let key = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        Setting { name: name.into(), key, value: value.into(), is_from_environment: false }
    }

    /// The value as a keyword: `VERIFY_CA` and `verify-ca` are both `verifyca`.
    pub fn word(&self) -> String {
        self.value.to_lowercase().replace(['-', '_'], "")
    }

    pub fn flag(&self) -> Option<bool> {
        match self.word().as_str() {
            "true" | "1" | "yes" | "on" => Some(true),
            "false" | "0" | "no" | "off" => Some(false),
            _ => None,
        }
    }

    /// For messages. What does not look like an option may be the tail of a password with an `&` in it.
    pub fn label(&self) -> String {
        let is_plain = self.name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.[]".contains(c));
        if is_plain && !self.value.is_empty() { format!("`{}`", self.name) } else { "one of its options".into() }
    }
}
