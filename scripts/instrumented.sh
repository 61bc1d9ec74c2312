#!/usr/bin/env bash
# Builds target/instrumented/release/stalefuzz from an LLVM source tree of the linked version.
set -euo pipefail
source_tree=${1:?"give LLVM_SOURCE, the llvm-project checkout or its llvm folder"}
[ ! -d "$source_tree/llvm/lib" ] || source_tree=$source_tree/llvm
source_tree=$(realpath "$source_tree")
cd "$(dirname "$0")/.."

if [ ! -e "$source_tree/lib/Analysis/ScalarEvolution.cpp" ]; then
  echo "$source_tree is not an LLVM source tree." >&2
  exit 2
fi
LLVM_CONFIG=$(scripts/llvm-config.sh)
major=$("$LLVM_CONFIG" --version | cut -d. -f1)
if ! grep -qs "set(LLVM_VERSION_MAJOR $major)" "$source_tree/../cmake/Modules/LLVMVersion.cmake"; then
  echo "$source_tree is not the source of LLVM $major, which $LLVM_CONFIG names." >&2
  exit 2
fi
clang=${CLANG:-$(command -v "clang++-$major" || command -v clang++ || true)}
if [ -z "$clang" ]; then
  scripts/install.sh "clang-$major"
  clang=clang++-$major
fi

# In a git checkout, the files that differ from HEAD are compiled too.
patched=$(git -C "$source_tree/lib" diff --name-only --relative --diff-filter=M HEAD -- \
  ':(glob)'{Analysis,Transforms/Utils,Transforms/Scalar}'/*.cpp' 2>/dev/null | xargs || true)

export LLVM_CONFIG STALEFUZZ_INSTRUMENTED=$PWD/target/instrumented/objects-$major
make --no-print-directory -j "$(nproc)" -f scripts/instrumented.mk \
  LLVM_SOURCE="$source_tree" OUT="$STALEFUZZ_INSTRUMENTED" CLANG="$clang" EXTRA_FILES="${EXTRA_FILES:-} $patched"
cargo build --release --locked --target-dir target/instrumented
echo "Built target/instrumented/release/stalefuzz from the files in scripts/instrumented.mk${patched:+ and $patched}."
echo "A change to any other file has no effect, unless EXTRA_FILES names it."
