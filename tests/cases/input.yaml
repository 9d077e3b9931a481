# yaml-language-server: $schema=../../docs/pack.schema.json
# Files as people really save them.
tests:
  - name: broken-manifest
    why: One unreadable manifest is a warning, and the rest of the repository is still reported.
    files:
      legacy/package.json: '{"dependencies": {"vue": '
      requirements.txt: "flask==3.0.3\n"
      app.py: "from flask import Flask\n"
    expect:
      warns: [legacy/package.json]
      asserted: [flask]
  - name: saved-on-windows
    why: A byte-order mark, UTF-16 and CRLF change nothing.
    files:
      web/package.json: {text: "{\r\n\"dependencies\": {\"express\": \"4.19.2\"}\r\n}\r\n", encoding: utf-8-sig}
      web/index.js: {text: "const express = require('express')\r\n", encoding: utf-8-sig}
      api/requirements.txt: {text: "Django==5.0.6\r\n", encoding: utf-16}
      api/views.py: {text: "# café\r\nfrom django.http import HttpResponse\r\n", encoding: cp1252}
    expect:
      asserted: [web=express, api=django]
      majors: {express: 4, django: 5}
  - name: links
    why: A link loop and a dangling link do not stop a scan.
    files:
      loop: {symlink: .}
      gone/package.json: {symlink: ../missing.json}
      go.mod: "module example.com/acme\ngo 1.22\nrequire github.com/gin-gonic/gin v1.10.0\n"
      main.go: "package main\nimport \"github.com/gin-gonic/gin\"\nfunc main() { gin.Default() }\n"
    expect:
      asserted: [gin]
      units: ['.']
  - name: installed-and-built-code
    why: Installed packages, virtual environments and build output are not the project's code.
    files:
      requirements.txt: "flask==3.0.3\n"
      app.py: "from flask import Flask\n"
      env311/pyvenv.cfg: "home = /usr/bin\n"
      env311/lib/python3.11/site-packages/x/views.py: "from django.db import models\n"
      node_modules/y/package.json: '{"dependencies": {"express": "4.0.0"}}'
      node_modules/y/index.js: "require('express')\n"
      .gitignore: "out/\n"
      out/package.json: '{"dependencies": {"vue": "3.0.0"}}'
      out/main.js: "import 'vue'\n"
    expect:
      asserted: [flask]
      not_asserted: [django, express, vue]
      units: ['.']
  - name: names-with-spaces-and-accents
    why: Folder names are whatever people type.
    files:
      Mi Tienda [copia]/señal/composer.json: '{"require": {"laravel/framework": "^10.0"}}'
      Mi Tienda [copia]/señal/routes/api.php: "<?php\nuse Illuminate\\Support\\Facades\\Route;\n"
      Readme.MD: "Tienda en línea para vender café con carrito y pago con tarjeta.\n"
    expect:
      asserted: ['Mi Tienda [copia]/señal=laravel']
      project: {stack: laravel, language: es}
