name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # Ubuntu keeps user namespaces from bubblewrap, whose tests need them.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  mark:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: node apps/cli/dist/main.js lab mark adt examples/class --output marks
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: marks/marks.csv
          if-no-files-found: error

  same-marks:
    needs: mark
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
      - run: diff ubuntu-latest/marks.csv windows-latest/marks.csv
      - run: diff ubuntu-latest/marks.csv macos-latest/marks.csv
