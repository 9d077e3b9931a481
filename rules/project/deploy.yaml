# yaml-language-server: $schema=../../docs/pack.schema.json
# The deploy target, by the existence of a host's file in the unit or above it.
choices:
  - id: project/deploy-target
    field: project.deploy_target
    default: none
    options:
      - {value: vercel, name: Vercel, when: 'inherited(config:vercel.{json,toml,ts} or config:.vercel)'}
      - {value: railway, name: Railway, when: 'inherited(config:railway.{toml,json} or path:.railway/railway.{ts,py,go})'}
      - {value: render, name: Render, when: 'inherited(config:render.yaml)'}
      - {value: fly, name: Fly.io, when: 'inherited(config:fly.{toml,json,yaml})'}
      - {value: aws-amplify, name: AWS Amplify, when: 'inherited(config:amplify.yml)'}
      - {value: cloudflare-workers, name: Cloudflare Workers, when: 'inherited(config:wrangler.{toml,jsonc,json} or config:cloudflare.config.ts)'}
      # Other hosts read a Procfile too, so it comes last.
      - {value: heroku, name: Heroku, when: 'inherited(config:Procfile or config:heroku.yml)'}

tests:
  - name: ignored-host-file-outranks-a-procfile
    files: {.gitignore: "fly.toml\n", fly.toml: '', Procfile: "web: node .\n"}
    expect:
      project: {deploy_target: fly}
  - name: host-files-elsewhere-are-not-the-target
    files: {Procfile.dev: "web: node .\n", content/posts/railway.json: '{}'}
    expect:
      project: {deploy_target: none}
