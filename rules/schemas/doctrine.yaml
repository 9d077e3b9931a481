# yaml-language-server: $schema=../../docs/pack.schema.json
# Doctrine's entities and their tables, from attributes, annotations or XML mappings. The default name is the class's own.
defaults:
  languages: [php]
  roles: [source]
  emit:
    model: {orm: doctrine}
    declared-table: {orm: doctrine}
    orm-class: {orm: doctrine, family: doctrine}

kinds:
  doctrine-naming: {about: 'The naming strategy, where it is not the default.', private: true}
  doctrine-join:
    about: The entity on the other side of a many-to-many relation that this one owns.
    private: true
    attrs:
      table: the join table's name, if it is given

rewrites:
  doctrine-words:
    - ['([a-z0-9])([A-Z])', '${1}_${2}']
  # The name among the arguments of a `Table` or `JoinTable` annotation, once `outer-arguments` has left only its own.
  doctrine-annotated-name:
    - ['(?s)^(?:(?:[\s*]*|.*?\bname\s*=\s*)"([^"]*)".*|.*)$', '${1}']

extractors:
  - id: doctrine/naming-strategy
    files: ['**/config/**/doctrine.{yaml,yml,php}', '**/config/config.{yaml,yml}']
    roles: [source]
    within: text
    regex: 'naming_strategy\.underscore'
    emit: {doctrine-naming: underscore}

  - id: doctrine/classes
    replaces: [doctrine/superclasses, doctrine/ancestry]
    mentions: &mapping 'Doctrine\\ORM\\Mapping'
    gate: '#\['
    class:
      name: $CLASS
      superclass: '$PARENT?'
      any:
        - decorator: {name: Entity}
        - decorator: {name: MappedSuperclass, as: $ABSTRACT}
      all:
        - {optional: true, decorator: {name: Table, args: {0|name: $TABLE}}}
        - {optional: true, decorator: {name: InheritanceType, args: {0|value: $STRATEGY}}}
    emit:
      {orm-class: '{CLASS}', bases: '{PARENT|name}', abstract: "{ABSTRACT and 'true'}", strategy: '{STRATEGY|text}', table: '{TABLE|text}'}

  - id: doctrine/join-tables
    mentions: *mapping
    field:
      decorator: {name: ManyToMany, args: {0|targetEntity: [{name: class, on: $TARGET}, $TARGET]}, not: {args: {1|mappedBy: $INVERSE}}}
      all:
        - {optional: true, decorator: {name: JoinTable, args: {0|name: $TABLE}}}
    emit: {doctrine-join: '{TARGET|name}', table: '{TABLE|text}'}

  # Annotations stand in the comment before a declaration, which no grammar reads.
  - id: doctrine/annotated-classes
    mentions: '@(\w+\\)?(Entity|MappedSuperclass)\b'
    gate: class
    class: {name: $CLASS, superclass: '$PARENT?', comment: $DOC}
    where: {DOC: '(?s).*\*\s*@(\w+\\)?(Entity|MappedSuperclass)\b.*'}
    let: {arguments: '{DOC|match:''[@\\]Table(\((?:[^()]|\([^()]*\))*\))''|first}'}
    emit:
      orm-class: '{CLASS}'
      bases: '{PARENT|name}'
      abstract: '{DOC|keep:''@(\w+\\)?MappedSuperclass\b'' and ''true''}'
      strategy: '{DOC|match:''InheritanceType\(\s*"(\w+)''|first}'
      table: &annotated-name "{arguments|rewrite:'outer-arguments'|rewrite:'doctrine-annotated-name'|keep:'.'}"

  - id: doctrine/annotated-join-tables
    mentions: *mapping
    gate: '@(\w+\\)?ManyToMany'
    field: {comment: $DOC}
    where: {DOC: '(?s).*\*\s*@(\w+\\)?ManyToMany\b.*'}
    unless: {DOC: '(?s).*\bmappedBy\s*=.*'}
    let: {arguments: '{DOC|match:''JoinTable(\((?:[^()]|\([^()]*\))*\))''|first}'}
    emit: {doctrine-join: '{DOC|match:''targetEntity\s*=\s*"?(?:[\w\\]*\\)?(\w+)''|first}', table: *annotated-name}

  - id: doctrine/xml-entities
    files: ['**/*.orm.xml', '**/*.dcm.xml']
    lenient: true
    select: $.doctrine-mapping.entity
    emit: {orm-class: '{@.@name|match:''\w+$''}', table: '{@.@table}'}

links:
  # Under single-table inheritance a subclass is stored with its root.
  - id: doctrine/tables
    from: orm-class
    where: {orm: doctrine}
    unless: {abstract: '.+'}
    join: {as: underscore, kind: doctrine-naming, take: optional}
    emit:
      - {model: '{value}'}
      - declared-table: "{table or underscore.value and value|rewrite:'doctrine-words'|lower or value}"
        unless: "{derived and strategy == 'SINGLE_TABLE'}"
        model: '{value}'
        implied: '{not table}'

  - id: doctrine/tables-of-children
    from: model
    where: {orm: doctrine, table: ''}
    after: [schemas/tables-of-models]
    join:
      - {as: class, kind: orm-class, on: {value: '{value}', strategy: SINGLE_TABLE}, in: file}
      - {as: parent, kind: model, on: {value: '{class.bases}', orm: doctrine}}
    set: {table: '{parent.table}'}
    repeat: true

  - id: doctrine/joined
    from: doctrine-join
    join:
      - {as: owner, kind: orm-class, on: {orm: doctrine}, in: around}
      - {as: underscore, kind: doctrine-naming, take: optional}
    let: {pair: "{owner.value}_{value == 'self' and owner.value or value}"}
    emit:
      declared-table: "{table or (underscore.value and pair|rewrite:'doctrine-words' or pair)|lower}"
      # Each entity below a mapped superclass has a join table of its own.
      unless: '{owner.abstract and not table}'
      implied: '{not table}'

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
        class Teaser extends BlogPost implements Countable { use Sluggable; }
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
      matches: ['model:Teaser[table=blog_post]']
      no_facts: {table: [teaser, by_label, tag, tag_blog_post]}
  - name: doctrine-attributes-are-syntax
    files:
      src/Entity/All.php: |
        <?php
        use Doctrine\ORM\Mapping as ORM;
        #[ORM\Table(options: ['name' => 'by_code', 'comment' => '1) first'], name: self::TABLE), ORM\Entity]
        class Parcel implements Countable {
            const TABLE = 'shipments';
            #[ORM\JoinTable(name: 'parcel_labels')]
            #[ORM\ManyToMany(Label::class)]
            private Collection $labels;
        }
        #[ORM\Entity]
        class Label {
            #[ORM\ManyToMany(targetEntity: Parcel::class, mappedBy: 'labels')]
            private Collection $parcels;
            #[ORM\ManyToMany(targetEntity: self::class)]
            private Collection $synonyms;
            #[ORM\ManyToMany(targetEntity: 'App\Entity\Depot')]
            private Collection $depots;
        }
    expect:
      facts: {table: [shipments, parcel_labels, Label, label_label, label_depot]}
      no_facts: {table: [by_code, Parcel, label_parcel, parcel_label]}
      matches: ['model:Parcel[table=shipments]']
  - name: doctrine-annotations-belong-to-the-next-declaration
    files:
      src/Entity/All.php: |
        <?php
        use Doctrine\ORM\Mapping as ORM;
        /** @ORM\Entity */
        class Post {
            /**
             * @ORM\ManyToMany(targetEntity="App\Entity\Tag")
             * @ORM\JoinTable(joinColumns={@ORM\JoinColumn(name="post_id")})
             */
            private $tags;
            /**
             * @ORM\ManyToMany(targetEntity=User::class)
             * @ORM\JoinTable(name="likes", joinColumns={@ORM\JoinColumn(name="post_id")})
             */
            private $fans;
        }
        class PostDraft {}
    expect:
      facts: {table: [Post, post_tag, likes]}
      no_facts: {table: [post_id, post_user], model: [PostDraft]}
