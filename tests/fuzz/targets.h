#pragma once

#include <span>
#include <string>
#include <string_view>

namespace apsis::test {

/// Each takes any bytes. It throws if a promise is broken that a sanitizer cannot see.
struct FuzzTarget {
    std::string_view name;
    void (*run)(const std::string& bytes);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace apsis::test
