# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
javascript typescript:
  # A call's `value` is its list of arguments, brackets and all.
  call_expression:
    is: call
    like: ':function'
    callee: ':function'
    args: [arguments/*, template_string]
    types: ':type_arguments/*'
    value: ':arguments'
    modifiers: '..await_expression/~[0]'
  new_expression:
    {is: call, like: ':constructor', callee: ':constructor', args: ':arguments/*', types: ':type_arguments/*', modifiers: '~[0]'}
  member_expression: {is: member, name: ':property', on: ':object'}
  # `a[b]` is a member with no name, whose value is `b`.
  subscript_expression: {is: member, on: ':object', value: ':index'}
  binary_expression ternary_expression spread_element: {is: operation, modifiers: '~', args: '*'}
  parenthesized_expression await_expression as_expression satisfies_expression non_null_expression: {same: '0'}
  decorator type_annotation: {same: '0'}
  type_assertion: {same: '-1'}
  nested_type_identifier: {name: ':name', on: ':module'}
  generic_type: {like: ':name', types: ':type_arguments/*'}
  array_type: {types: '0'}

  # `keys: {'*': {key: $KEY, name: $NAME}}` reads what a variable, a parameter or a loop's target unpacks.
  object: {is: object, items: '*'}
  object_pattern array_pattern: {items: '*'}
  # No reader finds lists, so `operation: {kind: list}` does.
  array: {is: operation, items: '*'}
  pair pair_pattern: {key: ':key', value: ':value'}
  shorthand_property_identifier: {key: ., value: .}
  # In `{a = 1}` the default is a second value of `a`.
  object_assignment_pattern: {key: ':left', value: ':left'}
  shorthand_property_identifier_pattern: {key: ., value: [., '..object_assignment_pattern/:right']}

  # A declared class or function has its name as its `target` too; an expression or a method has none.
  class_declaration abstract_class_declaration class:
    is: class
    name: ':name'
    target: ':name'
    superclass: [class_heritage/identifier|member_expression|call_expression, 'class_heritage/extends_clause/:value']
    bases:
      - class_heritage/identifier|member_expression|call_expression
      - 'class_heritage/extends_clause/:value'
      - class_heritage/implements_clause/*
    types: 'class_heritage/extends_clause/:type_arguments/*'
    decorators: [decorator, ..export_statement/decorator]
    modifiers: &modifiers ['~', ..export_statement/~]
    comments: &comments ['#', '..export_statement/#']
    fields: ':body/field_definition|public_field_definition'
    functions: ':body/method_definition'
  enum_declaration:
    {is: class, name: ':name', target: ':name', modifiers: *modifiers, comments: *comments, fields: ':body/enum_assignment'}
  field_definition public_field_definition enum_assignment:
    is: field
    name: [':property', ':name']
    type: ':type'
    value: ':value'
    decorators: decorator
    modifiers: '~'
    comments: '#'

  function_declaration generator_function_declaration:
    is: function
    name: ':name'
    target: ':name'
    type: ':return_type'
    params: ':parameters/*'
    modifiers: *modifiers
    comments: *comments
    block: ':body'
  method_definition:
    is: function
    name: ':name'
    key: ':name'
    value: .
    type: ':return_type'
    params: ':parameters/*'
    decorators: [decorator, <decorator]
    modifiers: ':name/<'
    comments: '#'
    block: ':body'
  arrow_function function_expression generator_function:
    is: lambda
    name:
      - ':name'
      - '..variable_declarator/:name'
      - '..pair/:key'
      - '..assignment_expression/:left'
      - ..field_definition|public_field_definition/property_identifier
    type: ':return_type'
    params: [':parameter', ':parameters/*']
    block: ':body'
    result: ':body'
  required_parameter optional_parameter:
    {is: parameter, like: ':pattern', type: ':type', value: ':value', decorators: decorator, modifiers: '~'}
  assignment_pattern: {is: parameter, if: ..formal_parameters, like: ':left', value: ':right'}
  return_statement: {is: return, result: '0'}

  # A declaration has the modifier `const`, `let` or `var`; an assignment has none.
  variable_declarator:
    is: variable
    like: ':name'
    target: ':name'
    type: ':type'
    value: ':value'
    modifiers: ['../~[0]', ../..export_statement/~]
    comments: ['../#', '../..export_statement/#']
  assignment_expression: {is: variable, like: ':left', target: ':left', value: ':right'}
  for_in_statement: {is: loop, target: ':left', value: ':right', block: ':body', modifiers: '~'}
  expression_statement: {is: statement}
  statement_block: {is: block}

  import_statement:
    is: import
    module: [':source', 'import_require_clause/:source']
    items: import_clause/named_imports/*
    alias: [import_clause|import_require_clause/identifier, import_clause/namespace_import/0]
    modifiers: '~'
  # `export {a}` and `export ... from` are imports with the modifier `export`.
  # Any other export is a variable with no name, as in `variable: {modifier: default, value: $VALUE}`.
  export_statement:
    is: import
    if: [':source', export_clause]
    else: variable
    module: ':source'
    items: export_clause/*
    alias: namespace_export/~[-1]
    value: '-1'
    modifiers: '~'
  # Without `as`, the alias is the name itself.
  import_specifier export_specifier: {name: [':name', '~[0]'], alias: '~[-1]'}
