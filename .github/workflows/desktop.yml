name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: bash .ci/run
      - run: npm run test:install

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      # Here the test must run, and not report itself skipped.
      PARAVENT_REQUIRE_ELECTRON: '1'
      # The installers are not signed.
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run build
      - name: Download Electron
        run: node node_modules/electron/install.js
      - name: Play the main journey in Electron
        if: runner.os != 'Linux'
        run: npm run test:browser -- electron.spec
      - name: Play the main journey in Electron, on a virtual display
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npm run test:browser -- electron.spec
      - name: Build the installer
        run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: paravent-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.AppImage
            dist/*.dmg
            dist/*.exe
