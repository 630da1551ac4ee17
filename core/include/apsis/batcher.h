#pragma once

#include <span>
#include <string_view>

#include "apsis/drawing.h"
#include "apsis/outcome.h"

namespace apsis {

struct TriangleVertex {
    float x = 0;  ///< In screen px, from the view's top-left corner.
    float y = 0;
    float u = 0;  ///< From 0 to 1 across the picture, and down it. No picture is ever sampled outside that.
    float v = 0;
    Color color;  ///< It multiplies the picture's. It is not premultiplied.
};

/// What is drawn with one call.
struct TriangleBatch {
    enum class Kind {
        triangles,
        text,  ///< The game draws it with a font of its own. It has no vertices.
        gap,   ///< Where something that is hidden would have been drawn. It has no vertices.
    };

    Kind kind = Kind::triangles;
    /// As the parts' that it was made from. No batch spans two roles or depths.
    std::string role;
    int depth = 0;

    int first = 0;  ///< Its first vertex.
    int count = 0;  ///< Three vertices make a triangle, which is clockwise on screen.
    /// Pictures are numbered from 0 as a batcher first meets them. It is -1 for plain colours.
    int texture = -1;
    std::string_view picture;  ///< Its absolute path, which ends with a zero byte and lasts as long as the batcher.
    bool crisp = false;        ///< Enlarge the picture without smoothing.

    /// The ids of the part that a text is in, or that a gap stands for.
    std::string entity;
    std::string layer;

    std::string text;  ///< It may have several lines, each centred.
    Vec2 centre;       ///< Of the text, in screen px.
    double angle = 0;
    double line_height = 0;  ///< In screen px.
    Color color;
    bool framed = false;  ///< It is a label that has a dark box behind it.
};

/// Turns drawings into batches of triangles, which need only alpha blending. Keep one from frame to frame: it reuses
/// its memory, and cuts each outline into triangles only once.
class Batcher {
public:
    /// The member of a `DrawnPart` that a name is compared with.
    enum class By { role, entity, kind, type, layer };

    Batcher();
    Batcher(Batcher&& other) noexcept;
    Batcher& operator=(Batcher&& other) noexcept;
    ~Batcher();

    /// Leaves the parts with this name out of each later build, or puts them back. An instance's id names all its
    /// prefab's parts. A gap stands for each entity that is left out, or for a whole role or layer. The name need not
    /// be in the level, but may not be empty.
    Outcome hide(By by, std::string_view name, bool hidden = true);

    /// Replaces the vertices and the batches. It fails if the drawing has no camera, or one that is not valid.
    Outcome build(const Drawing& drawing);
    /// These last until the next build.
    std::span<const TriangleVertex> vertices() const;
    std::span<const TriangleBatch> batches() const;  ///< Back to front.

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace apsis
