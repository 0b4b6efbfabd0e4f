name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: >
          sudo apt-get update && sudo apt-get install -y libgl1 libegl1 libfontconfig1 libdbus-1-3 libxkbcommon0
          libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 fonts-dejavu-core
      - run: python -m pip install -e '.[test,bundle]'
      - run: python -m pytest -n auto
      - run: python -m PyInstaller -y .bundle/lowball-trainer.spec
      - name: Run what was built
        run: dist/lowball-trainer/lowball-trainer homework assets/sets/razz.jsonl > /dev/null
      - name: Pack it, with its permissions and links
        run: tar -czf "lowball-trainer-$RUNNER_OS.tar.gz" -C dist "$BUILT"
        env:
          BUILT: ${{ runner.os == 'macOS' && 'Lowball Trainer.app' || 'lowball-trainer' }}
      - uses: actions/upload-artifact@v4
        with:
          name: lowball-trainer-${{ runner.os }}
          path: lowball-trainer-*.tar.gz
