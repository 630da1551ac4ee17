#include "tests/support/scratch.h"

#include <sys/resource.h>
#include "tests/support/check.h"

#include <csignal>
#include <cstdlib>
#include <utility>

#include "core/base/files.h"
#include "core/base/paths.h"

namespace apsis::test {
namespace {

unsigned long swap_size_limit(unsigned long bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const unsigned long old = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return old;
}

}  // namespace

Scratch::Scratch() : folder_(files::absolute("/tmp/apsis-test-XXXXXX")) {
    REQUIRE(mkdtemp(folder_.data()) != nullptr);
}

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

FullDisk::FullDisk(unsigned long bytes) : old_limit_(swap_size_limit(bytes)) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

FullDisk::~FullDisk() {
    swap_size_limit(old_limit_);
}

std::string source_path(const std::string& name) {
    return files::absolute(APSIS_SOURCE_DIR "/" + name);
}

}  // namespace apsis::test
