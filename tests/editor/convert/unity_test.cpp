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
