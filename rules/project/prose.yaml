# yaml-language-server: $schema=../../docs/pack.schema.json
# What the README, or else CLAUDE.md, says: the description and the text that tells the language.
rewrites:
  # A labelled link and a notice about the repository describe no product.
  no-description:
    - ['^[^.:]{0,40}: ?https?://\S+$', '']
    - ['(?i)^(?:note|nota|warning|important|deprecated|aviso) ?:.*', '']
    - ['(?i)^this \w+ (?:has (?:been )?moved|(?:is|will be|has been) (?:now )?(?:deprecated|archived|no longer)).*', '']
    # Nor do a row of links or languages, a short lead-in, a sponsor, a pointer elsewhere and the remains of a tag.
    - ['^(?:[^\s|]+ ){1,3}(?:(?:\||•|·)(?: [^\s|]+){1,3} ?)+$|^(?:\S+ ){0,3}\S+:$|.*" ?/>.*', '']
    - ['(?i)^\W*(?:(?:featured |our |gold )?sponsors?:|sponsored by).*', '']
    - ['(?i)^\W*(?:please )?(?:see|check|read|visit|join)(?: out)? (?:the|our) (?:\w+ )?(?:doc|wiki|website|demo|discord|blog).*', '']

extractors:
  - id: prose/readme
    files: &readmes ['{README,README.md,README.markdown,README.mdx,README.rst,README.txt}', '.github/README.md']
    prose: true
    # A plain README beside README.md is most often left over from a generator.
    let: {rank: "{file|keep:'(?i)^readme[.]md$'|then:'1'|or:'2'}"}
    emit:
      - {readme-prose: '{text}', rank: '{rank}', kind: '{kind}', index: '{index}'}
      - readme-sentence: "{sentence|rewrite:'no-description'|keep:'.'}"
        rank: '{rank}'
        if: "{kind|is:'paragraph'}"

  - id: prose/claude-md
    files: [CLAUDE.md]
    prose: true
    # The line that the file's generator starts it with describes no product.
    unless: {text: 'This file provides guidance to .*'}
    emit:
      - {agent-prose: '{text}', kind: '{kind}', index: '{index}'}
      - {readme-sentence: '{sentence}', rank: '3', if: "{kind|is:'paragraph'}"}

  - id: prose/readme-is-written
    files: *readmes
    within: raw
    regex: '\A\s*\S'
    emit: {readme: '{file}'}

rules:
  - id: project/readme
    field: project.readme
    per: repository
    value: written
    signals: ['readme:*']

choices:
  - id: project/description
    field: project.description
    per: repository
    options:
      - {value: '{value}', when: 'readme-sentence:*[rank=1]'}
      - {value: '{value}', when: 'readme-sentence:*[rank=2]'}
      - {value: '{value}', when: 'readme-sentence:*[rank=3]'}

tests:
  - name: tag-line-in-html
    files:
      README.md: |
        <h1 align="center">Acme</h1>
        <p align="center"><a href="/docs">Read the docs</a> · <a href="/chat">Join the chat</a></p>
        <p align="center">Acme plans <b>shifts</b> for clinics, e.g. dentists. It is free.</p>
      CLAUDE.md: "Acme is something else entirely.\n"
    expect:
      project: {product_description: 'Acme plans shifts for clinics, e.g. dentists.', greenfield: false}
  - name: restructured-text
    files:
      README.rst: |
        .. image:: logo.png
           :alt: the logo of the project

        Acme
        ====

        Acme tracks `parcels <https://example.com>`_ for **small** shops.
    expect:
      project: {product_description: Acme tracks parcels for small shops.}
  - name: no-prose-in-the-readme
    files:
      README.md: "# Acme\n\n```sh\nmake install and then run it\n```\n"
      CLAUDE.md: "This file provides guidance to the agent in this repository.\n\nAcme books tables for restaurants.\n"
    expect:
      project: {product_description: Acme books tables for restaurants., greenfield: false}
  - name: notices-and-labelled-links
    files:
      README.md: |
        This repository has moved to another host.

        NOTE: the API may still change.

        Live demo site: https://acme.example/demo

        Acme rents out cargo bikes.
    expect:
      project: {product_description: Acme rents out cargo bikes.}
  - name: rows-lead-ins-and-pointers
    files:
      README.md: |
        English | Español | Português do Brasil

        Sponsored by Globex, who host the demo.

        See the documentation for all the details.

        About this project:

        Acme lets you read the news: offline | online, as you like it best.
    expect:
      project: {product_description: 'Acme lets you read the news: offline | online, as you like it best.'}
  - name: markdown-outranks-a-plain-readme
    files:
      README: "This application was generated with a starter template for you to build on.\n"
      README.md: "Acme es la agenda de los turnos de una clínica y de sus pacientes.\n"
    expect:
      project: {language: es, product_description: Acme es la agenda de los turnos de una clínica y de sus pacientes.}
