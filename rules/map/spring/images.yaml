# yaml-language-server: $schema=../../../docs/pack.schema.json
# The images that Maven and Gradle plugins build, which tie a compose service or a workload to its code.
kinds:
  jvm-image-name: {about: An image's name as a build file has it., private: true}
  jvm-image-property: {about: A property that may stand in an image's name., private: true, attrs: {text: its value}}
  jvm-built-image: {about: The image of one application., private: true, attrs: {name: the application}}

extractors:
  - id: spring-map/maven-images
    files: &poms ['**/pom.xml']
    lenient: true
    select:
      - $.project..plugin..configuration.(imageName|repository)
      - $.project..plugin..configuration.to.image
      - $.project..plugin..configuration.image.name
      - $.project..plugin..configuration.images.image.name
      - $.project..properties['spring-boot.build-image.imageName']
      - $.project..properties['jib.to.image']
    emit: {jvm-image-name: '{value}'}

  - id: spring-map/maven-image-properties
    files: *poms
    lenient: true
    select: [$.project.artifactId, $.project..properties.*]
    where: {key: '(?i)artifactId|.*(?:image|docker|registry|repo|prefix|name).*', value: '[\w./:${}-]+'}
    unless: {key: '(?i).*(?:passw|secret|token|user).*'}
    emit: {jvm-image-property: "{key == 'artifactId' and 'project.artifactId' or key}", text: '{value}'}

  - id: spring-map/gradle-images
    files: ['**/build.gradle', '**/build.gradle.kts']
    section: {from: '\b(?:jib|[bB]ootBuildImage|docker)\b[^{\n]*\{', extent: braces}
    regex: '(?:\bto\s*\{[^{}]*?\bimage|\bto\.image|\bimageName|^[ \t]*name)(?:\.set\(|[ \t]*=?[ \t]*)["''](?<name>[^"''\n]+)'
    emit: {jvm-image-name: "{name|replace:'\\$(project\\.\\w+)','$${$1}'}"}

links:
  - id: spring-map/image-of-application
    from: spring-app
    join: {as: image, kind: jvm-image-name, in: ancestors}
    emit: {jvm-built-image: '{image.value}', name: '{value}'}

  - id: spring-map/image-properties
    from: jvm-built-image
    fill: {attrs: [value], pattern: '\$\{(?<name>[^}]+)\}', kind: jvm-image-property, in: ancestors}

  - id: spring-map/images
    from: jvm-built-image
    let:
      folder: "{unit|split:'/'|last}"
      named: "{value|replace:'\\$\\{(?:project\\.)?(?:name|artifactId)\\}','%s'|printf:folder or value}"
      image: "{named|replace:':[^/]*$',''|drop:'\\$'}"
    if: image
    emit: {service: '{name}', rank: '60', folder: '{unit}', group: '{unit} application', image: '{image}'}

tests:
  - name: a-built-image-ties-a-service-to-its-code
    files:
      compose.yaml: 'services: {one: {image: acme/shop-basket}, two: {image: ''acme/warehouse:1''}}'
      cart/pom.xml: |
        <project><artifactId>basket</artifactId>
          <properties><image.org>acme</image.org><image.prefix>${image.org}/shop</image.prefix></properties>
          <build><plugins><plugin><configuration>
            <imageName>${image.prefix}-${project.artifactId}</imageName>
          </configuration></plugin></plugins></build>
        </project>
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      stock/build.gradle: 'jib { to { image = ''acme/warehouse'' } }'
      stock/src/main/java/App.java: '@SpringBootApplication class App {}'
    expect:
      nodes: [one, two]
