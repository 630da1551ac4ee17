#include <fmt/core.h>

#include <random>

#include "core/base/files.h"
#include "core/platform/environment.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

namespace apsis::test {

// With a space and letters of two scripts, as a user's folder may have.
Scratch::Scratch()
    : folder_(files::absolute(
          fmt::format("{}/apsis tëst 星-{:08x}", platform::environment_variable("TEMP"), std::random_device()()))) {
    REQUIRE_FALSE(files::exists(folder_));
    REQUIRE(files::make_folder(folder_).has_value());
}

}  // namespace apsis::test
