#include "core/math/prop_angles.h"

#include <cmath>
#include <random>

#include "core/base/hash.h"
#include "tests/support/check.h"

using namespace apsis;

TEST_CASE("the props' sine and cosine are within a float's last place, and give the bits that glibc's give") {
    constexpr int angles = 20'000;
    std::mt19937 random(1);
    Hash bits;
    for (int i = 0; i < angles; ++i) {
        const float angle = (static_cast<float>(random() % 4'000'000) - 2'000'000) / 8192;
        CAPTURE(angle);
        CHECK(std::abs(apsis_prop_sine(angle) - std::sin(static_cast<double>(angle))) < 6e-8);
        CHECK(std::abs(apsis_prop_cosine(angle) - std::cos(static_cast<double>(angle))) < 6e-8);
        bits.add(static_cast<double>(apsis_prop_sine(angle)));
        bits.add(static_cast<double>(apsis_prop_cosine(angle)));
    }
    CHECK(bits.text() == "1079cb10138f0f91");  // Of glibc 2.36's sinf and cosf.
}
