# yaml-language-server: $schema=../../docs/pack.schema.json
# Server frameworks for the JVM and .NET.
rules:
  - id: frameworks/akka
    field: stack.frameworks
    value: akka
    name: Akka
    url: https://akka.io
    signals:
      - maven:com.typesafe.akka:*

  - id: frameworks/aspire
    field: stack.frameworks
    value: aspire
    name: Aspire
    url: https://aspire.dev
    signals:
      - package:Aspire.{AppHost.Sdk,Hosting.AppHost}
      - code:"DistributedApplication.CreateBuilder"

  - id: frameworks/aspnet
    field: stack.frameworks
    value: aspnet
    name: ASP.NET (.NET Framework)
    url: https://dotnet.microsoft.com/apps/aspnet
    version: none
    signals:
      - dotnet:System.Web.{Mvc,Http,UI}

  - id: frameworks/aspnetcore
    field: stack.frameworks
    value: aspnetcore
    name: ASP.NET Core
    url: https://dotnet.microsoft.com/apps/aspnet
    version: >-
      package:Microsoft.NET.Sdk.Web or package:Microsoft.AspNetCore.{App,All} or package:Microsoft.AspNetCore or runtime:dotnet >= 5
    signals:
      - configured(package:Microsoft.NET.Sdk.Web)
      - package:Microsoft.AspNetCore.{App,All}
      # Not the whole namespace: clients use its SignalR, Components and DataProtection parts.
      - dotnet:Microsoft.AspNetCore.{Builder,Hosting,Http,Mvc,Routing}[value!~Connections]
      - code:"WebApplication.CreateBuilder"
      - code:"WebApplication.CreateSlimBuilder"

  - id: frameworks/blazor
    field: stack.frameworks
    value: blazor
    name: Blazor
    url: https://dotnet.microsoft.com/apps/aspnet/web-apps/blazor
    signals:
      - configured(package:Microsoft.NET.Sdk.BlazorWebAssembly)
      - used(path:**/*.razor)

  - id: frameworks/dropwizard
    field: stack.frameworks
    value: dropwizard
    name: Dropwizard
    url: https://www.dropwizard.io
    signals:
      - package:io.dropwizard:dropwizard-core
      - jvm:io.dropwizard.{core,Application,setup}

  - id: frameworks/grails
    field: stack.frameworks
    value: grails
    name: Grails
    url: https://grails.org
    signals:
      - path:grails-app/conf/application.{yml,groovy}

  - id: frameworks/jakarta-rest
    field: stack.frameworks
    value: jakarta-rest
    name: Jakarta REST (JAX-RS)
    url: https://jakarta.ee/specifications/restful-ws
    signals:
      - jvm:{jakarta,javax}.ws.rs.Path

  - id: frameworks/javalin
    field: stack.frameworks
    value: javalin
    name: Javalin
    url: https://javalin.io
    signals:
      - package:io.javalin:javalin
      - jvm:io.javalin

  - id: frameworks/ktor
    field: stack.frameworks
    value: ktor
    name: Ktor (server)
    url: https://ktor.io
    signals:
      - package:io.ktor:ktor-server-*
      - jvm:io.ktor.{server,application,routing}

  - id: frameworks/micronaut
    field: stack.frameworks
    value: micronaut
    name: Micronaut
    url: https://micronaut.io
    version: package:io.micronaut.platform:micronaut-{parent,platform} or package:io.micronaut:*
    signals:
      - package:io.micronaut:*
      - jvm:io.micronaut

  - id: frameworks/pekko
    field: stack.frameworks
    value: pekko
    name: Apache Pekko
    url: https://pekko.apache.org
    signals:
      - maven:org.apache.pekko:*

  - id: frameworks/play
    field: stack.frameworks
    value: play
    name: Play Framework
    url: https://www.playframework.com
    signals:
      - package:{org.playframework,com.typesafe.play}:play{,_*}
      - jvm:play.{api.mvc,mvc}

  - id: frameworks/quarkus
    field: stack.frameworks
    value: quarkus
    name: Quarkus
    url: https://quarkus.io
    version: package:io.quarkus*:quarkus-{bom,universe-bom} or package:plugin:io.quarkus or package:io.quarkus*:quarkus-maven-plugin or package:io.quarkus:*
    signals:
      - jvm:io.quarkus
      # Extensions start themselves, and the code may import only Jakarta APIs.
      - package:io.quarkus:*[role_in_build!=bom]
      - configured(package:{io.quarkus:*,plugin:io.quarkus}) and given(source:{java,kotlin,scala})

  - id: frameworks/spring
    field: stack.frameworks
    value: spring
    name: Spring Framework
    url: https://spring.io/projects/spring-framework
    unless: inherited(package:{org.springframework.boot:*,plugin:org.springframework.boot}) or repo(jvm:org.springframework.boot)
    signals:
      - package:org.springframework:spring-{context,webmvc,webflux,core}
      - jvm:org.springframework.{beans,context,stereotype,web}
      - bundled-jar:spring{,-core}

  - id: frameworks/spring-boot
    field: stack.frameworks
    value: spring-boot
    name: Spring Boot
    url: https://spring.io/projects/spring-boot
    version: package:plugin:org.springframework.boot or package:org.springframework.boot:*
    signals:
      - jvm:org.springframework.boot
      - package:org.springframework.boot:spring-boot-starter*[role_in_build!=parent]
      # Starters configure themselves, so a module's code may import only Spring itself.
      - >-
        package:{org.springframework.boot:*,plugin:org.springframework.boot}[role_in_build!=bom] and (jvm:org.springframework
        or path:src/main/resources/application*.{properties,yml,yaml})
      - configured(package:org.springframework.boot:spring-boot-{starter-parent,maven-plugin} or package:plugin:org.springframework.boot)

  - id: frameworks/struts
    field: stack.frameworks
    value: struts
    name: Apache Struts
    url: https://struts.apache.org
    signals:
      - package:org.apache.struts:struts2-core
      - jvm:{org.apache.struts2,org.apache.struts,com.opensymphony.xwork2}
      - package:{org.apache.struts:struts-core,struts:struts}
      - bundled-jar:struts{,-core,2-core}
      - path:**/{struts,struts-config}.xml

  - id: frameworks/vaadin
    field: stack.frameworks
    value: vaadin
    name: Vaadin
    url: https://vaadin.com
    signals:
      - package:com.vaadin:vaadin{,-core,-spring-boot-starter}
      - jvm:com.vaadin

  - id: frameworks/vertx
    field: stack.frameworks
    value: vertx
    name: Eclipse Vert.x
    url: https://vertx.io
    signals:
      - package:io.vertx:vertx-{core,web}
      - jvm:io.vertx

tests:
  - name: spring-boot-module-without-a-boot-import
    files:
      build.gradle: |
        dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.1' }
      src/main/java/shop/Orders.java: "package shop;\nimport org.springframework.web.bind.annotation.RestController;\n"
    expect: {levels: {spring-boot: high}, not_asserted: [spring], majors: {spring-boot: 3}}

  - name: spring-without-boot
    files:
      build.gradle: |
        dependencies { implementation 'org.springframework:spring-webmvc:5.3.39' }
      src/main/java/shop/Orders.java: "package shop;\nimport org.springframework.web.bind.annotation.RestController;\n"
    expect: {asserted: [spring], not_asserted: [spring-boot], majors: {spring: 5}}

  - name: quarkus-with-only-jakarta-imports
    files:
      build.gradle: |
        plugins { id 'io.quarkus' version '3.17.0' }
        dependencies { implementation 'io.quarkus:quarkus-rest' }
      src/main/java/shop/Orders.java: "package shop;\nimport jakarta.ws.rs.Path;\n"
    expect: {asserted: [quarkus, jakarta-rest], majors: {quarkus: 3}}

  - name: starters-with-no-code
    files:
      build.gradle: |
        dependencies {
          implementation 'io.quarkus:quarkus-rest:3.17.0'
          implementation 'org.springframework.boot:spring-boot-starter-web:3.4.1'
        }
    expect: {levels: {quarkus: low, spring-boot: low}}

  - name: aspnetcore-and-blazor-by-sdk
    files:
      Api/Api.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup></Project>
      Api/Program.cs: "var app = WebApplication.CreateBuilder(args).Build();\n"
      Ui/Ui.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.BlazorWebAssembly"><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>
      Ui/App.razor: '<h1>Shop</h1>'
    expect: {levels: {aspnetcore: high, blazor: high}, not_asserted: [Api=blazor], majors: {aspnetcore: 8, blazor: 9}}

  - name: a-signalr-client-is-not-aspnetcore
    files:
      Cli.csproj: |
        <Project Sdk="Microsoft.NET.Sdk">
          <ItemGroup><PackageReference Include="Microsoft.AspNetCore.SignalR.Client" Version="8.0.0" /></ItemGroup>
        </Project>
      Program.cs: "using Microsoft.AspNetCore.SignalR.Client;\n"
    expect: {not_asserted: [aspnetcore, blazor]}
  - name: aspnetcore-in-a-class-library
    why: The framework ships with the runtime, so the target gives its version.
    files:
      Web.csproj: '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>'
      Auth.cs: "using Microsoft.AspNetCore.Http;\n"
    expect: {majors: {aspnetcore: 9}}
