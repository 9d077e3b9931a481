# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in Python: a team picks one of each group.
tallies:
  - id: rivals/python-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several HTTP clients are in use: {counts}. Which should new code use?'
    options:
      - {value: requests, count: 'app-pypi:requests'}
      - {value: httpx, count: 'app-pypi:httpx'}
      - {value: aiohttp, count: 'app-import:aiohttp.{ClientSession,client} or code:"aiohttp.ClientSession("'}

  - id: rivals/python-dates
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several date libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: arrow, count: 'app-pypi:arrow'}
      - {value: pendulum, count: 'app-pypi:pendulum'}
      - {value: whenever, count: 'app-pypi:whenever'}

  - id: rivals/python-time-zones
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: "use {value}{others|keep:'.'|prefix:', never '|or:''}"
    ask: 'Several time zone libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: zoneinfo, count: 'app-import:zoneinfo', ban: false, claim: false}
      - {value: pytz, count: 'app-import:pytz', say: 'use {value}'}

  - id: rivals/python-logging
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several logging libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: structlog, count: 'app-pypi:structlog'}
      - {value: loguru, count: 'app-pypi:loguru'}

  - id: rivals/python-validation
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several validation libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: pydantic, count: 'app-pypi:pydantic'}
      - {value: marshmallow, count: 'app-pypi:marshmallow'}
      - {value: cerberus, count: 'app-pypi:cerberus'}
      - {value: voluptuous, count: 'app-pypi:voluptuous'}

  - id: rivals/python-json
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several fast JSON libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: orjson, count: 'app-pypi:orjson'}
      - {value: ujson, count: 'app-pypi:ujson'}
      - {value: simplejson, count: 'app-pypi:simplejson'}

  - id: rivals/python-cli
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several argument parsers are in use: {counts}. Which should new code use?'
    options:
      - {value: click, count: 'app-pypi:click'}
      - {value: typer, count: 'app-pypi:typer'}
      - {value: argparse, count: 'same_file(app-import:argparse and given(code:"ArgumentParser("))', ban: false}
      - {value: docopt, count: 'app-pypi:docopt'}

  - id: rivals/python-dataframes
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several dataframe libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: pandas, count: 'app-pypi:pandas'}
      - {value: polars, count: 'app-pypi:polars'}

  - id: rivals/python-jwt
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several JWT libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: pyjwt, count: 'app-pypi:pyjwt'}
      - {value: python-jose, count: 'app-pypi:python-jose'}

  - id: rivals/python-test-styles
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several test styles are in use: {counts}. Which should new code use?'
    options:
      - {value: pytest, count: 'py:pytest', say: 'use pytest for new tests'}
      - value: unittest
        count: >-
          (py:{unittest,django.test,rest_framework.test}.*TestCase or code:"unittest.TestCase") and given(py:pytest or not
          inherited(package:pytest))
        say: 'use unittest.TestCase for new tests'

  - id: rivals/python-test-data
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several test data libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: factory-boy, count: 'use:factory-boy'}
      - {value: model-bakery, count: 'py:model_bakery'}
      - {value: polyfactory, count: 'py:polyfactory'}

  - id: rivals/python-http-mocks
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several mocks for requests are in use: {counts}. Which should new code use?'
    options:
      - {value: responses, count: 'use:responses'}
      - {value: requests-mock, count: 'use:requests-mock'}
      - {value: httpretty, count: 'use:httpretty'}

  - id: rivals/python-clock-mocks
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several clock mocking libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: freezegun, count: 'py:freezegun'}
      - {value: time-machine, count: 'py:time_machine'}

tests:
  - name: rivals-python
    why: An aiohttp server is no HTTP client, and unittest.mock is no test style.
    files:
      requirements.txt: "httpx\naiohttp\npytest\n"
      app/a.py: &app "import httpx\nfrom aiohttp import web\n"
      app/b.py: *app
      app/c.py: *app
      tests/test_a.py: &test "import pytest\nfrom unittest import mock\n"
      tests/test_b.py: *test
      tests/test_c.py: *test
    expect:
      asserted: [org.preferred_libraries=httpx, org.preferred_libraries=pytest]
      not_asserted: [org.preferred_libraries=aiohttp, org.preferred_libraries=unittest]

  - name: rivals-python-builtins
    why: TestCase classes do not rule out a pytest that runs them, and a parser that Django hands over is no choice of argparse.
    files:
      a/requirements.txt: "django\npytest\n"
      a/a.py: &django "from django.test import TestCase\nfrom argparse import ArgumentParser\n"
      a/b.py: *django
      a/c.py: *django
      b/requirements.txt: "django\n"
      b/a.py: &script "from django.test import TestCase\nimport argparse\nargparse.ArgumentParser()\n"
      b/b.py: *script
      b/c.py: *script
    expect:
      asserted: [b=argparse]
      not_asserted: [a=argparse, a=unittest]
      rows: [org.preferred_libraries=unittest]
