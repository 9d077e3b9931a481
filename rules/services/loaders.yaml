# yaml-language-server: $schema=../../docs/pack.schema.json
# SDKs that a page or a framework loads by name, with no import.
kinds:
  page-script: {about: The host of a script that a page loads.}
  nuxt-module: {about: A module in Nuxt's config.}

extractors:
  # Only layouts and pages about paying are read: a site may have thousands of others.
  - id: loaders/page-scripts
    files:
      - '**/*{index,base,layout,app,head}*.{html,erb,ejs,hbs,twig,cshtml,blade.php}'
      - '**/*{pay,pago,checkout,cart,carrito,order,billing,subscri,donat,stripe}*.{html,erb,ejs,hbs,twig,cshtml,blade.php}'
      - '**/*{base,layout,root,head,pay,checkout,cart,billing,subscri}*.{handlebars,njk,jinja,jinja2,heex,eex,razor,jsp,tmpl,gohtml,liquid}'
    roles: [source]
    within: text
    language: html
    regex: '<script\b[^>]*\ssrc=["'']https://(?<host>[\w.-]+)'
    emit: {page-script: '{host}'}

  - id: loaders/nuxt-modules
    files: ['**/nuxt.config.{js,mjs,ts}']
    section: {from: '\b(?:modules|buildModules)\s*:\s*\[', extent: braces}
    within: text
    regex: '["''](?<name>@[\w-]+/[\w-]+|nuxt-[\w-]+)'
    emit: {nuxt-module: '{name}'}

tests:
  - name: script-tags
    files:
      templates/checkout.html: |
        <script src="https://www.paypal.com/sdk/js?client-id=test"></script>
        <!-- <script src="https://js.stripe.com/v3/"></script> -->
    expect: {asserted: [paypal], not_asserted: [stripe]}
  - name: nuxt-modules
    files:
      nuxt.config.ts: "export default defineNuxtConfig({ modules: ['@sentry/nuxt/module'], build: { transpile: ['@clerk/nuxt'] } });\n"
    expect: {asserted: [sentry], not_asserted: [clerk]}
