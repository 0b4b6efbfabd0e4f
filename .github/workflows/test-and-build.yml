name: Test and build

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  QT_LIBRARIES: >-
    libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxcb-cursor0 libxcb-icccm4
    libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libsm6 libice6 fonts-dejavu-core

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"] # The oldest that the README allows, and the newest release.
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: ${{ matrix.python == '3.x' }}
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<< "$QT_LIBRARIES"
      - run: python -m pip install -e '.[test]'
      - run: python -m pytest -n auto

  build:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a C library at least as new as the one that it was built with.
          - { system: ubuntu-latest, container: "debian:12", built: lowball-trainer }
          - { system: windows-latest, built: lowball-trainer }
          - { system: macos-latest, built: Lowball Trainer.app }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.14"
      - name: Install Debian's Python, what PyInstaller needs, and Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          apt-get update
          xargs apt-get install -y python3-venv libpython3.11 binutils <<< "$QT_LIBRARIES"
          python3 -m venv .venv
          echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
      - run: python -m pip install -e '.[bundle]'
      - run: python -m PyInstaller -y .bundle/lowball-trainer.spec
      - name: Run what was built
        run: dist/lowball-trainer/lowball-trainer homework assets/sets/razz.jsonl > /dev/null
      - name: Pack it, with its permissions and links
        run: tar -czf "lowball-trainer-$RUNNER_OS.tar.gz" -C dist "$BUILT"
        env:
          BUILT: ${{ matrix.built }}
      - uses: actions/upload-artifact@v6
        with:
          name: lowball-trainer-${{ runner.os }}
          path: lowball-trainer-*.tar.gz
