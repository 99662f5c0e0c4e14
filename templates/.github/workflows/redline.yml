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
          # A repository variable: Redline's git URL (git+https://...#COMMIT) or tarball (https://....tgz or ./....tgz).
          REDLINE_PACKAGE: ${{ vars.REDLINE_PACKAGE }}
        run: |
          # A bare name would be looked up on npm, where redline is an unrelated package.
          case "$REDLINE_PACKAGE" in
            git+* | github:* | https://* | ./*.tgz | ../*.tgz) ;;
            *) echo "Set the repository variable REDLINE_PACKAGE to Redline's git URL or tarball" >&2; exit 1 ;;
          esac
          # Packing builds a git checkout, which a global install cannot do.
          mkdir "$RUNNER_TEMP/redline"
          npm pack --pack-destination "$RUNNER_TEMP/redline" "$REDLINE_PACKAGE"
          npm install --global "$RUNNER_TEMP"/redline/redline-*.tgz
      # If your agent or server has dependencies, install them here.
      - run: redline validate
      - name: Fetch the default branch's last capsule
        uses: actions/cache/restore@v4
        with:
          path: ${{ runner.temp }}/main-capsule
          key: redline-${{ github.run_id }}
          restore-keys: redline-
      - name: Run the target branch, as the baseline
        env:
          # Empty on a push, which the thresholds alone judge.
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          [ -n "$BASE" ] || exit 0
          git fetch --depth=1 origin "$BASE"
          git worktree add --detach "$RUNNER_TEMP/target" "$BASE"
          project="$RUNNER_TEMP/target/$(git rev-parse --show-prefix)"
          # The pull request that adds the project has no baseline.
          [ -f "$project/protocol.yaml" ] || exit 0
          cd "$project"
          # If your agent or server has dependencies, install them here too.
          main="$RUNNER_TEMP/main-capsule"
          if [ -d "$main" ]; then set -- --reuse "$main"; fi
          redline run --out "$RUNNER_TEMP/base" "$@"
          rm -rf "$main"
          cp -R "$RUNNER_TEMP/base/capsule" "$main"
      - name: Run, paying only for requests that are new
        run: |
          main="$RUNNER_TEMP/main-capsule"
          if [ -d "$main" ]; then set -- --reuse "$main"; fi
          redline run --out redline-out/ci "$@"
          rm -rf "$main"
          cp -R redline-out/ci/capsule "$main"
      - if: github.ref_name == github.event.repository.default_branch
        uses: actions/cache/save@v4
        with:
          path: ${{ runner.temp }}/main-capsule
          key: redline-${{ github.run_id }}
      - name: Gate
        run: |
          base="$RUNNER_TEMP/base/capsule"
          if [ -d "$base" ]; then set -- --baseline "$base"; fi
          redline gate redline-out/ci/capsule --junit redline-out/gate.xml "$@"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: redline
          path: |
            **/redline-out/ci/capsule
            **/redline-out/gate.xml
