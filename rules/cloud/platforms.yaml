# yaml-language-server: $schema=../../docs/pack.schema.json
# Application platforms and static hosts, from their own files, deployment steps and runtime packages.
extractors:
  # Expo also has an app.json, with other keys.
  - id: cloud/heroku-app
    files: ['**/app.json']
    select: $.(addons|buildpacks|formation|stack|env)
    lenient: true
    emit: {heroku-app: '{key}'}

rules:
  - id: cloud/cloud-foundry
    field: cloud.providers
    value: cloud-foundry
    name: Cloud Foundry
    url: https://www.cloudfoundry.org
    signals: ['command:cf[args~"^push"]', config:.cfignore, deploy-provider:cloudfoundry]

  - id: cloud/cloudflare
    field: cloud.providers
    value: cloudflare
    name: Cloudflare
    url: https://www.cloudflare.com
    signals:
      - path:**/wrangler.{toml,json,jsonc}
      - path:**/wrangler.*.{toml,json,jsonc}
      - config:cloudflare.config.ts
      - command:wrangler
      - action:cloudflare/{wrangler-action,pages-action}
      - terraform-provider:cloudflare
      - npm:{cloudflare,@cloudflare/vite-plugin,@cloudflare/next-on-pages,@opennextjs/cloudflare,@pulumi/cloudflare}
      - npm:{@astrojs/cloudflare,@sveltejs/adapter-cloudflare*,@remix-run/cloudflare*,@react-router/cloudflare}
      - pypi:cloudflare
      - go:github.com/cloudflare/cloudflare-go
      # R2, reached through an S3 client.
      - string:".r2.cloudflarestorage.com" and given(js:{@aws-sdk/client-s3,aws-sdk,aws4fetch} or py:boto3 or golang:github.com/aws)
      - string:"api.cloudflare.com/client/v4"[role=source]
      - service-host:r2.cloudflarestorage.com
      - js:{cloudflare:workers,hono/cloudflare-workers,hono/cloudflare-pages}

  - id: cloud/deno-deploy
    field: cloud.providers
    value: deno-deploy
    name: Deno Deploy
    url: https://deno.com/deploy
    signals: [action:denoland/deployctl, command:deployctl, 'section:deno.{json,jsonc}#deploy']

  - id: cloud/dokku
    field: cloud.providers
    value: dokku
    name: Dokku
    url: https://dokku.com
    signals: [action:dokku/github-action, command:dokku]

  - id: cloud/expo-eas
    field: cloud.providers
    value: expo-eas
    name: Expo Application Services
    url: https://expo.dev/eas
    signals: [config:eas.json, 'command:eas[args~"^(build|submit|update|deploy)"]']

  - id: cloud/fastly
    field: cloud.providers
    value: fastly
    name: Fastly
    url: https://www.fastly.com
    signals: [config:fastly.toml, terraform-provider:fastly, npm:@fastly/js-compute]

  - id: cloud/fly
    field: cloud.providers
    value: fly
    name: Fly.io
    url: https://fly.io
    signals:
      - path:**/{fly.toml,fly.*.toml,fly-*.toml}
      - config:fly.{json,yaml,yml}
      - command:flyctl
      - command:fly[args~"^(deploy|launch|secrets|ssh)"]
      - action:superfly/*
      - terraform-provider:fly

  - id: cloud/github-pages
    field: cloud.providers
    value: github-pages
    name: GitHub Pages
    url: https://pages.github.com
    signals:
      - action:{actions/deploy-pages,peaceiris/actions-gh-pages,jamesives/github-pages-deploy-action}
      - command:gh-pages
      - command:mkdocs[args~gh-deploy]

  - id: cloud/heroku
    field: cloud.providers
    value: heroku
    name: Heroku
    url: https://www.heroku.com
    signals:
      - config:heroku.yml
      - heroku-app:*[value!=env]
      - heroku-app:env and config:Procfile
      - package-script:heroku-{postbuild,prebuild}
      - command:heroku
      - deploy-provider:heroku
      - action:{akhileshns/heroku-deploy,circleci/heroku,atlassian/heroku-deploy}
      - terraform-provider:heroku
      - py:{django_heroku,django_on_heroku}
      # Other hosts read a Procfile too, and one that watches files is for development.
      - >-
        config:Procfile
        and not inherited(config:{vercel.json,vercel.toml,vercel.ts,railway.*,.railway,render.yaml,fly.toml,amplify.yml}
        or config:{wrangler.*,nixpacks.toml,railpack.json,.ebextensions,.elasticbeanstalk,scalingo.json,.do} or app-engine-runtime:*)
        and not command:*[file~"Procfile$"][args~watch]

  - id: cloud/koyeb
    field: cloud.providers
    value: koyeb
    name: Koyeb
    url: https://www.koyeb.com
    signals: [action:koyeb/*, command:koyeb, terraform-provider:koyeb]

  - id: cloud/modal
    field: cloud.providers
    value: modal
    name: Modal
    url: https://modal.com
    signals:
      - py:modal and code:"modal.App("
      - command:modal[args~"^(deploy|run|serve)"]

  - id: cloud/netlify
    field: cloud.providers
    value: netlify
    name: Netlify
    url: https://www.netlify.com
    signals:
      - path:**/netlify.toml
      - config:{.netlify,netlify/functions,netlify/edge-functions}
      - command:{netlify,netlify-cli,ntl}
      - action:{nwtgck/actions-netlify,netlify/actions}
      - terraform-provider:netlify
      - npm:{@netlify/functions,@netlify/blobs,@netlify/edge-functions,@netlify/*-adapter,@astrojs/netlify,@sveltejs/adapter-netlify}
      - deploy-provider:netlify

  - id: cloud/railway
    field: cloud.providers
    value: railway
    name: Railway
    url: https://railway.com
    signals:
      - path:**/railway.toml
      - config:{railway.json,railway.*.json}
      - config:.railway/railway.{ts,py,go}
      - command:railway[args~"^(up|run|link|redeploy)"]
      - action:bervproject/railway-deploy
      - terraform-provider:railway
      - path:{deploy,deployment,infra}/railway.json

  - id: cloud/render
    field: cloud.providers
    value: render
    name: Render
    url: https://render.com
    signals:
      - config:render.{yaml,yml}
      - path:{.render,deploy,deployment,infra}/render.yaml
      - terraform-provider:render
      - action:{johnbeynon/render-deploy-action,jorgelnjunior/render-deploy}
      - deploy-provider:render

  - id: cloud/scalingo
    field: cloud.providers
    value: scalingo
    name: Scalingo
    url: https://scalingo.com
    signals: [config:scalingo.json, terraform-provider:scalingo]

  - id: cloud/upsun
    field: cloud.providers
    value: upsun
    name: Upsun (Platform.sh)
    url: https://upsun.com
    signals: ['config:{.platform.app.yaml,.upsun/config.yaml}']

  - id: cloud/vercel
    field: cloud.providers
    value: vercel
    name: Vercel
    url: https://vercel.com
    signals:
      - config:{vercel.json,vercel.toml,vercel.ts,.vercel,now.json}
      - path:*/vercel.json[file!~"(^|/)(data|content|public)/"]
      - command:vercel
      - action:{amondnet/vercel-action,betahuhn/deploy-to-vercel-action}
      - terraform-provider:vercel
      # Packages that need the platform. Vercel's other libraries run anywhere.
      - npm:@vercel/{analytics,speed-insights,blob,kv,edge-config,functions,edge,postgres,sandbox,queue,config,node,remix,react-router}
      - npm:{@astrojs/vercel,@sveltejs/adapter-vercel}
      - js:hono/vercel
      - deploy-provider:vercel

tests:
  - name: platforms-from-their-files
    why: Each host's file names it, and a Procfile beside another host's file is not Heroku.
    files:
      web/package.json: '{"name": "web"}'
      web/vercel.ts: "export const config = {}\n"
      api/go.mod: "module acme.example/api\n"
      api/.railway/railway.go: "package main\n"
      api/Procfile: "web: ./api\n"
      jobs/requirements.txt: "modal==1.0.0\n"
      jobs/Procfile: "worker: python main.py\n"
      jobs/main.py: "import modal\napp = modal.App('jobs')\n"
      old/package.json: '{"dependencies": {"@aws-sdk/client-s3": "^3.600.0"}}'
      old/app.json: '{"addons": ["heroku-postgresql"]}'
      old/files.js: "import { S3Client } from '@aws-sdk/client-s3'\nnew S3Client({ endpoint: 'https://a.r2.cloudflarestorage.com' })\n"
    expect:
      asserted: [web=vercel, api=railway, jobs=heroku, jobs=modal, old=heroku, old=cloudflare]
      not_asserted: [api=heroku, aws]
  - name: platforms-look-alikes
    why: Portable libraries, data files, Expo's app.json, a development Procfile and an allowed image host name no platform.
    files:
      package.json: '{"dependencies": {"@vercel/og": "^0.6.0"}}'
      src/og.js: "import { ImageResponse } from '@vercel/og'\nexport const hosts = ['*.r2.cloudflarestorage.com']\n"
      src/lib/vercel.ts: "export const name = 'vercel'\n"
      src/data/railway.json: '{"stations": []}'
      app.json: '{"expo": {"name": "shop"}}'
      Procfile.dev: "web: npm start\n"
      ui.py: "import modal\nmodal.show()\n"
    expect: {not_asserted: [vercel, railway, heroku, cloudflare, modal]}
  - name: platforms-by-address
    why: A call to the host's API or a bucket there is use; a Procfile that runs a watcher deploys nothing.
    files:
      a/Gemfile: "gem 'rails'\n"
      a/config/storage.yml: "files:\n  service: S3\n  endpoint: https://acme.r2.cloudflarestorage.com\n"
      b/requirements.txt: "requests\n"
      b/cache.py: "post(f'https://api.cloudflare.com/client/v4/zones/{zone}/purge_cache')\n"
      b/Procfile: "web: flask run\ncss: npm run watch\n"
      c/requirements.txt: "requests\n"
      c/page.py: "FONT = 'https://cdnjs.cloudflare.com/ajax/libs/a.css'\n"
    expect: {asserted: [a=cloudflare, b=cloudflare], not_asserted: [aws, heroku, c=cloudflare]}
  - name: heroku-button-beside-another-host
    why: Other deploy buttons also read an app.json's variables, but not together with a Procfile.
    files:
      a/package.json: '{"name": "a"}'
      a/app.json: &button '{"name": "shop", "env": {"PORT": {"required": false}}}'
      a/Procfile: "web: npm start\n"
      a/render.yaml: "services: []\n"
      b/package.json: '{"name": "b"}'
      b/app.json: *button
    expect: {asserted: [a=heroku], not_asserted: [b=heroku]}
