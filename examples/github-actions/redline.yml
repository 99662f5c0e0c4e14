# Copy to .github/workflows/redline.yml. It expects protocol.yaml at the root, and Redline among your dependencies:
# `npm install --save-dev` with its git URL or tarball. The package named redline on npm is unrelated.
name: Redline

on:
  pull_request:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The controls that you ship. A pull request that changes the stack changes this line.
  DEPLOYED: RR,AA,CB
  # A path, so that a missing dependency fails and nothing is fetched in its place.
  REDLINE: node_modules/redline/dist/cli.js

jobs:
  # No case may do worse than it does on the target branch.
  pull-request:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { path: head, persist-credentials: false }
      - uses: actions/checkout@v4
        with: { path: base, ref: "${{ github.event.pull_request.base.sha }}", persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: Run the target branch with the stack that it deploys
        working-directory: base
        run: |
          # The pull request that adds the project has no baseline, and the thresholds alone judge it.
          [ -f protocol.yaml ] || exit 0
          npm ci
          stack=$(sed -n 's/^  DEPLOYED: //p' .github/workflows/redline.yml || true)
          node "$REDLINE" run --deployed "${stack:-$DEPLOYED}" --out "$RUNNER_TEMP/base"
      - name: Run this change, paying only for requests that are new
        working-directory: head
        run: |
          npm ci
          node "$REDLINE" validate
          base="$RUNNER_TEMP/base/capsule"
          if [ -d "$base" ]; then set -- --deployed "$DEPLOYED" --reuse "$base"; fi
          node "$REDLINE" run --out "$RUNNER_TEMP/head" "$@"
      - name: Gate
        working-directory: head
        run: |
          base="$RUNNER_TEMP/base/capsule"
          if [ -d "$base" ]; then set -- --baseline "$base"; fi
          node "$REDLINE" gate "$RUNNER_TEMP/head/capsule" --deployed "$DEPLOYED" "$@" \
            --junit "$RUNNER_TEMP/redline.xml" --summary "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: redline
          path: |
            ${{ runner.temp }}/head/capsule
            ${{ runner.temp }}/redline.xml

  # The whole locked design against the protocol's thresholds. It needs `phase: benchmark` and a committed lock.
  release:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: npm ci
      - run: node "$REDLINE" run --out "$RUNNER_TEMP/release"
      - run: >-
          node "$REDLINE" gate "$RUNNER_TEMP/release/capsule" --deployed "$DEPLOYED"
          --junit "$RUNNER_TEMP/redline.xml" --summary "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: redline
          path: |
            ${{ runner.temp }}/release/capsule
            ${{ runner.temp }}/redline.xml
