# yaml-language-server: $schema=../../docs/pack.schema.json
# Libraries that pages and stylesheets load without any import in code.
prefixes:
  page-asset: {fact: page-asset, compare: lowercase, evidence: used}
  style-import: {fact: style-import, evidence: used}

extractors:
  # Only the templates that usually hold a page's head, to keep the sweep small.
  - id: libraries/page-assets
    files:
      - '**/{index,base,layout,_layout,app,application,master,main,head,header,footer,scripts}.{html,ejs,hbs,twig,cshtml,razor,jsp,php}'
      - '**/{base,layout,app,master,head,header,footer,scripts}.{blade.php,html.twig,jinja,jinja2,j2}'
      - '**/layouts/*.{html,erb,heex,ejs,hbs,handlebars,twig,php}'
    language: html
    within: text
    regex:
      - '<(?:script|link)\s[^<>]*(?:unpkg\.com|jsdelivr\.net/npm)/(?<name>[a-z][\w.-]*)(?:@[\^~]?(?<version>\d[\d.]*))?'
      - '<(?:script|link)\s[^<>]*(?:/ajax/libs|bootstrapcdn\.com)/(?<name>[a-z][\w.-]*)/(?<version>\d[\d.]*)'
      - '<(?:script|link)\s[^<>]*//cdn\.(?<name>tailwindcss)\.com'
      - '<(?:script|link)\s[^<>]*[/"''](?<name>alpine|bootstrap|htmx|jquery|vue)(?:-(?<version>\d+(?:\.\d+)+))?(?:\.(?:bundle|global|min|prod|slim))*\.(?:js|css)\b'
    emit: {page-asset: '{name}', version: '{version}'}

  - id: libraries/style-imports
    files: ['**/*.{css,pcss,scss,sass,less}']
    when: package:{tailwindcss,tailwindcss-rails,tailwind,bootstrap,bootstrap-sass,bulma,daisyui}
    language: css
    within: text
    regex:
      - '@(?:import|use|plugin)\s+["''](?:~|[./]*node_modules/)?(?<name>tailwindcss|bootstrap|bulma|daisyui)["''/]'
      - '@(?<name>tailwind)\s+(?:base|utilities)'
    emit: {style-import: '{name}'}

tests:
  - name: assets-of-a-base-template
    files:
      templates/base.html: |
        <link rel="stylesheet" href="https://cdn.jsdelivr.net/npm/bootstrap@5.3.3/dist/css/bootstrap.min.css">
        <script src="{% static 'js/jquery-3.7.1.min.js' %}"></script>
        <script src="/js/vue-helpers.js"></script>
        <!-- <script src="https://unpkg.com/htmx.org@2.0.4"></script> -->
        <a href="https://unpkg.com/alpinejs">Alpine</a>
    expect:
      asserted: [bootstrap, jquery]
      majors: {bootstrap: 5, jquery: 3}
      no_facts: {page-asset: [vue, htmx.org, alpinejs]}

  - name: imports-of-a-stylesheet
    files:
      package.json: '{"devDependencies": {"tailwindcss": "^4.0.0", "daisyui": "^5.0.0", "bootstrap": "^5.3.0"}}'
      src/app.css: |
        @import "tailwindcss";
        @plugin "daisyui";
        /* @import "bootstrap"; */
    expect: {levels: {tailwindcss: high, daisyui: high, bootstrap: low}, majors: {tailwindcss: 4}}
