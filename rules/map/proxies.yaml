# yaml-language-server: $schema=../../docs/pack.schema.json
# Where proxies send requests.
kinds:
  routed-address:
    about: An address in the config file of a proxy or another ready-made program.
    attrs: {by: that program's technology, via: the protocol}
  nginx-upstream: {about: A name for a group of servers., private: true}
  nginx-target: {about: What a location passes requests to., private: true, attrs: {via: the protocol}}
  traefik-route: {about: A compose service whose labels ask Traefik for a route., private: true}
  configured-place: {about: A file or folder that configures a ready-made program., private: true}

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
    let: {label: '{key}={value}'}
    if: label|keep:'(?:^|^\d+=)traefik[.](?:enable=true|(?:http|tcp)[.]routers[.]|frontend[.]rule)'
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
      - {configured-place: "{files|match:'[^ ]+'}"}
      - {configured-place: '{folder}', if: "{base|rewrite_once:'image-technology'}"}

  # A config file that no service mounts or is built with belongs to the only one that runs that program.
  - id: map/unplaced-configs
    from: routed-address
    best: {of: '{file}'}
    join:
      - {as: mounted, kind: configured-place, in: repo, on: {value: '{file}'}, take: none}
      - {as: beside, kind: configured-place, in: repo, on: {value: '{file.dir}'}, take: none}
      - {as: around, kind: configured-place, in: repo, on: {value: "{file.dir|match:'^(.*)/' or '.'}"}, take: none}
    emit: {service: '{by}', technology: '{by}', anonymous: 'true', files: '{file}', rank: '70', if_connected: 'true'}

  - id: map/routed-connections
    from: routed-address
    emit: {connection: '{value}', host: 'true', via: '{via}'}
