# Languages with a built-in grammar. `stackproof rules schema` describes each key.
csharp:
  extensions: [cs]
  line_comments: ['//']
  block_comments: &c-blocks [['/*', '*/']]
  plain: &quote-characters ["'\"'", "'\\\"'"]
  strings:
    - {open: '"""', multiline: true, raw: true}
    - {open: '@"', close: '"', multiline: true, raw: true}
    - {open: '"'}
  syntax:
    grammar: csharp
    strings: [string_literal, verbatim_string_literal, raw_string_literal, interpolated_string_expression]
    words: [integer_literal, boolean_literal]
    interpolations: [interpolation]
    concatenations: [binary_expression]
    lists: [initializer_expression, collection_expression]
    wrappers: [parenthesized_expression]
    arguments: [argument, attribute_argument, collection_element, expression_element, array_creation_expression, implicit_array_creation_expression]
    functions: [method_declaration, constructor_declaration, local_function_statement, lambda_expression, anonymous_method_expression]

go:
  extensions: [go]
  line_comments: ['//']
  block_comments: *c-blocks
  strings: [{open: '"'}, {open: "'"}, {open: '`', multiline: true, raw: true}]
  syntax:
    grammar: go
    strings: [interpreted_string_literal, raw_string_literal]
    words: [int_literal, 'true', 'false']
    concatenations: [binary_expression]
    lists: [literal_value, expression_list]
    wrappers: [parenthesized_expression, literal_element]
    arguments: [composite_literal]
    functions: [function_declaration, method_declaration, func_literal]

java:
  extensions: [java]
  line_comments: ['//']
  block_comments: *c-blocks
  strings: [{open: '"""', multiline: true}, {open: '"'}, {open: "'"}]
  syntax:
    grammar: java
    strings: [string_literal]
    words: [decimal_integer_literal, 'true', 'false']
    concatenations: [binary_expression]
    lists: [element_value_array_initializer, array_initializer]
    wrappers: [parenthesized_expression]
    arguments: [element_value_pair]
    functions: [method_declaration, constructor_declaration, lambda_expression]

javascript:
  extensions: [js, jsx, mjs, cjs]
  interpreters: [node, nodejs, zx]
  minifiable: true
  line_comments: ['//']
  block_comments: *c-blocks
  regex_literals: true
  strings: &js-strings [{open: '"'}, {open: "'"}, {open: '`', multiline: true, interpolation: '${'}]
  syntax:
    grammar: javascript
    strings: &js-literals [string, template_string]
    words: &js-words [number, 'true', 'false']
    interpolations: [template_substitution]
    concatenations: [binary_expression]
    lists: [array]
    wrappers: [parenthesized_expression]
    functions: &js-functions [function_declaration, function_expression, arrow_function, method_definition, generator_function_declaration]

kotlin:
  extensions: [kt, kts]
  line_comments: ['//']
  block_comments: *c-blocks
  strings: [{open: '"""', multiline: true, raw: true}, {open: '"'}, {open: "'"}]
  syntax:
    grammar: kotlin
    strings: [string_literal]
    words: [integer_literal, boolean_literal]
    interpolations: [interpolated_identifier, interpolated_expression]
    concatenations: [additive_expression]
    lists: [collection_literal]
    wrappers: [parenthesized_expression]
    arguments: [value_argument]
    functions: [function_declaration, lambda_literal, anonymous_function]

php:
  extensions: [php]
  interpreters: [php]
  line_comments: ['//', '#']
  block_comments: *c-blocks
  plain: ['#[']
  heredoc: '<<<'
  strings: [{open: '"', multiline: true}, {open: "'", multiline: true}]
  syntax:
    grammar: php
    strings: [string, encapsed_string]
    words: [integer, boolean]
    interpolations: [variable_name, member_access_expression, subscript_expression, member_call_expression]
    concatenations: [binary_expression]
    lists: [array_creation_expression]
    wrappers: [parenthesized_expression]
    arguments: [argument, array_element_initializer]
    functions: [function_definition, method_declaration, anonymous_function, arrow_function]

python:
  extensions: [py, pyw]
  interpreters: [python, pypy, uv]
  line_comments: ['#']
  strings: [{open: '"""', multiline: true}, {open: "'''", multiline: true}, {open: '"'}, {open: "'"}]
  before_doc_string: '(?:\A|^[ \t]*(?:(?:async +)?def |class |\)).*: *\n)\s*[rRuU]?\z'
  syntax:
    grammar: python
    strings: [string]
    words: [integer, 'true', 'false']
    interpolations: [interpolation]
    concatenations: [binary_operator, concatenated_string]
    lists: [list, tuple, set]
    wrappers: [parenthesized_expression]
    arguments: [keyword_argument]
    functions: [function_definition, lambda]

ruby:
  extensions: [rb, rake, gemspec, ru, jbuilder]
  names: [Gemfile, Rakefile, Capfile, Guardfile, Podfile, Vagrantfile, Fastfile]
  interpreters: [ruby, jruby]
  line_comments: ['#']
  block_comments: [['=begin', "\n=end"]]
  plain: ['#{']
  heredoc: '<<'
  regex_literals: true
  strings: [{open: '"', interpolation: '#{'}, {open: "'"}]
  syntax:
    grammar: ruby
    strings: [string, simple_symbol, delimited_symbol]
    words: [bare_string, bare_symbol, hash_key_symbol, integer, 'true', 'false']
    interpolations: [interpolation]
    concatenations: [binary, chained_string]
    lists: [array, string_array, symbol_array]
    wrappers: [parenthesized_statements]
    functions: [method, singleton_method]

rust:
  extensions: [rs]
  line_comments: ['//']
  block_comments: *c-blocks
  plain: *quote-characters
  strings:
    - {open: '##"', close: '"##', multiline: true, raw: true}
    - {open: '#"', close: '"#', multiline: true, raw: true}
    - {open: '"', multiline: true}
  syntax:
    grammar: rust
    strings: [string_literal, raw_string_literal]
    words: [integer_literal, boolean_literal]
    concatenations: [binary_expression]
    lists: [array_expression]
    wrappers: [parenthesized_expression]
    arguments: [reference_expression]
    functions: [function_item, closure_expression]

typescript:
  extensions: [ts, tsx, mts, cts]
  interpreters: [ts-node, tsx, deno, bun]
  # Qt keeps translations in XML files with this extension.
  impostor: '\A\s*<(?:\?xml|!DOCTYPE|TS\b)'
  line_comments: ['//']
  block_comments: *c-blocks
  regex_literals: true
  strings: *js-strings
  syntax:
    grammar: typescript
    variants: {tsx: tsx}
    strings: *js-literals
    words: *js-words
    interpolations: [template_substitution]
    concatenations: [binary_expression]
    lists: [array]
    wrappers: [parenthesized_expression, as_expression, satisfies_expression, non_null_expression]
    functions: *js-functions
