#include "editor/view/outline_list.h"

#include "editor/actions/search.h"
#include "tests/support/motion.h"

namespace apsis::test {
namespace {

/// Each entity's id, after a dot for each that it is under.
std::string outline_of(OutlineList& list, const Level& level, const std::string& filter = "") {
    list.refresh(level, filter, entity_matcher(filter));
    std::string text;
    for (const OutlineList::Entry& line : list.lines()) {
        if (line.entity) text += std::string(line.depth, '.') + line.entity->id + " ";
    }
    return text;
}

}  // namespace

TEST_CASE("the outliner lists children under their parents, and folds, searches and reveals them") {
    const Level level = space({{"spin", Mover{.spin = 5}, {50, 0}},
                               child_of("spin", planet("home", {50, 0}, 100)),
                               child_of("home", {"gem", Pickup{}, {90, 0}}),
                               child_of("home", {"spikes", Hazard{}, {10, 0}}),
                               planet("far", {900, 0}, 50),
                               {"plate", Button{}}});
    OutlineList list;
    CHECK(outline_of(list, level) == "spin .home ..spikes ..gem far plate ");
    list.set_folded({.entity = level.entities().find("spin")}, true);
    CHECK(outline_of(list, level) == "spin far plate ");
    CHECK(outline_of(list, level, "pickup") == "gem ");
    CHECK(outline_of(list, level) == "spin far plate ");
    list.unfold_forebears_of(*level.entities().find("gem"));
    CHECK(outline_of(list, level) == "spin .home ..spikes ..gem far plate ");
}

TEST_CASE("the outliner lists a ring, an orphan and a long chain, each entity once") {
    OutlineList list;
    CHECK(outline_of(list, space({child_of("b", {"a", Pickup{}}), child_of("a", {"b", Pickup{}}),
                                  child_of("c", {"c", Pickup{}}), child_of("gone", {"d", Pickup{}})})) == "a .b c d ");
    Entities chain;
    for (int i = 0; i < 20'000; ++i) chain.push_back(child_of(std::to_string(i + 1), {std::to_string(i), Pickup{}}));
    list.refresh(space(chain), "", entity_matcher(""));
    CHECK(list.lines().back().depth == 19'999);
}

}  // namespace apsis::test
