# yaml-language-server: $schema=../../docs/pack.schema.json
# Examples and near misses for internal.yaml.
tests:
  - name: internal-npm-workspace
    why: The root's setting serves each unit that imports the package; workspace members and public scopes are not internal.
    files:
      .npmrc: "@acme:registry=https://ci:fake-url-secret@npm.acme.example/\n@octokit:registry=https://npm.pkg.github.com\n"
      package.json: '{"workspaces": ["apps/*", "libs/*"]}'
      libs/core/package.json: '{"name": "@acme/core"}'
      apps/web/package.json: '{"dependencies": {"@acme/ui": "3.0.0", "@acme/core": "*", "@acme/charts": "1.0.0", "@octokit/rest": "21.0.0"}}'
      apps/web/a.ts: "import { Card } from '@acme/ui/card'\nimport { id } from '@acme/core'\nimport { Octokit } from '@octokit/rest'\n"
      apps/api/package.json: '{"dependencies": {"@acme/log": "1.0.0"}}'
      apps/api/a.ts: "import { log } from '@acme/log'\n"
    expect:
      asserted: [apps/web=@acme/ui, apps/api=@acme/log]
      not_asserted:
        [apps/api=@acme/ui, .=@acme/ui, apps/web=@acme/log, org.internal_libraries=@acme/core, org.internal_libraries=@octokit/rest]
      levels: {'@acme/ui': high, '@acme/charts': low}
      questions: {proposal: ['@acme/charts']}
      prints: {proposal/markdown: ['`npm.acme.example` in .npmrc']}
      never_prints: [fake-url-secret]

  - name: internal-npm-default-registry
    why: A registry for all packages also mirrors the public ones, so only the organisation's own scope counts.
    files:
      .npmrc: "registry=https://artifacts.build.example/npm/\n"
      package.json: '{"name": "@acme/web", "dependencies": {"@acme/ui": "3.0.0", "left-pad": "1.3.0"}}'
      a.js: "import { Card } from '@acme/ui'\nimport pad from 'left-pad'\n"
    expect: {levels: {'@acme/ui': high}, no_facts: {internal-package: [left-pad]}}

  - name: internal-scope-without-registry
    why: A recurring unknown scope is a question, unless it is well known, a path alias or locked from the public registry.
    files:
      a/package.json: '{"dependencies": {"@acme/ui": "3.0.0", "@mantine/core": "7.0.0"}}'
      a/a.js: &scoped "import '@acme/ui'\nimport '@mantine/core'\nimport '@components/card'\n"
      a/b.js: *scoped
      a/c.js: *scoped
      b/package.json: '{"dependencies": {"@niche/grid": "1.0.0"}}'
      b/package-lock.json: '{"lockfileVersion": 3, "packages": {}}'
      b/a.js: "import '@niche/grid'\n"
    expect:
      not_asserted: [org.internal_libraries=@acme/ui]
      questions: {proposal: ['@acme/ui']}
      no_facts: {internal-import: ['@mantine/core', '@components/card', '@niche/grid']}

  - name: internal-nuget
    why: The most specific pattern picks the feed, and public packages that a private feed mirrors are not internal.
    files:
      NuGet.Config: |
        <configuration>
          <packageSources>
            <add key="nuget.org" value="https://api.nuget.org/v3/index.json" />
            <add key="House" value="https://pkgs.dev.azure.com/contoso/_packaging/main/nuget/v3/index.json" />
          </packageSources>
          <packageSourceCredentials><House><add key="ClearTextPassword" value="fake-nuget-secret" /></House></packageSourceCredentials>
          <packageSourceMapping>
            <packageSource key="nuget.org"><package pattern="*" /><package pattern="Acme.Open.*" /></packageSource>
            <packageSource key="House"><package pattern="Acme.*" /><package pattern="Serilog" /></packageSource>
          </packageSourceMapping>
        </configuration>
      Shop/Shop.csproj: |
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
          <PackageReference Include="Acme.Logging" Version="2.0.0" />
          <PackageReference Include="Acme.Open.Text" Version="1.0.0" />
          <PackageReference Include="Serilog" Version="4.0.0" />
        </ItemGroup></Project>
      Shop/Program.cs: "using Acme.Logging;\nusing Acme.Open.Text;\nusing Serilog;\n"
    expect:
      levels: {Acme.Logging: high}
      no_facts: {internal-package: [Acme.Open.Text, Serilog]}
      never_prints: [fake-nuget-secret]

  - name: internal-python
    why: A package is routed by a pin or by carrying the index owner's name; PyTorch's index is public.
    files:
      uv/pyproject.toml: |
        [project]
        name = "shop"
        dependencies = ["ledger-client", "torchvision"]
        [tool.uv.sources]
        ledger-client = { index = "house" }
        torchvision = [{ index = "cpu", marker = "sys_platform == 'linux'" }]
        [[tool.uv.index]]
        name = "house"
        url = "https://pypi.corp.example/simple"
        explicit = true
        [[tool.uv.index]]
        name = "cpu"
        url = "https://download.pytorch.org/whl/cpu"
      uv/main.py: "import ledger_client\nimport torchvision\n"
      poetry/pyproject.toml: |
        [tool.poetry.dependencies]
        rates = { version = "^1.0", source = "house" }
        [[tool.poetry.source]]
        name = "house"
        url = "https://pypi.corp.example/simple"
      poetry/main.py: "from rates import convert\n"
      pip/requirements.txt: "--extra-index-url https://ci:fake-pip-secret@pypi.acme.example/simple\nacme-billing==1.0\nhumanize==4.9.0\n"
      pip/main.py: "from acme.billing import charge\nimport humanize\n"
    expect:
      levels: {ledger-client: high, rates: high, acme-billing: high}
      no_facts: {internal-package: [torchvision, humanize]}
      never_prints: [fake-pip-secret]

  - name: internal-maven
    why: Artifacts of the company's group are told apart by name, and the project's own packages are no use of them.
    files:
      pom.xml: |
        <project>
          <groupId>com.acme</groupId><artifactId>orders</artifactId>
          <repositories><repository><id>releases</id><url>https://nexus.hosting.io/repository/releases</url></repository></repositories>
          <dependencies>
            <dependency><groupId>com.acme</groupId><artifactId>acme-billing-client</artifactId></dependency>
            <dependency><groupId>com.acme</groupId><artifactId>orders-schema</artifactId></dependency>
            <dependency><groupId>com.acme.platform</groupId><artifactId>starter</artifactId></dependency>
            <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId></dependency>
          </dependencies>
        </project>
      src/main/java/com/acme/orders/Order.java: "package com.acme.orders;\nclass Order {}\n"
      src/main/java/com/acme/orders/web/Api.java: |
        import com.acme.billing.Invoice;
        import com.acme.orders.Order;
        import com.acme.platform.log.Logger;
        import com.google.common.base.Strings;
    expect:
      levels: {'com.acme:acme-billing-client': high, 'com.acme.platform:starter': high, 'com.acme:orders-schema': low}
      no_facts: {internal-package: ['com.google.guava:guava']}

  - name: internal-gradle
    why: A repository with a login is private; one without may be a vendor's, which is only a question.
    files:
      build.gradle.kts: |
        repositories {
            maven("https://maven.vendor.io/releases")
            maven { url = uri("https://repo.acme.io/maven"); credentials { password = "fake-gradle-secret" } }
        }
        dependencies {
            implementation("com.acme.auth:client:2.0.0")
            implementation("io.vendor:sdk:1.0.0")
        }
      src/main/kotlin/shop/A.kt: &jvm "import com.acme.auth.Session\nimport io.vendor.sdk.Client\n"
      src/main/kotlin/shop/B.kt: *jvm
      src/main/kotlin/shop/C.kt: *jvm
    expect:
      levels: {'com.acme.auth:client': high}
      not_asserted: ['org.internal_libraries=io.vendor:sdk']
      questions: {proposal: [io.vendor]}
      never_prints: [fake-gradle-secret]

  - name: internal-gradle-group
    why: The project's group names the organisation, but a vendor's public repository does not serve its artifacts.
    files:
      build.gradle: |
        group = 'com.acme.shop'
        repositories { maven { url 'https://maven.vendor.io/releases' } }
        dependencies { implementation 'com.acme.auth:client:2.0.0' }
      src/main/java/A.java: &auth "import com.acme.auth.Session;\n"
      src/main/java/B.java: *auth
      src/main/java/C.java: *auth
    expect: {levels: {'com.acme.auth:client': low}, questions: {proposal: [com.acme]}}

  - name: internal-nuget-without-mapping
    why: A feed serves the packages that carry its owner's name, unless it is an open-source project's nightly feed.
    files:
      nuget.config: |
        <configuration><packageSources>
          <add key="house" value="https://nuget.pkg.github.com/acme/index.json" />
          <add key="widgets" value="https://www.myget.org/F/widgets/api/v3/index.json" />
        </packageSources></configuration>
      Shop.csproj: |
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
          <PackageReference Include="Acme.Logging" Version="2.0.0" />
          <PackageReference Include="Widgets.Grid" Version="1.0.0" />
        </ItemGroup></Project>
      Program.cs: "using Acme.Logging;\nusing Widgets.Grid;\n"
    expect: {levels: {Acme.Logging: high}, no_facts: {internal-package: [Widgets.Grid]}}

  - name: internal-token-on-the-evidence-line
    why: Bun keeps the token beside the address.
    files:
      bunfig.toml: "[install.scopes]\nacme = { token = 'fake-bun-secret', url = 'https://npm.acme.example/' }\n"
      package.json: '{"dependencies": {"@acme/ui": "3.0.0"}}'
      a.ts: "import '@acme/ui'\n"
    expect: {levels: {'@acme/ui': high}, never_prints: [fake-bun-secret]}

  - name: internal-go
    why: GOPRIVATE matches whole path segments and host globs, and the module's own packages are not libraries.
    files:
      Makefile: "export GOPRIVATE=github.com/acme/*,*.corp.example\n"
      go.mod: |
        module github.com/acme/shop
        require (
            github.com/acme/kit/v2 v2.1.0
            git.corp.example/team/auth v1.0.0
            github.com/acmeish/tool v1.0.0
        )
      main.go: |
        package main
        import (
            "git.corp.example/team/auth"
            "github.com/acme/kit/v2/log"
            "github.com/acme/shop/internal/db"
            "github.com/acmeish/tool"
        )
    expect:
      levels: {github.com/acme/kit/v2: high, git.corp.example/team/auth: high}
      no_facts: {internal-package: [github.com/acmeish/tool, github.com/acme/shop]}
