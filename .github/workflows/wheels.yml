name: Wheels
on:
  push: { tags: ["v*"] }
permissions: { contents: read }
jobs:
  wheels:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22, package-manager-cache: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - run: python build_cubing.py
      - run: pipx run cibuildwheel==4.4.0
      - uses: actions/upload-artifact@v4
        with: { name: "${{ matrix.os }}", path: wheelhouse/*.whl }
  release:
    needs: wheels
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/download-artifact@v5
        with: { merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" ./*.whl --repo "$GITHUB_REPOSITORY" --generate-notes
        env: { GH_TOKEN: "${{ github.token }}" }
