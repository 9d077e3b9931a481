# yaml-language-server: $schema=../../../docs/pack.schema.json
# Private registries of Cargo, Composer and RubyGems. The kinds of fact are those of common.yaml.
kinds:
  cargo-registry: {about: A registry that Cargo's config names., private: true, attrs: {host: where it is}}
  cargo-registry-pin: {about: A crate that is taken from a named registry., private: true, attrs: {feed: the registry's name}}

extractors:
  - id: registries/cargo-config
    files: ['**/.cargo/config.toml', '**/.cargo/config']
    gate: registries
    format: toml
    select: $.registries.<name>.index
    emit: {cargo-registry: '{name}', host: "{value|rewrite:'private-host'|keep:'.'}"}

  - id: registries/cargo-dependencies
    files: ['**/Cargo.toml']
    gate: 'registry *='
    select: [$.<section>.<name>.registry, $.workspace.<section>.<name>.registry, $.target.*.<section>.<name>.registry]
    where: {section: '((dev|build)[-_])?dependencies'}
    unless: {value: crates-io}
    emit: {cargo-registry-pin: '{@.^.package|or:name|lower}', feed: '{value}'}

  # Many sellers of packages run a Composer repository, so one is `open` unless its address says otherwise.
  - id: registries/composer
    files: &composer ['**/composer.json']
    gate: repositories
    select: $.repositories.*.url
    where: {'@.^.type': composer}
    let:
      url: '{value}'
      open: &open >-
        {url|drop:'(?i)internal|private|intranet|\bcorp\b|\.(local|lan|test|example)\b|repo\.packagist\.com|/packages/composer|pkg\.github|jfrog|nexus|artifactory|codeartifact|fury\.io|repman\.io' and 'true'}
    emit:
      - {registry-feed: &host "{url|rewrite:'private-host'|keep:'.'}", ecosystem: composer, owners: &owners "{url|lower|rewrite:'registry-owner'}", open: '{open}'}
      - {registry-route: "{@.^.only.*|lower|replace:'/[*]$',''}", ecosystem: composer, registry: *host, open: '{open}'}

  # Only SSH shows a login, and only a package of the repository's own name is no fork.
  - id: registries/composer-repositories
    files: *composer
    gate: 'git@'
    select: $.repositories.*.url
    where: {'@.^.type': vcs|git|gitlab|github|bitbucket}
    emit:
      registry-route: "{value|lower|match:'([a-z0-9_.-]+/[a-z0-9_.-]+?)(?:[.]git)?$'}"
      ecosystem: composer
      registry: "{value|match:'^(?:ssh://)?git@([A-Za-z0-9.-]+)'}"
      open: "{value|keep:'github[.]com' and 'true'}"
      if: "{value|keep:'^(ssh://)?git@'}"

  - id: registries/gem-sources
    files: &gemfiles ['**/Gemfile', '**/gems.rb']
    named_by: gemfile-include
    language: ruby
    regex: '^source[ \t(]+["''](?<url>(?:#\{[^}]*\}|[^"''\n])+)["'']\)?[ \t]*$'
    let: {open: *open}
    emit: {registry-feed: *host, ecosystem: gem, owners: *owners, open: '{open}'}

  - id: registries/gem-source-blocks
    files: *gemfiles
    named_by: gemfile-include
    language: ruby
    within: text
    section: {from: '^[ \t]*source[ \t(]+["''](?<url>(?:#\{[^}]*\}|[^"''\n])+)["'']\)?[ \t]+do\b', extent: indent}
    regex: '^[ \t]*gem[ \t(]+["''](?<name>[\w.-]+)'
    emit: &gem {registry-route: '{name|lower}', ecosystem: gem, registry: *host}

  - id: registries/gem-source-options
    files: *gemfiles
    named_by: gemfile-include
    language: ruby
    regex: '\bgem[ \t(]+["''](?<name>[\w.-]+)["''](?:,\s*\n|[^\n])*?\bsource(?::| *=>) *["''](?<url>(?:#\{[^}]*\}|[^"''\n])+)'
    emit: *gem

links:
  # The address is often set in the user's home, which leaves only the registry's name.
  - id: registries/cargo-pins
    from: cargo-registry-pin
    join:
      - {as: source, kind: cargo-registry, in: units, take: optional, on: {value: '{feed}'}}
    emit:
      - {registry-route: '{value}', ecosystem: cargo, registry: '{source.host}', if: '{source.value}'}
      - {registry-route: '{value}', ecosystem: cargo, registry: '{feed}', unless: '{source.value}'}

tests:
  - name: cargo-registries
    why: A mirror of crates.io and a public alternative registry serve nothing in-house.
    files:
      .cargo/config.toml: |
        [registries]
        house = {index = "sparse+https://ci:fake-url-secret@cargo.acme.example/index/", token = "fake-cargo-secret"}
        buf = {index = "sparse+https://buf.build/gen/cargo/"}
        [source.crates-io]
        replace-with = "house"
      Cargo.toml: |
        [workspace]
        members = ["api"]
        [workspace.dependencies]
        ledger = {package = "acme-ledger", version = "1", registry = "house"}
      api/Cargo.toml: |
        [package]
        name = "api"
        [dependencies]
        ledger.workspace = true
        audit = {version = "2", registry = "elsewhere"}
        protos = {version = "1", registry = "buf"}
        itoa = "1"
      api/src/main.rs: "use ledger::Entry;\nuse audit::Log;\nuse protos::Order;\nuse itoa::Buffer;\n"
    expect:
      levels: {acme-ledger: high, audit: high}
      no_facts: {internal-package: [protos, itoa]}
      never_prints: [fake-url-secret, fake-cargo-secret]

  - name: composer-repositories
    why: A seller's repository and a fork are not in-house.
    files:
      composer.json: |
        {"name": "shop/site",
         "require": {"acme/ledger": "^1", "tools/audit": "^1", "team/kit": "^1", "seller/grid": "^3", "brick/money": "^1"},
         "repositories": [
           {"type": "composer", "url": "https://token:fake-url-secret@repo.packagist.com/acme/"},
           {"type": "composer", "url": "https://php.house.example", "only": ["tools/*"]},
           {"type": "vcs", "url": "git@git.house.example:team/kit.git"},
           {"type": "composer", "url": "https://composer.seller.io"},
           {"type": "vcs", "url": "git@github.com:someone/money.git"}]}
      auth.json: '{"http-basic": {"repo.packagist.com": {"username": "token", "password": "fake-auth-secret"}}}'
      src/Shop.php: "<?php\nuse Acme\\Ledger\\Entry;\nuse Tools\\Audit\\Log;\nuse Team\\Kit\\Box;\nuse Seller\\Grid\\Table;\nuse Brick\\Money\\Money;\n"
    expect:
      levels: {acme/ledger: high, tools/audit: high, team/kit: high}
      no_facts: {internal-package: [seller/grid, brick/money]}
      never_prints: [fake-url-secret, fake-auth-secret]

  - name: gem-sources
    why: Rails requires every gem in the Gemfile, and a vendor's server for paid gems is not in-house.
    files:
      Gemfile: |
        source "https://rubygems.org"
        source "https://ci:fake-url-secret@rubygems.pkg.github.com/acme" do
          gem "ledger"
          gem "idle", require: false
        end
        gem "oj"
        gem "audit", require: false,
            source: "https://fakefurysecret@gem.fury.io/acme/"
        source "https://gems.contribsys.com/" do
          gem "sidekiq-pro"
        end
      config/application.rb: "Bundler.require(*Rails.groups)\n"
      lib/report.rb: "require 'audit'\n"
    expect:
      levels: {ledger: medium, audit: high, idle: low}
      no_facts: {internal-package: [oj, sidekiq-pro]}
      never_prints: [fake-url-secret, fakefurysecret]

  - name: gem-source-for-all
    why: A source for all gems also mirrors the public ones, so only those with its owner's name count.
    files:
      Gemfile: "source \"https://#{ENV['GEM_TOKEN']}@acme.jfrog.io/artifactory/api/gems/all\"\ngem 'acme-auth'\ngem 'oj'\n"
      app.rb: "require 'acme/auth'\nrequire 'oj'\n"
    expect: {levels: {acme-auth: high}, no_facts: {internal-package: [oj]}}
