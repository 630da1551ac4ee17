#pragma once

#include <map>
#include <string>

namespace apsis {

/// Pictures on the graphics card, loaded when first asked for.
class Textures {
public:
    Textures() = default;
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;
    ~Textures() { forget(); }

    /// OpenGL's name for the picture. One that cannot be read comes as a chequered placeholder.
    unsigned get(const std::string& path);
    /// Each is read again when next asked for.
    void forget();

private:
    std::map<std::string, unsigned> loaded_;
};

}  // namespace apsis
