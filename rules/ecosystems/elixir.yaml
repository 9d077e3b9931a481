# yaml-language-server: $schema=../../docs/pack.schema.json
# Mix projects and the modules that Elixir code names.
kinds:
  hex-dependency:
    about: A dependency in mix.exs.
    private: true
    attrs:
      real: the package behind an alias
      version: its version
      attribute: the module attribute that holds its version
      scope: runtime or dev
      folder: where it lies in this repository
  mix-attribute: {about: A module attribute that holds a requirement., private: true, attrs: {version: that requirement}}
  mix-elixir: {about: The module attribute that holds the Elixir requirement., private: true}

ecosystems:
  hex:
    separators: .
    ignore_case: true
    # `phoenix_live_view` may be `PhoenixLiveView`, `Phoenix.LiveView` or, from Erlang, itself.
    imports:
      - '{value}'
      - "{value|keep:'_'|replace:'_',''}"
      - "{value|keep:'_'|replace:'^([^_]+)_','${1}.'|replace:'_',''}"
    names:
      ecto_sql: [Ecto.Adapters.SQL, Ecto.Migration, Ecto.Migrator, Ecto.Repo]
      ecto_sqlite3: [Ecto.Adapters.SQLite3]
      myxql: [MyXQL, Ecto.Adapters.MyXQL]
      opentelemetry_api: [OpenTelemetry]
      postgrex: [Postgrex, Ecto.Adapters.Postgres]
      stripity_stripe: [Stripe]

extractors:
  - id: mix/project
    files: &manifests ['**/mix.exs']
    regex: '\bdefmodule\b(?s:.*?\bapp:\s*:(?<app>\w+))?'
    emit:
      - {unit: '{file.dir}', name: '{app}'}
      - {manager-sign: mix, ecosystem: hex, rank: default, shared: 'true'}

  - id: mix/umbrella
    files: *manifests
    regex: '\bapps_path:\s*"(?<folder>[^"]+)"'
    emit: {member: '{folder|path}/*', ecosystem: hex}

  - id: mix/dependencies
    files: *manifests
    regex: |-
      (?x) \{\s*:"?(?<name>[\w-]+)"?\s*,\s*
      (?<options>(?:"[~>=<\ ]*\d|(?:\w+:[^{}]*?)?\b(?:git|github|path|in_umbrella|only|hex):)(?:[^{}]|\{[^{}]*\})*)\}
    let: &sibling {sibling: "{options|keep:'in_umbrella: *true' and name|prefix:'../'}"}
    emit: &dependency
      hex-dependency: '{name}'
      real: "{options|match:'hex: *:([a-z0-9_]+)'}"
      version: "{options|match:'^.([~>= ]*[0-9][0-9.]*)'|drop:'0[.]0[.]0$'}"
      attribute: "{options|match:'^@([a-z0-9_]+)'}"
      scope: '{options|match:"only:\s*(\[[^\]]*|[^,]+)"|drop:"prod" and "dev" or "runtime"}'
      optional: "{options|keep:'optional: *true' and 'true'}"
      folder: '{options|match:"path: *""([^""#]+)"""|or:sibling|path}'

  # A pair with a computed second part could be anything, so it counts only in a list of dependencies.
  - id: mix/computed-dependencies
    files: *manifests
    section: {from: '\bdefp?\s+(?:\w+_)?dep(?:s|endencies)\b|\bdeps:\s*\[|@deps\s+\[', to: '\n[ \t]*(?:end|defp?)\b'}
    regex: '[\[,]\s*\{\s*:(?<name>\w+)\s*,\s*(?<options>(?:@\w|[\w.]+\(|"[~>=< ]*#\{[^{}]*\})(?:[^{}]|\{[^{}]*\})*)\}'
    let: *sibling
    emit: *dependency

  - id: mix/attributes
    files: *manifests
    regex: '@(?<name>\w+)\s+"(?<version>[~>= ]*\d[\d.]*)'
    emit: {mix-attribute: '{name}', version: '{version}'}

  - id: mix/elixir
    files: *manifests
    regex: '\belixir:\s*(?:"(?<version>[~>= ]*\d[\d.]*)|@(?<attribute>\w+))'
    emit: [{runtime: elixir, version: '{version}', if: '{version}'}, {mix-elixir: '{attribute}'}]

  - id: mix/lock
    files: ['**/mix.lock']
    within: raw
    regex: '"(?<name>\w+)"(?::| =>)\s*\{:hex,\s*:"?\w+"?,\s*"(?<version>[^"]+)"'
    emit: {locked-package: '{name}', ecosystem: hex, version: '{version}', version_kind: locked}

  # Elixir calls a module without importing it, so every module that is called or named in full counts.
  - id: elixir/imports
    languages: [elixir]
    regex: |-
      (?x)
      \bdefmodule\s+[\w.]+
      |\b(?:alias|import|require|use|plug|adapter:)\s+(?<named>[A-Z]\w*(?:\.[A-Z]\w*)*)
      |\b(?<called>[A-Z]\w*(?:\.[A-Z]\w*)*)\.[a-z_]
      |\{(?<child>[A-Z]\w*(?:\.[A-Z]\w*)*),
      |\B:(?<erlang>[a-z]\w*)\.[a-z]
    let: {module: '{named or called or child or erlang}'}
    unless: {module: 'Application|Date|DateTime|Enum|File|GenServer|IO|Integer|Keyword|List|Logger|Map|MapSet|Path|Process|Repo|String|System|Task'}
    emit: {import: '{module}', ecosystem: hex}

links:
  - id: mix/elixir-attribute
    from: mix-elixir
    join: {as: attribute, kind: mix-attribute, in: file, on: {value: '{value}'}}
    emit: {runtime: elixir, version: '{attribute.version}', at: attribute}

  - id: mix/publish
    from: hex-dependency
    join:
      - {as: lock, kind: locked-package, in: ancestors, take: optional, on: {value: '{value}', ecosystem: hex}}
      - {as: named, kind: mix-attribute, in: file, take: optional, on: {value: '{attribute}'}}
    emit:
      - package: '{real or value}'
        ecosystem: hex
        scope: '{scope}'
        version: '{lock.version or named.version or version}'
        version_kind: '{lock.version_kind}'
        version_file: '{lock.file or named.file}'
        version_line: '{lock.line or named.line}'
        optional: '{optional}'
        local: "{folder and 'true'}"
      - {depends: '{folder}'}

tests:
  - name: mix-umbrella-and-modules
    files:
      mix.exs: "defmodule Shop.MixProject do\n  def project, do: [apps_path: \"apps\"]\nend\n"
      mix.lock: '%{"phoenix": {:hex, :phoenix, "1.7.14", "00", [:mix], [{:jason, "~> 1.0", [hex: :jason]}], "hexpm"}}'
      apps/web/mix.exs: |
        defmodule Web.MixProject do
          def project, do: [app: :web, elixir: "~> 1.16", deps: deps()]
          def application, do: [mod: {Web.Application, []}, env: [{:port, 4000}]]
          defp deps do
            [{:phoenix, "~> 1.7"}, {:phoenix_live_view, "~> 1.0"}, {:jason, "~> 1.4"}, {:oban, "~> 2.18"},
             # {:redix, "~> 1.5"},
             {:credo, "~> 1.7", only: [:dev, :test]}, {:core, in_umbrella: true}]
          end
        end
      apps/web/lib/page.ex: |
        defmodule Web.Page do
          use Phoenix.LiveView
          # Oban.insert(job)
          def dump(data), do: Jason.encode!(data)
        end
    expect:
      units: ['.', apps/web]
      matches: [package:phoenix == 1.7.14, 'package:credo[scope=dev]', depends:apps/core, runtime:elixir == 1.16, member:apps/*]
      facts: {use: [phoenix_live_view, jason]}
      no_facts: {package: [redix, port], use: [oban]}

  - name: mix-computed-requirements
    files:
      mix.exs: |
        defmodule Shop.MixProject do
          @plug "~> 1.16"
          @elixir "~> 1.17"
          def project, do: [app: :shop, elixir: @elixir, deps: deps()]
          def application, do: [env: [{:port, @port}]]
          defp deps do
            [
              {:plug, @plug, optional: true},
              {:ecto, ecto_requirement()},
              {:finch,
               runtime: false,
               git: "https://git.acme.example/finch.git"}
            ]
          end
        end
    expect:
      matches: ['package:plug[optional=true][version_line=2] == 1.16', package:ecto, package:finch, runtime:elixir == 1.17]
      no_facts: {package: [port]}
