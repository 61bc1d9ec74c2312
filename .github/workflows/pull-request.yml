name: pull request

on:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  fuzz:
    runs-on: ubuntu-latest
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: make build
      # A fixed seed and count give every pull request the same cases.
      - run: target/release/stalefuzz fuzz --seed 1 --cases 20000 --out out
      - run: target/release/stalefuzz report out >> "$GITHUB_STEP_SUMMARY"
        if: failure()
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reproducers
          path: out/findings
