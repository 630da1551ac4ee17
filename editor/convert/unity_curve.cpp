#include "editor/convert/unity_curve.h"

#include <fmt/core.h>
#include <algorithm>
#include "core/base/files.h"
#include "core/base/text.h"
#include "editor/convert/unity/stored_curve.h"
#include "editor/convert/used_files.h"

namespace apsis {
namespace {

// The bits of Unity's `tangentMode`. Each side has four for its own mode, of which 3 is "constant".
constexpr int broken_tangents = 1;
constexpr int constant_in = 3 << 1;
constexpr int constant_out = 3 << 5;

std::pair<double, double> value_span(const CurveKeys& keys) {
    std::pair span{Box::endless, -Box::endless};
    const auto add = [&](double value) { span = {std::min(span.first, value), std::max(span.second, value)}; };
    for (const CurveKey& key : keys) add(key.value);
    constexpr int samples = 256;  // A curve overshoots between its keys.
    for (int i = 0; i <= samples; ++i)
        add(curve_value(keys, std::lerp(keys.front().time, keys.back().time, 1.0 * i / samples)));
    return span;
}

using KeyFields = std::vector<std::pair<std::string, std::string>>;

std::vector<KeyFields> unity_keys(const Jump& jump) {
    const CurveKeys parabola{{.time = 0, .value = 0, .in = 2, .out = 2}, {.time = 1, .value = 1}};
    const CurveKeys keys = jump.mode == JumpMode::curve ? jump.keys : parabola;
    std::vector<KeyFields> all;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const CurveKey& key = keys[i];
        const bool stepped_into = i > 0 && keys[i - 1].step;
        int tangent_mode = 0;
        if (key.in != key.out || key.step || stepped_into) tangent_mode |= broken_tangents;
        if (stepped_into) tangent_mode |= constant_in;
        if (key.step) tangent_mode |= constant_out;
        int weighted = 0;
        if (key.in_weight != CurveKey::even_weight) weighted |= unity_weighted::in;
        if (key.out_weight != CurveKey::even_weight) weighted |= unity_weighted::out;
        all.push_back({{"time", number_text(key.time)},
                       {"value", number_text(key.value)},
                       {"inSlope", stepped_into ? "Infinity" : number_text(key.in)},
                       {"outSlope", key.step ? "Infinity" : number_text(key.out)},
                       {"tangentMode", std::to_string(tangent_mode)},
                       {"weightedMode", std::to_string(weighted)},
                       {"inWeight", number_text(key.in_weight)},
                       {"outWeight", number_text(key.out_weight)}});
    }
    return all;
}

std::string unity_yaml(const Jump& jump) {
    // The numbers are those by which Unity knows a library of curve presets.
    std::string text = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &1
MonoBehaviour:
  m_ObjectHideFlags: 52
  m_Enabled: 1
  m_Script: {fileID: 12322, guid: 0000000000000000e000000000000000, type: 0}
  m_Presets:
  - m_Name: Jump
    m_Curve:
      serializedVersion: 2
      m_Curve:
)";
    for (const KeyFields& key : unity_keys(jump)) {
        text += "      - serializedVersion: 3\n";
        for (const auto& [name, value] : key) text += fmt::format("        {}: {}\n", name, value);
    }
    return text + "      m_PreInfinity: 2\n      m_PostInfinity: 2\n      m_RotationOrder: 4\n";
}

}  // namespace

std::string unlike_a_jump(const CurveKeys& keys) {
    const auto [low, high] = value_span(keys);
    const auto is_near = [](double a, double b, double within) { return std::abs(a - b) <= within; };
    constexpr double dragged_key_error = 1e-3;
    constexpr double usual_overshoot = 0.1;
    const bool spans_unit_time =
        is_near(keys.front().time, 0, dragged_key_error) && is_near(keys.back().time, 1, dragged_key_error);
    const bool rises_to_one = is_near(keys.front().value, 0, dragged_key_error) && is_near(high, 1, usual_overshoot) &&
                              low > -usual_overshoot;
    if (spans_unit_time && rises_to_one) return "";
    const bool comes_down =
        keys.back().value - keys.front().value < (high - keys.front().value) / 2 && high > keys.front().value;
    return fmt::format(
        "The curve does not look like a height from 0 to 1. Its time runs from {} to {}. Its values lie between {} and "
        "{}, and start at {}.{}",
        number_text(keys.front().time, 3), number_text(keys.back().time, 3), number_text(low, 3), number_text(high, 3),
        number_text(keys.front().value, 3),
        comes_down ? " It also comes down again, so the jump's Duration will cover the fall as well as the rise." : "");
}

Result<CurveKeys> rescaled(CurveKeys keys) {
    const Vec2 start{keys.front().time, keys.front().value};
    const Vec2 size{keys.back().time - start.x, value_span(keys).second - start.y};
    constexpr double least_rise = 1e-6;  // Dividing by less would only magnify rounding.
    if (size.y < least_rise)
        return fail("The curve never rises above its start, so it is no jump. It may be a speed, not a height.");
    for (CurveKey& key : keys) {
        key.time = (key.time - start.x) / size.x;
        key.value = (key.value - start.y) / size.y;
        key.in *= size.x / size.y;
        key.out *= size.x / size.y;
    }
    return keys;
}

std::string unity_clipboard_text(const Jump& jump) {
    std::string keys;
    for (const KeyFields& key : unity_keys(jump)) {
        keys += keys.empty() ? "" : ",";
        keys += R"({"serializedVersion":"3")";
        for (const auto& [name, value] : key) keys += fmt::format(",\"{}\":{}", name, value);
        keys += '}';
    }
    return R"(UnityEditor.AnimationCurveWrapperJSON:{"curve":{"serializedVersion":"2","m_Curve":[)" + keys +
           R"(],"m_PreInfinity":2,"m_PostInfinity":2,"m_RotationOrder":4}})";
}

Result<> export_unity_curve(const Jump& jump, const std::string& path) {
    const std::string name = lower_case(path);
    const bool is_yaml =
        name.ends_with(".curves") || name.ends_with(".asset") || name.ends_with(".yaml") || name.ends_with(".yml");
    return files::write(path, is_yaml ? unity_yaml(jump) : unity_clipboard_text(jump));
}

Result<> export_unity_curve(const Level& level, const std::string& path, const Names& sources) {
    Result<> replaceable = UsedFiles(level, sources).check_replaceable(path);
    if (!replaceable) return replaceable;
    return export_unity_curve(level.settings().player.jump, path);
}

}  // namespace apsis
