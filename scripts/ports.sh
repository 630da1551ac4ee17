# Shared by the scripts that build Apsis for another system. Source it from the project's root, after lib.sh.

ports=$PWD/build/ports
port_packages=(cmake ninja-build ccache dpkg-dev xz-utils bzip2 patch
    nlohmann-json3-dev libutfcpp-dev libexpected-dev libcli11-dev libstb-dev doctest-dev
    fonts-inter fonts-material-design-icons-iconfont)

need_port_tools() {
    if ! has apt-get; then
        say "this builds its libraries from Debian's sources, so it needs Debian or Ubuntu"
        exit 1
    fi
    if ! has micromamba; then
        say "this needs micromamba, to fetch from conda-forge what Debian lacks"
        exit 1
    fi
    install_packages "${port_packages[@]}" "$@"
}

# Runs apt-get with lists of its own, for the sources of the system's own packages. The system's lists stay as they are.
apt_for_sources() {
    local folder=$ports/apt
    apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o "Dir::Etc::SourceParts=$folder/parts" \
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local origin
    mkdir -p "$ports"/apt/{parts,lists/partial,cache}
    for origin in Debian Ubuntu; do
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' "Origin: $origin"
    done | sort -u >"$ports/apt/sources.list"
    apt_for_sources update
}

unpack_with_patches() {
    apt_for_sources source --download-only "$1" >/dev/null
    dpkg-source -q --no-check --extract ./*.dsc unpacked
}

unpack_upstream() {
    apt_for_sources source --download-only --tar-only "$1" >/dev/null
    mkdir unpacked
    tar --extract --file ./*.orig.tar.gz --strip-components=1 --directory unpacked
}

# fetch_missing UNPACK PACKAGE... puts each of Debian's source packages into build/ports/sources/PACKAGE, unless it is there.
fetch_missing() {
    local unpack=$1 package missing=()
    shift
    for package in "$@"; do
        [[ -d $ports/sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "fetching the sources of ${missing[*]}"
    list_sources
    mkdir -p "$ports/sources"
    for package in "${missing[@]}"; do
        local download=$ports/download/$package
        rm -rf "$download"
        mkdir -p "$download"
        (cd "$download"; "$unpack" "$package")
        mv "$download/unpacked" "$ports/sources/$package"
        rm -r "$download"
    done
}

fetch_sources() {
    fetch_missing unpack_with_patches "$@"
}

# For a package in Debian's oldest source format, whose patch not every package cache serves.
fetch_upstream_sources() {
    fetch_missing unpack_upstream "$@"
}

# What third_party/ported_core.cmake reads. Libraries that are only headers serve every system as Debian installs them, but a cross
# compiler must not see the rest of /usr/include.
fetch_core_libraries() {
    fetch_sources fmtlib libpolyclipping box2d
    mkdir -p "$ports/include"
    ln -sfn /usr/include/{nlohmann,utf8cpp,tl,CLI,stb,doctest} "$ports/include"
}
