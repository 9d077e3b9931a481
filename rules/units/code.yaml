# yaml-language-server: $schema=../../docs/pack.schema.json
# Which source files are a unit's own code, and which only serve its build.
kinds:
  tool-file: {about: 'A source file that configures a tool, or that the build runs.'}
  code-file: {about: A file of product code., private: true}
  own-code: {about: "A unit's first file of product code; the value is its language."}

links:
  - id: units/tool-files
    from: source
    where:
      file.path: |-
        (?x) (?:.*/)? (?: \.[^/]+/.* | \.[^/]+ | [Gg](?:ulp|runt)file\.[^/]+ | (?:webpack|rollup|karma)\.[^/]+ | [^/]+\.gradle(?:\.kts)? )
        | [^/]+\.(?:config|conf|preset|setup|workspace)\.(?:\w+\.)?[cm]?[jt]s
        | (?:setup|noxfile|dangerfile|rector|ecs|fabfile)\.\w+ | build\.(?:rs|sbt) | mix\.exs | Package\.swift | [^/]+\.gemspec
        | (?:.*/)?(?:Gem|Rake|Danger|Pod|Guard|Vagrant|Jenkins|Brew)file | (?:fastlane|eng|gradle)/.*
    emit: {tool-file: '{value}'}

  # Shell, SQL, markup and build languages lie round every kind of unit.
  - id: units/code-files
    from: source
    where: {file.role: source}
    unless:
      value: shell|powershell|batch|sql|html|css|scss|sass|less|hcl|terraform|dockerfile|make|makefile|cmake|starlark|nix|protobuf|graphql
      file.path: '(?:scripts?|tools|hack|ci|[_.]?build|docker|deploy)/.*|.*\.d\.ts'
    join:
      - {as: tool, kind: tool-file, in: file, take: none}
    emit: {code-file: '{value}'}

  - id: units/first-code
    from: code-file
    best: {of: '{unit}', by: '{file}'}
    emit: {own-code: '{value}'}

tests:
  - name: config-and-scripts-are-not-own-code
    files:
      package.json: '{"name": "shop"}'
      eslint.config.js: 'export default []'
      scripts/release.py: 'print(1)'
      src/shop.ts: 'export {}'
    expect: {facts: {tool-file: [javascript], own-code: [typescript]}, no_facts: {own-code: [javascript, python]}}
