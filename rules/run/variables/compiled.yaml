# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that Go, Java, Kotlin, C# and Rust read.
defaults:
  emit:
    env-lookup: {node: '{match|ref}', source: '{match}', scope: '{enclosing|ref}', argument: '{NAME}'}

extractors:
  - id: variables/go-calls
    languages: [go]
    gate: '\.(?:Getenv|LookupEnv)\('
    call: {on: [os, syscall], name: {is: [Getenv, LookupEnv], as: $FUNCTION}, args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}', tested: "{FUNCTION == 'LookupEnv'}"}

  # These libraries leave a field empty unless its tag asks for more.
  - id: variables/go-tags
    languages: [go]
    gate: '[` ]env(?:config)?:"[A-Z]'
    field: {value: $TAG}
    let: {tag: '{TAG|text}'}
    emit:
      env-candidate: '{tag|match:''(?:^| )env(?:config)?:"([A-Z]\w*)''}'
      optional: '{not tag|keep:''required:"true"|env:"[^"]*, ?(?:required|notEmpty)\b'' or tag|keep:''(?i)default[:=]'' and ''true''}'
      fallback: '{tag|match:''(?:[dD]efault:"|, ?default=)([^"]*)''|first}'

  - id: variables/jvm-calls
    languages: [java, kotlin]
    gate: '\bSystem\.getenv\('
    call:
      any:
        - {on: System, name: getenv, args: {0: $NAME}}
        - {on: {call: {on: System, name: getenv}}, name: [get, getOrDefault], args: {0: $NAME, 1: '$DEFAULT?'}}
    emit: {env-lookup: '{NAME|text}', optional: "{DEFAULT and 'true'}", fallback: '{DEFAULT|text}'}

  - id: variables/jvm-annotations
    languages: [java, kotlin]
    gate: '@Value\("[^"]*\$\{[A-Z][A-Z0-9_]+[:}]'
    within: strings
    regex: '\$\{(?<name>[A-Z][A-Z0-9_]+)(?<given>:(?<default>[^}]*))?\}'
    emit: {env-candidate: '{name}', optional: "{given and 'true'}", fallback: '{default}'}

  - id: variables/dotnet-calls
    languages: [csharp]
    call: {name: GetEnvironmentVariable, args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}'}

  # Configuration takes in the environment, and keys from its files are not in capitals.
  - id: variables/dotnet-configuration
    languages: [csharp]
    gate: '[cC]onfig\w*(?:\[|\.GetValue<[^>]*>\()"[A-Z][A-Z0-9_]+"'
    syntax: {pattern: ['$FROM[$NAME]', '$FROM.GetValue<$TYPE>($NAME)', '$FROM.GetValue<$TYPE>($NAME, $DEFAULT)']}
    where: {FROM: '(?i).*config\w*', NAME|text: '[A-Z][A-Z0-9_]+'}
    emit: {env-lookup: '{NAME|text}', optional: "{(DEFAULT or TYPE|not:'string') and 'true'}", fallback: '{DEFAULT|text}'}

  - id: variables/rust-calls
    languages: [rust]
    gate: '\b(?:env|dotenvy?)::var'
    call: {on: [env, dotenv, dotenvy], name: [var, var_os], args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}'}

  # A macro's arguments are bare tokens, in which the code model sees no calls.
  - id: variables/rust-calls-in-macros
    languages: [rust]
    gate: '\benv::var'
    syntax:
      kind: token_tree
      child: {kind: string_literal, nth: 0, as: NAME}
      after: {regex: '^var$', until: {regex: '^\w'}, after: {regex: '^env$', until: {regex: '^\w'}}}
      before:
        optional: true
        regex: '^(?:unwrap_or\w*|ok|is_ok|is_err)$'
        as: METHOD
        until: {regex: '^\w'}
        before: {optional: true, kind: token_tree, until: {kind: token_tree}, has: {kind: string_literal, as: DEFAULT}}
    emit: {env-candidate: '{NAME|text}', optional: "{METHOD and 'true'}", fallback: '{DEFAULT|text}'}

  - id: variables/clap
    languages: [rust]
    gate: '\benv\s*=\s*"'
    field:
      type: $TYPE
      decorator:
        name: [arg, clap, structopt]
        as: $ATTRIBUTE
        all:
          - {args: {'*': {kind: string, target: env, as: $NAME}}}
          - {args: {'*': {optional: true, kind: string, target: default_value, as: $DEFAULT}}}
    emit:
      env-candidate: '{NAME|text}'
      optional: "{(TYPE|keep:'^(?:Option<|Vec<|bool$)' or ATTRIBUTE|keep:'\\bdefault_value') and 'true'}"
      fallback: '{DEFAULT|text}'
      at: '{NAME|ref}'

tests:
  - name: go-variables
    files:
      main.go: |
        package main

        type Config struct {
          Issuer string `env:"ISSUER,required"`
          Cache  string `envconfig:"CACHE_ADDR" default:"redis:6379"`
          Name   string `json:"NOT_READ"`
        }

        func main() {
          connect(os.Getenv("DB_URL"))
          host, ok := os.LookupEnv("MQ_HOST")
          if !ok { host = "rabbit" }
          pepper := os.Getenv("PEPPER")
          if pepper == "" { log.Fatal("no") }
          pepper += "!"
          os.Setenv("TZ", "UTC")
        }
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:ISSUER[required=true] and env-read:PEPPER[required=true]
        - env-read:MQ_HOST[default=rabbit] and env-read:CACHE_ADDR[default="redis:6379"]
      no_facts: {env-read: [TZ, NOT_READ]}
      no_matches: ['env-read:{MQ_HOST,CACHE_ADDR}[required=true]']

  - name: jvm-and-dotnet-variables
    files:
      A.java: |
        class A {
          @Value("${CART_URL:http://cart:80}") String cart;
          @Value("${shop.name}") String name;
          String url = System.getenv("DB_URL");
          String mq = Optional.ofNullable(System.getenv("MQ_HOST")).orElse("rabbit");
          String db = System.getenv("DB_HOST") == null ? "mysql" : System.getenv("DB_HOST");
          String cache = System.getenv().getOrDefault("CACHE_HOST", "redis");
          String other = System.getProperty("NOT_READ");
        }
      B.kt: |
        val topic = System.getenv("TOPIC") ?: "orders"
        fun main() {
          val brokers = System.getenv("BROKERS")
          if (brokers == null) { exitProcess(1) }
        }
      C.cs: |
        var issuer = Environment.GetEnvironmentVariable("ISSUER") ?? throw new Exception();
        var mail = builder.Configuration["MAIL_HOST"] ?? "mail";
        Use(builder.Configuration["Logging:Level"], headers["X_TRACE"]);
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:BROKERS[required=true] and env-read:ISSUER[required=true] and env-read:TOPIC
        - env-read:CART_URL[default~cart] and env-read:MQ_HOST[default=rabbit] and env-read:DB_HOST[default=mysql]
        - env-read:CACHE_HOST[default=redis] and env-read:MAIL_HOST[default=mail]
      no_facts: {env-read: [NOT_READ, X_TRACE]}
      no_matches: ['env-read:{CART_URL,MQ_HOST,DB_HOST,CACHE_HOST,TOPIC,MAIL_HOST}[required=true]']

  - name: rust-variables
    files:
      src/main.rs: |
        struct Args {
            #[arg(long, env = "ISSUER")]
            issuer: String,
            #[arg(env = "MQ_HOST", default_value = "rabbit")]
            mq: String,
        }
        fn main() {
            let url = std::env::var("DB_URL").expect("no");
            let cache = dotenvy::var("CACHE_HOST").unwrap_or_else(|_| "redis".into());
            if let Ok(level) = env::var("LEVEL") { log(level) }
            let cart = format!("{}/v1", env::var("CART_URL").unwrap_or("http://cart:80".into()));
            println!("{}", template::var("NOT_READ"));
        }
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:ISSUER[required=true] and env-read:LEVEL
        - env-read:MQ_HOST[default=rabbit] and env-read:CACHE_HOST[default=redis] and env-read:CART_URL[default~cart]
      no_facts: {env-read: [NOT_READ]}
      no_matches: ['env-read:{MQ_HOST,CACHE_HOST,LEVEL,CART_URL}[required=true]']
