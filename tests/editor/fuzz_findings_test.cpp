#include "core/base/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("each fuzz target takes the fixtures, and every input that once broke one") {
    int inputs = 0;
    for (const std::string folder : {"tests/fuzz/inputs", "tests/fixtures/v1", "tests/fixtures/maps",
                                     "tests/fixtures/types", "tests/fixtures/project", "tests/fixtures/moves",
                                     "tests/fixtures/motion", "tests/fixtures/art", "tests/fixtures/runtime"}) {
        const std::vector<files::Entry> entries = files::list(source_path(folder)).value();
        for (const files::Entry& entry : entries) {
            if (entry.is_folder) continue;
            ++inputs;
            CAPTURE(entry.name);
            for (const FuzzTarget& target : fuzz_targets())
                CHECK_NOTHROW(target.run(files::read(source_path(folder + "/" + entry.name)).value()));
        }
    }
    CHECK(inputs > 15);
}
