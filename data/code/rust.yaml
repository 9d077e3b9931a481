# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
rust:
  # The arguments of an attribute or macro are bare tokens, so they have no names.
  call_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  macro_invocation: {is: call, like: ':macro', args: token_tree/*}
  attribute: {like: '0', args: ':arguments/*'}
  field_expression: {is: member, name: ':field', on: ':value'}
  scoped_identifier scoped_type_identifier: {name: ':name', on: ':path'}
  generic_function: {like: ':function', types: ':type_arguments/*'}
  generic_type: {like: ':type', types: ':type_arguments/*'}
  attribute_item parenthesized_expression await_expression try_expression: {same: '0'}
  reference_expression reference_type: {same: '-1'}
  struct_expression: {is: object, like: ':name', type: ':name', items: ':body/*'}
  array_expression: {items: '*'}
  field_initializer: {key: ':field', value: ':value'}
  struct_item enum_item:
    {is: class, name: ':name', decorators: <attribute_item, modifiers: '~', fields: ':body/field_declaration|enum_variant'}
  impl_item: {is: class, name: ':type', bases: ':trait', decorators: <attribute_item, modifiers: '~', functions: ':body/function_item'}
  field_declaration enum_variant: {is: field, name: ':name', type: ':type', decorators: <attribute_item, modifiers: '~'}
  function_item:
    {is: function, name: ':name', type: ':return_type', params: ':parameters/*', decorators: <attribute_item, modifiers: ['~', function_modifiers/~],
     block: ':body', result: ':body/-1'}
  closure_expression: {is: lambda, params: ':parameters/*', block: ':body', result: ':body'}
  parameter: {is: parameter, name: ':pattern', type: ':type'}
  return_expression: {is: return, result: '0'}
  let_declaration: {is: variable, like: ':pattern', target: ':pattern', type: ':type', value: ':value', modifiers: '~'}
  const_item static_item: {is: variable, name: ':name', target: ':name', type: ':type', value: ':value', modifiers: '~'}
  expression_statement: {is: statement}
  block: {is: block}
  for_expression: {is: loop, target: ':pattern', value: ':value', block: ':body'}
  binary_expression: {is: operation, modifiers: '~', args: '*'}
