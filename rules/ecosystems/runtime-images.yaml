# yaml-language-server: $schema=../../docs/pack.schema.json
# The runtime, and its version, in the image that a Dockerfile builds on.
kinds:
  runtime-image: {about: A runtime in a base image., private: true, attrs: {version: its version, runs: the product runs on it}}

private_rewrites:
  # From `name:tag` to `runtime version`. The first that fits wins.
  runtime-of-image:
    - ['^(?:.*/)?(node|python|ruby|php|rust|elixir|dart|swift|bun|deno)(?:-slim)?:(?:(?:alpine|debian|distroless|ubuntu)-)?v?([\d.]*).*', '$1 $2']
    - ['^(?:.*/)?golang:([\d.]*).*', 'go $1']
    - ['^(?:.*/)?pypy:([\d.]*).*', 'python $1']
    - ['^(?:mcr\.microsoft\.com/dotnet/(?:core/|nightly/|framework/)?(?:aspnet|runtime|runtime-deps|sdk)|microsoft/dotnet):([\d.]*).*', 'dotnet $1']
    - ['^(?:.*/)?(?:maven|gradle|tomcat|jetty|tomee|wildfly|clojure):(?:.*?(?:jdk|jre|temurin|corretto|semeru|sapmachine)-?(\d+))?.*', 'java $1']
    - ['^(?:.*/)?(?:eclipse-temurin|amazoncorretto|ibm-semeru-runtimes|ibmjava|sapmachine|java):(?:open-)?(\d*).*', 'java $1']
    - ['^(?:.*/)?(?:openjdk(?:/jdk)?|zulu-openjdk[a-z-]*|liberica-[a-z-]+|adoptopenjdk):(?:jdk-|jre-)?(\d*).*', 'java $1']
    - ['^(?:.*/distroless/java|adoptopenjdk/openjdk|.*/ubi\d+/openjdk-)(\d+).*', 'java $1']
    - ['^(?:.*/distroless/nodejs|.*/ubi\d+/nodejs-)(\d*).*', 'node $1']
    - ['^.*/ubi\d+/(python|php|ruby)-(\d)(\d+).*', '$1 $2.$3']
    - ['^.*/lambda/nodejs:(\d*).*', 'node $1']
    - ['^.*/lambda/dotnet:(\d*).*', 'dotnet $1']
    - ['^(?:ghcr\.io/astral-sh/uv|dunglas/frankenphp):(?:.*-)?(python|php)([\d.]+).*', '$1 $2']
    - ['^.*', '']

links:
  # Images for CI, tests and editors are not what the product runs on.
  - id: runtimes/in-images
    from: image
    where: {by: dockerfile}
    let:
      label: "{tag or '?'}"
      found: "{value|suffix:':'|suffix:label|rewrite_once:'runtime-of-image'}"
      aside: "{file.path|keep:'(?i)(^|[/._-])(ci|circleci|github|gitlab|tests?|e2e|docs?|build|builder|devcontainer|gitpod)([/._-]|$)'}"
    emit:
      runtime-image: "{found|match:'^[a-z]+'}"
      version: "{found|match:'[0-9]+(?:[.][0-9]+)*'}"
      runs: '{final and not aside}'
      version_file: '{version_file}'
      version_line: '{version_line}'

  - id: runtimes/from-images
    from: runtime-image
    emit:
      - {runtime: '{value}', version: '{version}', version_file: '{version_file}', version_line: '{version_line}', pinned: 'true', if: '{runs}'}
      - {build-runtime: '{value}', version: '{version}', version_file: '{version_file}', version_line: '{version_line}', by: image}

tests:
  - name: runtimes-in-images
    why: The tag of a build tool or a server starts with its own version, not Java's.
    files:
      a/Dockerfile: "FROM maven:3.9-eclipse-temurin-21 AS build\nFROM eclipse-temurin:17-jre\n"
      b/Dockerfile: "FROM tomcat:10.1-jdk11\n"
      c/Dockerfile: "FROM gcr.io/distroless/nodejs22-debian12\n"
      d/Dockerfile: "FROM ghcr.io/astral-sh/uv:0.5-python3.12-bookworm\n"
      e/Dockerfile: "FROM prom/node-exporter:v1.8.2\n"
    expect:
      matches: [runtime:java == 17, runtime:java == 11, runtime:node == 22, runtime:python == 3.12]
      no_matches: [runtime:java == 21, runtime:java == 3, runtime:java == 10, runtime:node == 1]
