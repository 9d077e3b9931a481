# yaml-language-server: $schema=../../docs/pack.schema.json
# Carries a sign from the function that holds it to the code that calls that function, to any depth.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  roles: [source]
  along: true

kinds:
  webhook-holder:
    about: The name of a function, constant or guard that may hold a sign.
    private: true
    attrs: {node: a reference to it, owner: its class or a base of that}
  webhook-use:
    about: A name that code calls or hands over.
    private: true
    attrs: {target: a reference, receiver: what it is called on, receiver_name: the name of that, handed: it is not called here,
            filter: it runs before a controller's actions, only: those actions, except: all but these}
  webhook-typed: {about: The name of a field or variable., private: true, attrs: {type: a reference to its class}}

extractors:
  - id: webhooks/functions
    function:
      name: $NAME
      class: {optional: true, as: $CLASS, base: '$BASES?'}
    emit:
      - {webhook-holder: '{NAME}', node: '{match|ref}', owner: '{CLASS|ref}'}
      - {webhook-holder: '{NAME}', node: '{match|ref}', owner: '{BASES|ref}', if: '{BASES}'}

  # A header's name, or middleware that a call makes.
  - id: webhooks/constants
    variable: {name: $NAME, value: {kind: [string, call], as: $VALUE}, not: {inside: {kind: function}}}
    emit: {webhook-holder: '{NAME}', node: '{VALUE|ref}'}

  - id: webhooks/guards
    languages: [typescript]
    class: {name: $NAME, function: {name: canActivate}}
    emit: {webhook-holder: '{NAME}', node: '{match|ref}'}

  - id: webhooks/calls
    replaces: [webhooks/named-helpers]
    call:
      name: $NAME
      callee: $CALLEE?
      on: {optional: true, any: [{name: new, on: $RECEIVER}, {call: {callee: $RECEIVER}}, {as: $RECEIVER}]}
    emit:
      webhook-use: '{NAME}'
      target: "{CALLEE|ref or RECEIVER and RECEIVER|ref|suffix:'.'|suffix:NAME or NAME|ref}"
      receiver: '{RECEIVER|ref}'
      receiver_name: '{RECEIVER|name}'

  # A call with no receiver is one on the class around it, which may inherit the method.
  - id: webhooks/own-methods
    languages: [ruby]
    call: {name: $NAME, not: {on: {}}, class: {as: $CLASS, superclass: '$BASE?'}}
    emit: [{webhook-use: '{NAME}', receiver: '{CLASS|ref}'}, {webhook-use: '{NAME}', receiver: '{BASE|ref}', if: '{BASE}'}]

  - id: webhooks/arguments
    call: {args: {'*': {kind: name, name: $NAME, as: $ARGUMENT}}}
    emit: {webhook-use: '{NAME}', target: '{ARGUMENT|ref}', handed: 'true', at: '{ARGUMENT|ref}'}

  - id: webhooks/decorators
    languages: [python, typescript]
    function:
      name: $FUNCTION
      decorator:
        any:
          - {name: UseGuards, args: {'*': {name: $NAME, as: $DECORATOR}}}
          - {name: $NAME, any: [{callee: $DECORATOR}, {as: $DECORATOR}]}
    emit: {webhook-use: '{NAME}', target: '{DECORATOR|ref}', handed: 'true', at: '{FUNCTION|ref}'}

  - id: webhooks/rails-filters
    languages: [ruby]
    call:
      name: [before_action, prepend_before_action, before_filter]
      args: {'*': $NAME, only: '$ONLY?', except: '$EXCEPT?'}
      class: {as: $CLASS, superclass: '$BASE?'}
    emit:
      - {webhook-use: '{NAME|text}', receiver: '{CLASS|ref}', filter: 'true', only: &only "{ONLY|text|join:' '}",
         except: &except "{EXCEPT|text|join:' '}"}
      - {webhook-use: '{NAME|text}', receiver: '{BASE|ref}', filter: 'true', only: *only, except: *except}

  - id: webhooks/injected-fields
    field: &typed {name: $NAME, type: {kind: name, as: $TYPE}}
    emit: &instance {webhook-typed: "{NAME|name}", type: '{TYPE|ref}'}

  - {id: webhooks/injected-parameters, parameter: *typed, emit: *instance}

  - id: webhooks/instances
    languages: [python, php, java, kotlin, csharp]
    variable: {name: $NAME, value: {call: {any: [{callee: $TYPE}, {name: $TYPE}]}}}
    emit: *instance

links:
  # The name only picks which uses are worth resolving, so the name under which it is imported must be tried too.
  - id: webhooks/follow-helpers
    replaces: [webhooks/place-signs]
    after: [webhooks/shared-check-owner]
    from: webhook-sign
    where: {proof: 'true'}
    join:
      - {as: holder, kind: webhook-holder, in: around, take: all}
      - {as: alias, kind: symbol, on: {name: '{holder.value}'}, in: repo, if: alias.value != holder.value, take: list}
      - as: use
        kind: webhook-use
        on: {value: "{(alias.value|suffix:' '|join:'' or '')|suffix:holder.value|split:' '}"}
        in: repo
        take: all
      - {as: declared, kind: webhook-typed, on: {file: '{use.file}', value: '{use.receiver_name}'}, in: repo, take: optional}
    let:
      direct: '{use.target|resolve|is:(holder.node|resolve)}'
      by_class: '{(declared.type or use.receiver)|resolve|is:(holder.owner|resolve)}'
      # A Go type does not say which interfaces it has, so a method of an interface is that of the types in its package.
      by_interface: >-
        {file.language == 'go' and holder.owner and use.target|resolve|split:'[.]'|last|is:holder.value
        and use.receiver|defined_in|match:'^(.*)/'|is:file.dir}
      # Middleware that checks a signature of no known sender may guard a whole API.
      telling: "{not use.handed or provider or value|keep:'(?i)hook|hub|svix'}"
    if: telling and (direct or by_class or by_interface)
    emit:
      webhook-sign: '{value}'
      at: use
      provider: '{provider}'
      proof: 'true'
      rank: '{rank}'
      filter: '{use.filter}'
      only: '{use.only}'
      except: '{use.except}'
    repeat: true

tests:
  - name: checks-name-the-provider
    why: The check may lie in the handler, a named controller or a helper; a header that is sent is no check.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      app.js: |
        const payments = require('./payments');
        const { verifySignature } = require('./verify');
        const app = require('express')();
        app.post('/events', payments.receive);
        app.post('/checkout', payments.checkout);
        app.post('/push', (req, res) => { if (!verifySignature(req)) res.sendStatus(401); });
        app.post('/orders', (req, res) => { compare(req.get('X-Signature'), process.env.LEMONSQUEEZY_WEBHOOK_SECRET); });
        app.post('/relay', (req, res) => { headers['X-Acme-Signature'] = sign(req.body); });
        app.post('/wallet', (req, res) => { checkSignature(req.body.message); });
      verify.js: "exports.verifySignature = (req) => req.headers['x-hub-signature-256'] === digest(req);\n"
      payments.js: |
        exports.receive = (req, res) => { stripe.webhooks.constructEvent(req.body, req.get('stripe-signature'), secret); };
        exports.checkout = (req, res) => { stripe.checkout.sessions.create({}); };
    expect:
      matches: ['webhook:/events[provider=Stripe]', 'webhook:/push[provider=GitHub]', 'webhook:/orders[provider="Lemon Squeezy"]']
      no_facts: {webhook: [/checkout, /relay, /wallet]}
  - name: a-helper-in-the-same-file
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        def _validate_twilio_request():
            compare(request.headers["X-Twilio-Signature"])
        def validate_twilio_number(): ...
        @app.post('/sms')
        def sms(): _validate_twilio_request()
        @app.post('/numbers')
        def numbers(): validate_twilio_number()
    expect:
      project: {existing_webhook_paths: [/sms (Twilio)]}
  - name: a-filter-that-authenticates-the-sender
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          post 'bounces', to: 'bounces#create'
          post 'bounces/clear', to: 'bounces#clear'
        end
      app/controllers/bounces_controller.rb: |
        class BouncesController < ApplicationController
          before_action :authenticate_mailgun_request!, only: [:create]
          def create; end
          def clear; end
          def authenticate_mailgun_request! = signed?(request)
          def signed?(request) = compare(request.headers['X-Mailgun-Signature'])
        end
    expect:
      project: {existing_webhook_paths: [/bounces (Mailgun)]}
  - name: imports-decide-and-names-do-not
    files:
      a.js: |
        import express from 'express';
        import { admit as fromGitlab, guard } from './gitlab';
        import { admit } from './members';
        const app = express();
        app.post('/pushed', (req, res) => fromGitlab(req));
        app.post('/merged', guard, (req, res) => res.end());
        app.post('/join', (req, res) => admit(req));
      gitlab.js: |
        const HEADER = 'x-gitlab-token';
        export function admit(req) { return req.get(HEADER) === token; }
        export const guard = wrap((req) => admit(req));
      members.js: 'export function admit(req) {}'
    expect:
      project: {existing_webhook_paths: [/pushed (GitLab), /merged (GitLab)]}
  - name: injected-services-and-guards
    files:
      package.json: '{"dependencies": {"@nestjs/core": "11.0.0", "@nestjs/common": "11.0.0"}}'
      pay.controller.ts: |
        import { Controller, Post, UseGuards } from '@nestjs/common';
        import { Till, Signed } from './till';
        @Controller()
        export class Pay {
          constructor(private readonly till: Till) {}
          @Post('settled') settled(req) { return this.till.settle(req); }
          @Post('start') start() { return this.till.start(); }
          @Post('said') @UseGuards(Signed) said() {}
        }
      till.ts: |
        export class Till {
          settle(req) { this.stripe.webhooks.constructEvent(req.rawBody); }
          start() {}
        }
        export class Signed { canActivate(context) { return compare(context.headers['x-slack-signature']); } }
    expect:
      project: {existing_webhook_paths: [/settled (Stripe), /said (Slack)]}
  - name: a-service-behind-its-interface
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      PayController.cs: |
        using Microsoft.AspNetCore.Mvc;
        [ApiController]
        public class PayController : ControllerBase {
          private readonly ITill _till;
          [HttpPost("settled")] public void Settled() { _till.Settle(Request); }
          [HttpPost("start")] public void Start() { _till.Start(); }
        }
      Till.cs: |
        public interface ITill { void Settle(HttpRequest r); void Start(); }
        public class Till : ITill { public void Settle(HttpRequest r) { EventUtility.ConstructEvent(r); } public void Start() {} }
    expect:
      project: {existing_webhook_paths: [/settled (Stripe)]}
  - name: decorators-and-instances
    files:
      app.py: |
        from flask import Flask
        from checks import Till, signed
        app = Flask(__name__)
        @app.post('/sms')
        @signed
        def sms(): ...
        @app.post('/settled')
        def settled():
            till = Till()
            till.settle()
      checks.py: |
        def signed(view):
            def inner(): compare(request.headers['X-Twilio-Signature'])
            return inner
        class Till:
            def settle(self): stripe.Webhook.construct_event(request.data)
    expect:
      project: {existing_webhook_paths: [/sms (Twilio), /settled (Stripe)]}
  - name: a-go-interface
    files:
      go.mod: "module shop\nrequire github.com/gin-gonic/gin v1.9.0\n"
      main.go: |
        package main
        import ("github.com/gin-gonic/gin"; "shop/pay")
        type API struct { till pay.Till }
        func main() { api := &API{}; r := gin.New(); r.POST("/settled", api.Settled); r.POST("/start", api.Start) }
        func (a *API) Settled(c *gin.Context) { a.till.Settle(c) }
        func (a *API) Start(c *gin.Context) { ledger.Settle(c) }
      pay/pay.go: |
        package pay
        type Till interface { Settle(c any) }
        type till struct{}
        func (t *till) Settle(c any) { webhook.ConstructEvent(body, header, secret) }
    expect:
      project: {existing_webhook_paths: [/settled (Stripe)]}
