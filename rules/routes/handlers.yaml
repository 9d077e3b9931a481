# yaml-language-server: $schema=../../docs/pack.schema.json
# Finds the function or class that answers each route.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  roles: [source]

kinds:
  definition:
    about: A function or class, with a reference to it.
    attrs:
      name: unless it has none
      place: where that reference ends
      is_action: its file lies where a framework looks for handlers, so it is always read
  endpoint:
    attrs:
      controller: the class that answers, as the route names it
      handler_name: the name of the function that answers
      handler_file: the file that holds it, where the framework's rules say so
  composed-route:
    attrs:
      answered_in: the file where its `handler` is defined
      handler_line: the line of the function that answers

extractors:
  - id: handlers/functions
    along: true
    function: {name: '$NAME?'}
    emit: &definition {definition: '{match|ref}', name: '{NAME}', at: '{NAME|ref}'}

  - id: handlers/classes
    along: true
    class: {name: $NAME}
    emit: *definition

  # These frameworks find a handler by its name, so no reference leads to its file.
  - id: handlers/actions
    files: ['**/app/controllers/**/*_controller.rb', '**/{Http/Controllers,src/Controller}/**/*.php', '**/app/**/route.{,*.}{js,jsx,ts,tsx,mjs,mts,go}']
    function: {name: $NAME}
    emit: {definition: '{match|ref}', name: '{NAME}', at: '{NAME|ref}', is_action: 'true'}

links:
  - id: handlers/places
    from: definition
    set: {place: '{value|resolve}'}

  - id: handlers/by-reference
    from: composed-route
    join: {as: found, kind: definition, on: {place: '{handler|resolve}'}, in: repo}
    set: {handler_name: '{handler_name or found.name}', answered_in: '{found.file}', handler_line: '{found.line}'}

  # PHP names a controller in a string, and whether another file happens to be parsed must not matter.
  - id: handlers/by-name
    from: route
    unless: {handler_line: .+}
    join: {as: found, kind: definition, on: {file: '{handler_file}', name: '{handler}'}, in: repo, if: found.is_action or found.file.language != 'php'}
    set: {handler_line: '{found.line}'}

tests:
  - name: handlers-in-other-files
    files:
      package.json: '{"dependencies": {"express": "^5.0.0"}}'
      app.js: |
        const app = require('express')();
        const orders = require('./orders');
        app.get('/orders', orders.list);
        app.get('/up', (req, res) => res.end());
      orders.js: |
        const limit = 20;
        function list(req, res) { res.json([]); }
        module.exports = { list };
    expect:
      matches:
        - route:/orders[handler=list][handler_file=orders.js][handler_line=2]
        - route:/up[handler_file=app.js][handler_line=4]
      no_matches: ['route:/up[handler~"."]']
  - name: handlers-that-a-string-names
    files:
      Gemfile: "gem 'rails'\n"
      config/routes.rb: "Rails.application.routes.draw do\n  get '/cart', to: 'carts#show'\nend\n"
      app/controllers/carts_controller.rb: "class CartsController < ApplicationController\n  def show\n  end\nend\n"
    expect:
      matches: ['route:/cart[handler=show][handler_file=app/controllers/carts_controller.rb][handler_line=2]']
