# yaml-language-server: $schema=../../../docs/pack.schema.json
# The routes of `devise_for`, which depend on the modules that the model turns on.
rewrites:
  devise-controllers:
    - ['^database_authenticatable$', sessions]
    - ['^registerable$', registrations]
    - ['^recoverable$', passwords]
    - ['^confirmable$', confirmations]
    - ['^lockable$', unlocks]
  devise-routes:
    - ['^sessions$', 'GET POST /sign_in, DELETE /sign_out']
    - ['^registrations$', 'GET /sign_up, GET /edit, GET /cancel, POST PUT PATCH DELETE /']
    - ['^passwords$', 'GET /password/new, GET /password/edit, POST PUT PATCH /password']
    - ['^confirmations$', 'GET /confirmation/new, GET POST /confirmation']
    - ['^unlocks$', 'GET /unlock/new, GET POST /unlock']

extractors:
  - id: devise/mapping
    files: ['**/config/routes.rb', '**/config/routes/**/*.rb']
    roles: [source]
    gate: devise_for
    syntax: {kind: call, regex: '^devise_for[ (]+:(?<name>\w+)'}
    # With `path_names` any segment may be another word.
    unless: {match: '(?s).*(path_names|skip\W+all\b).*'}
    let:
      path: '{match|match:''\bpath\b[:\s=>]+?\s*(?::\w+|[\x22\x27][^\x22\x27]*)''|match:''[\w/-]*$''|first|prefix:''/''}'
    emit:
      devise-mapping: '{path|or:name}'
      model: "{match|match:'class_name\\W+([\\w:]+)'|match:'\\w+$'|snake|or:name|singular}"
      only: "{match|match:'\\bonly\\b[:\\s=>]*?\\s*(:\\w+|%?\\w?[\\[(][^\\])]*)'}"
      skip: "{match|match:'\\bskip\\b[:\\s=>]*?\\s*(:\\w+|%?\\w?[\\[(][^\\])]*)'}"

  - id: devise/modules
    files: ['**/app/models/**/*.rb']
    roles: [source]
    when: package:devise
    regex: '^\s*devise[ (]+(?<modules>(?::\w+[,\s]*)+)'
    emit:
      devise-controller: "{modules|match:'\\w+'|rewrite:'devise-controllers'|keep:'s$'}"
      model: '{file.stem}'

links:
  - id: devise/routes
    from: devise-mapping
    join: [{as: controller, kind: devise-controller, on: {model: '{model}'}, take: all}]
    let: {route: "{controller.value|rewrite:'devise-routes'|split:', '}"}
    emit:
      endpoint: "{value}{route|match:'/.*'}"
      if: "{only|or:controller.value|match:'\\w+'|plural|is:controller.value}"
      unless: "{skip|match:'\\w+'|plural|is:controller.value}"
      method: "{route|match:'[A-Z]+'}"
      framework: rails
      family: rack

tests:
  - name: devise-routes-follow-the-model
    files:
      Gemfile: "gem 'rails'\ngem 'devise'\n"
      config/routes.rb: |
        Rails.application.routes.draw do
          devise_for :users, skip: [:registrations]
          scope("staff") { devise_for :admins, path: "", only: :sessions }
        end
      app/models/user.rb: |
        class User < ApplicationRecord
          # devise :confirmable
          devise :database_authenticatable, :registerable,
                 :recoverable, :validatable
        end
      app/models/admin.rb: "class Admin < ApplicationRecord\n  devise :database_authenticatable, :recoverable\nend\n"
    expect:
      facts: {route: [/users/sign_in, /users/password/new, /staff/sign_in]}
      matches: ['route:/users/sign_out[method=DELETE]']
      no_facts: {route: [/users/sign_up, /users/confirmation, /staff/password]}
