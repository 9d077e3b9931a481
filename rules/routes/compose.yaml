# yaml-language-server: $schema=../../docs/pack.schema.json
# Framework packs emit endpoints, scopes and mounts. They may amend `composed-route` before it is published.
kinds:
  composed-route:
    about: An endpoint with its full path.
    like: endpoint
    attrs:
      by_class: its handler is a class with a method for each verb
      unprefixed: the application's global prefix does not apply

links:
  - id: routes/compose
    compose: {items: endpoint, scopes: route-scope, mounts: route-mount, into: composed-route}

  # A list of methods may be a variable, whose name is no method.
  - id: routes/unknown-methods
    from: composed-route
    unless: {method: 'GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|CONNECT|QUERY|SEARCH|PURGE|COPY|MOVE|LOCK|UNLOCK|MKCOL|PROPFIND|PROPPATCH|REPORT'}
    set: {method: ANY}

  - id: routes/publish
    from: composed-route
    emit:
      route: '{value}'
      method: "{method|or:'ANY'}"
      declared: '{declared}'
      framework: '{framework}'
      partial: '{partial}'
      why: "{partial and (why or 'a piece of the path is not known')}"
      handler: '{handler_name}'
      handler_file: '{answered_in or handler_file}'
      handler_line: '{handler_line}'

tests:
  - name: methods-from-a-variable
    files:
      main.go: |
        package main
        import "github.com/gorilla/mux"
        func add(r *mux.Router, verbs []string) {
          r.HandleFunc("/either", either).Methods(verbs...)
          r.HandleFunc("/files", files).Methods("PROPFIND")
        }
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.route("/sports", methods=[
            "POST",  # until every client can patch
        ])
        def sports(): ...
    expect:
      matches: ['route:/either[method=ANY]', 'route:/files[method=PROPFIND]', 'route:/sports[method=POST]']
      no_matches: ['route:/either[method!=ANY]', 'route:/sports[method!=POST]']
