# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
python starlark:
  # A call's `params` are all its arguments alike, named or not.
  call: {is: call, like: ':function', callee: ':function', args: argument_list/*, params: argument_list/*}
  decorator type parenthesized_expression await: {same: '0'}
  attribute: {is: member, name: ':attribute', on: ':object'}
  subscript: {is: operation, like: ':value', modifiers: '~', value: ':value', types: ':subscript'}
  generic_type: {like: '0', types: type_parameter/*}
  keyword_argument: {key: ':name', value: ':value'}
  dictionary: {is: object, items: '*'}
  list tuple set expression_list pattern_list tuple_pattern: {items: '*'}
  pair: {key: ':key', value: ':value'}
  decorated_definition: {decorators: decorator, value: ':definition'}
  class_definition:
    is: class
    name: ':name'
    bases: ':superclasses/identifier|attribute|subscript|call'
    superclass: ':superclasses/identifier|attribute|subscript|call[0]'
    args: ':superclasses/keyword_argument'
    decorators: &python-decorators ..decorated_definition/decorator
    fields: ':body/expression_statement/assignment'
    functions: [':body/function_definition', ':body/decorated_definition/function_definition']
  function_definition:
    is: function
    name: ':name'
    type: ':return_type'
    params: ':parameters/*'
    decorators: *python-decorators
    modifiers: '~'
    block: ':body'
  lambda: {is: lambda, params: ':parameters/*', block: ':body', result: ':body'}
  typed_parameter default_parameter typed_default_parameter: {is: parameter, name: '0', type: ':type', value: ':value'}
  assignment:
    is: field
    if: ..expression_statement/..block/..class_definition
    else: variable
    like: ':left'
    target: ':left'
    type: ':type'
    value: ':right'
  return_statement: {is: return, result: '0'}
  augmented_assignment: {is: variable, like: ':left', target: ':left', value: ':right', modifiers: '~'}
  import_from_statement: {is: import, module: ':module_name', items: [':name', wildcard_import]}
  import_statement: {is: import, items: ':name'}
  aliased_import: {value: ':name', alias: ':alias'}
  expression_statement: {is: statement}
  block: {is: block}
  for_statement: {is: loop, target: ':left', value: ':right', block: ':body'}
  list_comprehension generator_expression: {is: loop, target: 'for_in_clause/:left', value: 'for_in_clause/:right', block: ':body'}
  binary_operator boolean_operator list_splat dictionary_splat: {is: operation, modifiers: '~', args: '*'}
  if_statement: {is: operation, modifiers: '~', args: [':consequence', ':alternative']}
