# shellcheck shell=bash
# What run, check and the scripts in .ci share. Nothing here reads standard input, writes to standard
# output or changes folder: those belong to the program that ./run starts.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# packages_in SECTION...
packages_in() {
    local line section=''
    while read -r line; do
        case $line in
            '' | '#'*) ;;
            '['*']') section=${line:1:-1} ;;
            *) if [[ " $* " == *" $section "* ]]; then echo "$line"; fi ;;
        esac
    done <"$root/installer/packages.txt"
}

# install_packages SECTION...
install_packages() {
    local wanted installed package missing=() as_root=()
    mapfile -t wanted < <(packages_in "$@")
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the like of: ${wanted[*]}"
        return
    fi
    # dpkg-query fails for a package that it has never seen, and still lists the others.
    installed=$(dpkg-query --show --showformat='<${Package} ${db:Status-Status}>' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $installed == *"<$package installed>"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing the missing packages: ${missing[*]}"
    if [[ $(id -u) != 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though Debian's own lists may have arrived.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}"
} </dev/null >&2

# Playwright, eslint and TypeScript, for the page for phones.
install_node_tools() {
    local folder=$root/tests/phones
    command -v npm >/dev/null || install_packages node
    # The linter and the tests may both get here.
    flock "$folder" bash -c '[[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
        npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund' install "$folder"
} </dev/null >&2

# configure FOLDER NAME=VALUE...
# Does nothing if the folder has these settings already, so that a second ./run starts at once.
configure() {
    local folder=$root/$1 setting current=true
    shift
    for setting in "CMAKE_HOME_DIRECTORY=$root" "$@"; do
        [[ -f $folder/build.ninja && $(<"$folder/CMakeCache.txt") =~ $'\n'"${setting%%=*}":[A-Z]+="${setting#*=}"$'\n' ]] ||
            current=false
    done
    $current || cmake --fresh -S "$root" -B "$folder" -G Ninja --log-level=WARNING "${@/#/-D}"
} </dev/null >&2

# configure_for_windows FOLDER LIBRARIES NAME=VALUE...
# LIBRARIES is what installer/windows/libraries prints.
configure_for_windows() {
    configure "$1" "CMAKE_TOOLCHAIN_FILE=$root/installer/windows/toolchain.cmake" "OHHELL_LIBRARIES=$2" "${@:3}"
}

# Whether this file or folder is compiled only for Windows.
is_for_windows() {
    [[ /${1#"$root"/}/ =~ /(windows|msw)/ ]]
}

# list_commands FOLDER NAME=VALUE FILE...: has CMake list how each source is compiled by itself, in FOLDER. If any of
# the files is for Windows, it does the same in FOLDER/windows, with no precompiled headers. It does so every time, to
# learn of new files.
list_commands() {
    local folder=$root/$1 file libraries
    local options=(-S "$root" -G Ninja --log-level=WARNING -DOHHELL_WERROR=ON)
    cmake -B "$folder" "${options[@]}" "-D$2" >/dev/null
    for file in "${@:3}"; do
        is_for_windows "$file" || continue
        libraries=$("$root/installer/windows/libraries")
        cmake --fresh -B "$folder/windows" "${options[@]}" --toolchain "$root/installer/windows/toolchain.cmake" \
            -DOHHELL_LIBRARIES="$libraries" -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
        return
    done
}

# build FOLDER TARGET...
build() {
    local folder=$root/$1
    shift
    # Two builds at once in one folder would spoil each other's files.
    flock "$folder" cmake --build "$folder" --parallel "$(nproc)" --target "$@"
} </dev/null >&2

# ./run and ./check share these, and so the compiled files in build/.
# shellcheck disable=SC2034
release=(CMAKE_BUILD_TYPE=Release CMAKE_UNITY_BUILD=ON "OHHELL_WERROR=${OHHELL_WERROR:-OFF}")
# shellcheck disable=SC2034
sanitized=(CMAKE_BUILD_TYPE=None CMAKE_UNITY_BUILD=ON OHHELL_SANITIZE=ON "OHHELL_WERROR=${OHHELL_WERROR:-OFF}")
