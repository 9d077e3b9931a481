use super::TlsMode::{Disable, Prefer, Require, VerifyCa, VerifyFull};
use super::*;

const PEM: &str = "-----BEGIN";

fn parse_with(url: &str, variables: &[(&str, &str)]) -> Result<Address> {
    Address::parse(url, &|name| variables.iter().find(|(set, _)| *set == name).map(|(_, value)| (*value).into()))
}

#[track_caller]
fn server_with(url: &str, variables: &[(&str, &str)]) -> Server {
    match parse_with(url, variables).unwrap_or_else(|error| panic!("{url}: {error}")).database {
        Database::Postgres(server) | Database::MySql(server) => server,
        Database::Sqlite(_) => panic!("{url} is a file"),
    }
}

#[track_caller]
fn server(url: &str) -> Server {
    server_with(url, &[])
}

#[track_caller]
fn refusal(url: &str) -> String {
    parse_with(url, &[]).err().unwrap_or_else(|| panic!("{url} is accepted")).to_string()
}

#[track_caller]
fn assert_modes(scheme: &str, cases: &[(&str, TlsMode)]) {
    for (options, mode) in cases {
        let url = format!("{scheme}://app@db/shop?{}", options.replace("PEM", PEM));
        assert_eq!(server(&url).tls.mode, *mode, "{url}");
    }
}

#[test]
fn postgres_drivers_ask_for_tls_in_their_own_words() {
    assert_modes(
        "jdbc:postgresql",
        &[
            ("", Prefer),
            ("sslmode=allow", Prefer),
            ("ssl=false", Disable),
            ("ssl=true", VerifyFull),
            ("ssl=1", VerifyFull),
            ("ssl=require", Require),
            ("ssl=verify-ca", VerifyCa),
            ("sslmode=no-verify", Require),
            ("requiressl=1", Require),
            ("ssl=true&sslfactory=org.postgresql.ssl.NonValidatingFactory", Require),
            ("sslmode=require&sslrootcert=PEM", VerifyCa),
            ("sslmode=disable&sslrootcert=gone.pem", Disable),
            ("sslrootcert=system", VerifyFull),
            ("sslaccept=strict", VerifyFull),
            ("sslaccept=accept_invalid_certs", Prefer),
            ("sslcert=PEM&sslkey=PEM", Require),
        ],
    );
}

#[test]
fn mysql_drivers_ask_for_tls_in_their_own_words() {
    assert_modes(
        "mysql",
        &[
            ("sslMode=VERIFY_IDENTITY", VerifyFull),
            ("ssl_mode=VERIFY_CA", VerifyCa),
            ("sslMode=trust", Require),
            ("useSSL=false&allowPublicKeyRetrieval=true&verifyServerCertificate=false", Disable),
            ("useSSL=true", Require),
            ("useSSL=true&verifyServerCertificate=true", VerifyCa),
            ("allowPublicKeyRetrieval=false", Require),
            ("sslaccept=strict", VerifyFull),
            ("sslaccept=accept_invalid_certs&sslcert=PEM", Require),
            ("tls=true", VerifyFull),
            ("tls=skip-verify", Require),
            ("tls=preferred", Prefer),
            ("ssl={}", VerifyFull),
            (r#"ssl={"rejectUnauthorized":true,"minVersion":"TLSv1.2"}"#, VerifyFull),
            (r#"ssl={"rejectUnauthorized":false}"#, Require),
            ("ssl-ca=PEM", VerifyCa),
            ("ssl_verify_identity=true", VerifyFull),
            ("ssl_disabled=True", Disable),
        ],
    );
    assert_modes("mysql+pymysql", &[("ssl_ca=PEM", VerifyFull), ("ssl_ca=PEM&ssl_check_hostname=false", VerifyCa)]);
    assert_modes(
        "jdbc:mariadb",
        &[
            ("useSsl=true", VerifyFull),
            ("useSsl=true&trustServerCertificate=true", Require),
            ("useSsl=true&disableSslHostnameVerification=true", VerifyCa),
        ],
    );
}

#[test]
fn the_strongest_request_wins_in_either_order() {
    for (first, second, mode) in [
        ("sslmode=verify-full", "sslmode=disable", VerifyFull),
        ("ssl=true", "sslmode=require", VerifyFull),
        ("useSSL=false", "requireSSL=true", Require),
        ("sslmode=verify-ca", "sslaccept=accept_invalid_certs", VerifyCa),
        ("sslMode=VERIFY_IDENTITY", "ssl_check_hostname=false", VerifyFull),
    ] {
        assert_modes("mysql", &[(&format!("{first}&{second}"), mode), (&format!("{second}&{first}"), mode)]);
    }
}

#[test]
fn sslcert_is_the_ca_only_without_a_key() {
    let prisma = server(&format!("postgres://db/shop?sslcert={PEM}")).tls;
    assert_eq!((prisma.mode, prisma.ca.is_some(), prisma.client.is_some()), (VerifyCa, true, false));
    let libpq = server(&format!("postgres://db/shop?sslcert={PEM}&sslkey={PEM}")).tls;
    assert_eq!((libpq.ca.is_some(), libpq.client.is_some()), (false, true));
    assert!(refusal(&format!("mysql://db/shop?ssl_cert={PEM}")).contains("`ssl_cert` is half"));
}

#[test]
fn libpq_variables_are_defaults_for_postgres_alone() {
    let mode = |url, variables| server_with(url, variables).tls.mode;
    assert_eq!(mode("postgres://db/shop", &[("PGSSLMODE", "verify-full")]), VerifyFull);
    assert_eq!(mode("postgres://db/shop?sslmode=disable", &[("PGSSLMODE", "verify-full")]), Disable);
    assert_eq!(mode("mysql://db/shop", &[("PGSSLMODE", "verify-full")]), Prefer);
    assert_eq!(mode("postgres://db/shop", &[("PGSSLROOTCERT", PEM)]), Prefer);
    assert_eq!(mode("postgres://db/shop?sslmode=require", &[("PGSSLROOTCERT", PEM)]), VerifyCa);
    for (name, value) in [("PGSSLMODE", "verify-ful"), ("PGCHANNELBINDING", "require"), ("PGREQUIREPEER", "postgres")] {
        let error = parse_with("postgres://db/shop", &[(name, value)]).err().unwrap().to_string();
        assert!(error.contains(name), "{error}");
    }
}

#[test]
fn a_demand_that_cannot_be_met_is_refused_by_name_and_without_its_value() {
    let options = "channel_binding=require channelBinding=require gssencmode=require sslcrl=sesame require_auth=sesame \
        ssl_min_protocol_version=TLSv1.3 tlsVersions=TLSv1.3 sslnegotiation=direct sslpassword=sesame sslidentity=sesame \
        sslmode=sesame ssl=sesame tls=sesame sslaccept=sesame useSSL=sesame sslfactory=sesame sslrootcert=sesame \
        ssl={\"sesame\":1} ssl_cipher=sesame trustCertificateKeyStorePassword=sesame serverRSAPublicKeyFile=sesame \
        serverPubKey=sesame x-tls-ca=sesame passfile=sesame service=sesame read_default_file=sesame authToken=sesame \
        sslmdoe=sesame encrypt=sesame";
    for option in options.split(' ') {
        let ((name, value), error) =
            (option.split_once('=').unwrap(), refusal(&format!("postgres://db/shop?{option}")));
        assert!(error.contains(&format!("`{name}`")) && !error.contains(&format!("={value}")), "{error}");
        assert!(!error.contains("sesame"), "{error}");
    }
    for url in ["mysql://db/shop?a=1;useSSL=true", "mysql://db/shop?a=1?ssl=true", "mysql://db/shop?a=1&amp;ssl=true"] {
        assert!(refusal(url).contains("options"), "{url}");
    }
    assert!(refusal("mysql+tls://db/shop").contains("suffix"));
}

#[test]
fn options_that_demand_nothing_are_dropped() {
    let options = "timezone=Z&connection_limit=5&pool_timeout=0&pgbouncer=true&ApplicationName=me@desk&processLimit=1\
        &foreign_key_checks=0&sessionVariables=a=1;b=2&channel_binding=prefer&gssencmode=disable&sslcert=\
        &ssl_min_protocol_version=TLSv1.2&allowNativePasswords=true&auth_plugin=mysql_native_password&parseTime";
    for scheme in ["postgres", "mysql"] {
        let server = server(&format!("{scheme}://db/shop?{options}"));
        assert_eq!((server.tls.mode, server.startup_options.len()), (Prefer, 0));
    }
}

#[test]
fn hosts_and_sockets_are_read_from_every_place() {
    for (url, endpoints, shown) in [
        ("postgres://a:1,[::1]:2,c/shop", "a:1 [::1]:2 c", "postgres://a:1,[::1]:2,c/shop"),
        ("postgres://u:p@/shop?host=a:1&host=b:2", "a:1 b:2", "postgres://a:1,b:2/shop"),
        ("postgres:///shop?host=a,b&port=1,2", "a:1 b:2", "postgres://a:1,b:2/shop"),
        ("postgres://u:p@/shop?host=/sql/a:b:c", "/sql/a:b:c", "postgres:///sql/a:b:c/shop"),
        ("postgres://localhost:1/shop?host=/run", "/run:1", "postgres://localhost:1/shop"),
        ("postgres://%2Frun:1/shop", "/run:1", "postgres://%2Frun:1/shop"),
        ("postgres:///shop", "", "postgres:///shop"),
        ("jdbc:mysql:loadbalance://a,b/shop", "a b", "mysql://a,b/shop"),
        ("mysql://u:p@tcp(a:1)/shop", "a:1", "mysql://a:1/shop"),
        ("mysql://u:p@unix(/run/s)/shop", "/run/s", "mysql://unix(/run/s)/shop"),
        ("mysql://u:p@/shop?unix_socket=/run/s", "/run/s", "mysql:///run/s/shop"),
        ("mysql://localhost/shop?socket=(/run/s)", "/run/s", "mysql://localhost/shop"),
    ] {
        let found: Vec<String> = server(url).endpoints.iter().map(Endpoint::to_string).collect();
        assert_eq!([found.join(" "), parse_with(url, &[]).unwrap().shown], [endpoints, shown], "{url}");
    }
    assert!(refusal("mysql:///shop").contains("no host"));
    assert!(refusal("postgres://a,b/shop?port=1,2,3").contains("as many"));
}

#[test]
fn the_login_may_be_encoded_or_among_the_options() {
    for url in ["mysql://a%40b:p%2F@ss@db/shop", "jdbc:mysql://db/shop?user=a@b&password=p/@ss"] {
        let server = server(url);
        assert_eq!([server.user, server.password, server.database].map(Option::unwrap), ["a@b", "p/@ss", "shop"]);
    }
}

#[test]
fn schemas_are_named_as_each_driver_would() {
    let schemas = |options| server(&format!("postgres://db/shop?{options}")).schemas;
    let named = |name: &str| Schema::Named(name.into());
    assert_eq!(schemas("schema=Shop"), [named("Shop")]);
    assert_eq!(schemas(r#"currentSchema=Shop,"Audit","$user""#), [named("shop"), named("Audit"), Schema::OfUser]);
    assert_eq!(schemas(r"options=-c%20search_path%3Da,\%20b%20-c%20x=y"), [named("a"), named("b")]);
    assert_eq!(schemas("options[search_path]=a"), [named("a")]);
    assert_eq!(server("mysql://db/shop?schema=public").schemas, []);
}

#[test]
fn a_misplaced_password_is_in_no_refusal() {
    for url in [
        "postgres://app:sesame/x@db/shop",
        "postgres://app:1/sesame?x@db/shop",
        "postgres://app:1/sesame?x=y@db/shop",
        "postgres://app:x@sesame?x=y@db/shop",
        "postgres://app:x@sesame#y@db/shop",
        "postgres://app:sesame/shop",
        "postgres://db/shop;password=sesame",
        "postgres://db/shop&password=sesame",
        "postgres://db;password=sesame/shop",
        "postgres://db/shop?user=app;password=sesame",
        "postgres://db/shop?password=x&sslsesame",
        "mysql://address=(host=db)(password=sesame)/shop",
        "sqlite://:sesame?x@/gone.db",
        "sqlite:gone.db;Password=sesame",
    ] {
        assert!(!refusal(url).contains("sesame"), "{url}");
    }
}

#[test]
fn every_password_is_taken_out_of_a_message() {
    let url = "postgres://app:o%70en@db/shop?password=open-sesame&options=-c%20password%3Dthird%20-x";
    let message = parse_with(url, &[]).unwrap().without_passwords("o%70en open open-sesame third");
    assert_eq!(message, [REDACTED; 4].join(" "));
}
