# yaml-language-server: $schema=../../docs/pack.schema.json
# Ansible Galaxy: the roles and collections that are required, and the plays and tasks that call them.
ecosystems:
  galaxy: {separators: ., imports: ['{value}']}

extractors:
  - id: galaxy/requirements
    files: &requirements ['**/requirements.{yml,yaml}']
    select: $.(roles|collections)[*]
    lenient: true
    let: &entry {entry: '{value or @.name or @.src}'}
    emit: &requirement
      - package: "{entry|replace:'(?:[.]git)?/?(?:[,#].*)?$',''|replace:'^.*/',''}"
        ecosystem: galaxy
        scope: runtime
        version: "{@.version|keep:'[0-9][.]'}"
      - {manager-sign: ansible-galaxy, ecosystem: galaxy, rank: config}

  # The older form is a bare list of roles. A list of tasks may have this file name too.
  - id: galaxy/listed-roles
    files: *requirements
    select: $[*]
    lenient: true
    let: *entry
    if: "@.src or @.name|keep:'^[\\w-]+[.][\\w-]+$'"
    emit: *requirement

  - id: galaxy/collection-dependencies
    files: ['**/galaxy.yml']
    select: $.dependencies.*
    lenient: true
    if: $.namespace
    emit: {package: '{key}', ecosystem: galaxy, scope: runtime, version: "{value|keep:'[0-9]'}"}

  - id: galaxy/called-roles
    files: &plays ['**/*.{yml,yaml}']
    exclude: *requirements
    when: &required package:*[ecosystem=galaxy]
    gate: 'roles:|_role:|collections:'
    select:
      - $[*].(roles|collections)[*]
      - $..(include_role|import_role)
      - $..['ansible.builtin.include_role']
      - $..['ansible.builtin.import_role']
    lenient: true
    emit: {import: '{value or @.role or @.name}', ecosystem: galaxy}

  - id: galaxy/called-modules
    files: *plays
    when: *required
    gate: '\w\.\w+\.\w+:'
    select: ['$[*].*', '$..(tasks|pre_tasks|post_tasks|handlers|block|rescue|always)[*].*']
    lenient: true
    where: {key: '\w+\.\w+\.\w+'}
    emit: {import: '{key}', ecosystem: galaxy}

rules:
  - id: package-managers/ansible-galaxy
    field: tooling.package_managers
    value: ansible-galaxy
    name: Ansible Galaxy
    url: https://galaxy.ansible.com
    signals: ['manager:ansible-galaxy']

tests:
  - name: roles-and-collections
    files:
      requirements.yml: |
        roles: [{name: pond.reeds, version: 1.2.0}, {name: pond.newts}, {src: 'https://example.com/pond/carp.git'}]
        collections: [mill.wheel, {name: mill.stone}]
      site.yml: |
        - hosts: all
          roles: [pond.reeds, {role: mill.wheel.turn}]
          tasks:
            - mill.stone.grind: {grain: rye}
            - ansible.builtin.include_role: {name: carp}
    expect: {asserted: [ansible-galaxy, pond.reeds, mill.wheel, mill.stone, carp], not_asserted: [pond.newts], majors: {pond.reeds: 1}}

  - name: a-list-of-roles-and-a-list-of-tasks
    files:
      requirements.yml: "- src: pond.reeds\n"
      galaxy.yml: "namespace: pond\ndependencies: {mill.wheel: '>=2.0.0'}\n"
      tasks/requirements.yml: "- name: Packages\n  apt: {name: git}\n"
    expect: {facts: {package: [pond.reeds, mill.wheel]}, no_facts: {package: [Packages]}}
