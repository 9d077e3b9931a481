# Tells the reviewer of a pull request what its changes to the packs say, and what they do to this repository's claims.
name: Rule changes

on:
  pull_request:
    paths: ['rules/**', 'data/**']

permissions:
  contents: read

jobs:
  diff:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # This checks out the pull request merged into its base, so the first parent is the base.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - run: rustup update stable && rustup default stable
      - run: cargo build --locked --no-default-features
      - run: target/debug/stackproof rules diff HEAD^:rules rules --format markdown --against . >> "$GITHUB_STEP_SUMMARY"
