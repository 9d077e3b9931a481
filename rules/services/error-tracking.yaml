# yaml-language-server: $schema=../../docs/pack.schema.json
# Error and crash reporting.
rules:
  - id: services/airbrake
    field: stack.services
    value: airbrake
    name: Airbrake
    url: https://www.airbrake.io
    signals:
      - npm:@airbrake/*
      - configured(gem:{airbrake,airbrake-ruby}[scope=runtime])

  - id: services/bugsnag
    field: stack.services
    value: bugsnag
    name: Bugsnag
    url: https://www.bugsnag.com
    signals:
      - npm:@bugsnag/*
      - pypi:bugsnag
      - go:github.com/bugsnag/bugsnag-go
      - jvm:com.bugsnag
      - php:Bugsnag
      - configured(gem:bugsnag[scope=runtime])
      - configured(composer:bugsnag/bugsnag-laravel[scope=runtime])

  - id: services/crashlytics
    field: stack.services
    value: crashlytics
    name: Firebase Crashlytics
    url: https://firebase.google.com/docs/crashlytics
    signals:
      - npm:@react-native-firebase/crashlytics
      - pub:firebase_crashlytics
      - import:FirebaseCrashlytics
      - configured(package:com.google.firebase:firebase-crashlytics*[scope=runtime])

  - id: services/honeybadger
    field: stack.services
    value: honeybadger
    name: Honeybadger
    url: https://www.honeybadger.io
    signals:
      - npm:@honeybadger-io/*
      - pypi:honeybadger
      - hex:honeybadger
      - configured(gem:honeybadger[scope=runtime])

  - id: services/logrocket
    field: stack.services
    value: logrocket
    name: LogRocket
    url: https://logrocket.com
    signals:
      - npm:{logrocket,@logrocket/react-native}

  - id: services/rollbar
    field: stack.services
    value: rollbar
    name: Rollbar
    url: https://rollbar.com
    signals:
      - npm:{rollbar,@rollbar/react}
      - pypi:rollbar
      - go:github.com/rollbar/rollbar-go
      - php:Rollbar
      - configured(gem:rollbar[scope=runtime])
      - maven:rollcage:rollcage
      - jvm:circleci.rollcage

  - id: services/sentry
    field: stack.services
    value: sentry
    name: Sentry
    url: https://sentry.io
    signals:
      - npm:{@sentry/*,sentry-expo,toucan-js,@hono/sentry,raven,raven-js}
      - pypi:{sentry-sdk,raven}
      - py:sentry_sdk
      - go:github.com/getsentry/{sentry-go,raven-go}
      - cargo:{sentry,sentry-*}
      - pub:{sentry,sentry_flutter}
      - hex:sentry
      - gem:{sentry-ruby,sentry-rails,sentry-raven}
      - package:{io.sentry:*,Sentry,Sentry.*,sentry/sentry}
      - jvm:io.sentry
      - dotnet:Sentry
      - php:Sentry
      - import:Sentry[language=swift]
      - configured(package:io.sentry:sentry-spring-boot*[scope=runtime])
      - configured(composer:{sentry/sentry-laravel,sentry/sentry-symfony}[scope=runtime])
      - code:"Sentry.init"
      - code:"Raven.configure"
      - code:".UseSentry("
      - config:sentry.properties
      - nuxt-module:{@sentry/nuxt,@nuxtjs/sentry}
      - page-script:*.sentry-cdn.com
      - code:"config :sentry"
      - code:".WriteTo.Sentry("
      - code:".AddSentry("
      - code:"\Sentry\init("
      - string:"raven.contrib.django"[role=source]
      - npm:{@ntegral/nestjs-sentry,nest-raven}
      - configured(package:{io.sentry:sentry-{android,logback,log4j2},*:quarkus-logging-sentry}[scope=runtime])
      - action:getsentry/action-release
      - native:{sentry,sentry-native}
      - include:sentry.h
      - maven:{io.sentry:sentry-clj,raven-clj:raven-clj}
      - jvm:{sentry-clj,raven-clj}
      - chart:sentry

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'bugsnag'
        gem 'rollbar'
        gem 'honeybadger'
        gem 'airbrake'
      build.gradle: |
        dependencies {
          implementation 'io.sentry:sentry-spring-bootcore'
          implementation 'com.google.firebase:firebase-crashlyticscore'
        }
      composer.json: |
        {"require": {
          "sentry/sentry-laravel": "*",
          "bugsnag/bugsnag-laravel": "*"}}
    expect:
      asserted: [sentry, crashlytics, bugsnag, rollbar, honeybadger, airbrake]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'bugsnag'
          gem 'rollbar'
          gem 'honeybadger'
          gem 'airbrake'
        end
      build.gradle: |
        dependencies {
          testImplementation 'io.sentry:sentry-spring-bootcore'
          testImplementation 'com.google.firebase:firebase-crashlyticscore'
        }
      composer.json: |
        {"require-dev": {
          "sentry/sentry-laravel": "*",
          "bugsnag/bugsnag-laravel": "*"}}
    expect:
      not_asserted: [sentry, crashlytics, bugsnag, rollbar, honeybadger, airbrake]
  - name: configured-in-elixir
    files:
      config/prod.exs: "import Config\nconfig :sentry, environment_name: :prod\n# config :posthog, enable: true\n"
    expect: {asserted: [sentry], not_asserted: [posthog]}
