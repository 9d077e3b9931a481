# yaml-language-server: $schema=../../docs/pack.schema.json
# The fields that the project report is made of. They are not part of the inventory.
fields:
  project.deploy_target: &project {report: project}
  project.description: *project
  project.has_database: *project
  project.orm: *project
  project.package_manager: *project
  project.product_by_code: *project
  project.product_by_prose: *project
  project.readme: *project
  project.route_files: *project
  project.schema_files: *project
  project.stack: *project
  project.webhooks: *project
