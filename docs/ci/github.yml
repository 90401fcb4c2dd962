# Copy this to .github/workflows/balance.yml, and fill in the three values under env.
name: Balance

on:
  pull_request:
  push:
    branches: [main]

env:
  # The address of a Git repository that holds Steelyard, and the full 40-digit commit to build.
  STEELYARD_REPOSITORY: ""
  STEELYARD_COMMIT: ""
  # The folder of your scenarios. A baseline.json in it is checked too.
  SCENARIOS: scenarios

permissions:
  contents: read
  pull-requests: write

jobs:
  balance:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # A pull request is checked out as a merge, whose first parent is the base branch.
          fetch-depth: 2
          persist-credentials: false

      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false

      - name: Build Steelyard
        run: |
          if [ -z "$STEELYARD_REPOSITORY" ] || [ "${#STEELYARD_COMMIT}" -ne 40 ]; then
            echo "Set STEELYARD_REPOSITORY and the full STEELYARD_COMMIT in this workflow." >&2
            exit 2
          fi
          git init --quiet "$RUNNER_TEMP/source"
          cd "$RUNNER_TEMP/source"
          git fetch --quiet --depth 1 "$STEELYARD_REPOSITORY" "$STEELYARD_COMMIT"
          git checkout --quiet FETCH_HEAD
          go build -o "$RUNNER_TEMP/steelyard" ./cmd/steelyard

      - name: Check the balance
        run: |
          set -- "$SCENARIOS"
          if [ "$GITHUB_EVENT_NAME" = pull_request ]; then
            git worktree add --quiet --detach "$RUNNER_TEMP/base" HEAD^1
            set -- "$@" --against "$RUNNER_TEMP/base"
          fi
          if [ -f "$SCENARIOS/baseline.json" ]; then
            set -- "$@" --baseline "$SCENARIOS/baseline.json"
          fi
          "$RUNNER_TEMP/steelyard" check "$@" --markdown "$RUNNER_TEMP/balance.md" \
            --junit "$RUNNER_TEMP/report/junit.xml" --out "$RUNNER_TEMP/report"

      - name: Publish the summary
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          # A pull request from a fork cannot be commented on with this token.
          COMMENT_ON: ${{ github.event.pull_request.head.repo.full_name == github.repository && github.event.number || '' }}
        run: |
          [ -f "$RUNNER_TEMP/balance.md" ] || exit 0
          cat "$RUNNER_TEMP/balance.md" >>"$GITHUB_STEP_SUMMARY"
          if [ -n "$COMMENT_ON" ]; then
            # A comment has a limit on its length. What needs attention comes first in the report.
            head -c 60000 "$RUNNER_TEMP/balance.md" |
              gh pr comment "$COMMENT_ON" --edit-last --create-if-none --body-file - ||
              echo "No comment was posted; the job summary has the report."
          fi

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: balance-report
          path: ${{ runner.temp }}/report
