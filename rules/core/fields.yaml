# yaml-language-server: $schema=../../docs/pack.schema.json
# The inventory's fields, in the order that reports show them.
fields:
  project.topology: {title: Topology, config_is_use: true, explicit_versions: true, inherited: true}
  stack.languages: {title: Languages, explicit_versions: true}
  stack.runtimes: {title: Runtimes, config_is_use: true, inherited: true}
  stack.frameworks: {title: Frameworks, runtime: true, headline: true}
  stack.orms: {title: ORMs, runtime: true}
  stack.databases: {title: Databases, runtime: true, explicit_versions: true, diagram: true, headline: true}
  stack.messaging: {title: Messaging, runtime: true, diagram: true, headline: true}
  stack.services: {title: Services, runtime: true, explicit_versions: true, diagram: true}
  stack.libraries: {title: Libraries, runtime: true}
  stack.packages: {title: Packages, runtime: true, shown: 8}
  cloud.providers: {title: Cloud, runtime: true, config_is_use: true, explicit_versions: true}
  devops.ci: {title: CI, config_is_use: true, explicit_versions: true, inherited: true}
  devops.containers: {title: Containers, config_is_use: true, explicit_versions: true}
  devops.iac: {title: IaC, config_is_use: true}
  tooling.package_managers: {title: Installers, config_is_use: true, inherited: true}
  tooling.build: {title: Build, config_is_use: true, inherited: true}
  tooling.test: {title: Tests, config_is_use: true, inherited: true}
  tooling.lint: {title: Lint, config_is_use: true, inherited: true}
  org.internal_libraries: {title: Internal, explicit_versions: true}
  org.shared_packages: {title: Shared, explicit_versions: true, shown: 12}
  org.preferred_libraries: {title: Preferred, explicit_versions: true, sure_from: &clear-lead {files: 10, share: 0.9}}
  org.conventions: {title: Conventions, config_is_use: true, explicit_versions: true, inherited: true, sure_from: *clear-lead}

  unit.kind: {report: unit}
