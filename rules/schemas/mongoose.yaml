# yaml-language-server: $schema=../../docs/pack.schema.json
# Mongoose's models, with their collections as tables. The default name is the plural of the model's, in lower case.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:mongoose
  mentions: mongoose
  emit:
    model: {orm: mongoose}
    declared-table: {orm: mongoose}

kinds:
  mongoose-model:
    about: A model's name.
    private: true
    attrs:
      collection: the collection that is given with it
      options: a reference to its schema's options
      callee: a reference to the function, where a plain object in place of a schema leaves open whose it is
  mongoose-collection:
    about: The collection that a schema's options name.
    private: true
    attrs: {options: 'those options, as a reference and then resolved', later: it is set on the finished schema}
  mongoose-verbatim: {about: Plurals are turned off., private: true}
  mongoose-class: {about: A class that NestJS makes a schema of., private: true, like: mongoose-model}
  mongoose-feature: {about: The name of a model that a NestJS module registers., private: true, like: mongoose-model}

rewrites:
  # Mongoose's own plurals, for the lowered name.
  mongoose-plural:
    - - |-
        (?x) ^(?:
          advice|cooperation|deer|digestion|energy|equipment|excretion|expertise|fish|health|information|justice|labour|machinery
          |media|money|moose|news|paper|pollution|rain|rice|series|sewage|sheep|species|status
        )$
      - '${0}'
    - ['^goose$', geese]
    - ['^ox$', oxen]
    - ['human$', humans]
    - ['man$', men]
    - ['person$', people]
    - ['child$', children]
    - ['([lm])ouse$', '${1}ice']
    - ['(octop|vir)us$', '${1}i']
    - ['([it])um$', '${1}a']
    - ['(ax|s|test)is$', '${1}es']
    - ['([lr])f$|([^f])fe$', '${1}${2}ves']
    - ['(qu|[^aeiouy])y$', '${1}ies']
    - ['quiz$', quizzes]
    - ['(?:alias|bus|status|buffalo|potato|tomato|[cs]h|ss|x)$', '${0}es']
    - ['[a-rt-z]$', '${0}s']

extractors:
  # With one argument, `model` only looks a model up.
  - id: mongoose/models
    gate: '\bmodel\s*[<(]'
    call:
      name: model
      callee: $CALLEE
      args:
        0: {kind: text, as: $NAME}
        1: [{kind: object, as: $PLAIN}, {kind: [name, call], as: $SCHEMA}]
        2: {optional: true, kind: text, as: $COLLECTION}
    emit:
      mongoose-model: '{NAME|text}'
      collection: '{COLLECTION|text}'
      options: '{SCHEMA|ref}.options'
      callee: '{PLAIN and CALLEE|ref}'

  # All instances of a class resolve to the same thing, so a schema is told from others by its options.
  - id: mongoose/collection-option
    gate: '\bSchema\s*[<(]'
    call: {name: Schema, args: {1: {optional: true, keys: {collection: $COLLECTION}}}}
    emit:
      - {symbol: '{match|ref}.options'}
      - {mongoose-collection: '{COLLECTION|text}', options: '{match|ref}.options'}

  - id: mongoose/collection-setting
    gate: 'set\(\s*.collection\b'
    call: {name: set, on: $SCHEMA, args: {0: {kind: string, is: collection}, 1: $COLLECTION}}
    emit: {mongoose-collection: '{COLLECTION|text}', options: '{SCHEMA|ref}.options', later: 'true'}

  - id: mongoose/plurals-off
    call: {name: pluralize, args: {0: 'null'}}
    emit: {mongoose-verbatim: 'true'}

  # A class without an `_id` can only be a subdocument.
  - id: mongoose/nest-classes
    mentions: '@nestjs/mongoose'
    gate: '@Schema'
    class:
      name: $CLASS
      decorator: {name: Schema, args: {collection: '$COLLECTION?'}, not: {args: {_id: false}}}
    emit: {mongoose-class: '{CLASS}', collection: '{COLLECTION|text}'}

  - id: mongoose/nest-features
    mentions: '@nestjs/mongoose'
    call:
      name: [forFeature, forFeatureAsync]
      args:
        0:
          each:
            keys:
              name: [{name: name, on: {name: $CLASS}}, {kind: text, as: $NAME}]
              collection: '$COLLECTION?'
    emit: {mongoose-feature: '{CLASS or NAME|text}', collection: '{COLLECTION|text}'}

links:
  - {id: mongoose/schemas-of-collections, from: mongoose-collection, set: {options: '{options|resolve}'}}

  - id: mongoose/collections
    from: mongoose-model
    if: not callee or callee|origin|keep:'^mongoose\b'
    join:
      - {as: built, kind: mongoose-collection, on: {options: '{options|defined_in and options|resolve}'}, in: repo, take: optional}
      - {as: later, kind: mongoose-collection, on: {options: '{built.options}', later: 'true'}, in: repo, take: optional}
      - {as: verbatim, kind: mongoose-verbatim, take: optional}
    let:
      name: '{value|expand}'
      default: "{verbatim.value and name or name|lower|rewrite_once:'mongoose-plural'}"
    emit:
      - {model: '{name}'}
      - {schema-engine: mongodb, if: '{name}'}
      - {declared-table: '{collection or later.value or built.value or default}', model: '{name}'}

  - {id: mongoose/nest-feature-names, from: mongoose-feature, set: {value: '{value|expand}'}}

  # Where modules register their models, a class that none registers is a subdocument.
  - id: mongoose/nest-models
    from: mongoose-class
    join:
      - {as: feature, kind: mongoose-feature, on: {value: '{value}'}, in: repo, take: optional}
      - {as: any, kind: mongoose-feature, take: optional}
    emit: {mongoose-model: '{value}', if: '{feature.value or not any.value}', collection: '{feature.collection or collection}'}

  - id: mongoose/nest-plain-schemas
    from: mongoose-feature
    join: {as: class, kind: mongoose-class, on: {value: '{value}'}, in: repo, take: none}
    emit: {mongoose-model: '{value}', copy: true}

tests:
  - name: mongoose-collections
    files:
      models.js: |
        const { model, Schema } = require('mongoose');
        const logSchema = new Schema({ line: String }, { collection: 'journal' });
        model('Log', logSchema);
        model('ProductCategory', new Schema({ name: String }));
        model('Person', personSchema);
        model('Author', authorSchema, 'writers');
        const Elsewhere = model('Elsewhere');
    expect:
      facts: {table: [journal, productcategories, people, writers], model: [Log, Person]}
      no_facts: {table: [logs, authors], model: [Elsewhere]}
  - name: mongoose-in-nest
    files:
      cat.schema.ts: |
        import { Schema } from '@nestjs/mongoose';
        @Schema()
        export class Collar {}
        @Schema({ timestamps: true })
        export class Cat {}
      cats.module.ts: |
        import { MongooseModule } from '@nestjs/mongoose';
        export const imports = [MongooseModule.forFeature([{ name: Cat.name, schema: CatSchema }, { name: 'Vet', schema: VetSchema }])];
    expect:
      facts: {table: [cats, vets], model: [Cat]}
      no_facts: {table: [collars]}
  - name: mongoose-collection-of-its-own-schema
    why: A schema's setting wins over its options, follows it through an import, and says nothing of other schemas.
    files:
      schemas.js: |
        import { Schema } from 'mongoose';
        export const trail = new Schema({ at: Date }, { collection: 'draft' });
        trail.set('collection', 'audit');
        export const note = new Schema({ collection: String });
      models.js: |
        import mongoose from 'mongoose';
        import { types } from 'mobx-state-tree';
        import { note, trail } from './schemas';
        mongoose.model('Trail', trail);
        mongoose.model('Note', note);
        mongoose.model('Visit', new mongoose.Schema({}, { collection: 'hits' }));
        mongoose.model('Kitten', { name: String });
        types.model('Store', { open: false });
    expect:
      facts: {table: [audit, notes, hits, kittens]}
      no_facts: {table: [trails, draft, visits], model: [Store]}
      matches: ['model:Trail[table=audit]']
  - name: mongoose-own-plurals
    files:
      models.js: |
        const { model } = require('mongoose');
        model('Virus', a);
        model('Chairman', a);
        model('Status', a);
        model('OrderStatus', a);
        model('Index', a);
        model('Data', a);
        model('Log2', a);
    expect: {facts: {table: [viri, chairmen, status, orderstatuses, indexes, datas, log2]}}
  - name: mongoose-without-plurals
    files:
      models.js: "const mongoose = require('mongoose');\nmongoose.pluralize(null);\nmongoose.model('Kitten', schema);\n"
    expect: {facts: {table: [Kitten]}, no_facts: {table: [kittens]}}
