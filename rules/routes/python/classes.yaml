# yaml-language-server: $schema=../../../docs/pack.schema.json
# Views that are classes, with the methods and settings that they define or inherit.
defaults: {languages: [python], roles: [source], along: true}

kinds:
  python-class:
    about: A class, once for each of its bases.
    private: true
    attrs: {name: its name, base: a reference to the base, written: the base's name}
  python-member:
    about: A class that defines a method or setting.
    private: true
    attrs: {name: the member's name, function: a reference to a method, text: "a setting's values, with spaces between"}
  python-view: {about: A reference to a class whose inheritance is wanted., private: true}
  python-ancestor:
    about: A view, once for itself and each class above it.
    private: true
    attrs: {class: that class, depth: how far above it is, name: its name, origin: its module and name in a library}
  python-inherited:
    about: A view with a member, its own or else the nearest ancestor's.
    private: true
    like: python-member
    attrs: {depth: how far above it is defined}
  python-view-member: {about: A view with the member that counts., private: true, like: python-inherited}

extractors:
  - id: python-views/classes
    replaces: [drf/class, drf/base]
    class: {name: $NAME, base: {optional: true, name: $WRITTEN, any: [{value: $BASE}, {as: $BASE}]}}
    emit: {python-class: '{match|ref}', name: '{NAME}', base: '{BASE|ref}', written: '{WRITTEN}'}

  - id: python-routes/view-method
    replaces: [drf/action]
    class: {function: {name: $NAME, as: $METHOD}}
    emit: {python-member: '{match|ref}', name: '{NAME}', function: '{METHOD|ref}'}

  - id: python-views/settings
    field:
      name:
        as: $NAME
        is: [lookup_field, lookup_url_kwarg, http_method_names,
             route_base, resource_name, version, include_route_methods, exclude_route_methods]
      value: [None, $VALUE]
      class: {as: $CLASS}
    emit: {python-member: '{CLASS|ref}', name: '{NAME}', text: "{VALUE and (VALUE|text|join:' ' or '/')}"}

  # A helper or a loop may pass these on, so no route names them.
  - id: python-views/answering
    class: {function: {name: [get, post, put, patch, delete]}, base: {}}
    emit: {python-view: '{match|ref}'}

  - id: flask/as-view
    call: {on: $CLASS, name: as_view}
    emit: {symbol: '{match|ref}', to: '{CLASS|ref}'}

links:
  - {id: python-views/class-identity, from: python-class, set: {value: '{value|resolve}'}}
  - {id: python-views/member-identity, from: python-member, set: {value: '{value|resolve}'}}
  - {id: python-views/routed, from: python-route, if: by_class, emit: {python-view: '{handler}'}}

  - id: python-views/selves
    from: python-view
    best: {of: '{value|resolve}', by: ['{file}'], in: repo}
    emit: {python-ancestor: '{value|resolve}', class: '{value|resolve}', depth: '0'}

  - id: python-views/ancestors
    from: python-ancestor
    join: {as: above, kind: python-class, on: {value: '{class}'}, if: above.base and depth < '12', in: repo, take: all}
    emit:
      python-ancestor: '{value}'
      class: '{above.base|resolve}'
      depth: "{depth|plus:'1'}"
      name: '{above.base|origin|name or above.written}'
      origin: '{above.base|origin}'
    repeat: true

  - id: python-views/inherited
    from: python-ancestor
    join: {as: member, kind: python-member, on: {value: '{class}'}, in: repo, take: all}
    emit: {python-inherited: '{value}', name: '{member.name}', function: '{member.function}', text: '{member.text}', depth: '{depth}'}

  - id: python-views/overrides
    from: python-inherited
    best: {of: '{value} {name}', by: ['{depth}'], in: repo}
    emit: {python-view-member: '{value}', copy: true}

  - id: python-routes/class-method
    replaces: [python-routes/class-answered]
    from: composed-route
    where: {by_class: .+, family: python}
    join:
      as: verb
      kind: python-view-member
      on: {value: '{handler|resolve}'}
      where: {verb.name: get|post|put|patch|delete|head|options}
      in: repo
      take: all
    emit: {composed-route: '{value}', copy: true, method: '{verb.name|upper}', by_class: ''}
    drop: true

tests:
  - name: python-views-inherit-their-verbs
    files:
      base.py: "from flask.views import MethodView\nclass Removable(MethodView):\n    def delete(self): ...\n"
      app.py: |
        from flask import Flask
        from base import Removable
        app = Flask(__name__)
        class Note(Removable):
            def put(self): ...
        app.add_url_rule("/note", view_func=Note.as_view("note"))
    expect:
      matches: ['route:/note[method=DELETE][handler=Note]', 'route:/note[method=PUT]']
      no_matches: ['route:/note[method=GET]']
