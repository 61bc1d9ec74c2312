name: nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  SHARDS: 4
  TIME: 5h

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: rust:bookworm
    timeout-minutes: 340
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: last-night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: night-
      - run: make build
      - run: scripts/nightly.sh shard "$SHARD/$SHARDS" "$GITHUB_RUN_ID" "$TIME"
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: shards/${{ matrix.shard }}
          overwrite: true
          retention-days: 3

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: last-night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: night-
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: make build
      # This step fails when there is a new finding, which is what sends the mail.
      - run: scripts/nightly.sh merge >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: last-night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: reproducers
          path: |
            merged
            !merged/corpus
          overwrite: true
