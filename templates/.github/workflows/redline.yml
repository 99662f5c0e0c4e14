# GitHub reads workflows at the repository's root only. If this project is in a subfolder, move this file there and
# set working-directory.
name: Redline
on: [push, pull_request]
permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: .
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Redline
        env:
          # A repository variable: the tarball or git URL that you installed Redline from.
          REDLINE_PACKAGE: ${{ vars.REDLINE_PACKAGE }}
        run: npm install --global "${REDLINE_PACKAGE:?set the repository variable REDLINE_PACKAGE}"
      - run: redline validate
      - run: redline run --out redline-out/ci
      - run: redline gate redline-out/ci/capsule --junit redline-out/gate.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: redline
          path: |
            **/redline-out/ci/capsule
            **/redline-out/gate.xml
