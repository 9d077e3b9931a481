# yaml-language-server: $schema=../../docs/pack.schema.json
# Sending email.
rules:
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

  - id: services/emailjs
    field: stack.services
    value: emailjs
    name: EmailJS
    url: https://www.emailjs.com
    signals:
      - npm:{@emailjs/*,emailjs-com}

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
      - service-host:*.mailgun.*
      - code:"Swoosh.Adapters.Mailgun"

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
      - selected-backend:postmark
      - same_file(string:"smtp.postmarkapp.com"[role=source][file!~"\.(vue|svelte|[jt]sx)$"] and not string:"smtp.mailgun.org")
      - service-host:*.postmarkapp.com
      - code:"Swoosh.Adapters.Postmark"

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
      - selected-backend:resend
      - npm:{nodemailer-resend,@*/nodemailer-resend}
      - hex:resend
      - service-host:*.resend.com
      - configured(package:symfony/resend-mailer[scope=runtime])
      - same_file(string:"smtp.resend.com"[role=source][file!~"\.(vue|svelte|[jt]sx)$"] and not string:"smtp.mailgun.org")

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
      - string:"sendgrid_backend."[role=source]
      - selected-backend:{sendgrid,sendgrid_actionmailer}
      - service-host:*.sendgrid.*
      - configured(package:{symfony/sendgrid-mailer,@strapi/provider-email-sendgrid}[scope=runtime])
      - code:"SendGrid::Mail"[language=ruby]
      - code:".AddSendGridSender("
      # A settings form, or a list with other relays, only offers it.
      - same_file(string:"smtp.sendgrid.net"[role=source][file!~"\.(vue|svelte|[jt]sx)$"] and not string:"smtp.mailgun.org")
      - 'code:"service: ''SendGrid''"'
      - 'code:''service: "SendGrid"'''

  - id: services/ses
    field: stack.services
    value: ses
    name: Amazon SES
    url: https://aws.amazon.com/ses
    signals:
      - npm:{@aws-sdk/client-ses,@aws-sdk/client-sesv2}
      - cargo:{aws-sdk-ses,aws-sdk-sesv2}
      - configured(gem:{aws-sdk-ses,aws-sdk-sesv2,aws-actionmailer-ses}[scope=runtime])
      - string:"django_ses."[role=source]
      - selected-backend:{ses,amazon_ses}
      - code:"Swoosh.Adapters.AmazonSES"
      - code:"Swoosh.Adapters.ExAwsAmazonSES"
      - code:"ExAws.SES"
      - aws-service:{ses,sesv2,simpleemail,simpleemailv2}
      - include:{aws/email,aws/sesv2}
      - jvm:amazonica.aws.simpleemail
      - maven:com.cognitect.aws:{email,sesv2}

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
    expect:
      asserted: [mailgun, postmark, ses, mailchimp, mailjet]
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
        end
    expect:
      not_asserted: [mailgun, postmark, ses, mailchimp, mailjet]
  - name: relays-used-and-offered
    files:
      used/Gemfile: "gem 'rails'\n"
      used/config/mail.rb: "SMTP = { address: 'smtp.sendgrid.net' }\n"
      offered/package.json: '{"name": "offered"}'
      offered/presets.js: "export default ['smtp.sendgrid.net', 'smtp.mailgun.org', 'smtp.postmarkapp.com']\n"
      offered/Form.tsx: "export const hint = 'smtp.resend.com'\n"
    expect: {asserted: [used=sendgrid], not_asserted: [offered=sendgrid, postmark, resend]}
