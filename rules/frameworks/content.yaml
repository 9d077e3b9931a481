# yaml-language-server: $schema=../../docs/pack.schema.json
# Static site generators, and the content management systems and shop platforms that are not written in PHP.
rules:
  - id: frameworks/aem
    field: stack.frameworks
    value: aem
    name: Adobe Experience Manager
    url: https://business.adobe.com/products/experience-manager
    signals: jvm:{com.day.cq,com.adobe.cq}

  - id: frameworks/directus
    field: stack.frameworks
    value: directus
    name: Directus
    url: https://directus.io
    signals: npm:{directus,@directus/sdk,@directus/extensions-sdk} or image:directus/directus

  - id: frameworks/django-cms
    field: stack.frameworks
    value: django-cms
    name: django CMS
    url: https://www.django-cms.org
    signals: package:django-cms or py:cms.{plugin_base,plugin_pool}

  - id: frameworks/docusaurus
    field: stack.frameworks
    value: docusaurus
    name: Docusaurus
    url: https://docusaurus.io
    signals:
      - npm:@docusaurus/core
      - config:docusaurus.config.*

  - id: frameworks/eleventy
    field: stack.frameworks
    value: eleventy
    name: Eleventy
    url: https://www.11ty.dev
    signals:
      - npm:@11ty/eleventy
      - config:{.eleventy.js,eleventy.config.*}
      - npm:@11ty/eleventy and command:eleventy

  - id: frameworks/ghost
    field: stack.frameworks
    value: ghost
    name: Ghost
    url: https://ghost.org
    signals: npm:@tryghost/content-api or image:ghost or command:gscan

  - id: frameworks/hexo
    field: stack.frameworks
    value: hexo
    name: Hexo
    url: https://hexo.io
    signals:
      - npm:hexo
      - npm:hexo and config:_config.yml

  - id: frameworks/hugo
    field: stack.frameworks
    value: hugo
    name: Hugo
    url: https://gohugo.io
    signals:
      - config:hugo.{toml,yaml,yml,json}
      - path:config/_default/{hugo,config}.{toml,yaml}
      - config:config.{toml,yaml,yml} and config:archetypes
      - config:theme.toml and config:layouts
      - config:config.{toml,yaml,yml} and (command:hugo or action:peaceiris/actions-hugo)

  - id: frameworks/jekyll
    field: stack.frameworks
    value: jekyll
    name: Jekyll
    url: https://jekyllrb.com
    version: gem:jekyll
    signals:
      - gem:jekyll
      - config:_config.yml and (gem:{jekyll,github-pages} or config:{_layouts,_posts})

  - id: frameworks/keystone
    field: stack.frameworks
    value: keystone
    name: Keystone
    url: https://keystonejs.com
    signals:
      - npm:@keystone-6/core

  - id: frameworks/medusa
    field: stack.frameworks
    value: medusa
    name: Medusa
    url: https://medusajs.com
    signals:
      - npm:@medusajs/{medusa,framework}

  - id: frameworks/mkdocs
    field: stack.frameworks
    value: mkdocs
    name: MkDocs
    url: https://www.mkdocs.org
    signals:
      - pypi:mkdocs
      - config:mkdocs.{yml,yaml}
      - command:mkdocs

  - id: frameworks/nextra
    field: stack.frameworks
    value: nextra
    name: Nextra
    url: https://nextra.site
    signals:
      - npm:nextra

  - id: frameworks/odoo
    field: stack.frameworks
    value: odoo
    name: Odoo
    url: https://www.odoo.com
    signals:
      - py:odoo
      - path:**/__manifest__.py

  - id: frameworks/orchard-core
    field: stack.frameworks
    value: orchard-core
    name: Orchard Core
    url: https://orchardcore.net
    signals: package:OrchardCore.Application.* or code:".AddOrchardCms("

  - id: frameworks/payload
    field: stack.frameworks
    value: payload
    name: Payload
    url: https://payloadcms.com
    signals:
      - npm:payload

  - id: frameworks/quarto
    field: stack.frameworks
    value: quarto
    name: Quarto
    url: https://quarto.org
    signals: config:_quarto.yml

  - id: frameworks/shopify-theme
    field: stack.frameworks
    value: shopify-theme
    name: Shopify theme
    url: https://shopify.dev/docs/storefronts/themes
    signals: used(path:layout/theme.liquid)

  - id: frameworks/sitecore
    field: stack.frameworks
    value: sitecore
    name: Sitecore
    url: https://www.sitecore.com
    signals: dotnet:Sitecore or npm:@sitecore-jss/*

  - id: frameworks/spree
    field: stack.frameworks
    value: spree
    name: Spree
    url: https://spreecommerce.org
    signals:
      - gem:spree
      - path:config/initializers/spree.rb

  - id: frameworks/starlight
    field: stack.frameworks
    value: starlight
    name: Starlight
    url: https://starlight.astro.build
    signals:
      - npm:@astrojs/starlight

  - id: frameworks/strapi
    field: stack.frameworks
    value: strapi
    name: Strapi
    url: https://strapi.io
    signals:
      - npm:{@strapi/strapi,strapi}
      - npm:{@strapi/strapi,strapi} and command:strapi

  - id: frameworks/umbraco
    field: stack.frameworks
    value: umbraco
    name: Umbraco
    url: https://umbraco.com
    signals:
      - nuget:Umbraco.Cms
      - code:"CreateUmbracoBuilder("
      - package:UmbracoCms
      - dotnet:Umbraco.{Cms,Core,Web}

  - id: frameworks/vitepress
    field: stack.frameworks
    value: vitepress
    name: VitePress
    url: https://vitepress.dev
    signals:
      - npm:vitepress
      - npm:vitepress and (command:vitepress or config:.vitepress)

  - id: frameworks/wagtail
    field: stack.frameworks
    value: wagtail
    name: Wagtail
    url: https://wagtail.org
    signals:
      - pypi:wagtail

tests:
  - name: site-generators-by-config-or-script
    files:
      blog/Gemfile: "gem 'github-pages'\n"
      blog/_config.yml: 'title: Blog'
      notes/package.json: '{"dependencies": {"hexo": "^7.3.0"}}'
      notes/_config.yml: 'title: Notes'
      site/package.json: '{"scripts": {"build": "eleventy"}, "devDependencies": {"@11ty/eleventy": "^3.0.0"}}'
      guide/package.json: '{"scripts": {"build": "vitepress build"}, "devDependencies": {"vitepress": "^1.5.0"}}'
      cms/package.json: '{"scripts": {"dev": "strapi develop"}, "dependencies": {"@strapi/strapi": "5.4.0"}}'
      config.toml: 'baseURL = "https://acme.example/"'
      archetypes/default.md: "+++\ndraft = true\n+++\n"
    expect:
      asserted: [blog=jekyll, notes=hexo, site=eleventy, guide=vitepress, cms=strapi, .=hugo]
      not_asserted: [notes=jekyll, blog=hexo]

  - name: site-generators-only-listed
    files:
      package.json: '{"dependencies": {"hexo": "^7.3.0", "@11ty/eleventy": "^3.0.0", "vitepress": "^1.5.0", "@strapi/strapi": "5.4.0"}}'
      config.toml: 'port = 8080'
    expect: {levels: {hexo: low, eleventy: low, vitepress: low, strapi: low}, not_asserted: [hugo, jekyll]}
