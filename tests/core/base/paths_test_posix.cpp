#include <array>
#include <filesystem>
#include <random>

#include "core/base/paths.h"
#include "tests/support/check.h"

using namespace apsis;

namespace {

std::string random_path_text(std::mt19937& random, bool is_absolute) {
    constexpr std::array names{"a", "A", "b.png", ".", "..", "", "C:", "x\\y", ".hidden"};
    std::string path = is_absolute ? "/a/" : "a/";
    for (auto left = random() % 5; left > 0; --left) path += std::string(names.at(random() % names.size())) + "/";
    return path + names.at(random() % names.size());
}

std::filesystem::path standard_normal(const std::filesystem::path& path) {
    const std::filesystem::path clean = path.lexically_normal();
    return clean.has_filename() || !clean.has_relative_path() ? clean : clean.parent_path();
}

}  // namespace

TEST_CASE("paths mean what they do to the standard library") {
    std::mt19937 random(20);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
    for (int trial = 0; trial < 2000; ++trial) {
        const std::string folder = random_path_text(random, true);
        const std::string path = random_path_text(random, trial % 2 == 0);
        CAPTURE(folder);
        CAPTURE(path);
        const std::filesystem::path joined = standard_normal(std::filesystem::path(folder) / path);
        CHECK(paths::join(folder, path) == joined.generic_string());
        CHECK(paths::parent(path) == standard_normal(path).parent_path().generic_string());
        CHECK(paths::file_name(path) == standard_normal(path).filename().generic_string());
        CHECK(paths::stem(path) == standard_normal(path).stem().generic_string());
        CHECK(paths::relative(joined.string(), folder) ==
              joined.lexically_relative(standard_normal(folder)).generic_string());
    }
}
