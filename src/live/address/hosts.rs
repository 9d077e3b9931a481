//! Where a server listens: host names, ports and sockets, from the URL's host part and from its options.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use super::malformed;
use super::parts::{Setting, decode};
use crate::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    pub host: Host,
    pub port: Option<u16>,
    /// Connected to in place of looking up the name, which a certificate must still bear.
    pub ip: Option<IpAddr>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    /// Left to `PGHOST` or the local socket.
    Unnamed,
    /// An IPv6 address has its brackets.
    Name(String),
    /// For PostgreSQL, the socket's folder.
    Socket(String),
}

/// The options that replace what the host part says.
#[derive(Default)]
pub struct HostOptions {
    hosts: Vec<Endpoint>,
    socket: Option<String>,
    ports: Vec<Option<u16>>,
    ips: Vec<IpAddr>,
}

impl HostOptions {
    /// False if the setting is about something else.
    pub fn take(&mut self, setting: &Setting) -> Result<bool> {
        let items = || setting.value.split(',');
        match setting.key.as_str() {
            _ if setting.value.is_empty() => return Ok(false),
            "host" => {
                for item in items() {
                    // A socket's path may hold colons, as Cloud SQL's do.
                    let is_socket = item.starts_with('/');
                    self.hosts.push(if is_socket { Endpoint::at(Host::Socket(item.into())) } else { endpoint(item)? });
                }
            }
            "socket" | "socketpath" | "unixsocket" | "localsocket" => {
                self.socket = Some(setting.value.trim_matches(['(', ')']).into());
            }
            "port" => self.ports = items().map(port).collect::<Result<_>>()?,
            "hostaddr" => {
                let ips = items().map(str::parse).collect::<Result<_, _>>();
                self.ips = ips.map_err(|_| malformed("`hostaddr` is not an IP address"))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// In the order in which they are tried.
    pub fn endpoints(self, host_part: &str) -> Result<Vec<Endpoint>> {
        let written = host_part.split(',').map(endpoint).collect::<Result<Vec<_>>>()?;
        let usual_port = written[0].port;
        let mut endpoints = match self.socket {
            Some(path) => vec![Endpoint { port: usual_port, ..Endpoint::at(Host::Socket(path)) }],
            None if self.hosts.is_empty() => written,
            None => self.hosts.into_iter().map(|host| Endpoint { port: host.port.or(usual_port), ..host }).collect(),
        };
        let count = endpoints.len();
        if ![0, 1, count].contains(&self.ports.len()) || ![0, count].contains(&self.ips.len()) {
            return Err(malformed("`port` or `hostaddr` does not list as many items as there are hosts"));
        }
        for (endpoint, port) in endpoints.iter_mut().zip(self.ports.iter().cycle()) {
            endpoint.port = port.or(endpoint.port);
        }
        for (endpoint, ip) in endpoints.iter_mut().zip(self.ips) {
            endpoint.ip = Some(ip);
            if endpoint.host == Host::Unnamed {
                endpoint.host = host(&ip.to_string())?;
            }
        }
        Ok(endpoints)
    }
}

impl Endpoint {
    fn at(host: Host) -> Endpoint {
        Endpoint { host, port: None, ip: None }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Host::Name(text) | Host::Socket(text) = &self.host {
            f.write_str(text)?;
        }
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

/// A socket goes by the host that the URL gives it, if any.
pub fn shown(host_part: &str, endpoints: &[Endpoint]) -> String {
    match endpoints {
        [Endpoint { host: Host::Socket(_), .. }] if !host_part.is_empty() => host_part.into(),
        _ => endpoints.iter().map(Endpoint::to_string).collect::<Vec<_>>().join(","),
    }
}

fn endpoint(text: &str) -> Result<Endpoint> {
    let inside = |opening| text.strip_prefix(opening)?.strip_suffix(')');
    if let Some(path) = inside("unix(").or(inside("(")).filter(|path| path.starts_with('/')) {
        return Ok(Endpoint::at(Host::Socket(decode(path))));
    }
    let text = inside("tcp(").unwrap_or(text);
    let has_port = !text.ends_with(']') && text.parse::<Ipv6Addr>().is_err();
    let (name, number) = text.rsplit_once(':').filter(|_| has_port).unwrap_or((text, ""));
    Ok(Endpoint { host: host(&decode(name))?, port: port(number)?, ip: None })
}

fn host(name: &str) -> Result<Host> {
    if name.is_empty() {
        Ok(Host::Unnamed)
    } else if name.starts_with('/') {
        Ok(Host::Socket(name.into()))
    } else if let Ok(ip) = name.trim_matches(['[', ']']).parse::<Ipv6Addr>() {
        Ok(Host::Name(format!("[{ip}]")))
    } else if name.chars().all(|c| c.is_alphanumeric() || "-._".contains(c)) {
        Ok(Host::Name(name.into()))
    } else {
        Err(malformed("its host is not a name, an IP address or a socket"))
    }
}

fn port(text: &str) -> Result<Option<u16>> {
    (!text.is_empty()).then(|| text.parse()).transpose().map_err(|_| malformed("its port is not a port number"))
}
