# yaml-language-server: $schema=../docs/pack.schema.json
# The kinds that any pack may rely on. docs/facts.md lists them, and a test holds it to this file.
kinds:
  package:
    about: A directly declared dependency. Python names follow PEP 503, Maven and Gradle ones are `group:artifact`, and an alias gives the real package.
    stable: true
    attrs:
      ecosystem: such as `npm` or `pypi`
      scope: '`runtime` or `dev`'
      version: locked, else declared
      alias: the name that the manifest gives it
      features: its extras or features
      local: it lies in this repository
      imports: more modules that it provides, with spaces between
  import:
    about: A module as the source names it.
    stable: true
    attrs:
      ecosystem: whose packages may provide it
      names: the members that are taken from it, with commas between
      type_only: only types are taken
  route:
    about: The full path of a handler.
    stable: true
    attrs:
      method: an HTTP method, or `ANY`
      declared: the path as its own file has it
      framework: what serves it
      partial: '`true` if a piece of the path is left out'
      why: why it is partial
      handler: the function or class that answers, if it has a name
      handler_file: where that is defined
      handler_line: on which line
  table:
    about: A name in the database after the last migration, without its schema.
    stable: true
    attrs:
      orm: the tool that defines it
      authority: '`artifact`, `sql` or `source`: what sort of file defines it'
  model:
    about: An ORM's class or model.
    stable: true
    attrs:
      orm: whose it is
      table: where it is stored
  env:
    about: A variable's name, never its value.
    stable: true
    attrs:
      template: it stands in an example file
      scheme: of a URL value
      domain: where its host is a known provider's
  image:
    about: A container image without tag or digest.
    stable: true
    attrs:
      version: from its tag

  unit:
    about: Makes a folder, as a path from the root, a unit.
    stable: true
    attrs:
      name: what its manifest calls it
  member:
    about: A glob from the root for the folders that a workspace names. A leading `!` excludes.
    stable: true
    attrs:
      ecosystem: whose workspace it is
  depends:
    about: The folder of another unit that this one builds on.
    stable: true
    attrs:
      scope: '`dev` if it is no part of what runs'
  warning:
    about: A message about a file, such as a manifest that does not follow its format. A scan shows the first in each file.
    stable: true

  endpoint:
    about: A handler's own piece of a path, which [composes](links.md#composing-paths) into a `route`.
    stable: true
    attrs:
      method: an HTTP method
      framework: what serves it
      handler: a reference to what answers
      on: &on a reference to the router that it is added to
      rewrite: &rewrite the rewrite that turns this piece into the common form
      family: &family scopes, and mounts of files, apply only to endpoints of their family
      absolute: &absolute skip the enclosing scopes
      via: &via the nearest enclosing scope with an attribute of this name gives that in place of its value
      mounted: &mounted it counts only if some mount leads here
      partial: &partial a piece of it is not known
      why: &why why it is partial
      declared: the path as its own file has it, where composing cannot tell
  route-scope:
    about: A prefix for the endpoints and mounts in its range.
    stable: true
    attrs:
      node: a reference that this range stands for; if something mounts that, the path continues there
      on: *on
      rewrite: *rewrite
      family: *family
      absolute: *absolute
      via: *via
      mounted: *mounted
      partial: *partial
      why: *why
  route-mount:
    about: A prefix under which a router or file is served.
    stable: true
    attrs:
      target: a reference to the router
      module: in place of `target`, an import that names a file
      files: in place of `target`, a glob from the root
      own: this is the target's own prefix, which follows those of its mounts
      replace: this prefix replaces the target's own
      weak: it counts only if the `on` router is mounted or has a prefix, as for an argument that may be a router
      expected: it mounts nothing; if no other mount leads to the target, its paths are partial
      on: *on
      rewrite: *rewrite
      family: *family
      absolute: *absolute
      via: *via
      partial: *partial
      why: *why
  symbol:
    about: A name or node, and [what it stands for](links.md#references).
    stable: true
    attrs:
      to: a reference to its value
      text: its text, if it is a constant
      module: the module that it is imported from
      name: its name in that module
      of: a reference to what it is a member of
  module-alias:
    about: A prefix of imports that stands for a folder.
    stable: true
    attrs:
      to: a path from the root

  declared-table:
    about: A table that a model or a schema file names. It may hold references to constants, as `text` gives them.
    stable: true
    attrs:
      orm: the tool that defines it
      model: the class that is stored there
      implied: the name follows from the ORM's rule, so a migration's spelling of it wins
      guessed: it counts only if the migrations have one like it
      complete: its source lists every table, join tables included
      authority: '`source` if left out, or `artifact` for a schema file'
      form: '`models` if both this and `authority` are left out'
  table-step:
    about: What a migration does to a table. It may hold references to constants.
    stable: true
    attrs:
      op: '`create`, `drop`, `rename`, `reset` or `none`'
      to: the new name
      revision: the migration's id, where files do not run in the order of their paths
      after: the revisions that come first, with commas between
  unapplied-range:
    about: A range whose steps do not run on the way up, such as a migration's rollback half.
    stable: true
  migration-tool:
    about: The ORM or tool that a migration file belongs to.
    stable: true
    attrs:
      authority: in place of what the file's language implies
      series: the files that are replayed together, in place of its folder
      order: its place in the series, in place of its path

  task:
    about: A command as a person types it. For each purpose, the report keeps those with the best `by`.
    stable: true
    attrs:
      purpose: '`install`, `build`, `test`, `lint`, `migrate` or `start`'
      by: '`ci`, then `script` for one that the repository defines, then `default`'
      directory: where it is typed, as a path from the root; by default its unit
      for: the unit that it serves, if not that of its file
      ecosystem: a unit with several ecosystems gets a command for each
      claim: '`FIELD=VALUE` of a claim of its unit whose evidence stands for it'
  env-read:
    about: A variable that code or config reads. `facts --kind env` lists these too.
    stable: true
    shown_as: env
    attrs:
      required: it is read with no default
  port:
    about: A port that a unit listens on.
    stable: true
    attrs:
      for: that unit, if not that of its file

  service:
    about: One sighting of something that runs, by its name there. Sightings of one thing [become one node](map.md#nodes).
    stable: true
    attrs:
      aliases: its other names, with spaces between
      rank: a number; the lowest of a node's sightings names it
      kind: '`service` if left out, `store`, `queue` or `external`'
      technology: what it is, then what else it serves as, with spaces between
      anonymous: the name only says what it is
      folder: the folder of its code or its build file, as a path from the root
      context: the folder that it is built from, if that is another
      image: the image that it runs or is built as
      files: files and folders from the root that configure it, with spaces between
      ports: those that it listens on, with spaces between
      published: those that lead to it from the host
      group: sightings with other names in the same group are other things; by default its file
      on_device: it runs on a person's device, so it lacks the connections and variables of libraries that it shares with servers
      if_connected: it is a node only if an edge or another sighting shows it
      claim: '`FIELD=VALUE` of a claim of its unit whose evidence stands for it'
  service-setting:
    about: A variable or property that a service is given. It fills placeholders, whatever its letter case and punctuation.
    stable: true
    attrs:
      text: its value, which may hold placeholders itself
      written: a reference to that value, for where `text` is redacted
      of: the name of the service; by default those that its file belongs to
      inherited: it also fills the placeholders of every file in and below its folder
  connection:
    about: 'An address that a service connects to. It may hold placeholders: `${NAME}`, `${NAME:-default}` or `${NAME:default}`.'
    stable: true
    attrs:
      written: a reference to the address, for where it is redacted
      host: a bare word in it is a host's or service's name
      of: the name of the service that connects; by default those that its file belongs to
      via: '`http`, `grpc`, `database`, `publish`, `subscribe`, `config`, `discovery`, `telemetry` or `other`'
      variable: the variable or property that holds the address
      technology: what it leads to, for where the address names no node
      kind: make a node of this kind if there is none of that technology
      embedded: that store runs inside the service
      doubt: why it may be no connection, which makes it `low` and a question
      claim: '`FIELD=VALUE` of a claim of its unit whose evidence stands for it'
