# yaml-language-server: $schema=../../docs/pack.schema.json
# Bundler, gemspecs and Ruby requires.
kinds:
  package:
    attrs:
      require: '`false` where the Gemfile keeps Bundler from loading it'
  gem-dependency:
    about: A gem that a Gemfile or gemspec declares.
    private: true
    attrs:
      version: its version
      groups: its own groups
      require: '`false` if Bundler does not load it'
      imports: what it is required as
      folder: where it lies in this repository
  gem-group: {about: The range of a `group` block., private: true}
  gem-folder: {about: The range of a `path` block., private: true}
  gemfile-include: {about: A file that a Gemfile evaluates.}
  gem-locked-dependency: {about: A gem that the lockfile lists as direct., private: true}
  gem-computed: {about: A Gemfile that computes a gem's name., private: true}

ecosystems:
  gem:
    separators: /
    imports:
      - '{value}'
      - "{value|keep:'-'|replace:'-','/'}"
      - "{value|keep:'-'|replace:'-','_'}"
      - "{value|match:'^(?:ruby-(?:.+)|.+-(?:ruby|rb))$'|replace:'^ruby-|-ruby$|-rb$',''}"
      - "{value|keep:'^acti(ve|on)[a-z]+$'|replace:'^(active|action)','${1}_'}"
    names:
      actionpack: [action_controller, action_dispatch]
      concurrent-ruby: [concurrent]
      railties: [rails]
      rest-client: [rest-client, rest_client, restclient]
      rubyzip: [zip]

extractors:
  - id: bundler/project
    files: ['**/Gemfile', '**/gems.rb']
    exclude: ['**/{gemfiles,config,lib,app}/**/gems.rb']
    emit:
      - {unit: '{file.dir}'}
      - {manager-sign: bundler, ecosystem: gem, rank: default}

  - id: bundler/gems
    files: &gemfiles ['**/Gemfile', '**/gems.rb']
    named_by: gemfile-include
    language: ruby
    regex: '(?:^|[;{|]|\b(?:do|then|else))[ \t]*gem[ \t("'']\s*["'']?\b(?<name>[\w.-]+)["''](?<options>(?:[,\[(\\]\s*\n|[^\n;])*)'
    emit:
      gem-dependency: '{name}'
      version: '{options|match:"^(?:.freeze)?\s*,[\s\\\[]*(?:.[<!][^,]*,\s*)?.((?:~>|>=?|=)? *\d[A-Za-z0-9.]*)"}'
      groups: '{options|match:"groups?(?::| *=>) *(\[[^\]]*\]|%[iw].[^\])]*|[^ ,]+)"}'
      require: "{options|match:'require(?::| *=>) *(?:false|nil)' and 'false'}"
      imports: "{options|match:'require(?::| *=>) *[^A-Za-z0-9 ]([A-Za-z0-9_/-]+)'}"
      folder: "{options|match:'path(?::| *=>) *[^A-Za-z0-9 ]([A-Za-z0-9_./-]+)'|path}"

  # Parsing every Gemfile also gives a broken one its warning.
  - id: bundler/groups
    files: *gemfiles
    named_by: gemfile-include
    language: ruby
    gate: 'gem|group'
    syntax:
      kind: call
      all:
        - child: {field: method, regex: '^group$'}
        - child: {field: arguments, as: GROUPS}
    emit: {gem-group: '{GROUPS}'}

  - id: bundler/path-blocks
    files: *gemfiles
    language: ruby
    regex: '^path[ \t(]+["''](?<folder>[^"''#]+)["'']\)?[ \t]+do\b(?s:.*?)^end\b'
    emit: {gem-folder: '{folder|path}'}

  - id: bundler/includes
    files: *gemfiles
    named_by: gemfile-include
    language: ruby
    regex: '\beval_gemfile[ \t(]\s*(?:File\.\w+\((?:__dir__, *)?)?["''](?<target>[^"''#]+)["'']'
    emit: {gemfile-include: '{target|path}'}

  - id: bundler/ruby
    files: *gemfiles
    language: ruby
    regex: '^[ \t]*ruby[ \t(]\s*["''](?<version>[~>= ]*\d[\d.]*)'
    emit: {runtime: ruby, version: '{version}'}

  - id: bundler/lock
    files: &locks ['**/Gemfile.lock', '**/gems.locked']
    within: raw
    regex: '^    (?<name>[\w.-]+) \((?<version>\d[^-)]*)'
    emit: {locked-package: '{name}', ecosystem: gem, version: '{version}', version_kind: locked}

  - id: bundler/locked-dependencies
    files: *locks
    within: raw
    section: {from: '^DEPENDENCIES', to: '^[A-Z]'}
    regex: '^  (?<name>[\w.-]+)'
    emit: {gem-locked-dependency: '{name}'}

  - id: bundler/locked-ruby
    files: *locks
    within: raw
    regex: '^RUBY VERSION\n +ruby (?<version>\d[\d.]*)'
    emit: {runtime: ruby, version: '{version}', version_kind: locked}

  - id: bundler/computed-gems
    files: *gemfiles
    language: ruby
    regex: '\bgem[ \t(]+(?:[a-z_*]|"[^"\n]*#\{)'
    emit: {gem-computed: '{file}'}

  - id: bundler/locked-manager
    files: *locks
    emit: {manager-sign: bundler, ecosystem: gem, rank: lockfile}

  - id: gemspec/project
    files: &gemspecs ['**/*.gemspec']
    emit: {unit: '{file.dir}', name: '{file.stem}'}

  # Bundler.require loads what the Gemfile names, not what a gemspec brings in.
  - id: gemspec/dependencies
    files: *gemspecs
    language: ruby
    regex: '\.add_(?<kind>runtime_|development_)?dependency[ \t(]\s*(?:["'']|%q.)(?<name>[\w.-]+)(?<options>(?:[,\[]\s*\n|.)*)'
    emit:
      gem-dependency: '{name}'
      version: '{options|match:",[\s\[]*.((?:~>|>=?|=)? *\d[A-Za-z0-9.]*)"|first}'
      groups: "{kind|keep:'development'}"
      require: 'false'

  - id: gemspec/ruby
    files: *gemspecs
    language: ruby
    regex: '\.required_ruby_version\s*=[^"''\n]*["''](?<version>[~>= ]*\d[\d.]*)'
    emit: {runtime: ruby, version: '{version}'}

  - id: ruby/requires
    languages: [ruby]
    regex: '\brequire[ \t(]+["''](?<module>\w[\w./-]*)["'']'
    emit: {import: '{module}', ecosystem: gem}

links:
  - id: bundler/gems-rb-wins
    from: gem-dependency
    where: {file.name: Gemfile}
    join:
      - {as: newer, kind: gem-dependency, in: directory, on: {file.name: gems.rb}}
    drop: true

  - id: bundler/gems-locked-wins
    from: locked-package
    where: {file.name: Gemfile.lock}
    join:
      - {as: newer, kind: locked-package, in: directory, on: {file.name: gems.locked}}
    drop: true

  # Only the lock knows the names that a Gemfile computes; otherwise it may be out of date.
  - id: bundler/computed-names
    from: gem-locked-dependency
    join:
      - {as: computed, kind: gem-computed, in: directory}
      - {as: written, kind: gem-dependency, in: unit, take: none, on: {value: '{value}'}}
    emit: {gem-dependency: '{value}'}

  - id: bundler/gems-in-a-folder
    from: gem-dependency
    join:
      - {as: block, kind: gem-folder, in: around}
    set: {folder: '{block.value}/{value}'}

  - id: bundler/publish
    from: gem-dependency
    join:
      - {as: group, kind: gem-group, in: around, take: optional}
      - {as: lock, kind: locked-package, in: unit, take: optional, on: &gem {value: '{value}', ecosystem: gem}}
      - {as: host, kind: locked-package, in: ancestors, take: optional, on: *gem, where: {file.name: '.*\.gemspec'}}
    emit:
      - package: '{value}'
        ecosystem: gem
        scope: "{(groups or group.value)|drop:'production|default|staging'|keep:'dev|test|ci|lint|doc|rubocop' and 'dev' or 'runtime'}"
        version: '{lock.version or host.version or version}'
        version_kind: '{lock.version_kind or host.version_kind}'
        version_file: '{lock.file or host.file}'
        version_line: '{lock.line or host.line}'
        optional: "{group.value|drop:'dev|test'|keep:'optional(:| *=>) *true' and 'true'}"
        require: '{require}'
        imports: '{imports}'
        local: "{folder and 'true'}"
      - {depends: '{folder}'}

tests:
  - name: gemfile-groups-and-options
    files:
      Gemfile: |
        ruby "3.3.5"
        eval_gemfile "gemfiles/jobs.rb"
        gem "rails", "~> 7.2"
        gem "bootsnap",
            require: false
        # gem "resque"
        group :development, :test do
          if ENV["DEBUG"]
            gem "debug"
          end
          gem "rspec-rails"
        end
        gem "puma", ">= 6"
        gem "rubocop", group: :development
        gem "billing", path: "engines/billing"
      gemfiles/jobs.rb: "gem 'sidekiq'\n"
      Gemfile.lock: |
        GEM
          specs:
            billing (0.1.0)
              rails (>= 6.1)
            nokogiri (1.16.7-x86_64-linux)
            rails (7.2.1)
    expect:
      matches:
        - package:rails[scope=runtime][version_kind=locked][version_file=Gemfile.lock] == 7.2.1
        - package:puma[scope=runtime] == 6
        - package:bootsnap[require=false]
        - package:rspec-rails[scope=dev] and package:rubocop[scope=dev]
        - package:sidekiq and depends:engines/billing
        - runtime:ruby == 3.3 and manager:bundler[by=lockfile]
      no_facts: {package: [resque, nokogiri]}

  - name: gemspec-and-requires
    files:
      kit/kit.gemspec: |
        Gem::Specification.new do |spec|
          spec.required_ruby_version = ">= 3.1"
          spec.add_dependency "activerecord", ">= 7.0"
          spec.add_runtime_dependency("rack-cors")
          spec.add_development_dependency "minitest"
          # spec.add_dependency "redis"
        end
      kit/lib/kit.rb: "require 'active_record'\nrequire(\"rack/cors\")\nrequire_relative 'kit/minitest'\n# require 'minitest'\n"
    expect:
      units: ['.', kit]
      matches: [package:activerecord == 7, 'package:minitest[scope=dev]', runtime:ruby == 3.1]
      facts: {use: [activerecord, rack-cors]}
      no_facts: {package: [redis], import: [minitest, kit/minitest]}

  - name: computed-gems-and-newer-file-names
    files:
      a/Gemfile: "%w[core mocks].each { |part| gem \"rspec-#{part}\" }\nplatforms :mri do\n  group :test do\n    gem 'vcr'\n  end\nend\n"
      a/Gemfile.lock: "GEM\n  specs:\n    diff-lcs (1.5.1)\n    rspec-core (3.13.2)\n\nDEPENDENCIES\n  rspec-core!\n  vcr\n"
      b/Gemfile: "gem 'roda'\n"
      b/Gemfile.lock: "GEM\n  specs:\n    sinatra (2.2.0)\n\nDEPENDENCIES\n  roda\n"
      b/gems.rb: "gem 'sinatra'\n"
      b/gems.locked: "GEM\n  specs:\n    sinatra (4.1.0)\n"
    expect:
      matches: [package:rspec-core == 3.13, 'package:vcr[scope=dev]', package:sinatra == 4]
      no_facts: {package: [diff-lcs, roda]}

  - name: gemfile-groups-on-one-line
    why: Such a group ends with its line, not at the next block's end.
    files:
      Gemfile: |
        group(:test) { gem 'rspec'; gem 'vcr' }
        group :development do gem 'pry' end
        gem 'puma'
        group(:test) {
          gem 'webmock'
        }
        group :production do
          gem 'pg'
        end
    expect:
      matches:
        - package:rspec[scope=dev] and package:vcr[scope=dev] and package:pry[scope=dev] and package:webmock[scope=dev]
        - package:puma[scope=runtime] and package:pg[scope=runtime]

  - name: gemfile-blocks-and-bounds
    files:
      Gemfile: |
        path "engines" do
          gem "billing"
        end
        gem "puma", "< 7", ">= 6"
        group :development,
              :test do
          gem "pry"
        end
      Gemfile.lock: "RUBY VERSION\n   ruby 3.3.1p55\n"
    expect:
      matches: [depends:engines/billing, 'package:puma[local!=true][scope=runtime] == 6', 'package:pry[scope=dev]', runtime:ruby == 3.3]

  - name: gems-over-several-lines-and-optional-groups
    files:
      Gemfile: |
        gem(
          "roda", # the router

          "~> 3.80",
          require: false
        )
        gem"puma"
        group :mysql, optional: true do
          gem "trilogy"
        end
      kit.gemspec: "Gem::Specification.new do |s|\n  s.add_dependency(\n    'sequel',\n    '>= 5.0'\n  )\nend\n"
    expect:
      matches: ['package:roda[require=false] == 3.80', 'package:puma[optional!=true]', 'package:trilogy[optional=true]', package:sequel == 5]
