# yaml-language-server: $schema=../../../docs/pack.schema.json
# An application's own subclasses of APIRouter and Blueprint, which may bring a prefix.
defaults: {languages: [python], roles: [source], along: true}

kinds:
  python-instance: {about: A reference to a router that a call makes., private: true, attrs: {class: a reference, prefix: the call's}}

extractors:
  - id: python-router-classes/prefix
    call: {name: __init__, args: {prefix|url_prefix: {kind: text, not: {kind: name}, as: $PREFIX}}, class: {as: $CLASS}}
    emit: {python-member: '{CLASS|ref}', name: __init__.prefix, text: '{PREFIX|text}'}

links:
  - id: python-router-classes/instances
    from: python-route
    best: {of: '{on|resolve}', by: ['{file}', '{line}'], in: repo}
    join: {as: call, kind: python-call, on: {value: '{on|resolve}'}, in: repo}
    emit: [{python-instance: '{on}', class: '{call.callee}', prefix: '{call.prefix}', at: call}, {python-view: '{call.callee}'}]

  - id: python-router-classes/mounts
    from: python-instance
    join:
      - as: base
        kind: python-ancestor
        on: {value: '{class|resolve}'}
        where: {base.origin: '(fastapi|flask)\.(.*\.)?(APIRouter|Blueprint)'}
        in: repo
      - {as: own, kind: python-view-member, on: {value: '{base.value}', name: __init__.prefix}, in: repo, take: optional}
    emit:
      - {route-mount: /, target: '{value}', expected: 'true', family: python}
      - {route-mount: '{own.text}', unless: '{prefix}', target: '{value}', own: 'true', family: python, rewrite: python-path}

tests:
  - name: python-router-subclasses
    files:
      base.py: |
        from fastapi import APIRouter
        class Guarded(APIRouter): ...
        class Staff(Guarded):
            def __init__(self, **options):
                super().__init__(prefix="/staff", **options)
      main.py: |
        from fastapi import FastAPI
        from base import Guarded, Staff
        tills = Staff()
        spare = Guarded()
        @tills.get("/tills")
        def index(): ...
        @spare.get("/pens")
        def pens(): ...
        FastAPI().include_router(tills, prefix="/v1")
    expect:
      matches: ['route:/v1/staff/tills', 'route:/pens[partial=true]']
      no_facts: {route: [/v1/tills]}
