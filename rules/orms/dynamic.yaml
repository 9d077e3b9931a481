# yaml-language-server: $schema=../../docs/pack.schema.json
# ORMs, ODMs and query builders for Python, Ruby, PHP and Elixir.
rules:
  - id: orms/active-record
    field: stack.orms
    value: active-record
    name: Active Record
    url: https://guides.rubyonrails.org/active_record_basics.html
    attrs: {paradigm: relational}
    version: package:{activerecord,rails}
    signals:
      - gem:{activerecord,sinatra-activerecord}
      - code:"ActiveRecord::Base"
      - code:"ActiveRecord::Migration"
      - code:"ActiveRecord::Schema"
      - engine-setting:*[orm=active-record]

  - id: orms/beanie
    field: stack.orms
    value: beanie
    name: Beanie
    url: https://beanie-odm.dev
    attrs: {engine: mongodb}
    signals:
      - pypi:beanie

  - id: orms/django-orm
    field: stack.orms
    value: django-orm
    name: Django ORM
    url: https://docs.djangoproject.com/en/stable/topics/db
    attrs: {paradigm: relational}
    version: package:django
    signals:
      - py:{django.db,django.contrib.gis.db,django.contrib.auth.models} and given(own-use:django)
      - engine-setting:*[orm=django-orm]

  - id: orms/doctrine
    field: stack.orms
    value: doctrine
    name: Doctrine ORM
    url: https://www.doctrine-project.org/projects/orm.html
    attrs: {paradigm: relational}
    version: package:doctrine/orm
    signals:
      - package:doctrine/orm
      - php:Doctrine\ORM
      - path:**/*.orm.{xml,yml}

  - id: orms/doctrine-dbal
    field: stack.orms
    value: doctrine-dbal
    name: Doctrine DBAL
    url: https://www.doctrine-project.org/projects/dbal.html
    attrs: {paradigm: relational}
    unless: claim:doctrine or claim:eloquent
    signals:
      - package:doctrine/dbal
      - php:Doctrine\DBAL

  - id: orms/doctrine-mongodb
    field: stack.orms
    value: doctrine-mongodb
    name: Doctrine MongoDB ODM
    url: https://www.doctrine-project.org/projects/mongodb-odm.html
    attrs: {engine: mongodb}
    signals:
      - package:doctrine/mongodb-odm
      - php:Doctrine\ODM\MongoDB

  - id: orms/ecto
    field: stack.orms
    value: ecto
    name: Ecto
    url: https://hexdocs.pm/ecto
    attrs: {paradigm: relational}
    version: package:{ecto,ecto_sql}
    signals:
      - hex:{ecto,ecto_sql}
      - code:"use Ecto.Schema"
      - code:"use Ecto.Repo"
      - code:"use Ecto.Migration"

  - id: orms/eloquent
    field: stack.orms
    value: eloquent
    name: Eloquent
    url: https://laravel.com/docs/eloquent
    attrs: {paradigm: relational}
    version: package:{illuminate/database,laravel/framework}
    signals:
      - php:{Illuminate\Database\Eloquent,Illuminate\Foundation\Auth\User}

  - id: orms/mongoengine
    field: stack.orms
    value: mongoengine
    name: MongoEngine
    url: https://mongoengine.org
    attrs: {engine: mongodb}
    signals:
      - pypi:{mongoengine,flask-mongoengine}

  - id: orms/mongoid
    field: stack.orms
    value: mongoid
    name: Mongoid
    url: https://www.mongodb.com/docs/mongoid
    attrs: {engine: mongodb}
    signals:
      - gem:mongoid
      - code:"Mongoid::Document"
      - path:config/mongoid.yml

  - id: orms/peewee
    field: stack.orms
    value: peewee
    name: peewee
    url: https://docs.peewee-orm.com
    attrs: {paradigm: relational}
    signals:
      - pypi:peewee

  - id: orms/pony
    field: stack.orms
    value: pony
    name: Pony ORM
    url: https://ponyorm.org
    attrs: {paradigm: relational}
    signals:
      - pypi:pony

  - id: orms/pynamodb
    field: stack.orms
    value: pynamodb
    name: PynamoDB
    url: https://pynamodb.readthedocs.io
    attrs: {engine: dynamodb}
    signals:
      - pypi:pynamodb

  - id: orms/sequel
    field: stack.orms
    value: sequel
    name: Sequel
    url: https://sequel.jeremyevans.net
    attrs: {paradigm: relational}
    signals:
      - gem:{sequel,sequel-rails}
      - code:"Sequel.connect"
      - code:"Sequel::Model"

  - id: orms/sqlalchemy
    field: stack.orms
    value: sqlalchemy
    name: SQLAlchemy
    url: https://www.sqlalchemy.org
    attrs: {paradigm: relational}
    version: package:sqlalchemy
    signals:
      - pypi:{sqlalchemy,flask-sqlalchemy,sqlmodel,advanced-alchemy}

  - id: orms/sqlmodel
    field: stack.orms
    value: sqlmodel
    name: SQLModel
    url: https://sqlmodel.tiangolo.com
    attrs: {paradigm: relational}
    signals:
      - pypi:sqlmodel

  - id: orms/tortoise-orm
    field: stack.orms
    value: tortoise-orm
    name: Tortoise ORM
    url: https://tortoise.github.io
    attrs: {paradigm: relational}
    signals:
      - pypi:tortoise-orm and py:tortoise
      - package:tortoise-orm

tests:
  - name: frameworks-with-models
    files:
      shop/Gemfile: "gem 'rails', '~> 8.0'\n"
      shop/app/models/application_record.rb: "class ApplicationRecord < ActiveRecord::Base\nend\n"
      api/requirements.txt: "tortoise-orm==0.21.0\n"
      api/models.py: "from tortoise import fields\n"
      report/composer.json: '{"require": {"doctrine/dbal": "^4.0"}}'
      report/Report.php: "<?php\nuse Doctrine\\DBAL\\Connection;\n"
    expect: {asserted: [shop=active-record, api=tortoise-orm, report=doctrine-dbal], not_asserted: [doctrine], majors: {active-record: 8}}
  - name: lookalikes
    why: Rails may run without Active Record, a speech library is also called tortoise, and DBAL lies beneath the Doctrine ORM.
    files:
      shop/Gemfile: "gem 'rails'\n"
      shop/config/application.rb: "require 'action_controller/railtie'\n# require 'active_record/railtie'\n"
      voice/requirements.txt: "tortoise-tts\n"
      voice/say.py: "from tortoise.api import TextToSpeech\n"
      blog/composer.json: '{"require": {"doctrine/orm": "^3.0"}}'
      blog/Post.php: "<?php\nuse Doctrine\\DBAL\\Types\\Types;\nuse Doctrine\\ORM\\Mapping as ORM;\n"
    expect: {asserted: [doctrine], not_asserted: [active-record, tortoise-orm, doctrine-dbal]}
