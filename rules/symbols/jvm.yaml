# yaml-language-server: $schema=../../docs/pack.schema.json
# What Java and Kotlin names stand for. Packages are not followed: a top-level name is visible in its whole project.
modules:
  - id: modules/jvm
    languages: [java, kotlin]
    endings: ['.java', '.kt']
    shared: unit
    defines: '\b(class|interface|enum|record|object|val)\s+NAME\b|\bfun\b[^(\n]*\bNAME\(|\bString\s+NAME\s*='

extractors:
  - id: java-symbols/types
    languages: [java]
    along: true
    syntax:
      kind: &java-types [class_declaration, interface_declaration, enum_declaration, record_declaration]
      child: {field: name, as: NAME}
      inside: {kind: *java-types, as: OWNER, optional: true}
    emit: &type
      - {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', to: '{match|ref}', of: '{OWNER|ref}', if: '{OWNER}'}

  - id: java-symbols/methods
    languages: [java]
    along: true
    syntax: {kind: method_declaration, child: {field: name, as: NAME}, inside: {kind: *java-types, as: OWNER}}
    emit: *type

  - id: java-symbols/constants
    languages: [java]
    along: true
    syntax:
      kind: [field_declaration, constant_declaration]
      all:
        - child: {field: type, regex: '^String$'}
        - child: {field: declarator, every: true, all: [{child: {field: name, as: NAME}}, {child: {field: value, as: VALUE}}]}
      inside: {kind: *java-types, as: OWNER}
    emit: &constant
      - {symbol: '{NAME}', text: '{VALUE|text}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', text: '{VALUE|text}', of: '{OWNER|ref}', if: '{OWNER}'}

  - id: java-symbols/typed-variables
    languages: [java]
    along: true
    syntax:
      any:
        - {kind: formal_parameter, child: {field: name, as: NAME}, parent: {parent: {as: SCOPE}}}
        - {kind: field_declaration, child: {field: declarator, child: {field: name, as: NAME}}, parent: {as: SCOPE}}
      child: {field: type, kind: type_identifier, regex: 'Handler$', as: TYPE}
    emit: {symbol: '{NAME}', to: '{TYPE|ref}', over: '{SCOPE|ref}'}

  - id: java-symbols/member-imports
    languages: [java]
    along: true
    syntax:
      kind: import_declaration
      regex: '^import\s+(static\s+)?([a-z]\w*\.)+(?<path>([A-Z]\w*\.)+(?<name>\w+))\s*;?\s*$'
    emit: {symbol: '{name}', to: '{path}', over: '{enclosing|ref}'}

  # A constant that comes from a supertype or a `*` import is not named by any import. The class's own constants win.
  - id: java-symbols/unlisted-constants
    languages: [java]
    along: true
    syntax:
      kind: identifier
      regex: '^[A-Z][A-Z\d_]+$'
      parent: {kind: [annotation_argument_list, binary_expression, element_value_pair, element_value_array_initializer]}
      all:
        - inside: {kind: annotation, regex: '^@(\w+Mapping|Path)\(', until: {kind: [modifiers, block]}}
        - inside: {kind: program, as: FILE}
    unless: {"FILE|match:'(?m)^import static [\\w.]+\\.(\\w+);'|is:match": '.+'}
    let: {only: "{FILE|match:'^import static [\\w.]+\\.(\\w+)\\.\\*'|join:' '|keep:'^\\w+$'}"}
    emit:
      - {symbol: '{match}', to: '{only}.{match}', over: '{FILE|ref}'}
      - {symbol: '{match}', module: unlisted, name: '{match}', over: '{FILE|ref}', unless: '{only}'}

  - id: kotlin-symbols/member-imports
    languages: [kotlin]
    along: true
    syntax:
      kind: import_header
      regex: '^import\s+([a-z]\w*\.)+(?<path>([A-Z]\w*\.)+(?<name>\w+))(\s+as\s+(?<alias>\w+))?'
    emit: {symbol: '{alias|or:name}', to: "{path|replace:'\\.Companion\\b',''}", over: '{enclosing|ref}'}

  - id: kotlin-symbols/types
    languages: [kotlin]
    along: true
    syntax:
      kind: &kotlin-types [class_declaration, object_declaration]
      child: {kind: type_identifier, as: NAME}
      inside: {kind: *kotlin-types, as: OWNER, optional: true}
    emit: *type

  - id: kotlin-symbols/functions
    languages: [kotlin]
    along: true
    syntax:
      kind: function_declaration
      child: {kind: simple_identifier, as: NAME}
      inside: {kind: *kotlin-types, as: OWNER, optional: true}
    emit: *type

  - id: kotlin-symbols/constants
    languages: [kotlin]
    along: true
    syntax:
      kind: property_declaration
      regex: '^[\w\s]*\bconst\s+val\b'
      all:
        - child: {kind: variable_declaration, child: {kind: simple_identifier, as: NAME}}
        - child: {kind: [string_literal, additive_expression, simple_identifier, navigation_expression], as: VALUE}
      inside: {kind: *kotlin-types, as: OWNER, optional: true}
    emit: *constant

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
