# yaml-language-server: $schema=../../docs/pack.schema.json
# Translation, templates, Markdown, documents, images and text search.
rules:
  - id: libraries/dompdf
    field: stack.libraries
    value: dompdf
    name: Dompdf
    url: https://github.com/dompdf/dompdf
    version: package:dompdf/dompdf
    signals:
      - package:{dompdf/dompdf,barryvdh/laravel-dompdf}
      - php:{Dompdf,Barryvdh\DomPDF}

  - id: libraries/ejs
    field: stack.libraries
    value: ejs
    name: EJS
    url: https://ejs.co
    signals:
      - npm:ejs
      - npm:ejs and used(path:**/*.ejs)

  - id: libraries/flask-babel
    field: stack.libraries
    value: flask-babel
    name: Flask-Babel
    url: https://python-babel.github.io/flask-babel
    signals:
      - pypi:flask-babel

  - id: libraries/freemarker
    field: stack.libraries
    value: freemarker
    name: Apache FreeMarker
    url: https://freemarker.apache.org
    signals:
      - package:org.freemarker:freemarker
      - jvm:freemarker
      - used(path:src/main/resources/**/*.{ftl,ftlh})

  - id: libraries/haml
    field: stack.libraries
    value: haml
    name: Haml
    url: https://haml.info
    signals:
      - gem:haml
      - used(path:**/*.haml)

  - id: libraries/handlebars
    field: stack.libraries
    value: handlebars
    name: Handlebars
    url: https://handlebarsjs.com
    version: npm:handlebars
    signals:
      - npm:handlebars
      - use:{express-handlebars,hbs}

  - id: libraries/i18next
    field: stack.libraries
    value: i18next
    name: i18next
    url: https://www.i18next.com
    version: npm:i18next
    signals:
      - npm:i18next
      - use:{react-i18next,next-i18next}

  - id: libraries/jinja
    field: stack.libraries
    value: jinja
    name: Jinja
    url: https://jinja.palletsprojects.com
    signals:
      - pypi:jinja2
      - pypi:jinja2 and (code:Jinja2Templates or code:"render_template("[language=python])

  - id: libraries/lingui
    field: stack.libraries
    value: lingui
    name: Lingui
    url: https://lingui.dev
    signals:
      - npm:@lingui/{core,react,macro}

  - id: libraries/lucene
    field: stack.libraries
    value: lucene
    name: Apache Lucene
    url: https://lucene.apache.org
    signals:
      - maven:org.apache.lucene:lucene-core
      - jvm:org.apache.lucene

  - id: libraries/markdown-it
    field: stack.libraries
    value: markdown-it
    name: markdown-it
    url: https://github.com/markdown-it/markdown-it
    signals:
      - npm:markdown-it

  - id: libraries/marked
    field: stack.libraries
    value: marked
    name: Marked
    url: https://marked.js.org
    signals:
      - npm:marked
      - package:marked and use:ngx-markdown

  - id: libraries/mdx
    field: stack.libraries
    value: mdx
    name: MDX
    url: https://mdxjs.com
    version: npm:@mdx-js/*
    signals:
      - npm:@mdx-js/{mdx,react}
      - use:{@next/mdx,@astrojs/mdx,@mdx-js/rollup,next-mdx-remote,mdx-bundler}
      - package:@mdx-js/react and claim:docusaurus

  - id: libraries/next-intl
    field: stack.libraries
    value: next-intl
    name: next-intl
    url: https://next-intl.dev
    signals:
      - npm:next-intl

  - id: libraries/ngx-translate
    field: stack.libraries
    value: ngx-translate
    name: ngx-translate
    url: https://ngx-translate.org
    signals:
      - npm:@ngx-translate/core

  - id: libraries/nunjucks
    field: stack.libraries
    value: nunjucks
    name: Nunjucks
    url: https://mozilla.github.io/nunjucks
    signals:
      - npm:nunjucks

  - id: libraries/opencv
    field: stack.libraries
    value: opencv
    name: OpenCV
    url: https://opencv.org
    signals:
      - pypi:opencv-{python,python-headless,contrib-python}
      - py:cv2
      - native:{opencv,opencv4}
      - include:opencv2

  - id: libraries/openpyxl
    field: stack.libraries
    value: openpyxl
    name: openpyxl
    url: https://openpyxl.readthedocs.io
    signals:
      - pypi:openpyxl

  - id: libraries/pdfjs
    field: stack.libraries
    value: pdfjs
    name: PDF.js
    url: https://mozilla.github.io/pdf.js
    version: npm:pdfjs-dist
    signals:
      - npm:pdfjs-dist
      - use:react-pdf

  - id: libraries/pillow
    field: stack.libraries
    value: pillow
    name: Pillow
    url: https://python-pillow.github.io
    signals:
      - pypi:pillow
      - py:PIL
      - pypi:pillow and code:"models.ImageField("

  - id: libraries/poi
    field: stack.libraries
    value: poi
    name: Apache POI
    url: https://poi.apache.org
    signals:
      - package:org.apache.poi:poi{,-ooxml}
      - jvm:org.apache.poi

  - id: libraries/pug
    field: stack.libraries
    value: pug
    name: Pug
    url: https://pugjs.org
    signals:
      - npm:pug
      - npm:pug and used(path:**/*.pug)

  - id: libraries/react-intl
    field: stack.libraries
    value: react-intl
    name: React Intl (FormatJS)
    url: https://formatjs.github.io
    signals:
      - npm:react-intl

  - id: libraries/react-markdown
    field: stack.libraries
    value: react-markdown
    name: react-markdown
    url: https://github.com/remarkjs/react-markdown
    signals:
      - npm:react-markdown

  - id: libraries/sharp
    field: stack.libraries
    value: sharp
    name: sharp
    url: https://sharp.pixelplumbing.com
    signals:
      - npm:sharp
      - package:sharp and (claim:nextjs or claim:astro or claim:gatsby or claim:payload)

  - id: libraries/sheetjs
    field: stack.libraries
    value: sheetjs
    name: SheetJS
    url: https://sheetjs.com
    signals:
      - npm:xlsx

  - id: libraries/templ
    field: stack.libraries
    value: templ
    name: templ
    url: https://templ.guide
    signals:
      - go:github.com/a-h/templ
      - used(path:**/*.templ)

  - id: libraries/thymeleaf
    field: stack.libraries
    value: thymeleaf
    name: Thymeleaf
    url: https://www.thymeleaf.org
    version: package:org.thymeleaf:*
    signals:
      - package:org.thymeleaf:*
      - jvm:org.thymeleaf
      - package:org.springframework.boot:spring-boot-starter-thymeleaf and used(path:src/main/resources/templates/**/*.html)

  - id: libraries/twig
    field: stack.libraries
    value: twig
    name: Twig
    url: https://twig.symfony.com
    signals:
      - package:twig/twig
      - php:Twig
      - used(path:**/*.twig)

  - id: libraries/vue-i18n
    field: stack.libraries
    value: vue-i18n
    name: Vue I18n
    url: https://vue-i18n.intlify.dev
    signals:
      - npm:vue-i18n
      - string:"@nuxtjs/i18n"

tests:
  - name: template-engines-by-their-templates
    files:
      node/package.json: '{"dependencies": {"ejs": "^3.1.0", "pug": "^3.0.0"}}'
      node/views/home.ejs: '<h1><%= title %></h1>'
      node/emails/welcome.pug: 'h1= title'
      python/requirements.txt: "Jinja2==3.1.4\nPillow==11.0.0\n"
      python/views.py: "templates = Jinja2Templates(directory='templates')\nphoto = models.ImageField()\n"
      java/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-thymeleaf' }\n"
      java/src/main/resources/templates/home.html: '<h1 th:text="${title}"></h1>'
      ruby/Gemfile: "gem 'haml'\n"
      ruby/app/views/home.html.haml: '%h1= title'
    expect: {asserted: [node=ejs, node=pug, python=jinja, python=pillow, java=thymeleaf, ruby=haml]}

  - name: template-engines-without-templates
    files:
      package.json: '{"dependencies": {"ejs": "^3.1.0", "pug": "^3.0.0"}}'
      requirements.txt: "Jinja2==3.1.4\nPillow==11.0.0\n"
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-thymeleaf' }\n"
      Gemfile: "gem 'haml'\n"
    expect: {levels: {ejs: low, pug: low, jinja: low, pillow: low, haml: low}, not_asserted: [thymeleaf]}

  - name: text-libraries-behind-others
    why: A package that something in use runs on needs no import of its own.
    files:
      a/package.json: '{"dependencies": {"marked": "17.0.0", "ngx-markdown": "21.0.0"}}'
      a/main.ts: "import {provideMarkdown} from 'ngx-markdown'\n"
      b/package.json: '{"dependencies": {"marked": "17.0.0", "ngx-markdown": "21.0.0"}}'
      c/build.gradle: "dependencies { implementation 'org.apache.lucene:lucene-core:9.12.0' }\n"
      c/src/main/java/A.java: "import org.apache.lucene.index.Term;\n"
    expect: {asserted: [a=marked, c=lucene], not_asserted: [b=marked]}
