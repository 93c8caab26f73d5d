# What platforms.sh and dist.sh share. They set $build first, and run from the top of the checkout.
mkdir -p "$build/cross"
cross=$(cd "$build/cross" && pwd)
sources=$cross/sources
optional_sources="expat json-c bzip2 nettle zlib libzstd"
export CMAKE_GENERATOR=Ninja CMAKE_C_COMPILER_LAUNCHER=ccache

# Wine keeps its drive in the build, and neither offers to fetch Mono and Gecko nor adds to menus.
export WINEPREFIX="$cross/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe="
unset DISPLAY WAYLAND_DISPLAY

# Runs a command, and shows what it printed only if it fails.
quietly() {
    "$@" >"$cross/log" 2>&1 || { cat "$cross/log"; return 1; }
}

# Fetches and unpacks source packages from wherever this machine gets its Debian packages. The lists
# that it needs are kept in the build, so apt's own settings stay as they are.
fetch_sources() {
    apt=$sources/apt
    settings="-qq -o Dir::Etc::SourceList=$apt/sources.list -o Dir::Etc::SourceParts=-
              -o Dir::State::Lists=$apt/lists -o Dir::Cache=$apt"
    if [ ! -e "$apt/ready" ]; then
        mkdir -p "$apt/lists/partial"
        # A fresh container may have every package and no list of them.
        [ -n "$(apt-get indextargets 'Origin: Debian')" ] || quietly apt-get update
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Created-By: Packages' 'Origin: Debian' | sort -u >"$apt/sources.list"
        quietly apt-get $settings update
        touch "$apt/ready"
    fi
    for package in "$@"; do
        [ ! -d "$sources/$package" ] || continue
        mkdir -p "$apt/$package"
        (cd "$apt/$package" && quietly apt-get $settings source "$package")
        mv "$apt/$package"/*/ "$sources/$package"
    done
}

# Usage: build_dependencies PLATFORM required|all. Sets $target to the options with which CMake then
# builds for that platform. For `linux`, which is this machine, they leave its own libraries in reach.
build_dependencies() {
    prefix=$cross/dependencies/$1
    toolchain=
    [ "$1" = linux ] || toolchain=-DCMAKE_TOOLCHAIN_FILE=$PWD/cmake/toolchains/$1.cmake
    only_required=ON
    [ "$2" = required ] || only_required=OFF
    fetch_sources libyaml xxhash $([ "$2" = required ] || echo $optional_sources)
    quietly cmake -S cmake/dependencies -B "$prefix/build" $toolchain -DSOURCES="$sources" \
        -DCMAKE_BUILD_TYPE=Plain -DCMAKE_C_FLAGS_PLAIN=-O2 \
        -DONLY_REQUIRED=$only_required -DCMAKE_INSTALL_PREFIX="$prefix"
    quietly cmake --build "$prefix/build" --target install
    target="$toolchain -DCMAKE_PREFIX_PATH=$prefix"
}

# Builds the transpiler once for all platforms, and sets $transpiler to the option that names it.
build_transpiler() {
    quietly cmake -S . -B "$cross/transpiler" -DCMAKE_BUILD_TYPE=Plain
    quietly cmake --build "$cross/transpiler" --target rulewright_transpiler
    transpiler=-DRULEWRIGHT_TRANSPILER=$cross/transpiler/rulewright_transpiler
}
