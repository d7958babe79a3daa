name: Glossary

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          submodules: true
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - id: install
        run: pip install -r requirements.txt
      - run: |
          glossgen check -f CONFIG --strict --format github
      - id: build
        run: |
          glossgen build -f CONFIG --strict --site-dir "$RUNNER_TEMP/site"
      # Reviewers need the next three steps most when a step above has failed.
      - name: Summarise what changes for readers
        if: ${{ !cancelled() && github.event_name == 'pull_request' && steps.install.outcome == 'success' }}
        # HEAD is the pull request merged into its base, so the first parent lacks only the request's own changes.
        run: |
          glossgen diff -f CONFIG HEAD^1 >> "$GITHUB_STEP_SUMMARY"
      - name: Build the site in spite of warnings
        if: ${{ !cancelled() && github.event_name == 'pull_request' && steps.install.outcome == 'success' && steps.build.outcome != 'success' }}
        run: |
          glossgen build -f CONFIG --site-dir "$RUNNER_TEMP/site"
      # It needs no secret and no permission to write, so it works for a pull request from a fork too.
      - name: Attach the site for reviewers
        uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && github.event_name == 'pull_request' && steps.install.outcome == 'success' }}
        with:
          name: site
          path: ${{ runner.temp }}/site
          retention-days: 14
      - uses: actions/upload-pages-artifact@v5
        if: github.event_name == 'push'
        with:
          path: ${{ runner.temp }}/site

  publish:
    if: github.event_name == 'push'
    needs: check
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
