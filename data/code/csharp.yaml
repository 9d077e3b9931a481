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
  type_parameter: {name: ':name'}
  argument attribute_argument: {key: ':name', value: '-1'}
  # In an initializer an assignment is only an entry.
  assignment_expression:
    {is: variable, if: ..expression_statement|arrow_expression_clause|lambda_expression, name: ':left', target: ':left',
     key: ':left', value: ':right', modifiers: '~'}
  nullable_type typeof_expression array_type: {same: ':type'}
  parenthesized_expression await_expression arrow_expression_clause collection_element expression_element: {same: '0'}
  primary_constructor_base_type: {like: '0', args: argument_list/*}
  array_creation_expression implicit_array_creation_expression: {items: initializer_expression/*}
  collection_expression initializer_expression: {items: '*'}
  # A class's `params` are those of its primary constructor, and its `args` are what that hands to the base.
  class_declaration record_declaration struct_declaration interface_declaration:
    is: class
    name: ':name'
    bases: base_list/identifier|qualified_name|generic_name|primary_constructor_base_type
    superclass: base_list/0
    types: type_parameter_list/*
    params: parameter_list/*
    args: base_list/argument_list/*
    decorators: attribute_list/attribute
    comments: '#'
    modifiers: '~'
    fields: [':body/property_declaration', ':body/field_declaration/variable_declaration/variable_declarator']
    functions: ':body/method_declaration|constructor_declaration'
  # A constructor has no `type`, and its `callee` is `this` or `base`. `bases` are the bounds of type parameters.
  method_declaration constructor_declaration local_function_statement:
    is: function
    name: ':name'
    type: [':returns', ':type']
    types: type_parameter_list/*
    bases: 'type_parameter_constraints_clause/type_parameter_constraint/:type'
    params: ':parameters/*'
    callee: 'constructor_initializer/~[1]'
    args: constructor_initializer/argument_list/*
    decorators: attribute_list/attribute
    comments: '#'
    modifiers: modifier
    block: ':body'
    result: arrow_expression_clause
  lambda_expression anonymous_method_expression:
    {is: lambda, params: [':parameters/parameter', implicit_parameter], block: ':body', result: ':body'}
  # The default has no field, so a name there is told from the type and the parameter's own by its place.
  parameter:
    is: parameter
    name: ':name'
    type: ':type'
    value:
      - string_literal|verbatim_string_literal|interpolated_string_expression|integer_literal|boolean_literal|null_literal
      - member_access_expression|binary_expression|invocation_expression|default_expression
      - identifier[2]
      - predefined_type|nullable_type/../identifier[1]
    decorators: attribute_list/attribute
    modifiers: modifier
  implicit_parameter: {is: parameter}
  property_declaration:
    {is: field, name: ':name', type: ':type', value: [':value', ':accessors/*/:body'], decorators: attribute_list/attribute,
     comments: '#', modifiers: modifier}
  variable_declarator:
    {is: field, if: '../..field_declaration', else: variable, name: ':name', type: '../:type', value: '1',
     decorators: '../../attribute_list/attribute', modifiers: '../../modifier'}
  return_statement: {is: return, result: '0'}
  local_declaration_statement expression_statement: {is: statement}
  block compilation_unit: {is: block}
  using_directive: {is: import, module: '-1', alias: ':name'}
  foreach_statement: {is: loop, target: ':left', value: ':right', block: ':body'}
  binary_expression conditional_expression is_pattern_expression: {is: operation, modifiers: '~', args: '*'}
  # The `:` of `{n:D2}` and the `,` of `{n,4}`.
  interpolation:
    {is: operation, if: interpolation_format_clause|interpolation_alignment_clause, args: '1',
     modifiers: 'interpolation_format_clause|interpolation_alignment_clause/~[0]'}
