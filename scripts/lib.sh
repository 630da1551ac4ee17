# Shared by the scripts: installing packages, and building. Source it from the project's root.

build_packages=(g++ cmake ninja-build ccache pkg-config
    nlohmann-json3-dev libutfcpp-dev libfmt-dev libexpected-dev libcli11-dev libpolyclipping-dev libbox2d-dev libstb-dev
    libpugixml-dev zlib1g-dev libzstd-dev libpcre2-dev libcairo2-dev
    libimgui-dev libglfw3-dev libglu1-mesa-dev libgl1-mesa-dri python3-glad python3-pkg-resources
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    fonts-inter fonts-material-design-icons-iconfont)
test_packages=(doctest-dev libbenchmark-dev xvfb xauth xdotool x11-xkb-utils python3 python3-jsonschema tiled git
    librsvg2-bin mono-mcs mono-runtime love luajit)
lint_packages=(clang-format-16 mypy python3-cairo lua-check)
package_packages=(dpkg-dev file)

say() {
    echo "apsis: $*" >&2
}

has() {
    command -v "$1" >/dev/null
}

has_header() {
    # shellcheck disable=SC2046
    echo "#if !__has_include(<$1>)
#error
#endif" | c++ -E -x c++ $(pkg-config --cflags "${2:-}" 2>/dev/null) - >/dev/null 2>&1
}

has_font() {
    [[ -n $(find /usr/share/fonts /usr/local/share/fonts -name "$1" -print -quit 2>/dev/null) ]]
}

# Whether what a Debian package would bring is here, on a system that has no dpkg to ask.
is_present() {
    case $1 in
        g++) has c++ ;;
        ninja-build) has ninja ;;
        python3-glad) has glad ;;
        xvfb) has xvfb-run ;;
        python3-jsonschema) python3 -c 'import jsonschema' 2>/dev/null ;;
        python3-cairo) python3 -c 'import cairo' 2>/dev/null ;;
        librsvg2-bin) has rsvg-convert ;;
        mono-mcs) has mcs ;;
        mono-runtime) has mono ;;
        lua-check) has luacheck ;;
        dpkg-dev) has dpkg-shlibdeps ;;
        x11-xkb-utils) has setxkbmap ;;
        nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
        libutfcpp-dev) has_header utf8cpp/utf8.h ;;
        libfmt-dev) has_header fmt/core.h ;;
        libexpected-dev) has_header tl/expected.hpp ;;
        libcli11-dev) has_header CLI/App.hpp ;;
        libpolyclipping-dev) has_header clipper.hpp polyclipping ;;
        libbox2d-dev) has_header box2d/b2_world.h ;;
        libstb-dev) has_header stb_image.h stb ;;
        libpugixml-dev) has_header pugixml.hpp pugixml ;;
        zlib1g-dev) has_header zlib.h ;;
        libzstd-dev) has_header zstd.h ;;
        libpcre2-dev) pkg-config --exists libpcre2-8 ;;
        libcairo2-dev) has_header cairo.h cairo ;;
        libimgui-dev) has_header imgui.h imgui ;;
        libglfw3-dev) has_header GLFW/glfw3.h ;;
        libglu1-mesa-dev) has_header GL/glu.h ;;
        libsdl2-dev) has_header SDL.h sdl2 ;;
        libsdl2-image-dev) has_header SDL_image.h SDL2_image ;;
        libsdl2-ttf-dev) has_header SDL_ttf.h SDL2_ttf ;;
        doctest-dev) has_header doctest/doctest.h ;;
        libbenchmark-dev) has_header benchmark/benchmark.h ;;
        fonts-inter) has_font 'Inter-Regular.*' ;;
        fonts-material-design-icons-iconfont) has_font MaterialIcons-Regular.ttf ;;
        ccache | libgl1-mesa-dri | python3-pkg-resources) true ;; # Not needed to build, or part of another.
        *) has "$1" ;;
    esac
}

is_installed() {
    if has apt-get && has dpkg-query; then
        # A newer release may provide the name from another package.
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]] ||
            { [[ $1 == pkg-config ]] && has pkg-config; }
    else
        is_present "$1"
    fi
}

install_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! has apt-get; then
        say "there is no apt here. Install your system's equivalents of these Debian packages, then run this again:"
        printf '  %s\n' "${missing[@]}" >&2
        exit 1
    fi
    if ((EUID != 0)); then
        if ! has sudo; then
            say "there is no sudo here. As root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || say "some package lists could not be updated; going on with those at hand"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build PRESET TESTS [TARGET...]. TESTS is ON, or AS_BEFORE to leave the tests as they are: off in a new build folder.
build() {
    local preset=$1 tests=$2 options=()
    shift 2
    if [[ $tests == ON ]]; then
        options+=(-DAPSIS_BUILD_TESTS=ON)
    elif [[ ! -f build/$preset/CMakeCache.txt ]]; then
        options+=(-DAPSIS_BUILD_TESTS=OFF)
    fi
    [[ -z ${APSIS_WARNINGS_AS_ERRORS:-} ]] || options+=("-DAPSIS_WARNINGS_AS_ERRORS=$APSIS_WARNINGS_AS_ERRORS")
    [[ -z ${APSIS_BATCH_SIZE:-} ]] || options+=("-DCMAKE_UNITY_BUILD_BATCH_SIZE=$APSIS_BATCH_SIZE")
    cmake --preset "$preset" --log-level=WARNING "${options[@]}" >/dev/null
    cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}"
}
