# yaml-language-server: $schema=../../../docs/pack.schema.json
# OAuth2 clients and resource servers whose provider's address is not in the repository, or names no node.
kinds:
  spring-token-check: {about: Code that checks tokens without asking their issuer., private: true}

extractors:
  - id: spring-map/local-token-checks
    languages: [java, kotlin]
    roles: [source]
    call: {name: {as: $NAME, is: [JwtTokenStore, JdbcTokenStore, RedisTokenStore, JwtAccessTokenConverter, withPublicKey, withSecretKey]}}
    emit: {spring-token-check: '{NAME}'}

links:
  - id: spring-map/local-token-keys
    from: spring-property
    where: {value: '.*\.jwt\.publickeylocation'}
    emit: {spring-token-check: '{name}'}

  - id: spring-map/token-issuers
    from: spring-client
    where: {value: oauth2-client|oauth2-resource}
    join:
      - {as: check, kind: spring-token-check, in: related, take: optional}
      - as: outside
        kind: spring-property
        in: repo
        take: none
        on: {app: '{unit}'}
        if: >-
          outside.value|keep:'oauth2\.' and outside.text|keep:'://[\w.-]+\.[a-z]{2,}(?:[:/]|$)'
          or outside.value|keep:'\.registration\.(?:google|github|facebook|okta)\.'
    if: value == 'oauth2-client' or not check.value
    emit: {connection: '${{oauth2.issuer}}', technology: oauth2-server, via: http}

tests:
  - name: who-asks-the-issuer
    why: One that has the key checks tokens by itself.
    files:
      login/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      login/src/main/java/App.java: '@SpringBootApplication @EnableAuthorizationServer class App {}'
      cart/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      cart/src/main/java/App.java: '@SpringBootApplication @EnableResourceServer class App {}'
      stock/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      stock/src/main/java/App.java: '@SpringBootApplication @EnableResourceServer class App {}'
      stock/src/main/java/Tokens.java: 'class Tokens { Object store = new JwtTokenStore(converter); }'
      prices/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-oauth2-resource-server' }"
      prices/src/main/java/App.java: '@SpringBootApplication class App {}'
      prices/src/main/resources/application.yml: "spring.security.oauth2.resourceserver.jwt.public-key-location: classpath:a.pub"
    expect:
      edges: [cart -> login via http]
      no_edges: [stock -> login, prices -> login]
