#!/bin/sh
# Makes a Python environment that holds what the tests and linters need, unless it is up to date.
# Usage: scripts/venv.sh PYTHON FOLDER
set -eu
wanted=$(dirname "$0")/../python/requirements-dev.txt
cmp -s "$wanted" "$2/requirements.txt" && exit 0

echo "Installing python/requirements-dev.txt into $2"
"$1" -m venv "$2"
"$2/bin/pip" install --quiet --disable-pip-version-check --requirement "$wanted"
cp "$wanted" "$2/requirements.txt"
