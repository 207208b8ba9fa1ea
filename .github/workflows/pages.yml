name: Site
on:
  push: { branches: [main] }
permissions: { contents: read, pages: write, id-token: write }
concurrency: pages
jobs:
  site:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22, package-manager-cache: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - run: make site
      - uses: actions/upload-pages-artifact@v4
        with: { path: site }
      - uses: actions/deploy-pages@v4
