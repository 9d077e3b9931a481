# yaml-language-server: $schema=../../docs/pack.schema.json
# Java EE and the web frameworks of its time.
kinds:
  bundled-jar: {about: A library that is kept in the repository as a jar., attrs: {version: from its file name}}

extractors:
  - id: java-ee/bundled-jars
    files: ['**/{lib,libs}/**/*.jar']
    path: '(?<name>[^/]+?)-(?<version>\d+(?:\.\d+)+)[^/]*\.jar$'
    emit: {bundled-jar: '{name}', version: '{version}', evidence: listed}

rules:
  - id: frameworks/camel
    field: stack.frameworks
    value: camel
    name: Apache Camel
    url: https://camel.apache.org
    signals: package:org.apache.camel:camel-core or jvm:org.apache.camel

  - id: frameworks/ejb
    field: stack.frameworks
    value: ejb
    name: Enterprise JavaBeans
    url: https://jakarta.ee/specifications/enterprise-beans
    signals: jvm:{javax,jakarta}.ejb or path:**/ejb-jar.xml

  - id: frameworks/gwt
    field: stack.frameworks
    value: gwt
    name: GWT
    url: https://www.gwtproject.org
    signals: package:{com.google.gwt,org.gwtproject}:gwt-user or jvm:com.google.gwt or path:**/*.gwt.xml

  - id: frameworks/jax-ws
    field: stack.frameworks
    value: jax-ws
    name: JAX-WS (SOAP)
    url: https://jakarta.ee/specifications/xml-web-services
    signals: jvm:{javax,jakarta}.{jws,xml.ws}

  - id: frameworks/jms
    field: stack.libraries
    value: jms
    name: Jakarta Messaging (JMS)
    url: https://jakarta.ee/specifications/messaging
    signals: jvm:{javax,jakarta,org.springframework}.jms

  - id: frameworks/jsf
    field: stack.frameworks
    value: jsf
    name: JavaServer Faces
    url: https://jakarta.ee/specifications/faces
    signals: jvm:{javax,jakarta}.faces or path:**/faces-config.xml

  - id: frameworks/jsp
    field: stack.frameworks
    value: jsp
    name: JavaServer Pages
    url: https://jakarta.ee/specifications/pages
    signals: used(path:**/*.{jsp,jspx})

  - id: frameworks/osgi
    field: stack.frameworks
    value: osgi
    name: OSGi
    url: https://www.osgi.org
    signals: jvm:org.osgi.{framework,service}

  - id: frameworks/primefaces
    field: stack.libraries
    value: primefaces
    name: PrimeFaces
    url: https://www.primefaces.org
    signals:
      - package:org.primefaces:primefaces
      - configured(package:org.primefaces:primefaces) and given(path:**/*.xhtml)
      - jvm:org.primefaces

  - id: frameworks/servlets
    field: stack.frameworks
    value: servlets
    name: Java Servlets
    url: https://jakarta.ee/specifications/servlet
    signals:
      # Not the whole package: every framework above it hands out its requests and filters.
      - jvm:{javax,jakarta}.servlet.{http.HttpServlet,annotation.WebServlet}
      - code:"extends HttpServlet"
      - path:**/WEB-INF/web.xml

  - id: frameworks/spring-batch
    field: stack.frameworks
    value: spring-batch
    name: Spring Batch
    url: https://spring.io/projects/spring-batch
    signals: jvm:org.springframework.batch

  - id: frameworks/spring-mvc
    field: stack.frameworks
    value: spring-mvc
    name: Spring MVC
    url: https://docs.spring.io/spring-framework/reference/web/webmvc.html
    version: package:org.springframework:spring-webmvc or bundled-jar:spring-webmvc
    unless: inherited(package:{org.springframework.boot:*,plugin:org.springframework.boot}) or repo(jvm:org.springframework.boot)
    signals:
      - jvm:org.springframework.web.servlet
      - (package:org.springframework:spring-webmvc or bundled-jar:spring-webmvc) and jvm:org.springframework.web.bind

  - id: frameworks/swing
    field: stack.frameworks
    value: swing
    name: Swing
    url: https://docs.oracle.com/javase/tutorial/uiswing
    signals:
      # Servers borrow its text and tree models, so a widget must be among the imports.
      - jvm:javax.swing{,.J*}[value~"swing(\.J|$)"]

  - id: frameworks/swt
    field: stack.frameworks
    value: swt
    name: Eclipse SWT
    url: https://eclipse.dev/eclipse/swt
    signals: jvm:org.eclipse.swt

  - id: frameworks/tapestry
    field: stack.frameworks
    value: tapestry
    name: Apache Tapestry
    url: https://tapestry.apache.org
    signals: jvm:org.apache.tapestry{,5}

  - id: frameworks/tiles
    field: stack.libraries
    value: tiles
    name: Apache Tiles
    url: https://tiles.apache.org
    signals: jvm:org.apache.tiles or path:**/WEB-INF/**/tiles{,-defs}.xml

  - id: frameworks/velocity
    field: stack.libraries
    value: velocity
    name: Apache Velocity
    url: https://velocity.apache.org
    signals: package:org.apache.velocity:velocity{,-engine-core} or jvm:org.apache.velocity

  - id: frameworks/wicket
    field: stack.frameworks
    value: wicket
    name: Apache Wicket
    url: https://wicket.apache.org
    signals: package:org.apache.wicket:wicket{,-core} or jvm:org.apache.wicket

tests:
  - name: an-ant-era-web-application
    files:
      web/WEB-INF/lib/struts-core-1.3.10.jar: ''
      web/WEB-INF/struts-config.xml: '<struts-config/>'
      web/orders.jsp: '<h1>Orders</h1>'
      src/shop/Export.java: "import javax.servlet.http.*;\nimport javax.ejb.EJB;\nclass Export extends HttpServlet {}\n"
    expect: {asserted: [struts, jsp, servlets, ejb], majors: {struts: 1}}
  - name: what-spring-boot-hands-out
    files:
      src/main/java/shop/Pages.java: |
        import jakarta.servlet.http.HttpServletRequest;
        import javax.swing.text.html.HTML;
        import org.springframework.boot.SpringApplication;
        import org.springframework.web.servlet.ModelAndView;
        class Pages extends HttpServletRequestWrapper {}
    expect: {not_asserted: [servlets, spring-mvc, swing]}
