# Where the grammar keeps the parts of code. docs/grammars.md describes the format.
ruby:
  call: {is: call, name: ':method', on: ':receiver', args: ':arguments/*', block: ':block'}
  scope_resolution: {is: member, name: ':name', on: ':scope'}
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
  assignment: {is: field, if: ..body_statement/..class|module, else: variable, name: ':left', on: ':left/:receiver', target: ':left', value: ':right'}
  return: {is: return, result: argument_list/0}
  body_statement block_body: {is: block}
  binary: {is: operation, modifiers: '~', args: '*'}
