# yaml-language-server: $schema=../../../docs/pack.schema.json
# Tests of maven.yaml.
tests:
  - name: maven-parent-in-a-sibling-folder
    files:
      pom.xml: '<project><artifactId>all</artifactId><modules><module>parent</module><module>api</module></modules></project>'
      parent/pom.xml: |
        <project>
          <parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.4.1</version></parent>
          <groupId>com.acme</groupId><artifactId>parent</artifactId><version>1.0</version>
          <properties><java.version>1.8</java.version><guava>33.3.1-jre</guava><db.password>not-for-output</db.password></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId><version>${guava}</version></dependency>
            <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka-clients</artifactId><version>3.8.1</version></dependency>
          </dependencies></dependencyManagement>
          <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version><scope>test</scope></dependency></dependencies>
        </project>
      api/pom.xml: |
        <project>
          <parent><groupId>com.acme</groupId><artifactId>parent</artifactId><version>1.0</version></parent>
          <artifactId>api</artifactId>
          <dependencies>
            <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId></dependency>
            <dependency><groupId>${project.groupId}</groupId><artifactId>core</artifactId></dependency>
            <dependency>
              <groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId>
              <exclusions><exclusion><groupId>org.yaml</groupId><artifactId>snakeyaml</artifactId></exclusion></exclusions>
            </dependency>
          </dependencies>
        </project>
      api/src/test/java/ApiTest.java: ''
      core/pom.xml: '<project><groupId>com.acme</groupId><artifactId>core</artifactId></project>'
    expect:
      units: ['.', parent, api, core]
      matches:
        - package:com.google.guava:guava[version_file=parent/pom.xml][version_line=4] == 33
        - package:org.springframework.boot:spring-boot-starter-web == 3.4
        - package:junit:junit[file=api/pom.xml][scope=dev]
        - package:com.acme:core[local=true] and depends:core and runtime:java == 8
      no_facts: {package: ['org.apache.kafka:kafka-clients', 'org.yaml:snakeyaml'], depends: [parent]}
      never_prints: [not-for-output]

  - name: maven-properties-from-any-ancestor
    why: Parents may be any number deep, in any folders, and the nearest one that sets a property wins.
    files:
      p5/pom.xml: |
        <project>
          <groupId>a</groupId><artifactId>p5</artifactId>
          <properties><kafka>${kafka.major}.8.1</kafka><kafka.major>3</kafka.major><jooq>2.0</jooq><g>org.jooq</g><jdk>21</jdk></properties>
        </project>
      p4/pom.xml: '<project><parent><groupId>a</groupId><artifactId>p5</artifactId></parent><artifactId>p4</artifactId></project>'
      p3/pom.xml: |
        <project><parent><relativePath>../p4</relativePath></parent><groupId>a</groupId><artifactId>p3</artifactId>
          <properties><jooq>3.19.15</jooq></properties></project>
      p2/pom.xml: '<project><parent><groupId>a</groupId><artifactId>p3</artifactId></parent><artifactId>p2</artifactId></project>'
      p1/pom.xml: '<project><parent><groupId>a</groupId><artifactId>p2</artifactId></parent><artifactId>p1</artifactId></project>'
      app/pom.xml: |
        <project>
          <parent><groupId>a</groupId><artifactId>p1</artifactId></parent><artifactId>app</artifactId>
          <properties><java.version>${jdk}</java.version></properties>
          <dependencies>
            <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka-clients</artifactId><version>${kafka}</version></dependency>
            <dependency><groupId>${g}</groupId><artifactId>jooq</artifactId><version>${jooq}</version></dependency>
          </dependencies>
        </project>
    expect:
      matches: [package:org.apache.kafka:kafka-clients == 3.8, package:org.jooq:jooq == 3.19, runtime:java == 21]

  - name: maven-boms-and-plugins
    why: A release train's number is not the version of the artifacts in it.
    files:
      pom.xml: |
        <project>
          <artifactId>shop</artifactId>
          <properties><platform.group>io.quarkus.platform</platform.group></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>${platform.group}</groupId><artifactId>quarkus-bom</artifactId><version>3.17.0</version><scope>import</scope></dependency>
            <dependency><groupId>io.projectreactor</groupId><artifactId>reactor-bom</artifactId><version>2024.0.1</version><scope>import</scope></dependency>
          </dependencies></dependencyManagement>
          <dependencies>
            <dependency><groupId>io.quarkus</groupId><artifactId>quarkus-rest</artifactId></dependency>
            <dependency><groupId>io.projectreactor</groupId><artifactId>reactor-core</artifactId></dependency>
          </dependencies>
          <build>
            <pluginManagement><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin></plugins></pluginManagement>
            <plugins><plugin><artifactId>maven-surefire-plugin</artifactId></plugin></plugins>
          </build>
        </project>
    expect:
      matches: [package:io.quarkus:quarkus-rest == 3.17, 'package:org.apache.maven.plugins:maven-surefire-plugin[role_in_build=plugin] == 3.5']
      no_matches: [package:io.projectreactor:reactor-core >= 0]

  - name: maven-4-parent-without-coordinates
    files:
      pom.xml: |
        <project>
          <groupId>com.acme</groupId><artifactId>shop</artifactId><subprojects><subproject>api</subproject></subprojects>
          <dependencies><dependency><groupId>org.jooq</groupId><artifactId>jooq</artifactId><version>3.19.15</version></dependency></dependencies>
        </project>
      api/pom.xml: '<project><parent/><artifactId>api</artifactId></project>'
      tool/pom.xml: '<project><artifactId>tool</artifactId></project>'
    expect:
      matches: ['package:org.jooq:jooq[file=api/pom.xml] == 3.19']
      no_matches: ['package:org.jooq:jooq[file=tool/pom.xml]']

  - name: maven-boot-version-from-its-plugin
    why: Under a parent from outside the repository, Boot's own plugin is the only sign of its version.
    files:
      pom.xml: |
        <project>
          <artifactId>shop</artifactId><properties><maven.compiler.target>11</maven.compiler.target></properties>
          <dependencies>
            <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency>
            <dependency><groupId>org.springframework.kafka</groupId><artifactId>spring-kafka</artifactId></dependency>
          </dependencies>
          <build><plugins>
            <plugin><groupId>org.springframework.boot</groupId><artifactId>spring-boot-maven-plugin</artifactId><version>2.7.18</version></plugin>
          </plugins></build>
        </project>
    expect:
      matches: ['package:*:spring-boot-starter-web == 2.7', runtime:java == 11]
      no_matches: ['package:*:spring-kafka >= 0']

  - name: managed-coordinates-with-properties
    files:
      base/pom.xml: <project><groupId>o</groupId><artifactId>base</artifactId><properties><far>org.far</far></properties></project>
      middle/pom.xml: <project><parent><groupId>o</groupId><artifactId>base</artifactId></parent><artifactId>middle</artifactId></project>
      team/pom.xml: <project><parent><groupId>o</groupId><artifactId>middle</artifactId></parent><artifactId>team</artifactId></project>
      app/pom.xml: |
        <project><parent><groupId>o</groupId><artifactId>team</artifactId></parent><artifactId>app</artifactId>
          <properties><near>org.near</near></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>${near}</groupId><artifactId>ink</artifactId><version>2.1</version></dependency>
            <dependency><groupId>${far}</groupId><artifactId>pen</artifactId><version>3.4</version></dependency>
          </dependencies></dependencyManagement>
          <dependencies>
            <dependency><groupId>org.near</groupId><artifactId>ink</artifactId></dependency>
            <dependency><groupId>org.far</groupId><artifactId>pen</artifactId></dependency>
          </dependencies>
        </project>
    expect: {matches: ['package:org.near:ink[version=2.1]', 'package:org.far:pen[version=3.4]']}

  - name: maven-optional-profiles-and-processors
    files:
      pom.xml: |
        <project>
          <properties><maven.compiler.release>${jdk}</maven.compiler.release><jdk>17</jdk></properties>
          <dependencies>
            <dependency><groupId>org.ink</groupId><artifactId>ink</artifactId><version>${ink}</version><optional>true</optional></dependency>
            <dependency><groupId>org.pen</groupId><artifactId>pen</artifactId><version>[2.0,3.0)</version></dependency>
          </dependencies>
          <profiles>
            <profile><id>old</id><properties><ink>1.0</ink></properties></profile>
            <profile><id>new</id><activation><activeByDefault>true</activeByDefault></activation><properties><ink>4.0</ink></properties></profile>
          </profiles>
          <build><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><configuration><annotationProcessorPaths>
            <path><groupId>org.nib</groupId><artifactId>nib</artifactId></path>
          </annotationProcessorPaths></configuration></plugin></plugins></build>
        </project>
    expect:
      matches:
        - package:org.ink:ink[optional=true] == 4 and package:org.pen:pen[version_kind=minimum] == 2 and package:org.nib:nib[scope=dev]
        - runtime:java[version_kind=minimum] == 17
