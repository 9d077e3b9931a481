# yaml-language-server: $schema=../../docs/pack.schema.json
# Cargo packages and workspaces, and the crates that Rust code names.
kinds:
  cargo-enabled:
    about: A feature or optional dependency that a feature turns on.
    private: true
    attrs: {by: that feature, default: the default features lead to it}
  cargo-dependency:
    about: A dependency as its manifest names it.
    private: true
    attrs:
      scope: runtime or dev
      inherits: the workspace describes it
      real: the package behind an alias
      version: its version
      features: its extras or features
      folder: where it lies in this repository
      crate: its name in code
  cargo-shared:
    about: A dependency that a workspace describes.
    private: true
    attrs:
      real: the package behind an alias
      version: its version
      features: its extras or features
      folder: where it lies in this repository
  cargo-feature:
    about: A dependency that one of the crate's features configures.
    private: true
    attrs: {feature: what is turned on in it}
  cargo-lock: {about: A locked crate., private: true, attrs: {version: its version, series: its compatible versions}}
  rust-path: {about: 'A path in source code, which may start with a crate.'}

rewrites:
  # Versions that Cargo takes as compatible: 1.4.2 is `1`, 0.8.1 is `0.8`.
  cargo-series:
    - ['^[^0-9]*(0\.\d+|\d+).*$', '${1}']

ecosystems:
  cargo:
    loose_names: true
    imports: ["{alias|or:value|replace:'-','_'}", "{value|match:'^(?:rust-(?:.+)|.+-rs)$'|replace:'^rust-|-rs$',''|replace:'-','_'}"]
    names:
      async-stripe: [stripe]
      md-5: [md5]
      sha-1: [sha1]

extractors:
  - id: cargo/project
    files: &manifests ['**/Cargo.toml']
    select: $
    emit:
      - {unit: '{file.dir}', name: '{$.package.name}'}
      - {manager-sign: cargo, ecosystem: cargo, rank: default, shared: 'true'}

  - id: cargo/dependencies
    files: *manifests
    select: [$.<section>.*, $.target.*.<section>.*]
    where: {section: '((dev|build)[-_])?dependencies'}
    emit:
      cargo-dependency: '{key}'
      scope: "{section == 'dependencies' and 'runtime' or 'dev'}"
      inherits: '{@.workspace}'
      real: '{@.package}'
      version: '{@.version or value}'
      features: "{@.features.*|join:','}"
      folder: '{@.path|path}'
      crate: "{key|replace:'-','_'}"
      optional: "{@.optional|is:'true'}"

  - id: cargo/workspace-dependencies
    files: *manifests
    select: $.workspace.dependencies.*
    emit:
      cargo-shared: '{key}'
      real: '{@.package}'
      version: '{@.version or value}'
      features: "{@.features.*|join:','}"
      folder: '{@.path|path}'

  # `postgres = ["sqlx/postgres"]` turns on a feature of a dependency.
  - id: cargo/forwarded-features
    files: *manifests
    select: $.features.<name>[*]
    emit:
      - {cargo-feature: "{value|match:'^([^?/]+)[?]?/'}", feature: "{value|match:'/(.+)'}"}
      - {cargo-enabled: "{value|drop:'[?]/'|replace:'^dep:|/.*',''}", by: '{name}', default: "{name == 'default'}"}

  - id: cargo/members
    files: *manifests
    select: ['$.workspace.members[*]', $.workspace.dependencies.*.path, $.(dependencies|build-dependencies).*.path]
    emit: {member: '{value|path}', ecosystem: cargo}

  - id: cargo/rust-version
    files: *manifests
    select: [$.package.rust-version, $.workspace.package.rust-version]
    emit: {runtime: rust, version: '{value}', version_kind: minimum, if: '{value}'}

  - id: cargo/lock
    files: ['**/Cargo.lock']
    within: raw
    regex: 'name ?= ?"(?<name>[\w-]+)"[,\s]+version ?= ?"(?<version>[^"]+)"'
    emit: {cargo-lock: '{name}', version: '{version}', series: "{version|rewrite:'cargo-series'}"}

  # A `use` is matched up to its end, so that the paths inside its braces are not taken for crates.
  - id: rust/imports
    languages: [rust]
    regex: '\b(?:use|extern\s+crate)\s+(?:::)?(?:(?<module>\w+(?:::\w+)*)[^;]*|\{(?<group>[^;]*))|\b(?<path>[a-z_][a-z0-9_]*(?:::\w+)+)'
    emit:
      - import: "{module|drop:'^(crate|self|super|[A-Z][A-Za-z0-9]*)(::|$)'}"
        ecosystem: cargo
      - import: '{group|replace:"[{][^{}]*[}]",""|replace:"[{][^{}]*[}]",""|match:"(?:^|,)\s*([a-z][a-z0-9_]*(?:::[A-Za-z0-9_]+)*)"|drop:"^(crate|self|super)(::|$)"}'
        ecosystem: cargo
      - rust-path: "{path|drop:'^(crate|self|super|std|core|alloc)::'}"

links:
  - id: cargo/inherit
    from: cargo-dependency
    where: {inherits: 'true'}
    join:
      - {as: shared, kind: cargo-shared, in: ancestors, on: {value: '{value}'}}
    set:
      real: '{shared.real}'
      version: '{shared.version}'
      folder: '{shared.folder}'
      features: "{shared.features or ','},{features or ','}"
      version_file: '{shared.file}'
      version_line: '{shared.line}'

  - id: cargo/default-features
    from: cargo-enabled
    join: {as: parent, kind: cargo-enabled, in: file, on: {value: '{by}', default: 'true'}}
    set: {default: 'true'}
    repeat: true

  - id: cargo/publish
    from: cargo-dependency
    join:
      - as: lock
        kind: cargo-lock
        in: ancestors
        take: optional
        on: {value: '{real or value}', series: "{version|rewrite:'cargo-series'}"}
      - {as: any, kind: cargo-lock, in: ancestors, take: optional, on: {value: '{real or value}'}, unless: {version: '[~^=]?[0-9].*'}}
      - {as: enabled, kind: cargo-enabled, in: file, take: optional, on: {value: '{value}', default: 'true'}}
      - {as: forwarded, kind: cargo-feature, in: file, take: list, on: {value: '{value}'}}
    let:
      declared: "{version|keep:'^[~^>= ]*[0-9]'}"
      more: "{forwarded.feature|join:',' or ','}"
    emit:
      - package: '{real or value}'
        ecosystem: cargo
        scope: '{scope}'
        version: '{lock.version or any.version or declared}'
        # A bare version is a floor; only `=` pins one.
        version_kind: "{(lock.version or any.version) and 'locked' or declared|drop:'^=' and 'minimum'}"
        version_file: '{lock.file or any.file or version_file}'
        version_line: '{lock.line or any.line or version_line}'
        optional: '{not enabled.value and optional}'
        alias: '{real != value and value}'
        features: "{features|or:','|suffix:','|suffix:more|match:'[^,]+'|join:','}"
        local: "{folder and 'true'}"
      - {depends: '{folder}'}

  # `sqlx::query!` and `#[tokio::main]` need no `use`; the manifest tells a crate from a local module.
  - id: rust/qualified-paths
    from: rust-path
    join:
      - {as: declared, kind: cargo-dependency, in: unit, on: {crate: "{value|match:'^[^:]+'}"}}
    emit: {import: '{value}', ecosystem: cargo}

tests:
  - name: cargo-workspace
    files:
      Cargo.toml: |
        [workspace]
        members = ["api"]
        package = {rust-version = "1.85"}
        [workspace.dependencies]
        db = {package = "sqlx", version = "0.8", features = ["postgres"]}
        diesel = "2.2"
      Cargo.lock: "[[package]]\nname = \"sqlx\"\nversion = \"0.7.4\"\n\n[[package]]\nname = \"sqlx\"\nversion = \"0.8.6\"\n"
      api/Cargo.toml: |
        [package]
        name = "api"
        [features]
        embedded = ["db/sqlite"]
        [dependencies]
        db = {workspace = true, features = ["uuid"]}
        core = {path = "../core"}
        [target.'cfg(unix)'.dev-dependencies]
        nix = "0.29"
      core/Cargo.toml: "[package]\nname = \"core\"\n"
    expect:
      units: ['.', api, core]
      matches:
        - package:sqlx[alias=db][features="postgres,uuid,sqlite"][version_kind=locked][version_file=Cargo.lock] == 0.8.6
        - package:nix[scope=dev][version_kind=minimum] == 0.29
        - depends:core and runtime:rust == 1.85 and manager:cargo
      no_facts: {package: [db, diesel]}

  - name: cargo-optional-dependencies
    why: What the default features turn on, at any depth, is part of the product.
    files:
      Cargo.toml: |
        [features]
        default = ["cache", "mongodb?/sync"]
        cache = ["dep:redis"]
        [dependencies]
        redis = {version = "=0.27.5", optional = true}
        mongodb = {version = "3", optional = true}
    expect: {matches: ['package:redis[optional!=true][version_kind!=minimum]', 'package:mongodb[optional=true]']}

  - name: rust-imports
    files:
      Cargo.toml: "[package]\nname = \"shop\"\n[dependencies]\ntokio = \"1\"\nactix-web = \"4\"\nredis = \"0.27\"\nlog = \"0.4\"\nserde = \"1\"\n"
      src/main.rs: |
        extern crate log;
        use {actix_web::{web, App}, serde::Serialize};
        use crate::{cache, redis::Pool};
        // use redis::Client;
        #[tokio::main]
        async fn main() { cache::warm("redis::cmd"); }
    expect:
      facts: {use: [tokio, actix-web, log, serde]}
      no_facts: {use: [redis], import: ['cache::warm', crate]}
