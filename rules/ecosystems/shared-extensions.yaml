# yaml-language-server: $schema=../../docs/pack.schema.json
# Languages that share an extension, told apart by what only one of them writes.
kinds:
  written-in: {about: The language of a file whose extension does not tell., private: true}

extractors:
  - id: languages/matlab-files
    files: ['**/*.m']
    within: raw
    regex: '\A(?:[ \t]*\n)*[ \t]*(?:%[^h\n]|%$|function[ \t\[]|classdef\b|(?:clear|clc|close all)\b)'
    emit: {written-in: matlab}

  - id: languages/prolog-files
    files: ['**/*.{pl,prolog}']
    within: raw
    regex: '\A(?s:.*?)^(?::- *[a-z]\w*[( ]|[a-z]\w*\(.*\) *:-)'
    gate: ':-'
    emit: {written-in: prolog}

  - id: languages/v-files
    files: ['**/*.v']
    within: raw
    regex: '\A(?s:.*?)^(?:(?<verilog>[ \t]*endmodule\b)|(?<rocq>(?:From \w+ )?Require |[ \t]*Qed\.)|(?:pub )?fn [\w(])'
    emit: {written-in: "{verilog and 'verilog' or rocq and 'rocq' or 'v'}"}

  - id: languages/rescript-files
    files: ['**/*.res']
    when: config:{rescript,bsconfig}.json
    emit: {written-in: rescript}

links:
  - id: languages/by-content
    from: source
    where: {value: objective-c|perl}
    join: {as: true_one, kind: written-in, in: file}
    set: {value: '{true_one.value}'}

tests:
  - name: shared-extensions
    files:
      fit.m: "% Fits a line.\nfunction y = fit(x)\ny = x;\nend\n"
      family.pl: "parent(ann, bob).\nchild(X, Y) :- parent(Y, X).\n"
      adder.v: "module adder(input a);\nendmodule\n"
      rescript.json: '{}'
      src/App.res: "let a = 1\n"
    expect: {asserted: [matlab, prolog, verilog, rescript], not_asserted: [objective-c, perl, rocq, v]}

  - name: the-usual-owners
    files:
      Dial.m: "#import \"Dial.h\"\n@implementation Dial\n@end\n"
      tidy.pl: "use strict;\nprint ':-)';\n"
    expect: {asserted: [objective-c, perl], not_asserted: [matlab, prolog]}
