# yaml-language-server: $schema=../../docs/pack.schema.json
# Smart contracts: Solidity imports, which npm or Foundry's submodules provide, and the tool chains.
kinds:
  foundry-project: {about: A Foundry project., private: true}
  git-submodule: {about: The folder of a submodule., private: true}
  foundry-remapping:
    about: A library that a remapping leads into.
    private: true
    attrs: {prefix: what imports call it}

ecosystems:
  foundry:
    separators: /
    imports: ['{value}', '@{value}', 'lib/{value}']
    names:
      openzeppelin-contracts: ['@openzeppelin/contracts', openzeppelin-contracts, openzeppelin, lib/openzeppelin-contracts]
      openzeppelin-contracts-upgradeable: ['@openzeppelin/contracts-upgradeable', openzeppelin-contracts-upgradeable]

extractors:
  - id: foundry/project
    files: &manifests ['**/foundry.toml']
    emit:
      - {unit: '{file.dir}'}
      - {foundry-project: '{file.dir}'}

  - id: foundry/soldeer-dependencies
    files: *manifests
    select: $.dependencies.*
    emit: {package: '{key}', ecosystem: foundry, scope: runtime, version: '{@.version or value}'}

  - id: foundry/submodules
    files: ['**/.gitmodules']
    within: raw
    regex: '^[ \t]*path[ \t]*=[ \t]*(?<folder>(?:\S+/)?lib/[^/\s]+)[ \t]*$'
    emit: {git-submodule: '{folder|path}'}

  - id: foundry/listed-remappings
    files: ['**/remappings.txt']
    within: raw
    regex: '^[ \t]*(?<value>[^#\s]+=\S+)'
    unless: &no-library {value: '.*=(?:\.+/)*(?:node_modules|src|contracts|test|script)/.*'}
    emit: &remapping
      foundry-remapping: "{value|match:'=(?:.*/)?(?:lib|dependencies)/([^/]+)'|replace:'-\\d+[.].*',''}"
      prefix: "{value|match:'^(?:[^=:]*:)?([^=]+?)/?='}"

  - id: foundry/configured-remappings
    files: *manifests
    select: $.profile.*.remappings[*]
    unless: *no-library
    emit: *remapping

  - id: solidity/imports
    languages: [solidity]
    regex: '\bimport\b[^;"'']*["''](?<module>[^."''][^"'']*)["'']'
    emit:
      - {import: '{module}', ecosystem: npm, test_only: &test "{file.name|keep:'[.]t[.]sol$' and 'true'}"}
      - {import: '{module}', ecosystem: foundry, test_only: *test}

links:
  - id: foundry/libraries
    from: git-submodule
    join: {as: project, kind: foundry-project, in: repo, on: {value: "{value|match:'^(.+)/lib/[^/]+$' or '.'}"}}
    emit: {package: "{value|match:'[^/]+$'}", ecosystem: foundry, scope: runtime, at: project}

  - id: foundry/remapped-names
    from: package
    where: {ecosystem: foundry}
    join: {as: remapping, kind: foundry-remapping, on: {value: '{value}'}, take: list}
    set: {imports: "{remapping.prefix|join:' '}"}

  # A remapping may lead into a library of a library.
  - id: foundry/remapped-libraries
    from: foundry-remapping
    when: foundry-project:*
    join: {as: declared, kind: package, on: {value: '{value}', ecosystem: foundry}, take: none}
    emit: {package: '{value}', ecosystem: foundry, scope: runtime, imports: '{prefix}'}

rules:
  - id: build/foundry
    field: tooling.build
    value: foundry
    name: Foundry
    url: https://getfoundry.sh
    signals: ['config:foundry.toml']

  - id: build/hardhat
    field: tooling.build
    value: hardhat
    name: Hardhat
    url: https://hardhat.org
    signals: ['npm:hardhat', 'config:hardhat.config.*']

  - id: build/truffle
    field: tooling.build
    value: truffle
    name: Truffle
    url: https://archive.trufflesuite.com
    signals: ['npm:truffle', 'config:truffle-config.js']

  - id: frameworks/anchor
    field: stack.frameworks
    value: anchor
    name: Anchor
    url: https://www.anchor-lang.com
    signals: ['cargo:anchor-lang']

  - id: frameworks/cosmwasm
    field: stack.frameworks
    value: cosmwasm
    name: CosmWasm
    url: https://cosmwasm.com
    signals: ['cargo:cosmwasm-std']

  - id: libraries/openzeppelin
    field: stack.libraries
    value: openzeppelin
    name: OpenZeppelin Contracts
    url: https://www.openzeppelin.com/solidity-contracts
    signals: ['npm:@openzeppelin/contracts{,-upgradeable}', 'use:openzeppelin-contracts{,-upgradeable}']

  - id: lint/slither
    field: tooling.lint
    value: slither
    name: Slither
    url: https://github.com/crytic/slither
    signals: ['config:slither.config.json', 'command:slither', 'action:crytic/slither-action']

  - id: lint/solhint
    field: tooling.lint
    value: solhint
    name: Solhint
    url: https://protofire.github.io/solhint
    signals: ['npm:solhint', 'config:.solhint.json', 'command:solhint']

  - id: test/forge-test
    field: tooling.test
    value: forge-test
    name: Forge tests
    url: https://getfoundry.sh/forge/tests/overview
    signals: ['command:forge[args~"^test"]', 'given(config:foundry.toml) and path:**/*.t.sol']

tests:
  - name: a-foundry-project
    files:
      .gitmodules: |
        [submodule "a"]
          path = chain/lib/reeds
        [submodule "b"]
          path = chain/lib/newts
        [submodule "c"]
          path = site/lib/theme
      chain/foundry.toml: "[dependencies]\nfrogs = \"1.2.0\"\n"
      chain/src/Pond.sol: |
        import {Reed} from "reeds/Reed.sol";
        import "@openzeppelin/contracts/token/ERC20/ERC20.sol";
        import "frogs/Frog.sol";
        // import "newts/Newt.sol";
      chain/test/Pond.t.sol: "import \"../src/Pond.sol\";\n"
    expect: {asserted: [foundry, forge-test, chain=reeds, frogs, openzeppelin], not_asserted: [newts], no_facts: {package: [theme]}}
  - name: remapped-libraries
    files:
      .gitmodules: "[submodule \"a\"]\n  path = lib/reeds\n"
      foundry.toml: "[profile.default]\nremappings = [\"src:toads/=lib/reeds/lib/frogs/src/\", \"own/=src/lib/own/\"]\n"
      remappings.txt: "@pond/reeds/=lib/reeds/\nnewts/=lib/reeds/lib/newts/\n"
      src/Pond.sol: "import '@pond/reeds/Reed.sol';\nimport 'toads/Toad.sol';\nimport 'own/Own.sol';\n"
    expect: {asserted: [reeds, frogs], not_asserted: [newts, own]}
