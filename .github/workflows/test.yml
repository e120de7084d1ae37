# The engine's own tests. Playing the campaign does not start them.
name: Test

on:
  push:
    branches: [main]
    paths-ignore: [campaign.yaml, mkdocs.yml, "orders/**", "site/**", "state/**"]
  pull_request:
    paths-ignore: [campaign.yaml, mkdocs.yml, "orders/**", "site/**", "state/**"]

permissions: {}

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test the engine
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - run: bash .ci/run
