# yaml-language-server: $schema=../../docs/pack.schema.json
# What Ruby names stand for. Classes and constants are global, so they are shared across the unit.
defaults: {languages: [ruby], along: true}

modules:
  - id: modules/ruby
    languages: [ruby]
    roots: [lib]
    endings: ['.rb']
    shared: unit
    defines: '\b(class|module)\s+([\w:]+::)?NAME\b|^def NAME\b|^\s*NAME\s*=[^=~]'

rewrites:
  # A::B::C becomes `A::B::C A::B A`, the order in which a constant is looked up.
  ruby-namespaces: [&outwards ['(\S+)::\w+$', '${0} ${1}'], *outwards, *outwards, *outwards]

extractors:
  - id: ruby-symbols/class
    class: {name: $NAME, modifier: class}
    emit: {symbol: '{NAME}', to: '{match|ref}'}

  - id: ruby-symbols/method
    function: {name: $NAME, not: {on: {}}, class: {as: $OWNER, optional: true}}
    emit: {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}

  - id: ruby-symbols/text
    variable: &text
      target: {as: $NAME, not: {on: {}}}
      value: [&literal {kind: [string, list], as: $VALUE}, {name: freeze, on: *literal}]
    where: &plain {NAME: '\w+'}
    emit: &constant {symbol: '{NAME}', text: '{VALUE|text}', over: "{NAME|drop:'^[A-Z]' and enclosing|ref}"}

  - {id: ruby-symbols/class-text, field: *text, where: *plain, emit: *constant}

  - id: ruby-symbols/each
    call: {on: {kind: [list, name], as: $LIST}, name: each, block: {params: {0: $ITEM}, not: {params: {1: {}}}, as: $BODY}}
    emit: {symbol: '{ITEM}', text: '{LIST|text}', over: '{BODY|ref}'}

tests:
  - name: ruby-constants-in-paths
    files:
      app.rb: |
        require "sinatra"
        API = "/api".freeze
        version = "v2"
        get("#{API}/#{version}/status") { "ok" }
        %w[terms privacy].each do |page|
          get("/#{page}") { erb page }
        end
    expect:
      facts: {route: [/api/v2/status, /terms, /privacy]}
      no_facts: {route: [/status]}
  - name: ruby-methods
    files:
      app.rb: |
        require "sinatra"
        class Desk
          def answer(call) = log(call)
        end
        get("/status") { "ok" }
    expect:
      facts: {route: [/status], symbol: [Desk, answer]}
      no_facts: {symbol: [log]}

  - name: ruby-lists-in-variables
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          GUIDES = %w[setup billing].freeze
          pages = ["terms", "imprint"]
          pages.each { |page| get "/#{page}", to: "pages#show" }
          GUIDES.each { |guide| get "/guides/#{guide}", to: "guides#show" }
        end
    expect:
      facts: {route: [/terms, /imprint, /guides/setup, /guides/billing]}
      no_facts: {route: [/guides/terms, /guides]}

  - name: ruby-constants-of-a-class
    files:
      app.rb: |
        class Shop < Sinatra::Base
          BASE = "/shop"
          get("#{BASE}/cart") { "ok" }
        end
    expect:
      facts: {route: [/shop/cart]}
