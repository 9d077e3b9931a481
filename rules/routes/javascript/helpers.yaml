# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers and paths that JavaScript passes to functions, loops over or loads from a folder. ../helpers.yaml fills them in.
extractors:
  # These register nothing themselves, so no route extractor parses them.
  - id: javascript-helpers/callers
    languages: &languages [javascript, typescript]
    roles: [source]
    when: package:express or package:fastify or package:hono or package:koa
    gate: >-
      (?x) \b(?:route[rs]?|plugin|controller)\s*:\s*(?:require\(|new\x20|[\w.]+(?:Rout|Controller))|new\x20\w*(?:App|Server)\w*\(\s*\[
      |(?:const|exports\.)\x20?(?:routes|routers|controllers)\b[^=\n]*=\s*\[\s*(?:new\x20|\w+(?:Rout|Controller))
      |\b(?:add|setup|register|define)\w*Route\(|\bextends\x20\w*(?:Hono|Router)\b
    syntax: {kind: program}
    emit: {symbol: import.meta, to: '{match|ref}'}

  - id: javascript-mounts/arguments
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: [call_expression, new_expression]
      all:
        - child:
            nth: 0
            as: FUNCTION
            not: {regex: '\A(?:require|import)\z|\.\s*(?:use|route|register|get|post|put|patch|delete|all|openapi|log)\z'}
        - child:
            field: arguments
            has:
              until: {not: {kind: [object, pair]}}
              any:
                - kind: [identifier, member_expression, shorthand_property_identifier]
                  regex: '(?i)(?:app|api|rout|server|fastify|instance|group|admin|public|controller|prefix|v\d|\Ar\z)[^.]*\z'
                - {kind: call_expression, regex: '\.basePath\([^()]*\)\z'}
                - {kind: [string, template_string], regex: '\A./\S*\z'}
                - {kind: string, parent: {after: {regex: '(?i)crud|resource|rout'}}}
                - {kind: array, child: {regex: '(?i)rout|controller|\Anew '}}
        - child:
            field: arguments
            child:
              every: true
              as: ARGUMENT
              any:
                - kind: object
                  child:
                    every: true
                    any:
                      - {kind: shorthand_property_identifier, regex: &key '\A(?<KEY>(?i:app|api|\w*rout\w+|server|controllers|\w*prefix|\w*path))\b', as: VALUE}
                      - {kind: pair, regex: *key, child: {field: value, as: VALUE}}
                - {kind: [identifier, member_expression, string, template_string, array, call_expression, new_expression], as: VALUE}
    let:
      parameter: "{FUNCTION|ref}{match|keep:'\\Anew '|then:'.constructor'|or:''}.{ARGUMENT.index}{KEY|prefix:'.'|or:''}"
      takes_routes: >-
        {VALUE|keep:'\A[\w$.]*(?i:app|api|rout|server|fastify|instance|group|admin|public|v\d)[\w$]*\z|\Ar\z|\.basePath\([^()]*\)\z'}
    emit:
      - {route-argument: '{VALUE|ref}', text: "{VALUE|text|or:'/'}", parameter: '{parameter}', call: '{match|ref}'}
      - {route-mount: /, target: '{parameter}', on: '{VALUE|ref}', weak: 'true', if: '{takes_routes}'}

  - id: javascript-helpers/defaults
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: [assignment_pattern, required_parameter]
      regex: '\A(?i:\w*(?:prefix|path|base))\b'
      child: {kind: string, as: VALUE}
      parent: {kind: formal_parameters, parent: {as: FUNCTION}}
    emit: {route-argument: '{VALUE|ref}', text: "{VALUE|text|or:'/'}", parameter: '{FUNCTION|ref}.{index}', call: default, default: 'true'}

  # A row is an object or a pair that holds a path, a lone name, or an entry of an object.
  - id: javascript-helpers/rows
    languages: *languages
    roles: [source]
    along: true
    syntax:
      any:
        - kind: array
          child:
            every: true
            as: ROW
            any:
              - kind: object
                all:
                  - child: {regex: '\A\w+\s*:\s*[''"`]/|\A(?:path|prefix|url|base\w*|route[rs]?|endpoint|mount\w*)\b'}
                  - child:
                      every: true
                      any:
                        - {kind: shorthand_property_identifier, as: VALUE}
                        - kind: pair
                          all: [{child: {field: key, as: KEY}}, {child: {field: value, not: {kind: [object, 'true', 'false', number]}, as: VALUE}}]
              - {kind: array, all: [{child: {kind: string}}, {child: {every: true, regex: '\A[^\[\],]', as: CELL}}]}
              - {kind: string, regex: '\A.[\w/-]+.\z', as: VALUE, parent: {not: {parent: {kind: [arguments, pair, array]}}}}
        - kind: object
          any: [{child: {regex: '\A[''"]/'}}, {parent: {regex: '\A\w*(?i:route[rs]|controllers)\w*\s*[:=]'}}]
          child:
            every: true
            as: ROW
            any:
              - {kind: shorthand_property_identifier, as: ENTRY}
              - {kind: pair, all: [{child: {field: key, as: NAME}}, {child: {field: value, as: ENTRY}}]}
    let: {column: "{ROW|keep:'\\A\\{'|then:KEY|or:VALUE|keep:'\\A\\w+\\z'|or:CELL.index|prefix:'.'|or:''}"}
    emit:
      - {route-argument: '{VALUE|or:CELL|ref}', text: "{VALUE|or:CELL|text|or:'/'}", parameter: '{match|ref}{column}', call: '{ROW|ref}'}
      - {route-argument: '{ENTRY|then:ROW|ref}', text: "{NAME|or:ENTRY|replace:'[''\"]',''}", parameter: '{match|ref}.0', call: '{ROW|ref}'}
      - {route-argument: '{ENTRY|ref}', text: '{ENTRY|text}', parameter: '{match|ref}.1', call: '{ROW|ref}'}

  - id: javascript-mounts/entries
    languages: *languages
    along: true
    syntax:
      any:
        - pattern: [Object.entries($LIST), $LIST.filter($_), $LIST.sort($$$)]
        - {kind: subscript_expression, regex: '\A[\w.]+\[(?:i|index)\]\z', child: {field: object, as: LIST}}
        - {pattern: Object.keys($LIST), as: KEYS}
        - {pattern: Object.values($LIST), as: VALUES}
        - {kind: subscript_expression, regex: '\A\w*(?i:route[rs]|controllers)\w*\[\w+\]\z', child: {field: object, as: LIST}, as: VALUES}
    emit: {symbol: '{match|ref}', to: "{LIST|ref}{KEYS|then:'.0'|or:''}{VALUES|then:'.1'|or:''}"}

  # `router[route.method](route.path, ...)` registers a list of route objects.
  - id: javascript-helpers/computed-verbs
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      child: {field: function, kind: subscript_expression, regex: '(?i)\[[^\]]*(?:method|verb)', has: {field: object, as: ROUTER}}
      inside:
        any:
          - {kind: for_in_statement, child: {field: right, as: LIST}}
          - {kind: call_expression, child: {field: function, pattern: [$LIST.forEach, $LIST.map]}}
    emit: {route-mount: /, target: '{LIST|ref}', on: '{ROUTER|ref}'}

  - id: javascript-helpers/passed-verbs
    languages: *languages
    roles: [source]
    when: package:express or package:koa or package:fastify
    mentions: '[''"](?:express|@koa/router|fastify)[''"]'
    gate: &passed-verb '(?:[rR]outer|app)\[(?:method|verb)\]\('
    syntax:
      kind: call_expression
      regex: *passed-verb
      all:
        - child: {field: function, kind: subscript_expression, all: [{child: {field: object, as: ROUTER}}, {child: {field: index, as: VERB}}]}
        - child: {field: arguments, all: [{child: {nth: 0, as: PATH}}, {child: {nth: 1}}]}
      not: {inside: {any: [{kind: for_in_statement}, {kind: call_expression, child: {field: function, regex: '\.(?:forEach|map)\z'}}]}}
    emit: {endpoint: '{PATH|text}', method: ANY, named_method: '{VERB|ref}', on: '{ROUTER|ref}', family: javascript, rewrite: express-path}

  - id: javascript-helpers/computed-imports
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '\A(?:require|import)\z'}
        - child: {field: arguments, child: {nth: 0, not: {kind: string}, as: FROM}}
    emit: {javascript-computed-import: '{match|ref}', module: '{FROM|text}'}

  - id: javascript-helpers/read-folders
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '\breaddir(?:Sync)?\z'}
        - child: {field: arguments, child: {nth: 0, as: FOLDER}}
    emit: {javascript-read-folder: "{FOLDER|keep:'\\A__dirname\\z'|then:'.'|or:FOLDER|text}"}

links:
  - id: javascript-helpers/identify-imports
    from: javascript-computed-import
    set: {id: '{value|resolve}'}

  - id: javascript-helpers/loaded-routers
    from: javascript-use
    join:
      - {as: import, kind: javascript-computed-import, on: {id: "{value|resolve|replace:'\\..*','.'}"}, in: file}
      - {as: read, kind: javascript-read-folder, in: file, take: optional}
    let: {folder: '{read.value|expand|first}'}
    # A folder may be named from the file or from where the application starts.
    emit:
      - {javascript-loaded: '{prefix}', files: '{folder|path}/**', on: '{on}', if: '{folder}'}
      - {javascript-loaded: '{prefix}', files: "{unit|suffix:'/'|drop:'^\\./$'|or:''}{folder|replace:'^\\./',''|drop:'^\\.'}/**", on: '{on}', if: '{folder}'}
      - {javascript-loaded: '{prefix}', module: '{import.module}', on: '{on}', unless: '{read.value}'}

  - id: javascript-helpers/loaded-mounts
    from: javascript-loaded
    emit: {route-mount: '{value}', copy: true, family: javascript, rewrite: express-path}

tests:
  - name: loops
    why: Each router of a list takes its own path, not its neighbour's.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      table.js: "module.exports = [{ base: '/notes', router: require('./notes') }];\n"
      notes.js: "module.exports = require('express').Router().get('/new', show);\n"
      app.js: |
        const express = require('express');
        const app = express();
        const users = express.Router().get('/me', show);
        const shops = express.Router().get('/near', show);
        const tags = express.Router().get('/top', show);
        const helpRouter = express.Router().get('/help', show);
        const routes = [{ path: '/users', route: users }, { path: '/shops', route: shops }];
        routes.forEach(({ path, route }) => app.use(`/v1${path}`, route));
        for (const [path, router] of Object.entries({ '/tags': tags })) app.use(path, router);
        [helpRouter].forEach((router) => app.use('/v2', router));
        for (const row of require('./table')) app.use(row.base, auth, row.router);
        const routers = { users, stores: shops };
        Object.keys(routers).forEach((name) => app.use(`/v3/${name}`, routers[name]));
        const subRoutes = [tags];
        for (let i = 0; i < routes.length; i++) app.use('/v5' + routes[i].path, routes[i].route);
        subRoutes.forEach((one) => app.use('/v6', one));
        const v4 = express.Router();
        [{ method: 'get', path: '/up', handler: up }].forEach((route) => v4[route.method](route.path, route.handler));
        app.use('/v4', v4);
    expect:
      facts: {route: [/v1/users/me, /v1/shops/near, /tags/top, /v2/help, /notes/new, /v3/users/me, /v3/stores/near, /v4/up, /v5/users/me, /v6/top]}
      no_facts: {route: [/v1/users/near, /me, /top, /help, /new, /v3/stores/me, /up]}

  - name: routers-loaded-at-run-time
    why: A folder's routers take its prefix, and a name that only the folder knows leaves them partial.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      open/a.js: "module.exports = require('express').Router().get('/a', show);\n"
      named/b.js: "module.exports = require('express').Router().get('/b', show);\n"
      listed/c.js: "module.exports = require('express').Router().get('/c', show);\n"
      listed/d.js: "module.exports = require('express').Router().get('/d', show);\n"
      open.js: |
        const folder = path.join(__dirname, 'open');
        module.exports = (app) => fs.readdirSync(folder).forEach((file) => app.use('/api', require(path.join(folder, file))));
      named.js: |
        module.exports = (app) => {
          for (const file of fs.readdirSync('./named')) app.use('/v1/' + file.slice(0, -3), require('./named/' + file));
        };
      listed.js: |
        module.exports = (app, prefix = '/v2') => {
          ['c', 'd'].forEach((name) => app.use(`/v2/${name}`, require(`./listed/${name}`)));
          app.get(prefix + '/up', (req, res) => res.end());
        };
    expect:
      facts: {route: [/api/a, /v2/c/c, /v2/d/d, /v2/up]}
      matches: ['route:/v1/b[partial=true]']
      no_facts: {route: [/a, /api/b, /v2/c/d]}
