#!/bin/sh
# Builds tests/same_bits for each platform with each of its compilers, and runs it there.
# Usage: [LEVELS="O0 O3"] scripts/platforms.sh BUILD_FOLDER [PLATFORM...]
set -eu
build=$1
shift
platforms=${*:-x86-64 i386 arm64 s390x windows threads}
levels=${LEVELS:-O0 O3}
. scripts/cross.sh

engine_only="-DRULEWRIGHT_WITH_TOOLS=OFF -DRULEWRIGHT_WITH_XML=OFF -DRULEWRIGHT_WITH_DIGESTS=OFF
             -DRULEWRIGHT_WITH_ZLIB=OFF"

# Usage: check PLATFORM COMPILER LEVEL CMAKE_OPTION...
check() {
    printf '%-8s %-6s -%s  ' "$1" "$2" "$3"
    folder=$cross/$1-$2-$3
    compiler=$2 level=$3
    shift 3
    quietly env CC="$compiler" cmake -S . -B "$folder" $transpiler -DCMAKE_BUILD_TYPE=Plain \
        -DCMAKE_C_FLAGS_PLAIN="-$level" "$@"
    quietly cmake --build "$folder" --target same_bits_run -- -k 20
    grep 'hashes hold' "$cross/log"
}

# Usage: check_engine PLATFORM COMPILER...
check_engine() {
    name=$1
    shift
    for each in "$@"; do
        for optimisation in $levels; do
            check "$name" "$each" "$optimisation" $engine_only $target
        done
    done
}

# The whole command is built too, and used as a modder would.
check_windows() {
    for optimisation in $levels; do
        check windows mingw "$optimisation" -DRULEWRIGHT_SELF_CONTAINED=ON $target
    done
    quietly cmake --build "$folder" --target rulewright_command -- -k 20
    quietly python3 -B tests/windows/check_command.py "$folder/rulewright.exe"
    echo "windows  the command works under Wine"
}

scripts/setup.sh build cross
build_transpiler
for platform in $platforms; do
    target=
    case $platform in
    i386 | arm64 | s390x)
        scripts/setup.sh "$platform"
        build_dependencies "$platform" required
        ;;
    windows)
        scripts/setup.sh windows
        build_dependencies windows all
        ;;
    esac

    case $platform in
    x86-64 | i386) check_engine "$platform" gcc clang ;;
    arm64 | s390x) check_engine "$platform" clang ;;
    windows) check_windows ;;
    threads) check threads gcc O1 $engine_only -DRULEWRIGHT_SANITIZE=thread ;;
    *) echo "platforms.sh: no platform named '$platform'" >&2; exit 2 ;;
    esac
done
