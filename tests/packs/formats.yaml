# The formats that `select` reads beside JSON, YAML, TOML and XML, and files whose language takes more than their name.
languages:
  plot: {extensions: [plot], interpreters: [plotter], line_comments: ['#']}
  plot-book: {extensions: [plotbook], notebook: plot, line_comments: ['#']}

extractors:
  - id: formats/edn-maps
    files: ['birds.edn']
    select: $[0].birds.*
    emit: {seen: '{key}', size: "{@['wing/span']}"}

  - id: formats/edn-lists
    files: ['birds.lisp']
    format: edn
    select: ['$.flock.members[*]', '$.flock.guests[*]']
    emit: {seen: '{@[0] or value}', alias: '{@.as}'}

  - id: formats/cmake
    files: ['birds.cmake']
    select: $..watch
    emit: {seen: '{@[0]}', size: '{@[1]}', under: '{@.^[0]}'}

  - id: formats/dockerfile
    files: ['*.birdfile']
    format: dockerfile
    select: $.(FROM|RUN|CMD)
    emit: {seen: '{@[0]}', words: '{value}', platform: "{@['--platform']}", body: '{@.heredoc|trim}'}

  - id: formats/in-comments
    files: ['birds.txt']
    format: toml
    section: {from: '^# birds$', to: '^# end$', margin: '#'}
    select: $.seen[*]
    emit: {seen: '{value}'}

  - id: formats/xml
    files: ['birds.xml']
    select: $.birds.bird
    emit: {seen: '{value}'}

  - id: formats/plots
    languages: [plot, plot-book]
    regex: '^draw (?<bird>\w+)'
    emit: {seen: '{bird}', at_line: '{line}'}

rules:
  - {id: formats/birds, field: acme.birds, value: any, signals: 'seen:*'}

tests:
  - name: edn-maps-without-comments-discards-and-metadata
    files:
      birds.edn: |
        ; a list
        {:birds {wren {:wing/span "15"} #_#_ dodo {} , ^:rare ^{:since 1} kite {:call \( :wing/span 175}
                 [a key] {} owl #inst "2020"}}
    expect:
      matches: ['seen:wren[size=15]', 'seen:kite[size=175]', 'seen:owl']
      no_facts: {seen: [dodo, a, rare]}

  - name: edn-lists-stand-under-their-first-word
    files:
      birds.lisp: |
        (flock north "1.0" :members [[wren "1"] [kite :as k]] (:guests owl [jay :as j]) (comment #(tit %)))
    expect: {matches: ['seen:wren', 'seen:kite[alias=k]', 'seen:owl', 'seen:jay[alias=j]']}

  - name: cmake-commands-in-their-blocks
    files:
      birds.cmake: |
        WATCH(wren
          "small bird") # watch(dodo)
        #[=[ watch(moa)
        ]=]
        if(NIGHT AND (DARK OR LATE))
          watch([[owl]])
        endif()
        watch (kite)
    expect:
      matches: ['seen:wren[size="small bird"]', 'seen:owl[under=NIGHT]', 'seen:kite[under!=NIGHT]']
      no_facts: {seen: [dodo, moa]}

  - name: dockerfile-continuations-flags-and-here-documents
    files:
      a.birdfile: |
        # syntax=birds
        from --platform=linux \
          # a comment between

          wren:1 AS nest
        RUN kite <<-'END' && tit "it's"
        FROM dodo
        END
        CMD ["owl", \
             "--night"]
      b.birdfile: "# escape=`\nFROM `\n  jay\nRUN heron C:\\\nRUN crow"
    expect:
      matches:
        - 'seen:wren:1[platform=linux][words="wren:1 AS nest"]'
        - 'seen:kite[body="FROM dodo"]'
        - 'seen:owl[words="owl --night"]'
      facts: {seen: [jay, heron, crow]}
      no_facts: {seen: [dodo]}

  - name: a-bracket-that-never-closes-is-a-warning
    files: {birds.edn: '{:birds {wren {}', birds.cmake: 'watch(wren', a.birdfile: "RUN <<END\nwren\n"}
    expect: {warns: [birds.edn, birds.cmake, a.birdfile]}

  - name: data-in-a-comment
    files: {birds.txt: "# birds\n# seen = [\n#   \"wren\",\n#\n# ]\n# end\nseen = [\"dodo\"]\n"}
    expect: {facts: {seen: [wren]}, no_facts: {seen: [dodo]}}

  - name: an-entity-of-html-hides-nothing
    files: {birds.xml: '<birds><by>Bj&oslash;rn</by><bird>wren &amp; kite</bird></birds>'}
    expect: {facts: {seen: ['wren & kite']}}

  - name: scripts-by-their-first-line
    files:
      bin/a: "#!/usr/bin/env -S LANG=C plotter3.1 -q\ndraw wren\n"
      bin/b: "#! /opt/plotter\ndraw kite\n"
      bin/c: "#!/bin/other plotter\ndraw dodo\n"
      bin/d: "draw moa\n"
    expect: {facts: {seen: [wren, kite]}, no_facts: {seen: [dodo, moa]}}

  - name: notebooks-are-the-code-of-their-cells
    files:
      a.plotbook: |
        {"cells": [
          {"cell_type": "markdown", "source": ["draw dodo"]},
          {"cell_type": "code", "outputs": [{"text": ["draw moa"]}], "source": [
            "# draw auk\n",
            "draw wren"]},
          {"cell_type": "code", "source": "x\ndraw kite"}]}
      b.plotbook: '{"metadata": {"kernelspec": {"language": "R"}}, "cells": [{"cell_type": "code", "source": "draw emu"}]}'
      c.plotbook: '{"cells": ['
    expect:
      matches: ['seen:wren[at_line=5]', 'seen:kite']
      no_facts: {seen: [dodo, moa, auk, emu]}
      warns: [c.plotbook]
