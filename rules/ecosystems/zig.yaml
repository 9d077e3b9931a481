# yaml-language-server: $schema=../../docs/pack.schema.json
# Zig packages. Only the build script can take one in, so its call stands for an import.
ecosystems:
  zig: {imports: ['{value}']}

extractors:
  - id: zig/dependencies
    files: ['**/build.zig.zon']
    language: zig
    section: {from: '\.dependencies\s*=\s*\.\{', extent: braces}
    regex: '\.(?:@"(?<quoted>[^"]+)"|(?<name>\w+))\s*=\s*\.\{(?<fields>[^{}]*)\}'
    where: {fields: '(?s).*\.(?:url|path)\b.*'}
    emit: {package: '{quoted or name}', ecosystem: zig, scope: runtime, local: "{fields|keep:'[.]path *=' and 'true'}"}

  - id: zig/dependencies-taken
    languages: [zig]
    gate: 'ependency\('
    regex: '\.(?:dependency|lazyDependency)\(\s*"(?<name>[^"]+)"'
    emit: {import: '{name}', ecosystem: zig}

rules:
  - id: build/zig-build
    field: tooling.build
    value: zig-build
    name: Zig build system
    url: https://ziglang.org/learn/build-system
    signals: ['config:build.zig']

  - id: test/zig-test
    field: tooling.test
    value: zig-test
    name: zig test
    url: https://ziglang.org/documentation/master/#Zig-Test
    signals: ['code:"std.testing"[language=zig]']

tests:
  - name: a-zig-package
    files:
      build.zig.zon: |
        .{ .name = .pond, .dependencies = .{
            .@"reed-bed" = .{ .url = "https://git.acme.example/r.tar.gz", .hash = "1" },
            .newts = .{ .url = "https://git.acme.example/n.tar.gz", .hash = "2" },
        }, .paths = .{""} }
      build.zig: "const reeds = b.dependency(\"reed-bed\", .{});\n// const newts = b.dependency(\"newts\", .{});\n"
    expect: {asserted: [zig-build, reed-bed], not_asserted: [newts, zig-test], no_facts: {package: [paths, dependencies]}}
