#include "editor/convert/schemas/schema.h"
#include "core/base/files.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the schemas and the field reference are those that the field tables give") {
    for (const std::string_view kind : schema_kinds) {
        CHECK_MESSAGE(files::read(source_path("schemas/" + std::string(kind) + ".schema.json")) == schema_of(kind),
                      "Run: apsis schema --out schemas");
    }
    CHECK_MESSAGE(files::read(source_path("docs/reference.md")) == field_reference(),
                  "Run: apsis schema reference > docs/reference.md");
}
