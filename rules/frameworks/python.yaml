# yaml-language-server: $schema=../../docs/pack.schema.json
# Python web and data application frameworks.
rules:
  - id: frameworks/aiohttp-server
    field: stack.frameworks
    value: aiohttp-server
    name: aiohttp (server)
    url: https://docs.aiohttp.org/en/stable/web.html
    version: pypi:aiohttp
    signals:
      - py:aiohttp.web
      - py:aiohttp[names~"\bweb\b"]

  - id: frameworks/bottle
    field: stack.frameworks
    value: bottle
    name: Bottle
    url: https://bottlepy.org
    signals:
      - pypi:bottle

  - id: frameworks/dash
    field: stack.frameworks
    value: dash
    name: Dash
    url: https://dash.plotly.com
    signals:
      - pypi:dash

  - id: frameworks/django
    field: stack.frameworks
    value: django
    name: Django
    url: https://www.djangoproject.com
    signals:
      - pypi:django
      - pypi:django and config:manage.py

  - id: frameworks/django-ninja
    field: stack.frameworks
    value: django-ninja
    name: Django Ninja
    url: https://django-ninja.dev
    signals:
      - pypi:django-ninja
      - py:ninja[names~"NinjaAPI|Router"]

  - id: frameworks/django-rest-framework
    field: stack.frameworks
    value: django-rest-framework
    name: Django REST framework
    url: https://www.django-rest-framework.org
    signals:
      - pypi:djangorestframework
      - py:rest_framework

  - id: frameworks/falcon
    field: stack.frameworks
    value: falcon
    name: Falcon
    url: https://falconframework.org
    signals:
      - pypi:falcon

  - id: frameworks/fastapi
    field: stack.frameworks
    value: fastapi
    name: FastAPI
    url: https://fastapi.tiangolo.com
    signals:
      - pypi:fastapi

  - id: frameworks/flask
    field: stack.frameworks
    value: flask
    name: Flask
    url: https://flask.palletsprojects.com
    version: pypi:flask
    signals:
      - pypi:flask
      - pypi:flask and (py:flask_* or command:flask)

  - id: frameworks/gradio
    field: stack.frameworks
    value: gradio
    name: Gradio
    url: https://www.gradio.app
    signals:
      - pypi:gradio

  - id: frameworks/litestar
    field: stack.frameworks
    value: litestar
    name: Litestar
    url: https://litestar.dev
    signals:
      - pypi:litestar

  - id: frameworks/pyramid
    field: stack.frameworks
    value: pyramid
    name: Pyramid
    url: https://trypyramid.com
    signals:
      - pypi:pyramid

  - id: frameworks/quart
    field: stack.frameworks
    value: quart
    name: Quart
    url: https://quart.palletsprojects.com
    signals:
      - pypi:quart

  - id: frameworks/sanic
    field: stack.frameworks
    value: sanic
    name: Sanic
    url: https://sanic.dev
    signals:
      - pypi:sanic

  - id: frameworks/scrapy
    field: stack.frameworks
    value: scrapy
    name: Scrapy
    url: https://scrapy.org
    signals:
      - pypi:scrapy

  - id: frameworks/starlette
    field: stack.frameworks
    value: starlette
    name: Starlette
    url: https://www.starlette.io
    unless: claim:fastapi
    signals:
      - pypi:starlette

  - id: frameworks/streamlit
    field: stack.frameworks
    value: streamlit
    name: Streamlit
    url: https://streamlit.io
    signals:
      - pypi:streamlit

  - id: frameworks/tornado
    field: stack.frameworks
    value: tornado
    name: Tornado
    url: https://www.tornadoweb.org
    signals:
      - pypi:tornado

tests:
  - name: django-by-its-launcher
    files:
      requirements.txt: "Django==5.1.4\n"
      manage.py: "#!/usr/bin/env python\n"
    expect: {asserted: [django], majors: {django: 5}}

  - name: flask-with-a-manage-script
    files:
      requirements.txt: "Flask==3.0.3\n"
      manage.py: "from flask.cli import FlaskGroup\n"
    expect: {asserted: [flask], not_asserted: [django]}

  - name: flask-through-its-extensions
    files:
      api/requirements.txt: "Flask==3.0.3\nFlask-RESTful==0.3.10\n"
      api/orders.py: "from flask_restful import Resource\n"
      jobs/requirements.txt: "Flask==3.0.3\n"
      jobs/run.py: "import csv\n"
    expect: {asserted: [api=flask], not_asserted: [jobs=flask], majors: {flask: 3}}

  - name: starlette-alone
    files:
      requirements.txt: "starlette==0.41.0\n"
      app.py: "from starlette.applications import Starlette\n"
    expect: {asserted: [starlette]}

  - name: starlette-as-part-of-fastapi
    files:
      requirements.txt: "fastapi==0.115.0\nstarlette==0.41.0\naiohttp==3.11.0\n"
      app.py: "from aiohttp import ClientSession\nfrom fastapi import FastAPI\nfrom starlette.requests import Request\n"
    expect: {asserted: [fastapi], not_asserted: [stack.frameworks=starlette, aiohttp-server]}
