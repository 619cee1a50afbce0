name: Newest Python packages

# Solves the lock afresh and tries it. To adopt it, commit the artifact, or run `make upgrade`.
on:
  schedule:
    - cron: "43 4 1 * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  upgrade:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make upgrade
      - run: make lint
      - run: make examples
      - run: make build
      - uses: actions/upload-artifact@v7
        with:
          name: requirements
          path: requirements.txt
