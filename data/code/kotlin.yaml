# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
kotlin:
  call_expression:
    {is: call, like: '0', callee: '0', args: call_suffix/value_arguments/*, types: call_suffix/type_arguments/*,
     block: call_suffix/annotated_lambda/lambda_literal}
  constructor_invocation: {like: user_type, args: value_arguments/*}
  annotation: {like: constructor_invocation|user_type}
  navigation_expression: {is: member, name: navigation_suffix/simple_identifier, on: '0'}
  user_type: {name: 'type_identifier[-1]', on: 'type_identifier[-2]', types: type_arguments/*}
  value_argument: {key: '-2', value: '-1'}
  nullable_type type_projection delegation_specifier parenthesized_expression: {same: '0'}
  collection_literal: {items: '*'}
  class_declaration object_declaration:
    is: class
    name: type_identifier
    bases: delegation_specifier
    params: primary_constructor/class_parameter
    decorators: &kotlin-annotations modifiers/annotation
    modifiers: [modifiers/*, '~']
    fields: [primary_constructor/class_parameter, class_body/property_declaration]
    functions: class_body/function_declaration
  function_declaration:
    {is: function, name: simple_identifier, type: 'user_type|nullable_type[-1]', params: function_value_parameters/parameter,
     decorators: *kotlin-annotations, modifiers: modifiers/*, block: function_body, result: function_body/0}
  lambda_literal: {is: lambda, params: lambda_parameters/*, block: statements, result: statements/-1}
  parameter variable_declaration: {name: simple_identifier, type: user_type|nullable_type}
  class_parameter:
    {is: field, if: binding_pattern_kind, name: 'simple_identifier[0]', type: user_type|nullable_type, value: &kotlin-value string_literal|call_expression|navigation_expression,
     decorators: *kotlin-annotations, modifiers: modifiers/*}
  property_declaration:
    {is: field, if: ..class_body, else: variable, like: variable_declaration, value: *kotlin-value, decorators: *kotlin-annotations, modifiers: modifiers/*}
  jump_expression: {is: return, result: '0'}
  import_header: {is: import, module: identifier, alias: import_alias/0}
