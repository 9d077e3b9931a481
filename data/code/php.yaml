# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
php:
  function_call_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  member_call_expression nullsafe_member_call_expression: {is: call, name: ':name', on: ':object', args: ':arguments/*'}
  scoped_call_expression: {is: call, name: ':name', on: ':scope', args: ':arguments/*'}
  object_creation_expression: {is: call, like: name|qualified_name, args: arguments/*}
  attribute: {like: '0', args: ':parameters/*'}
  member_access_expression nullsafe_member_access_expression: {is: member, name: ':name', on: ':object'}
  qualified_name: {is: member, name: '-1', on: '-2', modifiers: '~'}
  class_constant_access_expression namespace_name: {name: '-1', on: '-2'}
  variable_name: {name: '0'}
  argument array_element_initializer pair: {key: '-2', value: '-1'}
  optional_type named_type parenthesized_expression: {same: '0'}
  array_creation_expression: {is: object, if: '*/-2', items: '*'}
  class_declaration anonymous_class trait_declaration interface_declaration enum_declaration:
    is: class
    name: ':name'
    bases: [base_clause|class_interface_clause/*, ':body/use_declaration/name|qualified_name']
    superclass: base_clause/0
    decorators: &php-attributes ':attributes/*/attribute'
    comments: '#'
    modifiers: '~'
    fields: ':body/property_declaration|const_declaration/property_element|const_element'
    functions: ':body/method_declaration'
  method_declaration function_definition:
    {is: function, name: ':name', type: ':return_type', params: ':parameters/*', decorators: *php-attributes, comments: '#',
     modifiers: '~', block: ':body'}
  anonymous_function: {is: lambda, params: ':parameters/*', block: ':body'}
  arrow_function: {is: lambda, params: ':parameters/*', block: ':body', result: ':body'}
  simple_parameter property_promotion_parameter:
    {is: parameter, name: ':name', type: ':type', value: ':default_value', decorators: *php-attributes}
  property_element const_element:
    {is: field, if: '../..declaration_list|enum_declaration_list', else: variable, name: '0', target: '0', type: '../:type', value: '1',
     decorators: '../:attributes/*/attribute', comments: '../#', modifiers: ../~}
  return_statement: {is: return, result: '0'}
  assignment_expression augmented_assignment_expression: {is: variable, like: ':left', target: ':left', value: ':right', modifiers: '~'}
  # In `use A\{B, C}`, `A` stands before each name.
  namespace_use_clause: {is: import, name: '0', on: ..namespace_use_group/../namespace_name, module: '0', alias: ':alias'}
  # A file's modules are its imports.
  program:
    module: [namespace_use_declaration/namespace_use_clause, namespace_use_declaration/namespace_use_group/namespace_use_clause]
  expression_statement: {is: statement}
  compound_statement: {is: block}
  foreach_statement: {is: loop, value: '0', target: '1', block: ':body'}
  binary_expression subscript_expression: {is: operation, modifiers: '~', args: '*'}
  require_expression require_once_expression include_expression include_once_expression: {is: operation, modifiers: '~', args: '*'}
