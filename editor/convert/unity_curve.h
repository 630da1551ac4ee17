#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

/// Unity's AnimationCurve, as its editor copies it and as its YAML files hold it.
namespace apsis {

struct UnityCurve {
    std::string name;  ///< That of its field, as in `jump.height`, its preset or its animated property; may be empty.
    CurveKeys keys;
    Names dropped;
    std::string fault;  ///< The error to give if it is chosen. With one, it has no keys.
};

/// Whether a file's bytes, or the clipboard's, are of one.
bool holds_unity_curve(const std::string& bytes);

/// Every curve of at least two keys, and then those that instances of prefabs override. One of them has no fault.
/// `name` starts any error. If it is the file's path, the prefabs are looked for round that.
Result<std::vector<UnityCurve>> read_unity_curves(std::string bytes, const std::string& name);
/// The first with "jump" in its name, or else the first. Among either, one with no fault is preferred.
std::size_t likeliest_jump(const std::vector<UnityCurve>& curves);

/// Why the curve does not look like a height from 0 to 1 over a time from 0 to 1; empty if it does.
std::string unlike_a_jump(const CurveKeys& keys);
/// The same shape, from (0, 0), with its end at time 1 and its top at 1. It fails if it never rises.
Result<CurveKeys> rescaled(CurveKeys keys);

/// The jump's curve, or the parabola that its other modes rise along.
std::string unity_clipboard_text(const Jump& jump);
/// As a library of curve presets for a name that ends in .curves, .asset, .yaml or .yml, and otherwise in the
/// clipboard's form.
Result<> export_unity_curve(const Jump& jump, const std::string& path);
/// The same for a level's jump. It refuses to replace any of the level's UsedFiles.
Result<> export_unity_curve(const Level& level, const std::string& path, const Names& sources);

}  // namespace apsis
