# yaml-language-server: $schema=../../docs/pack.schema.json
# Framework packs emit endpoints, scopes and mounts. They may amend `composed-route` before it is published.
links:
  - id: routes/compose
    compose: {items: endpoint, scopes: route-scope, mounts: route-mount, into: composed-route}

  - id: routes/publish
    from: composed-route
    emit:
      route: '{value}'
      method: "{method|or:'ANY'}"
      declared: '{declared}'
      framework: '{framework}'
      partial: '{partial}'
