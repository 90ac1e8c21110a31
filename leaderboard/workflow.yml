# Verifies the board on every pull request, and publishes it with GitHub Pages from the default branch.
# In the repository's settings, set Pages > Source to "GitHub Actions".
name: Board

on:
  pull_request:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The board's folder within the repository. This file belongs in the repository's own .github/workflows.
  BOARD: .
  # What pip installs: git+https://HOST/OWNER/vetobench@COMMIT. The repository variable VETOBENCH overrides it.
  INSTALLED_FROM: ""

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install vetobench
        # Away from the checkout, whose files a pull request chooses.
        working-directory: ${{ runner.temp }}
        env:
          SOURCE: ${{ vars.VETOBENCH || env.INSTALLED_FROM }}
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::Set the repository variable VETOBENCH to git+https://HOST/OWNER/vetobench@COMMIT"
            exit 1
          fi
          pip install "$SOURCE"
      - name: Replay every entry, and check that the history has only grown
        env:
          SINCE: ${{ github.event.pull_request.base.sha || github.event.before || 'HEAD' }}
          OUTSIDE: ${{ github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository }}
        run: |
          options=()
          # A branch's first push has nothing before it.
          if [[ ! "$SINCE" =~ ^0+$ ]]; then options+=(--since "$SINCE"); fi
          if [ "$OUTSIDE" = true ]; then options+=(--outside); fi
          vetobench board verify --board "$BOARD" "${options[@]}"
      - name: Build the site
        run: vetobench board build --board "$BOARD" --out "$RUNNER_TEMP/site"
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
