# yaml-language-server: $schema=../../docs/pack.schema.json
# Use cases and the product type.
tests:
  - name: three-statuses
    why: Confidence is matches over total; at the threshold a use case is detected. A model matches a table in either number.
    files:
      package.json: '{"dependencies": {"next": "15.0.0", "@prisma/client": "^6.0.0"}}'
      app/seller/[id]/route.ts: 'export async function GET() { return new Response("") }'
      prisma/schema.prisma: "model Vendor {\n  id Int @id\n}\n"
      cases.json: |
        {"$schema": "x.json", "use_cases": {
          "at_threshold": {"trigger_heuristics": ["model:Vendor", "table:vendors", "route:/seller/*", "package:absent"], "confidence_threshold": 0.75, "context_note": "kept"},
          "below": {"trigger_heuristics": ["model:Vendor", "model:vendor", "table:plans"], "confidence_threshold": 0.7, "ask_if_below_threshold": "Do others sell here?", "recommended_providers_ranked": ["a"]},
          "absent": {"trigger_heuristics": ["table:plans"], "confidence_threshold": 0.5}}}
    args: [--use-cases, '{root}/cases.json']
    expect:
      project:
        use_cases:
          at_threshold: {confidence: 0.75, status: detected}
          below: {confidence: 0.333, status: ambiguous}
          absent: {confidence: 0.0, status: not_present}
  - name: each-prefix
    why: config looks at the root only, file anywhere but in dependency folders, env in templates only; * is one segment and ** several.
    files:
      package.json: '{"dependencies": {"express": "4.19.2"}, "devDependencies": {"@acme/pay": "1.0.0"}}'
      server.js: "const express = require('express')\nconst app = express()\napp.post('/billing/plans/:id', (req, res) => res.end())\n"
      ios/App/Info.plist: '<plist/>'
      node_modules/x/AndroidManifest.xml: '<manifest/>'
      sub/nested.yaml: ''
      top.yaml: ''
      .env.sample: "export CONNECT_ID=\n"
      .env: "PRIVATE_ONLY=1\n"
      cases.json: |
        {"use_cases": {
          "all": {"confidence_threshold": 1, "trigger_heuristics": ["package:@acme/pay", "dependency:express", "config:top.yaml", "file:Info.plist", "env:CONNECT_ID", "route:/billing/**", "route:/billing/*/*"]},
          "none": {"confidence_threshold": 0.5, "trigger_heuristics": ["config:nested.yaml", "file:AndroidManifest.xml", "env:PRIVATE_ONLY", "route:/billing/*", "package:@acme"]}}}
    args: [--use-cases, '{root}/cases.json']
    expect:
      project:
        use_cases:
          all: {confidence: 1.0, status: detected}
          none: {confidence: 0.0, status: not_present}
  - name: built-in-subscription
    why: With the built-in pack, a plain subscription product is detected and nothing else is.
    files:
      package.json: '{"dependencies": {"next": "15.0.0", "@prisma/client": "^6.0.0", "stripe": "^17.0.0"}}'
      app/api/billing/portal/route.ts: |
        import Stripe from 'stripe'
        const stripe = new Stripe(process.env.STRIPE_SECRET_KEY!)
        export async function POST() { return Response.json(await stripe.billingPortal.sessions.create({ customer: 'c' })) }
      prisma/schema.prisma: "model Plan {\n  id Int @id\n}\nmodel Subscription {\n  id Int @id\n}\n"
    expect:
      project:
        product_type_guess: saas
        use_cases:
          save_card_subscription: {status: detected}
          marketplace: {status: not_present}
          mobile_digital_goods: {status: not_present}
          creator_donations: {status: not_present}
  - name: built-in-marketplace-hint
    why: One vendor table is a reason to ask, not a finding.
    files:
      Gemfile: "gem 'rails'\n"
      config/application.rb: "require 'rails/all'\n"
      db/schema.rb: "ActiveRecord::Schema[7.1].define(version: 1) do\n  create_table \"vendors\" do |t|\n  end\nend\n"
    expect:
      project:
        use_cases: {marketplace: {status: ambiguous}}
  - name: webhook-providers
    why: A webhook is named after the provider that its handler verifies, whatever its path says.
    files:
      package.json: '{"dependencies": {"next": "15.0.0", "@clerk/nextjs": "^6.0.0", "svix": "^1.0.0", "stripe": "^17.0.0"}}'
      app/api/webhook/route.ts: |
        import { Webhook } from 'svix'
        import type { WebhookEvent } from '@clerk/nextjs/server'
        export async function POST(req: Request) {
          new Webhook(process.env.CLERK_WEBHOOK_SECRET!).verify(await req.text(), {}) as WebhookEvent
          return new Response('')
        }
      app/api/payments/events/route.ts: |
        import Stripe from 'stripe'
        export async function POST(req: Request) {
          new Stripe('').webhooks.constructEvent(await req.text(), req.headers.get('stripe-signature')!, '')
          return new Response('')
        }
      app/api/health/route.ts: 'export function GET() { return new Response("") }'
    expect:
      project: {existing_webhook_paths: [/api/webhook (Clerk), /api/payments/events (Stripe)]}
  - name: route-as-declared
    why: A route heuristic matches the path below pages/api as well as the full one.
    files:
      package.json: '{"dependencies": {"next": "13.5.0"}}'
      pages/api/billing/[id].ts: 'export default function handler(req, res) { res.end() }'
      cases.json: '{"use_cases": {"billing": {"confidence_threshold": 1, "trigger_heuristics": ["route:/billing/*", "route:/api/billing/*"]}}}'
    args: [--use-cases, '{root}/cases.json']
    expect:
      project:
        use_cases: {billing: {confidence: 1.0, status: detected}}
