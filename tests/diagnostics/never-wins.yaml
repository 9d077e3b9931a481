choices:
  - id: acme/edition
    field: acme.edition
    options:
      - {value: basic, when: 'package:acme-bus'}
      - {value: cluster, when: 'package:acme-bus and config:cluster.toml'}
