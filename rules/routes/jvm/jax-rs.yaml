# yaml-language-server: $schema=../../../docs/pack.schema.json
# JAX-RS resources, their sub-resources and the path of their application.
defaults:
  languages: [java, kotlin]
  roles: [source]
  mentions: '(javax|jakarta)\.ws\.rs'

kinds:
  jax-rs-locator:
    about: The path of a method that returns a sub-resource.
    private: true
    attrs: {owner: its class, name: the name of the class that it returns, type: that name as a reference, target: that class}
  controller-prefix:
    attrs: {passed: 'the locators that lead here, with spaces between'}

extractors:
  - id: jax-rs/resources
    class: {decorator: &path {name: Path, args: {0|value: $PATH}}}
    emit: {controller-prefix: '/{PATH|text}', owner: '{match|ref}'}

  - id: jax-rs/methods
    function:
      name: $NAME
      class: {as: $OWNER}
      decorator: &verb {name: {is: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS], as: $VERB}}
      all: [{optional: true, decorator: *path}]
    emit:
      controller-action: "/{PATH|text or ''}"
      method: '{VERB}'
      owner: '{OWNER|ref}'
      name: '{NAME}'
      handler: '{match|ref}'
      routed: 'true'
      family: jax-rs

  - id: jax-rs/locators
    function:
      class: {as: $OWNER}
      decorator: *path
      not: {decorator: *verb}
      type: [{name: Class, types: {0: {name: $TYPE}}}, {name: $TYPE}]
    emit: {jax-rs-locator: '/{PATH|text}', name: '{TYPE}', type: '{TYPE|ref}', owner: '{OWNER|ref}'}

  - id: jvm-routes/application-path
    replaces: [jvm-routes/application-path-constant]
    mentions: '@ApplicationPath'
    class: {decorator: {name: ApplicationPath, args: {0|value: $PATH}}}
    emit: {jvm-path-property: jax-rs.application-path, text: '/{PATH|text}'}

links:
  - id: jax-rs/find-sub-resources
    from: jax-rs-locator
    join:
      - {as: meant, kind: controller-class, on: {value: '{name}'}, within: '{type}', take: optional}
      - {as: named, kind: controller-class, on: {value: '{name}'}, in: repo}
    set: {target: '{meant.id or named.id}'}

  # A resource that leads back to itself has endless paths; each locator is passed once.
  - id: jax-rs/sub-resources
    replaces: [jax-rs/sub-resources-2, jax-rs/sub-resources-3, jax-rs/sub-resources-4]
    from: controller-prefix
    join: {as: locator, kind: jax-rs-locator, on: {owner: '{owner}'}, in: repo, take: all}
    if: locator.target and not passed|split:' '|is:locator.type
    emit: {controller-prefix: '{value}{locator.value}', owner: '{locator.target}', passed: "{passed or ''} {locator.type}"}
    repeat: true

  # A servlet's mapping overrides the application's path. Only in JAX-RS can a parameter's regex cross segments.
  - id: jax-rs/paths
    from: jvm-endpoint
    where: {family: jax-rs}
    join:
      - as: root
        kind: jvm-path-property
        on: &application {unit: '{controller_unit or unit}'}
        where: {root.value: '(jax-rs|spring\.jersey)\.application-path|quarkus\.(rest|resteasy|resteasy-reactive)\.path'}
        in: repo
        take: optional
      - {as: servlet, kind: servlet-pattern, on: *application, if: servlet.family == family, in: repo, take: optional}
    let: {base: "{(not servlet.value and (root.text|expand or root.text) or '/')|replace:'\\*$',''}"}
    set: {value: "{base}/{value|replace:'\\{\\w+\\s*:\\s*\\.[*+]\\s*\\}$','*'}"}

tests:
  - name: jax-rs-resources
    why: A method needs a verb, and an interface that nothing implements is a client.
    files:
      src/main/java/Heroes.java: |
        import jakarta.ws.rs.*;

        @Path("/heroes")
        public class Heroes {
          @GET public String all() { return ""; }
          @DELETE @Path("{id: \\d+}") public void remove() {}
          @Path("powers") public Powers powers() { return null; }
        }

        @Path("/villains")
        @RegisterRestClient
        interface Villains {
          @GET String all();
        }
    expect:
      matches: ['route:/heroes[method=GET]', 'route:/heroes/:id[method=DELETE]']
      no_matches: ['route:/heroes[method=DELETE]', 'route:/villains', 'route:/heroes/powers']

  - name: jax-rs-sub-resources
    files:
      src/main/java/Shops.java: |
        import jakarta.ws.rs.*;

        @Path("shops") class Shops { @Path("{shop}") public Shop one() { return new Shop(); } }
        class Shop { @GET public String show() { return ""; } @Path("staff") public Staff staff() { return null; } }
        class Staff { @DELETE @Path("{id}") public void remove() {} }
        class Unreached { @GET @Path("never") public String show() { return ""; } }
    expect:
      matches: ['route:/shops/:shop[method=GET]', 'route:/shops/:shop/staff/:id[method=DELETE]']
      no_matches: ['route:/**/never', 'route:/shops/:shop/staff']
