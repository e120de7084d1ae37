# Builds the site and deploys it. This needs a run of its own: Pages knows a deployment by the run's commit.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: publish

jobs:
  build:
    name: Build the site
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: main
          persist-credentials: false
          fetch-depth: 0 # a deadline counts from the commit that set it, and fog has a branch of its own
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          enable-cache: false
          version-file: .github/turnwright-lock.txt
      - name: Install the engine
        run: |
          lock=.github/turnwright-lock.txt
          uv venv && uv pip install --requirement requirements.txt --constraint $lock --build-constraint $lock && exit
          echo "::error::The engine could not be installed. Check its address in requirements.txt, and that $lock is that engine's. Then run this again."
          exit 1
      # Never give this workflow the campaign's key. A sealed campaign's site fetches age for the browser
      # here, with the runner's own Node and npm, at the versions and hashes that the engine pins.
      - name: Build
        run: .venv/bin/turnwright site
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: public

  deploy:
    name: Deploy the site
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      id-token: write # to prove to Pages where the site came from
      pages: write # to deploy
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
      - if: failure()
        run: echo "::error::The site was not deployed. In Settings > Pages, set Source to GitHub Actions, then run Publish again."
