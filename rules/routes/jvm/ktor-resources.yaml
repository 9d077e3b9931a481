# yaml-language-server: $schema=../../../docs/pack.schema.json
# Ktor's type-safe routing: `get<Articles> { }` answers at the path of the `@Resource` class. Plain routing is in ktor.yaml.
defaults:
  languages: [kotlin]
  roles: [source]
  emit:
    endpoint: {framework: ktor, family: ktor, rewrite: ktor-path}
    route-scope: {family: ktor, rewrite: ktor-path}

kinds:
  ktor-resource:
    about: A reference to a `@Resource` class.
    private: true
    attrs: {path: its path, parent: the resource whose path is still to be put in front}
  ktor-resource-property:
    about: A reference to the type of a resource's property.
    private: true
    attrs: {of: the resource}
  ktor-typed-call:
    about: A reference to the resource that a routing call names.
    private: true
    attrs: {method: the HTTP method unless the call only groups others, handler: the block that answers}

extractors:
  - id: ktor/resources
    mentions: &resources 'io\.ktor\.resources'
    class: {decorator: &resource {name: Resource, args: {0|path: $PATH}}}
    emit: {ktor-resource: '{match|ref}', path: "{PATH|text or '/'}"}

  - id: ktor/resource-properties
    mentions: *resources
    class: {decorator: *resource, field: {type: $TYPE}}
    emit: {ktor-resource-property: '{TYPE|ref}', of: '{match|ref}'}

  # A call on a receiver is the HTTP client's.
  - id: ktor/typed-calls
    mentions: 'io\.ktor\.server\.resources'
    call:
      callee: {is: [get, post, put, patch, delete, head, options, resource], as: $VERB}
      types: {0: $RESOURCE}
      block: $BODY
      not: [{on: {}}, {args: {0: {}}}]
    emit:
      {ktor-typed-call: '{RESOURCE|ref}', method: "{VERB != 'resource' and VERB|upper}", handler: '{BODY|ref}',
       over: '{BODY|ref}', at: '{match|ref}'}

links:
  - {id: ktor/resource-identity, from: ktor-resource, set: {value: '{value|resolve}'}}
  - {id: ktor/resource-property-identity, from: ktor-resource-property, set: {value: '{value|resolve}', of: '{of|resolve}'}}

  # Nesting a class adds nothing to its path; a property of another resource's type does.
  - id: ktor/resource-parents
    from: ktor-resource
    join:
      - {as: property, kind: ktor-resource-property, on: {of: '{value}'}, in: file, take: list}
      - {as: parent, kind: ktor-resource, on: {value: '{property.value}'}, if: parent.value != value, in: repo, take: optional}
    set: {parent: '{parent.value}'}

  - id: ktor/resource-paths
    from: ktor-resource
    join: {as: above, kind: ktor-resource, on: {value: '{parent}'}, if: not above.parent, in: repo}
    set: {path: '{above.path}/{path}', parent: ''}
    repeat: true

  - id: ktor/typed-routes
    from: ktor-typed-call
    join: {as: resource, kind: ktor-resource, on: {value: '{value|resolve}'}, in: repo}
    emit:
      - {endpoint: '{resource.path}', method: '{method}', handler: '{handler}', if: '{method}'}
      - {route-scope: '{resource.path}', if: '{not method}'}

tests:
  - name: ktor-resources-follow-their-parents
    files:
      src/main/kotlin/Shelves.kt: |
        import io.ktor.resources.*

        @Resource("/shelves")
        class Shelves(val sort: String? = null) {
          @Resource("{id}")
          class One(val id: Long, val all: Shelves = Shelves()) {
            @Resource("label")
            class Label(val shelf: One)
          }
          @Resource("/stock")
          class Stock
        }
      src/main/kotlin/App.kt: |
        import io.ktor.server.resources.*
        import io.ktor.server.routing.*

        fun Application.module() {
          routing {
            route("/v1") {
              put<Shelves.One.Label> { label -> client.delete<Shelves> { } }
            }
            get<Shelves.Stock> { }
            resource<Shelves.One> { post("move") { } }
          }
        }
    expect:
      matches:
        - route:/v1/shelves/:id/label[method=PUT][handler_line=7]
        - route:/stock[method=GET]
        - route:/shelves/:id/move[method=POST]
      no_facts: {route: [/shelves, /v1/shelves, /shelves/stock, /move, /v1/label]}
