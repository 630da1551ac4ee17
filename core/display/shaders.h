#pragma once

/// They suit both OpenGL 3.3 and WebGL 2, and each goes after `shader_preamble`.
namespace apsis::shaders {

constexpr const char* vertex = R"(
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

constexpr const char* flat = R"(
in vec4 color;
out vec4 result;
void main() { result = color; })";

constexpr const char* rounded = R"(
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

constexpr const char* stretched = R"(
in vec2 local;
in vec4 color;
uniform sampler2D picture;
out vec4 result;
void main() { result = texture(picture, local) * color; })";

constexpr const char* picture_vertex = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 in_texel;
layout(location = 2) in vec4 in_sampled;
layout(location = 3) in vec2 in_sharpness;
layout(location = 4) in vec2 in_rim;
layout(location = 5) in vec4 in_tint;
uniform vec2 view_size;
uniform sampler2D picture;
uniform int mipmap;
flat out vec2 texel_size;
out vec2 texel;
flat out vec4 sampled;
flat out vec2 sharpness;
out vec2 rim;
flat out vec4 tint;
void main() {
    texel_size = 1.0 / vec2(textureSize(picture, mipmap));
    texel = in_texel;
    sampled = in_sampled;
    sharpness = in_sharpness;
    rim = in_rim;
    tint = vec4(in_tint.rgb * in_tint.a, in_tint.a);
    gl_Position = vec4((position / view_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

/// Its texture and its result have their colours multiplied by their opacity.
constexpr const char* picture = R"(
flat in vec2 texel_size;
in vec2 texel;
flat in vec4 sampled;
flat in vec2 sharpness;
in vec2 rim;
flat in vec4 tint;
uniform sampler2D picture;
uniform int mipmap;
out vec4 result;
void main() {
    // A pixel's centre may lie exactly between two texels, and rounding must not choose a side for each such pixel.
    const float tie_break = 1.0 / 4096.0;
    vec2 border = floor(texel + 0.5);
    vec2 at = border + clamp((texel - border + tie_break) * sharpness, -0.5, 0.5);
    at = clamp(at, sampled.xy, sampled.zw);
    result = textureLod(picture, at * texel_size, float(mipmap)) * tint;
    // A rim's opacity is the picture's to the eighth power. Software OpenGL would pay for pow() at every pixel.
    float cubed = result.a * result.a * result.a;
    if (rim.x > 0.5) result *= (1.0 - abs(rim.y)) * cubed * cubed * result.a;
})";

}  // namespace apsis::shaders
