# yaml-language-server: $schema=../../docs/pack.schema.json
# Where proxies send requests.
kinds:
  routed-address:
    about: An address in the config file of a proxy or another ready-made program.
    attrs: {by: that program's technology, via: the protocol}
  nginx-upstream: {about: A name for a group of servers., private: true}
  nginx-target: {about: What a location passes requests to., private: true, attrs: {via: the protocol}}
  traefik-route: {about: A compose service whose labels ask Traefik for a route., private: true}
  configured-place: {about: A file or folder that configures a ready-made program., private: true, attrs: {of: the service that mounts it}}

rewrites:
  # Without path, query and credentials.
  origin: [['^((?:[a-z][a-z0-9+]*:)+//)?(?:[^/@]*@)?((?:\$\{[^}]*\}|[^/?#\s])*).*$', '$1$2']]

private_rewrites:
  caddy-variables: [['\{(?:\$|env\.)(\w+):([^}]*)\}', '$${$1:-$2}'], ['\{(?:\$|env\.)(\w+)\}', '$${$1}']]

defaults: {roles: [source]}

extractors:
  - id: map/nginx-targets
    files: &nginx ['**/*.{conf,nginx,vhost}', '**/*.conf.*', '**/*nginx*.{template,tmpl,tpl,j2}', '**/nginx/**/{default,*.template}']
    language: yaml
    gate: '_pass\s'
    within: text
    regex: '\b(?<module>proxy|grpc|fastcgi|uwsgi)_pass\s+["'']?(?<address>[^\s;"'']+)'
    emit: {nginx-target: "{address|rewrite:'origin'}", via: "{module == 'grpc' and 'grpc' or address|keep:'^http' and 'http' or 'other'}"}

  - id: map/nginx-upstreams
    files: *nginx
    language: yaml
    gate: 'upstream\s'
    within: text
    section: {from: '\bupstream\s+(?<name>[\w.-]+)\s*\{', extent: braces}
    regex: '\bserver\s+(?<address>[^\s;]+)'
    emit: [{nginx-upstream: '{name}'}, {routed-address: '{address}', by: nginx}]

  - id: map/nginx-variables
    files: *nginx
    language: yaml
    gate: '_pass\s+\S*\$[a-z]'
    within: text
    regex: '\bset\s+\$(?<name>\w+)\s+["'']?(?<value>[^\s;"'']+)'
    emit: {service-setting: '{name}', text: <redacted>, written: '{value|ref}', inherited: 'true'}

  - id: map/envoy-clusters
    files: ['**/*envoy*.{yaml,yml,json}', '**/*envoy*/*.{yaml,yml}', '**/*envoy*.{yaml,yml}.*']
    format: yaml
    select: $..clusters..socket_address
    lenient: true
    emit: {routed-address: "{@.address}{@.port_value|prefix:':' or ''}", by: envoy}

  - id: map/traefik-labels
    named_by: compose-file
    select: ['$.services.<service>.labels.*', '$.services.<service>.deploy.labels.*']
    lenient: true
    let: {label: "{key|suffix:'=' or ''}{value}"}
    if: label|keep:'^traefik[.](?:enable=true|(?:http|tcp)[.]routers[.]|frontend[.]rule)'
    emit: {traefik-route: '{service}'}

  - id: map/traefik-services
    files: ['**/*.{yaml,yml,toml}']
    mentions: '(?i)\bloadBalancer[:.\]][\s\S]*\bservers\b'
    select: $.(http|tcp).services.*.(loadBalancer|loadbalancer).servers[*].(url|address)
    lenient: true
    emit: {routed-address: "{value|rewrite:'origin'}", by: traefik}

  - id: map/caddy-upstreams
    files: ['**/Caddyfile', '**/Caddyfile.*', '**/*.Caddyfile']
    language: yaml
    within: text
    regex: '^[ \t]*(?:reverse_proxy|php_fastcgi|to)[ \t]+(?<words>.+)'
    emit:
      routed-address: "{words|split:'\\s+'|drop:'^[/@*]|^[{]?$'|rewrite:'caddy-variables'|rewrite:'origin'|replace:'^:','localhost:'}"
      by: caddy
      via: http

  - id: map/apache-proxies
    files: ['**/*.conf', '**/*.conf.*']
    language: yaml
    gate: 'ProxyPass|BalancerMember|proxy:|\[[^\]\n]*\bP\b'
    within: text
    regex:
      - '^[ \t]*(?:ProxyPass(?:Match)?|BalancerMember|SetHandler)[ \t].*?\b(?<address>(?:https?|wss?|ajp|fcgi)://[^\s"]+)'
      - '^[ \t]*RewriteRule[ \t].*?\b(?<address>(?:https?|wss?)://[^\s"]+)"?[ \t]+\[[^\]\n]*\bP\b'
    emit: {routed-address: "{address|rewrite:'origin'}", by: apache-httpd}

  - id: map/haproxy-servers
    files: ['**/*haproxy*.{cfg,conf}', '**/*haproxy*.cfg.*', '**/haproxy/*.cfg']
    language: yaml
    within: text
    regex: '^[ \t]*server(?:-template[ \t]+\S+)?[ \t]+\S+[ \t]+"?(?<address>[^\s"]+)'
    emit: {routed-address: '{address}', by: haproxy}

  - id: map/kong-services
    files: ['**/*kong*.{yml,yaml}', '**/kong/*.{yml,yaml}']
    select: ['$.services[*].(url|host)', '$.upstreams[*].targets[*].target']
    lenient: true
    if: $._format_version
    emit: {routed-address: "{value|rewrite:'origin'}", by: kong, via: http}

links:
  - id: map/nginx-hosts
    from: nginx-target
    join: {as: group, kind: nginx-upstream, on: {value: "{value|replace:'^\\w+://',''}"}, take: none}
    emit: {routed-address: '{value}', by: nginx, via: '{via}'}

  - id: map/traefik-routes
    from: traefik-route
    best: {of: '{value}', in: file}
    join: {as: proxy, kind: service, in: repo, on: {technology: traefik}}
    emit: {connection: '{value}', host: 'true', of: '{proxy.value}', via: http}

  - id: map/configured-places
    from: container
    emit:
      - {configured-place: "{files|match:'[^ ]+'}", of: '{value}'}
      - {configured-place: '{folder}', if: "{base|rewrite_once:'image-technology'}"}

  # A config file that no service mounts, and that lies in no image's folder, belongs to the only one that runs that program.
  - id: map/unplaced-configs
    from: routed-address
    best: {of: '{file}'}
    join:
      - {as: mounted, kind: configured-place, in: repo, on: {value: '{file}'}, take: none}
      - {as: beside, kind: configured-place, in: repo, on: {value: '{file.dir}'}, take: none}
      - {as: around, kind: configured-place, in: repo, on: {value: "{file.dir|match:'^(.*)/' or '.'}"}, take: none}
      - {as: built, kind: image, in: ancestors, where: {built.final: 'true'}, unless: {built.file.dir: '[.]'}, take: none}
    emit:
      service: '{by}'
      aliases: "{by == 'apache-httpd' and 'apache httpd'}"
      technology: '{by}'
      anonymous: 'true'
      files: '{file}'
      rank: '70'
      if_connected: 'true'

  - id: map/routed-connections
    from: routed-address
    emit: {connection: '{value}', host: 'true', via: '{via}'}

tests:
  - name: nginx-passes
    why: The name of an upstream is no host, and a comment no route.
    files:
      compose.yaml: |
        services:
          front: {image: nginx, volumes: ['./site.conf:/etc/nginx/conf.d/default.conf']}
          pool: {image: acme/pool}
          cart: {image: acme/cart}
          stock: {image: acme/stock}
          search: {image: acme/search}
      site.conf: |
        upstream pool { server cart:8080; }
        server {
          set $stock stock:3000;
          location /a { proxy_pass http://pool; }
          location /b { proxy_pass http://$stock/b; }
          location /c { grpc_pass grpc://search:50051; }
          # location /d { proxy_pass http://pool:80; }
        }
    expect: {edges: [front -> cart, front -> stock via http, front -> search via grpc], no_edges: [front -> pool]}

  - name: a-config-belongs-to-the-image-beside-it
    files:
      compose.yaml: 'services: {front: {build: front}, cart: {image: acme/cart}}'
      front/Dockerfile: "FROM ubuntu\nCOPY sites /etc/apache2/sites-enabled\n"
      front/sites/shop.conf: "ProxyPass /cart http://cart:8080/\n"
    expect: {nodes: [front, cart], edges: [front -> cart via http]}

  - name: a-config-that-nothing-runs-shows-its-proxy
    files:
      compose.yaml: "services: {cart: {image: acme/cart, ports: ['8081:80']}}"
      server/shop.conf: "RewriteRule ^/cart/(.*) http://localhost:8081/$1 [P,L]\n"
    expect: {nodes: [apache-httpd, cart], edges: [apache-httpd -> cart]}

  - name: traefik-labels-and-files
    files:
      compose.yaml: |
        services:
          edge: {image: traefik}
          cart: {image: acme/cart, labels: [traefik.enable=true]}
          stock: {image: acme/stock, labels: {traefik.http.routers.stock.rule: Path(`/stock`)}}
          search: {image: acme/search}
          jobs: {image: acme/jobs, labels: [traefik.enable=false]}
      routes.yml: "http:\n  services:\n    a:\n      loadBalancer:\n        servers: [{url: 'http://search:80'}]\n"
    expect: {edges: [edge -> cart, edge -> stock, edge -> search], no_edges: [edge -> jobs]}

  - name: envoy-caddy-haproxy-and-kong
    files:
      compose.yaml: |
        services:
          a: {image: envoyproxy/envoy}
          b: {image: caddy}
          c: {image: haproxy}
          d: {image: kong}
          cart: {image: acme/cart}
      envoy.yaml: |
        static_resources:
          clusters:
            - load_assignment: {endpoints: [{lb_endpoints: [{endpoint: {address: {socket_address: {address: cart, port_value: 80}}}}]}]}
      Caddyfile: ":80 {\n  reverse_proxy /api/* {$CART:cart:80}\n}\n"
      haproxy.cfg: "backend carts\n  server one cart:80 check\n"
      kong.yml: "_format_version: '3.0'\nservices: [{name: carts, url: 'http://cart/v1'}]\n"
    expect: {nodes: [a, b, c, d, cart], edges: [a -> cart, b -> cart, c -> cart, d -> cart]}
