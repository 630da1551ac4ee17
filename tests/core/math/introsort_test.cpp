#include "core/math/introsort.h"

#include <numeric>
#include <random>
#include <vector>

#include "tests/support/check.h"

using namespace apsis;

namespace {

/// Sorts the places of some keys by those keys, both ways.
void check_sorts_as_gcc_does(const std::vector<int>& keys) {
    const auto by_key = [&](int a, int b) { return keys[a] < keys[b]; };
    std::vector<int> ours(keys.size());
    std::iota(ours.begin(), ours.end(), 0);
    std::vector<int> theirs = ours;
    introsort(ours.begin(), ours.end(), by_key);
    REQUIRE(std::ranges::is_sorted(ours, by_key));
#ifdef __GLIBCXX__
    std::sort(theirs.begin(), theirs.end(), by_key);
    REQUIRE(ours == theirs);
#endif
}

/// Keys on which a quicksort does its worst, by McIlroy's adversary: each gets a value only when it must.
std::vector<int> keys_that_defeat_quicksort(int count) {
    const int unset = count;
    std::vector<int> keys(count, unset);
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    int next_value = 0;
    int likely_pivot = 0;
    introsort(places.begin(), places.end(), [&](int a, int b) {
        if (keys[a] == unset && keys[b] == unset) keys[a == likely_pivot ? a : b] = next_value++;
        if (keys[a] == unset) likely_pivot = a;
        if (keys[b] == unset) likely_pivot = b;
        return keys[a] < keys[b];
    });
    return keys;
}

}  // namespace

TEST_CASE("introsort leaves ties as GCC's sort does") {
    std::mt19937 random(7);
    for (std::size_t count = 0; count < 300; ++count) {
        std::vector<int> keys(count);
        const std::size_t values = 1 + random() % 40;
        for (int& key : keys) key = static_cast<int>(random() % values);
        check_sorts_as_gcc_does(keys);
    }
}

TEST_CASE("it does so too where it has to fall back on heapsort") {
    for (const int count : {200, 333, 1000}) {
        // The keys that the quicksort never got to are made ties.
        constexpr int sorted_by_quicksort = 60;
        std::vector<int> keys = keys_that_defeat_quicksort(count);
        for (int& key : keys) key = key < sorted_by_quicksort ? key : sorted_by_quicksort + key % 5;
        check_sorts_as_gcc_does(keys);
    }
}
