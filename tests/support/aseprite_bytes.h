#pragma once

#include <zlib.h>

#include <string>
#include <vector>

#include "apsis/color.h"

/// Writes Aseprite files, field by field as their specification lists them.
namespace apsis::test::ase {

inline std::string number(std::int64_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(static_cast<std::uint64_t>(value) >> (8U * i));
    return bytes;
}
inline std::string byte(std::int64_t value) {
    return number(value, 1);
}
inline std::string word(std::int64_t value) {
    return number(value, 2);
}
inline std::string dword(std::int64_t value) {
    return number(value, 4);
}
inline std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}
inline std::string text(const std::string& words) {
    return word(std::ssize(words)) + words;
}

inline std::string packed(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string out = zeros(size);
    compress(reinterpret_cast<Bytef*>(out.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return out.substr(0, size);
}

inline std::string rgba(const std::vector<Color>& colors) {
    std::string bytes;
    for (const Color color : colors) bytes += byte(color.r) + byte(color.g) + byte(color.b) + byte(color.a);
    return bytes;
}

inline std::string chunk(int type, const std::string& data) {
    return dword(6 + std::ssize(data)) + word(type) + data;
}

struct Layer {
    int flags = 1;  ///< 1 is visible, 8 a background and 64 a reference.
    int type = 0;   ///< 1 is a group, and 2 a tilemap, of tileset 0.
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};

inline std::string layer(const Layer& layer = {}) {
    return chunk(0x2004, word(layer.flags) + word(layer.type) + word(layer.depth) + zeros(4) + word(layer.blend) +
                             byte(layer.opacity) + zeros(3) + text("Layer") + (layer.type == 2 ? dword(0) : ""));
}

struct Cel {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int z_index = 0;
    int width = 1;
    int height = 1;
};

inline std::string cel_of_type(int type, const Cel& cel, const std::string& rest) {
    return chunk(0x2005, word(cel.layer) + word(cel.x) + word(cel.y) + byte(cel.opacity) + word(type) +
                             word(cel.z_index) + zeros(5) + rest);
}
inline std::string raw_cel(const Cel& cel, const std::string& pixels) {
    return cel_of_type(0, cel, word(cel.width) + word(cel.height) + pixels);
}
inline std::string linked_cel(const Cel& cel, int frame) {
    return cel_of_type(1, cel, word(frame));
}
inline std::string cel(const Cel& cel, const std::string& pixels) {
    return cel_of_type(2, cel, word(cel.width) + word(cel.height) + packed(pixels));
}

constexpr std::uint32_t flip_x = 0x8000'0000;
constexpr std::uint32_t flip_y = 0x4000'0000;
constexpr std::uint32_t swap_axes = 0x2000'0000;

inline std::string tilemap_cel(const Cel& cel, const std::vector<std::uint32_t>& tiles) {
    std::string cells;
    for (const std::uint32_t tile : tiles) cells += dword(tile);
    return cel_of_type(3, cel,
                       word(cel.width) + word(cel.height) + word(32) + dword(swap_axes - 1) + dword(flip_x) +
                           dword(flip_y) + dword(swap_axes) + zeros(10) + packed(cells));
}

inline std::string tileset(int count, int side, const std::string& pixels) {
    const std::string data = packed(pixels);
    return chunk(0x2023, dword(0) + dword(2 + 4) + dword(count) + word(side) + word(side) + word(1) + zeros(14) +
                             text("Tiles") + dword(std::ssize(data)) + data);
}

inline std::string palette(int first, const std::vector<Color>& colors) {
    std::string entries;
    for (const Color color : colors) entries += word(1) + rgba({color}) + text("Named");
    const std::int64_t size = first + std::ssize(colors);
    return chunk(0x2019, dword(size) + dword(first) + dword(size - 1) + zeros(8) + entries);
}

struct Tag {
    std::string name;
    int first = 0;
    int last = 0;
    int direction = 0;
    int plays = 0;
};

inline std::string tags(const std::vector<Tag>& all) {
    std::string data = word(std::ssize(all)) + zeros(8);
    for (const Tag& tag : all)
        data += word(tag.first) + word(tag.last) + byte(tag.direction) + word(tag.plays) + zeros(10) + text(tag.name);
    return chunk(0x2018, data);
}

inline std::string frame(const std::vector<std::string>& chunks, int milliseconds = 100) {
    std::string data;
    for (const std::string& each : chunks) data += each;
    return dword(16 + std::ssize(data)) + word(0xF1FA) + word(std::ssize(chunks)) + word(milliseconds) + zeros(2) +
           dword(std::ssize(chunks)) + data;
}

struct Header {
    int width = 1;
    int height = 1;
    int depth = 32;
    int flags = 1;  ///< 1 makes layers' opacity count, and 2 composes groups.
    int clear_index = 0;
};

inline std::string file(const Header& header, const std::vector<std::string>& frames) {
    std::string data;
    for (const std::string& each : frames) data += each;
    constexpr int usual_milliseconds = 70;
    return dword(128 + std::ssize(data)) + word(0xA5E0) + word(std::ssize(frames)) + word(header.width) +
           word(header.height) + word(header.depth) + dword(header.flags) + word(usual_milliseconds) + zeros(8) +
           byte(header.clear_index) + zeros(99) + data;
}

/// A square of each colour in turn, with a tag "all" over them.
inline std::string flashing(int side, const std::vector<Color>& colors, int milliseconds = 100) {
    std::vector<std::string> frames;
    for (const Color color : colors) {
        std::vector<std::string> chunks;
        if (frames.empty()) chunks = {layer(), tags({{"all", 0, static_cast<int>(colors.size()) - 1}})};
        const std::vector<Color> pixels(static_cast<std::size_t>(side) * side, color);
        chunks.push_back(cel({.width = side, .height = side}, rgba(pixels)));
        frames.push_back(frame(chunks, milliseconds));
    }
    return file({side, side}, frames);
}

}  // namespace apsis::test::ase
