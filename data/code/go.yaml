# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
go:
  call_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  selector_expression: {is: member, name: ':field', on: ':operand'}
  qualified_type: {name: ':name', on: ':package'}
  index_expression: {like: ':operand', types: ':index'}
  generic_type: {like: ':type', types: ':type_arguments/*/*'}
  slice_type: {types: ':element'}
  composite_literal: {is: object, like: ':type', type: ':type', items: ':body/*'}
  # An item of a list may leave out its type.
  literal_value: {is: object, if: ..literal_element, items: '*'}
  keyed_element: {key: '0', value: '1'}
  pointer_type parenthesized_expression literal_element variadic_argument: {same: '0'}
  unary_expression: {same: composite_literal}
  type_spec:
    {is: class, if: struct_type|interface_type, name: ':name', fields: struct_type/field_declaration_list/field_declaration,
     bases: 'struct_type/field_declaration_list/field_declaration/qualified_type|type_identifier|generic_type'}
  # A field's value is its tag.
  field_declaration: {is: field, name: ':name', target: ':name', type: ':type', value: ':tag'}
  function_declaration method_declaration:
    {is: function, name: ':name', type: ':result', params: ':parameters/*', block: ':body', class: ':receiver/0/:type',
     on: ':receiver/0', comments: '#'}
  func_literal: {is: lambda, params: ':parameters/*', block: ':body'}
  # One declaration may have several names, as in `a, b int`.
  parameter_declaration variadic_parameter_declaration: {is: parameter, name: ':name', target: ':name', type: ':type'}
  parameter_list: {items: '*'}
  type_assertion_expression: {same: ':operand'}
  return_statement: {is: return, result: expression_list/*}
  var_spec const_spec: {is: variable, name: ':name', target: ':name', type: ':type', value: ':value/*', modifiers: ../~}
  short_var_declaration assignment_statement: {is: variable, like: ':left/0', target: ':left/*', value: ':right/*', modifiers: '~'}
  import_spec: {is: import, module: ':path', alias: ':name'}
  expression_statement: {is: statement}
  block: {is: block}
  for_statement: {is: loop, if: range_clause, target: 'range_clause/:left/-1', value: 'range_clause/:right', block: ':body'}
  binary_expression: {is: operation, modifiers: '~', args: '*'}
