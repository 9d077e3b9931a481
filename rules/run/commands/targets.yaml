# yaml-language-server: $schema=../../../docs/pack.schema.json
# Scripts that are written as code: Mage's targets and Mix's aliases. scripts.yaml says what they are for.
defaults: {roles: [source, test]}

extractors:
  # A target with a parameter besides its context cannot be typed bare. A receiver is a namespace.
  - id: run-targets/mage
    files: &magefiles ['**/magefile.go', '**/magefiles/*.go']
    path: &top '^(?:magefiles/)?[^/]+$'
    function: {name: $NAME, as: $WHOLE}
    let: {head: "{WHOLE|match:'^func [^{]*'}"}
    where: {head: 'func (?:\([\w ]+\) )?[A-Z]\w*\((?:\w+ context\.Context)?\).*'}
    emit: {run-script: "{head|match:'^func \\((?:\\w+ )?(\\w+)'|suffix:':'|or:''|suffix:NAME|lower}", runner: mage, ecosystem: go}

  - id: run-targets/mage-aliases
    files: *magefiles
    path: *top
    variable: {name: Aliases, value: {keys: {'*': {key: $KEY, as: $TARGET}}}}
    emit: {run-script: '{KEY|text}', runner: mage, ecosystem: go, at: '{TARGET|ref}'}

  - id: run-targets/mix-aliases
    files: ['**/mix.exs']
    path: '^[^/]+$'
    within: text
    section: {from: '^[ \t]*defp? aliases\b', extent: indent}
    regex: '^[ \t\[]*"?(?<name>[a-z][\w.]*)"?: (?<body>\[[^\]]*\]|"[^"]*")'
    emit: {run-script: '{name}', runner: mix, ecosystem: hex, installs: "{body|keep:'deps[.]get' and 'true'}"}

tests:
  - name: mage
    files:
      go.mod: "module shop\n"
      magefile.go: |
        package main

        var Aliases = map[string]any{"lint": Check.Code}

        func Build(ctx context.Context) error { return nil }
        func (Test) Unit() error { return nil }
        func Migrate(name string) error { return nil }
        func run() {}
    expect:
      commands: [build=mage build, 'test=mage test:unit', lint=mage lint]
      no_commands: [migrate=mage migrate, start=mage run]

  - name: mix-aliases
    files:
      mix.exs: |
        defmodule Shop.MixProject do
          defp aliases do
            [
              setup: ["deps.get", "ecto.setup"],
              lint: ["format --check-formatted", "credo"]
            ]
          end

          defp releases do
            [build: ["shop"]]
          end
        end
    expect: {commands: [install=mix setup, lint=mix lint, build=mix compile]}
