# yaml-language-server: $schema=../../../docs/pack.schema.json
# The Clojure CLI, Leiningen, shadow-cljs and Babashka. Their libraries are Maven artifacts.
kinds:
  clojure-project: {about: A folder with a Clojure manifest., private: true}
  clojure-dependency:
    about: A library as Clojure writes it, `group/artifact` or one name for both.
    private: true
    attrs: {version: its version, profile: the alias or profile that adds it, folder: where it lies in this repository}
  clojure-pom: {about: A POM that depends on Clojure and has no plugin to compile it., private: true}

extractors:
  - id: clojure/cli-project
    files: ['**/deps.edn']
    exclude: &resources ['**/{resources,.clj-kondo}/**']
    emit:
      - {unit: '{file.dir}'}
      - {clojure-project: '{file.dir}'}
      - {manager-sign: clojure-cli, ecosystem: clojure, rank: config}

  - id: clojure/leiningen-project
    files: ['**/project.clj']
    exclude: *resources
    format: edn
    select: $.defproject
    emit:
      - {unit: '{file.dir}', name: '{@[0]}'}
      - {clojure-project: '{file.dir}'}
      - {manager-sign: leiningen, ecosystem: clojure, rank: config}

  - id: clojure/dependency-maps
    files: ['**/{deps,bb}.edn']
    exclude: *resources
    format: edn
    select: ['$[0].deps.*', '$[0].(aliases|tasks).<profile>.(deps|extra-deps|replace-deps).*']
    emit:
      clojure-dependency: '{key}'
      version: "{@['mvn/version'] or @['git/tag'] or @.tag}"
      profile: "{profile or file.stem|is:'bb'}"
      folder: "{@['local/root']|drop:'[.]jar$'|path}"

  - id: clojure/dependency-vectors
    files: ['**/project.clj', '**/shadow-cljs.edn']
    exclude: *resources
    format: edn
    select:
      - $.defproject.(dependencies|plugins)[*]
      - $.defproject.profiles.<profile>.(dependencies|plugins)[*]
      - $.defproject.profiles.<profile>[*].(dependencies|plugins)[*]
      - $[0].dependencies[*]
    emit: {clojure-dependency: '{@[0]}', version: '{@[1]}', profile: "{profile or @.scope|is:'test'}"}

  - id: clojure/poms
    files: ['**/pom.xml']
    gate: org\.clojure
    select: $.project
    lenient: true
    if: "@.dependencies.dependency.groupId|is:'org.clojure' and not @.build.plugins.plugin.artifactId|keep:'clojure'"
    emit: {clojure-pom: '{file}'}

links:
  - id: clojure/publish
    from: clojure-dependency
    let:
      group: '{value|match:"^[^/$]+"}'
      artifact: '{value|replace:"\$.*",""|match:"[^/]+$"}'
      owner: '{group|match:"[^.]+$"}'
      short: '{artifact|replace:"^clj-|-(clj|clojure|core)$",""}'
      namespaces: "{artifact} {artifact|replace:'-','.'} {short} {owner}.{artifact} {owner}.{short|replace:'-','.'}"
    emit:
      - package: '{group}:{artifact}'
        ecosystem: maven
        version: '{version|match:"^v?(\d.*)"}'
        scope: "{profile|drop:'^(prod|production|uberjar|provided|cljs)$' and 'dev' or 'runtime'}"
        local: "{folder and 'true'}"
        imports: "{group != 'org.clojure' and artifact != 'clojure' and namespaces}"
      - {depends: '{folder}'}

  # `clojure -Spom` and `lein pom` write such a POM for other tools to read.
  - id: clojure/exported-pom-is-no-build
    from: manager-sign
    where: {value: maven}
    join: &exported
      - {as: pom, kind: clojure-pom, in: file}
      - {as: project, kind: clojure-project, in: ancestors}
    drop: true

  - {id: clojure/exported-pom-is-no-unit, from: unit, where: {file.name: pom.xml}, join: *exported, drop: true}
  - {id: clojure/exported-pom-declares-nothing, from: package, where: {file.name: pom.xml}, join: *exported, drop: true}

rules:
  - {id: package-managers/clojure-cli, field: tooling.package_managers, value: clojure-cli, name: Clojure CLI (deps.edn),
     url: 'https://clojure.org/reference/clojure_cli', signals: ['manager:clojure-cli']}
  - {id: package-managers/leiningen, field: tooling.package_managers, value: leiningen, name: Leiningen,
     url: 'https://leiningen.org', signals: ['manager:leiningen']}

tests:
  - name: deps-edn
    files:
      deps.edn: |
        {:deps {org.clojure/clojure {:mvn/version "1.12.0"}
                io.github.acme/quill {:git/tag "v2.1.0" :git/sha "0a1b2c3"}
                #_#_cheshire/cheshire {:mvn/version "5.13.0"}
                acme/core {:local/root "core"}}
         :aliases {:test {:extra-deps {lambdaisland/kaocha {:mvn/version "1.91.1392"}}}}}
      export/pom.xml: |
        <project><dependencies>
          <dependency><groupId>org.clojure</groupId><artifactId>clojure</artifactId></dependency>
        </dependencies></project>
      src/pond.clj: "(ns pond (:require [quill.api :as quill]))\n"
    expect:
      matches: [use:io.github.acme:quill == 2.1, 'package:lambdaisland:kaocha[scope=dev]', depends:core]
      no_facts: {package: ['cheshire:cheshire']}
      units: ['.']
      asserted: [clojure-cli]
      not_asserted: [maven]
      majors: {clojure: 1}

  - name: leiningen-and-shadow-cljs
    files:
      project.clj: |
        (defproject pond "0.1.0"
          :dependencies [[compojure "1.7.1" :exclusions [ring/ring-core]]]
          :profiles {:dev {:dependencies [[midje "1.10.10"]]}})
      shadow-cljs.edn: '{:dependencies [[reagent "1.2.0"]]}'
    expect:
      matches: [package:compojure:compojure == 1.7, 'package:midje:midje[scope=dev]', package:reagent:reagent]
      no_facts: {package: ['ring:ring-core']}
      asserted: [leiningen]
