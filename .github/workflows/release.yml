# Pushing a tag such as v1.2.0 makes a release, with the Windows installer, the portable zip and the Debian package.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git gh
      - uses: actions/checkout@v4
      - run: installer/release "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes build-release/*
        env:
          GH_TOKEN: ${{ github.token }}
