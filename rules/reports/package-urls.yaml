# yaml-language-server: $schema=../../docs/pack.schema.json
# The package URL types, for CycloneDX. An ecosystem is left out where its names lack what the type needs, such as a host.
ecosystems:
  cargo: {purl: cargo}
  composer: {purl: composer}
  cran: {purl: cran}
  gem: {purl: gem}
  gleam: {purl: hex}
  go: {purl: golang, version_prefix: v}
  hackage: {purl: hackage}
  hex: {purl: hex}
  maven: {purl: maven}
  npm: {purl: npm}
  nuget: {purl: nuget}
  pub: {purl: pub}
  pypi: {purl: pypi}
