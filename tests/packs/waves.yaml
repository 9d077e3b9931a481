# An extractor that waits for a constant, which only the extractors that run along can give.
extractors:
  - id: waves/loads
    languages: [javascript]
    call: {name: loadPlugin, args: {0: $PATH}}
    emit: {plugin-load: '{PATH|text}'}

  - id: waves/plugins
    named_by: plugin-file
    call: {name: offer, args: {0: $NAME}}
    emit: {offered: '{NAME|text}'}

links:
  - {id: waves/plugin-files, from: plugin-load, emit: {plugin-file: '{value|expand}'}}

tests:
  - name: names-still-resolve-for-every-pack
    files:
      package.json: '{"dependencies": {"express": "4.19.0"}}'
      paths.js: "export const PLUGIN = 'mail.js';\nexport const SHOP = '/shop';"
      load.js: "import {PLUGIN} from './paths';\nloadPlugin(PLUGIN);"
      mail.js: "offer('mail');"
      app.js: "import express from 'express';\nimport {SHOP} from './paths';\nconst app = express();\napp.get(SHOP, (q, s) => s.end());"
    expect: {facts: {offered: [mail], route: [/shop]}}
