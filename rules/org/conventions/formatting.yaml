# yaml-language-server: $schema=../../../docs/pack.schema.json
# Quotes, semicolons, indentation and line width, whichever tool sets them. Tools that disagree raise a question.
kinds:
  format-option:
    about: A topic of formatting that a tool decides.
    private: true
    attrs:
      choice: what it decides
      tool: what reads it
      shown: as the file has it
      scope: for which language
      evidence: how much it proves
      conflict: who disagrees, in words
      where: its languages, in words

rewrites:
  # From KEY=SETTING to TOPIC:CHOICE.
  format-choice:
    - ['^(?:singleQuote=on|single_quote=on|prefer_single_quotes=on|(?:quoteStyle|quotes|quote-style|inline-quotes|Style/StringLiterals)=single\w*)$',
       'quotes:single']
    - ['^(?:singleQuote=off|prefer_double_quotes=on|(?:quoteStyle|quotes|quote-style|inline-quotes|Style/StringLiterals)=double\w*)$', 'quotes:double']
    - ['^semi(?:[cC]olons)?=(?:on|always)$', 'semicolons:always']
    - ['^semi(?:[cC]olons)?=(?:off|never|asNeeded)$', 'semicolons:never']
    - ['^(?:(?:useTabs|hard_tabs)=on|indent(?:Style|[-_]style)?=tab)$', 'indent:tabs']
    - ['^(?:tabWidth|indentWidth|IndentWidth|indent-width|indent_size|indent|tab_spaces)=([1-8])$', 'indent:$1']
    - ['^(?:printWidth|lineWidth|max-len|(?:max[-_])?line[-_]length|max_width|page_width|(?:Layout/)?LineLength|ColumnLimit|maxColumn)=(\d\d\d?)$',
       'width:$1']
  format-scope:
    - ['^(?:prettier|biome|eslint|deno)$', JavaScript]
    - ['^(?:ruff|black|flake8|pylint)$', Python]
    - ['^rubocop$', Ruby]
    - ['^golangci$', Go]
    - ['^rustfmt$', Rust]
    - ['^php$', PHP]
    - ['^checkstyle$', Java]
    - ['^clang$', C/C++]

links:
  - id: conventions/format-choices
    from: style-setting
    if: not (tool == 'eslint' and (set == 'on' or set == 'off'))
    let: {pair: "{value|replace:'^[^.]+[.]',''|suffix:'='|suffix:set|rewrite:'format-choice'|drop:'='}"}
    emit:
      {format-option: "{pair|split:':'|first}", choice: "{pair|split:':'|last}", tool: '{tool}', shown: '{shown}',
       scope: "{scope|or:tool|rewrite:'format-scope'|replace:'^editorconfig$','any'}"}

  - id: conventions/tab-size-is-not-indentation
    from: format-option
    where: {value: indent, choice: '\d'}
    join: [{as: tabs, kind: format-option, in: file, on: {value: indent, choice: tabs, scope: '{scope}'}}]
    drop: true

  # A linter often tolerates longer lines than the formatter writes; that is no disagreement.
  - id: conventions/looser-limit
    from: format-option
    where: {value: width, tool: 'eslint|flake8|pylint|ruff|editorconfig'}
    join:
      - as: formatter
        kind: format-option
        on: {value: width, scope: '{scope}'}
        where: {formatter.tool: 'prettier|biome|black|ruff'}
        if: formatter.tool != tool and formatter.choice < choice
    drop: true

  - id: conventions/format-conflicts
    from: format-option
    join:
      - {as: rival, kind: format-option, on: {value: '{value}', scope: '{scope}'}, if: rival.choice != choice}
    let: {ours: '{file.name} has {shown}', theirs: '{rival.file.name} has {rival.shown}'}
    # Both sides word the conflict alike, so that it raises one question.
    set: {evidence: listed, conflict: '{ours < theirs and ours or theirs} but {ours < theirs and theirs or ours}'}

  - id: conventions/format-scopes
    from: format-option
    join:
      - {as: same, kind: format-option, on: {value: '{value}', choice: '{choice}'}, take: list}
      - {as: other, kind: format-option, on: {value: '{value}'}, if: other.choice != choice, take: optional}
    let:
      named: "{'C/C++ C# Dart Elixir Go Java JavaScript Kotlin PHP Python Ruby Rust Scala Swift'|split:' '|is:same.scope|join:', '|replace:', ([^,]+)$',' and $1'}"
      shared: "{named|replace:'JavaScript','JS/TS'|prefix:' in '}"
      default: "{not other.value and ' by default' or shared|suffix:' and by default' or ' where no language sets its own'}"
    set: {where: "{same.scope == 'any' and default or shared}"}

  # A formatter's or a language's default is worth a row only as the exception to another setting.
  - id: conventions/format-defaults
    from: format-option
    where:
      "tool|suffix:'/'|suffix:scope|suffix:'='|suffix:choice": |-
        (?x) (?:prettier|deno)/.*=(?:2|80|double|always) | biome/.*=(?:tabs|80|double|always) | (?:ruff|black)/.*=(?:88|double)
        | rustfmt/.*=100 | .*/(?:Python|C\#|Kotlin|PHP|Rust)=4 | .*/(?:Ruby|Dart|Scala)=2 | .*/Go=tabs
    join: [{as: other, kind: format-option, in: units, on: {value: '{value}'}, if: other.choice != choice, take: none}]
    drop: true

rules:
  - {id: conventions/indent-spaces, field: &field org.conventions, value: 'indent-{choice}', say: 'Indent with {choice} spaces{where}',
     ask: &ask 'The configs disagree: {conflict}. Which one applies?', signals: ['format-option:indent[choice!=tabs]']}
  - {id: conventions/indent-tabs, field: *field, value: indent-tabs, say: 'Indent with tabs{where}', ask: *ask,
     signals: ['format-option:indent[choice=tabs]']}
  - {id: conventions/line-width, field: *field, value: 'line-width-{choice}', say: 'Keep to a line width of {choice}{where}', ask: *ask,
     signals: ['format-option:width']}
  - {id: conventions/no-semicolons, field: *field, value: no-semicolons, say: 'Write no semicolons{where}', ask: *ask,
     signals: ['format-option:semicolons[choice=never]']}
  - {id: conventions/quotes, field: *field, value: '{choice}-quotes', say: 'Use {choice} quotes{where}', ask: *ask,
     signals: ['format-option:quotes']}
  - {id: conventions/semicolons, field: *field, value: semicolons, say: 'End statements with semicolons{where}', ask: *ask,
     signals: ['format-option:semicolons[choice=always]']}

tests:
  - name: tools-that-disagree
    why: Two tools with different answers for one language give a question and no row; what they agree on is one row.
    files:
      .prettierrc: '{"singleQuote": true, "semi": true, "printWidth": 120}'
      .eslintrc.json: '{"rules": {"quotes": ["error", "double"], "semi": ["error", "always"], "max-len": ["error", {"code": 80}]}}'
    expect:
      asserted: [semicolons]
      not_asserted: [single-quotes, double-quotes, line-width-120, line-width-80]
      questions: {proposal: [singleQuote, double, max-len]}
  - name: languages-may-differ
    why: Each language has its own style, and a linter's looser limit does not contradict the formatter.
    files:
      .prettierrc: '{"singleQuote": true, "useTabs": true, "tabWidth": 4}'
      pyproject.toml: "[tool.black]\nline-length = 88\n\n[tool.ruff.format]\nquote-style = \"double\"\n"
      .flake8: "[flake8]\nmax-line-length = 120\n"
      .editorconfig: "[*]\nindent_style = space\nindent_size = 2\n"
    expect:
      rows:
        - org.conventions=single quotes in JS/TS
        - org.conventions=double quotes in Python
        - org.conventions=tabs in JS/TS
        - org.conventions=2 spaces where no language sets its own
      not_asserted: [line-width-120, line-width-88, indent-4]
  - name: defaults-spelled-out
    files:
      .prettierrc: '{"semi": true, "tabWidth": 2, "singleQuote": false, "printWidth": 100}'
    expect: {asserted: [line-width-100], not_asserted: [semicolons, indent-2, double-quotes]}
