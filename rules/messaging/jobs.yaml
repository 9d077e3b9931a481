# yaml-language-server: $schema=../../docs/pack.schema.json
# Job queues, service buses and workflow engines.
rules:
  - id: messaging/agenda
    field: stack.messaging
    value: agenda
    name: Agenda
    url: https://github.com/agenda/agenda
    signals:
      - npm:{agenda,@hokify/agenda}

  - id: messaging/arq
    field: stack.messaging
    value: arq
    name: arq
    url: https://arq-docs.helpmanual.io
    signals:
      - pypi:arq

  - id: messaging/asynq
    field: stack.messaging
    value: asynq
    name: Asynq
    url: https://github.com/hibiken/asynq
    signals:
      - go:github.com/hibiken/asynq

  - id: messaging/bull
    field: stack.messaging
    value: bull
    name: Bull
    url: https://github.com/OptimalBits/bull
    version: package:bull
    signals:
      - npm:{bull,@nestjs/bull}

  - id: messaging/bullmq
    field: stack.messaging
    value: bullmq
    name: BullMQ
    url: https://bullmq.io
    version: package:bullmq
    signals:
      - npm:{bullmq,@nestjs/bullmq}
      - pypi:bullmq
      - npm:@taskforcesh/bullmq-pro

  - id: messaging/celery
    field: stack.messaging
    value: celery
    name: Celery
    url: https://docs.celeryq.dev
    signals:
      - pypi:celery
      - command:celery

  - id: messaging/delayed-job
    field: stack.messaging
    value: delayed-job
    name: Delayed Job
    url: https://github.com/collectiveidea/delayed_job
    signals:
      - configured(gem:{delayed_job,delayed_job_active_record}[scope=runtime])
      - selected-backend:delayed_job

  - id: messaging/dramatiq
    field: stack.messaging
    value: dramatiq
    name: Dramatiq
    url: https://dramatiq.io
    signals:
      - pypi:dramatiq

  - id: messaging/good-job
    field: stack.messaging
    value: good-job
    name: GoodJob
    url: https://github.com/bensheldon/good_job
    signals:
      - gem:good_job
      - selected-backend:good_job

  - id: messaging/graphile-worker
    field: stack.messaging
    value: graphile-worker
    name: Graphile Worker
    url: https://worker.graphile.org
    signals:
      - npm:graphile-worker

  - id: messaging/hangfire
    field: stack.messaging
    value: hangfire
    name: Hangfire
    url: https://www.hangfire.io
    signals:
      - package:{Hangfire,Hangfire.*}
      - dotnet:Hangfire

  - id: messaging/horizon
    field: stack.messaging
    value: horizon
    name: Laravel Horizon
    url: https://laravel.com/docs/horizon
    signals:
      - configured(composer:laravel/horizon[scope=runtime])

  - id: messaging/huey
    field: stack.messaging
    value: huey
    name: Huey
    url: https://huey.readthedocs.io
    signals:
      - pypi:huey

  - id: messaging/inngest
    field: stack.messaging
    value: inngest
    name: Inngest
    url: https://www.inngest.com
    signals:
      - npm:inngest
      - pypi:inngest
      - go:github.com/inngest/inngestgo

  - id: messaging/masstransit
    field: stack.messaging
    value: masstransit
    name: MassTransit
    url: https://masstransit.io
    signals:
      - package:{MassTransit,MassTransit.*}
      - dotnet:MassTransit

  - id: messaging/nservicebus
    field: stack.messaging
    value: nservicebus
    name: NServiceBus
    url: https://particular.net/nservicebus
    signals:
      - nuget:NServiceBus

  - id: messaging/oban
    field: stack.messaging
    value: oban
    name: Oban
    url: https://hexdocs.pm/oban
    signals:
      - hex:oban
      - code:"use Oban.Worker"

  - id: messaging/pg-boss
    field: stack.messaging
    value: pg-boss
    name: pg-boss
    url: https://github.com/timgit/pg-boss
    signals:
      - npm:pg-boss

  - id: messaging/resque
    field: stack.messaging
    value: resque
    name: Resque
    url: https://github.com/resque/resque
    signals:
      - configured(gem:resque[scope=runtime])
      - selected-backend:resque

  - id: messaging/river
    field: stack.messaging
    value: river
    name: River
    url: https://riverqueue.com
    signals:
      - go:github.com/riverqueue/river

  - id: messaging/rq
    field: stack.messaging
    value: rq
    name: RQ
    url: https://python-rq.org
    signals:
      - pypi:{rq,django-rq,flask-rq2}

  - id: messaging/sidekiq
    field: stack.messaging
    value: sidekiq
    name: Sidekiq
    url: https://sidekiq.org
    signals:
      - gem:{sidekiq,sidekiq-pro}
      - code:"Sidekiq::Worker"
      - code:"Sidekiq::Job"
      - code:"Sidekiq::Web"
      - code:"Sidekiq.configure_server"
      - command:sidekiq
      - path:config/sidekiq.yml
      - selected-backend:sidekiq
      - code:"Sidekiq.configure_client"

  - id: messaging/solid-queue
    field: stack.messaging
    value: solid-queue
    name: Solid Queue
    url: https://github.com/rails/solid_queue
    signals:
      - gem:solid_queue
      - selected-backend:solid_queue

  - id: messaging/symfony-messenger
    field: stack.messaging
    value: symfony-messenger
    name: Symfony Messenger
    url: https://symfony.com/doc/current/messenger.html
    signals:
      - package:symfony/messenger
      - php:Symfony\Component\Messenger

  - id: messaging/temporal
    field: stack.messaging
    value: temporal
    name: Temporal
    url: https://temporal.io
    signals:
      - npm:@temporalio/*
      - pypi:temporalio
      - go:go.temporal.io/sdk
      - jvm:io.temporal
      - nuget:Temporalio
      - image:**/temporalio/{auto-setup,server}
      - maven:io.github.manetu:temporal-sdk
      - jvm:temporal.client
      - chart:temporal

  - id: messaging/trigger-dev
    field: stack.messaging
    value: trigger-dev
    name: Trigger.dev
    url: https://trigger.dev
    signals:
      - npm:@trigger.dev/sdk

  - id: messaging/watermill
    field: stack.messaging
    value: watermill
    name: Watermill
    url: https://watermill.io
    signals:
      - go:github.com/ThreeDotsLabs/watermill

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'resque'
        gem 'delayed_job'
      composer.json: |
        {"require": {
          "laravel/horizon": "*"}}
    expect:
      asserted: [resque, delayed-job, horizon]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'resque'
          gem 'delayed_job'
        end
      composer.json: |
        {"require-dev": {
          "laravel/horizon": "*"}}
    expect:
      not_asserted: [resque, delayed-job, horizon]
  - name: active-job-adapter
    files:
      Gemfile: "gem 'rails'\ngem 'sidekiq'\ngem 'solid_queue'\n"
      config/application.rb: "config.active_job.queue_adapter = :sidekiq\n# config.active_job.queue_adapter = :solid_queue\n"
    expect: {asserted: [sidekiq, redis], levels: {solid-queue: low}}
