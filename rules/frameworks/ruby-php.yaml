# yaml-language-server: $schema=../../docs/pack.schema.json
# Ruby and PHP web frameworks.
rules:
  - id: frameworks/cakephp
    field: stack.frameworks
    value: cakephp
    name: CakePHP
    url: https://cakephp.org
    signals:
      - package:cakephp/cakephp
      - php:Cake\{Controller,Http,Routing}

  - id: frameworks/codeigniter
    field: stack.frameworks
    value: codeigniter
    name: CodeIgniter
    url: https://codeigniter.com
    signals:
      - package:{codeigniter4,codeigniter}/framework
      - php:CodeIgniter
      - code:"extends CI_Controller"

  - id: frameworks/filament
    field: stack.frameworks
    value: filament
    name: Filament
    url: https://filamentphp.com
    signals:
      - package:filament/filament
      - php:Filament

  - id: frameworks/grape
    field: stack.frameworks
    value: grape
    name: Grape
    url: https://www.ruby-grape.org
    signals:
      - gem:grape
      - code:"Grape::API"

  - id: frameworks/hanami
    field: stack.frameworks
    value: hanami
    name: Hanami
    url: https://hanamirb.org
    signals:
      - gem:hanami

  - id: frameworks/laminas
    field: stack.frameworks
    value: laminas
    name: Laminas MVC
    url: https://getlaminas.org
    signals:
      - package:laminas/laminas-mvc
      - php:Laminas\Mvc

  - id: frameworks/laravel
    field: stack.frameworks
    value: laravel
    name: Laravel
    url: https://laravel.com
    version: package:laravel/framework or package:illuminate/{support,contracts}
    unless: package:laravel/lumen-framework
    signals:
      - package:laravel/framework
      - package:laravel/framework and (config:artisan or php:Illuminate)
      # Illuminate components also serve other frameworks; Foundation and service providers do not.
      - php:Illuminate\Foundation
      - package:illuminate/{support,contracts} and php:{Illuminate\Support\ServiceProvider,Spatie\LaravelPackageTools}

  - id: frameworks/livewire
    field: stack.frameworks
    value: livewire
    name: Livewire
    url: https://livewire.laravel.com
    signals:
      - package:livewire/livewire
      - php:Livewire

  - id: frameworks/lumen
    field: stack.frameworks
    value: lumen
    name: Lumen
    url: https://lumen.laravel.com
    signals:
      - package:laravel/lumen-framework
      - package:laravel/lumen-framework and path:bootstrap/app.php

  - id: frameworks/rails
    field: stack.frameworks
    value: rails
    name: Ruby on Rails
    url: https://rubyonrails.org
    version: gem:rails or gem:railties
    signals:
      - gem:rails
      - gem:{rails,railties} and (used(path:config/application.rb) or code:"Rails::Engine")
      - code:"< Rails::Application"

  - id: frameworks/roda
    field: stack.frameworks
    value: roda
    name: Roda
    url: https://roda.jeremyevans.net
    signals:
      - gem:roda

  - id: frameworks/sinatra
    field: stack.frameworks
    value: sinatra
    name: Sinatra
    url: https://sinatrarb.com
    signals:
      - gem:sinatra
      - ruby:sinatra
      - code:"Sinatra::Base"
      - code:"Sinatra::Application"
      # The classic style, loaded by Bundler. Rails writes routes the same way.
      - gem:sinatra and (code:"get '/"[language=ruby] or code:'get "/'[language=ruby]) and not gem:{rails,railties}

  - id: frameworks/slim
    field: stack.frameworks
    value: slim
    name: Slim
    url: https://www.slimframework.com
    signals:
      - package:slim/slim
      - php:Slim\{App,Factory}
      - code:"new \Slim\App"

  - id: frameworks/symfony
    field: stack.frameworks
    value: symfony
    name: Symfony
    url: https://symfony.com
    signals:
      # Its components are everywhere; only the framework bundle makes an application Symfony.
      - package:symfony/{framework-bundle,symfony}
      - >-
        given(inherited(package:symfony/{framework-bundle,symfony})) and (path:config/bundles.php
        or php:Symfony\Component\HttpKernel\{Kernel,Bundle})
      - php:Symfony\Bundle\FrameworkBundle

  - id: frameworks/yii
    field: stack.frameworks
    value: yii
    name: Yii
    url: https://www.yiiframework.com
    signals:
      - package:yiisoft/{yii2,yii}
      - php:yii\{base,web}

tests:
  - name: rails-by-its-application-file
    files:
      Gemfile: "source 'https://rubygems.org'\ngem 'rails', '~> 7.2'\ngem 'sinatra', require: false\n"
      config/application.rb: "require_relative 'boot'\n"
      config/routes.rb: "get '/up', to: 'health#show'\n"
    expect: {levels: {rails: high, sinatra: low}, majors: {rails: 7}}

  - name: rails-only-listed
    files:
      Gemfile: "source 'https://rubygems.org'\ngem 'rails', '~> 7.2'\ngem 'sinatra', '~> 4.0'\n"
      app.rb: "class App < Sinatra::Base\nend\n"
    expect: {levels: {rails: low, sinatra: high}}

  - name: classic-sinatra
    files:
      Gemfile: "gem 'sinatra', '~> 4.0'\n"
      app.rb: "Bundler.require\nget '/' do\n  'Hello'\nend\n"
    expect: {levels: {sinatra: high}, majors: {sinatra: 4}}

  - name: laravel-with-symfony-components
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0", "symfony/console": "^7.0"}}'
      artisan: "#!/usr/bin/env php\n"
      app/Console/Sync.php: "<?php\nuse Illuminate\\Console\\Command;\nuse Symfony\\Component\\Console\\Input\\InputOption;\n"
    expect: {levels: {laravel: high}, not_asserted: [symfony, lumen], majors: {laravel: 11}}

  - name: eloquent-in-slim-is-not-laravel
    files:
      composer.json: '{"require": {"slim/slim": "^4.0", "illuminate/database": "^11.0", "illuminate/support": "^11.0"}}'
      public/index.php: "<?php\nuse Illuminate\\Database\\Capsule\\Manager;\nuse Slim\\Factory\\AppFactory;\n"
    expect: {asserted: [slim], not_asserted: [laravel]}

  - name: lumen-is-not-laravel
    files:
      composer.json: '{"require": {"laravel/lumen-framework": "^10.0", "illuminate/support": "^10.0"}}'
      bootstrap/app.php: "<?php\nuse Illuminate\\Support\\ServiceProvider;\n"
    expect: {asserted: [lumen], not_asserted: [laravel]}

  - name: symfony-by-its-bundles
    files:
      composer.json: '{"require": {"symfony/flex": "^2", "symfony/framework-bundle": "7.1.*"}}'
      config/bundles.php: "<?php\nreturn [];\n"
    expect: {asserted: [symfony], majors: {symfony: 7}}
