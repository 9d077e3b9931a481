//! The hosts in a URL, a connection string or a list of servers.

use std::sync::LazyLock;

use regex::Regex;

#[derive(Debug, PartialEq, Eq)]
pub struct Address<'t> {
    pub scheme: Option<&'t str>,
    pub host: &'t str,
    pub port: Option<u16>,
    /// Only a word, which might be anything.
    pub is_bare: bool,
}

impl Address<'_> {
    /// The machine that it is written on.
    pub fn is_local(&self) -> bool {
        ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "host.docker.internal"].contains(&self.host)
    }

    /// The host without the suffix that a cluster's or a platform's DNS adds to a service's name.
    pub fn name(&self) -> &str {
        let Some((name, suffix)) = self.host.split_once('.') else { return self.host };
        let is_internal = suffix.split('.').any(|label| label == "svc")
            || suffix.ends_with(".internal") && !suffix.starts_with("docker.")
            || ["default", "internal", "local", "service.consul"].contains(&suffix);
        if is_internal { name } else { self.host }
    }
}

pub fn parse(text: &str) -> Vec<Address<'_>> {
    static URL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"([A-Za-z][\w+.-]*):///?(?:[^\s/"']*@)?([^\s/?#;"']*)"#).expect("a valid regex"));
    static KEYED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)(?:@tcp\(|(?:^|[;:\s])(?:host|server|data source|address|endpoint) *= *(?:tcp:)?)([^\s;),]+)(?:,(\d+))?")
            .expect("a valid regex")
    });
    static PORT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i)(?:^|[;\s])port *= *(\d+)").expect("a valid regex"));
    let text = text.trim().trim_matches(['"', '\'']);
    if text.contains("://") {
        let urls = URL.captures_iter(text).map(|found| found.extract());
        // Only gRPC's resolvers put a host after three slashes.
        let urls = urls.filter(|(whole, [scheme, _])| !whole.contains(":///") || ["dns", "discovery"].contains(scheme));
        let hosts = urls.flat_map(|(_, [scheme, hosts])| hosts.split(',').map(move |host| (scheme, host)));
        let url = |(scheme, host)| Some(Address { scheme: Some(scheme), is_bare: false, ..host_and_port(host)? });
        return hosts.filter_map(url).collect();
    }
    if let Some(found) = KEYED.captures(text) {
        let port = found.get(2).or_else(|| PORT.captures(text)?.get(1)).and_then(|port| port.as_str().parse().ok());
        let address = found.get(1).and_then(|host| host_and_port(host.as_str()));
        return address.map(|one| Address { port: one.port.or(port), is_bare: false, ..one }).into_iter().collect();
    }
    let servers = text.split([',', ';']).map(|server| server.split('/').next().unwrap_or(server).trim());
    servers.filter_map(host_and_port).collect()
}

fn host_and_port(text: &str) -> Option<Address<'_>> {
    let (host, port) = match text.rsplit_once(':').filter(|_| !text.ends_with(']')) {
        Some((host, port)) => (host, Some(port)),
        None => (text, None),
    };
    let is_host = host == "[::1]" || !host.is_empty() && host.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    // A port that a placeholder left open is still one; the tag of an image is not.
    let is_port = |port: &str| port.parse::<u16>().is_ok() || port.starts_with(char::REPLACEMENT_CHARACTER);
    (is_host && port.is_none_or(is_port)).then(|| Address {
        scheme: None,
        host,
        port: port.and_then(|port| port.parse().ok()),
        is_bare: port.is_none(),
    })
}

#[cfg(test)]
mod tests {
    use super::parse;

    fn hosts(text: &str) -> String {
        let shown = |one: &super::Address<'_>| format!("{}:{}", one.name(), one.port.unwrap_or(0));
        parse(text).iter().map(shown).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_form_gives_its_hosts() {
        assert_eq!(hosts("jdbc:postgresql://app:p@ss@db:5432/shop?ssl=true"), "db:5432");
        assert_eq!(hosts("mongodb://a:1,b:2/shop"), "a:1 b:2");
        assert_eq!(hosts("http://one/eureka,http://two:8761/eureka"), "one:0 two:8761");
        assert_eq!(hosts("dns:///cart.shop.svc.cluster.local:7070"), "cart:7070");
        assert_eq!(hosts("Server=tcp:sql,1433;Database=shop"), "sql:1433");
        assert_eq!(hosts("user=app host=db port=5433"), "db:5433");
        assert_eq!(hosts("app:pw@tcp(mysql:3306)/shop"), "mysql:3306");
        assert_eq!(hosts("cache:6379,abortConnect=false"), "cache:6379");
        assert_eq!(hosts("https://cart.example.com"), "cart.example.com:0");
    }

    #[test]
    fn paths_images_and_sentences_have_none() {
        for text in ["sqlite:///data/app.db", "redis:alpine", "/api/cart", "the cart service", ":8080"] {
            assert_eq!(hosts(text), "", "{text}");
        }
    }
}
