#!/bin/sh
# Makes self-contained archives in BUILD_FOLDER/dist, and tries each from outside the checkout.
# Usage: scripts/dist.sh BUILD_FOLDER [linux] [windows]
set -eu
build=$1
shift
systems=${*:-linux windows}
. scripts/cross.sh
version=$(sed -n 's/^#define RW_VERSION "\(.*\)"/\1/p' include/rulewright/base.h)
mkdir -p "$build/dist"
archives=$(cd "$build/dist" && pwd)
checkout=$PWD
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT

# Usage: add_licences FOLDER INSTALLED_PACKAGE...
add_licences() {
    licences=$1/share/doc/rulewright/licences
    shift
    mkdir -p "$licences"
    for package in libyaml xxhash $optional_sources; do
        cp "$sources/$package/debian/copyright" "$licences/$package.txt"
    done
    for package in "$@"; do
        cp "/usr/share/doc/$package/copyright" "$licences/$package.txt"
    done
    # Those refer to these. Nettle's licence, the LGPL, also asks that its source be at hand.
    cp /usr/share/common-licenses/LGPL-3 /usr/share/common-licenses/GPL-3 "$licences"
    cp "$sources"/apt/nettle/nettle_*.orig.tar.gz "$licences"
}

# Builds and installs into $cross/$name.
stage() {
    build_dependencies "$1" all
    quietly cmake -S . -B "$cross/dist-$1" $target $transpiler -DCMAKE_BUILD_TYPE=Release \
        -DRULEWRIGHT_SELF_CONTAINED=ON -DCMAKE_INSTALL_LIBDIR=lib
    quietly cmake --build "$cross/dist-$1"
    rm -rf "${cross:?}/$name"
    quietly cmake --install "$cross/dist-$1" --prefix "$cross/$name" --strip
}

# Usage: try_archive ARCHIVE COMPILER SUFFIX [EMULATOR]
# The command plays a fight, and so does a program that is built against the library.
try_archive() (
    cd "$trial"
    cmake -E tar xf "$1"
    cd "$name/bin"
    ${4:-} "./rulewright$3" fight @skirmish --army "6 Pikeman" --army "9 Thornling" | grep hash
    "$2" "$checkout/examples/duel.c" -I../include -L../lib -lrulewright -o "duel$3"
    LD_LIBRARY_PATH=../lib ${4:-} "./duel$3" | grep -q dies
    echo "$1"
)

dist_linux() {
    name=rulewright-$version-linux-$(uname -m)
    stage linux
    add_licences "$cross/$name" libncurses-dev libgcc-s1
    tar -C "$cross" --owner=0 --group=0 -czf "$archives/$name.tar.gz" "$name"
    try_archive "$archives/$name.tar.gz" cc ""

    # A library of this machine's would pass that trial, and be missing on another.
    if readelf -d "$cross/$name/bin/rulewright" "$cross/$name/lib/librulewright.so" |
        grep NEEDED | grep -v '\[\(lib[cm]\.so\|ld-linux\)'; then
        echo "dist.sh: the archive is not self-contained" >&2
        exit 1
    fi
}

dist_windows() {
    name=rulewright-$version-windows-x86_64
    scripts/setup.sh windows
    stage windows
    add_licences "$cross/$name" mingw-w64-common gcc-mingw-w64-base
    (cd "$cross" && cmake -E tar cf "$archives/$name.zip" --format=zip "$name")
    try_archive "$archives/$name.zip" x86_64-w64-mingw32-gcc-win32 .exe wine
}

scripts/setup.sh build cross
build_transpiler
for system in $systems; do
    case $system in
    linux | windows) "dist_$system" ;;
    *) echo "dist.sh: no system named '$system'" >&2; exit 2 ;;
    esac
done
