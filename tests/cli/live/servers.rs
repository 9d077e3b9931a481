//! The live tier against real PostgreSQL and MariaDB servers. `tests/with-servers` starts them and runs these tests.

use sqlx::{AssertSqlSafe, Connection, MySqlConnection, PgConnection, Row, raw_sql};
use url::Url;

use super::{LIVE_SCHEMA, PASSWORD, app, assert_is_the_source_of_truth, read, runtime};
use crate::support::{Repo, Run, column};

#[derive(Clone, Copy)]
enum Server {
    Postgres,
    MariaDb,
}

impl Server {
    fn url(self, database: &str) -> Url {
        let name = match self {
            Server::Postgres => "STACKPROOF_TEST_POSTGRES",
            Server::MariaDb => "STACKPROOF_TEST_MARIADB",
        };
        let server = std::env::var(name).expect("run these tests with tests/with-servers");
        format!("{server}/{database}").parse().unwrap()
    }

    /// Returns the first column of the rows.
    fn execute(self, database: &str, sql: &str) -> Vec<String> {
        let (url, sql) = (self.url(database), raw_sql(AssertSqlSafe(sql)));
        runtime().block_on(async {
            match self {
                Server::Postgres => {
                    let mut connection = PgConnection::connect(url.as_str()).await.unwrap();
                    sql.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect()
                }
                Server::MariaDb => {
                    let mut connection = MySqlConnection::connect(url.as_str()).await.unwrap();
                    sql.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect()
                }
            }
        })
    }

    /// A database of the test's own, with `LIVE_SCHEMA` in it.
    fn create(self, database: &str) -> Url {
        let existing = match self {
            Server::Postgres => "postgres",
            Server::MariaDb => "mysql",
        };
        self.execute(existing, &format!("CREATE DATABASE {database}"));
        self.execute(database, LIVE_SCHEMA);
        self.url(database)
    }
}

/// The URL as reports show it.
fn without_user(url: &Url) -> String {
    format!("{}://{}:{}{}", url.scheme(), url.host().unwrap(), url.port().unwrap(), url.path())
}

fn with_user(mut url: Url, user: &str, password: &str) -> Url {
    url.set_username(user).unwrap();
    url.set_password(Some(password)).unwrap();
    url
}

fn reads_engine_version_tables_and_drift(server: Server, driver: &str, engine: &str, version_query: &str) {
    let url = server.create("shop");
    let report = read(&app(driver), url.as_str()).exits(0).never_prints(url.password().unwrap()).json();
    assert_is_the_source_of_truth(&report, engine, &without_user(&url));
    let banner = server.execute("shop", version_query).concat();
    assert_eq!(report["stacks"][0]["version"], banner.split([' ', '-']).next().unwrap());
}

#[test]
#[ignore = "needs tests/with-servers"]
fn postgres_becomes_the_source_of_truth() {
    reads_engine_version_tables_and_drift(Server::Postgres, "pg", "postgres", "SHOW server_version");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn mariadb_becomes_the_source_of_truth_behind_a_mysql_driver() {
    reads_engine_version_tables_and_drift(Server::MariaDb, "mysql2", "mariadb", "SELECT CAST(VERSION() AS CHAR)");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn postgres_is_read_over_tls() {
    let (repo, url) = (app("pg"), Server::Postgres.create("encrypted"));
    let report = read(&repo, &format!("{url}?sslmode=require")).exits(0).json();
    assert_is_the_source_of_truth(&report, "postgres", &without_user(&url));
    read(&repo, &format!("{url}?sslmode=verify-full")).exits(2).complains("certificate");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn mariadb_is_read_over_tls() {
    let url = with_user(Server::MariaDb.create("encrypted"), "auditor", PASSWORD);
    let grant = format!("GRANT SELECT ON encrypted.* TO auditor@'127.0.0.1' IDENTIFIED BY '{PASSWORD}' REQUIRE SSL");
    Server::MariaDb.execute("encrypted", &grant);
    let repo = app("mysql2");
    for option in ["ssl-mode=REQUIRED", "sslmode=require"] {
        let report = read(&repo, &format!("{url}?{option}")).exits(0).json();
        assert_is_the_source_of_truth(&report, "mariadb", &without_user(&url));
    }
    read(&repo, &format!("{url}?ssl-mode=DISABLED")).exits(2).never_prints(PASSWORD);
    read(&repo, &format!("{url}?ssl-mode=VERIFY_IDENTITY")).exits(2).complains("certificate");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn a_wrong_password_is_an_error_that_does_not_show_it() {
    for (server, cause) in [(Server::Postgres, "authentication failed"), (Server::MariaDb, "Access denied")] {
        let url = with_user(server.create("locked"), "tester", PASSWORD);
        read(&Repo::new(&[]), url.as_str()).exits(2).complains(cause).never_prints(PASSWORD);
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn urls_from_variables_are_a_store_each_and_stay_secret_in_every_format() {
    let (repo, first, second) = (Repo::new(&[]), Server::Postgres.create("pair"), Server::MariaDb.create("pair"));
    let scan = |format| {
        let mut command = repo.command(&["scan", "--report", "databases", "--format", format]);
        command.args(["--database-url-env", "FIRST", "--database-url-env", "SECOND"]);
        command.env("FIRST", first.as_str()).env("SECOND", second.as_str());
        Run::of(&mut command).exits(0).never_prints(first.password().unwrap())
    };
    scan("text").prints("mariadb");
    scan("markdown").prints("mariadb");
    assert_eq!(column(&scan("json").json()["stacks"], "engine"), ["postgres", "mariadb"]);
}
