# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
javascript typescript:
  call_expression: {is: call, like: ':function', callee: ':function', args: [arguments/*, template_string], types: ':type_arguments/*'}
  new_expression: {is: call, like: ':constructor', callee: ':constructor', args: ':arguments/*', types: ':type_arguments/*'}
  decorator: {same: '0'}
  member_expression: {is: member, name: ':property', on: ':object'}
  nested_type_identifier: {name: ':name', on: ':module'}
  generic_type: {like: ':name', types: ':type_arguments/*'}
  array_type: {types: '0'}
  parenthesized_expression await_expression as_expression satisfies_expression non_null_expression type_annotation: {same: '0'}
  object: {is: object, items: '*'}
  array: {items: '*'}
  pair: {key: ':key', value: ':value'}
  shorthand_property_identifier: {key: ., value: .}
  class_declaration abstract_class_declaration class:
    is: class
    name: ':name'
    bases: [class_heritage/identifier|member_expression|call_expression, 'class_heritage/extends_clause/:value', class_heritage/implements_clause/*]
    types: 'class_heritage/extends_clause/:type_arguments/*'
    decorators: [decorator, '..export_statement/decorator']
    modifiers: ['~', '..export_statement/~']
    fields: ':body/field_definition|public_field_definition'
    functions: ':body/method_definition'
  function_declaration generator_function_declaration:
    {is: function, name: ':name', type: ':return_type', params: ':parameters/*', modifiers: ['~', '..export_statement/~'], block: ':body'}
  method_definition:
    {is: function, name: ':name', key: ':name', value: ., type: ':return_type', params: ':parameters/*', decorators: [decorator, <decorator],
     modifiers: '~', block: ':body'}
  arrow_function function_expression:
    is: lambda
    name: ['..variable_declarator/:name', '..pair/:key', '..assignment_expression/:left', '..field_definition|public_field_definition/property_identifier']
    params: [':parameter', ':parameters/*']
    block: ':body'
    result: ':body'
  required_parameter optional_parameter: {is: parameter, name: ':pattern', type: ':type', value: ':value', decorators: decorator}
  assignment_pattern: {name: ':left', value: ':right'}
  field_definition public_field_definition:
    {is: field, name: [':property', ':name'], type: ':type', value: ':value', decorators: decorator, modifiers: '~'}
  return_statement: {is: return, result: '0'}
  variable_declarator:
    {is: variable, like: ':name', target: ':name', type: ':type', value: ':value', modifiers: [../~, ../..export_statement/~]}
  assignment_expression: {is: variable, like: ':left', target: ':left', value: ':right'}
  import_statement:
    {is: import, module: ':source', items: [import_clause/named_imports/*], alias: [import_clause/identifier, import_clause/namespace_import/0]}
  import_specifier export_specifier: {name: ':name', alias: ':alias'}
  expression_statement: {is: statement}
  statement_block: {is: block}
  for_in_statement: {is: loop, target: ':left', value: ':right', block: ':body'}
  binary_expression: {is: operation, modifiers: '~', args: '*'}
