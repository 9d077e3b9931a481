# yaml-language-server: $schema=../../docs/pack.schema.json
# HTTP clients, scraping and resilience.
rules:
  - id: libraries/aiohttp
    field: stack.libraries
    value: aiohttp
    name: aiohttp
    url: https://docs.aiohttp.org
    signals:
      - pypi:aiohttp

  - id: libraries/alamofire
    field: stack.libraries
    value: alamofire
    name: Alamofire
    url: https://github.com/Alamofire/Alamofire
    signals:
      - swift:alamofire
      - import:Alamofire[ecosystem=swift]

  - id: libraries/apache-httpclient
    field: stack.libraries
    value: apache-httpclient
    name: Apache HttpClient
    url: https://hc.apache.org
    signals:
      - package:org.apache.httpcomponents*:{httpclient,httpclient5}
      - jvm:org.apache.{http.client,http.impl.client,hc.client5}

  - id: libraries/axios
    field: stack.libraries
    value: axios
    name: Axios
    url: https://axios-http.com
    version: npm:axios or page-asset:axios
    signals:
      - npm:axios
      - page-asset:axios
      - use:@nestjs/axios

  - id: libraries/beautifulsoup
    field: stack.libraries
    value: beautifulsoup
    name: Beautiful Soup
    url: https://www.crummy.com/software/BeautifulSoup
    signals:
      - pypi:beautifulsoup4
      - py:bs4

  - id: libraries/cheerio
    field: stack.libraries
    value: cheerio
    name: cheerio
    url: https://cheerio.js.org
    signals:
      - npm:cheerio

  - id: libraries/dart-http
    field: stack.libraries
    value: dart-http
    name: http (Dart)
    url: https://pub.dev/packages/http
    signals:
      - pub:http

  - id: libraries/dio
    field: stack.libraries
    value: dio
    name: Dio
    url: https://pub.dev/packages/dio
    signals:
      - pub:dio

  - id: libraries/faraday
    field: stack.libraries
    value: faraday
    name: Faraday
    url: https://lostisland.github.io/faraday
    signals:
      - gem:faraday
      - code:Faraday[language=ruby]

  - id: libraries/feign
    field: stack.libraries
    value: feign
    name: OpenFeign
    url: https://github.com/OpenFeign/feign
    version: package:io.github.openfeign:feign-core
    signals:
      - package:org.springframework.cloud:spring-cloud-starter-openfeign
      - jvm:{feign,org.springframework.cloud.openfeign}

  - id: libraries/got
    field: stack.libraries
    value: got
    name: Got
    url: https://github.com/sindresorhus/got
    signals:
      - npm:got

  - id: libraries/guzzle
    field: stack.libraries
    value: guzzle
    name: Guzzle
    url: https://docs.guzzlephp.org
    signals:
      - package:guzzlehttp/guzzle
      - php:GuzzleHttp\{Client,ClientInterface,HandlerStack,Exception}
      # Laravel's HTTP client is a wrapper around it.
      - package:guzzlehttp/guzzle and php:Illuminate\Support\Facades\Http

  - id: libraries/httparty
    field: stack.libraries
    value: httparty
    name: HTTParty
    url: https://github.com/jnunemaker/httparty
    signals:
      - gem:httparty
      - code:HTTParty

  - id: libraries/httpx
    field: stack.libraries
    value: httpx
    name: HTTPX
    url: https://www.python-httpx.org
    signals:
      - pypi:httpx
      - package:httpx and py:{fastapi.testclient,starlette.testclient}

  - id: libraries/jsoup
    field: stack.libraries
    value: jsoup
    name: jsoup
    url: https://jsoup.org
    signals:
      - package:org.jsoup:jsoup
      - jvm:org.jsoup

  - id: libraries/ktor-client
    field: stack.libraries
    value: ktor-client
    name: Ktor (client)
    url: https://ktor.io/docs/client-create-new-application.html
    signals:
      - package:io.ktor:ktor-client-*
      - jvm:io.ktor.client

  - id: libraries/ky
    field: stack.libraries
    value: ky
    name: Ky
    url: https://github.com/sindresorhus/ky
    signals:
      - npm:ky

  - id: libraries/lxml
    field: stack.libraries
    value: lxml
    name: lxml
    url: https://lxml.de
    signals:
      - pypi:lxml
      - package:lxml and same_file(py:bs4 and string:"lxml")

  - id: libraries/node-fetch
    field: stack.libraries
    value: node-fetch
    name: node-fetch
    url: https://github.com/node-fetch/node-fetch
    signals:
      - npm:node-fetch

  - id: libraries/nokogiri
    field: stack.libraries
    value: nokogiri
    name: Nokogiri
    url: https://nokogiri.org
    signals:
      - gem:nokogiri
      - code:Nokogiri[language=ruby]

  - id: libraries/okhttp
    field: stack.libraries
    value: okhttp
    name: OkHttp
    url: https://square.github.io/okhttp
    signals:
      - package:com.squareup.okhttp3:{okhttp,logging-interceptor}
      - jvm:okhttp3

  - id: libraries/polly
    field: stack.libraries
    value: polly
    name: Polly
    url: https://www.pollydocs.org
    signals:
      - nuget:Polly
      - dotnet:Polly

  - id: libraries/refit
    field: stack.libraries
    value: refit
    name: Refit
    url: https://github.com/reactiveui/refit
    signals:
      - nuget:Refit
      - dotnet:Refit

  - id: libraries/req
    field: stack.libraries
    value: req
    name: Req
    url: https://hexdocs.pm/req
    signals:
      - hex:req

  - id: libraries/requests
    field: stack.libraries
    value: requests
    name: Requests
    url: https://requests.readthedocs.io
    signals:
      - pypi:requests

  - id: libraries/reqwest
    field: stack.libraries
    value: reqwest
    name: reqwest
    url: https://github.com/seanmonstar/reqwest
    signals:
      - cargo:reqwest

  - id: libraries/resilience4j
    field: stack.libraries
    value: resilience4j
    name: Resilience4j
    url: https://resilience4j.readme.io
    signals:
      - package:io.github.resilience4j:*
      - jvm:io.github.resilience4j

  - id: libraries/restsharp
    field: stack.libraries
    value: restsharp
    name: RestSharp
    url: https://restsharp.dev
    signals:
      - nuget:RestSharp

  - id: libraries/resty
    field: stack.libraries
    value: resty
    name: Resty
    url: https://resty.dev
    signals:
      - go:{github.com/go-resty/resty,resty.dev}

  - id: libraries/retrofit
    field: stack.libraries
    value: retrofit
    name: Retrofit
    url: https://square.github.io/retrofit
    signals:
      - package:com.squareup.retrofit2:retrofit
      - jvm:retrofit2

  - id: libraries/superagent
    field: stack.libraries
    value: superagent
    name: SuperAgent
    url: https://github.com/ladjs/superagent
    signals:
      - npm:superagent

  - id: libraries/tenacity
    field: stack.libraries
    value: tenacity
    name: Tenacity
    url: https://tenacity.readthedocs.io
    signals:
      - pypi:tenacity

  - id: libraries/undici
    field: stack.libraries
    value: undici
    name: Undici
    url: https://undici.nodejs.org
    signals:
      - npm:undici

tests:
  - name: clients-without-an-import
    files:
      php/composer.json: '{"require": {"guzzlehttp/guzzle": "^7.8", "laravel/framework": "^11.0"}}'
      php/app/Rates.php: "<?php\nuse Illuminate\\Support\\Facades\\Http;\n"
      ruby/Gemfile: "gem 'faraday'\n"
      ruby/app/rates.rb: "RATES = Faraday.new(url: ENV['RATES_URL'])\n"
      elixir/mix.exs: "defmodule Shop.MixProject do\n  def project, do: [app: :shop, deps: deps()]\n  defp deps, do: [{:req, \"~> 0.5\"}]\nend\n"
      elixir/lib/rates.ex: "defmodule Rates do\n  def all(url), do: Req.get!(url).body\nend\n"
    expect: {asserted: [php=guzzle, ruby=faraday, elixir=req]}

  - name: clients-only-listed
    files:
      composer.json: '{"require": {"guzzlehttp/guzzle": "^7.8"}}'
      Gemfile: "gem 'faraday'\n"
      app/rates.rb: "# Faraday.new\n"
      mix.exs: "defmodule Shop.MixProject do\n  def project, do: [app: :shop, deps: deps()]\n  defp deps, do: [{:req, \"~> 0.5\"}]\nend\n"
    expect: {levels: {guzzle: low, faraday: low, req: low}}
