#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <utility>

#include "core/base/files.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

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

FullDisk::FullDisk(unsigned long bytes) : old_limit_(swap_size_limit(bytes)) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

FullDisk::~FullDisk() {
    swap_size_limit(old_limit_);
}

}  // namespace apsis::test
