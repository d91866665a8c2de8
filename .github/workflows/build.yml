# Tests every push on the three systems. A tag such as v1.0.0 also drafts a release.
name: Build

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # run.py runs pip in the checkout.
  PIP_CONSTRAINT: packaging/constraints.txt

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/install-tools
      - run: python run.py test
      - if: runner.os == 'Linux'
        run: python run.py check

  # Built on Debian 12, because a bundle needs a C library as new as its builder's.
  linux:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - run: .ci/install-tools
      - run: .ci/linux-release
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/

  windows-and-macos:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python run.py package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/

  release:
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The pattern matches nothing, and this fails, unless the tag is the game's version.
        run: |
          sha256sum bagels-game-"${GITHUB_REF_NAME#v}"-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes bagels-game-* SHA256SUMS
