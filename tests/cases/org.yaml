# yaml-language-server: $schema=../../docs/pack.schema.json
# Internal libraries, preferred libraries and conventions.
tests:
  - name: internal-scope
    why: A scope in both the registry config and the imports is internal; a public scope is not, and the token stays secret.
    files:
      .npmrc: "@acme:registry=https://npm.acme.example/\n//npm.acme.example/:_authToken=token-not-for-output\n"
      package.json: '{"dependencies": {"@acme/ui": "^3.0.0", "@tanstack/react-query": "^5.0.0"}}'
      src/a.tsx: "import { Button } from '@acme/ui'\nimport { useQuery } from '@tanstack/react-query'\nimport x from '@/lib/x'\n"
      src/b.tsx: "import { Card } from '@acme/ui/card'\nimport { useQuery } from '@tanstack/react-query'\n"
    expect:
      asserted: ['org.internal_libraries=@acme/ui']
      not_asserted: ['org.internal_libraries=@tanstack/react-query', 'org.internal_libraries=@/lib']
      never_prints: [token-not-for-output]
  - name: preferred-library
    why: One library of a rival group, used throughout, is the preferred one.
    files:
      package.json: '{"dependencies": {"dayjs": "^1.11.0"}}'
      src/a.js: "import dayjs from 'dayjs'\n"
      src/b.js: "import dayjs from 'dayjs'\n"
      src/c.js: "import dayjs from 'dayjs'\n"
      src/d.js: "import dayjs from 'dayjs'\n"
      src/e.js: "import dayjs from 'dayjs'\n"
    expect:
      asserted: [org.preferred_libraries=dayjs]
  - name: rival-libraries
    why: Two rivals in use are a question, never an invented rule.
    files:
      package.json: '{"dependencies": {"dayjs": "^1.11.0", "moment": "^2.30.0"}}'
      src/a.js: "import dayjs from 'dayjs'\n"
      src/b.js: "import dayjs from 'dayjs'\n"
      src/c.js: "const moment = require('moment')\n"
    expect:
      not_asserted: [org.preferred_libraries=dayjs, org.preferred_libraries=moment]
      questions: {inventory: [dayjs, moment], proposal: [dayjs, moment]}
  - name: private-scope-next-to-secrets
    why: Yarn writes scopes without the at sign, and registry files keep credentials on or beside the evidence line.
    files:
      package.json: '{"name": "app", "packageManager": "yarn@4.12.0", "dependencies": {"@acme/ui": "^2.0.0"}}'
      .yarnrc.yml: |
        npmScopes:
          acme:
            npmRegistryServer: "https://npm.acme.example"
            npmAuthToken: "fake-yarn-secret"
      .npmrc: "//npm.acme.example/:_authToken=fake-npm-secret\n"
      requirements.txt: "--extra-index-url https://ci:fake-pip-secret@pypi.acme.example/simple\nacme-billing==1.0\n"
      src/a.js: "import { Button } from '@acme/ui';\nexport default Button;\n"
      src/b.js: "import { Card } from '@acme/ui/card';\nexport default Card;\n"
    expect:
      asserted: ['org.internal_libraries=@acme/ui']
      facts: {package: [acme-billing]}
      never_prints: [fake-yarn-secret, fake-npm-secret, fake-pip-secret]
  - name: proposal-table
    why: Findings are rows with evidence, and a dependency that is only listed is a question.
    files:
      package.json: '{"dependencies": {"kafkajs": "^2.2.4", "mongodb": "^6.0.0"}}'
      src/events/client.ts: "import { Kafka } from 'kafkajs'\nexport const kafka = new Kafka({ brokers: [] })\n"
    expect:
      rows: [stack.messaging=kafka, stack.languages=typescript]
      no_rows: [stack.databases=mongodb]
      questions: {proposal: [mongodb]}
      prints: {proposal/markdown: ['| field | proposed value | evidence | confidence |', kafkajs@2, src/events]}
  - name: explicit-convention
    why: An enforced compiler setting is a convention, read from JSON with comments; two files are too few to infer a naming rule.
    files:
      package.json: '{"devDependencies": {"typescript": "^5.5.0"}}'
      tsconfig.json: "{\n  // shared settings\n  \"compilerOptions\": {\"strict\": true,},\n}\n"
      src/order-list.ts: 'export {}'
      src/user-menu.ts: 'export {}'
    expect:
      rows: [org.conventions=strict]
      no_rows: [org.conventions=kebab]
  - name: inferred-convention
    why: Twenty-four files named one way, with no exception, are a convention.
    files:
      package.json: '{"name": "acme"}'
      src/shop/order-list.ts: 'export {}'
      src/shop/order-form.ts: 'export {}'
      src/shop/user-menu.ts: 'export {}'
      src/shop/user-card.ts: 'export {}'
      src/shop/cart-total.ts: 'export {}'
      src/shop/cart-line.ts: 'export {}'
      src/shop/price-tag.ts: 'export {}'
      src/shop/stock-level.ts: 'export {}'
      src/shop/page-title.ts: 'export {}'
      src/shop/site-footer.ts: 'export {}'
      src/shop/search-box.ts: 'export {}'
      src/shop/date-range.ts: 'export {}'
      src/admin/order-list.ts: 'export {}'
      src/admin/order-form.ts: 'export {}'
      src/admin/user-menu.ts: 'export {}'
      src/admin/user-card.ts: 'export {}'
      src/admin/cart-total.ts: 'export {}'
      src/admin/cart-line.ts: 'export {}'
      src/admin/price-tag.ts: 'export {}'
      src/admin/stock-level.ts: 'export {}'
      src/admin/page-title.ts: 'export {}'
      src/admin/site-footer.ts: 'export {}'
      src/admin/search-box.ts: 'export {}'
      src/admin/date-range.ts: 'export {}'
    expect:
      rows: [org.conventions=kebab]
