#!/usr/bin/env bash
# record.sh [FOLDER...] [TEST_FILE...]: records real Ansible for the tests that replay it. It uses each Ansible that
# ansibles.sh gives for these folders, and only these test files if any are named.
set -euo pipefail
cd "$(dirname "$0")/.."

folders=() cases=() packaged=()
for argument in "$@"; do
  case $argument in
    test/cases/*) cases+=("$argument") ;;
    test/packaged/*) packaged+=("$argument") ;;
    *) folders+=("$argument") ;;
  esac
done
if [ $((${#cases[@]} + ${#packaged[@]})) = 0 ]; then
  cases=(test/cases/)
  mapfile -t packaged < <(grep -rlE '^replayAnsible\(' test/packaged)
fi
list=$(scripts/ansibles.sh "${folders[@]}")
mapfile -t ansibles <<<"$list"

status=0
record() {
  PATH=$1:$PATH ROLLCALL_TEST_ANSIBLE=record node_modules/.bin/vitest run --project "${@:2}" || status=1
}

[ ${#packaged[@]} = 0 ] || record "${ansibles[1]}" packaged "${packaged[@]}"
[ ${#cases[@]} != 0 ] || exit $status

recorded=
for first in "${ansibles[@]}"; do
  version=$(PATH=$first:$PATH ansible-playbook --version </dev/null 2>&1 | grep -oP 'core \K\d+\.\d+')
  echo "=== ansible-core $version"
  record "$first" cases "${cases[@]}"
  recorded+=" $version "
done
for folder in test/fixtures/recordings/[0-9]*; do
  version=${folder##*/}
  [[ $recorded == *" $version "* ]] || echo "ansible-core $version is not recorded again. Give the folder of its programs." >&2
done
exit $status
