name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The executable needs a glibc at least as new as the one it was built with.
          - { name: linux, os: ubuntu-24.04 }
          - { name: windows, os: windows-latest }
          - { name: macos, os: macos-latest }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/constraints.txt

      - name: Check, build and try
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Try it where there is no Python
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y debootstrap
          sudo packaging/linux/try_in_bare_root.sh dist/*.tar.gz

      - name: Install NSIS, which makes the installer
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build
        if: runner.os != 'Linux'
        run: python packaging/bootstrap.py package
      - name: Try the executable
        if: runner.os != 'Linux'
        run: python packaging/bootstrap.py test -m executable

      - uses: actions/upload-artifact@v7
        with:
          name: mazeapp-${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error
