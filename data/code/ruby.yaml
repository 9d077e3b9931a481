# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
ruby:
  call: {is: call, name: ':method', on: ':receiver', args: ':arguments/*', block: ':block'}
  # A word that stands alone, such as `use_doorkeeper`, calls that method.
  identifier: {is: call, if: ..program|body_statement|block_body|then|else|if_modifier|unless_modifier}
  scope_resolution: {is: member, name: ':name', on: ':scope'}
  element_reference: {like: ':object', types: '1'}
  parenthesized_statements superclass block_argument in: {same: '0'}
  hash: {is: object, items: '*'}
  array string_array symbol_array: {items: '*'}
  pair: {key: ':key', value: ':value'}
  class module:
    is: class
    name: ':name'
    on: ':name/:scope'
    bases: ':superclass'
    superclass: ':superclass'
    modifiers: '~'
    comments: '#'
    fields: ':body/assignment'
    functions: ':body/method|singleton_method'
  method singleton_method:
    is: function
    name: ':name'
    on: ':object'
    params: ':parameters/*'
    block: ':body'
    comments: '#'
    result: [body_statement/-1, string|simple_symbol]
  block do_block: {is: lambda, params: ':parameters/*', block: ':body', result: ':body/-1'}
  lambda: {is: lambda, like: ':body'}
  keyword_parameter optional_parameter: {name: ':name', value: ':value'}
  assignment:
    is: field
    if: ..body_statement/..class|module
    else: variable
    name: ':left'
    on: ':left/:receiver'
    target: ':left'
    value: ':right'
  for: {is: loop, target: ':pattern', value: ':value', block: ':body'}
  return: {is: return, result: argument_list/0}
  body_statement block_body: {is: block}
  binary: {is: operation, modifiers: '~', args: '*'}
