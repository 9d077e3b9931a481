//! Sockets, and URLs with several hosts.

use std::net::TcpListener;

use super::{MARIADB, MYSQL, POSTGRES, SERVERS, folder, with_user};
use crate::live::{PASSWORD, closed_port, read_with};

#[test]
#[ignore = "needs tests/with-servers"]
fn postgres_is_read_through_its_socket() {
    let (url, folder) = (POSTGRES.create("local"), folder());
    let (login, port) = (format!("postgres://tester:{}", url.password().unwrap()), url.port().unwrap());
    let by_option = format!("{login}@/local?host={folder}&port={port}");
    POSTGRES.reads(&by_option);
    POSTGRES.reads(&format!("{login}@{}:{port}/local", folder.replace('/', "%2F")));
    POSTGRES.fails(&format!("{by_option}&sslmode=require"), "TLS");
    let variables = [("PGHOST", &*folder), ("PGPORT", &port.to_string())];
    read_with(&POSTGRES.app(), &format!("{login}@/local"), &variables).exits(0).prints("legacy");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn mysql_and_mariadb_are_read_through_their_sockets() {
    for server in [MARIADB, MYSQL] {
        server.create("nearby");
        let create = format!("CREATE USER neighbour IDENTIFIED BY '{PASSWORD}'; GRANT SELECT ON nearby.* TO neighbour");
        server.execute("nearby", &create);
        let (login, socket) = (format!("mysql://neighbour:{PASSWORD}"), format!("{}/{}.sock", folder(), server.engine));
        server.reads(&format!("{login}@/nearby?unix_socket={socket}&ssl_disabled=true"));
        server.reads(&format!("{login}@/nearby?socketPath={socket}&sslmode=require"));
        server.reads(&format!("{login}@unix({socket})/nearby"));
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn the_first_host_that_answers_is_read() {
    let (closed, silent) = (closed_port(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (closed, silent) = (closed.local_addr().unwrap(), silent.local_addr().unwrap());
    for server in SERVERS {
        let url = server.create("replicated");
        server.reads(&url.as_str().replace('@', &format!("@{closed},{silent},")));
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn every_host_is_held_to_the_request_for_tls() {
    for server in SERVERS {
        // Only the server with TLS has this database, and the other would say that it has none.
        let (url, clear) = (server.create("mixed"), server.without_tls().url("").port().unwrap());
        let url = url.as_str().replace('@', &format!("@127.0.0.1:{clear},"));
        server.reads(&format!("{url}?sslmode=require"));
        server.fails(&format!("{url}?sslmode=verify-full"), "TLS").complains("certificate");
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn a_wrong_password_is_not_tried_on_the_next_host() {
    let next = TcpListener::bind("127.0.0.1:0").unwrap();
    next.set_nonblocking(true).unwrap();
    for server in SERVERS {
        let url = with_user(server.url("once"), "tester", PASSWORD);
        server.fails(&url.as_str().replace("/once", &format!(",{}/once", next.local_addr().unwrap())), "tester");
    }
    assert_eq!(next.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}
