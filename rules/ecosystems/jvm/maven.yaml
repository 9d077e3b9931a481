# yaml-language-server: $schema=../../../docs/pack.schema.json
# Maven projects: parents, properties, managed versions and inherited dependencies.
kinds:
  maven-project: {about: A POM's own `group:artifact`.}
  maven-property: {about: A property of a POM., private: true, attrs: {text: its value}}
  maven-ancestor: {about: The parent that a POM names., private: true}
  maven-dependency:
    about: A dependency, plugin, parent or BOM in a POM.
    private: true
    attrs: {version: its version, scope: runtime or dev, role_in_build: '`plugin`, `parent` or `bom`'}
  maven-lineage: {about: "The file of a POM's ancestor, at any depth.", private: true}
  maven-managed: {about: An artifact whose version a POM manages., private: true, attrs: {version: its version, scope: its scope}}
  maven-java: {about: The Java version that a POM sets., private: true}
  maven-outside-property: {about: A property of an ancestor that is not in a folder above., private: true, attrs: {text: its value}}
  maven-inherited:
    about: A dependency that a POM has from an ancestor.
    private: true
    attrs: {version: its version, scope: runtime or dev, role_in_build: '`plugin`, `parent` or `bom`'}
  maven-declaration:
    about: A POM's own or inherited dependency.
    private: true
    like: [maven-dependency, maven-inherited]
    attrs: {inherited: another file declares it}

defaults:
  files: ['**/pom.xml']
  # A POM in a bot's folder is generated from the real build, which the bot cannot read.
  exclude: ['**/{,.}{dependabot,renovate,snyk}/pom.xml']

extractors:
  - id: maven/project
    select: $.project
    emit:
      - {unit: '{file.dir}', name: '{@.artifactId}'}
      - {manager-sign: maven, ecosystem: maven, rank: default, shared: 'true'}

  - id: maven/coordinates
    select: $.project.artifactId
    let:
      parent_group: '{$.project.parent.groupId}'
      parent_version: '{$.project.parent.version}'
      group: '{$.project.groupId or parent_group}'
    emit:
      - {maven-project: "{group or '?'}:{value}"}
      - {maven-property: project.groupId, text: '{group}'}
      - {maven-property: project.version, text: '{$.project.version or parent_version}'}
      - {maven-property: project.parent.version, text: '{parent_version}'}

  - id: maven/modules
    select: ['$.project..modules.module', $.project.subprojects.subproject]
    emit: {member: "{value|replace:'/[^/]*[.]xml$',''|path}", ecosystem: maven}

  - id: maven/parent
    select: $.project.parent.artifactId
    emit:
      - {maven-ancestor: '{@.^.groupId}:{value}'}
      - {maven-dependency: '{@.^.groupId}:{value}', version: '{@.^.version}', scope: runtime, role_in_build: parent}

  # Maven 4 finds a parent with no coordinates by its path.
  - id: maven/parent-by-path
    select: $.project.parent
    unless: {'@.artifactId': '.+'}
    emit: {maven-lineage: "{@.relativePath|or:'..'|replace:'/?(pom[.]xml)?$',''|suffix:'/pom.xml'|path}"}

  - id: maven/properties
    select: [$.project.properties.*, $.project.profiles.profile.properties.*]
    if: "not @.^.^.id or @.^.^.activation.activeByDefault == 'true'"
    where: {value: '[\w.${}\[\](),+ -]+'}
    unless: {key: '(?i).*(passw|secret|token|credential|[._-]key$).*'}
    emit: {maven-property: '{key}', text: '{value}'}

  - id: maven/dependencies
    select: [$.project.dependencies.dependency.artifactId, $.project.profiles.profile.dependencies.dependency.artifactId]
    emit:
      maven-dependency: '{@.^.groupId}:{value}'
      version: '{@.^.version}'
      scope: "{@.^.scope == 'test' and 'dev' or 'runtime'}"
      optional: "{@.^.optional|is:'true'}"

  - id: maven/managed
    select: $.project..dependencyManagement.dependencies.dependency.artifactId
    let: {imported: "{@.^.scope|is:'import'}"}
    emit:
      - {maven-dependency: '{@.^.groupId}:{value}', version: '{@.^.version}', scope: runtime, role_in_build: bom, if: '{imported}'}
      - {maven-managed: '{@.^.groupId}:{value}', version: '{@.^.version}', scope: '{@.^.scope}', unless: '{imported}'}

  - id: maven/plugins
    select:
      - $.project.(build|reporting).plugins.plugin.artifactId
      - $.project.profiles.profile.build.plugins.plugin.artifactId
      - $.project.build.extensions.extension.artifactId
    emit:
      maven-dependency: "{@.^.groupId or 'org.apache.maven.plugins'}:{value}"
      version: '{@.^.version}'
      scope: dev
      role_in_build: plugin

  - id: maven/annotation-processors
    select: $.project.build.plugins..annotationProcessorPaths.*.artifactId
    emit: {maven-dependency: '{@.^.groupId}:{value}', version: '{@.^.version}', scope: dev}

  - id: maven/managed-plugins
    select: $.project.build.pluginManagement.plugins.plugin.artifactId
    emit: {maven-managed: "{@.^.groupId or 'org.apache.maven.plugins'}:{value}", version: '{@.^.version}'}

  - id: maven/java
    select:
      - $.project.properties['java.version']
      - $.project.properties['maven.compiler.release']
      - $.project.properties['maven.compiler.source']
      - $.project.properties['maven.compiler.target']
      - $.project.build..plugin.configuration.(release|source)
    emit: {maven-java: '{value}'}

links:
  - id: maven/nested-properties
    from: maven-property
    fill: {attrs: [text], pattern: &placeholder '\$\{(?<name>[^}]+)\}', kind: maven-property, in: ancestors}

  # The ancestors that lie in this repository, nearest first. They need not be in a folder above.
  - id: maven/local-ancestors
    from: maven-ancestor
    join:
      - {as: parent, kind: maven-project, in: repo, on: {value: '{value}'}}
    emit: {maven-lineage: '{parent.file}'}

  - id: maven/grandparents
    from: maven-lineage
    join:
      - {as: next, kind: maven-lineage, in: repo, take: all, on: {file: '{value}'}}
    emit: {maven-lineage: '{next.value}'}
    repeat: true

  - id: maven/inherited-properties
    from: maven-lineage
    join:
      - {as: property, kind: maven-property, in: repo, take: all, on: {file: '{value}'}}
    # Properties in a folder above are already in reach.
    emit: {maven-outside-property: '{property.value}', text: '{property.text}', version_file: '{property.file}',
           version_line: '{property.line}', if: "{property.file.dir|relative:file.dir|keep:'[^./]'}"}

  - id: maven/coordinate-properties
    from: maven-dependency
    fill: {attrs: [value], pattern: *placeholder, kind: maven-property, in: ancestors}

  - id: maven/coordinate-properties-elsewhere
    from: maven-dependency
    fill: &value-from-elsewhere {attrs: [value], pattern: *placeholder, kind: maven-outside-property, in: file}

  - id: maven/managed-coordinate-properties
    from: maven-managed
    fill: {attrs: [value], pattern: *placeholder, kind: maven-property, in: ancestors}

  - {id: maven/managed-coordinate-properties-elsewhere, from: maven-managed, fill: *value-from-elsewhere}

  - id: maven/inherited-dependencies
    from: maven-lineage
    join:
      - {as: inherited, kind: maven-dependency, in: repo, take: all, on: {file: '{value}'}, unless: {inherited.role_in_build: plugin}}
      - {as: own, kind: maven-dependency, in: file, take: none, on: {value: '{inherited.value}'}}
    emit:
      maven-inherited: '{inherited.value}'
      version: '{inherited.version}'
      scope: '{inherited.scope}'
      role_in_build: '{inherited.role_in_build}'
      optional: '{inherited.optional}'
      version_file: '{inherited.file}'
      version_line: '{inherited.line}'

  - id: maven/own-declarations
    from: maven-dependency
    emit: {maven-declaration: '{value}', copy: true}

  - id: maven/inherited-declarations
    from: maven-inherited
    emit: {maven-declaration: '{value}', copy: true, inherited: 'true'}

  - id: maven/managed-version
    from: maven-declaration
    unless: {version: '.+'}
    join:
      - {as: managed, kind: maven-managed, in: ancestors, on: {value: '{value}'}}
    set: &managed
      version: '{managed.version}'
      version_file: '{managed.file}'
      version_line: '{managed.line}'
      scope: "{managed.scope == 'test' and 'dev' or scope}"

  - id: maven/managed-version-elsewhere
    from: maven-declaration
    unless: {version: '.+'}
    join:
      - {as: ancestor, kind: maven-lineage, in: file, take: all}
      - {as: managed, kind: maven-managed, in: repo, on: {value: '{value}', file: '{ancestor.value}'}}
    set: *managed

  - id: maven/version-source
    from: maven-declaration
    where: {version: '\$\{.*'}
    join:
      - {as: near, kind: maven-property, in: ancestors, take: optional, on: &named {value: "{version|match:'^..([^}]+)'}"}}
      - {as: far, kind: maven-outside-property, in: file, take: optional, on: *named}
    set: {version_file: '{near.file or far.version_file}', version_line: '{near.line or far.version_line}'}

  - id: maven/version-properties
    from: maven-declaration
    fill: {attrs: [version], pattern: *placeholder, kind: maven-property, in: ancestors}

  - id: maven/version-properties-elsewhere
    from: maven-declaration
    fill: {attrs: [version], pattern: *placeholder, kind: maven-outside-property, in: file}

  - id: maven/resolved
    from: maven-declaration
    join:
      - {as: own, kind: maven-project, in: repo, take: optional, on: {value: '{value}'}}
    emit:
      - {jvm-dependency: '{value}', copy: true, local: "{own.value and 'true'}"}
      - jvm-plugin-version: '{value}'
        version: '{version}'
        version_file: '{version_file}'
        version_line: '{version_line}'
        if: "{value|keep:':spring-boot-maven-plugin$' and version|keep:'^[0-9]'}"
      - {depends: '{own.file.dir}', unless: '{role_in_build}'}

  - id: maven/java-source
    from: maven-java
    join: {as: property, kind: maven-property, in: ancestors, on: {value: "{value|match:'^[$].([^}]+)'}"}}
    set: {version_file: '{property.file}', version_line: '{property.line}'}

  - id: maven/java-properties
    from: maven-java
    fill: {attrs: [value], pattern: *placeholder, kind: maven-property, in: ancestors}

  - {id: maven/java-properties-elsewhere, from: maven-java, fill: *value-from-elsewhere}

  # Code that is compiled for a release runs on the later ones too.
  - id: maven/java-runtime
    from: maven-java
    where: {value: '[\d.]+'}
    emit: {runtime: java, copy: true, version: "{value|replace:'^1[.]',''}", version_kind: minimum}
