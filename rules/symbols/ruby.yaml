# yaml-language-server: $schema=../../docs/pack.schema.json
# What Ruby names stand for. Classes and constants are global, so they are shared across the unit.
modules:
  - id: modules/ruby
    languages: [ruby]
    roots: [lib]
    endings: ['.rb']
    shared: unit
    defines: '\b(class|module)\s+([\w:]+::)?NAME\b|^def NAME\b|^\s*NAME\s*=[^=~]'

extractors:
  - id: ruby-symbols/class
    languages: [ruby]
    along: true
    syntax:
      kind: class
      child: {field: name, regex: '(?<name>\w+)$'}
    emit: {symbol: '{name}', to: '{match|ref}'}

  - id: ruby-symbols/method
    languages: [ruby]
    along: true
    syntax:
      kind: method
      child: {field: name, as: NAME}
      inside: {optional: true, kind: [class, module], as: OWNER}
    emit: {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}

  - id: ruby-symbols/text
    languages: [ruby]
    along: true
    syntax:
      kind: assignment
      all:
        - child: {field: left, kind: [constant, identifier], as: NAME}
        - child:
            field: right
            any:
              - {kind: &texts [string, simple_symbol, array, string_array, symbol_array], as: VALUE}
              - {kind: call, regex: '\.freeze$', child: {field: receiver, kind: *texts, as: VALUE}}
    emit:
      - {symbol: '{NAME}', text: '{VALUE|text}', if: "{NAME|keep:'^[A-Z]'}"}
      - {symbol: '{NAME}', text: '{VALUE|text}', over: '{enclosing|ref}', unless: "{NAME|keep:'^[A-Z]'}"}

  - id: ruby-symbols/each
    languages: [ruby]
    along: true
    syntax:
      kind: call
      all:
        - child: {field: receiver, kind: [array, string_array, symbol_array, identifier, constant], as: LIST}
        - child: {field: method, regex: '^each$'}
        - child: {field: block, as: BODY, child: {kind: block_parameters, regex: '^\|\s*(?<name>\w+)\s*\|$'}}
    emit: {symbol: '{name}', text: '{LIST|text}', over: '{BODY|ref}'}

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
