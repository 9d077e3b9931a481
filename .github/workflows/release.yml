# Builds the wheels and the npm packages as artifacts. It publishes nothing; docs/install.md says how to.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {platform: linux-x64, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu}
          - {platform: linux-arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu}
          - {platform: darwin-x64, runner: macos-latest, target: x86_64-apple-darwin}
          - {platform: darwin-arm64, runner: macos-latest, target: aarch64-apple-darwin}
          - {platform: win32-x64, runner: windows-latest, target: x86_64-pc-windows-msvc}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with: {node-version: 24}
      # On Linux it builds in a container with an old glibc, so that both packages run on older systems.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: '2_28'
          args: --release --locked --out dist
      - env:
          PLATFORM: ${{ matrix.platform }}
          BINARY: target/${{ matrix.target }}/release/stackproof${{ runner.os == 'Windows' && '.exe' || '' }}
        run: node .ci/npm/pack.mjs "$RUNNER_TEMP/packages" "$PLATFORM" "$BINARY" && cp dist/*.whl "$RUNNER_TEMP/packages"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: ${{ runner.temp }}/packages
          if-no-files-found: error
