# yaml-language-server: $schema=../../docs/pack.schema.json
# Mongoose's models, with their collections as tables.
rewrites:
  # Mongoose has its own, simpler plurals for the lowered model name. A trailing ! marks a word as done.
  mongoose-plural:
    - ['^(advice|energy|health|justice|equipment|information|paper|money|species|series|rain|rice|fish|sheep|deer|expertise|status|media)$', '${1}!']
    - ['human$', 'humans!']
    - ['man$', 'men!']
    - ['person$', 'people!']
    - ['child$', 'children!']
    - ['(ax|test|s)is$', '${1}es!']
    - ['quiz$', 'quizzes!']
    - ['([ti])um$', '${1}a!']
    - ['([^f])fe$|([lr])f$', '${1}${2}ves!']
    - ['([^aeiouy]|qu)y$', '${1}ies!']
    - ['(alias|status|virus|bus|tomato|potato|x|ch|ss|sh)$', '${1}es!']
    - ['([a-rt-z])$', '${1}s']
    - ['!$', '']

extractors:
  - id: mongoose/models
    languages: &js [javascript, typescript]
    roles: [source]
    when: package:mongoose
    mentions: mongoose
    gate: '\b[mM]odel[<(]'
    regex: '\bmodel(?:<[^()]*>)?\('
    extent: braces
    let:
      name: '{block|match:''\A\(?\s*["\x27`]([\w-]+)["\x27`]\s*,\s*[\w{]''}'
    emit:
      mongoose-model: '{name}'
      schema: '{block|match:''\A[^,]*,\s*(\w+)''}'
      collection: '{block|match:''(?:\A[^,]*,\s*[\w.]+\s*,|\bcollection\s*:)\s*["\x27]([\w-]+)''|first}'

  - id: mongoose/collection-option
    languages: *js
    roles: [source]
    mentions: mongoose
    gate: collection
    regex: '\b(?<schema>\w+)\s*(?::[^=\n]+)?=\s*(?:new\s+)?(?:\w+\.)?Schema(?:<[^()]*>)?\('
    extent: braces
    emit: {mongoose-schema: '{schema}', collection: '{block|match:''\bcollection\s*:\s*["\x27]([\w-]+)''|last}'}

  - id: mongoose/nest-classes
    languages: *js
    roles: [source]
    mentions: '@nestjs/mongoose'
    regex: '@Schema\((?<options>(?:[^()]|\([^()]*\))*)\)(?s:.*?)\bclass\s+(?<class>\w+)'
    unless: {options: '(?s).*\b_id\s*:\s*false.*'}
    emit: {mongoose-class: '{class}', collection: '{options|match:''\bcollection\s*:\s*["\x27]([\w-]+)''}'}

  - id: mongoose/nest-features
    languages: *js
    roles: [source]
    mentions: '@nestjs/mongoose'
    section: {from: '\.forFeature(?:Async)?\(', extent: braces}
    regex: '\bname\s*:\s*(?:(?<class>\w+)\.name\b|["''](?<name>\w+)["''])(?<rest>[^{}]*)'
    emit: {mongoose-feature: '{class|or:name}', collection: '{rest|match:''\bcollection\s*:\s*["\x27]([\w-]+)''}'}

links:
  - id: mongoose/collections
    from: mongoose-model
    join:
      - {as: options, kind: mongoose-schema, on: {value: '{schema}'}, in: file, take: optional}
    let: {default: "{value|lower|rewrite:'mongoose-plural'}"}
    emit:
      - {model: '{value}', orm: mongoose}
      - {schema-engine: mongodb}
      - {declared-table: '{collection|or:options.collection|or:default}', orm: mongoose, authority: source, form: models}

  # Where modules register their models, a class that none registers is a subdocument.
  - id: mongoose/nest-models
    from: mongoose-class
    join:
      - {as: feature, kind: mongoose-feature, on: {value: '{value}'}, in: repo, take: optional}
      - {as: any, kind: mongoose-feature, take: optional}
    emit:
      mongoose-model: '{value}'
      unless: "{feature.value|then:'no'|or:any.value|not:'no'}"
      collection: '{feature.collection|or:collection}'

  - id: mongoose/nest-plain-schemas
    from: mongoose-feature
    join:
      - {as: class, kind: mongoose-class, on: {value: '{value}'}, in: repo, take: none}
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
