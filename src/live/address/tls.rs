//! What a URL asks of TLS, in any driver's spelling, as one mode that is weaker than none of its requests.

use serde::Deserialize;

use super::parts::Setting;
use super::{Dialect, Scheme, security, unusable};
use crate::error::{Error, Result};

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TlsMode {
    Disable,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

use TlsMode::{Disable, Prefer, Require, VerifyCa, VerifyFull};

/// Certificates and keys are PEM.
pub struct Tls {
    pub mode: TlsMode,
    /// The option that decided the mode.
    pub asked_by: Option<String>,
    pub ca: Option<Vec<u8>>,
    pub client: Option<Identity>,
    /// The name that the certificate must bear, where that is not the host's.
    pub server_name: Option<String>,
}

pub struct Identity {
    pub certificate: Vec<u8>,
    pub key: Vec<u8>,
}

#[derive(Clone)]
struct Request {
    mode: TlsMode,
    by: String,
}

/// A file's path, or the PEM text itself.
struct Pem {
    value: String,
    label: String,
    is_from_environment: bool,
}

#[derive(Default)]
pub struct TlsOptions {
    /// Modes that are asked for outright.
    stated: Vec<Request>,
    /// Checks that come with `ssl=true` or a CA, unless an option waives them.
    implied: Vec<Request>,
    /// The strongest mode that each waiver leaves.
    waivers: Vec<TlsMode>,
    ca: Option<Pem>,
    certificate: Option<Pem>,
    key: Option<Pem>,
    /// Prisma's `sslcert` is the CA, where everyone else's is the client's and comes with a key.
    certificate_may_be_ca: bool,
    server_name: Option<String>,
}

/// The JSON that Node's MySQL drivers take as `ssl`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NodeTls {
    reject_unauthorized: Option<bool>,
    verify_identity: Option<bool>,
    min_version: Option<String>,
    ca: Option<String>,
    cert: Option<String>,
    key: Option<String>,
}

fn named_mode(word: &str) -> Option<TlsMode> {
    Some(match word {
        "disable" | "disabled" | "none" => Disable,
        // sqlx would never try TLS for `allow`, which fails where the server insists on it.
        "allow" | "prefer" | "preferred" => Prefer,
        "require" | "required" | "noverify" | "skipverify" | "trust" => Require,
        "verifyca" => VerifyCa,
        "verifyfull" | "verifyidentity" => VerifyFull,
        _ => return None,
    })
}

fn unknown_value(setting: &Setting) -> Error {
    unusable(&format!("{} has a value that is not known", setting.label()))
        .with_help("ask for TLS with sslmode=disable, prefer, require, verify-ca or verify-full")
}

impl TlsOptions {
    /// False if the setting is not one of TLS that can be honoured.
    pub fn take(&mut self, setting: &Setting, dialect: Dialect<'_>) -> Result<bool> {
        let flag = || setting.flag().ok_or_else(|| unknown_value(setting));
        let mode = || named_mode(&setting.word()).ok_or_else(|| unknown_value(setting));
        match setting.key.as_str() {
            "sslmode" => self.state(mode()?, setting),
            "ssl" if setting.value.starts_with('{') => self.take_json(setting)?,
            "ssl" | "tls" => match setting.flag() {
                Some(true) => self.switch_on(setting),
                Some(false) => self.state(Disable, setting),
                None => self.state(mode()?, setting),
            },
            // MariaDB's Connector/J checks the certificate, and MySQL's does not.
            "usessl" if flag()? && dialect.scheme == Scheme::MariaDb => self.switch_on(setting),
            "usessl" => self.state(if flag()? { Require } else { Disable }, setting),
            "requiressl" if flag()? => self.state(Require, setting),
            "ssldisabled" if flag()? => self.state(Disable, setting),
            // Only a login without TLS fetches the server's key.
            "allowpublickeyretrieval" if !flag()? => self.state(Require, setting),
            "requiressl" | "ssldisabled" | "allowpublickeyretrieval" | "uselibpqcompat" => {}
            "verifyservercertificate" | "sslverifycert" => self.check(flag()?, VerifyCa, Require, setting),
            "sslverify" | "sslverifyservercert" | "rejectunauthorized" | "sslrejectunauthorized" => {
                self.check(flag()?, VerifyFull, Require, setting);
            }
            "trustservercertificate" => self.check(!flag()?, VerifyFull, Require, setting),
            "sslverifyidentity" | "sslcheckhostname" => self.check(flag()?, VerifyFull, VerifyCa, setting),
            "disablesslhostnameverification" => self.check(!flag()?, VerifyFull, VerifyCa, setting),
            "sslaccept" => match setting.word().as_str() {
                "strict" => self.state(VerifyFull, setting),
                "acceptinvalidcerts" => {
                    self.waivers.push(Require);
                    // Prisma's MySQL URLs have no `sslmode`: this is what turns TLS on.
                    if dialect.scheme != Scheme::Postgres {
                        self.state(Require, setting);
                    }
                }
                _ => return Err(unknown_value(setting)),
            },
            "sslfactory" => match setting.value.strip_prefix("org.postgresql.ssl.") {
                Some("NonValidatingFactory") => self.waivers.push(Require),
                Some("DefaultJavaSSLFactory") => self.imply(VerifyCa, setting),
                Some("LibPQFactory" | "jdbc4.LibPQFactory") => {}
                _ => return Err(unknown_value(setting)),
            },
            "sslrootcert" if setting.value == "system" => self.state(VerifyFull, setting),
            "sslrootcert" | "sslca" | "serversslcert" => {
                self.ca = Pem::of(setting, &setting.value);
                if dialect.driver == "pymysql" && self.ca.is_some() {
                    self.imply(VerifyFull, setting);
                }
            }
            "sslcert" => {
                self.certificate = Pem::of(setting, &setting.value);
                self.certificate_may_be_ca = setting.name == "sslcert";
            }
            "sslkey" => self.key = Pem::of(setting, &setting.value),
            "tlssniservername" if dialect.scheme != Scheme::Postgres => self.server_name = Some(setting.value.clone()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn take_json(&mut self, setting: &Setting) -> Result<()> {
        let json: NodeTls = serde_json::from_str(&setting.value).map_err(|_| unknown_value(setting))?;
        self.switch_on(setting);
        if let Some(checks) = json.reject_unauthorized {
            self.check(checks, VerifyCa, Require, setting);
        }
        if let Some(checks) = json.verify_identity {
            self.check(checks, VerifyFull, VerifyCa, setting);
        }
        for (pem, text) in [(&mut self.ca, json.ca), (&mut self.certificate, json.cert), (&mut self.key, json.key)] {
            *pem = text.and_then(|text| Pem::of(setting, &text)).or(pem.take());
        }
        json.min_version.map_or(Ok(()), |version| {
            let least = Setting::new("ssl_min_protocol_version", &version);
            security::refuse_if_demanding(&Setting { name: setting.name.clone(), ..least })
        })
    }

    fn state(&mut self, mode: TlsMode, setting: &Setting) {
        self.stated.push(Request { mode, by: setting.label() });
    }

    fn imply(&mut self, mode: TlsMode, setting: &Setting) {
        self.implied.push(Request { mode, by: setting.label() });
    }

    /// In pgJDBC, node-postgres, asyncpg and Go, to turn TLS on is to check the certificate and its name.
    fn switch_on(&mut self, setting: &Setting) {
        self.state(Require, setting);
        self.imply(VerifyFull, setting);
    }

    fn check(&mut self, is_wanted: bool, with: TlsMode, without: TlsMode, setting: &Setting) {
        if is_wanted { self.state(with, setting) } else { self.waivers.push(without) }
    }

    pub fn settle(mut self) -> Result<Tls> {
        if self.certificate_may_be_ca && self.key.is_none() && self.ca.as_ref().is_none_or(|ca| ca.is_from_environment)
        {
            self.ca = self.certificate.take().or(self.ca);
        }
        let strongest = self.strongest();
        let mode = strongest.as_ref().map_or(Prefer, |request| request.mode);
        let ca = self.ca.filter(|_| mode >= VerifyCa).map(Pem::read).transpose()?;
        let client = match (self.certificate, self.key) {
            _ if mode == Disable => None,
            (None, None) => None,
            (Some(certificate), Some(key)) => Some(Identity { certificate: certificate.read()?, key: key.read()? }),
            (Some(alone), None) | (None, Some(alone)) => {
                return Err(unusable(&format!("{} is half of a client's certificate and key", alone.label)));
            }
        };
        Ok(Tls { mode, asked_by: strongest.map(|request| request.by), ca, client, server_name: self.server_name })
    }

    fn strongest(&self) -> Option<Request> {
        let stated = self.stated.iter().map(|request| request.mode).max();
        if stated == Some(Disable) {
            return self.stated.first().cloned();
        }
        // A certificate that is named is there to be used, but one in the environment serves other URLs too.
        let of_files = [(&self.ca, VerifyCa), (&self.certificate, Require)].into_iter().filter_map(|(pem, mode)| {
            let pem = pem.as_ref().filter(|pem| !pem.is_from_environment || stated >= Some(Require))?;
            Some(Request { mode, by: pem.label.clone() })
        });
        let limit = self.waivers.iter().copied().max().unwrap_or(VerifyFull);
        let implied = self.implied.iter().cloned().chain(of_files);
        let implied = implied.map(|request| Request { mode: request.mode.min(limit), ..request });
        implied.chain(self.stated.iter().cloned()).max_by_key(|request| request.mode)
    }
}

impl Pem {
    fn of(setting: &Setting, value: &str) -> Option<Pem> {
        let (label, is_from_environment) = (setting.label(), setting.is_from_environment);
        (!value.is_empty()).then(|| Pem { value: value.into(), label, is_from_environment })
    }

    fn read(self) -> Result<Vec<u8>> {
        if self.value.trim_start().starts_with("-----BEGIN") {
            return Ok(self.value.into_bytes());
        }
        let unreadable = |cause: &str| unusable(&format!("the file of {} cannot be read: {cause}", self.label));
        let content = std::fs::read(&self.value).map_err(|error| unreadable(&error.to_string()))?;
        // sqlx would find no CA in it and go on with the system's.
        memchr::memmem::find(&content, b"-----BEGIN").ok_or_else(|| unreadable("it is not PEM"))?;
        Ok(content)
    }
}
