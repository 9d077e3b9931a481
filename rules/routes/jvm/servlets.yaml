# yaml-language-server: $schema=../../../docs/pack.schema.json
# The URL pattern of the servlet that dispatches to Spring's controllers or to JAX-RS resources.
defaults:
  roles: [source]

kinds:
  servlet-dispatcher:
    about: The name of such a servlet in web.xml.
    private: true
    attrs: &family {family: whose routes it serves}
  servlet-mapping:
    about: A URL pattern in web.xml.
    private: true
    attrs: {servlet: whose it is}
  servlet-pattern:
    about: A URL pattern of such a servlet.
    private: true
    attrs: *family

extractors:
  - id: servlets/dispatchers
    files: &descriptor ['**/WEB-INF/web.xml']
    lenient: true
    select: $.web-app.servlet
    let: {class: '{@.servlet-class|trim or @.servlet-name|trim}'}
    emit:
      - {servlet-dispatcher: &name '{@.servlet-name|trim}', family: spring, if: "{class|keep:'\\.DispatcherServlet$'}"}
      - servlet-dispatcher: *name
        family: jax-rs
        if: "{class|keep:'\\.(ServletContainer|HttpServlet(30)?Dispatcher|ws\\.rs\\.core\\.Application)$'}"

  - id: servlets/mappings
    files: *descriptor
    lenient: true
    select: $.web-app.servlet-mapping
    emit: {servlet-mapping: '{@.url-pattern|trim}', servlet: *name}

  - id: servlets/jersey-in-jetty
    languages: [java, kotlin]
    mentions: ServletContainer
    call:
      name: addServlet
      args: {0: $SERVLET, 1: $PATTERN}
      any: [{has: ServletContainer}, {function: {has: {variable: {name: $HOLDER, has: ServletContainer}}}}]
    if: not HOLDER or HOLDER == SERVLET
    emit: {servlet-pattern: '{PATTERN|text}', family: jax-rs}

links:
  - id: servlets/patterns
    from: servlet-mapping
    join: {as: dispatcher, kind: servlet-dispatcher, on: {value: '{servlet}'}, in: file}
    emit: {servlet-pattern: '{value}', family: '{dispatcher.family}'}

  # Only a pattern such as `/api/*` is a prefix. With several, nothing says which servlet has a class.
  - id: servlets/prefixes
    after: [jax-rs/paths, spring/prefix-controllers]
    from: jvm-endpoint
    join: {as: servlet, kind: servlet-pattern, on: {unit: '{controller_unit}', family: '{family}'}, in: repo, take: list}
    let: {base: "{servlet.value|expand|match:'^(/.+)/\\*$'|first}", several: '{servlet.value|distinct|count > 1}'}
    if: base
    set:
      value: "{several and '/' or base}/{value}"
      why: "{several and 'its servlet has one of several URL patterns'}"

tests:
  - name: servlet-patterns
    why: A mapping overrides the application's own path, and another servlet's says nothing.
    files:
      shop/build.gradle: &build "dependencies { implementation 'org.glassfish.jersey.core:jersey-server:3.1.0' }"
      shop/src/main/webapp/WEB-INF/web.xml: |
        <web-app>
          <servlet><servlet-name>rest</servlet-name><servlet-class>org.glassfish.jersey.servlet.ServletContainer</servlet-class></servlet>
          <servlet><servlet-name>mvc</servlet-name>
            <servlet-class>org.springframework.web.servlet.DispatcherServlet</servlet-class></servlet>
          <servlet-mapping><servlet-name>files</servlet-name><url-pattern>/files/*</url-pattern></servlet-mapping>
          <servlet-mapping><servlet-name>rest</servlet-name><url-pattern>/rest/*</url-pattern></servlet-mapping>
          <servlet-mapping><servlet-name>mvc</servlet-name><url-pattern>/</url-pattern></servlet-mapping>
        </web-app>
      shop/src/main/java/Carts.java: |
        import jakarta.ws.rs.*;
        import org.springframework.web.bind.annotation.*;
        @ApplicationPath("/own") class App {}
        @Path("carts") class Carts { @GET String all() { return ""; } }
        @Controller class Home { @GetMapping("/home") void show() {} }
      blog/build.gradle: *build
      blog/src/main/java/Main.java: |
        import jakarta.ws.rs.*;
        @Path("posts") class Posts { @GET String all() { return ""; } }
        class Main {
          void start() {
            var rest = new ServletHolder(new ServletContainer(config));
            context.addServlet(rest, "/api/*");
            context.addServlet(metrics, "/metrics/*");
          }
        }
      wiki/build.gradle: *build
      wiki/src/main/java/Main.java: |
        import jakarta.ws.rs.*;
        @Path("pages") class Pages { @GET String all() { return ""; } }
        class Main {
          void start() {
            context.addServlet(ServletContainer.class, "/v1/*");
            context.addServlet(ServletContainer.class, "/v2/*");
          }
        }
    expect:
      facts: {route: [/rest/carts, /home, /api/posts]}
      no_facts: {route: [/files/carts, /rest/own/carts, /rest/home, /metrics/posts, /v1/pages]}
      matches: ['route:/pages[partial=true]']
