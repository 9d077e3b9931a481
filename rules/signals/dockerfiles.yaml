# yaml-language-server: $schema=../../docs/pack.schema.json
# The images that Dockerfiles build on, and which of them the last stage runs.
kinds:
  dockerfile-from:
    about: What a stage starts from, an image or an earlier stage.
    private: true
    attrs: {stage: its own name in lower case, final: it is the last stage or that builds on it}
  dockerfile-argument: {about: A build argument with a default., attrs: {text: its value}}
  dockerfile-parsed: {about: A Dockerfile that follows the format., private: true}
  dockerfile-line: {about: A line that looks like a FROM instruction., private: true, like: dockerfile-from}

defaults:
  languages: [dockerfile]
  files: ['**/{Dockerfile,Containerfile}[._-]*', '**/*.Containerfile']
  exclude: ['**/*.{dockerignore,md}']

extractors:
  - id: images/dockerfile
    format: dockerfile
    lenient: true
    select: $.FROM
    let: {words: "{value|rewrite:'image-placeholders'|replace:' #.*',''}"}
    where: {words: '\S+(?: (?i:AS) \S+)?'}
    emit: {dockerfile-from: "{words|split:' '|first|replace:'[\"'']',''}", stage: "{words|match:' [^ ]+ ([^ ]+)'|lower}"}

  - id: images/dockerfile-arguments
    format: dockerfile
    lenient: true
    select: $.ARG[*]
    let: {name: "{value|match:'^([A-Za-z0-9_]+)='}", default: '{value|match:''=["\x27]?([\w./:@${}-]+)''|first}'}
    unless: {name: &secret '(?i).*(?:pass|secret|token|key|auth).*'}
    emit: {dockerfile-argument: '{name}', text: "{default|rewrite:'image-placeholders'}", if: '{default}'}

  - id: images/dockerfile-parsed
    format: dockerfile
    lenient: true
    select: $
    emit: {dockerfile-parsed: '{file}'}

  # Only a here-document that never ends, as in some templates, keeps a file from parsing.
  - id: images/dockerfile-lines
    mentions: '<<'
    within: raw
    regex: '^FROM[ \t]+(?:--\S+[ \t]+)*(?<image>\S+)(?:[ \t]+(?i:AS)[ \t]+(?<stage>\S+))?[ \t]*$'
    emit: {dockerfile-line: "{image|rewrite:'image-placeholders'}", stage: '{stage|lower}'}

  - id: images/dockerfile-argument-lines
    mentions: '<<'
    within: raw
    section: {to: '^FROM\b'}
    regex: '^ARG[ \t]+(?<name>\w+)=["'']?(?<default>[\w./:@${}-]+)'
    unless: {name: *secret}
    emit: {dockerfile-argument: '{name}', text: "{default|rewrite:'image-placeholders'}"}

links:
  - id: images/unparsed-dockerfile
    from: dockerfile-line
    join: {as: parsed, kind: dockerfile-parsed, in: file, take: none}
    emit: {dockerfile-from: '{value}', copy: true}

  - id: images/tag-from-argument
    from: dockerfile-from
    unless: {value: '.*:v?[0-9][^/}]*(?:\$.*)?'}
    join: {as: argument, kind: dockerfile-argument, in: file, on: {value: "{value|match:'(?:^|:v?)[$][{]([A-Za-z0-9_]+)'|last}"}}
    set: {version_file: '{file}', version_line: '{argument.line}'}

  - id: images/fill-from-arguments
    from: dockerfile-from
    fill: {attrs: [value], pattern: '\$\{(?<name>\w+)(?::?-(?<default>[^{}]*)|:?\?[^}]*)?\}', kind: dockerfile-argument, in: file}

  - id: images/last-stage
    from: dockerfile-from
    best: {of: stage, in: file, by: '-{line}'}
    set: {final: 'true'}

  - id: images/bases-of-the-last-stage
    from: dockerfile-from
    join: {as: later, kind: dockerfile-from, in: file, on: {final: 'true'}, if: later.value|lower == stage and later.line > line}
    set: {final: 'true'}
    repeat: true

  - id: images/stage-images
    from: dockerfile-from
    join: {as: earlier, kind: dockerfile-from, in: file, take: none, on: {stage: '{value|lower}'}, if: earlier.line < line}
    emit: {image-reference: '{value}', by: dockerfile, final: '{final}', version_file: '{version_file}', version_line: '{version_line}'}

tests:
  - name: images-in-dockerfile
    why: Arguments are filled in, and an earlier stage is not an image.
    files:
      Dockerfile: |
        ARG NODE_VERSION=22
        FROM --platform=$BUILDPLATFORM node:${NODE_VERSION}-alpine AS base
        FROM base AS build
        # FROM python:3
        FROM nginx AS nginx
        FROM scratch
    expect:
      facts: {image: [node, nginx]}
      no_facts: {image: [base, python, scratch]}
      matches: ['image:node == 22']

  - name: dockerfile-continuations-and-heredocs
    files:
      Dockerfile: |
        ARG OS=slim \
            RELEASE="3.13"
        from --platform=$BUILDPLATFORM \
            # the tools
            golang:1.24 as tools
        FROM python:$RELEASE-$OS AS Base
        RUN <<SQL
        SELECT 1
        FROM mysql
        SQL
        FROM base
    expect:
      matches: ['image:golang[final!=true] == 1.24', 'image:python[final=true][version_line=2] == 3.13']
      no_facts: {image: [mysql, base]}

  - name: dockerfile-templates
    files:
      a/Dockerfile.j2: "{% if slim %}\nFROM ruby:{{ release }}-slim AS app\n{% endif %}\nFROM app\n"
      b/Dockerfile.tmpl: "ARG TAG=8.3\nFROM php:${TAG}\nRUN cat <<END\n{{ body_and_end }}\n"
    expect: {matches: ['image:ruby[final=true]', 'image:php == 8.3'], no_facts: {image: [app]}}
