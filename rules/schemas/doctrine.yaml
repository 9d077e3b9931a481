# yaml-language-server: $schema=../../docs/pack.schema.json
# Doctrine's entities and their tables, from attributes, annotations or XML mappings.
extractors:
  - id: doctrine/naming-strategy
    files: ['**/config/**/doctrine.{yaml,yml,php}', '**/config/config.{yaml,yml}']
    roles: [source]
    within: text
    regex: 'naming_strategy\.underscore'
    emit: {doctrine-naming: underscore}

  # Annotations are comments, so the text is read as it is and a mapping must start its line.
  - id: doctrine/classes
    languages: [php]
    roles: [source]
    mentions: 'Doctrine\\ORM\\Mapping|@(ORM\\)?Entity'
    within: raw
    regex: |-
      (?x) ^[\x20\t]* (?<head> (?:\#\[|/?\*+\s*@) (?:\w+\\)? (?:Entity|Table|MappedSuperclass|InheritanceType) \b (?s:.*?) )
      ^[\x20\t]* (?:(?:final|abstract|readonly)\s+)* class \s+ (?<name>\w+) (?:\s+extends\s+(?:[\w\\]*\\)?(?<base>\w+))?
    where: {head: '(?s).*\b(Entity|MappedSuperclass)\b.*'}
    emit:
      orm-class: '{name}'
      family: doctrine
      orm: doctrine
      bases: '{base}'
      abstract: "{head|keep:'MappedSuperclass'|then:'true'}"
      strategy: "{head|match:'SINGLE_TABLE|JOINED'|first}"
      table: '{head|match:''\bTable(\((?:[^()]|\([^()]*\))*\))''|rewrite:''outer-arguments''|match:''(?:\A|\bname\s*[:=])\s*([^,\s)=:]+(?:::\w+)?)\s*[,)]''|first|rewrite:''table-argument''}'

  - id: doctrine/join-tables
    languages: [php]
    roles: [source]
    mentions: 'Doctrine\\ORM\\Mapping'
    gate: ManyToMany
    within: raw
    regex: '^[ \t]*(?<head>(?:#\[|/?\*+\s*@)(?:\w+\\)?(?:ManyToMany|JoinTable)\b(?s:.*?))\b(?:private|protected|public)\s'
    unless: {head: '(?s).*mappedBy.*'}
    emit:
      doctrine-join: '{head|match:''targetEntity\s*[:=]\s*["\x27]?(?:[\w\\]*\\)?(\w+)''|first|or:''-''}'
      table: '{head|match:''JoinTable\([\s*]*(?:name\s*[:=]\s*)?["\x27]([\w.`]+)''|first}'

  - id: doctrine/xml-entities
    files: ['**/*.orm.xml', '**/*.dcm.xml']
    roles: [source]
    lenient: true
    select: $.doctrine-mapping.entity
    emit: {orm-class: '{@.@name|match:''\w+$''}', family: doctrine, orm: doctrine, table: '{@.@table}'}

links:
  - id: doctrine/tables
    from: orm-class
    where: {orm: doctrine}
    unless: {abstract: '.+'}
    join:
      - {as: underscore, kind: doctrine-naming, take: optional}
    let:
      snake: "{value|replace:'([a-z0-9])([A-Z])','${1}_${2}'|lower}"
      default: '{underscore.value|then:snake|or:value}'
    emit:
      - {model: '{value}', orm: doctrine}
      - declared-table: '{table|or:default}'
        unless: "{derived|then:strategy|is:'SINGLE_TABLE'}"
        implied: "{table|or:'true'|is:'true'}"
        orm: doctrine
        authority: source
        form: models

  - id: doctrine/joined
    from: doctrine-join
    join:
      - {as: owner, kind: orm-class, on: {orm: doctrine}, in: file}
      - {as: underscore, kind: doctrine-naming, take: optional}
    let:
      pair: "{owner.value}_{value|not:'-'|not:'self'}"
      snake: "{pair|replace:'([a-z0-9])([A-Z])','${1}_${2}'}"
      default: '{underscore.value|then:snake|or:pair|lower}'
    emit: {declared-table: '{table|or:default}', implied: "{table|or:'true'|is:'true'}", orm: doctrine, authority: source, form: models}

tests:
  - name: doctrine-entities
    files:
      config/packages/doctrine.yaml: "doctrine:\n  orm:\n    naming_strategy: doctrine.orm.naming_strategy.underscore_number_aware\n"
      config/doctrine/Coupon.orm.xml: '<doctrine-mapping><entity name="App\Entity\Coupon" table="vouchers"/></doctrine-mapping>'
      src/Entity/BlogPost.php: |
        <?php
        use Doctrine\ORM\Mapping as ORM;
        #[ORM\Entity(repositoryClass: BlogPostRepository::class)]
        #[ORM\InheritanceType('SINGLE_TABLE')]
        class BlogPost {
            #[ORM\ManyToMany(targetEntity: Tag::class, inversedBy: 'posts')]
            private Collection $tags;
        }
        #[ORM\Entity]
        class Teaser extends BlogPost {}
      src/Entity/Tag.php: |
        <?php
        use Doctrine\ORM\Mapping as ORM;
        /**
         * @ORM\Table(indexes={@ORM\Index(name="by_label", columns={"label"})}, name="`labels`")
         * @ORM\Entity
         */
        class Tag {
            /** @ORM\ManyToMany(targetEntity="BlogPost", mappedBy="tags") */
            private $posts;
        }
    expect:
      facts: {table: [blog_post, blog_post_tag, labels, vouchers], model: [BlogPost, Teaser, Tag, Coupon]}
      no_facts: {table: [teaser, by_label, tag, tag_blog_post]}
