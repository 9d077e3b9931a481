# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in Rust: a team picks one of each group.
tallies:
  - id: rivals/rust-dates
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several date crates are in use: {counts}. Which should new code use?'
    options:
      - {value: chrono, count: 'app-cargo:chrono', say: 'use chrono, never time or jiff'}
      - {value: rust-time, count: 'app-cargo:time', say: 'use time, never chrono or jiff'}
      - {value: jiff, count: 'app-cargo:jiff', say: 'use jiff, never chrono or time'}

  - id: rivals/rust-logging
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several logging crates are in use: {counts}. Which should new code use?'
    options:
      - {value: tracing, count: 'app-cargo:tracing', say: 'use tracing, never log'}
      - {value: rust-log, count: 'app-cargo:log', say: 'use log, never tracing'}

  - id: rivals/rust-error-reports
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several application error crates are in use: {counts}. Which should new code use?'
    options:
      - {value: anyhow, count: 'app-cargo:anyhow'}
      - {value: eyre, count: 'app-cargo:{eyre,color-eyre}'}

  - id: rivals/rust-error-types
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several error derive crates are in use: {counts}. Which should new code use?'
    options:
      - {value: thiserror, count: 'app-cargo:thiserror'}
      - {value: snafu, count: 'app-cargo:snafu'}

  - id: rivals/rust-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several HTTP clients are in use: {counts}. Which should new code use?'
    options:
      - {value: reqwest, count: 'app-cargo:reqwest'}
      - {value: ureq, count: 'app-cargo:ureq'}
      - {value: isahc, count: 'app-cargo:isahc'}

  - id: rivals/rust-cli
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several argument parsers are in use: {counts}. Which should new code use?'
    options:
      - {value: clap, count: 'app-cargo:clap'}
      - {value: structopt, count: 'app-cargo:structopt', say: 'use {value}'}
      - {value: argh, count: 'app-cargo:argh'}

tests:
  - name: rivals-rust
    why: The standard time module is not the time crate, and anyhow goes together with thiserror.
    files:
      Cargo.toml: "[package]\nname = 'shop'\n[dependencies]\nchrono = '0.4'\nanyhow = '1'\nthiserror = '2'\n"
      src/a.rs: &app "use std::time::Duration;\nuse chrono::Utc;\nuse anyhow::Result;\nuse thiserror::Error;\n"
      src/b.rs: *app
      src/c.rs: *app
    expect:
      asserted: [org.preferred_libraries=chrono, org.preferred_libraries=anyhow, org.preferred_libraries=thiserror]
      not_asserted: [org.preferred_libraries=rust-time]
