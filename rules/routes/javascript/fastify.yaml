# yaml-language-server: $schema=../../../docs/pack.schema.json
# Fastify plugins: the prefixes of `register` and of the folders that @fastify/autoload reads.
extractors:
  - id: fastify/register
    languages: &languages [javascript, typescript]
    roles: [source]
    when: package:fastify
    mentions: &import '[''"](?:fastify|@fastify/autoload|fastify-autoload|fastify-plugin)[''"]'
    gate: '\.register\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: $INSTANCE.register}
        - child:
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, as: PLUGIN}
              - child: {nth: 1, kind: identifier, as: OPTIONS, optional: true}
              - child:
                  optional: true
                  nth: 1
                  child: &prefix
                    any: [{kind: pair, regex: '\Aprefix\b', child: {field: value, as: PREFIX}}, {regex: '\Aprefix\z', as: PREFIX}]
    emit:
      - fastify-registration: "{PREFIX|text|or:'/'}"
        plugin: '{PLUGIN|ref}'
        on: '{INSTANCE|ref}'
        named: '{OPTIONS|then:ARGUMENTS|ref}'
      - {symbol: '{ARGUMENTS|ref}', to: '{OPTIONS|ref}.prefix', if: '{OPTIONS}'}
      - {route-mount: /, target: '{PLUGIN|ref}.shared', on: '{INSTANCE|ref}', weak: 'true'}
      - {javascript-router: '{PLUGIN|ref}.0', framework: fastify}

  # fastify-plugin shares the parent's instance, so the prefix that it is registered with is ignored.
  - id: fastify/shared-plugins
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '\A(?:fp|fastifyPlugin)\z'}
        - child: {field: arguments, child: {nth: 0, as: PLUGIN}}
    emit:
      - {route-mount: /, target: '{PLUGIN|ref}.0', on: '{match|ref}.shared', weak: 'true'}
      - {javascript-router: '{PLUGIN|ref}.0', framework: fastify}

  - id: fastify/autoload
    languages: *languages
    roles: [source]
    when: package:fastify
    mentions: *import
    gate: '[aA]uto[lL]oad'
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: $INSTANCE.register}
        - child:
            field: arguments
            all:
              - child: {nth: 0, regex: '(?i)autoload'}
              - child:
                  nth: 1
                  as: OPTIONS
                  all:
                    - child: {kind: pair, regex: '\Adir\s*:', as: FOLDER, child: {field: value, as: NAME}}
                    - child: {optional: true, regex: '\Aoptions\s*:', has: *prefix}
    emit:
      fastify-autoload: '{NAME|ref}'
      written: '{FOLDER|match:''[''''"`](?:\$\{[^}]*\}/)?([^''''"`]*)[''''"`]''|join:''/''}'
      on: '{INSTANCE|ref}'
      prefix: '{PREFIX|text}'
      flat: "{OPTIONS|match:'dirNameRoutePrefix\\s*:\\s*false'}"
      parameters: "{OPTIONS|match:'routeParams\\s*:\\s*true'}"

  - id: fastify/auto-prefix
    languages: *languages
    roles: [source]
    when: package:@fastify/autoload or package:fastify-autoload
    regex: '\b(?<how>autoPrefix|prefixOverride)\s*(?::\s*\w+\s*)?=\s*[''"`](?<prefix>[^''"`$]*)[''"`]'
    emit: {fastify-auto-prefix: '/{prefix}', how: '{how}'}

links:
  - id: fastify/registered
    from: fastify-registration
    emit: {route-mount: '{named|expand|or:value}', target: '{plugin}.0', subject: '{plugin}', member: '.0', on: '{on}', rewrite: express-path}

  - id: fastify/autoloaded-folder
    from: fastify-autoload
    set: {value: "{written|or:value|expand|replace:'^/',''|path}"}

  - id: fastify/autoloaded-files
    from: source
    where: {value: javascript|typescript}
    join:
      - {as: load, kind: fastify-autoload, unless: {file.dir|relative:load.value|or:'..': '\.\.(/.*)?'}}
      - {as: own, kind: fastify-auto-prefix, in: file, take: optional}
    let:
      folder: "{file.dir|relative:load.value|replace:'^\\.$',''}"
      named: "{load.parameters|then:folder|replace:'__','-:'|replace:'(^|/)_','$1:'|or:folder}"
      below: "{load.flat|then:'/'|or:named|or:'/'}"
      above: "{own.how|keep:'Override'|then:'/'|or:load.prefix|or:'/'}"
    emit:
      route-mount: '{above}/{own.value|or:below}'
      module: './{file|relative:load.file.dir}'
      on: '{load.on}'
      family: javascript
      at: load

tests:
  - name: registered-plugins
    why: Prefixes add up, except around a plugin that fastify-plugin wraps.
    files:
      package.json: '{"dependencies": {"fastify": "^5.0.0"}}'
      app.js: |
        const app = require('fastify')();
        app.register(async (v1) => {
          v1.register(require('./users'), { prefix: '/users' });
          v1.register(require('./health'), { prefix: '/ignored' });
        }, { prefix: '/v1' });
        const options = { prefix: '/v2' };
        app.register(require('./users'), options);
        for (const { plugin, prefix } of [{ plugin: require('./users'), prefix: '/v3' }]) app.register(plugin, { prefix });
      users.js: "module.exports = async function (f) { f.get('/:id', { schema }, show); };\n"
      health.js: "const fp = require('fastify-plugin');\nmodule.exports = fp(async (f) => { f.get('/health', show); });\n"
    expect:
      facts: {route: ['/v1/users/:id', /v1/health, '/v2/:id', '/v3/:id']}
      no_facts: {route: [/v1/ignored/health, '/:id']}

  - name: autoloaded-folders
    why: Folders are prefixes and file names are not.
    files:
      package.json: '{"dependencies": {"fastify": "^5.0.0", "@fastify/autoload": "^6.0.0"}}'
      src/app.js: |
        export default async function (fastify) {
          const folder = path.join(__dirname, 'routes');
          fastify.register(AutoLoad, { dir: path.join(__dirname, 'plugins') });
          fastify.register(AutoLoad, { dir: folder, routeParams: true, options: { prefix: '/api' } });
          fastify.get('/up', show);
        }
      src/routes/root.js: "export default async (fastify) => { fastify.get('/', show); };\n"
      src/routes/users/_id/cards.js: "export default async (fastify) => { fastify.route({ method: 'GET', url: '/all', handler }); };\n"
      src/routes/misc/old.js: "export const autoPrefix = '/legacy';\nexport default async (fastify) => { fastify.get('/x', show); };\n"
    expect:
      facts: {route: [/api, '/api/users/:id/all', /api/legacy/x, /up]}
      no_facts: {route: [/api/root, /api/up, /api/misc/x]}

  - name: fastify-plugins
    files:
      a.js: |
        const f = require('fastify')();
        f.register(require('./u'), { prefix: '/v1' });
        f.register(async (i) => { i.get('/x', async () => 1); }, { prefix: '/v2' });
        f.route({ method: ['GET'], url: '/full', handler });
      u.js: |
        module.exports = function (fastify, opts, done) { fastify.get('/user', handler); done(); };
    expect:
      facts: {route: ['/v1/user', '/v2/x', '/full']}
      no_facts: {route: ['/user']}
