#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/format/encoding.h"
#include "editor/convert/unity/unity_prefabs.h"
#include "editor/convert/unity_curve.h"

namespace apsis {
namespace {

bool is_named_as_jump(const std::string& name) {
    return lower_case(name).find("jump") != std::string::npos;
}

bool is_usable_curve(const UnityCurve& curve) {
    return curve.fault.empty();
}

UnityCurve curve_from(const Result<StoredCurve>& stored, const std::string& name, std::size_t line,
                      const std::string& file) {
    Result<CurveKeys> keys = stored.and_then(&StoredCurve::keys);
    if (keys) return {name, std::move(*keys), stored->dropped()};
    const std::string curve = name.empty() ? "the curve" : "the curve " + in_quotes(name);
    return {.name = name, .fault = fmt::format("{}: line {}: {}: {}", file, line, curve, keys.error().message)};
}

}  // namespace

bool holds_unity_curve(const std::string& bytes) {
    const std::string text = decode_text(bytes).value_or("");
    const std::string_view start = trimmed(text);
    const bool is_other_tools = start.starts_with('<') || text.find("\"layers\"") != std::string::npos ||
                                text.find("\"apsis-") != std::string::npos;
    return start.starts_with("UnityEditor.") || start.starts_with("%YAML") ||
           (text.find("m_Curve") != std::string::npos && !is_other_tools);
}

Result<std::vector<UnityCurve>> read_unity_curves(std::string bytes, const std::string& name) {
    const Result<UnityFile> file = read_unity_file(std::move(bytes));
    if (!file) return fail(name + ": " + file.error().message);
    std::vector<UnityCurve> curves;
    std::vector<UnityCurve> unusable_jumps;
    for (const UnityFile::Curve& curve : file->curves) {
        // Files are full of empty curves. But where the jump's is one, no other is to be taken for it in silence.
        const bool is_plain = curve.stored.is_plain_curve();
        if (is_plain || is_named_as_jump(curve.name))
            (is_plain ? curves : unusable_jumps).push_back(curve_from(curve.stored, curve.name, curve.line, name));
    }
    UnityPrefabs prefabs(name);
    for (const auto& [id, instance] : file->instances) {
        for (const auto& [place, changes] : instance.overrides)
            curves.push_back(
                curve_from(prefabs.overridden_curve(instance, place), curve_name_from(place.path), changes.line, name));
    }
    std::ranges::move(unusable_jumps, std::back_inserter(curves));
    if (curves.empty()) return fail(name + ": it holds no Unity curve of numbers with at least two keys.");
    if (std::ranges::none_of(curves, is_usable_curve)) return fail(curves[likeliest_jump(curves)].fault);
    return curves;
}

std::size_t likeliest_jump(const std::vector<UnityCurve>& curves) {
    const auto unlikeliness = [](const UnityCurve& curve) {
        return std::pair(!is_named_as_jump(curve.name), !is_usable_curve(curve));
    };
    return std::ranges::min_element(curves, {}, unlikeliness) - curves.begin();
}

}  // namespace apsis
