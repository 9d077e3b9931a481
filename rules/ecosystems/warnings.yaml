# yaml-language-server: $schema=../../docs/pack.schema.json
# Faults in the manifests that are read line by line. Each pattern is one that the file's own tool rejects.
extractors:
  - id: warnings/merge-conflicts
    files:
      - '**/{go.mod,go.work,Gemfile,gems.rb,*.gemspec,Podfile,Package.swift,mix.exs,*.gradle,*.gradle.kts,*.sbt,paket.references}'
      - '**/{*requirements*.txt,*requirements*.in,requirements/*.txt,Gemfile.lock,Podfile.lock,mix.lock,setup.cfg}'
    gate: '<<<<<<< '
    within: raw
    regex: '^<<<<<<< '
    emit: {warning: 'unresolved merge conflict: both sides were read'}

  # A block is matched whole, so that what is left are the lines outside blocks. Go adds directives, so any word may be one.
  - id: warnings/go-directives
    files: &go ['**/go.mod', '**/go.work']
    within: raw
    regex: |-
      (?x)^[\ \t]*(?:
      //.*
      |[a-z]+[\ \t]*\((?:[^()/]|/[^/]|//.*\n)*\).*
      |(?<open>[a-z]+[\ \t]*\(.*)
      |(?:require|exclude)[\ \t]+\S+[\ \t]+[^\s/]+[\ \t]*(?://.*)?$
      |(?<short>(?:require|exclude)\b.*)
      |[a-z]+[\ \t]+\S.*
      |(?<stray>\S.*))
    unless: {stray: '(?:<<<<<<<|=======|>>>>>>>).*'}
    emit:
      - {warning: 'not a valid {file.name}: this block is never closed', if: '{open}'}
      - {warning: 'not a valid {file.name}: expected a module path and a version', if: '{short}'}
      - {warning: 'not a valid {file.name}: this line is no directive', if: '{stray}'}

  - id: warnings/go-requirements
    files: *go
    within: raw
    section: {from: '^[ \t]*require[ \t]*\([ \t]*$', to: '^[ \t]*\)'}
    regex: '^[ \t]*(?<entry>[^\s/].*)'
    unless: {entry: 'require[ \t]*\(\s*|\S+[ \t]+[^\s/]+[ \t]*(?://.*)?|(?:<<<<<<<|=======|>>>>>>>).*'}
    emit: {warning: 'not a valid go.mod: expected a module path and a version'}

  - id: warnings/requirements
    files: ['**/requirements{,-*,_*}.{txt,in}', '**/*[-_]requirements.txt', '**/requirements/{base,common,main,prod,production,dev,local,test}.{txt,in}']
    exclude: ['**/*{functional,system,business,product,software,hardware}[-_ ]requirements*']
    within: raw
    regex: '^[ \t]*(?<line>[^\s#](?:[^\n\\]|\\\n?)*)'
    let: {text: '{line|replace:"\\\n"," "|replace:"\s+(?:#|--).*",""|trim}'}
    unless:
      text: |-
        (?x) -.* | [./~].* | \S*(?:[/\\]|\.whl|\.gz|\.zip).* | .*(?:\$\{|\{\{|\{%).* | (?:<<<<<<<|=======|>>>>>>>).*
        |[\w.-]+=[\w.]+=\w+
        |[A-Za-z0-9][\w.-]*\s*(?:\[[\w\s,.-]*\])?\s*(?:@.+|\(?\s*(?:(?:===?|[~!<>]=|[<>])\s*[\w*][\w.*+!-]*\s*,?\s*)*\)?\s*(?:;.*)?)
    emit: {warning: 'not a valid requirement: expected a name and an optional version, such as `flask==3.0`'}

  # The reader does not know Groovy's /slashy/ strings, which may hold anything.
  - id: warnings/gradle-blocks
    files: &gradle ['**/{build,settings}.gradle', '**/{build,settings}.gradle.kts']
    regex: '^\w+[ \t]*\{'
    extent: braces
    unless: {block: '(?s).*\}|.*(?:[~=(,][ \t]*\$?/[^/*]|\$\{[^}\n]*["''{]|<<<<<<<).*'}
    emit: {warning: 'not a valid Gradle script: this block is never closed'}

  - id: warnings/gradle-strings
    files: *gradle
    within: text
    regex: '^[ \t]*(?:id|classpath|api|\w*(?:[iI]mplementation|Only))[ \t(]+(?:"[\w.:-]+|''[\w.:-]+)\)?[ \t]*$'
    emit: {warning: 'not a valid Gradle script: this string is never closed'}

tests:
  - name: broken-go-modules
    files:
      a/go.mod: "module example.com/a\nrequire (\n\tgorm.io/gorm v1.25.0\n"
      b/go.mod: "module example.com/b\nrequire (\n\tgorm.io/gorm\n)\n"
      c/go.mod: "module example.com/c\nrequire gorm.io/gorm // pinned\n"
      d/go.mod: "module example.com/d\ngorm.io/gorm v1.25.0\n)\n"
    expect: {warns: [a/go.mod, b/go.mod, c/go.mod, d/go.mod], facts: {package: [gorm.io/gorm]}}

  - name: broken-scripts-and-requirements
    files:
      a/build.gradle: "dependencies {\n  implementation 'org.jooq:jooq:3.19.15'\n"
      b/build.gradle.kts: "dependencies {\n  implementation(\"org.jooq:jooq:3.19.15)\n}\n"
      c/Gemfile: "group :test do\n  gem 'rspec'\n"
      d/requirements.txt: "flask\ndjango=>4.2\n"
      e/mix.exs: "<<<<<<< HEAD\n"
    expect:
      warns: [a/build.gradle, b/build.gradle.kts, c/Gemfile, d/requirements.txt, e/mix.exs]
      prints: {inventory/json: ['"line": 2']}

  - name: valid-files-give-no-warning
    files:
      go.mod: "// (a\nmodule \"example.com/a\"\n\ngo 1.24\nrequire (\n\t// why :)\n\tgorm.io/gorm v1.25.0 // (pinned\n)\nretract [v1.0.0, v1.0.5]\nrequire ()\n"
      build.gradle: "tasks {\n  def open = ~/\\{/\n}\ndependencies {\n  implementation 'a.b:c:1' // {\n}"
      requirements.txt: |
        -r base.txt
        flask[async] >= 3.0, != 3.0.1 ; python_version > "3.9"  # why
        celery==5.* \
            --hash=sha256:00
        kit @ git+https://git.acme.example/kit.git
        requests (>=2)
        ./libs/core
        numpy=1.26.4=py311_0
    expect: {prints: {inventory/json: ['"warnings": []']}}
