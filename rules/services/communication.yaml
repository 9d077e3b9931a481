# yaml-language-server: $schema=../../docs/pack.schema.json
# Email, SMS, push, chat and real-time providers.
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

  - id: services/brevo
    field: stack.services
    value: brevo
    name: Brevo
    url: https://www.brevo.com
    signals:
      - npm:{@getbrevo/brevo,sib-api-v3-sdk}
      - pypi:{sib-api-v3-sdk,brevo-python}
      - string:"api.brevo.com"[role=source]
      - selected-backend:{brevo,sendinblue}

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

  - id: services/emailjs
    field: stack.services
    value: emailjs
    name: EmailJS
    url: https://www.emailjs.com
    signals:
      - npm:{@emailjs/*,emailjs-com}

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

  - id: services/loops
    field: stack.services
    value: loops
    name: Loops
    url: https://loops.so
    signals:
      - npm:loops
      - string:"app.loops.so/api"[role=source]

  - id: services/mailchimp
    field: stack.services
    value: mailchimp
    name: Mailchimp
    url: https://mailchimp.com
    signals:
      - npm:{@mailchimp/*,mailchimp-api-v3}
      - pypi:{mailchimp-marketing,mailchimp3}
      - php:MailchimpMarketing
      - configured(gem:gibbon[scope=runtime])
      - string:"api.mailchimp.com"[role=source]

  - id: services/mailgun
    field: stack.services
    value: mailgun
    name: Mailgun
    url: https://www.mailgun.com
    signals:
      - npm:{mailgun.js,mailgun-js,nodemailer-mailgun-transport}
      - go:github.com/mailgun/mailgun-go
      - php:Mailgun
      - configured(gem:mailgun-ruby[scope=runtime])
      - string:"api.mailgun.net/v3"[role=source]
      - selected-backend:mailgun

  - id: services/mailjet
    field: stack.services
    value: mailjet
    name: Mailjet
    url: https://www.mailjet.com
    signals:
      - npm:node-mailjet
      - pypi:mailjet-rest
      - php:Mailjet
      - configured(gem:mailjet[scope=runtime])
      - selected-backend:mailjet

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

  - id: services/postmark
    field: stack.services
    value: postmark
    name: Postmark
    url: https://postmarkapp.com
    signals:
      - npm:postmark
      - pypi:postmarker
      - php:Postmark
      - dotnet:PostmarkDotNet
      - configured(gem:{postmark,postmark-rails}[scope=runtime])
      - string:"api.postmarkapp.com"[role=source]
      - string:"smtp.postmarkapp.com"[role=source]
      - selected-backend:postmark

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

  - id: services/resend
    field: stack.services
    value: resend
    name: Resend
    url: https://resend.com
    signals:
      - npm:{resend,@convex-dev/resend,nestjs-resend,@payloadcms/email-resend}
      - js:{next-auth,@auth/core}/providers/resend
      - pypi:resend
      - go:github.com/{resend,resendlabs}/resend-go
      - cargo:resend-rs
      - package:resend/resend-{php,laravel}
      - php:Resend
      - jvm:com.resend
      - nuget:Resend
      - gem:resend
      - code:"Resend.api_key"[language=ruby]
      - code:"Resend::Emails"[language=ruby]
      - code:"Swoosh.Adapters.Resend"
      - code:"Resend::client("
      - string:"api.resend.com"[role=source]
      - string:"smtp.resend.com"[role=source]
      - selected-backend:resend

  - id: services/sendgrid
    field: stack.services
    value: sendgrid
    name: SendGrid
    url: https://sendgrid.com
    signals:
      - npm:{@sendgrid/*,sendgrid,nodemailer-sendgrid,nodemailer-sendgrid-transport}
      - js:{next-auth,@auth/core}/providers/sendgrid
      - pypi:sendgrid
      - go:github.com/sendgrid/sendgrid-go
      - cargo:sendgrid
      - package:{sendgrid/sendgrid,com.sendgrid:sendgrid-java}
      - php:SendGrid
      - jvm:com.sendgrid
      - nuget:SendGrid
      - gem:{sendgrid-ruby,sendgrid-actionmailer}
      - code:"SendGrid::API"[language=ruby]
      - code:"Swoosh.Adapters.Sendgrid"
      - code:"Bamboo.SendGridAdapter"
      - code:"\SendGrid\Mail"
      - string:"api.sendgrid.com"[role=source]
      - string:"smtp.sendgrid.net"[role=source]
      - string:"sendgrid_backend."[role=source]
      - selected-backend:{sendgrid,sendgrid_actionmailer}

  - id: services/ses
    field: stack.services
    value: ses
    name: Amazon SES
    url: https://aws.amazon.com/ses
    signals:
      - npm:{@aws-sdk/client-ses,@aws-sdk/client-sesv2}
      - golang:github.com/aws/{aws-sdk-go,aws-sdk-go-v2}/service/{ses,sesv2}
      - cargo:{aws-sdk-ses,aws-sdk-sesv2}
      - jvm:software.amazon.awssdk.services.{ses,sesv2}
      - dotnet:Amazon.{SimpleEmail,SimpleEmailV2}
      - php:Aws\Ses
      - configured(gem:{aws-sdk-ses,aws-sdk-sesv2,aws-actionmailer-ses}[scope=runtime])
      - string:"django_ses."[role=source]
      - aws-service-client:{ses,sesv2}
      - selected-backend:{ses,amazon_ses}
      - terraform-resource:{aws_ses_domain_identity,aws_sesv2_email_identity}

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
        gem 'mailgun-ruby'
        gem 'postmark'
        gem 'aws-sdk-ses'
        gem 'gibbon'
        gem 'mailjet'
        gem 'vonage'
        gem 'slack-ruby-client'
        gem 'discordrb'
        gem 'pusher'
    expect:
      asserted: [mailgun, postmark, ses, mailchimp, mailjet, vonage, slack, discord, pusher]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'mailgun-ruby'
          gem 'postmark'
          gem 'aws-sdk-ses'
          gem 'gibbon'
          gem 'mailjet'
          gem 'vonage'
          gem 'slack-ruby-client'
          gem 'discordrb'
          gem 'pusher'
        end
    expect:
      not_asserted: [mailgun, postmark, ses, mailchimp, mailjet, vonage, slack, discord, pusher]
