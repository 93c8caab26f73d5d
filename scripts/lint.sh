#!/bin/sh
# Runs every linter over the whole tree. Usage: scripts/lint.sh BUILD_FOLDER
set -eu
work=$1/lint
tools=$1/venv/bin
files() { git ls-files -co --exclude-standard "$@"; }

echo "clang-format"
files '*.c' '*.h' | xargs clang-format --dry-run --Werror

echo "clang-tidy"
cmake -S . -B "$work" -DCMAKE_BUILD_TYPE=Debug -DRULEWRIGHT_TESTS=ON >/dev/null
files '*.c' ':!*/windows/*' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 clang-tidy -p "$work" --quiet \
    --extra-arg=-fno-caret-diagnostics
files '*/windows/*.c' | xargs sh -c 'clang-tidy --quiet "$@" -- --target=x86_64-w64-mingw32 \
    -isystem /usr/x86_64-w64-mingw32/include -std=c11 -Iinclude -Isrc -fno-caret-diagnostics' sh

echo "ruff and mypy"
"$tools/ruff" check .
files '*.py' | xargs "$tools/ruff" format --check
files '*.py' '*.pyi' ':!tests' | xargs "$tools/mypy" --strict
