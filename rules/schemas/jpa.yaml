# yaml-language-server: $schema=../../docs/pack.schema.json
# JPA entities and their tables. Spring Boot puts every name in snake case; elsewhere it stays as written.
rewrites:
  spring-words:
    - &hump ['([a-z0-9])([A-Z][a-z0-9])', '${1}_${2}']
    - *hump

extractors:
  - id: jpa/naming-strategy
    files: ['**/application*.{properties,yaml,yml}']
    roles: [source]
    within: text
    regex: '(?<strategy>PhysicalNamingStrategyStandardImpl|CamelCaseToUnderscoresNamingStrategy|PhysicalNamingStrategySnakeCaseImpl)'
    emit: {jpa-naming: "{strategy|keep:'Standard'|then:'as-written'|or:'snake'}"}

  - id: jpa/classes
    languages: &jvm [java, kotlin]
    roles: [source]
    mentions: &persistence '(javax|jakarta)\.persistence'
    regex: |-
      (?x) (?<head> @(?:\w+\.persistence\.)?(?:Entity|Table|MappedSuperclass|Inheritance) \b (?s:.*?) ) [\s)] class \s+ (?<name>\w+) (?:<[^{(]*?>)?
      (?: \s+extends\s+ (?<base>\w+) | (?:\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))? \s*:\s* (?<kotlin_base>\w+) )?
    where: {head: '(?s).*[@.](Entity|MappedSuperclass)\b.*'}
    let:
      table: '{head|match:''[@.]Table\s*(\((?:[^()]|\([^()]*\))*\))''|rewrite:''outer-arguments''|match:''\bname\s*=\s*([^,)]+)''|first}'
      entity: '{head|match:''[@.]Entity\s*\(\s*name\s*=\s*([^,)]+)''}'
    emit:
      orm-class: '{name}'
      family: jpa
      orm: hibernate
      bases: '{base|or:kotlin_base}'
      abstract: "{head|keep:'MappedSuperclass'|then:'true'}"
      strategy: "{head|match:'JOINED|TABLE_PER_CLASS'|first}"
      table: "{table|or:entity|rewrite:'table-argument'}"

  - id: jpa/join-tables
    languages: *jvm
    roles: [source]
    mentions: *persistence
    gate: 'JoinTable|CollectionTable|SecondaryTable'
    regex: '@(?:JoinTable|CollectionTable|SecondaryTable)\s*\('
    extent: braces
    emit: {jpa-table: '{block|rewrite:''outer-arguments''|match:''\bname\s*=\s*([^,)]+)''|first|rewrite:''table-argument''}'}

  # The owning side of a relation with no @JoinTable still has one.
  - id: jpa/implicit-joins
    languages: [java]
    roles: [source]
    mentions: *persistence
    gate: ManyToMany
    regex: '(?<head>(?:@\w+(?:\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))?\s+)+)(?:\w+\s+)*\w+<(?<target>\w+)>\s+(?<field>\w+)\s*[;=]'
    where: {head: '.*@ManyToMany.*'}
    unless: {head: '.*(mappedBy|@JoinTable).*'}
    emit: {jpa-join: '{field}', target: '{target}'}

links:
  - id: jpa/spring-naming
    from: package
    where: {value: 'org\.springframework\.boot:.*|plugin:org\.springframework\.boot'}
    emit: {jpa-spring: snake}

  # A subclass shares its parent's table unless the hierarchy says otherwise.
  - id: jpa/entities
    from: orm-class
    where: {orm: hibernate}
    unless: {abstract: '.+'}
    emit:
      - {model: '{value}', orm: hibernate}
      - {jpa-table: '{table|or:value}', unless: "{strategy|or:derived|is:'yes'}", implied: "{table|or:'true'|is:'true'}"}

  # Spring Boot names it after the owner's table and the field, Hibernate after the two tables.
  - id: jpa/joined
    from: jpa-join
    join:
      - {as: owner, kind: orm-class, on: {orm: hibernate}, unless: {owner.abstract: '.+'}, in: file}
      - {as: other, kind: orm-class, on: {value: '{target}', orm: hibernate}, take: optional}
      - {as: spring, kind: jpa-spring, in: units, take: optional}
    emit:
      jpa-table: "{owner.table|or:owner.value|rewrite:'table-name'}_{spring.value|then:value|or:other.table|or:target|rewrite:'table-name'}"
      implied: 'true'

  - id: jpa/constants
    from: jpa-table
    fill: {attrs: [value], pattern: '<(?<name>\w+)>', kind: table-constant, in: file}

  - id: jpa/tables
    from: jpa-table
    join:
      - {as: setting, kind: jpa-naming, in: units, take: optional}
      - {as: spring, kind: jpa-spring, in: units, take: optional}
    let: {snake: "{value|rewrite:'spring-words'|lower}"}
    emit:
      declared-table: "{setting.value|or:spring.value|is:'snake'|then:snake|or:value}"
      implied: '{implied}'
      orm: hibernate
      authority: source
      form: models

tests:
  - name: jpa-under-spring-boot
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-data-jpa' }\n"
      src/main/java/shop/Model.java: |
        import jakarta.persistence.*;
        @MappedSuperclass
        abstract class Stamped {}
        @Entity
        @EntityListeners(Audit.class)
        class OrderLine extends Stamped {
            @ManyToMany
            @JoinTable(joinColumns = @JoinColumn(name = "line_id"), name = "line_tags")
            Set<Tag> tags;
        }
        @Entity
        class GiftLine extends OrderLine {}
      src/main/kotlin/shop/Tag.kt: |
        import jakarta.persistence.*
        @Entity
        @Table(indexes = [Index(name = "by_text")], name = "labels")
        data class Tag(@Id val id: Long)
    expect:
      facts: {table: [order_line, line_tags, labels], model: [OrderLine, GiftLine, Tag]}
      no_facts: {table: [stamped, gift_line, line_id, by_text, tag]}
  - name: jpa-with-standard-naming
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-data-jpa' }\n"
      src/main/resources/application.properties: |
        spring.jpa.hibernate.naming.physical-strategy=org.hibernate.boot.model.naming.PhysicalNamingStrategyStandardImpl
      src/main/java/shop/OrderLine.java: |
        import jakarta.persistence.*;
        @Entity
        public class OrderLine {
            @ManyToMany
            private Set<Tag> tags;
            @ManyToMany(mappedBy = "lines")
            private Set<Parcel> parcels;
        }
    expect:
      facts: {table: [OrderLine, OrderLine_tags]}
      no_facts: {table: [order_line, OrderLine_parcels]}
