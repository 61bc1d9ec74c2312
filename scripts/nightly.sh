#!/usr/bin/env bash
# One night, in two steps that any scheduler can run from a shared folder:
#   nightly.sh shard I/N SEED TIME   fuzzes into shards/I, and fails only if stalefuzz does
#   nightly.sh merge                 prints a Markdown report, and fails on a new finding
# The folder last-night carries the corpus and the counts over to the next night.
set -euo pipefail
stalefuzz=${STALEFUZZ:-target/release/stalefuzz}
mkdir -p last-night/corpus crashes

case ${1:-} in
shard)
  seeds=(--corpus last-night/corpus)
  [ ! -d corpus ] || seeds+=(--corpus corpus)
  "$stalefuzz" fuzz --shard "$2" --seed "$3" --time "$4" --out "shards/${2%/*}" \
    --known crashes --known last-night "${seeds[@]}" || [ $? -eq 1 ]
  ;;
merge)
  if [ -e merged ]; then
    echo "merged holds an earlier night; move it and the earlier shards away first." >&2
    exit 2
  fi
  status=0
  "$stalefuzz" merge shards/* --out merged >&2 || status=$?
  [ $status -le 1 ] || exit $status
  "$stalefuzz" report merged
  [ ! -d merged/corpus ] || cp -r merged/corpus last-night
  "$stalefuzz" corpus prune last-night/corpus >&2
  rm -rf last-night/runs
  cp -r merged/runs last-night
  exit $status
  ;;
*)
  echo "usage: $0 shard I/N SEED TIME | merge" >&2
  exit 2
  ;;
esac
