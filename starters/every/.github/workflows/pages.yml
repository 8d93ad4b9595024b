# Publishes the game on every push. Once, in the repository's settings on GitHub:
#   1. Under Pages, set the source to GitHub Actions.
#   2. Under Secrets and variables > Actions > Variables, set LANTERN_FERRY to what pip should install:
#      the address of a release's wheel, or the path of one that you have committed.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install Lantern Ferry, and the libraries that the game requires
        env:
          LANTERN_FERRY: ${{ vars.LANTERN_FERRY }}
        run: |
          python -m pip install "${LANTERN_FERRY:?Set this variable, as the top of pages.yml explains}"
          python -c "
          import pathlib, plistlib
          game = plistlib.loads(pathlib.Path('data/game.plist').read_bytes())
          print(*game.get('requires', []), sep='\n')
          " > "$RUNNER_TEMP/requires.txt"
          python -m pip install --requirement "$RUNNER_TEMP/requires.txt"
      - run: lantern-ferry build --pack . --trust --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
