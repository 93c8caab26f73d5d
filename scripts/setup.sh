#!/bin/sh
# Installs the Debian or Ubuntu packages that the named jobs need and this machine lacks.
# Usage: scripts/setup.sh [build] [test] [bench] [fuzz] [lint] [cross] [i386] [arm64] [s390x] [windows]
set -eu

packages=
for job in "$@"; do
    case $job in
    build) packages="$packages gcc libc6-dev make cmake pkg-config libyaml-dev libxxhash-dev
                     libexpat1-dev libjson-c-dev libbz2-dev nettle-dev zlib1g-dev
                     libzstd-dev libncurses-dev" ;;
    test) packages="$packages libcmocka-dev python3 python3-venv git g++ tmux chromium
                    fonts-dejavu-core libstorm9 mpich libmpich-dev" ;;
    bench) packages="$packages lua5.4 time" ;;
    fuzz) packages="$packages clang libclang-rt-dev llvm" ;;
    lint) packages="$packages clang-format clang-tidy git mingw-w64-x86-64-dev" ;;
    cross) packages="$packages clang ninja-build ccache dpkg-dev xz-utils" ;;
    i386) packages="$packages gcc-multilib" ;;
    arm64) packages="$packages qemu-user lld libc6-dev-arm64-cross libgcc-12-dev-arm64-cross" ;;
    s390x) packages="$packages qemu-user binutils-s390x-linux-gnu libc6-dev-s390x-cross
                     libgcc-12-dev-s390x-cross" ;;
    windows) packages="$packages gcc-mingw-w64-x86-64-win32 wine wine64 python3" ;;
    *) echo "setup.sh: no job named '$job'" >&2; exit 2 ;;
    esac
done

# Elsewhere, CMake names whatever is missing.
command -v dpkg-query >/dev/null || exit 0

missing=
for package in $packages; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing what is missing, with apt-get:$missing"
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
