# yaml-language-server: $schema=../../docs/pack.schema.json
# A route or mount that is written once, in a helper or a loop, holds once for each call of the helper or row of the table.
kinds:
  route-argument:
    about: A reference to what one call gives a parameter, or one row a loop's variable.
    attrs:
      parameter: a reference to that
      id: where that reference ends
      call: what the arguments of one call or row share
      text: its string
      default: it is the parameter's default value
  endpoint:
    attrs:
      named_method: a reference to the parameter that gives its method
  route-mount:
    attrs:
      subject: a reference to the parameter that holds its target
      member: what follows that in the target, as in `.0`

links:
  - id: route-helpers/identify
    from: route-argument
    set: {id: '{parameter|resolve}', call: '{file}{call}'}

  - id: route-helpers/overridden-defaults
    from: route-argument
    where: {default: 'true'}
    join:
      - {as: given, kind: route-argument, on: {id: '{id}'}, unless: {given.default: 'true'}, in: repo}
    drop: true

  # The last reference in a path is the one that is filled in.
  - id: route-helpers/paths
    from: endpoint
    where: {value: '.*⟧[^⟧]*', on: '.+'}
    unless: {guessed and value: '⟦[^⟧]*⟧'}
    join:
      - &path
        {as: path, kind: route-argument, on: {id: "{value|match:'⟦[^⟧]*⟧'|last|resolve}"}, if: path.text, in: repo, take: all}
      - &router {as: router, kind: route-argument, on: {id: '{on|resolve}', call: '{path.call}'}, in: repo, take: optional}
      - {as: view, kind: route-argument, on: {id: '{handler|resolve}', call: '{path.call}'}, in: repo, take: optional}
      - {as: verb, kind: route-argument, on: {id: '{named_method|resolve}', call: '{path.call}'}, in: repo, take: optional}
    emit:
      endpoint: &filled "{value|replace:'⟦[^⟧]*⟧[^⟧]*$',''}{path.text}{value|replace:'^.*⟧',''}"
      copy: true
      on: '{router.value or on}'
      handler: '{view.value or handler}'
      method: "{verb.text|upper|keep:'^(GET|POST|PUT|PATCH|DELETE)$' or method}"
    drop: true

  - id: route-helpers/prefixes
    from: route-mount
    where: {value: '.*⟧[^⟧]*'}
    join:
      - *path
      - *router
      - {as: mounted, kind: route-argument, on: {id: '{(subject or target)|resolve}', call: '{path.call}'}, in: repo, take: optional}
    let: {passed: "{mounted.value}{member or ''}"}
    emit:
      route-mount: *filled
      copy: true
      on: '{router.value or on}'
      target: '{passed or target}'
      subject: '{mounted.value or subject}'
      module: "{module|replace:'⟦[^⟧]*⟧[^⟧]*$',''}{path.text|replace:'^/',''}{module|replace:'^.*⟧',''}"
    drop: true

  # What is mounted may be the parameter or its router, as in `controller.router`.
  - id: route-helpers/routers
    from: route-mount
    replaces: [route-helpers/routers-passed-on]
    unless: {weak or own or expected: 'true'}
    repeat: true
    join:
      - as: mounted
        kind: route-argument
        on: {id: "{(subject or target)|resolve|rewrite:'router-or-owner'|split:' '}"}
        unless: {mounted.text: '[^⟦].*'}
        in: repo
        take: all
      - {as: router, kind: route-argument, on: {id: '{on|resolve}', call: '{mounted.call}'}, in: repo, take: optional}
    let: {held: "{mounted.value}{(subject or target)|resolve|not:mounted.id|match:'\\.\\w+$' or ''}"}
    emit: {route-mount: '{value}', copy: true, on: '{router.value or on}', target: "{held}{member or ''}", subject: '{held}'}

rewrites:
  router-or-owner: [['^(.*)\.\w*(?:router|bp|blueprint)$', '$0 $1 $1.']]

tests:
  - name: routes-from-a-helper
    why: Each call pairs its own path with its own router.
    files:
      app.js: |
        const express = require('express');
        const app = express();
        const shop = express.Router();
        const admin = express.Router();
        function crud(router, name) { router.get(`/${name}/:id`, (req, res) => res.end()); }
        crud(shop, 'items');
        crud(admin, 'users');
        function attach(where, router) { app.use(where, router); }
        attach('/shop', shop);
        attach('/admin', admin);
        function addRoute(router, verb, path, handler) { router[verb](path, handler); }
        addRoute(shop, 'put', '/cart', save);
        const send = (url, body) => server.post(url, body);
        send('/remote', {});
    expect:
      facts: {route: ['/shop/items/:id', '/admin/users/:id']}
      matches: ['route:/shop/cart[method=PUT]']
      no_facts: {route: ['/shop/users/:id', '/admin/items/:id', '/shop/:id', /remote]}
