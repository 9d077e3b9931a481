//! Database URLs. No message from here repeats one, because it may hold a password.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use url::Url;

use crate::error::{Error, Result};
use crate::text::secrets::REDACTED;

pub struct Address {
    pub server: Server,
    pub shown: String,
    passwords: Vec<String>,
}

pub enum Server {
    Postgres(Url),
    MySql(Url),
    Sqlite(PathBuf),
}

const FORMS: &str = "write postgres://user:password@host/name, mysql://..., mariadb://... or sqlite:PATH, \
    with any of / ? # @ in the password percent-encoded";

fn refuse(cause: &str) -> Error {
    Error::new(format!("cannot use the database URL: {cause}")).with_help(FORMS)
}

impl Address {
    pub fn parse(text: &str) -> Result<Address> {
        // Values copied from an env file or a JDBC setting come with these.
        let text = text.trim().trim_matches(['"', '\'']).trim_start_matches("jdbc:");
        let (scheme, rest) = text.split_once(':').ok_or_else(|| refuse("it has no scheme"))?;
        let (scheme, server): (&str, fn(Url) -> Server) = match scheme.to_lowercase().split('+').next().unwrap_or("") {
            "postgres" | "postgresql" => ("postgres", Server::Postgres),
            "mysql" | "mysql2" => ("mysql", Server::MySql),
            "mariadb" => ("mariadb", Server::MySql),
            "sqlite" | "sqlite3" | "file" => return Address::file(rest),
            _ => return Err(refuse("its scheme is not one that can be read")),
        };
        let url = Url::parse(&format!("{scheme}:{rest}")).map_err(|error| refuse(&error.to_string()))?;
        // An unencoded `/`, `?` or `#` would make part of the password the host or the path.
        if url.path().contains('@')
            || url.fragment().is_some()
            || url.username().is_empty() && url.path().is_empty() && rest.contains('@')
        {
            return Err(refuse("its password holds a character that must be percent-encoded"));
        }
        let option = |names: &[&str]| {
            url.query_pairs().find(|(name, _)| names.contains(&&**name)).map(|(_, value)| value.into_owned())
        };
        let host = url.host_str().filter(|host| !host.is_empty()).map(String::from).or(option(&["host", "socket"]));
        let host = host.ok_or_else(|| refuse("it names no host"))?;
        let written = url.password().map(String::from);
        let decoded = url.password().map(|password| percent_decode_str(password).decode_utf8_lossy().into_owned());
        let passwords =
            [written, decoded, option(&["password"])].into_iter().flatten().filter(|password| !password.is_empty());
        let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Address {
            shown: format!("{scheme}://{host}{port}{}", url.path()),
            passwords: passwords.collect(),
            server: server(url.clone()),
        })
    }

    fn file(rest: &str) -> Result<Address> {
        let written = rest.strip_prefix("//").unwrap_or(rest).split('?').next().unwrap_or("");
        let mut spellings = [written.into(), percent_decode_str(written).decode_utf8_lossy()].into_iter();
        let path = spellings.find(|path| std::path::Path::new(&**path).is_file());
        let path = path.ok_or_else(|| {
            Error::new(format!("the SQLite file {} does not exist", written.rsplit('@').next().unwrap_or("")))
        })?;
        Ok(Address {
            shown: format!("sqlite:{path}"),
            server: Server::Sqlite(PathBuf::from(&*path)),
            passwords: Vec::new(),
        })
    }

    /// A driver's message may quote what it was given.
    pub fn without_passwords(&self, text: &str) -> String {
        self.passwords.iter().fold(text.to_owned(), |text, password| text.replace(password, REDACTED))
    }
}
