# yaml-language-server: $schema=../../docs/pack.schema.json
# Identity providers, authentication kits and bot checks.
rules:
  - id: services/auth0
    field: stack.services
    value: auth0
    name: Auth0
    url: https://auth0.com
    signals:
      # Auth0's plain JWT libraries (angular-jwt, java-jwt) work with any issuer.
      - npm:{auth0,auth0-js,auth0-lock,@auth0/auth0-*,@auth0/nextjs-auth0,react-native-auth0,passport-auth0}
      - npm:{remix-auth-auth0,express-openid-connect,express-oauth2-jwt-bearer}
      - js:next-auth/providers/auth0
      - pypi:{auth0-python,auth0-fastapi,auth0-server-python}
      - py:auth0
      - go:github.com/auth0/{go-auth0,go-jwt-middleware/v2,go-jwt-middleware/v3}
      - jvm:com.auth0.{client,android.Auth0,spring,AuthenticationController}
      - dotnet:Auth0
      - php:Auth0
      - pub:auth0_flutter
      - import:Auth0[language=swift]
      - configured(gem:{auth0,omniauth-auth0}[scope=runtime])
      - terraform-provider:auth0
      - service-host:auth0.com
      - code:'src="https://cdn.auth0.com/js'[role=source]
      - js:@auth/core/providers/auth0
      - configured(package:auth0/{login,symfony}[scope=runtime])
      # Its tokens are often checked with a general JWT or OAuth library.
      - >-
        (code:AUTH0_DOMAIN[role=source] or string:"AUTH0_DOMAIN"[role=source] or string:"Auth0:Domain"[role=source]
        or string:".auth0.com/"[role=source]) and given(string:".well-known/jwks" or string:".well-known/openid" or code:AddJwtBearer)

  - id: services/better-auth
    field: stack.services
    value: better-auth
    name: Better Auth
    url: https://www.better-auth.com
    signals:
      - npm:{better-auth,@better-auth/*,@convex-dev/better-auth,@thallesp/nestjs-better-auth}

  - id: services/clerk
    field: stack.services
    value: clerk
    name: Clerk
    url: https://clerk.com
    signals:
      - npm:{@clerk/*,svelte-clerk,vue-clerk,@hono/clerk-auth}
      - pypi:{clerk-backend-api,fastapi-clerk-auth}
      - go:github.com/{clerk,clerkinc}/clerk-sdk-go
      - cargo:clerk-rs
      - jvm:com.clerk
      - dotnet:Clerk.BackendAPI
      - pub:clerk_flutter
      - configured(gem:clerk-sdk-ruby[scope=runtime])
      - string:"api.clerk.com/v1"[role=source]
      - string:"api.clerk.dev/v1"[role=source]
      - nuxt-module:@clerk/nuxt
      - (code:CLERK_JWKS_URL[role=source] or string:"CLERK_JWKS_URL"[role=source])

  - id: services/cognito
    field: stack.services
    value: cognito
    name: Amazon Cognito
    url: https://aws.amazon.com/cognito
    signals:
      - npm:{amazon-cognito-identity-js,@aws-sdk/client-cognito-identity-provider,aws-jwt-verify}
      - js:{aws-amplify/auth,aws-cdk-lib/aws-cognito}
      - service-host:cognito-idp
      - aws-service:{cognito,cognitoidp,cognitoidentityprovider}

  - id: services/entra-id
    field: stack.services
    value: entra-id
    name: Microsoft Entra ID
    url: https://www.microsoft.com/security/business/identity-access/microsoft-entra-id
    signals:
      - npm:@azure/msal-*
      - pypi:msal
      - dotnet:Microsoft.Identity.{Web,Client}
      - jvm:com.microsoft.aad.msal4j

  - id: services/firebase-auth
    field: stack.services
    value: firebase-auth
    name: Firebase Authentication
    url: https://firebase.google.com/docs/auth
    signals:
      - npm:@react-native-firebase/auth
      - js:{firebase,firebase-admin,@angular/fire}/auth
      - py:firebase_admin[names~\bauth\b]
      - pub:firebase_auth
      - jvm:com.google.firebase.auth
      - import:FirebaseAuth

  - id: services/hcaptcha
    field: stack.services
    value: hcaptcha
    name: hCaptcha
    url: https://www.hcaptcha.com
    signals:
      - npm:{hcaptcha,@hcaptcha/*}
      - string:"hcaptcha.com/siteverify"[role=source]

  - id: services/keycloak
    field: stack.services
    value: keycloak
    name: Keycloak
    url: https://www.keycloak.org
    signals:
      - npm:{keycloak-js,keycloak-connect,keycloak-angular,nest-keycloak-connect,@keycloak/*,@react-keycloak/*}
      - js:next-auth/providers/keycloak
      - py:keycloak
      - go:github.com/Nerzal/gocloak
      - jvm:org.keycloak
      - dotnet:Keycloak.AuthServices
      - selected-backend:keycloak
      - image:**/keycloak
      - maven:keycloak-clojure:keycloak-clojure
      - jvm:keycloak.deployment
      - chart:{keycloak,keycloakx}

  - id: services/kinde
    field: stack.services
    value: kinde
    name: Kinde
    url: https://kinde.com
    signals:
      - npm:@kinde-oss/*

  - id: services/logto
    field: stack.services
    value: logto
    name: Logto
    url: https://logto.io
    signals:
      - npm:@logto/*
      - pypi:logto

  - id: services/lucia
    field: stack.services
    value: lucia
    name: Lucia
    url: https://lucia-auth.com
    signals:
      - npm:{lucia,@lucia-auth/*}

  - id: services/next-auth
    field: stack.services
    value: next-auth
    name: Auth.js (NextAuth)
    url: https://authjs.dev
    signals:
      # Not all of @auth: applications use that scope as a path alias.
      - npm:next-auth
      - npm:@auth/{core,express,qwik,solid-start,sveltekit,*-adapter}
      - npm:{@next-auth/*,@hono/auth-js}
      - nuxt-module:@sidebase/nuxt-auth and given(package:next-auth)

  - id: services/okta
    field: stack.services
    value: okta
    name: Okta
    url: https://www.okta.com
    signals:
      - npm:@okta/*
      - pypi:okta
      - jvm:com.okta
      - dotnet:Okta
      - configured(package:com.okta.spring:okta-spring-boot-starter[scope=runtime])
      - terraform-provider:okta
      - service-host:okta.com

  - id: services/ory
    field: stack.services
    value: ory
    name: Ory
    url: https://www.ory.sh
    signals:
      - npm:@ory/{client,client-fetch,kratos-client,hydra-client}
      - go:github.com/ory/{client-go,kratos-client-go,hydra-client-go}
      - image:**/oryd/{kratos,hydra}
      - chart:{kratos,hydra,keto,oathkeeper}

  - id: services/recaptcha
    field: stack.services
    value: recaptcha
    name: reCAPTCHA
    url: https://developers.google.com/recaptcha
    signals:
      - npm:{react-google-recaptcha,react-google-recaptcha-v3,vue-recaptcha,ng-recaptcha}
      - pypi:django-recaptcha
      - php:ReCaptcha
      - configured(gem:recaptcha[scope=runtime])
      - string:"/recaptcha/api/siteverify"[role=source]

  - id: services/stytch
    field: stack.services
    value: stytch
    name: Stytch
    url: https://stytch.com
    signals:
      - npm:{stytch,@stytch/*}
      - pypi:stytch

  - id: services/supertokens
    field: stack.services
    value: supertokens
    name: SuperTokens
    url: https://supertokens.com
    signals:
      - npm:supertokens-*
      - pypi:supertokens-python
      - go:github.com/supertokens/supertokens-golang

  - id: services/turnstile
    field: stack.services
    value: turnstile
    name: Cloudflare Turnstile
    url: https://www.cloudflare.com/products/turnstile
    signals:
      - npm:{@marsidev/react-turnstile,react-turnstile,next-turnstile}
      - string:"challenges.cloudflare.com/turnstile"[role=source]

  - id: services/vault
    field: stack.services
    value: vault
    name: HashiCorp Vault
    url: https://developer.hashicorp.com/vault
    signals:
      - npm:node-vault
      - pypi:hvac
      - go:github.com/hashicorp/{vault/api,vault-client-go}
      - jvm:org.springframework.vault
      - nuget:VaultSharp
      - image:**/hashicorp/vault
      - terraform-provider:vault
      - maven:{amperity:vault-clj,com.amperity:vault-clj}
      - jvm:vault.client
      - chart:vault

  - id: services/workos
    field: stack.services
    value: workos
    name: WorkOS
    url: https://workos.com
    signals:
      - npm:@workos-inc/*
      - pypi:workos
      - go:github.com/workos/workos-go
      - configured(gem:workos[scope=runtime])

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'clerk-sdk-ruby'
        gem 'auth0'
        gem 'workos'
        gem 'recaptcha'
      build.gradle: |
        dependencies {
          implementation 'com.okta.spring:okta-spring-boot-starter'
        }
    expect:
      asserted: [clerk, auth0, workos, recaptcha, okta]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'clerk-sdk-ruby'
          gem 'auth0'
          gem 'workos'
          gem 'recaptcha'
        end
      build.gradle: |
        dependencies {
          testImplementation 'com.okta.spring:okta-spring-boot-starter'
        }
    expect:
      not_asserted: [clerk, auth0, workos, recaptcha, okta]
  - name: jwt-libraries-are-not-auth0
    files:
      package.json: '{"dependencies": {"@auth0/angular-jwt": "^5.2.0", "@clerk/nextjs": "^6.0.0"}}'
      src/auth.ts: "import { JwtModule } from '@auth0/angular-jwt';\nimport { auth } from '@clerk/nextjs/server';\n"
      Tokens.java: "import com.auth0.jwt.JWT;\n"
    expect: {asserted: [clerk], not_asserted: [auth0]}
  - name: auth0-without-its-sdk
    why: Fetching the tenant's keys is use; a variable that is only named is not.
    files:
      a/requirements.txt: "pyjwt\n"
      a/auth.py: "keys = get(f'https://{AUTH0_DOMAIN}/.well-known/jwks.json')\n"
      b/requirements.txt: "pyjwt\n"
      b/known.py: "NAMES = ['AUTH0_DOMAIN', 'OKTA_DOMAIN']\n"
    expect: {asserted: [a=auth0], not_asserted: [b=auth0]}
