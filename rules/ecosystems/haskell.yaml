# yaml-language-server: $schema=../../docs/pack.schema.json
# Haskell: Cabal and hpack files, and imports.
kinds:
  cabal-project: {about: A package of this repository., private: true}
  cabal-dependency: {about: A package that a component builds on., private: true, attrs: {scope: runtime or dev, version: its bounds}}

prefixes:
  hackage: {fact: package, where: {ecosystem: hackage}, compare: package, evidence: listed, usage: true}

ecosystems:
  hackage:
    separators: .
    ignore_case: true
    # No manifest says which modules a package has. An import counts when it spells out the package, below one of the usual roots.
    imports:
      - "{value|replace:'-','.'}"
      - "{value|replace:'-',''}"
      - "{'Data Control Network Network.Wai Text Database System Test Web Codec Language'|split:' '}.{value|replace:'-','.'}"
      - "{'Data Control Network Text Database System Test Web'|split:' '}.{value|keep:'-'|replace:'-',''}"
    names:
      beam-postgres: [Database.Beam.Postgres]
      containers: [Data.Map, Data.Set, Data.IntMap, Data.IntSet, Data.Sequence, Data.Graph]
      direct-sqlite: [Database.SQLite3]
      HTTP: [Network.Browser, Network.HTTP.Auth, Network.HTTP.Base, Network.HTTP.Headers, Network.HTTP.Proxy, Network.Stream]
      lens-aeson: [Data.Aeson.Lens]
      mtl: [Control.Monad.Reader, Control.Monad.State, Control.Monad.Writer, Control.Monad.Except, Control.Monad.RWS]
      mysql-haskell: [Database.MySQL.Base]
      network: [Network.Socket]
      optparse-applicative: [Options.Applicative]
      persistent: [Database.Persist]
      persistent-mysql: [Database.Persist.MySQL]
      persistent-postgresql: [Database.Persist.Postgresql]
      persistent-sqlite: [Database.Persist.Sqlite]
      prometheus-client: [Prometheus]
      servant-server: [Servant]
      stm: [Control.Concurrent.STM]
      text: [Data.Text]
      transformers: [Control.Monad.Trans]
      unordered-containers: [Data.HashMap, Data.HashSet]
      warp: [Network.Wai.Handler.Warp]

extractors:
  - id: cabal/project
    files: &cabal ['**/*.cabal']
    within: raw
    regex: '^(?i:name)[ \t]*:\s*(?<name>[\w-]+)'
    emit:
      - {unit: '{file.dir}', name: '{name}'}
      - {cabal-project: '{name}'}
      - {manager-sign: cabal, ecosystem: hackage, rank: default, shared: 'true'}

  - id: cabal/dependencies
    files: *cabal
    language: haskell
    within: text
    section: {from: '^(?i)(?<stanza>library|executable|common|foreign-library|test-suite|benchmark)\b', extent: indent}
    regex: '^[ \t]+(?i:build-depends)[ \t]*:(?<rest>.*)'
    extent: indent
    let:
      list: "{rest or ''}\n{block or ''}"
      entry: "{list|replace:'[{][^}]*[}]',''|split:','|trim}"
    emit: &dependency
      cabal-dependency: "{entry|match:'^[A-Za-z0-9][A-Za-z0-9-]*'}"
      scope: "{stanza|lower|keep:'test|benchmark' and 'dev' or 'runtime'}"
      version: "{entry|match:'(?:>=|==) *[0-9][0-9.]*[0-9]'}"

  - id: hpack/dependencies
    files: ['**/package.yaml']
    when: source:haskell
    lenient: true
    select: ['$.dependencies.*', '$.<stanza>..dependencies.*']
    let: {entry: "{key|drop:'^[0-9]+$' or @.name or value}"}
    emit: *dependency

  - id: haskell/projects
    files: ['**/stack.yaml', '**/cabal.project']
    mentions: '(?m)^(?:resolver|snapshot|packages)[ \t]*:'
    emit: {manager-sign: "{file.stem == 'stack' and 'haskell-stack' or 'cabal'}", ecosystem: hackage, rank: config, shared: 'true'}

  - id: haskell/imports
    languages: [haskell]
    regex: '^import[ \t]+(?:safe[ \t]+)?(?:qualified[ \t]+)?(?:"[\w-]+"[ \t]+)?(?<module>[A-Z][\w.]*)'
    emit: {import: '{module}', ecosystem: hackage}

links:
  - id: cabal/publish
    from: cabal-dependency
    unless: {value: base}
    best: {of: '{value}', by: "{scope|rank:'runtime dev'}"}
    join: {as: own, kind: cabal-project, in: repo, take: optional, on: {value: '{value}'}}
    if: not own.value or own.file != file
    emit:
      - {package: '{value}', ecosystem: hackage, scope: '{scope}', version: '{version}', local: "{own.value and 'true'}"}
      - {depends: '{own.file.dir}'}

rules:
  - id: frameworks/scotty
    field: stack.frameworks
    value: scotty
    name: Scotty
    url: https://github.com/scotty-web/scotty
    signals: ['hackage:scotty']

  - id: frameworks/servant
    field: stack.frameworks
    value: servant
    name: Servant
    url: https://www.servant.dev
    signals: ['hackage:servant-server']

  - id: frameworks/yesod
    field: stack.frameworks
    value: yesod
    name: Yesod
    url: https://www.yesodweb.com
    signals: ['hackage:{yesod,yesod-core}']

  - id: lint/fourmolu
    field: tooling.lint
    value: fourmolu
    name: Fourmolu
    url: https://fourmolu.github.io
    signals: ['config:fourmolu.yaml', 'command:fourmolu']

  - id: lint/hlint
    field: tooling.lint
    value: hlint
    name: HLint
    url: https://github.com/ndmitchell/hlint
    signals: ['config:.hlint.yaml', 'command:hlint']

  - id: lint/stylish-haskell
    field: tooling.lint
    value: stylish-haskell
    name: stylish-haskell
    url: https://github.com/haskell/stylish-haskell
    signals: ['config:.stylish-haskell.yaml', 'command:stylish-haskell']

  - id: package-managers/cabal
    field: tooling.package_managers
    value: cabal
    name: Cabal
    url: https://www.haskell.org/cabal
    signals: ['manager:cabal', 'command:cabal']

  - id: package-managers/haskell-stack
    field: tooling.package_managers
    value: haskell-stack
    name: Stack
    url: https://docs.haskellstack.org
    signals: ['manager:haskell-stack']

  - id: test/hspec
    field: tooling.test
    value: hspec
    name: Hspec
    url: https://hspec.github.io
    signals: ['hackage:hspec']

  - id: test/hunit
    field: tooling.test
    value: hunit
    name: HUnit
    url: https://github.com/hspec/HUnit
    signals: ['hackage:HUnit']

  - id: test/quickcheck
    field: tooling.test
    value: quickcheck
    name: QuickCheck
    url: https://github.com/nick8325/quickcheck
    signals: ['hackage:QuickCheck']

  - id: test/tasty
    field: tooling.test
    value: tasty
    name: Tasty
    url: https://github.com/UnkindPartition/tasty
    signals: ['hackage:tasty']

tests:
  - name: a-cabal-package
    files:
      pond.cabal: |
        name: pond
        library
          build-depends:   base >= 4.16 && < 5
                         , reed-bed ^>= 2.1
                         -- , mud
                         , newts, scotty
          other-modules: Pond.Edge, Pond.Floor
        test-suite spec
          build-depends:
            pond, hspec
      src/Pond.hs: "import qualified Data.Reed.Bed as B\nimport Web.Scotty\n-- import Data.Newts\n"
      test/Spec.hs: "import Test.Hspec\n"
    expect:
      asserted: [cabal, reed-bed, scotty, hspec]
      not_asserted: [newts]
      warns: [pond.cabal]
      matches: [package:reed-bed == 2.1, 'package:hspec[scope=dev]']
      no_facts: {package: [base, mud, pond, Pond]}

  - name: stack-and-hpack
    files:
      stack.yaml: "resolver: lts-22.0\n"
      deploy/stack.yaml: "services: {}\n"
      package.yaml: "name: pond\ndependencies:\n  - reeds >= 1.4\ntests:\n  spec:\n    dependencies: {tasty: '>= 1.5'}\n"
      src/Pond.hs: "import Data.Reeds\n"
    expect: {asserted: [haskell-stack, reeds], matches: ['package:tasty[scope=dev]'], no_matches: ['manager:*[file=deploy/*]']}

  - name: a-root-of-modules-is-no-package
    files:
      pond.cabal: "name: pond\nlibrary\n  build-depends: HTTP, http-types, network, text, parsec, hasql, prometheus-client\n"
      src/Pond.hs: "import Network.HTTP.Types\nimport Text.Parsec\nimport Hasql.Session\nimport Prometheus\n"
    expect: {asserted: [http-types, parsec, postgres, prometheus], not_asserted: [HTTP, network, text]}
