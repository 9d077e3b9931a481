# yaml-language-server: $schema=../../docs/pack.schema.json
# Git decides which files belong.
tests:
  - name: gitignore-braces-are-literal
    why: 'Git has no brace alternatives: `*.{js,map}` ignores only a file with those very characters in its name.'
    files:
      .gitignore: |
        *.{js,map}
      package.json: '{"name": "app", "dependencies": {"express": "^5.1.0"}}'
      server.js: |
        import express from 'express'
        const app = express()
        const h = (q, s) => s.end()
        app.get('/health', h)
        app.listen(3000)
    expect:
      facts:
        route: [/health]

  - name: git-info-exclude
    why: Git also ignores what .git/info/exclude lists.
    files:
      .git/info/exclude: |
        scratch/
      .git/HEAD: |
        ref: refs/heads/main
      .git/objects/: ''
      .git/refs/: ''
      package.json: '{"name": "app", "dependencies": {"express": "^5.1.0"}}'
      scratch/package.json: '{"name": "app", "dependencies": {"fastify": "^5.0.0"}}'
      scratch/a.js: |
        import Fastify from 'fastify'
        Fastify().listen()
    expect:
      units: [.]
      not_asserted: [fastify]

  - name: git-linked-worktree
    why: A folder whose .git file points into .git/worktrees is another checkout of the same repository, not a part of it.
    files:
      .git/HEAD: |
        ref: refs/heads/main
      .git/objects/: ''
      .git/refs/: ''
      package.json: '{"name": "app", "dependencies": {"express": "^5.1.0"}}'
      .git/worktrees/fix/HEAD: "ref: refs/heads/fix\n"
      .git/worktrees/fix/commondir: "../..\n"
      worktrees/fix/.git: |
        gitdir: ../../.git/worktrees/fix
      worktrees/fix/package.json: '{"name": "app", "dependencies": {"express": "^5.1.0"}}'
    expect:
      units: [.]
