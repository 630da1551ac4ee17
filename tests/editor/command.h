#pragma once

#include <string>
#include <vector>

namespace apsis::test {

struct Called {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the `apsis` command in this process.
Called apsis_command(const std::vector<std::string>& arguments);

}  // namespace apsis::test
