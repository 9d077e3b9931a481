# yaml-language-server: $schema=../../docs/pack.schema.json
# Linters, formatters and git hooks outside JavaScript and Python.
rules:
  - id: lint/actionlint
    field: tooling.lint
    value: actionlint
    name: actionlint
    url: https://github.com/rhysd/actionlint
    signals: ['config:.github/actionlint.{yaml,yml}', command:actionlint]

  - id: lint/checkstyle
    field: tooling.lint
    value: checkstyle
    name: Checkstyle
    url: https://checkstyle.org
    version: none
    signals:
      - configured(maven:{*:maven-checkstyle-plugin,plugin:checkstyle})
      - path:**/checkstyle.xml
      - command:checkstyle{,.jar}

  - id: lint/clang-format
    field: tooling.lint
    value: clang-format
    name: ClangFormat
    url: https://clang.llvm.org/docs/ClangFormat.html
    signals:
      - config:.clang-format
      - command:clang-format
      - command:git-clang-format
      - action:{jidicula/clang-format-action,doozyx/clang-format-lint-action}

  - id: lint/clang-tidy
    field: tooling.lint
    value: clang-tidy
    name: Clang-Tidy
    url: https://clang.llvm.org/extra/clang-tidy
    signals: [config:.clang-tidy, command:clang-tidy, 'command:run-clang-tidy{,.py}']

  - id: lint/clippy
    field: tooling.lint
    value: clippy
    name: Clippy
    url: https://doc.rust-lang.org/clippy
    signals: ['config:{clippy,.clippy}.toml', 'section:Cargo.toml#lints.clippy', 'command:cargo[args~"^(\+\S+ )?clippy"]']

  - id: lint/credo
    field: tooling.lint
    value: credo
    name: Credo
    url: https://github.com/rrrene/credo
    version: hex:credo
    signals: [hex:credo, config:.credo.exs, 'command:mix[args~"^credo"]', plugged-in:credo]

  - id: lint/csharpier
    field: tooling.lint
    value: csharpier
    name: CSharpier
    url: https://csharpier.com
    signals: [config:.csharpierrc*, command:csharpier, 'command:dotnet[args~"^csharpier"]']

  - id: lint/dart-analyzer
    field: tooling.lint
    value: dart-analyzer
    name: Dart analyzer
    url: https://dart.dev/tools/analysis
    signals: [config:analysis_options.yaml, 'command:{dart,flutter}[args~"^analyze"]']

  - id: lint/detekt
    field: tooling.lint
    value: detekt
    name: detekt
    url: https://detekt.dev
    version: maven:plugin:{io.gitlab.arturbosch.detekt,dev.detekt}
    signals:
      - configured(maven:plugin:{io.gitlab.arturbosch.detekt,dev.detekt})
      - path:**/detekt.yml
      - command:detekt{,-cli,-cli.jar}

  - id: lint/dotnet-format
    field: tooling.lint
    value: dotnet-format
    name: dotnet format
    url: https://learn.microsoft.com/dotnet/core/tools/dotnet-format
    signals: ['command:dotnet[args~"^format"]']

  - id: lint/editorconfig
    field: tooling.lint
    value: editorconfig
    name: EditorConfig
    url: https://editorconfig.org
    signals: [config:.editorconfig]

  - id: lint/gofumpt
    field: tooling.lint
    value: gofumpt
    name: gofumpt
    url: https://github.com/mvdan/gofumpt
    signals: [command:gofumpt]

  - id: lint/golangci-lint
    field: tooling.lint
    value: golangci-lint
    name: golangci-lint
    url: https://golangci-lint.run
    version: go:github.com/golangci/golangci-lint
    signals:
      - go:github.com/golangci/golangci-lint
      - config:.golangci.{yml,yaml,toml,json}
      - command:golangci-lint
      - action:{golangci/golangci-lint-action,reviewdog/action-golangci-lint}
      - config:.github/.golangci.{yml,yaml}

  - id: lint/hadolint
    field: tooling.lint
    value: hadolint
    name: Hadolint
    url: https://github.com/hadolint/hadolint
    signals: ['config:.hadolint.{yaml,yml}', command:hadolint, action:hadolint/hadolint-action]

  - id: lint/ktlint
    field: tooling.lint
    value: ktlint
    name: ktlint
    url: https://pinterest.github.io/ktlint
    version: none
    signals:
      - configured(maven:plugin:{org.jlleitschuh.gradle.ktlint,org.jmailen.kotlinter})
      - command:ktlint
      - command:ktlint.jar
      - code:"ktlint("[file~"\.gradle"]

  - id: lint/lefthook
    field: tooling.lint
    value: lefthook
    name: Lefthook
    url: https://lefthook.dev
    version: npm:lefthook
    signals:
      - npm:lefthook
      - config:{lefthook,.lefthook}.{yml,yaml,toml}
      - package:lefthook and inherited(config:{lefthook,.lefthook}.{yml,yaml,toml})

  - id: lint/php-codesniffer
    field: tooling.lint
    value: php-codesniffer
    name: PHP_CodeSniffer
    url: https://github.com/PHPCSStandards/PHP_CodeSniffer
    version: composer:squizlabs/php_codesniffer
    signals: [composer:squizlabs/php_codesniffer, 'config:{phpcs,.phpcs}.xml{,.dist}', 'command:{phpcs,phpcbf}']

  - id: lint/php-cs-fixer
    field: tooling.lint
    value: php-cs-fixer
    name: PHP CS Fixer
    url: https://cs.symfony.com
    version: composer:friendsofphp/php-cs-fixer
    signals: [composer:friendsofphp/php-cs-fixer, 'config:{.php-cs-fixer*.php,.php_cs,.php_cs.dist}', command:php-cs-fixer]

  - id: lint/pint
    field: tooling.lint
    value: pint
    name: Laravel Pint
    url: https://laravel.com/docs/pint
    version: composer:laravel/pint
    signals: [composer:laravel/pint, config:pint.json, command:pint]

  - id: lint/pmd
    field: tooling.lint
    value: pmd
    name: PMD
    url: https://pmd.github.io
    version: none
    signals: ['configured(maven:{*:maven-pmd-plugin,plugin:pmd})', command:pmd]

  - id: lint/rector
    field: tooling.lint
    value: rector
    name: Rector
    url: https://getrector.com
    version: composer:rector/rector
    signals: [composer:rector/rector, config:rector.php, command:rector]

  - id: lint/rubocop
    field: tooling.lint
    value: rubocop
    name: RuboCop
    url: https://rubocop.org
    version: gem:rubocop
    signals:
      - gem:rubocop
      - command:rubocop
      - action:reviewdog/action-rubocop
      # Standard's users keep a .rubocop.yml for their editors.
      - config:.rubocop.yml and (given(package:rubocop*) or not package:standard)
      - plugged-in:rubocop
      - package:rubocop and inherited(config:.rubocop.yml) and not package:standard

  - id: lint/rustfmt
    field: tooling.lint
    value: rustfmt
    name: rustfmt
    url: https://rust-lang.github.io/rustfmt
    signals: ['config:{rustfmt,.rustfmt}.toml', 'command:cargo[args~"^(\+\S+ )?fmt"]', command:rustfmt]

  - id: lint/scalafmt
    field: tooling.lint
    value: scalafmt
    name: Scalafmt
    url: https://scalameta.org/scalafmt
    signals: [config:.scalafmt.conf, command:scalafmt]

  - id: lint/shellcheck
    field: tooling.lint
    value: shellcheck
    name: ShellCheck
    url: https://www.shellcheck.net
    signals: [config:.shellcheckrc, command:shellcheck, action:ludeeus/action-shellcheck]

  - id: lint/spotbugs
    field: tooling.lint
    value: spotbugs
    name: SpotBugs
    url: https://spotbugs.github.io
    version: none
    signals: ['configured(maven:{*:spotbugs-maven-plugin,plugin:com.github.spotbugs})']

  - id: lint/spotless
    field: tooling.lint
    value: spotless
    name: Spotless
    url: https://github.com/diffplug/spotless
    version: maven:{*:spotless-maven-plugin,plugin:com.diffplug.spotless}
    signals: ['configured(maven:{*:spotless-maven-plugin,plugin:com.diffplug.spotless})']

  - id: lint/standard-ruby
    field: tooling.lint
    value: standard-ruby
    name: Standard Ruby
    url: https://github.com/standardrb/standard
    version: gem:standard
    signals: [gem:standard, config:.standard.yml, command:standardrb, 'command:rake[args~"^standard"]']

  - id: lint/staticcheck
    field: tooling.lint
    value: staticcheck
    name: Staticcheck
    url: https://staticcheck.dev
    signals: [config:staticcheck.conf, command:staticcheck, action:dominikh/staticcheck-action]

  - id: lint/stylecop
    field: tooling.lint
    value: stylecop
    name: StyleCop Analyzers
    url: https://github.com/DotNetAnalyzers/StyleCopAnalyzers
    version: nuget:StyleCop.Analyzers
    signals: [configured(nuget:StyleCop.Analyzers)]

  - id: lint/swiftformat
    field: tooling.lint
    value: swiftformat
    name: SwiftFormat
    url: https://github.com/nicklockwood/SwiftFormat
    signals: [config:.swiftformat, command:swiftformat]

  - id: lint/swiftlint
    field: tooling.lint
    value: swiftlint
    name: SwiftLint
    url: https://realm.github.io/SwiftLint
    signals: ['config:.swiftlint.{yml,yaml}', command:swiftlint]

  - id: lint/tflint
    field: tooling.lint
    value: tflint
    name: TFLint
    url: https://github.com/terraform-linters/tflint
    signals: [path:**/.tflint.hcl, command:tflint]

tests:
  - name: rubocop-or-standard
    why: A .rubocop.yml is RuboCop in use, unless Standard is the only linter in the bundle.
    files:
      a/Gemfile: "gem 'rubocop-rails-omakase', require: false\n"
      a/.rubocop.yml: "inherit_gem: {rubocop-rails-omakase: rubocop.yml}\n"
      b/Gemfile: "gem 'standard'\n"
      b/.rubocop.yml: "require: standard\n"
    expect: {asserted: [a=rubocop], not_asserted: [b=rubocop]}
  - name: linters-configured-or-listed
    why: A section or a CI step is use, and a requirement alone is a question.
    files:
      pyproject.toml: "[project]\nname = \"shop\"\n[dependency-groups]\ndev = [\"ruff==0.8.0\", \"black\"]\n[tool.ruff]\nline-length = 100\n"
      .github/workflows/ci.yml: "jobs:\n  lint:\n    steps:\n      - uses: golangci/golangci-lint-action@v6\n"
    expect: {asserted: [ruff, golangci-lint], levels: {black: low}}
