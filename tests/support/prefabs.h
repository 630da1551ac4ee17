#pragma once

#include <string>

/// Prefabs' texts, for tests of instances.
namespace apsis::test {

inline std::string prefab_text(const std::string& entities, const std::string& settings = "") {
    return R"({"format": "apsis-prefab", "version": 1, )" + settings + R"("entities": [)" + entities + "]}";
}

/// A button that is wired to a door, and a marker with a property.
inline std::string gate_text() {
    return prefab_text(R"(
        {"id": "plate", "kind": "button", "position": [-64, -3], "mode": "once"},
        {"id": "door", "kind": "door", "position": [64, -48]},
        {"id": "lamp", "kind": "marker", "position": [64, -120], "properties": {"glow": 2}},
        {"id": "line", "kind": "wire", "from": ["plate"], "to": ["door"]})");
}

/// Two gates on a floor. The second is mirrored, and has a slow door.
inline std::string hall_text() {
    return prefab_text(R"(
        {"id": "east", "kind": "instance", "prefab": "gate.prefab.json", "position": [200, 0], "flipped": true,
         "overrides": [{"id": "door", "kind": "door", "speed": 40}]},
        {"id": "floor", "kind": "solid", "points": [[-320, 0], [320, 0], [320, 32], [-320, 32]]},
        {"id": "west", "kind": "instance", "prefab": "gate.prefab.json", "position": [-200, 0]})");
}

}  // namespace apsis::test
