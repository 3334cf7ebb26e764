name: Build the apps

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux app runs only where glibc is as new as its builder's, so the builder is an old one.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: macos, runner: macos-latest }
          - { system: windows, runner: windows-latest }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false # the same files on Windows, byte for byte
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install ".[bundle]"
      - run: python bundle/build.py
      - uses: actions/upload-artifact@v4
        with:
          name: kugiri-${{ matrix.system }}
          path: dist/kugiri-*
          compression-level: 0
          if-no-files-found: error
