#include "core/format/level_file.h"
#include "core/level/ground_traits.h"
#include "tests/gui/driver.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a folded field is asked for and set, and grants are given to several pickups at once") {
    const Scratch folder;
    const Level start =
        flat({spawn_at(), block("floor", -300, 0, 300, 64), {"a", Pickup{}, {-96, -96}}, {"b", Pickup{}, {96, -96}}});
    const std::string path = folder.write("one.level.json", write_level(start));
    Driver editor({path});
    editor.click(editor.place({200, 32}));
    CHECK(editor.report().find("widgets")->find("field.deadly") == nullptr);
    editor.click("field.more");
    editor.click("field.deadly");

    editor.click(editor.place({-96, -96}));
    editor.click("field.grants.dash");
    editor.drag(editor.place({-160, -128}), editor.place({160, -64}));
    editor.click("field.grants.air jump");
    editor.click("field.grants.dash_distance.remove");
    editor.key("ctrl+s");
    editor.wait_until("it is saved", [&] { return has(folder.read("one.level.json"), "air_jumps"); });

    const Level level = load_level(path).value().level;
    CHECK(is_deadly(*level.entities().find("floor")));
    for (const char* id : {"a", "b"})
        CHECK(level.entities().find(id)->as<Pickup>()->grants->keys == Names{"air_jumps"});
}
