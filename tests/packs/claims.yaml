# Versions, marks and levels of claims, and the corrections that a team can make.
extractors:
  - id: claims/kilns
    files: ['**/*.kiln.yaml']
    select: $.*
    emit: {kiln: '{key}', version: '{value or @.version}', optional: '{@.optional}', scope: runtime, evidence: used}

fields:
  acme.glazes: {config_is_use: true, sure_from: {files: 3, share: 0.7}}

rules:
  - {id: claims/gas, field: stack.runtimes, value: gas, signals: 'kiln:gas', version: 'kiln:gas', pins_agree: major}
  - {id: claims/wood, field: stack.messaging, value: wood, signals: ['kiln:wood', 'limited(kiln:sawdust)']}
  - {id: claims/rest, field: acme.rest, value: '{value}', signals: 'unclaimed(kiln:*)'}

tallies:
  - id: claims/glazes
    field: acme.glazes
    min: 2
    share: 0.6
    say: 'use {value}, never {others}'
    options:
      - {value: salt, count: 'path:**/*.salt'}
      - {value: ash, count: 'path:**/*.ash'}
      - {value: tin, count: 'path:**/*.tin', ban: false}

tests:
  - name: a-pin-beats-a-floor
    files: {a.kiln.yaml: 'gas: ">=2"', b.kiln.yaml: 'gas: "4.1"'}
    expect:
      majors: {gas: 4}
      prints: {inventory/json: ['"version_kind": "pinned"', '"file": "b.kiln.yaml"']}

  - name: a-pin-above-counts-unless-the-floor-rules-it-out
    files:
      a.kiln.yaml: 'gas: "4"'
      old/package.json: '{}'
      old/a.kiln.yaml: 'gas: ">=2"'
      new/package.json: '{}'
      new/a.kiln.yaml: 'gas: ">=5"'
    expect: {majors: {old=gas: 4, new=gas: 5}, prints: {inventory/text: [gas 5+], proposal/text: [gas 5+]}}

  - name: pins-that-disagree
    files: {a.kiln.yaml: 'gas: "4.1"', b.kiln.yaml: 'gas: "4.2"', c.kiln.yaml: 'gas: "5"'}
    expect: {questions: {inventory: ['gas is pinned to 4.1 in a.kiln.yaml but 5 in c.kiln.yaml']}}

  - name: an-answer-chooses-a-pin
    files:
      a.kiln.yaml: 'gas: "4.1"'
      c.kiln.yaml: 'gas: "5"'
      .stackproof/rules/a.yaml: "answers: [{id: '.:stack.runtimes=gas', accept: true, version: '5'}]"
    expect: {majors: {gas: 5}, never_prints: [Which one runs]}

  - name: an-option-keeps-its-mark
    files: {a.kiln.yaml: 'wood: {optional: true}'}
    expect: {levels: {wood: high}, prints: {inventory/text: [wood (optional)], proposal/markdown: [wood (optional)]}}

  - name: what-is-also-needed-is-no-option
    files: {a.kiln.yaml: 'wood: {optional: true}', b.kiln.yaml: 'wood: {}'}
    expect: {never_prints: [(optional)]}

  - name: limited-evidence-is-medium-and-still-named
    files: {a.kiln.yaml: "sawdust: {}\ncoal: {}"}
    expect: {levels: {wood: medium}, asserted: [acme.rest=coal], not_asserted: [sawdust]}

  - name: a-rejected-claim-does-not-return-unnamed
    files:
      a.kiln.yaml: 'wood: {}'
      .stackproof/rules/a.yaml: 'answers: [{field: stack.messaging, value: wood, accept: false}]'
    expect: {not_asserted: [wood]}

  - name: a-small-lead-is-medium
    files: {a.salt: '', b.salt: ''}
    expect: {levels: {salt: medium}, rows: ['acme.glazes=use salt, never ash'], no_rows: [acme.glazes=tin]}

  - name: a-clear-lead-is-high
    files: {a.salt: '', b.salt: '', c.salt: '', d.ash: ''}
    expect: {levels: {salt: high}, prints: {proposal/json: ['"id": ".:acme.glazes=salt"']}}

  - name: a-row-is-rejected-by-its-id
    files: {a.salt: '', b.salt: '', .stackproof/rules/a.yaml: "answers: [{id: '.:acme.glazes=salt', accept: false}]"}
    expect: {no_rows: [acme.glazes=salt]}

  - name: an-amendment-adds-a-signal-and-an-unless
    files:
      .stackproof/rules/a.yaml: "amend: [{rule: messaging/kafka, signals: 'config:bus.toml', unless: 'config:retired'}]"
      live/package.json: '{}'
      live/bus.toml: ''
      old/package.json: '{"dependencies": {"kafkajs": "2.2.4"}}'
      old/a.js: "require('kafkajs');"
      old/retired: ''
    expect: {asserted: [live=kafka], not_asserted: [old=kafka]}

  - name: a-folder-is-set-aside-or-taken-back
    files:
      .stackproof/rules/a.yaml: "roles: {vendored: [legacy/, '**/*.old.js'], source: examples/shop}"
      package.json: '{"dependencies": {"kafkajs": "2.2.4"}}'
      a.old.js: "require('kafkajs');"
      legacy/api/package.json: '{"dependencies": {"express": "4.0.0"}}'
      legacy/api/a.js: "require('express');"
      examples/shop/package.json: '{"dependencies": {"hono": "4.0.0"}}'
      examples/shop/a.js: "require('hono');"
    expect: {units: ['.', examples/shop], asserted: [hono], not_asserted: [express, kafka]}

  - name: a-stated-source-of-truth-overrules-the-others
    files:
      .stackproof/rules/a.yaml: 'stores: [{engine: postgres, source_of_truth: db/live}]'
      db/a.sql: 'CREATE TABLE relics (id bigserial);'
      db/live/notes.sql: 'CREATE TABLE notes (id int);'
      db/live/tags.sql: 'CREATE TABLE tags (id int);'
    expect:
      databases: [{engine: postgres, source_of_truth: db/live/notes.sql, source_of_truth_files: [db/live/notes.sql, db/live/tags.sql]}]
      prints: {databases/text: [one of 2 files in db/live/]}

  - name: a-stated-source-that-no-pack-reads-or-that-is-missing
    files:
      .stackproof/rules/a.yaml: 'stores: [{engine: redis, source_of_truth: keys.txt}, {engine: mysql, source_of_truth: gone.sql}]'
      keys.txt: 'cart:ID'
    expect:
      databases: [{engine: redis, source_of_truth: keys.txt, confidence: directional}]

  - name: a-path-inside-a-unit-selects-it-with-what-the-workspace-gives
    args: [--unit, api/src/a.js]
    files:
      package.json: '{"workspaces": ["api"], "dependencies": {"hono": "4.0.0"}}'
      yarn.lock: ''
      a.js: "require('hono');"
      api/package.json: '{"dependencies": {"express": "4.0.0"}}'
      api/src/a.js: "require('express');"
    expect: {rows: [stack.frameworks=express, tooling.package_managers=yarn], no_rows: [stack.frameworks=hono]}
