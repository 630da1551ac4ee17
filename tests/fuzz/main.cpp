#include <cstdlib>
#include <stdexcept>
#include "tests/fuzz/targets.h"

namespace apsis::test {

/// APSIS_FUZZ names it.
const FuzzTarget& chosen_target() {
    const char* name = std::getenv("APSIS_FUZZ");
    for (const FuzzTarget& target : fuzz_targets()) {
        if (name && target.name == name) return target;
    }
    throw std::invalid_argument("Set APSIS_FUZZ to the name of a target.");
}

}  // namespace apsis::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const apsis::test::FuzzTarget& target = apsis::test::chosen_target();
    target.run(std::string(data, size));
    return 0;
}
