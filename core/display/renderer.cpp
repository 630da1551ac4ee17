#include "core/display/renderer.h"

#include <algorithm>
#include <cstddef>

#include "core/display/gl.h"

namespace apsis {
namespace {

constexpr const char* vertex_shader = R"(#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 in_local;
layout(location = 2) in vec2 in_half;
layout(location = 3) in vec3 in_style;
layout(location = 4) in vec4 in_color;
uniform vec2 view_size;
out vec2 local;
flat out vec2 half_size;
flat out vec3 style;
out vec4 color;
void main() {
    local = in_local;
    half_size = in_half;
    style = in_style;
    color = in_color;
    gl_Position = vec4((position / view_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

constexpr const char* flat_shader = R"(#version 330 core
in vec4 color;
out vec4 result;
void main() { result = color; })";

constexpr const char* rounded_shader = R"(#version 330 core
in vec2 local;
flat in vec2 half_size;
flat in vec3 style;
in vec4 color;
out vec4 result;
void main() {
    float corner = style.x;
    float ring = style.y;
    bool is_glow = style.z > 1.5;
    bool is_sphere = style.z > 0.5 && !is_glow;

    // The signed distance from the edge, in pixels. The one pixel that the edge crosses is partly covered.
    vec2 beyond = abs(local) - half_size + corner;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
    if (ring > 0.0) outside = abs(outside + ring * 0.5) - ring * 0.5;
    result = vec4(color.rgb, color.a * clamp(0.5 - outside, 0.0, 1.0));

    vec2 unit = local / half_size;
    if (is_glow) {
        float glow = max(1.0 - dot(unit, unit), 0.0);
        result.a *= glow * glow;
    } else if (is_sphere) {
        // Lit from the upper left, and fading into the night's blue on the far side.
        const vec2 highlight = vec2(-0.35, -0.42);
        const float furthest_from_highlight = 1.45;
        vec3 lit = color.rgb * 1.12;
        vec3 shaded = color.rgb * 0.3 + vec3(0.05, 0.05, 0.13);
        result.rgb = mix(lit, shaded, smoothstep(0.0, furthest_from_highlight, length(unit - highlight)));
    }
})";

constexpr const char* picture_shader = R"(#version 330 core
in vec2 local;
in vec4 color;
uniform sampler2D picture;
out vec4 result;
void main() { result = texture(picture, local) * color; })";

/// In the order of Paint.
constexpr std::array fragment_shaders{flat_shader, rounded_shader, picture_shader};

void attach_shader(unsigned program, GLenum type, const char* source) {
    const unsigned shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

Result<> link(unsigned program, const char* fragment_shader) {
    attach_shader(program, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    int linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return {};
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return fail(std::string("The graphics driver refused a shader: ") + log.data());
}

void describe_attribute(unsigned index, int size, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Vertex),
                          reinterpret_cast<void*>(offset));
}

int pixels(double size) {
    return static_cast<int>(std::lround(size));
}

}  // namespace

Result<std::unique_ptr<Renderer>> Renderer::create() {
    std::unique_ptr<Renderer> renderer(new Renderer);
    for (std::size_t i = 0; i < fragment_shaders.size(); ++i) {
        const Result<> linked = link(renderer->programs_[i], fragment_shaders[i]);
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
    describe_attribute(0, 2, GL_FLOAT, offsetof(Vertex, position));
    describe_attribute(1, 2, GL_FLOAT, offsetof(Vertex, local));
    describe_attribute(2, 2, GL_FLOAT, offsetof(Vertex, half));
    describe_attribute(3, 3, GL_FLOAT, offsetof(Vertex, style));
    describe_attribute(4, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
}

Renderer::~Renderer() {
    for (const unsigned program : programs_) glDeleteProgram(program);
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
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
    mesh_.start(dense, viewport.scale * viewport.density);
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) mesh_.add(shape, textures_);
    }
}

void Renderer::submit(const Camera& camera, const Viewport& viewport) {
    const Vec2 size = camera.size * viewport.density;
    const double below = viewport.window_size.y - viewport.corner.y - camera.size.y;
    glViewport(pixels(viewport.corner.x * viewport.density), pixels(below * viewport.density), pixels(size.x),
               pixels(size.y));
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh_.vertices().size() * sizeof(Vertex)),
                 mesh_.vertices().data(), GL_STREAM_DRAW);
    for (const unsigned program : programs_) {
        glUseProgram(program);
        glUniform2f(glGetUniformLocation(program, "view_size"), static_cast<float>(size.x), static_cast<float>(size.y));
    }
    int first = 0;
    for (const Batch& batch : mesh_.batches()) {
        glUseProgram(programs_[static_cast<std::size_t>(batch.paint)]);
        if (batch.paint == Paint::picture) glBindTexture(GL_TEXTURE_2D, batch.texture);
        glDrawArrays(GL_TRIANGLES, first, batch.count);
        first += batch.count;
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
