#pragma once

#include <array>
#include <vector>

#include "apsis/camera.h"
#include "core/display/picture_mesh.h"
#include "core/display/textures.h"
#include "core/display/triangles.h"
#include "core/scene/shapes.h"

namespace apsis {

/// How a batch of triangles is shaded.
enum class Paint {
    flat,
    rounded,    ///< Every disc, ring, box and line is a rounded box, whose edge the shader smooths.
    stretched,  ///< A whole texture over a box: text, or a crowd's dots.
    picture,    ///< Its triangles are the PictureMesh's.
};

struct Vertex {
    std::array<float, 2> position;  ///< In the view's pixels.
    std::array<float, 2> local;     ///< From a rounded box's centre, or in a stretched texture.
    std::array<float, 2> half;
    std::array<float, 3> style;  ///< The corner's radius, a ring's width, and the shading.
    Color color;
};

struct Batch {
    Paint paint = Paint::flat;
    unsigned texture = 0;
    int mipmap = 0;
    int count = 0;  ///< Of its triangles' corners.
};

/// Turns shapes into triangles in screen space. That is done here, in doubles, so that far parts of a level are as
/// exact as near ones.
class Mesh {
public:
    /// `pixel` is the size of a Pen's screen px, in the camera's.
    void start(const Camera& camera, double pixel);
    void add(const Shape& shape, Textures& textures, SceneTextures& pictures);

    const std::vector<Vertex>& vertices() const { return vertices_; }
    const PictureMesh& pictures() const { return pictures_; }
    const std::vector<Batch>& batches() const { return batches_; }

private:
    void add_disc(const Disc& disc);
    void add_ring(const Ring& ring);
    void add_box(const RoundBox& box);
    void add_fill(const Fill& fill);
    void add_line(const Line& line);
    void add_text(const Text& text, Textures& textures);
    void add_picture(const Picture& picture, SceneTextures& textures);
    void add_backdrop(const Backdrop& backdrop, Textures& textures);

    void add_batch(const Batch& batch);
    void add_vertex(Paint paint, unsigned texture, const Vertex& vertex);
    void add_flat(Vec2 screen, Color color);
    void add_stretched(const TurnedBox& frame, const Texture& texture, Color tint);
    void add_rounded(const TurnedBox& screen, double corner, Color color, double ring = 0, Disc::Shading shading = {});
    void add_stroke(Vec2 from, Vec2 to, double width, Color color);
    void add_gradient(const Backdrop& backdrop);
    double width_of(const Pen& pen) const { return pen.width * camera_.zoom + pen.pixels * pixel_; }

    Camera camera_;
    double pixel_ = 1;
    int fine_backdrops_ = 0;  ///< So far in this frame. Each needs a texture of its own.
    TriangleCache triangles_{triangulate};
    std::vector<Vertex> vertices_;
    PictureMesh pictures_;
    std::vector<Batch> batches_;
};

}  // namespace apsis
