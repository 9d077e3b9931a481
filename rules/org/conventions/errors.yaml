# yaml-language-server: $schema=../../../docs/pack.schema.json
# The shape of error handling, counted in application code.
rules:
  - {id: conventions/controller-advice, field: &field org.conventions, value: controller-advice,
     say: Turn exceptions into error responses in a @ControllerAdvice class,
     signals: ['code:"@ControllerAdvice"[role=source]', 'code:"@RestControllerAdvice"[role=source]']}

tallies:
  - id: conventions/go-wrapping
    field: *field
    min: 6
    share: 0.85
    ask_from: 12
    ask: 'Go errors are wrapped in two ways: {counts}. Which should new code use?'
    options:
      - {value: wrap-with-errorf, say: Wrap Go errors with fmt.Errorf and %w, count: 'string:"%w"[language=go][role=source]'}
      - value: wrap-with-errors-wrap
        say: Wrap Go errors with errors.Wrap
        count: 'code:"errors.Wrap("[language=go][role=source] or code:"errors.Wrapf("[language=go][role=source]'

  # A typed error at the edge with anyhow inside is a usual pairing, so a split is no question.
  - id: conventions/rust-errors
    field: *field
    min: 5
    share: 0.8
    options:
      - {value: anyhow-errors, say: Return errors through anyhow, count: 'rust:anyhow[role=source]'}
      - {value: thiserror-errors, say: Define typed errors with thiserror, count: 'rust:thiserror[role=source]'}
      - {value: eyre-errors, say: Return errors through eyre, count: 'rust:{eyre,color_eyre}[role=source]'}
      - {value: snafu-errors, say: Define typed errors with snafu, count: 'rust:snafu[role=source]'}

  # Most code bases mix these, so only a clear habit is reported. A file that throws both kinds counts as plain; rethrows say nothing.
  - id: conventions/script-errors
    field: *field
    min: 8
    share: 0.8
    options:
      - value: error-classes
        say: Throw specific errors, not a plain Error
        count: >-
          same_file(code:"throw"[language={javascript,typescript}][role=source] and not (code:"throw new Error(" or code:"throw Error("
          or code:"throw new TypeError(" or code:"throw e" or code:"throw err" or code:"throw error" or code:"throw redirect("))
          or same_file(code:"throw new"[language={javascript,typescript}][role=source]
          and not (code:"throw new Error(" or code:"throw new TypeError("))
      - value: plain-errors
        claim: false
        count: 'code:"throw new Error("[language={javascript,typescript}][role=source][file!={,*/}{public,static,wwwroot,examples,scripts}/*]'
      - value: result-types
        say: Return Result values for errors, instead of throwing
        count: 'js:{neverthrow,ts-results,ts-results-es,true-myth,oxide.ts}[role=source]'

  - id: conventions/python-http-errors
    field: *field
    min: 5
    share: 0.85
    options:
      - {value: raise-http-exception, say: Report request errors by raising HTTPException, count: 'code:"raise HTTPException("[role=source]'}
      - {value: abort-requests, say: Report request errors with abort(), count: 'code:"abort("[language=python][role=source]'}
      - value: own-exceptions
        claim: false
        count: >-
          same_file(py:{fastapi,flask}[role=source] and given(code:"raise") and not (code:"raise HTTPException(" or code:"abort("
          or code:"raise ValueError(" or code:"raise RuntimeError(" or code:"raise NotImplementedError" or code:"raise e"))

  - id: conventions/typed-results
    field: *field
    min: 8
    share: 0.7
    options:
      - value: result-objects
        say: Return Result values for errors, instead of throwing
        count: >-
          dotnet:{FluentResults,ErrorOr,Ardalis.Result,OneOf}[role=source]
          or jvm:{arrow.core.Either,io.vavr.control.Either,com.github.michaelbull.result}[role=source]
      - {value: exceptions, claim: false, count: 'code:"throw"[language={csharp,java,kotlin}][role=source]'}

  - id: conventions/php-strict-types-habit
    field: *field
    min: 8
    share: 0.9
    options:
      - {value: php-strict-types, say: Start PHP files with declare(strict_types=1), count: 'code:"declare(strict_types"[role=source]'}
      - value: php-loose-types
        claim: false
        count: 'same_file(source:php[role=source][file!=*.blade.php][file.path={app,src}/*] and not code:"declare(strict_types")'

tests:
  - name: go-and-rust-errors
    why: A comment wraps nothing.
    files:
      cart.go: &wraps "package shop\n// not errors.Wrap(err)\nvar e = fmt.Errorf(\"load: %w\", err)\n"
      item.go: *wraps
      order.go: *wraps
      price.go: *wraps
      stock.go: *wraps
      user.go: *wraps
      src/cart.rs: &anyhow "use anyhow::Result;\n"
      src/item.rs: *anyhow
      src/order.rs: *anyhow
      src/price.rs: *anyhow
      src/stock.rs: *anyhow
    expect:
      asserted: [wrap-with-errorf, anyhow-errors]
      not_asserted: [wrap-with-errors-wrap, thiserror-errors]
  - name: thrown-errors
    why: What tests throw is not the habit of the application.
    files:
      src/cart.ts: &throws "throw new NotFoundError('gone')\n"
      src/item.ts: *throws
      src/order.ts: *throws
      src/price.ts: *throws
      src/stock.ts: *throws
      src/user.ts: *throws
      src/tax.ts: *throws
      src/zone.ts: "throw ValidationError('bad zone')\n"
      test/cart.ts: &plain "throw new Error('boom')\n"
      test/item.ts: *plain
      test/order.ts: *plain
      api/cart.py: &raises "raise HTTPException(status_code=404)\n"
      api/item.py: *raises
      api/order.py: *raises
      api/price.py: *raises
      api/stock.py: *raises
      Errors.java: "@RestControllerAdvice\nclass Errors {}\n"
    expect:
      asserted: [error-classes, raise-http-exception, controller-advice]
      not_asserted: [plain-errors, abort-requests]
  - name: own-exceptions-in-handlers
    why: A few HTTPExceptions are not the habit where other handlers raise the application's own errors.
    files:
      api/cart.py: *raises
      api/item.py: *raises
      api/order.py: *raises
      api/price.py: *raises
      api/stock.py: *raises
      api/tax.py: &own "from fastapi import APIRouter\nraise NotFound()\n"
      api/user.py: *own
    expect: {not_asserted: [raise-http-exception]}
  - name: results-and-strict-types
    files:
      src/Cart.cs: &result "using FluentResults;\n"
      src/Item.cs: *result
      src/Order.cs: *result
      src/Price.cs: *result
      src/Stock.cs: *result
      src/User.cs: *result
      src/Tax.cs: *result
      src/Zone.cs: *result
      src/Cart.php: &strict "<?php\ndeclare(strict_types=1);\n"
      src/Item.php: *strict
      src/Order.php: *strict
      src/Price.php: *strict
      src/Stock.php: *strict
      src/User.php: *strict
      src/Tax.php: *strict
      src/Zone.php: *strict
    expect:
      asserted: [result-objects, php-strict-types]
  - name: mixed-errors
    why: Half and half is no convention.
    files:
      a/cart.go: *wraps
      a/item.go: *wraps
      a/order.go: *wraps
      a/price.go: *wraps
      a/stock.go: *wraps
      a/user.go: *wraps
      b/cart.go: &old-style "package shop\nvar e = errors.Wrap(err, \"load\")\n"
      b/item.go: *old-style
      b/order.go: *old-style
      b/price.go: *old-style
      b/stock.go: *old-style
      b/user.go: *old-style
      src/Cart.cs: *result
      src/Cart.php: *strict
      Errors.java: "// @ControllerAdvice\n"
    expect:
      not_asserted: [wrap-with-errorf, wrap-with-errors-wrap, result-objects, php-strict-types, controller-advice]
      questions: {proposal: [wrap-with-errorf]}
