# When v1.2.3 is published, attaches its tarball and points v1 at it.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write # to attach the tarball and move the tag
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Attach the tarball
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [ "$TAG" != "v$(jq -r .version package.json)" ]; then
            echo "::error::The tag is not the version in package.json."
            exit 1
          fi
          gh release upload "$TAG" "$(npm pack --silent)" --clobber --repo "$GITHUB_REPOSITORY"
      - name: Move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          major=${TAG%%.*}
          newest=$(git tag --list "$major.*" --sort=-version:refname | grep -Em1 '^v[0-9]+\.[0-9]+\.[0-9]+$')
          if [ "$TAG" != "$newest" ]; then
            echo "$major stays where it is, since $newest is newer."
          elif git show-ref --quiet --verify "refs/tags/$major"; then
            gh api --method PATCH "repos/$GITHUB_REPOSITORY/git/refs/tags/$major" -f sha="$(git rev-parse HEAD)" -F force=true
          else
            gh api "repos/$GITHUB_REPOSITORY/git/refs" -f ref="refs/tags/$major" -f sha="$(git rev-parse HEAD)"
          fi
