#!/bin/sh
# ansibles.sh [FOLDER...]: prints a line for each Ansible to test with, which is what to put first on PATH. First come
# the oldest and the newest that the project installs, then the given folders of Ansible's programs.
set -eu
scripts=$(dirname "$0")

# conda-forge has no ansible-core 2.14, so that one is Debian 12's.
"$scripts/setup.sh" /usr/bin/ansible-playbook=ansible-core >&2
oldest=$("$scripts/tools.sh" oldest nodejs=20):/usr/bin
newest=$("$scripts/tools.sh" newest nodejs=24 python=3.12 ansible-core=2.20 openssh=10)

expect() {
  if ! { PATH=$1:$PATH node --version | grep -q "^v$2\." &&
    PATH=$1:$PATH ansible-playbook --version </dev/null 2>&1 | grep -qF "core $3."; }; then
    echo "$1 does not give Node.js $2 and ansible-core $3." >&2
    exit 1
  fi
  echo "$1"
}
expect "$oldest" 20 2.14
expect "$newest" 24 2.20

for folder in "$@"; do
  if [ ! -x "$folder/ansible-playbook" ]; then
    echo "$folder holds no ansible-playbook." >&2
    exit 1
  fi
  echo "$(cd "$folder" && pwd):$newest"
done
