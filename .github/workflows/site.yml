# Tests every change, and publishes the site to GitHub Pages when main passes.
name: Site

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run of a branch at a time, so that an older site never replaces a newer one.
concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/tools
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Check this workflow
        run: go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: make test
        env:
          # The runner comes with Chrome.
          PLY_CHROMIUM: google-chrome
      # It comes with Firefox and geckodriver too.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: make test-browsers

  build:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/tools
      - id: pages
        uses: actions/configure-pages@v6
      - run: make setup
      - run: .venv/bin/course build --site-url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # The only job that may write, and it runs none of the repository's code.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
