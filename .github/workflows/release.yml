name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - name: windows-and-linux
            system: ubuntu-24.04
            command: .ci/dist
          - name: macos
            system: macos-latest
            command: |
              rustup target add aarch64-apple-darwin x86_64-apple-darwin
              pipx install maturin
              cargo xtask dist aarch64-apple-darwin x86_64-apple-darwin wheel
          - name: windows-wheel
            system: windows-latest
            command: |
              pipx install maturin
              cargo xtask dist wheel
          - name: page
            system: ubuntu-24.04
            command: |
              rustup target add wasm32-unknown-unknown
              cargo xtask site
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/gridsolve*
          if-no-files-found: error

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: ls "dist/gridsolve-${GITHUB_REF_NAME#v}"-*
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
