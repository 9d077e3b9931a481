# yaml-language-server: $schema=../../docs/pack.schema.json
# Web servers, proxies and gateways in front of an application, and the servers that host Java ones.
kinds:
  server-config: {about: The server that a configuration file is written for., private: true}

# What a project offers to those who install it is not what it runs.
defaults:
  exclude: ['**/{contrib,extras,samples,examples}/**', '**/*{example,sample}*', '**/*.dist', '**/.ddev/**']

extractors:
  - id: proxies/nginx-and-apache
    files: ['**/*.{conf,nginx}', '**/*.conf.{erb,j2,template,tmpl}', '**/sites-{available,enabled}/*']
    regex: '^[ \t]*(?:location[ \t]+[/=~^@].*\{|proxy_pass[ \t]+\S+;|(?<apache><VirtualHost[ \t]))'
    within: raw
    emit: {server-config: "{apache and 'httpd' or 'nginx'}"}

  - id: proxies/named-files
    files: ['**/Caddyfile', '**/haproxy.cfg{,.j2}', '**/{envoy,traefik,kong}{,.tmpl}.{yml,yaml,toml}', '**/*.vcl']
    emit: {server-config: "{file.name|match:'[.](vcl)$' or file.name|lower|match:'^[a-z]+'}"}

  - id: proxies/traefik-labels
    files: ['**/{docker-compose,compose}*.{yml,yaml}']
    regex: '\btraefik\.(?:http|tcp)\.routers\.'
    within: text
    emit: {server-config: traefik-labels}

rules:
  - id: services/apache-httpd
    field: stack.services
    value: apache-httpd
    name: Apache HTTP Server
    url: https://httpd.apache.org
    signals:
      - image:httpd
      - image:php[tag=*apache*]
      - server-config:httpd

  - id: services/caddy
    field: stack.services
    value: caddy
    name: Caddy
    url: https://caddyserver.com
    signals:
      - image:**/{caddy,caddy-docker-proxy}
      - server-config:caddyfile

  - id: services/cloudflare-tunnel
    field: stack.services
    value: cloudflare-tunnel
    name: Cloudflare Tunnel
    url: https://developers.cloudflare.com/cloudflare-one
    signals:
      - image:**/cloudflare/cloudflared
      - terraform-resource:cloudflare_{tunnel,zero_trust_tunnel_cloudflared}

  - id: services/consul
    field: stack.services
    value: consul
    name: Consul
    url: https://developer.hashicorp.com/consul
    signals:
      - image:**/consul
      - chart:consul
      - import:{github.com/hashicorp/consul/api,org.springframework.cloud.consul}

  - id: services/envoy
    field: stack.services
    value: envoy
    name: Envoy
    url: https://www.envoyproxy.io
    signals:
      - image:**/envoyproxy/envoy*
      - server-config:envoy
      - claim:envoy-gateway

  - id: services/haproxy
    field: stack.services
    value: haproxy
    name: HAProxy
    url: https://www.haproxy.org
    signals:
      - image:**/haproxy
      - server-config:haproxy

  - id: services/jetty
    field: stack.services
    value: jetty
    name: Eclipse Jetty
    url: https://jetty.org
    signals:
      - image:jetty
      - jvm:org.eclipse.jetty.server

  - id: services/kong
    field: stack.services
    value: kong
    name: Kong Gateway
    url: https://konghq.com
    signals:
      - image:{kong,kong/kong,kong/kong-gateway}
      - server-config:kong
      - custom-resource:configuration.konghq.com

  - id: services/nginx
    field: stack.services
    value: nginx
    name: nginx
    url: https://nginx.org
    signals:
      - image:**/{nginx,nginx-unprivileged,nginx-proxy,openresty}
      - server-config:nginx
      - used(image:**/{nginx,nginx-unprivileged,openresty} and server-config:nginx)

  - id: services/oauth2-proxy
    field: stack.services
    value: oauth2-proxy
    name: OAuth2 Proxy
    url: https://oauth2-proxy.github.io/oauth2-proxy
    signals:
      - image:**/oauth2-proxy
      - chart:oauth2-proxy

  - id: services/tomcat
    field: stack.services
    value: tomcat
    name: Apache Tomcat
    url: https://tomcat.apache.org
    version: image:tomcat
    signals:
      - image:tomcat
      - jvm:org.apache.catalina.startup

  - id: services/traefik
    field: stack.services
    value: traefik
    name: Traefik
    url: https://traefik.io
    signals:
      - image:**/traefik
      - server-config:{traefik,traefik-labels}
      - custom-resource:{traefik.io,traefik.containo.us}
      - chart:traefik

  - id: services/varnish
    field: stack.services
    value: varnish
    name: Varnish Cache
    url: https://varnish-cache.org
    signals:
      - image:**/varnish
      - server-config:vcl and not claim:fastly

  - id: services/wildfly
    field: stack.services
    value: wildfly
    name: WildFly (JBoss)
    url: https://www.wildfly.org
    signals:
      - image:**/wildfly
      - path:**/{jboss-web,jboss-deployment-structure}.xml

tests:
  - name: proxies-that-are-run
    files:
      Dockerfile: "FROM nginx:1.27\n"
      ops/site.conf: "server {\n  location / {\n    root /srv;\n  }\n}\n"
      ops/Caddyfile: "shop.example\n"
      compose.yaml: "services:\n  web:\n    labels: ['traefik.http.routers.web.tls=true']\n"
    expect: {levels: {nginx: high, caddy: medium, traefik: medium}}
  - name: proxies-that-are-only-offered
    why: A sample for those who install it, a framework's stock .htaccess and another program's settings run no server.
    files:
      contrib/nginx.conf: &site "location / {\n}\n"
      nginx.example.conf: *site
      public/.htaccess: "RewriteEngine On\n"
      app.conf: "location = /var/data\n"
    expect: {not_asserted: [nginx, apache-httpd]}
