#pragma once

#include "core/merge/canonical.h"
#include "core/merge/merge.h"
#include "tests/support/file_text.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

namespace apsis::test {

inline std::string with_entities(const std::string& entities) {
    return level_text(R"("entities": [)" + entities + "]");
}

inline std::string canonical(const std::string& text) {
    return canonical_text(text, "expected", format_of(text)).value();
}

inline Merged merge_of(const Versions& versions, Side winner = Side::ours) {
    const Result<Merged> merged = merge_texts(versions, winner, "merged");
    REQUIRE_MESSAGE(merged.has_value(), (merged ? "" : merged.error().message));
    return *merged;
}

}  // namespace apsis::test
