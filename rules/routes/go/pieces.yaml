# yaml-language-server: $schema=../../../docs/pack.schema.json
# From the pieces of Go paths to endpoints and mounts: through the application's helpers, and through middleware.
kinds:
  go-piece:
    about: A path on a router. Its range is that of its `target`.
    private: true
    attrs:
      role: '`endpoint`, `group` or `mount`'
      on: a reference to the router
      target: a reference to the handler, the group or what is mounted
      method: an HTTP method, or a reference to one
      library: whose router it is
      scope: a reference to the function that it lies in
      doubtful: nothing shows that `on` is a router, so it counts only if its handler is a function
      depth: how many of its references have been filled in
      function: a reference to the function that answers
      router: a reference to the router that it leads to
      stripped: its handler is mounted by `http.StripPrefix`

links:
  # A path that a parameter gives holds once for each call, with that call's router, method and handler.
  # References are filled in from the left. A wrapper's own `Get` is read where it is called.
  - id: go-routes/call-helpers
    replaces: [go-routes/find-helpers]
    from: go-piece
    if: (depth or '0') < '8' and value|keep:'⟦'
    join:
      - as: path
        kind: go-passed
        on: {value: "{value|match:'⟦[^⟧]*⟧'|first|suffix:'.var'|resolve}"}
        if: not (path.method and path.name|keep:'(?i)^(get|post|put|patch|delete|head|options|any|handle|handlefunc|group)$')
        in: repo
        take: all
      - {as: router, kind: go-passed, on: {value: '{on|resolve}', call: '{path.call}'}, in: repo, take: optional}
      - {as: verb, kind: go-passed, on: {value: "{method|suffix:'.var'|resolve}", call: '{path.call}'}, in: repo, take: optional}
      - {as: used, kind: go-argument, on: {scope: '{scope}'}, in: inside, take: list}
      - {as: handler, kind: go-passed, on: {value: "{used.value|suffix:'.var'|resolve}", call: '{path.call}'},
         if: handler.value != path.value and handler.value != (router.value or '') and handler.given|expand|count == '0',
         in: repo, take: optional}
    emit:
      go-piece: "{value|replace:'(?s)⟦.*',''}{path.text}{value|replace:'^[^⟧]*⟧',''}"
      copy: true
      on: "{router.given|suffix:'.var' or on}"
      method: '{verb.text or method}'
      target: '{handler.given or target}'
      scope: '{handler.scope or scope}'
      depth: "{(depth or '0')|plus:'1'}"
      at: handler
    drop: true
    repeat: true

  # In `guard(api)` and `logged(show)` the middleware stands for what it is given.
  - id: go-routes/mount-wrapped-routers
    from: go-piece
    unless: {role: group}
    join:
      - &inner {as: inner, kind: go-argument, on: {scope: '{scope}'}, in: inside, take: all}
      - {as: found, kind: go-reach, on: {value: "{inner.value|suffix:'.var'|resolve}"}, if: found.value != (on|resolve or ''), in: repo}
    set: {router: '{router or inner.value}'}

  - id: go-routes/wrapped-handlers
    from: go-piece
    where: {role: endpoint}
    join:
      - *inner
      - {as: found, kind: definition, on: {place: '{inner.value|resolve}'}, in: repo, take: optional}
    set: {function: '{found.value}', stripped: "{stripped or inner.callee|origin == 'net/http.StripPrefix'}"}

  - id: go-routes/publish-endpoints
    from: go-piece
    where: {role: endpoint}
    if: not (router or stripped) and (function or not doubtful)
    let:
      # A pattern of the standard library may start with a method and a host.
      named: "{(value|expand or value)|match:'^([A-Z]+)\\s'}"
      path: "{library == 'net-http' and value|replace:'^([A-Z]+ +)?([\\w-]+\\.)+[a-z]+/','/' or value}"
    emit:
      endpoint: "{path or '/'}"
      method: "{(named or method|expand or 'ANY')|upper}"
      on: '{on}'
      handler: '{function or target}'
      rewrite: go-path
      framework: '{library}'
      family: go

  - id: go-routes/publish-mounts
    replaces: [go-routes/identify-mounts]
    from: go-piece
    emit:
      - {route-mount: '{value}', target: '{target}', on: '{on}', rewrite: go-path, if: "{role == 'group'}"}
      - {go-mount: '{value}', target: '{router or target}.var', on: '{on}', site: '{target}', if: "{role == 'mount'}"}
