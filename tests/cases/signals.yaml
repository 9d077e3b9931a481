# What signals mean in a repository's own pack and in queries.
tests:
  - name: an-imported-package-is-used
    why: A rule needs nothing but `package:` to tell use from a listing.
    files:
      .stackproof/rules/acme.yaml: |
        rules:
          - {id: messaging/acme-bus, field: stack.messaging, value: acme-bus, signals: ['package:acme-bus', 'config:acme-bus.toml']}
          - {id: messaging/acme-feed, field: stack.messaging, value: acme-feed, signals: ['package:acme-feed']}
          - {id: messaging/acme-mail, field: stack.messaging, value: acme-mail, signals: ['package:acme-mail']}
      package.json: '{"dependencies": {"acme-bus": "^2.0.0", "acme-feed": "^1.0.0"}}'
      src/bus.js: "import { Bus } from 'acme-bus'\nimport mail from 'acme-mail'\n"
    expect:
      levels: {acme-bus: high, acme-feed: low}
      majors: {acme-bus: 2}
      not_asserted: [acme-mail]
      no_matches: ['package:acme-mail']
  - name: same-file-with-a-negation
    files:
      a.ts: "throw fail(1)\n"
      b.ts: "throw new Failure(1)\nthrow error\n"
      c.ts: "throw error\n"
    expect:
      matches: ['count(same_file(code:throw and (code:"throw new" or not code:"throw error"))) == 2']
  - name: a-script-in-vendor-is-not-usage-but-an-app-named-vendor-is
    files:
      package.json: '{"dependencies": {"kafkajs": "^2.2.4"}}'
      vendor/bus.js: "const { Kafka } = require('kafkajs')\n"
      requirements.txt: "celery==5.4.0\n"
      vendor/tasks.py: "from celery import shared_task\n"
    expect:
      levels: {kafka: low, celery: high}
  - name: a-doc-string-is-no-string
    files:
      mail.py: |
        """Once sent through one.example."""
        def send(message):
            """See two.example for the format."""
            hosts = {"mail":
                "three.example"}
            return post(
                """four.example""")
      mail.ex: |
        @moduledoc """
        See five.example.
        """
        @host "six.example"
    expect:
      matches: ['string:three.example', 'string:four.example', 'string:six.example']
      no_matches: ['string:one.example', 'string:two.example', 'string:five.example']
