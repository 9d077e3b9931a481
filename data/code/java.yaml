# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
java:
  method_invocation: {is: call, name: ':name', on: ':object', args: ':arguments/*', types: ':type_arguments/*'}
  object_creation_expression: {is: call, like: ':type', args: ':arguments/*', block: class_body}
  annotation marker_annotation: {like: ':name', args: ':arguments/*'}
  field_access: {is: member, name: ':field', on: ':object'}
  scoped_identifier scoped_type_identifier: {name: '-1', on: '-2'}
  method_reference: {is: member, name: '-1', on: '-2', modifiers: '~'}
  generic_type: {like: '0', types: type_arguments/*}
  element_value_pair: {key: ':key', value: ':value'}
  class_literal parenthesized_expression: {same: '0'}
  element_value_array_initializer array_initializer: {items: '*'}
  class_declaration interface_declaration record_declaration enum_declaration annotation_type_declaration:
    is: class
    name: ':name'
    bases: [':superclass/0', super_interfaces|extends_interfaces/type_list/*]
    superclass: ':superclass/0'
    params: ':parameters/*'
    comments: '#'
    decorators: &java-annotations modifiers/annotation|marker_annotation
    modifiers: [modifiers/~, '~']
    fields:
      - ':body/field_declaration|constant_declaration/:declarator'
      - ':body/enum_body_declarations/field_declaration/:declarator'
    functions:
      - ':body/method_declaration|constructor_declaration'
      - ':body/enum_body_declarations/method_declaration|constructor_declaration'
  method_declaration constructor_declaration:
    {is: function, name: ':name', type: ':type', params: ':parameters/*', decorators: *java-annotations,
     modifiers: modifiers/~, block: ':body', comments: '#'}
  lambda_expression: {is: lambda, params: [identifier, ':parameters/*'], block: ':body', result: ':body'}
  formal_parameter: {is: parameter, name: ':name', type: ':type', decorators: *java-annotations}
  variable_declarator:
    {is: field, if: '..field_declaration|constant_declaration', else: variable, name: ':name', type: '../:type', value: ':value',
     decorators: '../modifiers/annotation|marker_annotation', modifiers: '../modifiers/~', comments: '../#'}
  return_statement: {is: return, result: '0'}
  import_declaration: {is: import, like: scoped_identifier|identifier, module: scoped_identifier|identifier, modifiers: '~'}
  expression_statement: {is: statement}
  block: {is: block}
  enhanced_for_statement: {is: loop, target: ':name', value: ':value', block: ':body'}
  binary_expression: {is: operation, modifiers: '~', args: '*'}
