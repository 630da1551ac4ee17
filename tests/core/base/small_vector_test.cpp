#include "core/base/small_vector.h"

#include "core/math/noise.h"
#include "tests/support/check.h"

using namespace apsis;

TEST_CASE("a small vector and its copies hold what a vector would, within its room and beyond") {
    Noise noise(1);
    SmallVector<int, 4> small;
    SmallVector<int, 4> assigned;
    std::vector<int> plain;
    for (int i = 0; i < 300; ++i) {
        small.push_back(i);
        plain.push_back(i);
        if (noise.below(12) == 0) {
            const auto goes = [kept = 1 + noise.below(9)](int value) { return value % kept != 0; };
            small.erase_if(goes);
            std::erase_if(plain, goes);
        }
        SmallVector<int, 4> copy = small;
        assigned = copy;
        copy.erase_if([](int) { return true; });
        CHECK(std::ranges::equal(small, plain));
        CHECK(std::ranges::equal(assigned, plain));
        CHECK(copy.empty());
    }
}
