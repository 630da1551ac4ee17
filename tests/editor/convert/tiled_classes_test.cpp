#include "tests/editor/convert/tiled_maps.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const std::string project_with_classes = R"({"folders": ["."], "propertyTypes": [
    {"id": 1, "name": "Mood", "type": "enum", "storageType": "string", "values": ["Calm", "Wild"]},
    {"id": 2, "name": "Rank", "type": "enum", "storageType": "int", "values": ["Low", "High"]},
    {"id": 3, "name": "Link", "type": "class", "useAs": ["property"], "members": [
        {"name": "target", "type": "object", "value": 0}, {"name": "delay", "type": "int", "value": 2}]},
    {"id": 4, "name": "Chest", "type": "class", "color": "#ff102030", "useAs": ["object", "tile"], "members": [
        {"name": "gold", "type": "int", "value": 25}, {"name": "icon", "type": "file", "value": "art/chest.png"},
        {"name": "link", "type": "class", "propertyType": "Link", "value": {"delay": 5}},
        {"name": "loot", "type": "list", "value": [{"type": "string", "value": "rope"}]},
        {"name": "mood", "type": "string", "propertyType": "Mood", "value": "Wild"},
        {"name": "rank", "type": "int", "propertyType": "Rank", "value": 1}]},
    {"id": 5, "name": "Slippery", "type": "class", "useAs": ["layer", "tile", "map", "tileset"], "members": [
        {"name": "grip", "type": "float", "value": 0.5}]},
    {"id": 6, "name": "Unplaced", "type": "class", "useAs": ["object"], "members": []}]})";

const ForeignObject& first_tiled_object(const ForeignGame& game) {
    return game.maps.at(0).layers.back().objects.at(0);
}

Property property_of_first(const ForeignGame& game, const std::string& name) {
    const Property* found = property_named(first_tiled_object(game).properties, name);
    return found ? *found : Property{};
}

}  // namespace

TEST_CASE("Tiled's lists keep every sort of item, and replace a template's whole") {
    const Scratch scratch;
    const std::string list = R"(<properties><property name="loot" type="list"><item type="int" value="7"/>
        <item type="list"><item value="rope"/></item>
        <item type="class"><properties><property name="count" type="int" value="3"/></properties></item>
        <item>two
lines</item></property></properties>)";
    const std::string kept =
        scratch.write("chest.tx", R"(<template><object type="chest" width="8">)" + list + "</object></template>");
    const ForeignGame game = tiled::game_at(scratch.write("a.tmx", tiled::tmx(tiled::objects(R"(
        <object id="1" x="5" template="chest.tx"><properties><property name="loot" type="list"><item value="key"/>
        </property><property name="loot.note" value="own"/></properties></object>)"))));
    const Properties items{integer_property("loot.0", 7),
                           {"loot.1.0", {}, "rope"},
                           integer_property("loot.2.count", 3),
                           {"loot.3", {}, "two\nlines"}};
    CHECK(game.templates.at(kept).properties == items);
    CHECK(game.templates.at(kept).corner == Vec2{});
    CHECK(game.templates.at(kept).size == Vec2{8, 0});
    CHECK(first_tiled_object(game).template_path == kept);
    CHECK(first_tiled_object(game).properties == Properties{{"loot.0", {}, "key"}, {"loot.note", {}, "own"}});

    CHECK(tiled::game_at(scratch.write("b.tmj", R"({"orientation": "orthogonal", "properties": [
        {"name": "loot", "type": "list", "value": [{"type": "int", "value": 7},
            {"type": "list", "value": [{"type": "string", "value": "rope"}]},
            {"type": "class", "value": {"count": 3}}, {"type": "string", "value": "two\nlines"}]}]})"))
              .maps[0]
              .properties.size() == items.size());
}

TEST_CASE("a Tiled project's classes give their defaults, and become types") {
    const Scratch scratch;
    const std::string project = scratch.write("game.tiled-project", project_with_classes);
    const ForeignGame game = tiled::game_at(scratch.write("maps/deep/a.tmx", tiled::tmx(tiled::objects(R"(
        <object id="1" type="Chest" width="8" height="4"><properties><property name="gold" type="int" value="40"/>
        </properties></object>)"))));
    CHECK(first_tiled_object(game).properties ==
          Properties{integer_property("gold", 40),
                     {"icon", Property::Type::file, scratch.path("art/chest.png")},
                     integer_property("link.delay", 5),
                     {"link.target", Property::Type::entity, ""},
                     {"loot.0", {}, "rope"},
                     {"mood", {}, "Wild"},
                     integer_property("rank", 1)});
    CHECK(tiled::losses(game) == "");
    CHECK(game.linked_files == Names{project});

    REQUIRE(game.types.size() == 2);
    CHECK(game.types[1].example.type == "Unplaced");
    const ForeignType& chest = game.types[0];
    CHECK(chest.id == "class4");
    CHECK(chest.example.color == "#102030");
    CHECK(chest.example.size == Vec2{8, 4});
    REQUIRE(names_in(chest.fields) ==
            std::vector<std::string_view>{"gold", "icon", "link.delay", "link.target", "mood", "rank"});
    CHECK(chest.fields[0].default_property() == integer_property("gold", 25));
    CHECK(chest.fields[3].type == ValueType::entity);
    CHECK(chest.fields[4].type == ValueType::choice);
    CHECK(names_in(chest.fields[4].values) == std::vector<std::string_view>{"Calm", "Wild"});
    CHECK(chest.fields[5].type == ValueType::integer);
    CHECK(chest.fields[5].help == "One of 0 for Low, 1 for High.");
}

TEST_CASE("the members of a class's value in JSON take their types from the project, or that is reported") {
    const Scratch scratch;
    const std::string map = scratch.write("a.tmj", R"({"orientation": "orthogonal", "layers": [{"type": "objectgroup",
        "objects": [{"properties": [{"name": "box", "type": "class", "propertytype": "Chest", "value": {"link": {"target": 4}}}]}]}]})");
    CHECK(has(tiled::losses(tiled::game_at(map)), "\"Chest\", which no project file defines"));
    scratch.write("game.tiled-project", project_with_classes);
    const ForeignGame game = tiled::game_at(map);
    CHECK(property_of_first(game, "box.link.target") == Property{"box.link.target", Property::Type::entity, "4"});
    CHECK(property_of_first(game, "box.gold") == integer_property("box.gold", 25));
}

TEST_CASE("Tiled's maps, layers, tilesets and tiles keep their classes, with the defaults") {
    const Scratch scratch;
    scratch.write("game.tiled-project", project_with_classes);
    const std::string set = tiled::tileset(R"(<properties><property name="sound" value="stone"/></properties>
        <tile id="0" type="Slippery"><properties><property name="sound" value="ice"/></properties><objectgroup>
        <object type="ledge" width="16" height="4"><properties><property name="one_way" type="bool" value="true"/>
        </properties></object></objectgroup></tile>)",
                                           R"(class="Rock")");
    const ForeignGame game = tiled::game_at(
        scratch.write("a.tmx", tiled::tmx(set + R"(<group name="Outer"><group name="Inner" class="Slippery">)" +
                                              tiled::cells("1,2,0,0", R"(id="7")") + "</group></group>" +
                                              tiled::objects(R"(<object gid="1"/>)"),
                                          R"(class="Slippery" backgroundcolor="#ff203040")")));
    const ForeignMap& map = game.maps[0];
    const Property grip{"grip", {}, 0.5};
    CHECK(map.room.type == "Slippery");
    CHECK(map.background == "#203040");
    CHECK(map.properties == Properties{grip});
    const ForeignLayer& layer = map.layers[0];
    CHECK(layer.id == "7");
    CHECK(layer.type == "Slippery");
    CHECK(layer.groups == Names{"Inner", "Outer"});
    CHECK(layer.properties == Properties{grip});
    CHECK(layer.sources[0].classes == Names{"Slippery", "ledge", "Rock"});
    CHECK(layer.sources[0].properties == Properties{grip, {"one_way", {}, true}, {"sound", {}, "ice"}});
    CHECK(layer.sources[1].properties == Properties{{"sound", {}, "stone"}});
    CHECK(first_tiled_object(game).properties == layer.sources[0].properties);
    CHECK(game.types.at(1).example.face.image == scratch.path("sheet.png"));
    CHECK(tiled::losses(game) == "");
}

TEST_CASE("Tiled's old files of object types, and its old JSON, give their properties") {
    const Scratch scratch;
    const std::string map = scratch.write("maps/a.json", R"({"orientation": "orthogonal", "tilesets": [{"firstgid": 1,
        "image": "sheet.png", "tilewidth": 16, "tileheight": 16, "tiles": {"0": {"type": "Bat"}},
        "tileproperties": {"0": {"lives": 3}}, "tilepropertytypes": {"0": {"lives": "int"}}}],
        "layers": [{"type": "objectgroup", "objects": [{"gid": 1, "properties": {"glow": "#ff0000ff"}, "propertytypes": {"glow": "color"}}]}]})");
    scratch.write("maps/objecttypes.xml", R"(<objecttypes><objecttype name="Bat" color="#123456">
        <property name="speed" type="float" default="1.5"/><property name="fear" type="int"/></objecttype></objecttypes>)");
    CHECK(first_tiled_object(tiled::game_at(map)).properties == Properties{integer_property("fear", 0),
                                                                           {"glow", Property::Type::color, "#0000ff"},
                                                                           integer_property("lives", 3),
                                                                           {"speed", {}, 1.5}});

    scratch.write("old.tiled-project", R"({"objectTypesFile": "data/kinds.json"})");
    scratch.write("data/kinds.json",
                  R"([{"name": "Bat", "properties": [{"name": "speed", "type": "float", "value": 4}]}])");
    const ForeignGame game = tiled::game_at(map);
    CHECK(property_of_first(game, "speed") == Property{"speed", {}, 4.0});
    CHECK(game.types.size() == 1);
}

TEST_CASE("a Tiled project that is damaged, or whose classes hold themselves, does not stop its maps") {
    const Scratch scratch;
    const std::string map = scratch.write("a.tmx", tiled::tmx(tiled::objects(R"(<object type="Loop"/>)")));
    scratch.write("game.tiled-project", "{\"propertyTypes\": [");
    CHECK(has(tiled::losses(tiled::game_at(map)), "The classes in \"game.tiled-project\""));
    scratch.write("game.tiled-project", R"({"propertyTypes": [{"name": "Loop", "type": "class", "members": [
        {"name": "again", "type": "class", "propertyType": "Loop", "value": {}}, {"name": "n", "type": "int", "value": 1}]}]})");
    CHECK(first_tiled_object(tiled::game_at(map)).properties ==
          Properties{integer_property("again.n", 1), integer_property("n", 1)});
}
