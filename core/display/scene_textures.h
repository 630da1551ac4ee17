#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "apsis/shapes.h"
#include "core/base/files.h"
#include "core/image/image.h"

namespace apsis {

/// Its colours are multiplied by their opacity, and it wraps round.
struct SceneTexture {
    unsigned name = 0;  ///< OpenGL's.
    Vec2 size;          ///< Of its picture.
    Vec2 stored_size;   ///< That, or less if the graphics card has no room for it.
};

/// The pictures of scenes on the graphics card, each read when it is first asked for.
class SceneTextures {
public:
    /// A texture, and the region of it that a picture shows.
    struct Part {
        const SceneTexture& texture;
        Box region;
    };

    SceneTextures() = default;
    SceneTextures(const SceneTextures&) = delete;
    SceneTextures& operator=(const SceneTextures&) = delete;
    ~SceneTextures();

    /// A region that repeats has a texture of its own. A picture that cannot be read is a chequered placeholder.
    Part part_for(const Picture& picture);

    /// Lets go of regions that repeat, if there are many, but for those that were asked for since the last call.
    void drop_unused_regions();
    /// Lets go of pictures whose files have changed, so that they are read again.
    void forget_changed();

    /// Why pictures that were read since the last call are placeholders, though the checks find them sound.
    std::vector<Error> take_faults() { return std::exchange(faults_, {}); }

private:
    struct Repeated {
        SceneTexture texture;
        bool is_used = true;
    };
    struct File {
        files::Stamp stamp{};
        bool is_placeholder = false;
        SceneTexture whole;
        std::map<std::array<double, 4>, Repeated> regions;  ///< By their corners.
    };

    File& file_at(const std::string& path);
    /// Of a region of the file's picture, or with an empty one of all of it. Nothing if that cannot be shown.
    std::optional<SceneTexture> load(const std::string& path, const File& file, const Box& region);
    /// Throws std::bad_alloc if there is no memory for it, here or on the card.
    SceneTexture upload(Image image);
    void release(const SceneTexture& texture);
    void release(const File& file);

    std::map<std::string, File> files_;
    double stored_texels_ = 0;
    std::vector<Error> faults_;
};

}  // namespace apsis
