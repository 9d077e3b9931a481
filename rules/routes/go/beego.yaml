# yaml-language-server: $schema=../../../docs/pack.schema.json
# Beego, whose package-level functions add routes to the one application, alone or in nested namespaces.
defaults:
  languages: [go]
  roles: [source]
  mentions: '"github\.com/(?:astaxie/beego|beego/beego(?:/v2/server/web)?)"'

kinds:
  beego-call:
    about: The path in a call that adds a route if its `callee` is Beego's.
    private: true
    attrs:
      callee: a reference to what is called
      method: an HTTP method
      handler: a reference to what answers
      controller: a reference to its controller
      by_verb: the controller answers with its methods `Get`, `Post` and so on
  beego-included: {about: A reference to a controller whose annotations give its routes., private: true}

rewrites:
  beego-path:
    - ['(:\w+)(?:\([^/]*\)|:int|:string)', '$1']
    - ['/\?(:\w+)', '/$1?']
    - ['\*\.\*', '*']

extractors:
  # Router("/a", &Shop{}, "get,post:List;delete:Clear")
  - id: beego/controllers
    call:
      callee: $CALLEE
      name: [Router, NSRouter]
      args: {0: $PATH, 1: $CONTROLLER, 2: {kind: string, as: $MAPPINGS, optional: true}}
    let: {mapping: "{MAPPINGS|text|split:';'}", action: "{mapping|split:':'|last|trim}"}
    emit:
      - beego-call: "{PATH|text or '/'}"
        callee: '{CALLEE|ref}'
        controller: '{CONTROLLER|ref}'
        by_verb: 'true'
        unless: '{MAPPINGS}'
      - beego-call: "{PATH|text or '/'}"
        callee: '{CALLEE|ref}'
        method: "{mapping|split:':'|first|upper|replace:'[*]','ANY'}"
        handler: '{CONTROLLER|ref}.{action}'
        controller: '{CONTROLLER|ref}'
        if: '{MAPPINGS}'

  - id: beego/functions
    call:
      callee: $CALLEE
      name:
        is: [Get, Post, Put, Patch, Delete, Head, Options, Any, NSGet, NSPost, NSPut, NSPatch, NSDelete, NSHead, NSOptions, NSAny]
        as: $VERB
      args: {0: $PATH, 1: $HANDLER}
    emit: {beego-call: "{PATH|text or '/'}", callee: '{CALLEE|ref}', method: "{VERB|replace:'^NS',''|upper}", handler: '{HANDLER|ref}'}

  - id: beego/namespaces
    call: {name: [NewNamespace, NSNamespace], args: {0: $PREFIX}}
    emit: {route-scope: "{PREFIX|text or '/'}", rewrite: beego-path, family: beego}

  # `// @router /a [get,post]` above a method holds wherever its controller is included.
  - id: beego/annotations
    mentions: '//\s*@router\s'
    function: {on: {type: {name: $CONTROLLER}}, comment: $COMMENT}
    where: {COMMENT: '//\s*@router\s.*'}
    let: {verb: "{COMMENT|match:'\\s\\[([\\w, ]+)\\]'|split:','|trim|upper or 'GET'}"}
    emit:
      endpoint: "{COMMENT|match:'@router\\s+(\\S+)'}"
      method: '{verb}'
      on: '{CONTROLLER|ref}'
      handler: '{match|ref}'
      mounted: 'true'
      framework: beego
      rewrite: beego-path
      family: beego

  - id: beego/included-controllers
    call: {name: [Include, NSInclude], args: {'*': $CONTROLLER}}
    emit: {beego-included: '{CONTROLLER|ref}'}

links:
  - id: beego/other-calls
    from: beego-call
    unless: {callee|origin: 'github\.com/(?:astaxie|beego)/beego[\w/]*\.\w+'}
    drop: true

  - id: beego/methods-of-controllers
    from: beego-call
    let: {verb: "{by_verb and 'Get Post Put Patch Delete Head Options'|split:' '}"}
    emit: {beego-call: '{value}', copy: true, method: '{verb|upper}', handler: '{controller}.{verb}', if: '{verb}'}

  # A controller refuses the methods that it does not define.
  - id: beego/endpoints
    from: beego-call
    where: {method: .+}
    join: {as: defined, kind: definition, on: {place: '{handler|resolve}'}, in: repo, take: optional}
    let: {verb: "{method|split:','|trim}"}
    if: defined.value or not by_verb
    emit: {endpoint: '{value}', method: '{verb}', handler: '{handler}', framework: beego, rewrite: beego-path, family: beego}

  # Annotations take effect through a generated file. Where actions are mapped by hand, they may only serve the API's docs.
  - id: beego/annotated-controllers
    from: beego-included
    join: {as: mapped, kind: beego-call, if: mapped.controller|resolve == value|resolve, take: none}
    emit: {route-mount: /, target: '{value}', family: beego}

tests:
  - name: beego-controllers-functions-and-namespaces
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/beego/beego/v2 v2.3.0\n"
      controllers/cart.go: |
        package controllers

        type Cart struct{ web.Controller }

        func (c *Cart) Get() {}
        func (c *Cart) Add() {}
        func (c *Cart) Clear() {}

        // @router /spare [get]
        func (c *Cart) Show() {}

        type Bill struct{ web.Controller }

        // Total sums the lines.
        // @router /total [get,post]
        func (b *Bill) Total() {}
      routers/router.go: |
        package routers

        import (
          "example.com/shop/controllers"
          beego "github.com/beego/beego/v2/server/web"
        )

        func init() {
          beego.Router("/cart", &controllers.Cart{})
          beego.Router("/lines/:id([0-9]+)", &controllers.Cart{}, "post,put:Add;delete:Clear")
          beego.AddNamespace(beego.NewNamespace("/v1",
            beego.NSNamespace("/tags", beego.NSGet("/?:name", tags)),
            beego.NSNamespace("/cart", beego.NSInclude(&controllers.Bill{}, &controllers.Cart{})),
            beego.NSRouter("/reset", &controllers.Cart{}, "*:Clear"),
          ))
          cache.Get("/key", &value)
        }
    expect:
      facts: {route: [/v1/tags, '/v1/tags/:name']}
      matches:
        - 'route:/cart[method=GET][handler=Get]'
        - 'route:/lines/:id[method=PUT][handler=Add]'
        - 'route:/lines/:id[method=DELETE][handler=Clear]'
        - 'route:/v1/reset[method=ANY]'
        - 'route:/v1/cart/total[method=POST][handler=Total]'
      no_matches: ['route:/cart[method=POST]']
      no_facts: {route: [/key, /reset, /total, /spare, /v1/cart/spare]}
