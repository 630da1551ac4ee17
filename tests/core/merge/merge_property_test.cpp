#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/merge/diff.h"
#include "tests/core/merge/merging.h"
#include "tests/support/random_edits.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr unsigned merge_seeds = 60;

Level after_edit(Level level, const RandomEdits::Edit& edit) {
    edit(level);
    return level;
}

Level level_in(const Merged& merged) {
    return read_level_alone(merged.text, "merged", level_format).value();
}

/// Two people's edits of the same things.
Versions clashing_versions(unsigned seed) {
    RandomEdits edits(seed, 0, 1);
    const Level base = after_edit(level_to_share(), edits.next());
    const auto edited = [&] { return write_level(after_edit(after_edit(base, edits.next()), edits.next())); };
    return {write_level(base), edited(), edited()};
}

}  // namespace

TEST_CASE("merging unrelated edits is the same as making both") {
    for (unsigned seed = 0; seed < merge_seeds; ++seed) {
        CAPTURE(seed);
        const RandomEdits::Edit ours = RandomEdits(2 * seed, 0, 2).next();
        const RandomEdits::Edit theirs = RandomEdits(2 * seed + 1, 1, 2).next();
        const Level base = level_to_share();
        const Merged merged =
            merge_of({write_level(base), write_level(after_edit(base, ours)), write_level(after_edit(base, theirs))});
        CHECK(merged.conflicts == Names{});
        CHECK(content_of(level_in(merged)) == content_of(after_edit(after_edit(base, ours), theirs)));
    }
}

TEST_CASE("any merge is canonical and has no errors, and does not depend on which side is called ours") {
    unsigned with_conflicts = 0;
    for (unsigned seed = 0; seed < merge_seeds; ++seed) {
        CAPTURE(seed);
        const Versions versions = clashing_versions(seed);
        const Merged merged = merge_of(versions, Side::ours);
        const Merged swapped = merge_of({versions.base, versions.theirs, versions.ours}, Side::theirs);
        CHECK(merged.text == canonical(merged.text));
        CHECK_FALSE(has_errors(check_level(level_in(merged))));
        CHECK(content_of(level_in(swapped)) == content_of(level_in(merged)));
        CHECK(swapped.conflicts.size() == merged.conflicts.size());
        // The winner matters exactly when there is a conflict.
        const std::string if_theirs_wins = merge_of(versions, Side::theirs).text;
        if (merged.conflicts.empty()) {
            CHECK(if_theirs_wins == merged.text);
        } else {
            CHECK(if_theirs_wins != merged.text);
        }
        if (!merged.conflicts.empty()) ++with_conflicts;
    }
    CHECK(with_conflicts > merge_seeds / 4);
}

TEST_CASE("a merge that is large enough to be shared among cores loses nothing, and keeps its conflicts in order") {
    constexpr int count = 2'500;
    const auto level_of = [](double x, double angle) {
        Entities entities;
        entities.reserve(count);
        for (int n = 0; n < count; ++n) entities.push_back({std::to_string(count + n), Goal{}, {x, 0}, angle});
        return write_level(Level({}, entities));
    };
    const Merged merged = merge_of({level_of(0, 0), level_of(1, 0), level_of(2, 9)});
    CHECK(merged.text == level_of(1, 9));
    CHECK(merged.conflicts.size() == count);
    CHECK(std::ranges::is_sorted(merged.conflicts));
}

TEST_CASE("a side that has changed nothing gives way whole, and a diff is empty only then") {
    for (unsigned seed = 0; seed < merge_seeds; ++seed) {
        CAPTURE(seed);
        const auto [base, changed, unused] = clashing_versions(seed);
        CHECK(merge_of({base, base, changed}).text == changed);
        CHECK(merge_of({base, changed, base}).text == changed);
        CHECK(merge_of({base, changed, changed}).text == changed);
        CHECK(describe_changes({base}, {changed}).value().empty() == (base == changed));
    }
}
