//! Each way to ask for TLS, against servers that lack it and against certificates that must not pass.

use url::Url;

use super::{MARIADB, MYSQL, POSTGRES, SERVERS, Server, folder, with_user};
use crate::live::{PASSWORD, read_with};

impl Server {
    /// Options that ask for encryption alone.
    fn encrypting(self) -> &'static [&'static str] {
        if self.is_postgres() {
            &["sslmode=require", "ssl=require", "sslmode=no-verify", "sslmode=require&sslmode=disable"]
        } else {
            &[
                "ssl-mode=REQUIRED",
                "sslmode=require",
                "requireSSL=true",
                "tls=skip-verify",
                "sslaccept=accept_invalid_certs",
            ]
        }
    }

    /// Options that ask for the certificate and its name to be checked.
    fn verifying(self) -> &'static [&'static str] {
        if self.is_postgres() {
            &["sslmode=verify-full", "ssl=true", "sslaccept=strict"]
        } else {
            &["sslMode=VERIFY_IDENTITY", "sslaccept=strict", "tls=true", r#"ssl={"rejectUnauthorized":true}"#]
        }
    }
}

/// By the name that the certificate bears.
fn by_name(url: &Url) -> String {
    url.as_str().replace("127.0.0.1", "localhost")
}

#[test]
#[ignore = "needs tests/with-servers"]
fn a_request_for_tls_fails_on_a_server_without_it() {
    for server in SERVERS.map(Server::without_tls) {
        let url = server.create("clear");
        server.reads(url.as_str());
        for option in [server.encrypting(), server.verifying()].concat() {
            server
                .fails(&format!("{url}?{option}"), "TLS")
                .complains(&format!("`{}`", option.split('=').next().unwrap()));
        }
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn encryption_alone_accepts_any_certificate() {
    for server in SERVERS {
        let url = server.create("encrypted");
        server.encrypting().iter().for_each(|option| server.reads(&format!("{url}?{option}")));
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn a_certificate_passes_only_with_its_ca_and_its_name() {
    let folder = folder();
    for server in SERVERS {
        let by_address = server.create("verified");
        let url = by_name(&by_address);
        for option in server.verifying() {
            server.fails(&format!("{url}?{option}"), "UnknownIssuer");
            server.fails(&format!("{by_address}?{option}&sslrootcert={folder}/ca.pem"), "certificate");
            server.reads(&format!("{url}?{option}&sslrootcert={folder}/ca.pem"));
        }
        for option in ["sslmode=verify-ca&sslrootcert", "sslmode=require&sslrootcert", "ssl_ca", "sslcert"] {
            server.fails(&format!("{url}?{option}={folder}/other-ca.pem"), "UnknownIssuer");
            server.reads(&format!("{by_address}?{option}={folder}/ca.pem"));
        }
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn a_client_certificate_is_presented() {
    let folder = folder();
    for server in SERVERS {
        let url = with_user(server.create("mutual"), "certified", PASSWORD);
        let create = if server.is_postgres() {
            format!("CREATE USER certified PASSWORD '{PASSWORD}'")
        } else {
            format!(
                "CREATE USER certified IDENTIFIED BY '{PASSWORD}' REQUIRE X509; GRANT SELECT ON mutual.* TO certified"
            )
        };
        server.execute("mutual", &create);
        server.fails(&format!("{url}?sslmode=require"), if server.is_postgres() { "certificate" } else { "denied" });
        server.reads(&format!("{url}?sslcert={folder}/client.pem&sslkey={folder}/client.key"));
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn tls_can_be_turned_off() {
    for server in [MARIADB, MYSQL] {
        let url = with_user(server.create("optional"), "guarded", PASSWORD);
        let create = format!("CREATE USER guarded IDENTIFIED BY '{PASSWORD}' REQUIRE SSL");
        server.execute("optional", &format!("{create}; GRANT SELECT ON optional.* TO guarded"));
        server.reads(url.as_str());
        server.fails(&format!("{url}?useSSL=false"), "denied").never_prints(PASSWORD);
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn mysql_takes_a_first_login_without_tls() {
    for (server, options) in [(MYSQL, "ssl-mode=DISABLED"), (MYSQL.without_tls(), "")] {
        // Only a user's first login needs the RSA exchange; after it the server remembers the password.
        let url = with_user(server.create("first"), "newcomer", PASSWORD);
        let create = format!("CREATE USER newcomer IDENTIFIED WITH caching_sha2_password BY '{PASSWORD}'");
        server.execute("first", &format!("{create}; GRANT SELECT ON first.* TO newcomer"));
        server.reads(&format!("{url}?{options}"));
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn a_demand_that_cannot_be_met_is_refused_though_the_server_would_answer() {
    let url = POSTGRES.create("bound");
    POSTGRES.fails(&format!("{url}?sslmode=require&channel_binding=require"), "channel_binding");
    POSTGRES.reads(&format!("{url}?sslmode=require&channel_binding=prefer"));
}

#[test]
#[ignore = "needs tests/with-servers"]
fn libpq_variables_ask_for_tls_too() {
    let (repo, ca) = (POSTGRES.app(), format!("{}/ca.pem", folder()));
    let (clear, url) = (POSTGRES.without_tls().create("ambient"), by_name(&POSTGRES.create("ambient")));
    read_with(&repo, clear.as_str(), &[("PGSSLMODE", "require")]).exits(2).complains("PGSSLMODE");
    read_with(&repo, &url, &[("PGSSLMODE", "verify-full"), ("PGSSLROOTCERT", &ca)]).exits(0);
    read_with(&repo, &url, &[("PGSSLROOTCERT", "system")]).exits(2).complains("UnknownIssuer");
    read_with(&repo, &url, &[("PGSSLROOTCERT", "system"), ("SSL_CERT_FILE", &ca)]).exits(0);
}
