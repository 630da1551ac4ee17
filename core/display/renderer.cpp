#include "core/display/renderer.h"

#include <algorithm>
#include <cstddef>

#include "core/display/gl.h"
#include "core/display/shaders.h"
#include "core/scene/picture_cut.h"

namespace apsis {
namespace {

static_assert(picture_rim_exponent == 8, "The picture shader multiplies that power out.");

struct ProgramSource {
    const char* vertex;
    const char* fragment;
};

/// In the order of Paint.
constexpr std::array<ProgramSource, 4> program_sources{{{shaders::vertex, shaders::flat},
                                                        {shaders::vertex, shaders::rounded},
                                                        {shaders::vertex, shaders::stretched},
                                                        {shaders::picture_vertex, shaders::picture}}};

void attach_shader(unsigned program, GLenum type, const char* source) {
    const unsigned shader = glCreateShader(type);
    const std::array parts{shader_preamble, source};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

Result<> link(unsigned program, const ProgramSource& source) {
    attach_shader(program, GL_VERTEX_SHADER, source.vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, source.fragment);
    glLinkProgram(program);
    int linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return {};
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return fail(std::string("The graphics driver refused a shader: ") + log.data());
}

template <class Described>
void describe_attribute(unsigned index, int size, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Described),
                          reinterpret_cast<void*>(offset));
}

template <class Item>
void fill_buffer(GLenum target, unsigned buffer, const std::vector<Item>& items) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STREAM_DRAW);
}

int pixels(double size) {
    return static_cast<int>(std::lround(size));
}

}  // namespace

Result<std::unique_ptr<Renderer>> Renderer::create() {
    std::unique_ptr<Renderer> renderer(new Renderer);
    for (std::size_t i = 0; i < program_sources.size(); ++i) {
        const Result<> linked = link(renderer->programs_[i], program_sources[i]);
        if (!linked) return fail(linked.error());
    }
    return renderer;
}

Renderer::Renderer() {
    for (unsigned& program : programs_) program = glCreateProgram();
    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    describe_attribute<Vertex>(0, 2, GL_FLOAT, offsetof(Vertex, position));
    describe_attribute<Vertex>(1, 2, GL_FLOAT, offsetof(Vertex, local));
    describe_attribute<Vertex>(2, 2, GL_FLOAT, offsetof(Vertex, half));
    describe_attribute<Vertex>(3, 3, GL_FLOAT, offsetof(Vertex, style));
    describe_attribute<Vertex>(4, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));

    glGenVertexArrays(1, &picture_array_);
    glGenBuffers(1, &picture_buffer_);
    glGenBuffers(1, &picture_indices_);
    glBindVertexArray(picture_array_);
    glBindBuffer(GL_ARRAY_BUFFER, picture_buffer_);
    describe_attribute<PictureVertex>(0, 2, GL_FLOAT, offsetof(PictureVertex, position));
    describe_attribute<PictureVertex>(1, 2, GL_FLOAT, offsetof(PictureVertex, texel));
    describe_attribute<PictureVertex>(2, 4, GL_FLOAT, offsetof(PictureVertex, sampled));
    describe_attribute<PictureVertex>(3, 2, GL_FLOAT, offsetof(PictureVertex, sharpness));
    describe_attribute<PictureVertex>(4, 2, GL_FLOAT, offsetof(PictureVertex, rim));
    describe_attribute<PictureVertex>(5, 4, GL_UNSIGNED_BYTE, offsetof(PictureVertex, tint));
}

Renderer::~Renderer() {
    for (const unsigned program : programs_) glDeleteProgram(program);
    for (const unsigned buffer : {buffer_, picture_buffer_, picture_indices_}) glDeleteBuffers(1, &buffer);
    for (const unsigned array : {vertex_array_, picture_array_}) glDeleteVertexArrays(1, &array);
}

void Renderer::clear(Color color) {
    const auto share = [](std::uint8_t part) { return static_cast<float>(part) / 255; };
    glDisable(GL_SCISSOR_TEST);
    glClearColor(share(color.r), share(color.g), share(color.b), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Renderer::prepare(const Scene& scene, const Camera& camera, const Viewport& viewport) {
    Camera dense = camera;
    dense.zoom *= viewport.density;
    dense.size *= viewport.density;
    scene_textures_.drop_unused_regions();
    mesh_.start(dense, viewport.scale * viewport.density);
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) mesh_.add(shape, textures_, scene_textures_);
    }
}

void Renderer::submit(const Camera& camera, const Viewport& viewport) {
    const Vec2 size = camera.size * viewport.density;
    const double below = viewport.window_size.y - viewport.corner.y - camera.size.y;
    glViewport(pixels(viewport.corner.x * viewport.density), pixels(below * viewport.density), pixels(size.x),
               pixels(size.y));
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    fill_buffer(GL_ARRAY_BUFFER, buffer_, mesh_.vertices());
    glBindVertexArray(picture_array_);
    fill_buffer(GL_ARRAY_BUFFER, picture_buffer_, mesh_.pictures().vertices());
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, picture_indices_, mesh_.pictures().indices());
    for (const unsigned program : programs_) {
        glUseProgram(program);
        glUniform2f(glGetUniformLocation(program, "view_size"), static_cast<float>(size.x), static_cast<float>(size.y));
    }
    draw_batches();
}

void Renderer::draw_batches() {
    const unsigned picture_program = programs_[static_cast<std::size_t>(Paint::picture)];
    const int mipmap = glGetUniformLocation(picture_program, "mipmap");

    int first_vertex = 0;
    std::size_t first_index = 0;
    for (const Batch& batch : mesh_.batches()) {
        const bool is_picture = batch.paint == Paint::picture;
        glUseProgram(programs_[static_cast<std::size_t>(batch.paint)]);
        glBindVertexArray(is_picture ? picture_array_ : vertex_array_);
        glBlendFuncSeparate(is_picture ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        if (batch.texture != 0) glBindTexture(GL_TEXTURE_2D, batch.texture);
        if (is_picture) {
            glUniform1i(mipmap, batch.mipmap);
            glDrawElements(GL_TRIANGLES, batch.count, GL_UNSIGNED_INT,
                           reinterpret_cast<void*>(first_index * sizeof(unsigned)));
            first_index += static_cast<std::size_t>(batch.count);
        } else {
            glDrawArrays(GL_TRIANGLES, first_vertex, batch.count);
            first_vertex += batch.count;
        }
    }
}

Image Renderer::picture_of(const Scene& scene, const Camera& camera) {
    unsigned target = 0;
    unsigned storage = 0;
    glGenFramebuffers(1, &target);
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, pixels(camera.size.x), pixels(camera.size.y));
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    clear({});
    draw(scene, camera, {{}, camera.size});
    Image image = capture(camera.size);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteFramebuffers(1, &target);
    glDeleteRenderbuffers(1, &storage);
    return image;
}

Image Renderer::capture(Vec2 size) {
    Image image(pixels(size.x), pixels(size.y));
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    // OpenGL's rows run upward, and its alpha is whatever the blending left.
    for (int y = 0; y < image.height / 2; ++y)
        std::swap_ranges(image.pixel(0, y), image.pixel(0, y + 1), image.pixel(0, image.height - 1 - y));
    for (std::size_t i = 3; i < image.rgba.size(); i += 4) image.rgba[i] = 255;
    return image;
}

}  // namespace apsis
