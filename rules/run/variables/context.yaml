# yaml-language-server: $schema=../../../docs/pack.schema.json
# What the code around a look-up does with it, in every parsed language: gives it a default, tests it, or fails without it.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  mentions: >-
    (?x) \b(?:process|meta|Bun|Deno)\.env\b | \benviron\b | \b[gG]etenv\b | \bLookupEnv\b | \bENV[\[.] | \$_ENV\b | envy?::var
    | \bGetEnvironmentVariable\b | (?:env|Env|onfig)\w* (?:\.\w+)? (?:<[^>\n]*>)? [(\[] \s* ['"][A-Z][A-Z0-9_]+['"] | \benv\(\s*['"]

kinds:
  env-write: {about: A reference to what is assigned to or deleted., private: true, attrs: {source: its text}}
  env-holder: {about: A name that takes a value., private: true, attrs: {node: a reference to that value}}
  env-literal: {about: A name that is given a string., private: true, attrs: {text: the string, scope: the function around it}}
  env-test:
    about: The expression in its range is only tested. The value is its name, or `-`.
    private: true
    attrs: {scope: the function around it}
  env-alternative:
    about: The expression in its range has an alternative, or is one. The value is its name, or `-`.
    private: true
    attrs: {text: the alternative, fails: that raises an error, scope: the function around it}
  env-demand: {about: The text of an expression without which the program stops., private: true}

private_rewrites:
  operand: [['^\(*\s*([\w$.@]+)\s*\)*$', '$1'], ['(?s).*', '-']]
  # What a condition says is missing.
  missing:
    - ['^(?:!|not )\s*([^=]+)$', '$1']
    - ['^(?:typeof )?(.+?)\s*(?:===?| is )\s*(?:""|''''|null|nil|None|false|.?undefined.?)$', '$1']
    - ['^(.+)\.(?:blank\?|nil\?|empty\?|is_?(?:NullOr)?(?i:empty|blank)\(\))$', '$1']
    - ['^(?:empty|[sS]tring\.IsNullOr\w+)\((.+)\)$', '$1']
    - ['^len\((.+)\) == 0$', '$1']
    - ['(?s).*', '']

extractors:
  - id: variables/assignments
    variable: &assignment
      any: [{target: $TARGET}, {name: $TARGET}]
      not: {modifier: ['+=', '.=']}
      value: {as: $VALUE, is: {optional: true, kind: string, as: $TEXT}}
    emit: &assigned
      - {env-write: '{TARGET|ref}', source: '{TARGET}', if: "{TARGET|keep:'(?i)env(?:iron)?[.\\[]'}"}
      - {env-holder: '{TARGET}', node: '{VALUE|ref}', if: "{VALUE|keep:'^[\\w$.:]*(?i:env|config)'}"}
      - {env-literal: '{TARGET}', text: '{TEXT|text}', scope: '{enclosing|ref}', if: '{TEXT}'}

  - {id: variables/fields, field: *assignment, emit: *assigned}

  - id: variables/alternatives
    operation: {modifier: ['||', '??', '?:', or], args: {0: $LEFT, -1: {as: $RIGHT, is: {optional: true, not: {kind: call}, as: $TEXT}}}}
    let: &failing
      fails: "{RIGHT|keep:'^(?:\\|\\w*\\|[\\s{]*|\\(\\) *[-=]>[\\s{]*)?(?:throw|raise|abort|fail|die|exit|error|panic)\\b' and 'true'}"
    emit:
      - &left
        env-alternative: "{LEFT|rewrite_once:'operand'}"
        text: '{TEXT|text|first}'
        fails: '{fails}'
        scope: '{enclosing|ref}'
        over: '{LEFT|ref}'
      - {env-alternative: '-', scope: '{enclosing|ref}', over: '{RIGHT|ref}'}

  - id: variables/alternatives-by-call
    languages: [java, kotlin, rust]
    call:
      name: [orElse, orElseGet, ifEmpty, ifBlank, unwrap_or, unwrap_or_else, unwrap_or_default, or_else, map_or, map_or_else]
      on: $LEFT
      args: {0: {optional: true, as: $RIGHT, any: [{kind: string, as: $TEXT}, {has: {kind: string, as: $TEXT}}, {}]}}
    let: *failing
    emit: *left

  - id: variables/alternatives-by-choice
    languages: [javascript, typescript, java, csharp, php, python, ruby]
    syntax:
      kind: [ternary_expression, conditional_expression, conditional]
      any:
        - all: [{child: {field: alternative, as: RIGHT}}, {child: {any: [{field: consequence}, {field: body}], as: LEFT}}]
        - all: [{child: {field: alternative, as: RIGHT}}, {child: {field: condition, as: LEFT}}]
        - all: [{child: {nth: 2, as: RIGHT}}, {child: {nth: 0, as: LEFT}}]
    let: {literal: "{RIGHT|keep:'^[\"\\x27]'}", swapped: "{LEFT|keep:'^[\"\\x27]'}"}
    emit:
      - {env-alternative: '-', text: '{RIGHT|text}', scope: '{enclosing|ref}', over: '{LEFT|ref}', if: '{literal}'}
      - {env-alternative: '-', text: '{LEFT|text}', scope: '{enclosing|ref}', over: '{RIGHT|ref}', if: '{swapped}'}

  - id: variables/comparisons
    operation: {modifier: ['==', '===', '!=', '!==', '=~', '&&', and, is, in], args: {'*': {as: $TESTED, not: {kind: string}}}}
    emit: &tested {env-test: "{TESTED|rewrite_once:'operand'}", scope: '{enclosing|ref}', over: '{TESTED|ref}'}

  - id: variables/predicates
    call:
      any:
        - name: [present?, blank?, nil?, empty?, presence, ok, is_ok, is_err, is_ok_and, is_some, is_none, is_some_and, isEmpty,
                 isBlank, isNullOrEmpty, isNullOrBlank, isPresent, ifPresent, toBoolean, equals, equalsIgnoreCase]
          on: $TESTED
          not: {args: {0: {kind: call}}}
        - name: [Boolean, bool, isset, empty, IsNullOrEmpty, IsNullOrWhiteSpace, TryParse, ParseBool, parseBoolean, equals,
                 equalsIgnoreCase, includes, include?]
          args: {0: $TESTED}
    emit: *tested

  # The code model has no conditions and no negations.
  - id: variables/conditions
    syntax:
      any:
        - kind: [if_statement, if_expression, elif_clause, else_if_clause, if, elsif, unless, if_modifier, unless_modifier,
                 ternary_expression, conditional_expression, conditional, switch_statement]
          child: {field: condition, as: TESTED}
        - {kind: [match_expression, switch_statement, expression_switch_statement, case], child: {field: value, as: TESTED}}
        - {kind: conditional_expression, child: {nth: 1, as: TESTED}, not: {child: {field: condition}}}
        - kind: [unary_expression, unary, unary_op_expression, prefix_unary_expression, prefix_expression, not_operator]
          regex: '^(?:!|not\b|typeof\b|delete\b)'
          child: {nth: 0, as: TESTED}
        - {kind: comparison_operator, child: {nth: 0, as: TESTED}}
        - {kind: [augmented_assignment_expression, operator_assignment], child: {field: left, as: TESTED}}
    emit:
      - *tested
      - {env-write: '{TESTED|ref}', source: '{TESTED}', if: "{match|keep:'^delete\\b'}"}

  - id: variables/demands
    syntax:
      kind: [if_statement, if_expression, if, unless, if_modifier, unless_modifier]
      all:
        - any: [{child: {field: condition, as: CONDITION}}, {child: {nth: 0, as: CONDITION}}]
        - child:
            any: [{field: consequence}, {field: body}, {kind: control_structure_body, nth: 1}]
            all:
              - any:
                  - regex: &stops >-
                      (?x) \A (?: throw | raise | abort | die | panic | (?:\w+\.)?[eE]xit(?:Process)? | \w+\.Fatal\w*
                      | return\ (?:.*,\ )?(?:fmt\.Errorf|errors\.New) ) \b
                  - child: {any: [{regex: *stops}, {kind: [statement_list, statements], child: {regex: *stops}}]}
            as: BODY
    unless: {CONDITION: '(?s).*(?:&&| and ).*'}
    let:
      condition: "{CONDITION|replace:'(?s)^\\((.*)\\)$','$1'}"
      negated: "{match|keep:'(?s)^unless\\b|^(?:raise|abort)\\b.* unless '}"
    emit:
      env-demand: >-
        {negated and condition|replace:'\.present\?$','' or condition|split:'\|\|| or '|trim|rewrite_once:'missing'|keep:'.'}
