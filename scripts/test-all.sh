#!/usr/bin/env bash
# test-all.sh [FOLDER...]: runs every test for real, on each Ansible that ansibles.sh gives for these folders.
set -euo pipefail
cd "$(dirname "$0")/.."

list=$(scripts/ansibles.sh "$@")
mapfile -t ansibles <<<"$list"

# A failure does not stop the rest, since it matters which versions have it.
failed=()
for first in "${ansibles[@]}"; do
  version=$(PATH=$first:$PATH ansible-playbook --version </dev/null 2>&1 | grep -oP 'core \K[^]]+')
  echo "=== ansible-core $version"
  PATH=$first:$PATH ROLLCALL_TEST_ANSIBLE=real node_modules/.bin/vitest run \
    --project unit --project cases --project packaged || failed+=("ansible-core $version")
done

echo "=== replays"
mapfile -t replayed < <(grep -rlE '^replayAnsible\(' test/packaged)
node_modules/.bin/vitest run --project 'replay-*' --project packaged test/cases/ "${replayed[@]}" || failed+=(replays)

echo "=== extended"
scripts/test-extended.sh || failed+=(extended)

if [ ${#failed[@]} != 0 ]; then
  printf 'Failed: %s\n' "${failed[@]}" >&2
  exit 1
fi
