# Configuration formats: they have comments, and are not source code.
autoconf: {config: true, names: [configure.ac, configure.in], line_comments: ['#', 'dnl '], comments_follow_space: true}
dockerfile: {config: true, extensions: [dockerfile], names: [Dockerfile, Dockerfile.*, Dockerfile-*, Dockerfile_*, Containerfile], line_comments: ['#'], comments_follow_space: true}
dotenv: {config: true, extensions: [env], names: [.env, .env.*], line_comments: ['#'], comments_follow_space: true}
ini: {config: true, extensions: [ini, cfg, properties], line_comments: ['#', ';'], comments_follow_space: true}
json: {config: true, extensions: [json, jsonc, json5], line_comments: ['//'], block_comments: [['/*', '*/']], strings: [{open: '"'}]}
makefile: {config: true, extensions: [mk], names: [Makefile, GNUmakefile, justfile], line_comments: ['#'], comments_follow_space: true}
meson: {config: true, names: [meson.build], line_comments: ['#'], strings: [{open: "'''", multiline: true}, {open: "'"}]}
toml: {config: true, extensions: [toml], line_comments: ['#'], comments_follow_space: true}
xml: {config: true, extensions: [xml, csproj, fsproj, vbproj, props, targets, slnx, config], block_comments: [['<!--', '-->']]}
yaml: {config: true, extensions: [yaml, yml], line_comments: ['#'], comments_follow_space: true}
