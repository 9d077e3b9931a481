# yaml-language-server: $schema=../../../docs/pack.schema.json
# Mirage and Pretender answer requests inside the browser, with calls that read like a router's.
kinds:
  javascript-mocking: {about: A file that sets up mock routes., private: true}

extractors:
  # Ember's add-on loads this folder by its name.
  - id: javascript-mocks/folder
    files: ['**/mirage/**/*.{js,ts}']
    when: &mirage package:{miragejs,ember-cli-mirage,ember-mirage,pretender}
    emit: {javascript-mocking: '{file}'}

  # To ask for `import` facts would read every import of every language.
  - id: javascript-mocks/importers
    languages: [javascript, typescript]
    gate: mirage|pretender
    regex: '\b(?:from|import|require)\s*(?:\(\s*)?[''"`](?:npm:)?(?:miragejs|ember-cli-mirage|ember-mirage|pretender)[''"`/@]'
    emit: {javascript-mocking: '{file}'}

links:
  - id: javascript-mocks/mock-routes
    from: composed-route
    where: {family: javascript, guessed: 'true'}
    join: {as: mocking, kind: javascript-mocking, in: file}
    drop: true

  - id: javascript-mocks/possible-mock-routes
    from: composed-route
    where: {family: javascript, guessed: 'true', partial: ''}
    when: *mirage
    set: {partial: 'true', why: it may be added to a mock server}

tests:
  - name: mirage-serves-nothing
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}, "devDependencies": {"miragejs": "^0.1.48"}}'
      server.js: "const app = require('express')();\napp.get('/up', show);\n"
      src/offline.js: |
        import { createServer } from 'miragejs';
        createServer({ routes() { this.get('/movies', () => []); } });
      src/actors.js: "export default (server) => { server.get('/actors', (schema) => schema.actors.all()); };\n"
      mirage/config.js: "export default function () { this.get('/rentals', () => []); }\n"
    expect:
      matches: ['route:/up[partial!=true]', 'route:/actors[partial=true]']
      no_facts: {route: [/movies, /rentals]}
