# yaml-language-server: $schema=../../docs/pack.schema.json
# Forms, validation and serialisation.
rules:
  - id: libraries/ajv
    field: stack.libraries
    value: ajv
    name: Ajv
    url: https://ajv.js.org
    signals:
      - npm:ajv

  - id: libraries/bean-validation
    field: stack.libraries
    value: bean-validation
    name: Jakarta Bean Validation
    url: https://beanvalidation.org
    version: package:jakarta.validation:jakarta.validation-api
    signals:
      - jvm:{jakarta,javax}.validation

  - id: libraries/class-validator
    field: stack.libraries
    value: class-validator
    name: class-validator
    url: https://github.com/typestack/class-validator
    signals:
      - npm:class-validator

  - id: libraries/fluentvalidation
    field: stack.libraries
    value: fluentvalidation
    name: FluentValidation
    url: https://fluentvalidation.net
    signals:
      - nuget:FluentValidation
      - dotnet:FluentValidation

  - id: libraries/formik
    field: stack.libraries
    value: formik
    name: Formik
    url: https://formik.org
    signals:
      - npm:formik

  - id: libraries/freezed
    field: stack.libraries
    value: freezed
    name: Freezed
    url: https://pub.dev/packages/freezed
    version: pub:freezed
    signals:
      - pub:freezed_annotation

  - id: libraries/go-validator
    field: stack.libraries
    value: go-validator
    name: go-playground/validator
    url: https://github.com/go-playground/validator
    signals:
      - go:github.com/go-playground/validator

  - id: libraries/gson
    field: stack.libraries
    value: gson
    name: Gson
    url: https://github.com/google/gson
    signals:
      - package:com.google.code.gson:gson
      - jvm:com.google.gson

  - id: libraries/jackson
    field: stack.libraries
    value: jackson
    name: Jackson
    url: https://github.com/FasterXML/jackson
    signals:
      - package:{com.fasterxml,tools}.jackson.core:jackson-databind
      - jvm:{com.fasterxml,tools}.jackson

  - id: libraries/jason
    field: stack.libraries
    value: jason
    name: Jason
    url: https://hexdocs.pm/jason
    signals:
      - hex:jason

  - id: libraries/jbuilder
    field: stack.libraries
    value: jbuilder
    name: Jbuilder
    url: https://github.com/rails/jbuilder
    signals:
      - gem:jbuilder
      - used(path:app/views/**/*.jbuilder)

  - id: libraries/joi
    field: stack.libraries
    value: joi
    name: Joi
    url: https://joi.dev
    signals:
      - npm:{joi,@hapi/joi}

  - id: libraries/json-serializable
    field: stack.libraries
    value: json-serializable
    name: json_serializable
    url: https://pub.dev/packages/json_serializable
    version: pub:json_serializable
    signals:
      - pub:json_annotation

  - id: libraries/jsonschema
    field: stack.libraries
    value: jsonschema
    name: jsonschema (Python)
    url: https://python-jsonschema.readthedocs.io
    signals:
      - pypi:jsonschema

  - id: libraries/kotlinx-serialization
    field: stack.libraries
    value: kotlinx-serialization
    name: kotlinx.serialization
    url: https://github.com/Kotlin/kotlinx.serialization
    signals:
      - package:org.jetbrains.kotlinx:kotlinx-serialization-*
      - jvm:kotlinx.serialization

  - id: libraries/marshmallow
    field: stack.libraries
    value: marshmallow
    name: marshmallow
    url: https://marshmallow.readthedocs.io
    signals:
      - pypi:marshmallow

  - id: libraries/moshi
    field: stack.libraries
    value: moshi
    name: Moshi
    url: https://github.com/square/moshi
    signals:
      - package:com.squareup.moshi:moshi*
      - jvm:com.squareup.moshi

  - id: libraries/newtonsoft-json
    field: stack.libraries
    value: newtonsoft-json
    name: Json.NET
    url: https://www.newtonsoft.com/json
    signals:
      - nuget:Newtonsoft.Json
      - dotnet:Newtonsoft.Json

  - id: libraries/orjson
    field: stack.libraries
    value: orjson
    name: orjson
    url: https://github.com/ijl/orjson
    signals:
      - pypi:orjson

  - id: libraries/protobuf
    field: stack.libraries
    value: protobuf
    name: Protocol Buffers
    url: https://protobuf.dev
    version: none
    signals:
      - source:protobuf
      - use:{protobuf,protobufjs,google-protobuf,@bufbuild/protobuf,prost}
      - import:{google.golang.org/protobuf,com.google.protobuf,Google.Protobuf,google.protobuf}
      - native:{protobuf,protobuf-lite,libprotobuf-c}
      - include:{google/protobuf,protobuf-c}
      - include:**/*.pb.h

  - id: libraries/pydantic
    field: stack.libraries
    value: pydantic
    name: Pydantic
    url: https://docs.pydantic.dev
    signals:
      - pypi:pydantic

  - id: libraries/pyyaml
    field: stack.libraries
    value: pyyaml
    name: PyYAML
    url: https://pyyaml.org
    signals:
      - pypi:pyyaml

  - id: libraries/react-hook-form
    field: stack.libraries
    value: react-hook-form
    name: React Hook Form
    url: https://react-hook-form.com
    signals:
      - npm:react-hook-form

  - id: libraries/serde
    field: stack.libraries
    value: serde
    name: Serde
    url: https://serde.rs
    version: cargo:serde
    signals:
      - cargo:serde
      - use:serde_json

  - id: libraries/simple-form
    field: stack.libraries
    value: simple-form
    name: Simple Form
    url: https://github.com/heartcombo/simple_form
    signals:
      - gem:simple_form
      - path:config/initializers/simple_form*.rb

  - id: libraries/tanstack-form
    field: stack.libraries
    value: tanstack-form
    name: TanStack Form
    url: https://tanstack.com/form
    signals:
      - npm:@tanstack/{react,vue,svelte,solid,angular}-form

  - id: libraries/typebox
    field: stack.libraries
    value: typebox
    name: TypeBox
    url: https://github.com/sinclairzx81/typebox
    signals:
      - npm:{@sinclair/typebox,typebox}

  - id: libraries/valibot
    field: stack.libraries
    value: valibot
    name: Valibot
    url: https://valibot.dev
    signals:
      - npm:valibot

  - id: libraries/vee-validate
    field: stack.libraries
    value: vee-validate
    name: VeeValidate
    url: https://vee-validate.logaretm.com
    signals:
      - npm:vee-validate

  - id: libraries/wtforms
    field: stack.libraries
    value: wtforms
    name: WTForms
    url: https://wtforms.readthedocs.io
    signals:
      - pypi:wtforms
      - py:flask_wtf

  - id: libraries/yup
    field: stack.libraries
    value: yup
    name: Yup
    url: https://github.com/jquense/yup
    signals:
      - npm:yup

  - id: libraries/zod
    field: stack.libraries
    value: zod
    name: Zod
    url: https://zod.dev
    signals:
      - npm:zod

tests:
  - name: serialisers-without-an-import
    files:
      api/mix.exs: "defmodule Shop.MixProject do\n  def project, do: [app: :shop, deps: deps()]\n  defp deps, do: [{:jason, \"~> 1.4\"}]\nend\n"
      api/lib/orders.ex: "defmodule Orders do\n  def dump(order), do: Jason.encode!(order)\nend\n"
      web/Gemfile: "gem 'jbuilder'\n"
      web/app/views/orders/show.json.jbuilder: "json.id @order.id\n"
    expect: {asserted: [api=jason, web=jbuilder]}

  - name: serialisers-only-listed
    files:
      mix.exs: "defmodule Shop.MixProject do\n  def project, do: [app: :shop, deps: deps()]\n  defp deps, do: [{:jason, \"~> 1.4\"}]\nend\n"
      lib/orders.ex: "# Written by Jason\n"
      Gemfile: "gem 'jbuilder'\n"
    expect: {levels: {jason: low, jbuilder: low}}
