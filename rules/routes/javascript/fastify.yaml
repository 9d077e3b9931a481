# yaml-language-server: $schema=../../../docs/pack.schema.json
# Fastify plugins: the prefixes of `register` and of the folders that @fastify/autoload reads.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:fastify
  mentions: '[''"](?:fastify|@fastify/autoload|fastify-autoload|fastify-plugin)[''"]'

kinds:
  fastify-registration:
    about: A plugin's prefix.
    private: true
    like: route-mount
    attrs: {named: that of an options variable, computed: its options are not written out}
  fastify-wrapper:
    {about: A reference to a function that may be fastify-plugin., private: true, attrs: {call: its call, plugin: its argument}}
  fastify-unfollowed: {about: The prefix of a plugin that is chosen at run time., private: true}
  fastify-autoload:
    about: A folder of plugins.
    private: true
    attrs: {on: the instance, prefix: its prefix, flat: folders are no prefixes, parameters: '`_id` is a parameter'}
  fastify-auto-prefix: {about: A prefix that a file exports., private: true, attrs: {how: the name of the export}}

extractors:
  - id: fastify/register
    gate: '\.register\('
    call:
      on: $INSTANCE
      name: register
      args:
        0: $PLUGIN
        1:
          - {keys: {prefix: $PREFIX}}
          - {kind: name, as: $OPTIONS}
          - {optional: true, as: $COMPUTED, any: [{kind: call}, {kind: object, has: {modifier: ..., parent: {parent: {name: register}}}}]}
    emit:
      - fastify-registration: "{PREFIX|text or '/'}"
        target: '{PLUGIN|ref}'
        on: '{INSTANCE|ref}'
        named: '{OPTIONS|ref}'
        computed: "{COMPUTED and 'true'}"
      - {symbol: '{OPTIONS|ref}', to: '{OPTIONS}.prefix'}
      - {route-mount: /, target: '{PLUGIN|ref}.shared', on: '{INSTANCE|ref}', weak: 'true'}
      - {javascript-router: '{PLUGIN|ref}.0', framework: fastify}

  - id: fastify/shared-plugins
    gate: fastify-plugin
    call: {callee: $WRAPPER, args: {0: {kind: [function, name], as: $PLUGIN}}, not: {inside: {kind: function}}}
    emit: {fastify-wrapper: '{WRAPPER|ref}', call: '{match|ref}', plugin: '{PLUGIN|ref}'}

  # The strings in `join(dirname(import.meta.url), 'routes')` name a folder from that of the file.
  - id: fastify/autoload
    gate: '[aA]uto[lL]oad'
    call:
      on: $INSTANCE
      name: register
      args:
        dir: [{kind: call, has: {kind: string, as: $FOLDER, together: true}}, $FOLDER]
        options: {keys: {prefix: $PREFIX}, optional: true}
        dirNameRoutePrefix: {is: false, as: $FLAT, optional: true}
        routeParams: {is: true, as: $PARAMETERS, optional: true}
    emit:
      fastify-autoload: "{FOLDER|text|join:'/'|replace:'^⟦[^⟧]*⟧/',''}"
      on: '{INSTANCE|ref}'
      prefix: '{PREFIX|text}'
      flat: '{FLAT}'
      parameters: '{PARAMETERS}'

  - id: fastify/auto-prefix
    when: package:{@fastify/autoload,fastify-autoload}
    variable: {name: {is: [autoPrefix, prefixOverride], as: $HOW}, value: $PREFIX}
    emit: {fastify-auto-prefix: '/{PREFIX|text}', how: '{HOW}'}

links:
  - id: fastify/registered
    from: fastify-registration
    join:
      - {as: made, kind: javascript-held, on: {id: '{target|resolve}'}, in: repo, take: optional}
      - {as: built, kind: javascript-held, on: {id: "{named|resolve|replace:'prefix$',''}"}, in: repo, take: optional}
    # Only an object that is written out shows that there is no prefix.
    let: {unread: "{computed or not named|expand and (built.value or named|resolve|drop:'^[^.]+\\.prefix$')}"}
    emit:
      - route-mount: '{named|expand or value}'
        partial: "{unread and 'true'}"
        why: "{unread and 'its plugin is registered with options that may hold a prefix'}"
        target: '{target}.0'
        subject: '{target}'
        member: '.0'
        on: '{on}'
        rewrite: express-path
      - {javascript-router: '{made.value}.0', framework: fastify}

  - id: fastify/unfollowed-plugins
    from: fastify-registration
    unless: {value: /, target|origin: .+}
    join:
      - {as: function, kind: definition, on: {place: '{target|resolve}'}, in: repo, take: none}
      - {as: made, kind: javascript-held, on: {id: '{target|resolve}'}, in: repo, take: none}
      - {as: passed, kind: route-argument, on: {id: '{target|resolve}'}, in: repo, take: none}
    emit: {fastify-unfollowed: '{value}'}

  # That prefix may belong to any plugin that nothing is seen to register or call.
  - id: fastify/unregistered-plugins
    from: endpoint
    where: {framework: fastify, on|resolve: '.*\.0'}
    join:
      - {as: lost, kind: fastify-unfollowed}
      - {as: passed, kind: route-argument, on: {id: '{on|resolve}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{on}', expected: 'true'}

  # fastify-plugin shares the parent's instance, so the prefix that it is registered with is ignored.
  - id: fastify/shared-instances
    from: fastify-wrapper
    if: value|origin|keep:'^fastify-plugin'
    emit:
      - {route-mount: /, target: '{plugin}.0', on: '{call}.shared', weak: 'true'}
      - {javascript-router: '{plugin}.0', framework: fastify}

  - {id: fastify/autoloaded-folder, from: fastify-autoload, set: {value: "{value|expand|replace:'^/',''|path}"}}

  - {id: fastify/unfollowed-folders, from: fastify-autoload, where: {value: '.*⟦.*'}, emit: {fastify-unfollowed: '{value}'}}

  - id: fastify/autoloaded-files
    from: source
    where: {value: javascript|typescript}
    join:
      - {as: load, kind: fastify-autoload, if: "file.dir|relative:load.value|drop:'^\\.\\.(/|$)'"}
      - {as: own, kind: fastify-auto-prefix, in: file, take: optional}
    let:
      folder: "{not load.flat and file.dir|relative:load.value|not:'.'}"
      below: "{load.parameters and folder|replace:'__','-:'|replace:'(^|/)_','$1:' or folder or '/'}"
      above: "{not (own.how == 'prefixOverride') and load.prefix or '/'}"
    emit:
      route-mount: '{above}/{own.value or below}'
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

  - name: plugins-made-or-chosen-at-run-time
    files:
      package.json: '{"dependencies": {"fastify": "^5.0.0"}}'
      app.js: |
        import fastify from 'fastify';
        import * as plugins from './plugins.js';
        const app = fastify();
        const carts = (db) => async (f) => { f.get('/mine', show); };
        app.register(carts(db), { prefix: '/carts' });
        for (const plugin of Object.values(plugins)) app.register(plugin, { prefix: '/v1' });
      plugins.js: "export async function pens(f) { f.get('/pens', async () => []); }\n"
    expect:
      matches: ['route:/carts/mine', 'route:/pens[partial=true]']
      no_matches: ['route:/carts/mine[partial=true]']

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

  - name: options-and-folders-chosen-at-run-time
    files:
      package.json: '{"dependencies": {"fastify": "^5.0.0", "@fastify/autoload": "^6.0.0"}}'
      app.js: |
        const app = require('fastify')();
        const quiet = { logLevel: 'warn' };
        const loaded = load();
        app.register(async (f) => { f.get('/kept', show); }, quiet);
        app.register(async (f) => { f.get('/lost/called', show); }, load());
        app.register(async (f) => { f.get('/lost/held', show); }, loaded);
        app.register(async (f) => { f.get('/lost/spread', show); }, { ...loaded });
        app.register(AutoLoad, { dir: loaded.folder });
      routes/users.js: "module.exports = async (fastify) => { fastify.get('/lost/found', async () => []); };\n"
    expect:
      facts: {route: [/kept, /lost/called, /lost/held, /lost/spread, /lost/found]}
      no_matches: ['route:/lost/*[partial!=true]', 'route:/kept[partial=true]']
