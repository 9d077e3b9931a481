# yaml-language-server: $schema=../../docs/pack.schema.json
# SMS, push, chat and real-time providers.
rules:
  - id: services/ably
    field: stack.services
    value: ably
    name: Ably
    url: https://ably.com
    signals:
      - npm:ably
      - pypi:ably
      - selected-backend:ably

  - id: services/discord
    field: stack.services
    value: discord
    name: Discord
    url: https://discord.com/developers
    signals:
      - npm:{discord.js,@discordjs/rest}
      - pypi:{discord-py,py-cord}
      - go:github.com/bwmarrin/discordgo
      - cargo:serenity
      - jvm:net.dv8tion.jda
      - dotnet:Discord.WebSocket
      - configured(gem:discordrb[scope=runtime])

  - id: services/firebase-messaging
    field: stack.services
    value: firebase-messaging
    name: Firebase Cloud Messaging
    url: https://firebase.google.com/docs/cloud-messaging
    signals:
      - npm:@react-native-firebase/messaging
      - js:{firebase,firebase-admin}/messaging
      - py:firebase_admin[names~messaging]
      - py:pyfcm
      - pub:firebase_messaging
      - jvm:com.google.firebase.messaging
      - import:FirebaseMessaging
      - string:"fcm.googleapis.com/v1"[role=source]

  - id: services/liveblocks
    field: stack.services
    value: liveblocks
    name: Liveblocks
    url: https://liveblocks.io
    signals:
      - npm:@liveblocks/*

  - id: services/livekit
    field: stack.services
    value: livekit
    name: LiveKit
    url: https://livekit.io
    signals:
      - npm:{livekit-client,livekit-server-sdk,@livekit/*}
      - py:livekit
      - go:github.com/livekit/server-sdk-go
      - pub:livekit_client

  - id: services/novu
    field: stack.services
    value: novu
    name: Novu
    url: https://novu.co
    signals:
      - npm:@novu/*

  - id: services/onesignal
    field: stack.services
    value: onesignal
    name: OneSignal
    url: https://onesignal.com
    signals:
      - npm:{react-onesignal,react-native-onesignal,onesignal-node,@onesignal/node-onesignal}
      - pub:onesignal_flutter
      - jvm:com.onesignal

  - id: services/pusher
    field: stack.services
    value: pusher
    name: Pusher
    url: https://pusher.com
    signals:
      - npm:{pusher,pusher-js}
      - pypi:pusher
      - php:Pusher
      - configured(gem:pusher[scope=runtime])
      - selected-backend:pusher

  - id: services/slack
    field: stack.services
    value: slack
    name: Slack
    url: https://api.slack.com
    signals:
      - npm:@slack/*
      - pypi:{slack-sdk,slack-bolt}
      - go:github.com/slack-go/slack
      - jvm:com.slack.api
      - configured(gem:{slack-ruby-client,slack-notifier}[scope=runtime])
      - string:"slack.com/api/"[role=source]

  - id: services/stream
    field: stack.services
    value: stream
    name: Stream
    url: https://getstream.io
    signals:
      - npm:{stream-chat,stream-chat-react,@stream-io/*}
      - pypi:stream-chat

  - id: services/svix
    field: stack.services
    value: svix
    name: Svix
    url: https://www.svix.com
    signals:
      - npm:svix
      - pypi:svix
      - go:github.com/svix/svix-webhooks

  - id: services/telegram
    field: stack.services
    value: telegram
    name: Telegram
    url: https://core.telegram.org/bots
    signals:
      - npm:{telegraf,grammy,node-telegram-bot-api}
      - pypi:{python-telegram-bot,aiogram,telethon}
      - py:{telebot,telegram.ext}
      - cargo:teloxide
      - go:github.com/go-telegram-bot-api/telegram-bot-api
      - jvm:org.telegram.telegrambots
      - nuget:Telegram.Bot
      - string:"api.telegram.org"[role=source]

  - id: services/twilio
    field: stack.services
    value: twilio
    name: Twilio
    url: https://www.twilio.com
    signals:
      - npm:{twilio,twilio-video}
      - npm:@twilio/{voice-sdk,conversations,voice-react-native-sdk}
      - npm:nestjs-twilio
      - pypi:twilio
      - go:github.com/twilio/twilio-go
      - hex:ex_twilio
      - gem:twilio-ruby
      - package:{twilio/sdk,com.twilio.sdk:twilio}
      - php:{Twilio,NotificationChannels\Twilio}
      - jvm:com.twilio
      - nuget:Twilio
      - code:"Twilio::REST"
      - string:"api.twilio.com"[role=source]
      - string:"verify.twilio.com"[role=source]
      - service-host:api.twilio.com
      - string:"lookups.twilio.com"[role=source]
      - configured(package:symfony/twilio-notifier[scope=runtime])
      - pub:twilio_flutter
      - code:"Twilio::TwiML"

  - id: services/vonage
    field: stack.services
    value: vonage
    name: Vonage
    url: https://www.vonage.com
    signals:
      - npm:{@vonage/*,nexmo}
      - pypi:vonage
      - php:Vonage
      - jvm:com.vonage
      - configured(gem:vonage[scope=runtime])

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'vonage'
        gem 'slack-ruby-client'
        gem 'discordrb'
        gem 'pusher'
    expect:
      asserted: [vonage, slack, discord, pusher]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'vonage'
          gem 'slack-ruby-client'
          gem 'discordrb'
          gem 'pusher'
        end
    expect:
      not_asserted: [vonage, slack, discord, pusher]
