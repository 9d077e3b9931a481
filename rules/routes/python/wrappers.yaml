# yaml-language-server: $schema=../../../docs/pack.schema.json
# An application that is mounted inside a call, as in `app.mount("/shop", CORSMiddleware(shop))`.
kinds:
  python-mounted-app:
    about: The path of a mounted application, and of each that it wraps.
    private: true
    like: route-mount
    attrs: {wrapped: it is not the outermost}

links:
  # Middleware passes requests on as they are. Any other call may do so.
  - id: python-wrappers/unwrap
    from: python-mounted-app
    join:
      - {as: call, kind: python-call, on: {value: '{target|resolve}'}, if: call.app, in: repo}
      - {as: callable, kind: python-member, on: {value: '{call.callee|resolve}', name: __call__}, in: repo, take: optional}
      - {as: class, kind: python-class, on: {value: '{call.callee|resolve}'}, in: repo, take: list}
    let:
      middleware: "{callable.value or (call.callee|origin or class.base|origin)|keep:'(?i)middleware'}"
    emit: {python-mounted-app: '{value}', copy: true, target: '{call.app}', wrapped: 'true', partial: '{partial or not middleware}'}
    repeat: true

  - id: python-wrappers/mount
    from: python-mounted-app
    where: {wrapped: 'true'}
    emit:
      route-mount: '{value}'
      target: '{target}'
      on: '{on}'
      partial: '{partial}'
      why: "{partial and 'its application is handed to a call whose result is mounted'}"
      rewrite: python-path
      family: python

tests:
  - name: fastapi-applications-in-middleware
    files:
      main.py: |
        from fastapi import FastAPI
        from starlette.middleware.cors import CORSMiddleware
        from starlette.routing import Mount
        class Timed:
            async def __call__(self, scope, receive, send): ...
        def build():
            made = FastAPI()
            made.add_api_route("/top", top)
            return made
        app = FastAPI(); shop = FastAPI(); blog = FastAPI(); wiki = FastAPI(); chat = FastAPI()
        app.add_api_route("/up", up)
        shop.add_api_route("/cart", cart)
        blog.add_api_route("/posts", posts)
        wiki.add_api_route("/pages", pages)
        chat.add_api_route("/rooms", rooms)
        app.mount("/shop", Timed(CORSMiddleware(app=shop)))
        app.mount("/tags", Timed(build()))
        blog = Timed(blog)
        app.mount("/blog", blog)
        app.routes.append(Mount("/wiki", app=Timed(wiki)))
        app.mount("/chat", protect(chat))
        app.mount("/docs", describe(app))
    expect:
      matches:
        - route:/up[partial!=true]
        - route:/shop/cart[partial!=true]
        - route:/tags/top[partial!=true]
        - route:/blog/posts[partial!=true]
        - route:/wiki/pages[partial!=true]
        - route:/chat/rooms[partial=true]
      no_facts: {route: [/cart, /top, /posts, /pages, /rooms, /docs/up]}
