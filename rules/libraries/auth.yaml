# yaml-language-server: $schema=../../docs/pack.schema.json
# Authentication, authorisation and cryptography that run inside the application.
rules:
  - id: libraries/aspnetcore-identity
    field: stack.libraries
    value: aspnetcore-identity
    name: ASP.NET Core Identity
    url: https://learn.microsoft.com/aspnet/core/security/authentication/identity
    signals:
      - package:Microsoft.AspNetCore.Identity.*
      - dotnet:Microsoft.AspNetCore.Identity

  - id: libraries/authlib
    field: stack.libraries
    value: authlib
    name: Authlib
    url: https://authlib.org
    signals:
      - pypi:authlib

  - id: libraries/bcrypt
    field: stack.libraries
    value: bcrypt
    name: bcrypt
    url: https://en.wikipedia.org/wiki/Bcrypt
    version: none
    signals:
      - npm:{bcrypt,bcryptjs}
      - use:bcrypt
      - golang:golang.org/x/crypto/bcrypt
      - gem:bcrypt
      - gem:bcrypt and (code:has_secure_password or code:"BCrypt::")

  - id: libraries/cancancan
    field: stack.libraries
    value: cancancan
    name: CanCanCan
    url: https://github.com/CanCanCommunity/cancancan
    signals:
      - gem:cancancan
      - code:"CanCan::Ability"

  - id: libraries/casbin
    field: stack.libraries
    value: casbin
    name: Casbin
    url: https://casbin.org
    signals:
      - go:github.com/casbin/casbin
      - npm:casbin
      - pypi:casbin

  - id: libraries/casl
    field: stack.libraries
    value: casl
    name: CASL
    url: https://casl.js.org
    signals:
      - npm:@casl/ability

  - id: libraries/cryptography
    field: stack.libraries
    value: cryptography
    name: cryptography (Python)
    url: https://cryptography.io
    signals:
      - pypi:cryptography
      - package:cryptography and same_file(py:{jwt,jose} and (string:"RS256" or string:"ES256"))

  - id: libraries/devise
    field: stack.libraries
    value: devise
    name: Devise
    url: https://github.com/heartcombo/devise
    signals:
      - gem:devise
      - code:"Devise.setup"
      - code:devise_for

  - id: libraries/django-allauth
    field: stack.libraries
    value: django-allauth
    name: django-allauth
    url: https://allauth.org
    signals:
      - pypi:django-allauth
      - py:allauth
      - string:"allauth.account"

  - id: libraries/doorkeeper
    field: stack.libraries
    value: doorkeeper
    name: Doorkeeper
    url: https://github.com/doorkeeper-gem/doorkeeper
    signals:
      - gem:doorkeeper
      - code:"Doorkeeper.configure"

  - id: libraries/duende-identityserver
    field: stack.libraries
    value: duende-identityserver
    name: Duende IdentityServer
    url: https://duendesoftware.com/products/identityserver
    signals:
      - package:Duende.IdentityServer{,.*}
      - dotnet:Duende.IdentityServer

  - id: libraries/flask-login
    field: stack.libraries
    value: flask-login
    name: Flask-Login
    url: https://flask-login.readthedocs.io
    signals:
      - pypi:flask-login

  - id: libraries/golang-jwt
    field: stack.libraries
    value: golang-jwt
    name: golang-jwt
    url: https://github.com/golang-jwt/jwt
    signals:
      - go:github.com/golang-jwt/jwt

  - id: libraries/helmet
    field: stack.libraries
    value: helmet
    name: Helmet
    url: https://helmetjs.github.io
    signals:
      - npm:helmet

  - id: libraries/jjwt
    field: stack.libraries
    value: jjwt
    name: JJWT
    url: https://github.com/jwtk/jjwt
    signals:
      - package:io.jsonwebtoken:jjwt*
      - jvm:io.jsonwebtoken

  - id: libraries/jose
    field: stack.libraries
    value: jose
    name: jose
    url: https://github.com/panva/jose
    signals:
      - npm:jose

  - id: libraries/jsonwebtoken
    field: stack.libraries
    value: jsonwebtoken
    name: jsonwebtoken (Node.js)
    url: https://github.com/auth0/node-jsonwebtoken
    version: npm:jsonwebtoken
    signals:
      - npm:jsonwebtoken
      - use:@nestjs/jwt

  - id: libraries/laravel-fortify
    field: stack.libraries
    value: laravel-fortify
    name: Laravel Fortify
    url: https://laravel.com/docs/fortify
    signals:
      - package:laravel/fortify
      - php:Laravel\Fortify

  - id: libraries/laravel-passport
    field: stack.libraries
    value: laravel-passport
    name: Laravel Passport
    url: https://laravel.com/docs/passport
    signals:
      - package:laravel/passport
      - php:Laravel\Passport

  - id: libraries/laravel-permission
    field: stack.libraries
    value: laravel-permission
    name: Laravel Permission
    url: https://spatie.be/docs/laravel-permission
    signals:
      - package:spatie/laravel-permission
      - php:Spatie\Permission

  - id: libraries/laravel-sanctum
    field: stack.libraries
    value: laravel-sanctum
    name: Laravel Sanctum
    url: https://laravel.com/docs/sanctum
    signals:
      - package:laravel/sanctum[ecosystem=composer]
      - php:Laravel\Sanctum[file!~"config/sanctum\.php$"]
      - string:"auth:sanctum"

  - id: libraries/laravel-socialite
    field: stack.libraries
    value: laravel-socialite
    name: Laravel Socialite
    url: https://laravel.com/docs/socialite
    signals:
      - package:laravel/socialite
      - php:Laravel\Socialite

  - id: libraries/omniauth
    field: stack.libraries
    value: omniauth
    name: OmniAuth
    url: https://github.com/omniauth/omniauth
    version: gem:omniauth
    signals:
      - gem:omniauth
      - code:"OmniAuth::Builder"
      - code:":omniauthable"
      - code:"OmniAuth.config"

  - id: libraries/passlib
    field: stack.libraries
    value: passlib
    name: Passlib
    url: https://passlib.readthedocs.io
    signals:
      - pypi:passlib

  - id: libraries/passport
    field: stack.libraries
    value: passport
    name: Passport
    url: https://www.passportjs.org
    version: npm:passport
    signals:
      - npm:passport
      - use:{@nestjs/passport,passport-*}

  - id: libraries/pundit
    field: stack.libraries
    value: pundit
    name: Pundit
    url: https://github.com/varvet/pundit
    signals:
      - gem:pundit
      - code:"include Pundit"

  - id: libraries/pyjwt
    field: stack.libraries
    value: pyjwt
    name: PyJWT
    url: https://pyjwt.readthedocs.io
    signals:
      - pypi:pyjwt

  - id: libraries/python-jose
    field: stack.libraries
    value: python-jose
    name: python-jose
    url: https://github.com/mpdavis/python-jose
    signals:
      - pypi:python-jose

  - id: libraries/rustls
    field: stack.libraries
    value: rustls
    name: Rustls
    url: https://github.com/rustls/rustls
    signals:
      - cargo:rustls

  - id: libraries/simple-jwt
    field: stack.libraries
    value: simple-jwt
    name: Simple JWT
    url: https://django-rest-framework-simplejwt.readthedocs.io
    signals:
      - pypi:djangorestframework-simplejwt
      - py:rest_framework_simplejwt
      - string:"rest_framework_simplejwt"

  - id: libraries/spring-security
    field: stack.libraries
    value: spring-security
    name: Spring Security
    url: https://spring.io/projects/spring-security
    version: package:org.springframework.security:spring-security-{core,web,config}
    signals:
      - package:org.springframework.boot:spring-boot-starter-security
      - jvm:org.springframework.security

  - id: libraries/symfony-security
    field: stack.libraries
    value: symfony-security
    name: Symfony Security
    url: https://symfony.com/doc/current/security.html
    signals:
      - package:symfony/security-bundle
      - php:Symfony\Component\Security

tests:
  - name: gems-that-bundler-requires
    files:
      Gemfile: "gem 'bcrypt'\ngem 'devise'\n"
      app/models/user.rb: "class User < ApplicationRecord\n  has_secure_password\nend\n"
      config/routes.rb: "Rails.application.routes.draw do\n  devise_for :admins\nend\n"
    expect: {levels: {bcrypt: high, devise: high}}

  - name: auth-packages-only-listed
    why: Laravel ships Sanctum's config file whether or not anything uses it.
    files:
      Gemfile: "gem 'bcrypt'\ngem 'devise'\n"
      app/models/user.rb: "class User < ApplicationRecord\n  # has_secure_password\nend\n"
      composer.json: '{"require": {"laravel/sanctum": "^4.0"}}'
      config/sanctum.php: "<?php\nuse Laravel\\Sanctum\\Sanctum;\n"
    expect: {levels: {bcrypt: low, devise: low, laravel-sanctum: low}}
