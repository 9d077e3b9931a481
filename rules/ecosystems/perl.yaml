# yaml-language-server: $schema=../../docs/pack.schema.json
# Perl: the modules that a distribution requires, and those that code loads.
prefixes:
  cpan: {fact: package, where: {ecosystem: cpan}, compare: package, evidence: listed, usage: true}

ecosystems:
  cpan:
    imports: ['{value}']
    names: {Mojolicious: [Mojolicious, Mojo], Catalyst::Runtime: [Catalyst]}

extractors:
  - id: cpan/cpanfile
    files: ['**/cpanfile']
    language: perl
    regex: >-
      \b(?<test>test_)?(?:requires|recommends)[ \t(]+["'](?<name>[\w:]+)["'](?:\s*(?:,|=>)\s*["']?(?:>=\s*)?v?(?<version>\d[\d.]*))?
    unless: &pragmas {name: 'perl|strict|warnings|parent|base|constant|utf8|lib|overload|feature'}
    emit: &package
      package: '{name}'
      ecosystem: cpan
      scope: "{(test or name|keep:'^Test2?::') and 'dev' or 'runtime'}"
      version: "{version|keep:'[1-9]'}"
      version_kind: minimum

  - id: cpan/build-scripts
    files: ['**/{Makefile,Build}.PL']
    language: perl
    within: text
    section: {from: '\b(?:PREREQ_PM|requires|(?<test>TEST_REQUIRES|test_requires))["'']?\s*=>\s*\{', extent: braces}
    regex: '\b(?<name>[A-Za-z][\w:]*)["'']?\s*=>\s*["'']?v?(?<version>\d[\d.]*)'
    unless: *pragmas
    emit: *package

  - id: perl/imports
    languages: [perl]
    files: ['**/{t,xt}/**/*.t']
    language: perl
    regex: '^[ \t]*(?:use|require)[ \t]+(?:(?:parent|base)[ \t]+(?:qw\W|["''])\s*)?(?<module>[A-Z][\w:]*)'
    emit: {import: '{module}', ecosystem: cpan, test_only: "{file.name|keep:'[.]t$' and 'true'}"}

rules:
  - id: build/dist-zilla
    field: tooling.build
    value: dist-zilla
    name: Dist::Zilla
    url: https://dzil.org
    signals: ['config:dist.ini and given(source:perl)']

  - id: frameworks/catalyst
    field: stack.frameworks
    value: catalyst
    name: Catalyst
    url: https://metacpan.org/pod/Catalyst
    signals: ['cpan:Catalyst::Runtime', 'import:Catalyst[ecosystem=cpan]']

  - id: frameworks/dancer
    field: stack.frameworks
    value: dancer
    name: Dancer
    url: https://perldancer.org
    signals: ['cpan:{Dancer,Dancer2}', 'import:{Dancer,Dancer2}[ecosystem=cpan]']

  - id: frameworks/mojolicious
    field: stack.frameworks
    value: mojolicious
    name: Mojolicious
    url: https://mojolicious.org
    signals: ['import:Mojolicious[ecosystem=cpan]', 'cpan:Mojolicious']

  - id: lint/perlcritic
    field: tooling.lint
    value: perlcritic
    name: Perl::Critic
    url: https://metacpan.org/pod/Perl::Critic
    signals: ['config:.perlcriticrc', 'command:perlcritic']

  - id: lint/perltidy
    field: tooling.lint
    value: perltidy
    name: Perl::Tidy
    url: https://perltidy.github.io/perltidy
    signals: ['config:.perltidyrc', 'command:perltidy']

  - id: package-managers/cpan
    field: tooling.package_managers
    value: cpan
    name: CPAN
    url: https://www.cpan.org
    signals: ['config:{cpanfile,Makefile.PL,Build.PL}']

  - id: test/test-more
    field: tooling.test
    value: test-more
    name: Test::More and Test2
    url: https://metacpan.org/pod/Test::More
    signals: ['import:{Test::More,Test2}[ecosystem=cpan]']

tests:
  - name: a-perl-distribution
    files:
      cpanfile: "requires 'perl', '5.020';\nrequires 'Reed::Bed', '>= 2.1';\nrequires 'Newts';\n# requires 'Mud';\n"
      Makefile.PL: "WriteMakefile(VERSION => '1.0', PREREQ_PM => {'Frogs' => 0});\n"
      lib/Pond.pm: "use Reed::Bed qw(grow);\nuse parent 'Frogs';\n# use Newts;\n"
      t/pond.t: "use Test::More;\n"
    expect: {asserted: [cpan, 'Reed::Bed', Frogs, test-more], not_asserted: [Newts], no_facts: {package: [perl, Mud, VERSION]}}
