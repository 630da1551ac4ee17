#pragma once

#include <string>

namespace apsis::test {

/// A file of any format, from the members that follow its header.
inline std::string file_text(const std::string& format, const std::string& members) {
    return R"({"format": "apsis-)" + format + R"(", "version": 1)" + (members.empty() ? "" : ", " + members) + "}";
}

}  // namespace apsis::test
