#pragma once

#include <map>
#include <string>

#include "core/math/vec2.h"

namespace apsis {

struct Texture {
    unsigned name = 0;  ///< OpenGL's.
    Vec2 size;
};

/// Pictures and text on the graphics card, made when first asked for.
class Textures {
public:
    static constexpr int text_line_height = 64;

    Textures() = default;
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;
    ~Textures() { forget(); }

    /// A picture that cannot be read comes as a chequered placeholder.
    const Texture& picture(const std::string& path);
    const Texture& text(const std::string& words);
    /// Each is made again when next asked for.
    void forget();

private:
    std::map<std::string, Texture> pictures_;
    std::map<std::string, Texture> texts_;
};

}  // namespace apsis
