#pragma once

#include "editor/convert/unity/unity_file.h"

namespace apsis {

/// The prefabs of the Unity project that a file lies in. They are looked for only when they are needed.
class UnityPrefabs {
public:
    /// The project is the folder `Assets` round the file, or else the file's own folder. With no such file, it is
    /// empty.
    explicit UnityPrefabs(std::string path) : path_(std::move(path)) {}

    /// The prefab's curve with the instance's changes. It fails if they are not whole, and the prefab is not found.
    Result<StoredCurve> overridden_curve(const UnityFile::PrefabInstance& instance, const CurvePlace& place);

private:
    std::optional<StoredCurve> curve_in(const UnityFile::PrefabInstance& instance, const CurvePlace& place, int depth);
    std::optional<StoredCurve> curve_in(const UnityFile& prefab, const CurvePlace& place, int depth);
    /// One that is not found, or cannot be read, has nothing in it.
    const UnityFile& prefab_with(const std::string& guid);

    std::string path_;
    std::optional<std::map<std::string, std::string>> paths_by_guid_;
    std::map<std::string, UnityFile> read_;
    std::size_t steps_ = 0;
};

}  // namespace apsis
