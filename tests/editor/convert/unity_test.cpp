#include <map>
#include <random>
#include "editor/convert/unity_curve.h"
#include "tests/editor/command.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr const char* unity_asset = R"(%YAML 1.1
MonoBehaviour:
  m_PositionCurves:
  - curve:
      m_Curve:
      - time: 0
        value: {x: 0, y: 0, z: 0}
        inSlope: {x: 0, y: 0, z: 0}
  fade:
    m_Curve:
    - {time: 0, value: 1, inSlope: 0, outSlope: 0}
    - {time: 1, value: 0, inSlope: 0, outSlope: 0}
  jumpCurve:
    serializedVersion: 2
    m_Curve:
    - serializedVersion: 3
      time: 1
      value: 2
      inSlope: 0
      outSlope: 4
      tangentMode: 0
      weightedMode: 1
      inWeight: 0.5
      outWeight: 0.9
    - serializedVersion: 3
      time: 3
      value: 6
      inSlope: 0
      outSlope: 0
    m_PreInfinity: 2
    m_PostInfinity: 1
)";

/// A field that holds a straight line from 0 to `top`, with each line of it after `indent`.
std::string unity_field(const std::string& name, const std::string& top = "1", const std::string& indent = "  ") {
    std::string text = indent + name + ":\n";
    for (const std::string& line :
         Names{"serializedVersion: 2", "m_Curve:", "- serializedVersion: 3", "  time: 0", "  value: 0", "  inSlope: 1",
               "  outSlope: 1", "- serializedVersion: 3", "  time: 1", "  value: " + top, "  inSlope: 1",
               "  outSlope: 1", "m_PreInfinity: 2", "m_PostInfinity: 2"})
        text.append(indent).append("  ").append(line).append("\n");
    return text;
}

constexpr const char* unity_header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

std::string unity_script(const std::string& fields) {
    return "--- !u!114 &12\nMonoBehaviour:\n  m_Script: {fileID: 11500000, guid: 5c, type: 3}\n  m_Name: Hero\n" +
           fields;
}

/// The instance 5 of a prefab, with changes to one of its objects.
std::string unity_instance(const std::string& guid, int target, const std::map<std::string, std::string>& changes) {
    std::string text = "--- !u!1001 &5\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n";
    for (const auto& [path, value] : changes) {
        text.append("    - target: {fileID: ")
            .append(std::to_string(target))
            .append(", guid: ")
            .append(guid)
            .append(",\n        type: 3}\n");
        text.append("      propertyPath: ")
            .append(path)
            .append("\n      value: ")
            .append(value)
            .append("\n      objectReference: {fileID: 0}\n");
    }
    return text + "  m_SourcePrefab: {fileID: 100100000, guid: " + guid + ", type: 3}\n";
}

Names curve_names_in(const std::string& text) {
    const std::vector<UnityCurve> curves = read_unity_curves(text, "a").value();
    Names names;
    for (const UnityCurve& curve : curves) names.push_back(curve.name);
    return names;
}

}  // namespace

TEST_CASE("Unity's YAML gives each curve of numbers, with a weight only where its bit is set") {
    const std::vector<UnityCurve> curves = read_unity_curves(unity_asset, "a").value();
    REQUIRE(curves.size() == 2);
    REQUIRE(likeliest_jump(curves) == 1);
    const CurveKeys& keys = curves[1].keys;
    CHECK(keys[0].out == 4);
    CHECK(keys[0].in_weight == 0.5);
    CHECK(keys[0].out_weight == CurveKey::even_weight);
    CHECK(curves[1].dropped.size() == 1);
    CHECK(has(unlike_a_jump(keys), "from 1 to 3"));
    const CurveKeys fitted = rescaled(keys).value();
    CHECK(unlike_a_jump(fitted).empty());
    CHECK_NEAR(curve_value(fitted, 0.25), (curve_value(keys, 1.5) - 2) / 4, 1e-12);
    CHECK(has(rescaled(curves[0].keys).error().message, "never rises"));
}

TEST_CASE("a jump with steps and weights goes to Unity and back the same, in both forms") {
    const Scratch scratch;
    const Jump stepped{.keys = {{0, 0, 3, 3, CurveKey::even_weight, 0.7},
                                {.time = 0.4, .value = 0.8, .in = 1, .step = true},
                                {0.6, 0.9, 0, 1},
                                {1, 1}}};
    CHECK(has(unity_clipboard_text(stepped), "\"outSlope\":Infinity"));
    for (const char* name : {"a.txt", "a.curves"}) {
        REQUIRE(export_unity_curve(stepped, scratch.path(name)).has_value());
        const CurveKeys back = read_unity_curves(scratch.read(name), name).value().at(0).keys;
        for (int i = 0; i <= 50; ++i) CHECK(curve_value(back, i / 50.0) == curve_value(stepped.keys, i / 50.0));
    }
    CHECK(has(read_unity_curves(unity_clipboard_text(stepped).substr(0, 400), "a").error().message, "cut off"));
}

TEST_CASE("a curve that is no height from 0 to 1 is said so, and rescaled if that is asked for") {
    Desk desk(flat({spawn_at(), floor_block()}));
    desk.clipboard = unity_clipboard_text({.keys = {{0, 0, 4, 4}, {2, 4}}});
    desk.key("Ctrl+V");
    CHECK(has(desk.question(), "does not look like a height from 0 to 1"));
    desk.answer_with("Rescale");
    CHECK(desk.level().settings().player.jump.keys == CurveKeys{{0, 0, 2, 2}, {1, 1}});
    desk.act("jump.copy_unity");
    CHECK(has(desk.clipboard, R"("time":1,"value":1)"));

    const std::string level = desk.save_as("a");
    const Names words{"import", desk.scratch.write("a.asset", unity_asset), "--into", level, "--out", level};
    CHECK(has(apsis_command(words).err, "--rescale"));
    CHECK(load_level(level)->level.settings().player.jump.keys.back().value == 6);
    CHECK(load_level(level)->level.entities().size() == 2);
}

TEST_CASE("a clip's bindings do not rename its last curve") {
    const std::string clip =
        "m_FloatCurves:\n- curve:\n    m_Curve:\n    - {time: 0, value: 0, inSlope: 0, outSlope: 0}\n    - {time: 1, "
        "value: 1, inSlope: 0, outSlope: 0}\n"
        "  attribute: jumpHeight\ngenericBindings:\n- path: 0\n  attribute: 3305885265\n";
    CHECK(read_unity_curves(clip, "a").value().at(0).name == "jumpHeight");
}

TEST_CASE("a preset's name is read whole, with its commas and brackets") {
    const Scratch scratch;
    REQUIRE(export_unity_curve(Jump{}, scratch.path("a.curves")).has_value());
    std::string text = scratch.read("a.curves");
    text.replace(text.find("Jump"), 4, "Run, then jump [v2]");
    CHECK(read_unity_curves(text, "a").value().at(0).name == "Run, then jump [v2]");
}

TEST_CASE("a curve is named after its field, however that is spelt or nested") {
    const std::string text =
        unity_header +
        unity_script(unity_field("m_RunCurve") + "  m_Jump:\n    tags: []\n    note: \n" +
                     unity_field("curve", "1", "    ") + "  fall:\n" + unity_field("height", "1", "    ") +
                     unity_field("<Dash>k__BackingField") + unity_field("m_Curve") +
                     "  moves:\n  - name: \"Saut \\xE9lev\\u00E9\"\n" + unity_field("speed", "1", "    ") +
                     "  - cost: 2\n" + unity_field("speed", "1", "    "));
    const Names names{"m_RunCurve", "m_Jump", "fall.height", "Dash", "Hero", "Saut élevé.speed", "moves.speed"};
    for (const std::string line_end : {"\n", "\r\n", "\r", " \n\n", "\n# time: 9\n"}) {
        std::string saved;
        for (const char c : text) saved += c == '\n' ? line_end : std::string(1, c);
        CHECK(curve_names_in(saved) == names);
    }
    CHECK(likeliest_jump(read_unity_curves(text, "a").value()) == 1);
    const Scratch scratch;
    CHECK(apsis_command({"import", scratch.write("a.asset", text), "--curve", "height", "--list"}).status == 0);
}

TEST_CASE("a faulty curve stops only its own import") {
    for (const char* top : {"5000000", "NaN", "Infinity"}) {
        Desk desk(flat({spawn_at(), floor_block()}));
        const std::string text = unity_header + unity_script(unity_field("score", top) + unity_field("rise"));
        const std::string file = desk.scratch.write("a.asset", text);
        const Called other = apsis_command({"import", file, "--out", desk.scratch.path("a.level.json")});
        CHECK(other.status == 0);
        CHECK(has(other.out, "line 9: the curve"));
        const Called own =
            apsis_command({"import", file, "--curve", "score", "--out", desk.scratch.path("b.level.json")});
        CHECK(own.status == 2);
        CHECK(has(own.err, "key 2"));

        desk.clipboard = text;
        desk.act("jump.paste_unity");
        desk.answer_with("Next curve");
        CHECK(has(desk.question(), "It cannot be used"));
    }
}

TEST_CASE("no other curve is taken in silence for a jump that is faulty or empty") {
    const Scratch scratch;
    for (const std::string& jump_field : {unity_field("jump", "1e9"), std::string("  jump:\n    m_Curve: []\n")}) {
        const std::string file = scratch.write("a.asset", unity_header + unity_script(unity_field("run") + jump_field));
        const Called called = apsis_command({"import", file, "--out", scratch.path("a.level.json")});
        CHECK(called.status == 2);
        CHECK(has(called.err, "\"jump\""));
        CHECK(has(apsis_command({"import", file, "--list"}).out, R"(["run", "jump"])"));
    }
}

TEST_CASE("an override of a whole curve needs no prefab") {
    std::map<std::string, std::string> changes{{"jump.m_Curve.Array.size", "2"}, {"jump.m_PostInfinity", "0"}};
    for (const std::string key : {"0", "1", "2"}) {
        for (const char* field : {"time", "value", "inSlope", "outSlope"})
            changes["'jump.m_Curve.Array.data[" + key + "]." + field + "'"] = key;
    }
    const std::vector<UnityCurve> curves =
        read_unity_curves(unity_header + unity_script(unity_field("ease")) + unity_instance("aa", 12, changes), "a")
            .value();
    REQUIRE(likeliest_jump(curves) == 1);
    CHECK(curves[1].keys == CurveKeys{{0, 0, 0, 0}, {1, 1, 1, 1}});
    CHECK(curves[1].dropped.size() == 1);
}

TEST_CASE("an override of a part of a curve is laid over its prefab's, through a variant") {
    const Scratch scratch;
    const std::string key = "moves.Array.data[1].jump.m_Curve.Array.data[1].";
    const std::string moves = "  moves:\n  - cost: 1\n" + unity_field("jump", "7", "    ") + "  - cost: 2\n" +
                              unity_field("jump", "1", "    ");
    scratch.write("Assets/Heroes/Base.prefab", unity_header + unity_script(moves));
    scratch.write("Assets/Heroes/Base.prefab.meta", "fileFormatVersion: 2\nguid: aa\n");
    scratch.write("Assets/Tall.prefab", unity_header + unity_instance("aa", 12, {{key + "time", "2"}}));
    scratch.write("Assets/Tall.prefab.meta", "fileFormatVersion: 2\nguid: bb\n");
    const std::string scene = unity_header + unity_instance("bb", 12 ^ 5, {{key + "outSlope", "3"}});
    const UnityCurve curve = read_unity_curves(scene, scratch.write("Assets/Scenes/a.unity", scene)).value().at(0);
    CHECK(curve.name == "moves.jump");
    CHECK(curve.keys ==
          CurveKeys{{0, 0, 1, 1}, {.time = 2, .value = 1, .in = 1, .out = 3, .tangents = Tangents::broken}});

    CHECK(has(read_unity_curves(scene, scratch.write("a.unity", scene)).error().message, "prefab was not found"));
    scratch.write("Assets/Tall.prefab", scene);
    CHECK_FALSE(read_unity_curves(scene, scratch.path("Assets/Scenes/a.unity")).has_value());
}

TEST_CASE("a damaged Unity file gives an error, or curves whose keys are in order") {
    const std::string text =
        unity_header + unity_script(unity_field("jump")) + unity_instance("aa", 12, {{"a.m_Curve.Array.size", "2"}});
    const std::string marks = ":-{}[],'\"\\\n\r &9";
    std::mt19937 random(11);
    for (int round = 0; round < 2000; ++round) {
        std::string damaged = text.substr(0, text.size() - random() % 300);
        for (int i = 0; i < 4; ++i) damaged[random() % damaged.size()] = marks[random() % marks.size()];
        for (const UnityCurve& curve : read_unity_curves(damaged, "a").value_or(std::vector<UnityCurve>{})) {
            CHECK(curve.fault.empty() == (curve.keys.size() >= 2));
            CHECK(std::ranges::is_sorted(curve.keys, {}, &CurveKey::time));
        }
    }
}
