# yaml-language-server: $schema=../../docs/pack.schema.json
# Quill, an ecosystem that does not exist: its language, manifest, lockfile, web framework and migrations, from a pack alone.
languages:
  quill: {extensions: [ql], line_comments: [';;'], strings: [{open: '"'}]}

rewrites:
  quill-path: [['<(\w+)>', ':$1']]

prefixes:
  quill: {fact: package, where: {ecosystem: quill}, compare: package, evidence: listed, usage: true}

ecosystems:
  quill: {imports: ['{value}']}

extractors:
  - id: quill/unit
    files: ['**/Quillfile']
    language: quill
    regex: '^parcel (?<name>\S+)'
    emit: {unit: '{file.dir}', name: '{name}'}
  - id: quill/needs
    files: ['**/Quillfile']
    language: quill
    regex: '^needs (?<name>\S+) ~(?<version>\S+)'
    emit: {package: '{name}', ecosystem: quill, scope: runtime, version: '{version}'}
  - id: quill/stray-lines
    files: ['**/Quillfile']
    language: quill
    regex: '^(?<word>\w+)'
    unless: {word: 'parcel|needs'}
    emit: {warning: 'not a valid Quillfile: `{word}` is no directive'}
  - id: quill/pins
    files: ['**/quill.pins']
    format: toml
    select: $.pins.*
    emit: {quill-pin: '{key}', version: '{value}'}
  - id: quill/imports
    languages: [quill]
    regex: '^borrow (?<module>\S+)'
    emit: {import: '{module}', ecosystem: quill}
  - id: quill/handlers
    languages: [quill]
    regex: 'serve (?<verb>\w+) "(?<path>[^"]*)"'
    emit: {endpoint: '{path}', method: '{verb|upper}', framework: inkwell, family: inkwell, rewrite: quill-path}
  - id: quill/scopes
    languages: [quill]
    regex: 'within "(?<path>[^"]*)" \{'
    extent: braces
    emit: {route-scope: '{path}', family: inkwell, rewrite: quill-path, over: '{block|ref}'}
  - id: quill/mounts
    languages: [quill]
    regex: 'graft "(?<path>[^"]*)" from "(?<target>[^"]*)"'
    emit: {route-mount: '{path}', family: inkwell, rewrite: quill-path, files: '{target|path}'}
  - id: quill/branches
    languages: [quill]
    regex: '^branch$'
    emit: {route-mount: /, expected: 'true', files: '{file}'}
  - id: quill/migrations
    files: ['**/steps/*.ql']
    regex: '^(?<op>create|drop|rename) ledger (?<name>\w+)(?: as (?<to>\w+))?'
    section: {to: '^undo:'}
    emit: {quill-step: '{name}', op: '{op}', to: '{to}'}

links:
  - id: quill/pinned-version
    from: package
    where: {ecosystem: quill}
    join:
      - {as: pin, kind: quill-pin, on: {value: '{value}'}, in: ancestors}
    set: {version: '{pin.version}'}
  - id: quill/tables
    replay: {steps: quill-step, into: table}

rules:
  - {id: quill/blotter, field: stack.libraries, value: blotter, signals: [quill:blotter]}
  - {id: quill/inkwell, field: stack.frameworks, value: inkwell, signals: [quill:inkwell]}
  - {id: quill/language, field: stack.languages, value: quill, signals: [source:quill]}

tests:
  - name: manifest-lockfile-and-usage
    why: The pin gives the version, an import makes a listing a use, and a commented import does not.
    files:
      quill.pins: "[pins]\ninkwell = \"3.4.1\"\n"
      shop/Quillfile: "parcel shop\nneeds inkwell ~3\nneeds blotter ~1\n;; needs sealwax ~2\n"
      shop/main.ql: "borrow inkwell/server\n;; borrow blotter\n"
    expect:
      units: [., shop]
      asserted: [shop=quill, shop=inkwell]
      levels: {inkwell: high, blotter: low}
      matches: ['quill:inkwell == 3.4.1']
      no_facts: {package: [sealwax]}

  - name: broken-manifest
    why: The first stray line is a warning, and the other lines still count.
    files:
      Quillfile: "parcel shop\nneds blotter ~1\nwants sealwax ~2\nneeds inkwell ~3\n"
    expect:
      warns: [Quillfile]
      facts: {package: [inkwell]}
      prints: {inventory/json: ['`neds` is no directive', '"line": 2']}

  - name: nested-and-mounted-prefixes
    files:
      main.ql: |
        serve get "/health"
        within "/api" {
          within "/shops/<shop>" {
            serve post "/orders"
          }
          graft "/admin" from "admin/users.ql"
        }
        ;; serve get "/old"
      admin/users.ql: |
        within "/users" {
          serve get "/<id>"
        }
    expect:
      facts: {route: [/health, '/api/shops/:shop/orders', '/api/admin/users/:id']}
      no_facts: {route: [/old, /orders, /api/health, '/users/:id']}
      matches: ['route:/api/shops/*/orders[method=POST]']

  - name: a-branch-that-nothing-grafts
    why: Its prefix is unknown, so its paths are partial.
    files:
      main.ql: graft "/shop" from "cart.ql"
      cart.ql: "branch\nserve get \"/cart\"\n"
      loose.ql: "branch\nserve get \"/loose\"\n"
    expect:
      matches: ['route:/loose[partial=true]', 'route:/shop/cart[partial!=true]']

  - name: mount-cycle
    why: Two files that mount each other still give their routes.
    files:
      main.ql: graft "/a" from "a.ql"
      a.ql: "serve get \"/first\"\ngraft \"/b\" from \"b.ql\"\n"
      b.ql: "serve get \"/second\"\ngraft \"/again\" from \"a.ql\"\n"
    expect:
      facts: {route: [/a/first, /a/b/second]}
      no_facts: {route: [/a/b/again/b/again/first]}

  - name: replayed-migrations
    why: Step 10 follows step 2, and the half that undoes a step is not applied.
    files:
      steps/1_start.ql: "create ledger clients\ncreate ledger drafts\nundo:\ndrop ledger clients\n"
      steps/2_orders.ql: "create ledger baskets\ndrop ledger drafts\n"
      steps/10_rename.ql: "rename ledger baskets as orders\n"
    expect:
      facts: {table: [clients, orders]}
      no_facts: {table: [drafts, baskets]}
      matches: ['table:Order']
