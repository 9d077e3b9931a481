# yaml-language-server: $schema=../../docs/pack.schema.json
# What Java and Kotlin names stand for. A top-level name is visible in its whole unit; Java's imports also lead to other units.
defaults:
  languages: [java, kotlin]
  along: true

kinds:
  jvm-source-folder:
    about: The folder of a top-level package, once for each file below it.
    private: true

modules:
  - id: modules/jvm
    languages: [java, kotlin]
    endings: ['.java', '.kt']
    whole: this
    shared: unit
    defines: '\b(class|interface|enum|record|object|val)\s+NAME\b|\bfun\b[^(\n]*\bNAME\(|\bString\s+NAME\s*='

extractors:
  - id: java-symbols/types
    replaces: [kotlin-symbols/types]
    class: {name: $NAME, class: &owner {as: $OWNER, optional: true}}
    emit:
      - &inside {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}
      - &outside {symbol: '{NAME}', to: '{match|ref}', of: '{OWNER|ref}', if: '{OWNER}'}
      - {symbol: this, to: '{match|ref}', over: '{match|ref}'}
      - {symbol: this, to: '{match|ref}', if: '{NAME == file.stem}'}

  # A constructor has no type, and must not hide its class.
  - id: java-symbols/methods
    replaces: [kotlin-symbols/functions]
    function: {name: $NAME, type: '$RESULT?', class: *owner}
    if: RESULT or file.language == 'kotlin'
    emit: [*inside, *outside]

  # Heirs and `*` imports use a Java constant without naming its class, so it is a name of its file as well.
  - id: java-symbols/constants
    replaces: [java-symbols/unlisted-constants, jvm-routes/supporting-files]
    field:
      name: $NAME
      value: $VALUE
      class: {as: $OWNER, name: $CLASS}
      modifier: {is: private, as: $PRIVATE, optional: true}
      any: [{modifier: const}, {type: String, modifier: [static, final]}, {type: String, class: {modifier: interface}}]
    emit:
      - {symbol: '{NAME}', text: '{VALUE|text}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', text: '{VALUE|text}', of: '{OWNER|ref}'}
      - {symbol: '{NAME}', text: '{VALUE|text}', if: "{file.language == 'java' and CLASS == file.stem and not PRIVATE}"}

  - id: kotlin-symbols/constants
    replaces: [jvm-routes/supporting-kotlin-files]
    variable: {name: $NAME, modifier: const, value: $VALUE}
    emit: {symbol: '{NAME}', text: '{VALUE|text}'}

  # An instance stands for its class, so that `orders::list` finds the method.
  - id: java-symbols/typed-variables
    mentions: &routers 'RouterFunction|\b(coR|r)outer\s*\{'
    parameter: {name: $NAME, type: {name: $TYPE}, parent: $SCOPE}
    emit: &typed {symbol: '{NAME}', to: '{TYPE|ref}', over: '{SCOPE|ref}'}

  - id: java-symbols/typed-fields
    mentions: *routers
    field: {name: $NAME, type: {name: $TYPE, not: {is: String}}, class: {as: $SCOPE}}
    emit: [*typed, {symbol: '{NAME}', to: '{TYPE|ref}', of: '{SCOPE|ref}'}]

  # Where the file's path ends and its members begin shows only when it is looked up, segment by segment.
  - id: java-symbols/member-imports
    languages: [java]
    import: {name: $NAME, module: $PATH, not: {modifier: '*'}}
    emit: {symbol: '{NAME}', module: "{PATH|match:'^\\w+'}", name: "{PATH|replace:'^\\w+\\.',''}"}

  - id: java-symbols/wildcard-imports
    languages: [java]
    import: {module: $PATH, all: [{modifier: static}, {modifier: '*'}]}
    emit: {symbol: '*', module: "{PATH|replace:'\\.','/'}"}

  # Kotlin's files need not lie where their package says, so the path counts from its first capital: the class.
  - id: kotlin-symbols/member-imports
    languages: [kotlin]
    import: {name: $NAME, module: $PATH, alias: '$ALIAS?', not: {modifier: '*'}}
    let: {path: "{PATH|replace:'^([a-z]\\w*\\.)+|\\.Companion\\b',''}"}
    if: ALIAS or path != NAME
    emit: {symbol: '{ALIAS or NAME}', to: '{path}', over: '{enclosing|ref}'}

  - id: jvm-symbols/source-folders
    along: false
    roles: [source]
    emit: {jvm-source-folder: "{file|match:'^(.*?src/main/(?:java|kotlin)/\\w+)/'}"}

links:
  # It stands at the manifest, so that a unit's own sources come first.
  - id: jvm-symbols/packages
    from: jvm-source-folder
    best: {of: '{value}', by: ['{file}'], in: repo}
    join: {as: manifest, kind: unit, in: units}
    emit: {module-alias: "{value|split:'/'|last}", to: '{value}', at: manifest}

tests:
  - name: jvm-constants-in-other-files
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      src/main/java/shop/Paths.java: |
        public final class Paths {
          static final String API = "/api";
          public interface Users { String ROOT = API + "/users"; }
          public interface Posts { String ROOT = API + "/posts"; }
        }
      src/main/java/shop/UserController.java: |
        import static shop.Paths.Users.ROOT;

        @RestController
        class UserController {
          @GetMapping(ROOT + "/me") void me() {}
        }
      src/main/kotlin/Tags.kt: |
        import shop.Links.TAGS

        object Links {
          const val TAGS = "/tags"
        }

        @RestController
        class Tags {
          @GetMapping(TAGS)
          fun all() = 1
        }
    expect:
      facts: {route: [/api/users/me, /tags]}
      no_facts: {route: [/api/posts/me]}

  - name: java-constants-without-a-named-import
    files:
      src/main/java/Paths.java: |
        import org.springframework.web.bind.annotation.*;
        interface Paths { String HOOKS = "/hooks"; String OWN = "/theirs"; }
        @RestController class Ping { @GetMapping("/ping") void ping() {} }
      src/main/java/Status.java: |
        import org.springframework.web.bind.annotation.*;
        @RestController class Status implements Paths { @GetMapping(HOOKS + "/status") void show() {} }
      src/main/java/Hooks.java: |
        import org.springframework.web.bind.annotation.*;
        import static shop.Paths.*;

        @RestController
        @RequestMapping(Hooks.OWN)
        class Hooks {
          static final String OWN = "/ours";
          @PostMapping(HOOKS + OWN) void receive() {}
        }
    expect:
      facts: {route: [/ours/hooks/ours, /hooks/status]}
      no_facts: {route: [/ours/hooks/theirs]}

  - name: java-imports-lead-to-other-modules
    why: The import decides between classes of one name, and a unit's own copy of a class comes first.
    files:
      common/build.gradle: &build "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      common/src/main/java/shop/v1/Paths.java: 'public class Paths { public static final String ROOT = "/v1"; }'
      common/src/main/java/shop/v2/Paths.java: 'public class Paths { Paths() {} public static final String ROOT = "/v2"; }'
      common/src/main/java/shop/Names.java: 'public interface Names { String TAGS = "/theirs"; }'
      web/build.gradle: *build
      web/src/main/java/shop/Names.java: 'public interface Names { String TAGS = "/tags"; }'
      web/src/main/java/shop/web/Other.java: 'class Other { static final String TAGS = "/other"; }'
      web/src/main/java/shop/web/Tags.java: |
        import shop.v2.Paths;
        import static shop.Names.*;
        @RestController class Tags { @GetMapping(Paths.ROOT + TAGS) void all() {} }
    expect:
      facts: {route: [/v2/tags]}
      no_facts: {route: [/v1/tags, /v2/theirs, /v2/other]}
