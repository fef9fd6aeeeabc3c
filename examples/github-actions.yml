# Copy to .github/workflows/. It audits an endpoint on a dataset that `voxaudit build` made, and
# holds the run against voxaudit.toml and against the last release's run, kept in the repository.
name: Voice audit
on: pull_request
permissions:
  contents: read
jobs:
  audit:
    runs-on: ubuntu-latest
    env:
      ASSISTANT: ${{ vars.ASSISTANT }}  # such as openai:my-model@https://staging.example.com/v1
      ASSISTANT_KEY: ${{ secrets.ASSISTANT_KEY }}
      VOXAUDIT: ${{ vars.VOXAUDIT }}  # git+URL@COMMIT: another version may judge otherwise
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - run: pip install "$VOXAUDIT"
      - run: voxaudit run audit/dataset --model "$ASSISTANT" --key-env ASSISTANT_KEY --label "$GITHUB_SHA" --out run
      - run: voxaudit check run --junit check.xml --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        run: voxaudit compare audit/release run --junit compare.xml --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        run: voxaudit report run --bundle --out report
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: audit
          path: |
            report
            *.xml
