#pragma once

#include <map>
#include <string>

#include "apsis/shapes.h"
#include "apsis/vec2.h"
#include "core/display/upload.h"
#include "core/image/fonts.h"
#include "core/image/image.h"

namespace apsis {

/// Pictures and text on the graphics card, made when first asked for.
class Textures {
public:
    Textures() = default;
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;
    ~Textures() { forget(); }

    /// A picture that cannot be read comes as a chequered placeholder.
    const Texture& picture(const std::string& path, bool crisp = false);
    const Texture& text(const std::string& words, int line_height);
    /// A picture that the editor has made itself. Null until one is held under the key, and after `forget`.
    const Texture* held(const std::string& key) const;
    const Texture& hold(const std::string& key, const Image& image);
    void release(const std::string& key);

    /// A grid of colours that changes with each frame. It lasts until the next call with the same number.
    const Texture& passing(const Backdrop& backdrop, int number);

    /// Each is made again when next asked for.
    void forget();

private:
    std::map<std::string, Texture> pictures_;
    std::map<std::string, Texture> crisp_pictures_;
    std::map<std::string, Texture> texts_;
    std::map<std::string, Texture> held_;
};

}  // namespace apsis
