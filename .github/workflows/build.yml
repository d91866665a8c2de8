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
      - name: Install Qt's libraries and a desktop
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libegl1 libgl1 libxcb-cursor0 \
            libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 fonts-dejavu-core \
            fonts-noto-color-emoji openbox x11-utils x11-xkb-utils xdotool xvfb \
            at-spi2-core dbus faketime orca poppler-utils python3-gi python3-pyatspi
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
      - name: Install Python, the packaging tools and a desktop
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates dpkg-dev fonts-dejavu-core \
            libpython3.11 libwayland-cursor0 lintian openbox poppler-utils python3-venv x11-utils \
            xdotool xvfb
      - uses: actions/checkout@v5
      - run: python3 run.py package
      - run: lintian --fail-on error dist/*.deb
      - name: Play the installed game
        env:
          BAGELS_BUNDLE: /usr/bin/bagels-game
          BAGELS_SKIP_NOTHING: "1"
        run: |
          apt-get install -y ./dist/*.deb
          python3 run.py test tests/test_bundle.py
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
