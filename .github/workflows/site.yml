name: Site

# In the repository's settings, under Pages, choose GitHub Actions as the source.
# A repository variable called RULES sets the preset that learners start with.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v6
      - run: python run.py site _site --rules "$RULES" --url "$ADDRESS"
        env:
          RULES: ${{ vars.RULES || 'australian' }}
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
      - id: deploy
        uses: actions/deploy-pages@v5
