# yaml-language-server: $schema=../../docs/pack.schema.json
# Build, test and lint tools of native code and infrastructure.
rules:
  - id: build/doxygen
    field: tooling.build
    value: doxygen
    name: Doxygen
    url: https://www.doxygen.nl
    signals: ['path:**/Doxyfile{,.in}', command:doxygen]

  - id: build/ninja
    field: tooling.build
    value: ninja
    name: Ninja
    url: https://ninja-build.org
    signals: [command:ninja]

  - id: build/protoc
    field: tooling.build
    value: protoc
    name: protoc
    url: https://protobuf.dev
    signals: ['command:{protoc,grpc_tools.protoc}']

  - id: build/scons
    field: tooling.build
    value: scons
    name: SCons
    url: https://scons.org
    signals: [config:SConstruct]

  - id: build/wasm-pack
    field: tooling.build
    value: wasm-pack
    name: wasm-pack
    url: https://github.com/drager/wasm-pack
    signals: [command:wasm-pack]

  - id: lint/ansible-lint
    field: tooling.lint
    value: ansible-lint
    name: Ansible Lint
    url: https://ansible.readthedocs.io/projects/lint
    version: pypi:ansible-lint
    signals: ['config:.ansible-lint{,.yml,.yaml}', command:ansible-lint, action:ansible/ansible-lint]

  - id: lint/buildifier
    field: tooling.lint
    value: buildifier
    name: Buildifier
    url: https://github.com/bazelbuild/buildtools
    signals: [config:.buildifier.json, command:buildifier]

  - id: lint/cargo-audit
    field: tooling.lint
    value: cargo-audit
    name: cargo-audit
    url: https://rustsec.org
    signals: ['command:cargo[args~"^audit"]', 'action:{rustsec,actions-rs}/audit-check']

  - id: lint/cfn-lint
    field: tooling.lint
    value: cfn-lint
    name: cfn-lint
    url: https://github.com/aws-cloudformation/cfn-lint
    version: pypi:cfn-lint
    signals: [config:.cfnlintrc*, command:cfn-lint]

  - id: lint/cppcheck
    field: tooling.lint
    value: cppcheck
    name: Cppcheck
    url: https://cppcheck.sourceforge.io
    signals: [command:cppcheck]

  - id: lint/cpplint
    field: tooling.lint
    value: cpplint
    name: cpplint
    url: https://github.com/cpplint/cpplint
    signals: [config:CPPLINT.cfg, 'command:cpplint{,.py}']

  - id: lint/govulncheck
    field: tooling.lint
    value: govulncheck
    name: govulncheck
    url: https://go.dev/doc/security/vuln
    signals: [command:govulncheck, action:golang/govulncheck-action]

  - id: lint/kubeconform
    field: tooling.lint
    value: kubeconform
    name: Kubeconform
    url: https://github.com/yannh/kubeconform
    signals: [command:kubeconform]

  - id: lint/shfmt
    field: tooling.lint
    value: shfmt
    name: shfmt
    url: https://github.com/mvdan/sh
    signals: [command:shfmt]

  - id: lint/tfsec
    field: tooling.lint
    value: tfsec
    name: tfsec
    url: https://github.com/aquasecurity/tfsec
    signals: [config:.tfsec, command:tfsec, action:aquasecurity/tfsec-*]

  - id: test/chart-testing
    field: tooling.test
    value: chart-testing
    name: chart-testing
    url: https://github.com/helm/chart-testing
    signals: ['command:ct[args~"^(lint|install)"]']

  - id: test/molecule
    field: tooling.test
    value: molecule
    name: Molecule
    url: https://ansible.readthedocs.io/projects/molecule
    version: pypi:molecule
    signals: [path:**/molecule/*/molecule.yml, command:molecule]

  - id: test/terratest
    field: tooling.test
    value: terratest
    name: Terratest
    url: https://terratest.gruntwork.io
    version: go:github.com/gruntwork-io/terratest
    signals: [go:github.com/gruntwork-io/terratest]

  - id: test/valgrind
    field: tooling.test
    value: valgrind
    name: Valgrind
    url: https://valgrind.org
    signals: [command:valgrind]
