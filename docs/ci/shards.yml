# Plays one study on eight runners. Fill in the two values under env, and put your own command under play.
name: Study

on: workflow_dispatch

env:
  # The address of a Git repository that holds Steelyard, and the full 40-digit commit to build.
  STEELYARD_REPOSITORY: ""
  STEELYARD_COMMIT: ""

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - run: |
          git init --quiet .
          git fetch --quiet --depth 1 "$STEELYARD_REPOSITORY" "$STEELYARD_COMMIT"
          git checkout --quiet FETCH_HEAD
          go build ./cmd/steelyard
      - uses: actions/upload-artifact@v4
        with:
          name: steelyard
          path: steelyard

  play:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: steelyard
      - run: |
          chmod +x steelyard
          ./steelyard matrix scenarios/bestiary.yaml -n 1000000 --shard "$SHARD/$SHARDS" >"part-$SHARD.json"
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.shard }}
          path: part-${{ matrix.shard }}.json

  merge:
    needs: play
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          chmod +x steelyard
          ./steelyard merge part-*.json --format markdown --out report >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: report
