#!/bin/sh
# Installs what the demo and the tests need, where it is absent. Further Debian packages may be given
# as FILE=PACKAGE: the package is installed unless the file, or a program of that name, exists.
set -eu
cd "$(dirname "$0")/.."

as_root() {
  if [ "$(id -u)" = 0 ]; then
    sh -c "$1"
  elif sudo -n true 2>/dev/null; then
    sudo -n sh -c "$1"
  else
    printf 'Some packages are missing. Install them, then try again:\n\n  sudo sh -c "%s"\n\n' "$1" >&2
    exit 1
  fi
}

missing=
for need in ansible-playbook=ansible-core /usr/sbin/sshd=openssh-server ssh=openssh-client /usr/bin/python3=python3 git=git openssl=openssl flock=util-linux apt-ftparchive=apt-utils "$@"; do
  [ -e "${need%%=*}" ] || command -v "${need%%=*}" >/dev/null || missing="$missing ${need#*=}"
done
if [ -n "$missing" ]; then
  if ! command -v apt-get >/dev/null; then
    echo "Install these with your package manager, then try again:$missing" >&2
    exit 1
  fi
  as_root "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends$missing"
fi

# sshd needs this folder only when root starts it.
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  npm ci --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock.json
fi
