# The names and shapes of secrets, which are redacted before a pack sees the text. Excerpts hide more: see excerpts.yaml.

# Every value in these files is secret, but for the exceptions below.
secret_files: ['**/.env', '**/.env.*', '**/.env-*', '**/*.env', '**/.envrc', '**/.dev.vars*', '**/.flaskenv', '**/env.example',
  '**/*.key', '**/.pgpass', '**/.netrc', '**/.htpasswd']
# Lines that only select a back end, a version or private Go modules. A comment after the match stays hidden.
open_settings: >-
  ^\s*(?:export\s+)?\w*(?:CONNECTION|DRIVER|ENGINE|DIALECT|ADAPTER|CLIENT|TYPE|PROVIDER|BACKEND|STORE|DISK|MAILER|IMAGE|IMAGE_NAME|VERSION|TAG)\s*[=:]\s*["']?(?:[\w./${}-]+(?::[\w.${}-]+)?(?:@sha256:\w+)?)["']?\s*(?:\s#|$)|^\s*(?:export\s+)?GO(?:PRIVATE|NOSUMDB)=["']?[\w.*/,-]+["']?\s*(?:\s#|$)
# The name, and a URL's scheme.
open_part: '^\s*(?:#\s*)?(?:export\s+)?[A-Za-z_][\w.-]*\s*[=:]\s*["'']?(?:(?:[a-z][a-z0-9+]*:)+//|(?:file|sqlite):)?'
# The end of a hidden URL's host stays in view where it only names a provider.
open_domains: [.neon.tech, .supabase.co, .supabase.com, .psdb.cloud, .turso.io, .upstash.io, .mongodb.net, .rds.amazonaws.com,
  .docdb.amazonaws.com, .cache.amazonaws.com, .postgres.database.azure.com, .mysql.database.azure.com, .database.windows.net,
  .cockroachlabs.cloud, .aivencloud.com, .db.ondigitalocean.com, .render.com, .rlwy.net, .railway.app, .railway.internal,
  .redislabs.com, .redis-cloud.com, .tidbcloud.com, .databases.neo4j.io, .vercel-storage.com, .prisma.io]

# Lines with none of these are not searched further.
hints: '(?i:pass|pwd|secret|token|key|credential|_auth|authoriz|auth.?ident|dsn|salt|hooks\.s)|fury\.io|cloudsmith|Bearer|Basic |://|@tcp|jdbc:|:AA|[spr]k_[lt]|sk-|whsec_|gh[pousr]_|github_pat_|glpat-|xox|AKIA|AIza|eyJ|npm_|SG\.| -p|:set '

# Names whose values are secret.
names: >-
  (?i)(?:pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|(?:api|access|private|secret|auth|account|app|master|license|signing|encryption|client|service|role|anon|write)[_.-]?key|key[_.-]?base|(?-i:_KEY)|_auth|auth[_-]?ident|authorization|dsn|salt)$

# The group `secret` is redacted; where there is a group `name`, only if it is one of the names above.
# A regex that holds `\n` is searched for in the whole file, whatever the hints.
anywhere:
  - {needs: [':', '='], regex: '(?<name>[\w.-]+)["''\]]*\s*(?::\s*\w+\s*=|:=|=>|[:=])[\s(\\]*"(?:"")?(?<secret>(?:[^"\\]|\\.?)+)'}
  - {needs: ["'"], regex: '(?<name>[\w.-]+)["''\]]*\s*(?::\s*\w+\s*=|:=|=>|[:=])[\s(\\]*''(?:'''')?(?<secret>(?:[^''\\]|\\.?)+)'}
  - {needs: ['`'], regex: '(?<name>[\w.-]+)"?\s*[:=]\s+`(?<secret>[^`]+)'}
  # Shell scripts.
  - needs: [PASS, PWD=, SECRET=, TOKEN=, KEY=]
    regex: '(?:^\s*|export |-e )(?<name>[A-Z][A-Z0-9_]+)=(?<secret>[\w+/=@!%-]+)(?:\s|$)'
  - {needs: [' --'], regex: ' --(?<name>[\w-]+)[ =]["'']?(?<secret>[^\s"''=$-][^\s"'']*)'}
  # The default of a variable.
  - needs: [PASS, PWD, SECRET, TOKEN, KEY, DSN]
    regex: '(?<name>[A-Z][A-Z0-9_]+)(?:["'']\s*,|["'']?[)\]]?\s*(?:or|\|\||\?\?))\s*["''](?<secret>[^"'']+)'
  - {needs: ['='], regex: '(?i)[;?&"'' ](?:password|pwd|token|secret|api_?key|accountkey|sig)=(?<secret>[^;&\s"''(),]+)'}
  # In a connection string only a semicolon ends a password, and not even that in braces, quotes or an XML entity.
  - {needs: [';'], regex: '(?i)(?:;\s*|[:"])(?:password|pwd)\s*=(?<secret>\{[^}]*\}|''[^'']*''|[^;"\s](?:&#?\w+;|[^;"])*)'}
  - {needs: ['@'], regex: '\b(?:https?|ssh|git)://(?<secret>[^\s/"''<>]+(?::[^\s"''<>]*)?)@'}
  - {needs: ['?'], regex: '\bhttps?://[^\s?"''`<>]+\?(?<secret>[^\s"''`<>]*=[^\s"''`<>]*)'}
  - {needs: ['jdbc:oracle'], regex: 'jdbc:oracle:\w+:(?<secret>[^\s@]*/\S*)@'}
  # The host and name of a database are private too.
  - needs: ['@']
    regex: '\b(?:postgres|mysql|maria|mongo|redis|amqp|mssql|sqlserver|smtp|nats|mqtt|ftp|sftp|ldap|neo4j|bolt|clickhouse|libsql|kafka|ws)[a-z0-9+]*://(?<secret>[^\s"''<>]*@[^\s"''<>]*)'
  - {needs: ['@'], regex: '://(?<secret>[^\s/:"''<>]*:[^\s/"''<>]+)@'}
  - {needs: ['@tcp('], regex: ':(?<secret>[^\s:"''<>]+)@tcp\('}
  - {needs: [Bearer, Basic], regex: '\b(?:Bearer|Basic) (?<secret>[\w.~+/=-]{8,})'}
  # Registries that put the token in the path.
  - needs: [fury.io, cloudsmith.io, packagecloud.io, myget.org]
    regex: '(?:\.fury\.io|dl\.cloudsmith\.io|packagecloud\.io/priv|myget\.org/F/[\w.-]+/auth)/(?<secret>[^\s/"''<>]+)/[\w-]'
  - {needs: [hooks.slack], regex: 'hooks\.slack\.com/services/(?<secret>[\w/]+)'}
  - needs: [k_live, k_test, whsec_, gh, github_pat_, glpat-, xox, sk-, AKIA, AIza, SG., eyJ, npm_]
    regex: '\b(?<secret>(?:[spr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-)[\w-]{6,}|(?:sk-|AKIA|AIza|SG\.|eyJ)[\w.-]{16,}|npm_[A-Za-z0-9]{30,})'
  - {needs: [':AA'], regex: '(?<secret>\d{6,12}:AA[\w-]{30,})'}  # a Telegram bot's token
  - {needs: ['PRIVATE KEY'], regex: '-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?<secret>(?:[\w\n +/=\\:,]|-\w)+)'}

# Outside source code a bare word is a value too.
in_config:
  - {needs: ['=', ': '], regex: '(?<name>[\w.-]+)(?: *=|: ) *(?<secret>[^\s"''=>{\[|][^\s,}]*)'}
  - {needs: [': '], regex: '^\s*(?<name>[\w.-]+): +(?<secret>[^\s"''=>{\[|$<#]\S*(?: [^\s#]\S*)+)'}
  - {needs: [': |', ': >'], regex: '(?<name>[\w.-]+): [|>][-+]?\n +(?<secret>\S*[^\s:]$(?:\n +\S*[^\s:]$)*)'}
  - {needs: [' value: '], regex: 'name: +["'']?(?<name>[\w.-]+)["'']?\n +value: +["'']?(?<secret>[^"''\n]+)'}
  - {needs: ['</'], regex: '<(?<name>[\w.-]+)>(?<secret>[^<]+)'}
  - {needs: [value, Value], regex: '(?i)(?:key|name)"?\s*[=:]\s*"?(?<name>[\w.-]+)"?,?\s+"?value"?\s*[=:]\s*"?(?<secret>[^"}]+)'}
  - {needs: ['--', 'ENV ', 'ARG '], regex: '(?:--|ENV |ARG )(?<name>[\w-]+) +["'']?(?<secret>[^\s"''=-][^\s"'']*)'}
  - {needs: [' -p'], regex: '\b(?:mysql\w*|mariadb|login|sshpass)\b.* -p ?["'']?(?<secret>[^\s"'']+)'}
  - {needs: [':set '], regex: '\b(?:config|secrets|env):set +\w+=(?<secret>[^"]+)'}

# A word after the name counts if it has a digit or a sign in it.
in_prose:
  - needs: [assw, ASSW, ecret, oken, key, Key, ogin, redential, ontrase, enha]
    regex: '(?i)\b(?:password|passwort|contraseña|senha|secret|token|key|login|credentials?)(?: is| es| ist| é| of)?:? +(?:\S+ ?/ ?)?(?<secret>\S*[a-z][\d!@#$%]\S*)'

in_paths:
  - {needs: ['-'], regex: '(?i)(?<secret>[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})'}

# Typed by hand, a URL's password may hold anything, and its scheme may be left out.
in_arguments:
  - {needs: ['://'], regex: '://(?<secret>\S+)@'}
  - {needs: ['://'], regex: '://[^\s?;]*[?;](?<secret>[^\s''`]*=[^\s''`]*)'}
  - {needs: ['@'], regex: '(?:^|[\s''`=])[\w.-]+:(?<secret>[^\s/]\S*)@[\w.-]+[:/]'}

# Versions, paths, flags and references to variables.
harmless: >-
  [\^~<>= v]*\d+(?:\.[\dx*]+)+(?:[-+, |<].*)?|[\^~<>=]+ ?\d+|\*|latest|git|(?:workspace|catalog|npm|link|file):.*|(?:\$\{\w+\})?/[a-z:{<*](?:[a-z_/:{}<>*-]|v\d)*|\$\{?\w+\}?|\$\{\{.*|true|false|null|none|
