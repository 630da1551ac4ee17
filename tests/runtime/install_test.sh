#!/usr/bin/env bash
# install_test.sh BUILD_FOLDER installs into a scratch prefix, moves that, and uses it as a game's developer would.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME=$scratch XDG_STATE_HOME=$scratch XDG_DATA_HOME=$scratch

cmake --install "$1" --prefix "$scratch/first" >/dev/null
prefix="$scratch/moved here"
mv first "$prefix"
levels=$prefix/share/apsis/levels
for program in apsis apsis-editor apsis-play; do
    [[ $("$prefix/bin/$program" --version) == "$program "[0-9]* && $("$prefix/bin/$program" --help) == *Usage* ]]
done

for project in "$prefix/share/apsis/embed" "$prefix/share/apsis/wick" "$here/c"; do
    cmake -S "$project" -B "${project##*/}" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
    cmake --build "${project##*/}"
done

"${CXX:-c++}" -std=c++20 -I"$prefix/include" "$here/headers_alone.cpp" -o headers_alone
./headers_alone

for level in first-orbit heavy-lifting; do
    replay=$levels/$level.replay.json
    "$prefix/bin/apsis" export "$levels/$level.level.json" --to bundle --out bundle
    command=$("$prefix/bin/apsis" simulate "$levels/$level.level.json" --replay "$replay" | sed -E 's/.*"hash": "(.*)".*/\1/')
    cpp=$(embed/embed bundle "$replay" | sed -n 's/^won, with hash //p')
    c=$(c/c_test bundle "$level" "$replay")
    echo "$level: the command $command, C++ $cpp, C $c"
    [[ ${#command} == 16 && $cpp == "$command" && $c == "$command" ]]
done

# The bindings are there, and the game for LÖVE finds its module and the library.
mcs -langversion:7.2 -target:library -out:Apsis.dll "$prefix/share/apsis/bindings/csharp/Apsis.cs"
APSIS_BUILD=$1 APSIS_SHARE=$prefix/share/apsis python3 -B "$here/bindings/love_test.py" -k test_keys_play_it

# From a folder that is not theirs, the editor finds its samples, and the game its campaign.
[[ $(xvfb-run --auto-servernum timeout 60 bash -c '"$0" --report | head -n 1' "$prefix/bin/apsis-editor") == *'"title": "First orbit"'* ]]
[[ $("$prefix/bin/apsis-play" --level absent 2>&1) == *'No level has the id'* ]]

# Wick, both as it is installed and as it was built from the installed source, finds its data and plays until it is stopped.
"$prefix/bin/apsis" check --strict "$prefix/share/apsis/wick/project"
for wick in "$prefix/bin/apsis-wick" wick/bin/apsis-wick; do
    status=0
    SDL_VIDEODRIVER=dummy timeout --kill-after=20 2 "$wick" 2>wick.log || status=$?
    [[ $status == 124 ]]
    ! grep '^wick:' wick.log || exit 1
done
