# yaml-language-server: $schema=../../docs/pack.schema.json
# Server frameworks for Go, Rust, Elixir and Swift.
rules:
  - id: frameworks/actix-web
    field: stack.frameworks
    value: actix-web
    name: Actix Web
    url: https://actix.rs
    signals:
      - cargo:actix-web

  - id: frameworks/axum
    field: stack.frameworks
    value: axum
    name: axum
    url: https://github.com/tokio-rs/axum
    signals:
      - cargo:axum

  - id: frameworks/beego
    field: stack.frameworks
    value: beego
    name: Beego
    url: https://github.com/beego/beego
    signals:
      - go:github.com/{beego,astaxie}/beego

  - id: frameworks/chi
    field: stack.frameworks
    value: chi
    name: chi
    url: https://go-chi.io
    signals:
      - go:github.com/go-chi/chi
      - golang:github.com/go-chi/chi

  - id: frameworks/echo
    field: stack.frameworks
    value: echo
    name: Echo
    url: https://echo.labstack.com
    signals:
      - go:github.com/labstack/echo
      - golang:github.com/labstack/echo

  - id: frameworks/fiber
    field: stack.frameworks
    value: fiber
    name: Fiber
    url: https://gofiber.io
    signals:
      - go:github.com/gofiber/fiber
      - golang:github.com/gofiber/fiber

  - id: frameworks/gin
    field: stack.frameworks
    value: gin
    name: Gin
    url: https://gin-gonic.com
    signals:
      - go:github.com/gin-gonic/gin
      - golang:github.com/gin-gonic/gin

  - id: frameworks/go-kit
    field: stack.frameworks
    value: go-kit
    name: Go kit
    url: https://gokit.io
    signals:
      - go:github.com/go-kit/kit

  - id: frameworks/go-zero
    field: stack.frameworks
    value: go-zero
    name: go-zero
    url: https://go-zero.dev
    signals:
      - go:github.com/zeromicro/go-zero

  - id: frameworks/goframe
    field: stack.frameworks
    value: goframe
    name: GoFrame
    url: https://goframe.org
    signals:
      - go:github.com/gogf/gf

  - id: frameworks/gorilla-mux
    field: stack.frameworks
    value: gorilla-mux
    name: Gorilla mux
    url: https://github.com/gorilla/mux
    signals:
      - go:github.com/gorilla/mux
      - golang:github.com/gorilla/mux

  - id: frameworks/huma
    field: stack.frameworks
    value: huma
    name: Huma
    url: https://huma.rocks
    signals:
      - go:github.com/danielgtaylor/huma

  - id: frameworks/kratos
    field: stack.frameworks
    value: kratos
    name: Kratos
    url: https://go-kratos.dev
    signals:
      - go:github.com/go-kratos/kratos

  - id: frameworks/phoenix
    field: stack.frameworks
    value: phoenix
    name: Phoenix
    url: https://www.phoenixframework.org
    signals:
      - hex:phoenix
      - import:Phoenix.{Endpoint,Router}[ecosystem=hex]

  - id: frameworks/phoenix-liveview
    field: stack.frameworks
    value: phoenix-liveview
    name: Phoenix LiveView
    url: https://hexdocs.pm/phoenix_live_view
    signals:
      - package:phoenix_live_view[ecosystem=hex]
      - import:Phoenix.{LiveView,Component}[ecosystem=hex]

  - id: frameworks/poem
    field: stack.frameworks
    value: poem
    name: Poem
    url: https://github.com/poem-web/poem
    signals:
      - cargo:poem

  - id: frameworks/rocket
    field: stack.frameworks
    value: rocket
    name: Rocket
    url: https://rocket.rs
    signals:
      - cargo:rocket

  - id: frameworks/vapor
    field: stack.frameworks
    value: vapor
    name: Vapor
    url: https://vapor.codes
    signals:
      - swift:vapor
      - import:Vapor[ecosystem=swift]

  - id: frameworks/warp
    field: stack.frameworks
    value: warp
    name: warp
    url: https://github.com/seanmonstar/warp
    signals:
      - cargo:warp

tests:
  - name: go-framework-and-a-sibling-module
    why: A module path carries its major version, and a module of the same owner is not the framework.
    files:
      go.mod: "module acme.example/api\n\nrequire (\n\tgithub.com/labstack/echo/v4 v4.12.0\n\tgithub.com/go-chi/cors v1.2.1\n)\n"
      main.go: "package main\n\nimport (\n\t\"github.com/go-chi/cors\"\n\t\"github.com/labstack/echo/v4\"\n)\n"
    expect: {asserted: [echo], not_asserted: [chi], majors: {echo: 4}}

  - name: go-import-with-a-stale-indirect-line
    files:
      go.mod: "module acme.example/api\n\nrequire github.com/gin-gonic/gin v1.10.0 // indirect\n"
      main.go: "package main\n\nimport \"github.com/gin-gonic/gin\"\n"
    expect: {levels: {gin: high}}

  - name: phoenix-endpoint
    files:
      mix.exs: |
        defmodule Shop.MixProject do
          defp deps do
            [{:phoenix, "~> 1.7"}, {:phoenix_live_view, "~> 1.0"}]
          end
        end
      lib/shop_web/endpoint.ex: "defmodule ShopWeb.Endpoint do\n  use Phoenix.Endpoint, otp_app: :shop\nend\n"
    expect: {levels: {phoenix: high, phoenix-liveview: low}}
