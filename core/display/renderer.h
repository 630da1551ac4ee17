#pragma once

#include <memory>

#include "core/base/result.h"
#include "core/display/mesh.h"
#include "core/image/image.h"

namespace apsis {

/// Where in the window a scene goes.
struct Viewport {
    Vec2 corner;  ///< Its top left. Its size is the camera's.
    Vec2 window_size;
    double density = 1;  ///< As Window's.
    double scale = 1;
};

/// Draws scenes with OpenGL 3.3 or WebGL 2, in the window that is open. Labels are left to whoever has a font.
class Renderer {
public:
    static Result<std::unique_ptr<Renderer>> create();

    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    static void clear(Color color);
    void draw(const Scene& scene, const Camera& camera, const Viewport& viewport) {
        prepare(scene, camera, viewport);
        submit(camera, viewport);
    }
    /// The two halves of that: making the triangles, and handing them to OpenGL.
    void prepare(const Scene& scene, const Camera& camera, const Viewport& viewport);
    void submit(const Camera& camera, const Viewport& viewport);
    /// What has been drawn, before it is presented. `size` is the framebuffer's.
    static Image capture(Vec2 size);

    /// Draws a scene into a picture of the camera's size, and leaves the window as it is.
    Image picture_of(const Scene& scene, const Camera& camera);
    Textures& textures() { return textures_; }
    SceneTextures& scene_textures() { return scene_textures_; }

private:
    Renderer();
    void draw_batches();

    std::array<unsigned, 4> programs_{};  ///< One for each Paint.
    unsigned vertex_array_ = 0;
    unsigned buffer_ = 0;
    unsigned picture_array_ = 0;
    unsigned picture_buffer_ = 0;
    unsigned picture_indices_ = 0;
    Textures textures_;
    SceneTextures scene_textures_;
    Mesh mesh_;
};

}  // namespace apsis
