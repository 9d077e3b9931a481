# yaml-language-server: $schema=../../docs/pack.schema.json
# Product analytics, feature flags and customer tools.
rules:
  - id: services/amplitude
    field: stack.services
    value: amplitude
    name: Amplitude
    url: https://amplitude.com
    signals:
      - npm:{@amplitude/*,amplitude-js}
      - pypi:amplitude-analytics
      - jvm:com.amplitude
      - pub:amplitude_flutter

  - id: services/crisp
    field: stack.services
    value: crisp
    name: Crisp
    url: https://crisp.chat
    signals:
      - npm:crisp-sdk-web
      - string:"client.crisp.chat/l.js"[role=source]

  - id: services/fathom
    field: stack.services
    value: fathom
    name: Fathom
    url: https://usefathom.com
    signals:
      - npm:fathom-client
      - string:"cdn.usefathom.com"[role=source]

  - id: services/flagsmith
    field: stack.services
    value: flagsmith
    name: Flagsmith
    url: https://www.flagsmith.com
    signals:
      - npm:{flagsmith,flagsmith-nodejs}
      - pypi:flagsmith
      - chart:flagsmith

  - id: services/flipper
    field: stack.services
    value: flipper
    name: Flipper
    url: https://www.flippercloud.io
    signals:
      - configured(gem:{flipper,flipper-active_record}[scope=runtime])

  - id: services/google-analytics
    field: stack.services
    value: google-analytics
    name: Google Analytics
    url: https://marketingplatform.google.com/about/analytics
    signals:
      - npm:{react-ga,react-ga4,vue-gtag,nextjs-google-analytics,@analytics/google-analytics}
      - js:firebase/analytics
      - pub:firebase_analytics
      - jvm:com.google.firebase.analytics
      - code:"<GoogleAnalytics"
      - string:"googletagmanager.com/gtag/js"[role=source]

  - id: services/google-tag-manager
    field: stack.services
    value: google-tag-manager
    name: Google Tag Manager
    url: https://marketingplatform.google.com/about/tag-manager
    signals:
      - npm:{react-gtm-module,@gtm-support/*}
      - code:"<GoogleTagManager"
      - string:"googletagmanager.com/gtm.js"[role=source]

  - id: services/growthbook
    field: stack.services
    value: growthbook
    name: GrowthBook
    url: https://www.growthbook.io
    signals:
      - npm:@growthbook/*
      - pypi:growthbook

  - id: services/hotjar
    field: stack.services
    value: hotjar
    name: Hotjar
    url: https://www.hotjar.com
    signals:
      - npm:{@hotjar/browser,react-hotjar}

  - id: services/hubspot
    field: stack.services
    value: hubspot
    name: HubSpot
    url: https://www.hubspot.com
    signals:
      - npm:@hubspot/api-client
      - py:hubspot
      - configured(gem:hubspot-api-client[scope=runtime])
      - string:"api.hubapi.com"[role=source]

  - id: services/intercom
    field: stack.services
    value: intercom
    name: Intercom
    url: https://www.intercom.com
    signals:
      - npm:{intercom-client,react-use-intercom,@intercom/*}
      - configured(gem:{intercom,intercom-rails}[scope=runtime])

  - id: services/launchdarkly
    field: stack.services
    value: launchdarkly
    name: LaunchDarkly
    url: https://launchdarkly.com
    signals:
      - npm:{launchdarkly-*,@launchdarkly/*}
      - py:ldclient
      - go:github.com/launchdarkly/go-server-sdk
      - jvm:com.launchdarkly.sdk
      - dotnet:LaunchDarkly.Sdk
      - configured(gem:launchdarkly-server-sdk[scope=runtime])

  - id: services/mixpanel
    field: stack.services
    value: mixpanel
    name: Mixpanel
    url: https://mixpanel.com
    signals:
      - npm:{mixpanel,mixpanel-browser,mixpanel-react-native}
      - pypi:mixpanel
      - jvm:com.mixpanel
      - pub:mixpanel_flutter
      - configured(gem:mixpanel-ruby[scope=runtime])

  - id: services/openfeature
    field: stack.services
    value: openfeature
    name: OpenFeature
    url: https://openfeature.dev
    signals:
      - npm:@openfeature/*
      - py:openfeature
      - go:github.com/open-feature/go-sdk
      - jvm:dev.openfeature
      - dotnet:OpenFeature
      - cargo:open-feature
      - configured(gem:openfeature-sdk[scope=runtime])

  - id: services/openpanel
    field: stack.services
    value: openpanel
    name: OpenPanel
    url: https://openpanel.dev
    signals:
      - npm:@openpanel/*

  - id: services/plausible
    field: stack.services
    value: plausible
    name: Plausible
    url: https://plausible.io
    signals:
      - npm:{next-plausible,plausible-tracker,@plausible-analytics/tracker}
      - string:"plausible.io/js/"[role=source]
      - page-script:plausible.io
      - nuxt-module:@nuxtjs/plausible

  - id: services/posthog
    field: stack.services
    value: posthog
    name: PostHog
    url: https://posthog.com
    signals:
      - npm:{posthog-js,posthog-node,posthog-react-native,posthog-js-lite}
      - npm:@posthog/{react,ai,nuxt,nextjs-config}
      - pypi:posthog
      - go:github.com/posthog/posthog-go
      - cargo:posthog-rs
      - jvm:com.posthog
      - dotnet:PostHog
      - php:PostHog
      - pub:posthog_flutter
      - import:PostHog[language=swift]
      - gem:posthog-ruby
      - code:"PostHog::Client"
      - code:"posthog.init("
      - string:".i.posthog.com"[role=source]
      - nuxt-module:{@posthog/nuxt,nuxt-posthog}
      - hex:posthog
      - code:"config :posthog"
      - string:"//app.posthog.com/capture"[role=source]

  - id: services/rudderstack
    field: stack.services
    value: rudderstack
    name: RudderStack
    url: https://www.rudderstack.com
    signals:
      - npm:{@rudderstack/*,rudder-sdk-js}

  - id: services/salesforce
    field: stack.services
    value: salesforce
    name: Salesforce
    url: https://www.salesforce.com
    signals:
      - npm:jsforce
      - pypi:simple-salesforce
      - configured(gem:restforce[scope=runtime])

  - id: services/segment
    field: stack.services
    value: segment
    name: Segment
    url: https://segment.com
    signals:
      - npm:{@segment/analytics-*,analytics-node}
      - py:segment.analytics
      - go:github.com/segmentio/analytics-go
      - jvm:com.segment.analytics
      - configured(gem:analytics-ruby[scope=runtime])

  - id: services/statsig
    field: stack.services
    value: statsig
    name: Statsig
    url: https://statsig.com
    signals:
      - npm:{statsig-*,@statsig/*}
      - pypi:statsig

  - id: services/tinybird
    field: stack.services
    value: tinybird
    name: Tinybird
    url: https://www.tinybird.co
    signals:
      - npm:{@chronark/zod-bird,@tinybirdco/*}
      - string:"api.tinybird.co"[role=source]

  - id: services/umami
    field: stack.services
    value: umami
    name: Umami
    url: https://umami.is
    signals:
      - npm:@umami/node
      - string:"umami.is/script.js"[role=source]

  - id: services/unleash
    field: stack.services
    value: unleash
    name: Unleash
    url: https://www.getunleash.io
    signals:
      - npm:{unleash-client,unleash-proxy-client,@unleash/*}
      - py:UnleashClient
      - go:github.com/Unleash/{unleash-client-go,unleash-go-sdk}
      - jvm:io.getunleash
      - configured(gem:unleash[scope=runtime])
      - chart:unleash

  - id: services/vercel-analytics
    field: stack.services
    value: vercel-analytics
    name: Vercel Web Analytics
    url: https://vercel.com/docs/analytics
    signals:
      - npm:@vercel/analytics

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'analytics-ruby'
        gem 'mixpanel-ruby'
        gem 'launchdarkly-server-sdk'
        gem 'unleash'
        gem 'openfeature-sdk'
        gem 'flipper'
        gem 'intercom'
        gem 'hubspot-api-client'
        gem 'restforce'
    expect:
      asserted: [segment, mixpanel, launchdarkly, unleash, openfeature, flipper, intercom, hubspot, salesforce]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'analytics-ruby'
          gem 'mixpanel-ruby'
          gem 'launchdarkly-server-sdk'
          gem 'unleash'
          gem 'openfeature-sdk'
          gem 'flipper'
          gem 'intercom'
          gem 'hubspot-api-client'
          gem 'restforce'
        end
    expect:
      not_asserted: [segment, mixpanel, launchdarkly, unleash, openfeature, flipper, intercom, hubspot, salesforce]
