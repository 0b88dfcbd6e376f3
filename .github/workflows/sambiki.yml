# Checks every change, publishes the site from main, and makes a release of each tag such as v1.1.0.
# docs/platforms.md says what the repository's owner must switch on.
name: Sambiki

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init --shm-size 1g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ./check
      - run: ./check includes test sanitize
      # The browser tests have built the site, so the one that is published is the one they played.
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  downloads:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/release
      - if: github.ref_type == 'tag'
        name: The tag is the program's version
        run: test "$(build/sambiki --version)" = "sambiki ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with:
          name: release-downloads
          path: dist/sambiki*

  macos:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: brew install micromamba
      - run: scripts/build-download macos-arm64
      - name: The download plays without the checkout's libraries
        run: |
          rm -rf .tools
          tar -xf dist/sambiki_*.tar.gz --strip-components 1 -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/sambiki" simulate 1 --games 10
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          path: dist/sambiki*

  image:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: |
          docker build --file Containerfile --tag sambiki .
          version=$(docker run --rm sambiki --version | cut -d ' ' -f 2)
          docker save sambiki | gzip >"sambiki_${version}_container-x86_64.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: release-image
          path: sambiki_*_container-x86_64.tar.gz

  release:
    # A Mac build that fails does not hold back the others, and still turns the run red.
    if: >-
      !cancelled() && github.ref_type == 'tag' && needs.check.result == 'success' &&
      needs.downloads.result == 'success' && needs.image.result == 'success'
    needs: [check, downloads, macos, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum sambiki* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes sambiki* SHA256SUMS
