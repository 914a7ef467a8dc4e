#!/bin/sh
# tools.sh NAME PACKAGE...: prints the bin folder of a conda-forge environment, making it on first use.
set -eu
folder=${XDG_CACHE_HOME:-$HOME/.cache}/rollcall-tools/$1
shift
if [ "$(cat "$folder/.packages" 2>/dev/null)" != "$*" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install from conda-forge: $*" >&2
    exit 1
  fi
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$folder/.packages"
fi
echo "$folder/bin"
