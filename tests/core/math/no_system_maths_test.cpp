#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis::test;

namespace {

/// Whether the C library's function of that name may round differently on another system.
bool is_inexact(const std::string& name) {
    static const std::set<std::string> inexact{"sin",   "cos",  "tan",   "sincos", "asin",   "acos",  "atan",
                                               "atan2", "sinh", "cosh",  "tanh",   "asinh",  "acosh", "atanh",
                                               "exp",   "exp2", "expm1", "log",    "log2",   "log10", "log1p",
                                               "pow",   "cbrt", "hypot", "lgamma", "tgamma", "erf",   "erfc"};
    const bool has_suffix = name.ends_with('f') || name.ends_with('l');
    return inexact.contains(name) || (has_suffix && inexact.contains(name.substr(0, name.size() - 1)));
}

bool is_name_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The lines of the source that call such a function, other than one of ours.
std::vector<std::string> inexact_calls(std::istream& source) {
    std::vector<std::string> found;
    std::string line;
    while (std::getline(source, line)) {
        const std::string code = line.substr(0, line.find("//"));
        for (std::size_t end = code.find('('); end != std::string::npos; end = code.find('(', end + 1)) {
            std::size_t start = end;
            while (start > 0 && is_name_letter(code[start - 1])) --start;
            const bool is_ours = code.substr(0, start).ends_with("portable::");
            if (!is_ours && is_inexact(code.substr(start, end - start))) found.push_back(line);
        }
    }
    return found;
}

}  // namespace

TEST_CASE("nothing on the path of a run or a search calls an inexact function of the system's maths library") {
    std::vector<std::filesystem::path> paths{source_path("core/include/apsis/vec2.h"),
                                             source_path("core/include/apsis/box.h")};
    for (const char* folder : {"core/math", "core/level", "core/sim", "core/solver"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
            if (entry.is_regular_file() && entry.path().stem() != "portable") paths.push_back(entry.path());
        }
    }
    for (const std::filesystem::path& path : paths) {
        CAPTURE(path.string());
        std::ifstream source(path);
        REQUIRE(source.is_open());
        CHECK(inexact_calls(source) == std::vector<std::string>{});
    }
}

TEST_CASE("the search for inexact calls finds them") {
    std::istringstream source("a = std::sin(x);\nb = portable::sin(x);\nc = powf(x, 2);\nd = basin(x);  // cos(x)\n");
    CHECK(inexact_calls(source) == std::vector<std::string>{"a = std::sin(x);", "c = powf(x, 2);"});
}
