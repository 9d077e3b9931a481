# yaml-language-server: $schema=../../docs/pack.schema.json
# `plugged-in` facts: a tool that another tool's configuration loads by name.
kinds:
  plugged-in: {about: 'A plugin, loader or framework that a tool loads, by its short name.', attrs: {into: the tool that loads it}}

extractors:
  - id: plugins/karma
    files: ['**/karma*.{js,cjs,mjs,ts}']
    regex: '\b(?:(?<block_of>webpack)|frameworks|preprocessors|reporters)\s*:\s*[\[{]'
    extent: braces
    emit: {plugged-in: "{block_of or block|match:'[\"\\x27]([a-z][a-z-]*)[\"\\x27]'}", into: karma}

  - id: plugins/bundler-loaders
    files: ['**/*{webpack,rspack}*.{js,cjs,mjs,ts}', '**/{webpack,rspack}/*.{js,cjs,mjs,ts}', '**/{craco,vue,next}.config.*']
    regex: '["''!](?<name>babel|postcss|sass|esbuild|swc)-loader\b'
    within: text
    emit: {plugged-in: '{name}', into: webpack}

  - id: plugins/jest-transforms
    files: ['**/jest*.{js,cjs,mjs,ts,json}']
    regex: '["''/](?:(?<before>babel|esbuild)-jest|@(?<after>swc)(?:-node)?/jest)["'']'
    within: text
    emit: {plugged-in: '{before or after}', into: jest}

  - id: plugins/postcss
    files: ['**/{postcss.config.*,.postcssrc,.postcssrc.*}']
    language: javascript
    regex: '^[^#\n]*?\b(?<name>tailwindcss)\b'
    within: text
    emit: {plugged-in: '{name}', into: postcss}

  - id: plugins/grunt-tasks
    files: ['**/Gruntfile.{js,cjs}']
    regex: '\bloadNpmTasks\(\s*["'']grunt-(?:contrib-)?(?<name>[a-z-]+)'
    emit: {plugged-in: '{name}', into: grunt}

  - id: plugins/pytest-options
    files: ['**/{pytest.ini,.pytest.ini,pytest.toml,pyproject.toml,setup.cfg,tox.ini}']
    section: {from: '^addopts[ \t]*=', extent: indent}
    regex: '--(?<name>cov|mypy|flake8|pylint|black|isort|ruff)\b'
    within: text
    emit: {plugged-in: '{name}', into: pytest}

  - id: plugins/overcommit
    files: ['**/.overcommit.yml']
    select: $.(PreCommit|PrePush).*
    lenient: true
    where: {'@.enabled': 'true'}
    emit: {plugged-in: '{key|lower}', into: overcommit}

  - id: plugins/super-linter
    files: ['.github/workflows/*.{yml,yaml}']
    mentions: super-linter
    select: $..env.*
    lenient: true
    where: {value: 'true'}
    emit: {plugged-in: "{key|match:'^VALIDATE_[A-Z]+_([A-Z0-9]+)$'|lower}", into: super-linter}

  - id: plugins/mix-aliases
    files: ['**/mix.exs']
    section: {from: '^[ \t]*defp? aliases\b', extent: indent}
    regex: '"(?<name>credo|dialyzer|sobelow|coveralls)\b'
    within: text
    emit: {plugged-in: '{name}', into: mix}

tests:
  - name: tools-inside-tools
    files:
      a/package.json: '{"devDependencies": {"mocha": "10", "chai": "4", "webpack": "5", "sinon": "17"}}'
      a/karma.conf.js: "module.exports = (c) => c.set({\n  frameworks: ['mocha', 'chai'],\n  // frameworks: ['sinon'],\n  webpack: {},\n})\n"
      b/package.json: '{"devDependencies": {"@babel/core": "7", "@swc/core": "1", "postcss": "8", "jshint": "2"}}'
      b/webpack.config.js: "module.exports = {module: {rules: [{use: 'babel-loader'} /* {use: 'postcss-loader'} */]}}\n"
      b/jest.config.js: "module.exports = {transform: {'.ts': '@swc/jest'}}\n"
      b/Gruntfile.js: "module.exports = (grunt) => grunt.loadNpmTasks('grunt-contrib-jshint')\n"
      c/pyproject.toml: |
        [project]
        name = "c"
        dependencies = ["coverage", "mypy"]
        [tool.pytest.ini_options]
        addopts = [
          "--cov=shop",
          # "--mypy",
        ]
      d/Gemfile: "gem 'rubocop'\ngem 'brakeman'\n"
      d/.overcommit.yml: "PreCommit:\n  RuboCop: {enabled: true}\nPrePush:\n  Brakeman: {enabled: false}\n"
      e/mix.exs: "defmodule E.MixProject do\n  defp aliases do\n    [lint: [\"credo --strict\"]]\n  end\nend\n"
      e/postcss.config.js: "module.exports = {plugins: {'@tailwindcss/postcss': {}}}\n"
    expect:
      asserted: [a=mocha, a=chai, a=webpack, b=babel, b=swc, b=jshint, c=coverage-py, d=rubocop, credo]
      not_asserted: [sinon, b=postcss, mypy, brakeman]
      facts: {plugged-in: [tailwindcss]}
  - name: tools-configured-above
    why: These tools look for their configuration in the folders above; a config for mypy says nothing of which units it checks.
    files:
      pyproject.toml: "[project]\nname = \"all\"\n[tool.ruff]\nline-length = 90\n[tool.mypy]\nstrict = true\n"
      .pre-commit-config.yaml: "repos: []\n"
      a/pyproject.toml: "[project]\nname = \"a\"\n[dependency-groups]\ndev = [\"ruff\", \"pre-commit\", \"mypy\"]\n"
    expect: {asserted: [a=ruff, a=pre-commit], not_asserted: [a=mypy]}
