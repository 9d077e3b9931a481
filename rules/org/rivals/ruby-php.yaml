# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in Ruby and PHP: a team picks one of each group.
tallies:
  - id: rivals/ruby-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several HTTP clients are in use: {counts}. Which should new code use?'
    options:
      - {value: faraday, count: 'app-code:Faraday.'}
      - {value: httparty, count: 'app-code:HTTParty'}
      - {value: rest-client, count: 'app-code:RestClient.'}
      - value: http.rb
        count: >-
          given(package:http[ecosystem=gem]) and (app-code:HTTP.get or app-code:HTTP.post or app-code:HTTP.timeout or
          app-code:HTTP.headers)

  - id: rivals/ruby-authorization
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several authorization gems are in use: {counts}. Which should new code use?'
    options:
      - {value: pundit, count: 'given(package:pundit) and path:app/policies/**/*_policy.rb'}
      - {value: cancancan, count: 'app-code:load_and_authorize_resource or app-code:CanCan::Ability'}
      - {value: action-policy, count: 'given(package:action_policy) and path:app/policies/**/*_policy.rb'}

  - id: rivals/ruby-test-frameworks
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: "use {value}{others|keep:'.'|prefix:', never '|or:''}"
    ask: 'Several test frameworks are in use: {counts}. Which should new code use?'
    options:
      - {value: rspec, count: 'path:spec/**/*_spec.rb'}
      - {value: minitest, count: 'path:test/**/*_test.rb and given(code:"ActiveSupport::TestCase" or code:"Minitest::")', ban: false}

  - id: rivals/php-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several HTTP clients are in use: {counts}. Which should new code use?'
    options:
      - {value: guzzle, count: 'app-import:GuzzleHttp\{Client,ClientInterface}'}
      - {value: symfony-http-client, count: 'app-import:Symfony\{Component,Contracts}\HttpClient'}
      - {value: laravel-http, count: 'app-import:Illuminate\Support\Facades\Http'}

  - id: rivals/php-dates
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several date libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: carbon, count: 'app-import:{Carbon,Illuminate\Support\Carbon}'}
      - {value: chronos, count: 'app-import:Cake\Chronos'}

  - id: rivals/php-mocking
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several mocking libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: mockery, count: 'php:Mockery'}
      - {value: prophecy, count: 'php:Prophecy'}

tests:
  - name: rivals-ruby
    why: Ruby shows its libraries by constants and folders; a policies folder alone names no gem.
    files:
      Gemfile: "gem 'faraday'\ngem 'pundit'\n"
      app/policies/a_policy.rb: &app "Faraday.get(url) # was HTTParty\n"
      app/policies/b_policy.rb: *app
      app/policies/c_policy.rb: *app
      spec/a_spec.rb: &spec "RSpec.describe Shop\n"
      spec/b_spec.rb: *spec
      spec/c_spec.rb: *spec
      test/run_test.rb: "RSpec::Core::Runner.run([])\n"
    expect:
      asserted: [org.preferred_libraries=faraday, org.preferred_libraries=pundit, org.preferred_libraries=rspec]
      not_asserted: [org.preferred_libraries=action-policy, org.preferred_libraries=minitest]

  - name: rivals-php
    why: Laravel's Carbon is Carbon, and Guzzle's PSR-7 classes are not its client.
    files:
      composer.json: '{}'
      app/a.php: &php '<?php use Illuminate\Support\Carbon; use GuzzleHttp\Psr7\Uri; use Illuminate\Support\Facades\Http;'
      app/b.php: *php
      app/c.php: *php
    expect:
      asserted: [org.preferred_libraries=carbon, org.preferred_libraries=laravel-http]
      not_asserted: [org.preferred_libraries=guzzle]
