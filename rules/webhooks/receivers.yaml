# yaml-language-server: $schema=../../docs/pack.schema.json
# Routes that receive webhooks: the signs that belong to each route, and the sender that the surest of them names.
kinds:
  endpoint:
    attrs:
      webhook_provider: the provider whose library adds it
      whole_file: all of its file is its handler
  webhook-sign:
    about: Something in code that tells of an incoming webhook.
    private: true
    attrs:
      proof: &proof only a receiver has it
      provider: &provider the sender, as `webhook-provider` gives it
      rank: &rank >-
        how surely it names the sender: 1 its own header or verifier, 2 the path, 3 its payload or secret, 4 the handler's name,
        5 a header that others use too, 6 to 9 a mention, 10 the only payment provider, 11 not at all
      filter: it runs before a controller's actions
      only: those actions
      except: all but these
  webhook-candidate:
    about: A path that takes a POST.
    private: true
    like: composed-route
    attrs: {id: tells it from others with that path, home: the file that answers, action: a reference to the function that does}
  webhook-evidence: {about: A candidate's id., private: true, attrs: {proof: *proof, provider: *provider, rank: *rank}}
  webhook-sender: {about: A candidate's id., private: true, attrs: {provider: *provider}}
  webhook: {about: A path that receives webhooks., attrs: {provider: who sends them}}

links:
  - id: webhooks/candidates
    from: composed-route
    where: {method: 'POST|ANY|'}
    join: {as: named, kind: definition, on: {file: '{answered_in or handler_file}', name: '{handler_name}'}, in: repo, take: optional}
    emit:
      webhook-candidate: '{value}'
      copy: true
      id: '{file}:{line}:{value}'
      home: '{answered_in or handler_file or file}'
      action: '{handler or named.value}'

  # Middleware, and a handler that is written in place.
  - id: webhooks/signs-in-route
    from: webhook-candidate
    join: {as: sign, kind: webhook-sign, in: inside, take: all}
    emit: &evidence {webhook-evidence: '{id}', provider: '{sign.provider}', proof: '{sign.proof}', rank: '{sign.rank}'}

  # A module's only export has no name to be found by.
  - id: webhooks/signs-in-middleware
    from: webhook-candidate
    join:
      - {as: use, kind: webhook-use, on: {handed: 'true'}, in: inside, take: all}
      - {as: sign, kind: webhook-sign, within: '{use.target}', where: {sign.proof: 'true', sign.provider: .+}, take: all}
    emit: *evidence

  - id: webhooks/signs-in-handler
    from: webhook-candidate
    join: {as: sign, kind: webhook-sign, within: '{action}', take: all}
    emit: *evidence

  - id: webhooks/signs-in-file
    from: webhook-candidate
    where: {whole_file: 'true'}
    join: {as: sign, kind: webhook-sign, in: file, take: all}
    emit: *evidence

  - id: webhooks/signs-in-action
    from: webhook-candidate
    join: {as: sign, kind: webhook-sign, on: {file: '{handler_file}', filter: 'true'}, in: repo, take: all}
    if: (not sign.only or sign.only|split:' '|is:handler_name) and not sign.except|split:' '|is:handler_name
    emit: *evidence

  - id: webhooks/mounted
    from: webhook-candidate
    where: {webhook_provider: '.+'}
    emit: {webhook-evidence: '{id}', proof: 'true', provider: '{webhook_provider}', rank: '1'}

  # A header of a sender that is not known here rules out the guesses below it.
  - id: webhooks/senders
    from: webhook-evidence
    best: {of: '{value}', by: ["{(provider or rank == '5') and rank}", "{provider and '0'}"], in: repo}
    emit: {webhook-sender: '{value}', provider: '{provider}'}

  - id: webhooks/receivers
    from: webhook-candidate
    join:
      - {as: proof, kind: webhook-evidence, on: {value: '{id}', proof: 'true'}}
      - {as: sure, kind: webhook-evidence, on: {value: '{id}', rank: '1'}, take: optional}
      - {as: managed, kind: webhook-collection, on: {value: '{value}'}, take: optional}
      - {as: sender, kind: webhook-sender, on: {value: '{id}'}, take: optional}
    if: sure.value or not managed.value
    emit:
      webhook: '{value}'
      provider: "{webhook_provider or sender.provider|keep:'.'|lower|pascal|rewrite:'webhook-provider-name'}"

tests:
  - name: actions-in-other-languages
    why: Only the action that checks the sender receives, and a payment library beside a bare webhook path names its provider.
    files:
      shop/composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      shop/routes/web.php: |
        <?php
        use App\Http\Controllers\PayController;
        Route::post('/pay/inbound', [PayController::class, 'inbound']);
        Route::post('/pay/start', [PayController::class, 'start']);
      shop/app/Http/Controllers/PayController.php: |
        <?php
        namespace App\Http\Controllers;
        class PayController {
            public function inbound($request) { $this->check($request->header('Paddle-Signature')); }
            public function start() {}
        }
      api/requirements.txt: "flask\n"
      api/app.py: |
        import mercadopago
        from flask import Flask
        app = Flask(__name__)
        @app.post("/webhook")
        def receive(): ...
        @app.post("/webhooks/crm")
        def crm(): ...
    expect:
      matches: ['webhook:/pay/inbound[provider=Paddle]', 'webhook:/webhook[provider="Mercado Pago"]']
      no_matches: ['webhook:/webhooks/crm[provider~.]']
      no_facts: {webhook: [/pay/start]}
  - name: a-proof-stays-in-its-action
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      routes/web.php: |
        <?php
        use App\Http\Controllers\PayController;
        Route::post('/settled', [PayController::class, 'settled']);
        Route::post('/start', [PayController::class, 'start']);
      app/Http/Controllers/PayController.php: |
        <?php
        namespace App\Http\Controllers;
        class PayController {
            public function settled($request) { $this->check($request->header('verif-hash')); }
            public function start() {}
        }
    expect:
      project: {existing_webhook_paths: [/settled (Flutterwave)]}
  - name: file-based-receiver
    files:
      package.json: '{"dependencies": {"next": "15.0.0"}}'
      app/api/users/sync/route.ts: |
        import { Webhook } from 'svix';
        export async function POST(req: Request) {
          new Webhook(process.env.CLERK_WEBHOOK_SECRET!).verify(await req.text(), headers(req));
        }
    expect:
      matches: ['webhook:/api/users/sync[provider=Clerk]']
  - name: middleware-that-is-a-module
    files:
      a.js: |
        const app = require('express')();
        const check = require('./verify');
        app.post('/said', check, reply);
        app.post('/other', reply);
      verify.js: "module.exports = function (req) { compare(req.get('x-slack-signature')); };"
    expect:
      project: {existing_webhook_paths: [/said (Slack)]}
