name: Tests

on:
  pull_request:
  push:
    branches-ignore: [main] # Publishing runs this for main.
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: .ci/run
      - if: github.ref == 'refs/heads/main'
        run: python3 build.py # The tests build a site that knows no public relay.
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
