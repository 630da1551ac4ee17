#pragma once

#include "apsis/camera.h"
#include "core/display/textures.h"
#include "core/level/level.h"
#include "core/scene/stage.h"

namespace apsis {
class Renderer;
}

namespace apsis::ui {

/// What a small picture of a level is to show.
struct Thumbnail {
    Level level;
    bool marks_ground = false;
    /// One that shows the level already, if there is one. It must last until the frame has ended.
    const Stage* stage = nullptr;
    /// It may change in every frame. So it is drawn only in some, and takes in all that it did before, to hold steady.
    bool is_posed = false;
};

/// The pictures in panels. A panel gets what is ready, and what it lacked is read or drawn after the frame.
class Pictures {
public:
    explicit Pictures(Renderer& renderer) : renderer_(renderer) {}

    /// Null until the file has been read.
    const Texture* file(const std::string& path, bool crisp = false);

    /// Paints into the current window, and returns the view that the box shows. The key says whose picture it is.
    Camera paint_thumbnail(const std::string& key, const Thumbnail& thumbnail, const Box& box, double corner);

    /// The same for some pictures on a plain colour, as a camera of the box's size sees them.
    void paint_pictures(const std::string& key, const std::vector<Picture>& pictures, Color behind,
                        const Camera& camera, const Box& box, double corner);

    /// The texture of a picture that has been decoded and made small already.
    const Texture* miniature(const std::string& key, const std::shared_ptr<const Image>& image);

    /// Makes some of what the frame lacked, and returns whether there was any.
    bool make_wanted();
    /// Some picture's file has changed.
    void forget();

private:
    struct Drawn {
        Level level;
        Camera camera;
        Box extent;
        int frames_waited = 0;
        std::set<std::string> hidden;
        Stage own;  ///< Kept, so that an edit costs what it changes.
    };
    struct Wanted {
        Thumbnail thumbnail;
        Vec2 size;
    };
    struct Collage {
        std::uint64_t hash = 0;  ///< Of all that it shows.
        Camera camera;
        Scene wanted;  ///< Empty once it has been drawn.
    };

    void draw_thumbnail(const std::string& key, const Wanted& wanted);
    /// Counts a frame in which the picture was wanted, and returns whether it is to be drawn now.
    bool has_waited_enough(const std::string& key, const Thumbnail& thumbnail);
    void release_unseen();

    Renderer& renderer_;
    std::map<std::pair<std::string, bool>, const Texture*> files_;  ///< By path and crispness; null while wanted.
    std::map<std::string, Drawn> drawn_;
    std::map<std::string, Wanted> wanted_;
    std::map<std::string, std::shared_ptr<const Image>> miniatures_;
    std::map<std::string, Collage> collages_;
    std::set<std::string> seen_;  ///< The keys that this frame has asked for.
};

}  // namespace apsis::ui
