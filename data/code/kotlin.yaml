# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
kotlin:
  call_expression:
    {is: call, like: '0', callee: '0', args: call_suffix/value_arguments/*, types: call_suffix/type_arguments/*,
     block: call_suffix/annotated_lambda/lambda_literal}
  constructor_invocation: {like: user_type, args: value_arguments/*}
  annotation: {like: constructor_invocation|user_type}
  navigation_expression: {is: member, name: navigation_suffix/simple_identifier, on: '0', modifiers: navigation_suffix/~}
  callable_reference: {is: member, name: '-1', on: '-2', modifiers: '~'}
  identifier: {name: '-1'}
  user_type: {name: 'type_identifier[-1]', on: 'type_identifier[-2]', types: type_arguments/*}
  value_argument: {key: '-2', value: '-1'}
  nullable_type type_projection receiver_type delegation_specifier explicit_delegation parenthesized_expression: {same: '0'}
  collection_literal: {items: '*'}
  class_declaration object_declaration:
    is: class
    name: type_identifier
    bases: delegation_specifier
    superclass: delegation_specifier/constructor_invocation
    params: primary_constructor/class_parameter
    decorators: &kotlin-annotations modifiers/annotation
    modifiers: [modifiers/*, '~']
    comments: '#'
    fields: [primary_constructor/class_parameter, class_body|enum_class_body/property_declaration]
    functions: class_body|enum_class_body/function_declaration
  function_declaration:
    {is: function, name: simple_identifier, on: receiver_type, type: 'user_type|nullable_type[-1]',
     params: function_value_parameters/parameter, decorators: *kotlin-annotations, modifiers: modifiers/*,
     block: function_body, result: function_body/0, comments: '#'}
  lambda_literal: {is: lambda, params: lambda_parameters/*, block: statements, result: statements/-1}
  variable_declaration: {name: simple_identifier, type: user_type|nullable_type}
  parameter:
    {is: parameter, name: simple_identifier, type: user_type|nullable_type, decorators: <parameter_modifiers/annotation}
  class_parameter:
    {is: field, if: binding_pattern_kind, else: parameter, name: 'simple_identifier[0]', type: user_type|nullable_type,
     value: [&kotlin-value string_literal|call_expression|navigation_expression|additive_expression, 'simple_identifier[1]'],
     decorators: *kotlin-annotations, modifiers: [modifiers/*, binding_pattern_kind]}
  property_declaration:
    {is: field, if: ..class_body|enum_class_body, else: variable, like: variable_declaration,
     value: [*kotlin-value, simple_identifier], decorators: *kotlin-annotations,
     modifiers: [modifiers/*, binding_pattern_kind], comments: '#'}
  jump_expression: {is: return, result: '0'}
  import_header: {is: import, like: identifier, module: identifier, alias: import_alias/0, modifiers: wildcard_import}
  statements: {is: block}
  for_statement: {is: loop, target: '0', value: '1', block: control_structure_body}
  infix_expression: {is: operation, modifiers: '1', args: ['0', '2']}
  additive_expression comparison_expression equality_expression conjunction_expression disjunction_expression elvis_expression:
    {is: operation, modifiers: '~', args: '*'}
