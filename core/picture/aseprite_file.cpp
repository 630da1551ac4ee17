#include "core/picture/aseprite_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/unicode.h"
#include "core/picture/byte_cursor.h"
#include "core/picture/picture_limits.h"

namespace apsis {
namespace {

constexpr const char* cut_off_aseprite = "the Aseprite file is damaged or cut off.";

ByteCursor aseprite_cursor(std::string_view bytes) {
    return {bytes, ByteCursor::Order::little_endian};
}

struct AsepriteHeader {
    AsepriteFile file;
    int frames = 0;
    int usual_milliseconds = 0;
};

AsepriteHeader read_aseprite_header(ByteCursor& in) {
    constexpr std::size_t header_size = 128;
    constexpr unsigned layer_opacity_flag = 1;
    constexpr unsigned composed_groups_flag = 2;
    ByteCursor fields = aseprite_cursor(in.bytes(header_size));
    AsepriteHeader header;
    fields.skip(6);  // The file's size, which some programs write wrongly, and the magic number.
    header.frames = fields.word();
    header.file.facts.size.x = fields.word();
    header.file.facts.size.y = fields.word();
    const int depth = fields.word();
    header.file.bytes_in_pixel = depth == 8 || depth == 16 || depth == 32 ? depth / 8 : 0;
    const std::uint32_t flags = fields.double_word();
    header.file.has_layer_opacity = (flags & layer_opacity_flag) != 0;
    header.file.composes_groups = (flags & composed_groups_flag) != 0;
    header.usual_milliseconds = fields.word();
    fields.skip(8);
    header.file.clear_index = fields.byte();
    return header;
}

/// Returns whether the frame is whole.
bool add_aseprite_frame(AsepriteFile& file, ByteCursor& in, int usual_milliseconds, std::size_t& chunks_left) {
    constexpr int frame_magic = 0xF1FA;
    constexpr std::size_t size_field = 4;  // A frame's size counts itself, and so does a chunk's.
    ByteCursor frame = aseprite_cursor(in.bytes(in.double_word() - size_field));
    if (frame.word() != frame_magic) return false;
    const std::uint32_t old_count = frame.word();
    const int milliseconds = frame.word();
    frame.skip(2);
    const std::uint32_t new_count = frame.double_word();
    file.facts.frame_seconds.push_back(std::max(milliseconds > 0 ? milliseconds : usual_milliseconds, 1) / 1000.0);

    std::vector<AsepriteChunk>& chunks = file.frames.emplace_back();
    for (std::uint32_t left = new_count > 0 ? new_count : old_count; left > 0; --left) {
        ByteCursor chunk = aseprite_cursor(frame.bytes(frame.double_word() - size_field));
        const auto type = static_cast<AsepriteChunk::Type>(chunk.word());
        if (chunk.has_overrun() || chunks_left == 0) return false;
        --chunks_left;
        chunks.push_back({type, chunk.rest()});
    }
    return !frame.has_overrun();
}

/// Returns whether the chunk is whole. A tag that reaches past the last frame ends there, as it does in Aseprite.
bool add_aseprite_tags(PictureFacts& facts, std::string_view data) {
    enum Direction { forward, reverse, ping_pong, ping_pong_reverse };
    const int last_frame = static_cast<int>(facts.frame_seconds.size()) - 1;
    ByteCursor in = aseprite_cursor(data);
    const int count = in.word();
    in.skip(8);
    for (int i = 0; i < count && !in.has_overrun(); ++i) {
        PictureTag& tag = facts.tags.emplace_back();
        tag.first = std::min<int>(in.word(), last_frame);
        tag.last = std::clamp<int>(in.word(), tag.first, last_frame);
        const int direction = in.byte();
        tag.reversed = direction == reverse || direction == ping_pong_reverse;
        tag.ping_pong = direction == ping_pong || direction == ping_pong_reverse;
        tag.plays = in.word();
        in.skip(10);  // Spare bytes, and its colour.
        tag.name = valid_utf8(in.bytes(in.word()));
    }
    return !in.has_overrun();
}

}  // namespace

bool starts_as_aseprite(std::string_view bytes) {
    constexpr int file_magic = 0xA5E0;
    ByteCursor in = aseprite_cursor(bytes);
    in.skip(4);
    return in.word() == file_magic;
}

Result<AsepriteFile> read_aseprite_file(std::string_view bytes) {
    ByteCursor in = aseprite_cursor(bytes);
    auto [file, frames, usual_milliseconds] = read_aseprite_header(in);
    if (frames == 0 || file.bytes_in_pixel == 0) return fail(cut_off_aseprite);
    if (frames > limits::aseprite_frames)
        return fail(fmt::format("the Aseprite file has {} frames, past the limit of 10,000.", frames));

    std::size_t chunks_left = limits::aseprite_chunks;
    for (int i = 0; i < frames; ++i) {
        const bool is_whole = add_aseprite_frame(file, in, usual_milliseconds, chunks_left);
        if (is_whole) continue;
        return fail(chunks_left == 0 ? "the Aseprite file has more cels and other parts than the limit of 1,000,000."
                                     : cut_off_aseprite);
    }
    for (const std::vector<AsepriteChunk>& chunks : file.frames) {
        for (const AsepriteChunk& chunk : chunks) {
            if (chunk.type != AsepriteChunk::Type::tags) continue;
            const bool is_whole = add_aseprite_tags(file.facts, chunk.data);
            if (!is_whole) return fail(cut_off_aseprite);
            if (file.facts.tags.size() > limits::aseprite_tags)
                return fail("the Aseprite file has more tags than the limit of 10,000.");
        }
    }
    return std::move(file);
}

}  // namespace apsis
