#!/bin/sh
# Runs every linter over the whole tree. Usage: scripts/lint.sh BUILD_FOLDER
set -eu
work=$1/lint
files() { git ls-files -co --exclude-standard "$@"; }

echo "clang-format"
files '*.c' '*.h' | xargs clang-format --dry-run --Werror

echo "clang-tidy"
cmake -S . -B "$work" -DCMAKE_BUILD_TYPE=Debug -DRULEWRIGHT_TESTS=ON >/dev/null
files '*.c' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 clang-tidy -p "$work" --quiet \
    --extra-arg=-fno-caret-diagnostics

if [ ! -x "$work/venv/bin/mypy" ]; then
    echo "Installing ruff and mypy into $work/venv"
    python3 -m venv "$work/venv"
    "$work/venv/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
fi
echo "ruff and mypy"
"$work/venv/bin/ruff" check .
files '*.py' | xargs "$work/venv/bin/ruff" format --check
files '*.py' ':!tests' | xargs "$work/venv/bin/mypy" --strict
