# yaml-language-server: $schema=../../docs/pack.schema.json
prefixes:
  # The eight established prefixes; their meaning is fixed.
  config: {fact: path, root: true}
  dependency: {fact: package, compare: package, evidence: listed, declared_usage: true}
  env: {fact: env, where: {template: 'true'}, evidence: listed}
  file: {fact: path, compare: file-name, outside: [node_modules, .git, dist, build, __pycache__]}
  model: {fact: model, evidence: used}
  package: {fact: package, compare: package, evidence: listed, declared_usage: true}
  route: {fact: route, compare: route, also: declared, evidence: used}
  table: {fact: table, compare: noun, evidence: used}

  # A package: listed in a manifest, used once imported.
  cargo: {fact: package, where: {ecosystem: cargo}, compare: package, evidence: listed, usage: true}
  composer: {fact: package, where: {ecosystem: composer}, compare: package, evidence: listed, usage: true}
  gem: {fact: package, where: {ecosystem: gem}, compare: package, evidence: listed, usage: true}
  go: {fact: package, where: {ecosystem: go}, compare: module, evidence: listed, usage: true}
  hex: {fact: package, where: {ecosystem: hex}, compare: package, evidence: listed, usage: true}
  maven: {fact: package, where: {ecosystem: maven}, compare: package, evidence: listed, usage: true}
  npm: {fact: package, where: {ecosystem: npm}, compare: package, evidence: listed, usage: true}
  nuget: {fact: package, where: {ecosystem: nuget}, compare: package, evidence: listed, usage: true}
  pub: {fact: package, where: {ecosystem: pub}, compare: package, evidence: listed, usage: true}
  pypi: {fact: package, where: {ecosystem: pypi}, compare: package, evidence: listed, usage: true}
  swift: {fact: package, where: {ecosystem: swift}, compare: package, evidence: listed, usage: true}
  use: {fact: use, compare: package, evidence: used}

  # An imported module, declared or not.
  dotnet: {fact: import, where: {ecosystem: nuget}, compare: module, evidence: used}
  golang: {fact: import, where: {ecosystem: go}, compare: module, evidence: used}
  import: {fact: import, compare: module, evidence: used}
  js: {fact: import, where: {ecosystem: npm}, compare: module, evidence: used}
  jvm: {fact: import, where: {ecosystem: maven}, compare: module, evidence: used}
  php: {fact: import, where: {ecosystem: composer}, compare: module, evidence: used}
  py: {fact: import, where: {ecosystem: pypi}, compare: module, evidence: used}
  ruby: {fact: import, where: {ecosystem: gem}, compare: module, evidence: used}
  rust: {fact: import, where: {ecosystem: cargo}, compare: module, evidence: used}

  code: {fact: code, evidence: used}
  image: {fact: image, compare: lowercase}
  path: {fact: path}
  source: {fact: source, evidence: used, counted: true}
  string: {fact: string, evidence: used}
