#include "tests/support/scratch.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "tests/support/check.h"

namespace apsis::test {

Scratch::~Scratch() {
    files::remove(folder_);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
    REQUIRE(files::make_folder(paths::parent(path(name))).has_value());
    REQUIRE(files::write(path(name), bytes).has_value());
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    return files::read(path(name)).value_or("(unreadable)");
}

std::string source_path(const std::string& name) {
    return files::absolute(APSIS_SOURCE_DIR "/" + name);
}

}  // namespace apsis::test
