# yaml-language-server: $schema=../../../docs/pack.schema.json
# EditorConfig: the default section, sections for the repository's own languages, and the .NET code style keys.
kinds:
  editorconfig-entry:
    about: A key of an .editorconfig.
    private: true
    attrs: {for: what its section covers, set: what it is set to, scope: that section's language}

rewrites:
  editorconfig-language:
    - ['^[cm]?jsx?$', javascript]
    - ['^tsx?$', typescript]
    - ['^py$', python]
    - ['^rb$', ruby]
    - ['^cs$', csharp]
    - ['^kt$', kotlin]
    - ['^rs$', rust]
  editorconfig-scope: [['^(?:Java|Type)script$', JavaScript], ['^Csharp$', 'C#'], ['^Php$', PHP]]

extractors:
  - id: conventions/editorconfig-layout
    files: &files ['**/.editorconfig']
    path: &top '^\.editorconfig$'
    language: ini
    section: &section {from: '^\[(?<glob>[^\n]+)\]', to: '^\['}
    regex: '^[ \t]*(?<key>indent_style|indent_size|max_line_length)[ \t]*=[ \t]*(?<value>\w+)'
    let:
      patterns: '{glob|replace:''\*\*/?\*?'',''*''|drop:''/''|match:''(?:^\{?|,\s*)\*\.(\w+\b|\{[^}]*\})''}'
      extension: "{patterns|match:'[a-z]+'|rewrite:'editorconfig-language'}"
    emit:
      - {editorconfig-entry: '{key}', for: any, set: '{value|lower}', if: "{glob|keep:'^[*]+$'}"}
      - {editorconfig-entry: '{key}', for: '{extension}', set: '{value|lower}', if: '{extension}'}

  - id: conventions/editorconfig-dotnet
    files: *files
    path: *top
    language: ini
    gate: 'csharp_|dotnet_'
    section: *section
    regex: '^(?<key>csharp_style_namespace_declarations|csharp_style_var_elsewhere|dotnet_sort_system_directives_first)[ \t]*=[ \t]*(?<value>\w+)(?::(?<severity>\w+))?'
    unless: {severity: 'none|silent', glob: '.*/.*'}
    emit: {style-option: 'editorconfig.{key}', set: '{value}', shown: '{match}'}

links:
  - id: conventions/editorconfig-own-languages
    from: editorconfig-entry
    where: {for: 'javascript|typescript|python|ruby|csharp|kotlin|rust|java|php|go|scala|swift|dart'}
    join: [{as: code, kind: source, in: repo, on: {value: '{for}'}, where: {code.file.role: source}}]
    set: {scope: "{for|pascal|rewrite:'editorconfig-scope'}"}

  # With tabs, `indent_size` is only how wide they look. A section without a style has that of the default one.
  - id: conventions/editorconfig-options
    from: editorconfig-entry
    if: for == 'any' or scope
    join:
      - {as: own, kind: editorconfig-entry, in: file, on: {value: indent_style, for: '{for}'}, take: optional}
      - {as: default, kind: editorconfig-entry, in: file, on: {value: indent_style, for: any}, take: optional}
      - {as: same, kind: editorconfig-entry, in: file, on: {value: '{value}', for: '{for}'}, take: list}
    emit:
      style-option: 'editorconfig.{value}'
      set: '{set}'
      scope: '{scope}'
      shown: '{value} = {set}'
      if: '{same.set|last == set}'
      unless: "{value == 'indent_size' and (own.set or default.set) == 'tab'}"

tests:
  - name: editorconfig-sections
    why: Only the default section and those of languages in the repository count, and a later section overrides.
    files:
      .editorconfig: |
        root = true
        [*]
        indent_style = tab
        indent_size = 8
        # max_line_length = 80
        [{*.py,*.pyi}]
        indent_style = space
        indent_size = 4
        max_line_length = 90
        [*.py]
        max_line_length = 100
        [*.{rb,yml}]
        indent_style = space
        indent_size = 2
        [legacy/**.py]
        max_line_length = 200
      app.py: "print(1)\n"
    expect:
      asserted: [indent-tabs, indent-4, line-width-100]
      not_asserted: [indent-8, indent-2, line-width-80, line-width-90, line-width-200]
      rows: [org.conventions=4 spaces in Python]
  - name: editorconfig-code-style
    why: A silent preference is not enforced.
    files:
      .editorconfig: "[*.cs]\ncsharp_style_namespace_declarations = file_scoped:warning\ncsharp_style_var_elsewhere = true:silent\n"
    expect: {asserted: [file-scoped-namespaces], not_asserted: [csharp-var]}
