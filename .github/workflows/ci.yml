name: Checks
on: push
permissions: { contents: read }
jobs:
  checks:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # the script installs Debian's three browsers
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22, package-manager-cache: false }
      - run: git config --global safe.directory '*' && bash .ci/run
