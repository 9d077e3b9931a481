# yaml-language-server: $schema=../../docs/pack.schema.json
# The ports that code listens on, followed through variables, constants and the defaults of environment variables.
defaults: {roles: [source]}

kinds:
  port-term:
    about: An expression that may give a port. The value is the name that holds it within its range, or `-`.
    private: true
    attrs:
      listens: the code listens on it
      number: the port, once it is known
      names: the names in it, with spaces between
      variables: its words that may be environment variables
      node: a reference to it
      id: what that resolves to

private_rewrites:
  # Leaves a mark before each number that stands alone, is a default, or ends an address. An operand of `+` gets none.
  port-marks:
    - ['§|\d+(?:, ?\d+){3}', '']
    - ['["''`][^"''`\s]*:(\d+)/?["''`]', ' §$1 ']
    - ['(?:^|\|\||\?\?|\?:|\bor |[,({]|\bdefault ?[=:])\s*["''`]?(\d+)(?:u16)?["''`]?\s*(?:$|[,)}.])', ' §$1 ']

extractors:
  - id: ports/javascript
    languages: [javascript, typescript]
    gate: '\.(?:listen|bindAsync)\(|\bserve\(|\bstartStandaloneServer\('
    call:
      any:
        - {name: [listen, bindAsync], on: {}, args: {0|port: {as: $PORT, not: {kind: function}}}}
        - {name: serve, args: {port: $PORT}}
        - {name: startStandaloneServer, args: {listen: {keys: {port: $PORT}}}}
    let: &parts
      number: "{PORT|rewrite:'port-marks'|match:'§(80|[1-9]\\d{2,4}) '|distinct|only}"
      # A value of many lines is data, and no port.
      names: "{PORT|drop:'(?:\\n.*){8}'|replace:'\\b(?:this|self)\\.',''|match:'(?:^|[^.\\w])([A-Za-z_]\\w*)'|keep:'(?i)port|addr|bind|listen'|join:' '}"
      variables: "{PORT|match:'\\b(?:[A-Z_]+_)?PORT\\b'|join:' '}"
    emit: &listens {port-term: '-', listens: 'true', number: '{number}', names: '{names}', variables: '{variables}', node: '{PORT|ref}'}

  - id: ports/dev-servers
    files: ['**/{vite,astro,nuxt,vue,webpack,rsbuild,rspack}.config.{js,mjs,cjs,ts,mts}']
    path: '^[^/]+$'
    object: {key: [server, devServer], keys: {port: $PORT}}
    let: *parts
    emit: *listens

  - id: ports/python
    languages: [python]
    gate: '\bport ?=|\.add_(?:in)?secure_port\(|(?:HTTP|TCP)Server\('
    mentions: '\b(?:uvicorn|app|application|socketio)\.run\(|\brun_app\(|\bwaitress\b|secure_port\(|(?:HTTP|TCP)Server\('
    call:
      any:
        - {callee: [uvicorn.run, app.run, application.run, socketio.run, run_app, serve], args: {port: $PORT}}
        - {name: [add_insecure_port, add_secure_port], args: {0: $PORT}}
        - {name: [HTTPServer, ThreadingHTTPServer, TCPServer], args: {0: {kind: list, keys: {1: $PORT}}}}
    let: *parts
    emit: *listens

  - id: ports/gunicorn
    files: ['**/gunicorn{.,_}conf{,ig}.py']
    variable: {name: bind, value: $PORT}
    let: *parts
    emit: *listens

  - id: ports/puma
    files: ['**/config/puma.rb']
    call: {name: [port, bind], not: {on: {}}, args: {0: $PORT}}
    let: *parts
    emit: *listens

  - id: ports/sinatra
    languages: [ruby]
    gate: '\bset[ (]:port\b'
    call: {name: set, args: {0: port, 1: $PORT}}
    let: *parts
    emit: *listens

  - id: ports/go
    languages: [go]
    gate: '\.ListenAndServe|\bnet\.Listen\(|\.(?:Run|Start|Listen)\((?:"[\w.]*:|fmt\.Sprintf\("[%\w.]*:|\w*(?i:addr|port))'
    call:
      any:
        - {name: [ListenAndServe, ListenAndServeTLS], args: {0: $PORT}}
        - {callee: net.Listen, args: {0: [tcp, tcp4, tcp6], 1: $PORT}}
        - {name: [Run, Start, Listen], args: {0: $PORT}, not: {args: {1: {}}}}
    where: {PORT: '(?s)(?:fmt\.Sprintf\()?"[%\w.]*:.*|[\w.*]*(?i:addr|port).*|net\.JoinHostPort.*'}
    let: *parts
    emit: *listens

  - id: ports/go-servers
    languages: [go]
    gate: '\bhttp\.Server\{'
    object: {type: http.Server, keys: {Addr: $PORT}}
    let: *parts
    emit: *listens

  - id: ports/rust
    languages: [rust]
    gate: '\b(?:TcpListener|Server)::bind\(|\bHttpServer::new\b'
    call: {name: bind, args: {0: $PORT}, any: [{on: [TcpListener, Server]}, {earlier: {callee: HttpServer.new}}]}
    let: *parts
    emit: *listens

  - id: ports/jvm
    languages: [java, kotlin]
    gate: 'ServerBuilder\.forPort\(|\bembeddedServer\('
    call:
      any:
        - {name: forPort, on: [ServerBuilder, NettyServerBuilder], args: {0: $PORT}}
        - {name: embeddedServer, args: {1|port: $PORT}}
    let: *parts
    emit: *listens

  - id: ports/variables
    languages: &parsed [javascript, typescript, python, ruby, go, rust, java, kotlin]
    along: true
    gate: &named '(?i)(?:\b|_)(?:port|addr)|(?-i:Port|Addr)'
    variable: &held {name: $NAME, value: {as: $PORT, not: {kind: [function, object]}}}
    where: &port-name {NAME: '(?:\w*_)?(?i:port|addr|address)|\w*(?:Port|Addr|Address)', PORT: '.*'}
    let: *parts
    emit: &holds
      {port-term: '{NAME}', number: '{number}', names: '{names}', variables: '{variables}', node: '{PORT|ref}', over: '{enclosing|ref}'}

  - {id: ports/fields, languages: *parsed, along: true, gate: *named, field: *held, where: *port-name, let: *parts, emit: *holds}

  # Express keeps it as a setting, for `app.listen(app.get('port'))`.
  - id: ports/express-setting
    languages: [javascript, typescript]
    gate: '\.set\([''"]port[''"]'
    call: {name: set, args: {0: port, 1: $PORT}}
    let: *parts
    emit: {port-term: port, number: '{number}', names: '{names}', variables: '{variables}', over: '{enclosing|ref}'}

  - id: ports/properties
    languages: [javascript, typescript]
    along: true
    gate: '\b(?:port|PORT):'
    object: {keys: {port|PORT: $PORT}}
    let: *parts
    emit: {port-term: '-', number: '{number}', names: '{names}', variables: '{variables}', node: '{PORT|ref}'}

links:
  - id: ports/identities
    from: port-term
    set: {id: '{node|resolve}'}

  - id: ports/by-name
    from: port-term
    where: {number: '', names: '.+'}
    join: {as: held, kind: port-term, on: {value: "{names|split:' '}"}, in: around, if: held.number}
    set: {number: '{held.number}'}
    repeat: true

  - id: ports/by-environment
    from: port-term
    where: {number: '', variables: '.+'}
    join: {as: variable, kind: port-variable, on: {value: "{variables|split:' '}"}, take: list}
    set: {number: '{variable.number|distinct|only}'}

  - id: ports/by-reference
    from: port-term
    where: {number: '', id: '.+'}
    join: {as: same, kind: port-term, on: {id: '{id}'}, in: repo, if: same.number}
    set: {number: '{same.number}'}

  - id: ports/listened-on
    from: port-term
    where: {listens: 'true'}
    join: {as: held, kind: port-term, on: {value: "{names|split:' '}"}, in: around, if: held.number, take: optional}
    emit: {port: '{number or held.number}'}

tests:
  - name: ports-in-javascript
    files:
      a.js: "const port = parseInt(process.env.A_PORT || '3001', 10);\napp.listen(port);\nconnect({port: 5432});"
      config.js: "export const config = {port: Number(process.env.B_PORT) || 3002, db: {port: 3306}};"
      b.js: "import {config} from './config';\nfastify.listen({port: config.port});"
      c.js: "app.set('port', 3003);\nserver.listen(app.get('port'));\nhistory.listen(() => wait(500));\nother.listen(base + 1000);"
      d.js: "const env = cleanEnv(process.env, {D_PORT: num({default: 3004}), DB_PORT: num({default: 6379})});\nx.listen(env.D_PORT);"
      vite.config.ts: "export default {server: {port: 5174, hmr: {port: 24678}}};"
      a.test.js: app.listen(9999);
    expect:
      facts: {port: ['3001', '3002', '3003', '3004', '5174']}
      no_facts: {port: ['10', '500', '1000', '3306', '5432', '6379', '9999', '24678']}

  - name: ports-in-other-languages
    files:
      main.py: "port = int(os.getenv('PORT', 8001))\nuvicorn.run(app, port=port)\nRedis(port=6379)\n"
      gunicorn.conf.py: "bind = '0.0.0.0:8002'\ntimeout = 120\n"
      config/puma.rb: "port ENV.fetch('PORT') { 8003 }\nworker_timeout 3600\n"
      app.rb: "set :port, 8004\nset :timeout, 120\n"
      main.go: |
        package main

        func db() { port := "5432"; dial(port) }
        func main() {
          port := os.Getenv("PORT")
          if port == "" { port = "8005" }
          http.ListenAndServe(":"+port, nil)
          s := &http.Server{Addr: ":8006"}
          c := redis.Options{Addr: "cache:6379"}
        }
      main.rs: 'fn main() { let addr = SocketAddr::from(([127, 0, 0, 1], 8007)); TcpListener::bind(addr); query.bind(120); }'
      A.java: 'class A { static final int PORT = 8008; void a() { ServerBuilder.forPort(PORT); } }'
    expect:
      facts: {port: ['8001', '8002', '8003', '8004', '8005', '8006', '8007', '8008']}
      no_facts: {port: ['120', '127', '3600', '5432', '6379']}
