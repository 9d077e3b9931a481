# Runs this repository's own Action on its pull requests.
name: Gate

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: rustup update stable && rustup default stable
      - uses: ./
        with:
          policies: lifecycle/end-of-life
