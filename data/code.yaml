# Where each grammar keeps the parts of calls, classes, functions and fields. docs/code.md says how packs ask for them.
#
# Below a language, each key is one or more kinds of node, and says:
#   is     what the node is: call, class, function, lambda, field, object or return
#   if     a path that must lead somewhere, for `is` to hold
#   same   the node is only a wrapper, and stands for this one
#   like   the parts that are not given are those of this node
#   name, on, callee, args, types, block, items, key, value, type, bases, decorators, modifiers, params, result, fields,
#   functions, class: its parts, each a path or a list of paths
#
# A path is steps with `/` between them:
#   :name  the children in that field     a|b    the children of those kinds    *   every child but comments and signs
#   0, -1  the first, the last of those   a[-1]  the last that a step gives     ~   every child, keywords too
#   .      the node itself                ..a|b  its parent, if of those kinds  <a  the run of siblings of that kind before it
csharp:
  invocation_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  object_creation_expression: {is: call, like: ':type', args: [':arguments/*', ':initializer/*'], items: ':initializer/*'}
  implicit_object_creation_expression: {is: call, args: [argument_list/*, initializer_expression/*]}
  attribute: {like: ':name', args: attribute_argument_list/*}
  member_access_expression: {like: ':name', on: ':expression'}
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
  parameter: {name: ':name', type: ':type', value: 'string_literal|integer_literal|boolean_literal|null_literal', decorators: attribute_list/attribute}
  property_declaration: {is: field, name: ':name', type: ':type', value: ':value', decorators: attribute_list/attribute, modifiers: modifier}
  variable_declarator:
    {is: field, if: '../..field_declaration', name: ':name', type: '../:type', value: '1', decorators: '../../attribute_list/attribute',
     modifiers: '../../modifier'}
  return_statement: {is: return, result: '0'}

go:
  call_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  selector_expression: {name: ':field', on: ':operand'}
  qualified_type: {name: ':name', on: ':package'}
  index_expression: {like: ':operand', types: ':index'}
  generic_type: {like: ':type', types: ':type_arguments/*/*'}
  slice_type: {types: ':element'}
  composite_literal: {is: object, like: ':type', type: ':type', items: ':body/*'}
  literal_value: {is: object, items: '*'}
  keyed_element: {key: '0', value: '1'}
  pointer_type parenthesized_expression literal_element: {same: '0'}
  unary_expression: {same: composite_literal}
  type_spec:
    {is: class, if: struct_type|interface_type, name: ':name', fields: struct_type/field_declaration_list/field_declaration,
     bases: 'struct_type/field_declaration_list/field_declaration/qualified_type|type_identifier|generic_type'}
  # A field's value is its tag.
  field_declaration: {is: field, name: ':name', type: ':type', value: ':tag'}
  function_declaration method_declaration:
    {is: function, name: ':name', type: ':result', params: ':parameters/*', block: ':body', class: ':receiver/0/:type'}
  func_literal: {is: lambda, params: ':parameters/*', block: ':body'}
  parameter_declaration: {name: ':name', type: ':type'}
  return_statement: {is: return, result: expression_list/0}

java:
  method_invocation: {is: call, name: ':name', on: ':object', args: ':arguments/*', types: ':type_arguments/*'}
  object_creation_expression: {is: call, like: ':type', args: ':arguments/*', block: class_body}
  annotation marker_annotation: {like: ':name', args: ':arguments/*'}
  field_access: {name: ':field', on: ':object'}
  scoped_identifier scoped_type_identifier method_reference: {name: '-1', on: '-2'}
  generic_type: {like: '0', types: type_arguments/*}
  element_value_pair: {key: ':key', value: ':value'}
  class_literal parenthesized_expression: {same: '0'}
  element_value_array_initializer array_initializer: {items: '*'}
  class_declaration interface_declaration record_declaration enum_declaration:
    is: class
    name: ':name'
    bases: [':superclass/0', super_interfaces|extends_interfaces/type_list/*]
    params: ':parameters/*'
    decorators: &java-annotations modifiers/annotation|marker_annotation
    modifiers: [modifiers/~, '~']
    fields: ':body/field_declaration|constant_declaration/:declarator'
    functions: ':body/method_declaration|constructor_declaration'
  method_declaration constructor_declaration:
    {is: function, name: ':name', type: ':type', params: ':parameters/*', decorators: *java-annotations, modifiers: modifiers/~, block: ':body'}
  lambda_expression: {is: lambda, params: [identifier, ':parameters/*'], block: ':body', result: ':body'}
  formal_parameter: {name: ':name', type: ':type', decorators: *java-annotations}
  variable_declarator:
    {is: field, if: '..field_declaration|constant_declaration', name: ':name', type: '../:type', value: ':value',
     decorators: '../modifiers/annotation|marker_annotation', modifiers: '../modifiers/~'}
  return_statement: {is: return, result: '0'}

javascript: &javascript
  call_expression: {is: call, like: ':function', callee: ':function', args: [arguments/*, template_string], types: ':type_arguments/*'}
  new_expression: {is: call, like: ':constructor', callee: ':constructor', args: ':arguments/*', types: ':type_arguments/*'}
  decorator: {same: '0'}
  member_expression: {name: ':property', on: ':object'}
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
  required_parameter optional_parameter: {name: ':pattern', type: ':type', value: ':value', decorators: decorator}
  assignment_pattern: {name: ':left', value: ':right'}
  field_definition public_field_definition:
    {is: field, name: [':property', ':name'], type: ':type', value: ':value', decorators: decorator, modifiers: '~'}
  return_statement: {is: return, result: '0'}

kotlin:
  call_expression:
    {is: call, like: '0', callee: '0', args: call_suffix/value_arguments/*, types: call_suffix/type_arguments/*,
     block: call_suffix/annotated_lambda/lambda_literal}
  constructor_invocation: {like: user_type, args: value_arguments/*}
  annotation: {like: constructor_invocation|user_type}
  navigation_expression: {name: navigation_suffix/simple_identifier, on: '0'}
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
    {is: field, if: ..class_body, like: variable_declaration, value: *kotlin-value, decorators: *kotlin-annotations, modifiers: modifiers/*}
  jump_expression: {is: return, result: '0'}

php:
  function_call_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  member_call_expression nullsafe_member_call_expression: {is: call, name: ':name', on: ':object', args: ':arguments/*'}
  scoped_call_expression: {is: call, name: ':name', on: ':scope', args: ':arguments/*'}
  object_creation_expression: {is: call, like: name|qualified_name, args: arguments/*}
  attribute: {like: '0', args: ':parameters/*'}
  member_access_expression nullsafe_member_access_expression: {name: ':name', on: ':object'}
  class_constant_access_expression qualified_name namespace_name: {name: '-1', on: '-2'}
  variable_name: {name: '0'}
  argument array_element_initializer: {key: '-2', value: '-1'}
  optional_type named_type parenthesized_expression: {same: '0'}
  array_creation_expression: {is: object, if: '*/-2', items: '*'}
  class_declaration anonymous_class trait_declaration interface_declaration:
    is: class
    name: ':name'
    bases: [base_clause|class_interface_clause/*, ':body/use_declaration/name|qualified_name']
    decorators: &php-attributes ':attributes/*/attribute'
    modifiers: '~'
    fields: ':body/property_declaration|const_declaration/property_element|const_element'
    functions: ':body/method_declaration'
  method_declaration function_definition:
    {is: function, name: ':name', type: ':return_type', params: ':parameters/*', decorators: *php-attributes, modifiers: '~', block: ':body'}
  anonymous_function: {is: lambda, params: ':parameters/*', block: ':body'}
  arrow_function: {is: lambda, params: ':parameters/*', block: ':body', result: ':body'}
  simple_parameter property_promotion_parameter: {name: ':name', type: ':type', value: ':default_value', decorators: *php-attributes}
  property_element const_element:
    {is: field, if: '../..declaration_list', name: '0', type: '../:type', value: '1', decorators: '../:attributes/*/attribute', modifiers: ../~}
  return_statement: {is: return, result: '0'}

python:
  call: {is: call, like: ':function', callee: ':function', args: argument_list/*}
  decorator type parenthesized_expression await: {same: '0'}
  attribute: {name: ':attribute', on: ':object'}
  subscript: {like: ':value', types: ':subscript'}
  generic_type: {like: '0', types: type_parameter/*}
  keyword_argument: {key: ':name', value: ':value'}
  dictionary: {is: object, items: '*'}
  list tuple set: {items: '*'}
  pair: {key: ':key', value: ':value'}
  class_definition:
    is: class
    name: ':name'
    bases: ':superclasses/identifier|attribute|subscript|call'
    args: ':superclasses/keyword_argument'
    decorators: &python-decorators ..decorated_definition/decorator
    fields: ':body/expression_statement/assignment'
    functions: [':body/function_definition', ':body/decorated_definition/function_definition']
  function_definition:
    {is: function, name: ':name', type: ':return_type', params: ':parameters/*', decorators: *python-decorators, modifiers: '~', block: ':body'}
  lambda: {is: lambda, params: ':parameters/*', block: ':body', result: ':body'}
  typed_parameter default_parameter typed_default_parameter: {name: '0', type: ':type', value: ':value'}
  assignment: {is: field, if: ..expression_statement/..block/..class_definition, name: ':left', type: ':type', value: ':right'}
  return_statement: {is: return, result: '0'}

ruby:
  call: {is: call, name: ':method', on: ':receiver', args: ':arguments/*', block: ':block'}
  scope_resolution: {name: ':name', on: ':scope'}
  element_reference: {like: ':object', types: '1'}
  parenthesized_statements superclass: {same: '0'}
  hash: {is: object, items: '*'}
  array string_array symbol_array: {items: '*'}
  pair: {key: ':key', value: ':value'}
  class module:
    {is: class, name: ':name', on: ':name/:scope', bases: ':superclass', modifiers: '~', fields: ':body/assignment', functions: ':body/method|singleton_method'}
  method singleton_method:
    {is: function, name: ':name', on: ':object', params: ':parameters/*', block: ':body', result: [body_statement/-1, string|simple_symbol]}
  block do_block: {is: lambda, params: ':parameters/*', block: ':body', result: ':body/-1'}
  lambda: {is: lambda, like: ':body'}
  keyword_parameter optional_parameter: {name: ':name', value: ':value'}
  assignment: {is: field, if: ..body_statement/..class|module, name: ':left', value: ':right'}
  return: {is: return, result: argument_list/0}

# The arguments of an attribute or macro are bare tokens, so they have no names.
rust:
  call_expression: {is: call, like: ':function', callee: ':function', args: ':arguments/*'}
  macro_invocation: {is: call, like: ':macro', args: token_tree/*}
  attribute: {like: '0', args: ':arguments/*'}
  field_expression: {name: ':field', on: ':value'}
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
  parameter: {name: ':pattern', type: ':type'}
  return_expression: {is: return, result: '0'}

typescript: *javascript
