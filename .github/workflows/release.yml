name: Release

# Opens a pull request with the new versions while changesets are pending, and publishes once it
# has been merged. It is skipped until the owner has followed docs/releasing.md.
# npm trusts this workflow by its file name, so do not rename it.
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  # A job of its own, so that the tests run with no right to publish.
  check:
    if: vars.RELEASE_ENABLED == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # Ubuntu keeps user namespaces from bubblewrap, whose tests need them.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      # Trusted publishing needs npm 11.5.1 or later, which comes with Node 24.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      # Version 2 of this action needs Changesets 3, which does not run on Node 20.
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
