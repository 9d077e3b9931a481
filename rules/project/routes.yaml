# yaml-language-server: $schema=../../docs/pack.schema.json
# The files that hold routes, and the routes that receive webhooks.
rules:
  - id: project/route-files
    field: project.route_files
    value: '{file}'
    signals:
      - path:{app,src/app}/**/route.{ts,js}[role=source]
      - path:{pages,src/pages}/api/**/*.{ts,js}[role=source]
      - path:routes/*.{js,ts,php,rb}[role=source]
      - path:**/urls.py[role=source]
      - path:{main.py,app.py}
      # A route that a package mounts is placed at its manifest.
      - route:*[language!=json][file!~"Gemfile$"]

  - id: project/webhooks
    field: project.webhooks
    per: repository
    value: "{value}{provider|prefix:' ('|suffix:')'|or:''}"
    signals: ['webhook:*']

tests:
  - name: route-files-by-name-and-by-content
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      routes/index.js: "module.exports = {}\n"
      routes/index.test.js: "test('x', () => {})\n"
      src/server.js: "const app = require('express')()\napp.get('/up', (req, res) => res.end())\n"
      src/format.js: "module.exports = String\n"
    expect:
      project: {route_files: [routes/index.js, src/server.js], existing_webhook_paths: []}
