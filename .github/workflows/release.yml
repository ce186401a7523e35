# This workflow is checked with actionlint, but has never run.
name: Test and release

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: cargo test --locked

  downloads:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            targets: x86_64-pc-windows-gnu wasm32-unknown-unknown
            downloads: linux windows page
          - os: macos-latest
            targets: x86_64-apple-darwin aarch64-apple-darwin
            downloads: macos
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: pip install maturin ziglang
      - run: rustup target add ${{ matrix.targets }}
      - run: scripts/downloads ${{ matrix.downloads }}
      - uses: actions/upload-artifact@v7
        with:
          name: downloads-${{ matrix.os }}
          path: dist/euclid*
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  release:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: downloads-*
          merge-multiple: true
      - run: |
          sha256sum euclid* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes euclid* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  # The environment's settings must allow tags to deploy.
  page:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
