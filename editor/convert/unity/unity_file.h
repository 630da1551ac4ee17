#pragma once

#include <cstdint>
#include <map>

#include "editor/convert/unity/stored_curve.h"
#include "editor/convert/unity_curve.h"

namespace apsis {

/// Where a curve is in its file.
struct CurvePlace {
    std::uint64_t object = 0;  ///< The `fileID` of its component or asset.
    std::string path;          ///< As Unity spells a property's, such as `moves.Array.data[2].height`.

    auto operator<=>(const CurvePlace&) const = default;
};

/// What one of Unity's files says of curves.
struct UnityFile {
    struct Curve {
        CurvePlace place;
        std::string name;
        std::size_t line = 0;
        StoredCurve stored;
    };

    /// What an instance changes of a curve. Only the numbers that differ from the prefab's are listed.
    struct Override {
        std::size_t line = 0;
        std::vector<std::pair<std::string, std::string>> parts;  ///< Each is a path within the curve, and its value.
    };

    struct PrefabInstance {
        std::string prefab_guid;
        std::map<CurvePlace, Override> overrides;  ///< By their places in the prefab.
    };

    std::vector<Curve> curves;
    std::map<std::uint64_t, PrefabInstance> instances;  ///< By their `fileID`.
};

/// It fails only for what is wrong with the whole file. The error does not name it.
Result<UnityFile> read_unity_file(std::string bytes);

/// A property's path as a person would say it, with no places in lists and no fields that are just called "curve".
std::string curve_name_from(std::string_view path);

}  // namespace apsis
