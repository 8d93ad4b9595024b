name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian 12, for its browsers and Tiled.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Test and build
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  # What `make quick` does, spelt out because Windows has no make, and then a build.
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      # macOS compiles the runtime, and Windows downloads it.
      - if: runner.os == 'macOS'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python -m pip install --quiet --editable ".[dev]"
      - name: Lint
        run: |
          ruff check
          ruff format --check
          mypy
          lint-imports
      - name: Quick tests
        run: pytest --ignore tests/browser -n auto --dist loadfile -m "not slow and not soak"
      - run: python -m game build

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
