name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian 12, for its browsers and Tiled.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: Test and build
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make dist
      - uses: actions/upload-artifact@v6
        with:
          name: wheel
          path: dist/*.whl
          if-no-files-found: error

  # A maker's first builds from the wheel, and then what `make quick` does, spelt out because Windows has no make.
  quick:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v7
        with:
          name: wheel
          path: dist
      - run: python -m pip install --quiet dist/*.whl
      - name: Build from the wheel, with nothing to download
        working-directory: ${{ runner.temp }}
        env:
          LANTERN_FERRY_MIRROR: nothing
          LANTERN_FERRY_CHANNEL: ./nothing
        run: |
          lantern-ferry build
          lantern-ferry new honey-hunt
          lantern-ferry build --pack honey-hunt --out honey-site
      - run: python -m pip install --quiet --editable ".[dev]"
      - name: Lint
        run: |
          ruff check
          ruff format --check
          mypy
          lint-imports
      - name: Quick tests
        run: pytest --ignore tests/browser -n auto --dist loadfile -m "not slow and not soak"

  from-source:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - run: python -m pip install --quiet .
      - run: python -m game build

  # These two come from CDNs, so no test plays them.
  other-runtimes:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - run: python -m pip install --quiet --editable ".[dev]"
      - run: python -m game build --pygame download --out sites/download
      - run: python -m game build --runtime pygbag --out sites/pygbag
      - run: python build/open_site.py sites/download sites/pygbag

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [test, quick]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: wheel
          path: dist
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" dist/*.whl --clobber
