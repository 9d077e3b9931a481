# yaml-language-server: $schema=../../docs/pack.schema.json
# What lockfiles resolve to, for the version of something that only another package brings in.
kinds:
  locked-package:
    about: A package in a Composer, Bundler, Mix, renv or Gradle lockfile, direct or not. It is for a rule's `version`, and no sign of use.
    attrs: {ecosystem: whose it is, version: its version}

tests:
  - name: a-package-that-only-the-lock-has
    files:
      composer.json: '{"require": {"acme/suite": "^2.0"}}'
      composer.lock: '{"packages": [{"name": "acme/suite", "version": "2.0.1"}, {"name": "acme/engine", "version": "v7.3.0"}]}'
    expect: {matches: ['locked-package:acme/engine[version_kind=locked] == 7.3'], no_facts: {package: [acme/engine]}}
