# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
rust:
  call_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*', types: ':function/:type_arguments/*'}
  field_expression: {is: member, name: ':field', on: ':value'}
  scoped_identifier: {is: member, name: ':name', on: ':path', modifiers: '~'}
  scoped_type_identifier: {name: ':name', on: ':path'}
  generic_type: {like: ':type', types: ':type_arguments/*'}
  attribute_item parenthesized_expression await_expression try_expression generic_function else_clause: {same: '0'}
  reference_expression reference_type mut_pattern: {same: '-1'}

  # The arguments of a macro or attribute are bare tokens, and `block` is all of them. A path cannot tell `=` from `,`, so
  # they have no keys. A token has the sign before it as its `modifier`, and knows the word before that:
  # `path = "/a"` is a string with a `target`, `a::b` or `a = b` a name with a `module`, and `f(..)` a group with a `callee`.
  macro_invocation: {is: call, like: ':macro', args: token_tree/*, block: token_tree}
  attribute: {like: '0', args: [':arguments/*', ':value'], block: ':arguments'}
  token_tree: {callee: '<identifier[-1]', args: '*'}
  string_literal raw_string_literal: {modifiers: '<[-1]', target: '<[-1]/<identifier[-1]'}
  identifier crate super self integer_literal: {modifiers: '<[-1]', module: '<[-1]/<identifier|crate|super|self[-1]'}

  struct_expression: {is: object, like: ':name', type: ':name', items: ':body/*'}
  tuple_expression: {is: object, items: '*'}
  array_expression tuple_pattern: {items: '*'}
  field_initializer: {key: ':field', value: ':value'}

  # An `impl`, a trait and an inline module count as classes; their keyword tells them apart. `mod a;` is an import.
  source_file: {functions: function_item}
  mod_item:
    {is: class, if: ':body', else: import, name: ':name', decorators: <attribute_item, modifiers: '~',
     functions: ':body/function_item'}
  struct_item enum_item:
    {is: class, name: ':name', decorators: <attribute_item, modifiers: '~', fields: ':body/field_declaration|enum_variant'}
  impl_item:
    {is: class, name: ':type', bases: ':trait', decorators: <attribute_item, modifiers: '~', functions: ':body/function_item'}
  trait_item:
    {is: class, name: ':name', bases: ':bounds/*', decorators: <attribute_item, modifiers: '~', functions: ':body/function_item'}
  field_declaration enum_variant: {is: field, name: ':name', type: ':type', decorators: <attribute_item, modifiers: '~'}
  function_item:
    {is: function, name: ':name', type: ':return_type', params: ':parameters/*', decorators: <attribute_item,
     modifiers: ['~', function_modifiers/~], comments: '#', block: ':body', result: ':body/-1'}
  closure_expression: {is: lambda, params: ':parameters/*', block: ':body', result: ':body'}
  parameter: {is: parameter, name: ':pattern', type: ':type'}
  return_expression: {is: return, result: '0', value: '0'}

  let_declaration: {is: variable, like: ':pattern', target: ':pattern', type: ':type', value: ':value', modifiers: '~'}
  assignment_expression: {is: variable, like: ':left', target: ':left', value: ':right', modifiers: '~'}
  const_item static_item: {is: variable, name: ':name', target: ':name', type: ':type', value: ':value', modifiers: '~'}

  # Each pair of braces in a `use` is an import of its own, whose `module` is the paths before it, outermost first.
  use_declaration: {is: import, items: &used identifier|scoped_identifier|self|use_as_clause|use_wildcard}
  use_list: {is: import, items: *used, module: ['../../../../../../../:path', '../../../../../:path', '../../../:path', '../:path']}
  use_as_clause: {value: ':path', alias: ':alias'}

  # The value of a block is its last piece. That is a statement where it is an `if`, a `match` or a `return`.
  block: {is: block, value: '-1'}
  expression_statement: {is: statement, value: [if_expression|match_expression|block, return_expression/0]}
  for_expression: {is: loop, target: ':pattern', value: ':value', block: ':body'}
  binary_expression: {is: operation, modifiers: '~', args: '*'}
  if_expression: {is: operation, modifiers: '~[0]', args: [':consequence', ':alternative']}
  match_expression: {is: operation, modifiers: '~[0]', args: ':body/match_arm/:value'}
