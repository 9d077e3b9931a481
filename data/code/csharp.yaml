# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
csharp:
  invocation_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  object_creation_expression: {is: call, like: ':type', args: [':arguments/*', ':initializer/*'], items: ':initializer/*'}
  implicit_object_creation_expression: {is: call, args: [argument_list/*, initializer_expression/*]}
  attribute: {like: ':name', args: attribute_argument_list/*}
  member_access_expression: {is: member, like: ':name', on: ':expression'}
  member_binding_expression: {like: ':name', on: '../..conditional_access_expression/:condition'}
  qualified_name: {like: ':name', on: ':qualifier'}
  generic_name: {name: identifier, types: type_argument_list/*}
  argument attribute_argument: {key: ':name', value: '-1'}
  assignment_expression: {key: ':left', value: ':right'}
  nullable_type typeof_expression array_type: {same: ':type'}
  parenthesized_expression await_expression arrow_expression_clause collection_element expression_element: {same: '0'}
  primary_constructor_base_type: {like: '0', args: argument_list/*}
  array_creation_expression implicit_array_creation_expression: {items: initializer_expression/*}
  collection_expression initializer_expression: {items: '*'}
  class_declaration record_declaration struct_declaration interface_declaration:
    is: class
    name: ':name'
    bases: base_list/identifier|qualified_name|generic_name|primary_constructor_base_type
    args: base_list/argument_list/*
    params: parameter_list/*
    decorators: attribute_list/attribute
    modifiers: '~'
    fields: [':body/property_declaration', ':body/field_declaration/variable_declaration/variable_declarator']
    functions: ':body/method_declaration|constructor_declaration'
  method_declaration constructor_declaration local_function_statement:
    {is: function, name: ':name', type: ':returns', params: ':parameters/*', args: constructor_initializer/argument_list/*,
     decorators: attribute_list/attribute, modifiers: modifier, block: ':body', result: arrow_expression_clause}
  lambda_expression anonymous_method_expression: {is: lambda, params: [':parameters/parameter', implicit_parameter], block: ':body', result: ':body'}
  parameter: {is: parameter, name: ':name', type: ':type', value: 'string_literal|integer_literal|boolean_literal|null_literal', decorators: attribute_list/attribute}
  property_declaration: {is: field, name: ':name', type: ':type', value: ':value', decorators: attribute_list/attribute, modifiers: modifier}
  variable_declarator:
    {is: field, if: '../..field_declaration', else: variable, name: ':name', type: '../:type', value: '1', decorators: '../../attribute_list/attribute',
     modifiers: '../../modifier'}
  return_statement: {is: return, result: '0'}
  local_declaration_statement expression_statement: {is: statement}
  block compilation_unit: {is: block}
  using_directive: {is: import, module: '-1', alias: ':name'}
  foreach_statement: {is: loop, target: ':left', value: ':right', block: ':body'}
  binary_expression: {is: operation, modifiers: '~', args: '*'}
