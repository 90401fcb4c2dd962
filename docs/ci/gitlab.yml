# Copy this job into .gitlab-ci.yml, and fill in the three variables.
balance:
  image: golang:1.26
  timeout: 30 minutes
  variables:
    # The address of a Git repository that holds Steelyard, and the full 40-digit commit to build.
    STEELYARD_REPOSITORY: ""
    STEELYARD_COMMIT: ""
    # The folder of your scenarios. A baseline.json in it is checked too.
    SCENARIOS: scenarios
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - |
      if [ -z "$STEELYARD_REPOSITORY" ] || [ "${#STEELYARD_COMMIT}" -ne 40 ]; then
        echo "Set STEELYARD_REPOSITORY and the full STEELYARD_COMMIT in this job." >&2
        exit 2
      fi
      scratch=$(mktemp -d)
      git init --quiet "$scratch/source"
      git -C "$scratch/source" fetch --quiet --depth 1 "$STEELYARD_REPOSITORY" "$STEELYARD_COMMIT"
      git -C "$scratch/source" checkout --quiet FETCH_HEAD
      go build -C "$scratch/source" -o "$scratch/steelyard" ./cmd/steelyard
    - |
      set -- "$SCENARIOS"
      if [ -n "${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}" ]; then
        git fetch --quiet --depth 1 origin "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
        git worktree add --quiet --detach "$scratch/base" "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
        set -- "$@" --against "$scratch/base"
      fi
      if [ -f "$SCENARIOS/baseline.json" ]; then
        set -- "$@" --baseline "$SCENARIOS/baseline.json"
      fi
      "$scratch/steelyard" check "$@" --junit balance-report/junit.xml --out balance-report
  artifacts:
    when: always
    expose_as: Balance report
    paths:
      - balance-report/index.html
    reports:
      junit: balance-report/junit.xml
