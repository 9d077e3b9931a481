# yaml-language-server: $schema=../../docs/pack.schema.json
# Services that only settings wire in: a vendor's address, an agent loaded at start-up, a Dapr component.
kinds:
  service-host: {about: A known service's host in a file.}
  monitoring-agent: {about: An agent that is attached to a process.}
  dapr-pubsub: {about: The broker of a Dapr component.}

extractors:
  - id: wiring/hosts-in-settings
    files: ['**/{application,bootstrap}{,-*}.{properties,yml,yaml}', '**/appsettings*.json', '**/config/storage.yml']
    roles: [source]
    within: text
    regex: >-
      (?x) \b (?<host> auth0\.com | okta\.com | (?:api|smtp)\.(?:sendgrid\.(?:com|net)|resend\.com|mailgun\.(?:net|org)|postmarkapp\.com)
      | api\.(?:openai|anthropic|stripe|twilio|mercadopago)\.com | api(?:-m)?(?:\.sandbox)?\.paypal\.com
      | r2\.cloudflarestorage\.com | cognito-idp ) \b
    emit: {service-host: '{host}'}

  - id: wiring/agents
    languages: [dockerfile]
    files: ['**/{docker-compose,compose}*.{yml,yaml}', '**/Procfile']
    within: text
    regex: '\b(?<name>opentelemetry-javaagent|dd-java-agent|elastic-apm-agent|applicationinsights-agent)\b'
    emit: {monitoring-agent: '{name}'}

  - id: wiring/dapr-components
    files: ['**/{components,dapr,.dapr,resources}/**/*pubsub*.{yml,yaml}', '**/*dapr*.{yml,yaml}']
    within: text
    regex: '^[ \t]+type:[ \t]*["'']?pubsub\.(?<name>[a-z.]+)'
    emit: {dapr-pubsub: '{name}'}

tests:
  - name: hosts-in-settings
    why: An issuer or a mail relay is a service in use; a comment and a test profile's address are not.
    files:
      src/main/resources/application.yml: |
        spring:
          mail.host: smtp.sendgrid.net
          security.oauth2.resourceserver.jwt.issuer-uri: https://shop.eu.auth0.com/
        # sms: https://api.twilio.com
      src/test/resources/application.properties: "pay.url=https://api.stripe.com\n"
      appsettings.json: '{"Pay": {"Url": "https://api-m.sandbox.paypal.com"}}'
    expect: {asserted: [sendgrid, auth0, paypal], not_asserted: [twilio, stripe]}
  - name: agents-loaded-at-start-up
    files:
      Dockerfile: |
        FROM eclipse-temurin:21
        # ADD dd-java-agent.jar /
        ENV JAVA_TOOL_OPTIONS="-javaagent:/opt/opentelemetry-javaagent.jar"
    expect: {asserted: [opentelemetry], not_asserted: [datadog]}
  - name: dapr-components
    files:
      dapr/components/pubsub.yaml: "apiVersion: dapr.io/v1alpha1\nkind: Component\nspec:\n  type: pubsub.rabbitmq\n  # type: pubsub.kafka\n"
    expect: {asserted: [rabbitmq], not_asserted: [kafka, kubernetes]}
