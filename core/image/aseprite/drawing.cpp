#include "core/image/aseprite/drawing.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/picture/byte_cursor.h"
#include "core/picture/picture_limits.h"

namespace apsis::aseprite {
namespace {

tl::unexpected<Error> damaged_drawing(std::string_view cause) {
    return fail(fmt::format("the Aseprite file is damaged: {}.", cause));
}

bool has_flag(std::uint32_t flags, std::uint32_t flag) {
    return (flags & flag) != 0;
}

class DrawingReader {
public:
    explicit DrawingReader(const AsepriteFile& file) : file_(file) {
        drawing_.width = static_cast<int>(file.facts.size.x);
        drawing_.height = static_cast<int>(file.facts.size.y);
        drawing_.clear_index = file.clear_index;
        palette_.fill({0, 0, 0, 0});
    }

    Result<Drawing> read() {
        for (const std::vector<AsepriteChunk>& chunks : file_.frames) {
            drawing_.frames.emplace_back();
            for (const AsepriteChunk& chunk : chunks) {
                ByteCursor in(chunk.data, ByteCursor::Order::little_endian);
                const Result<> taken = take_chunk(chunk.type, in);
                if (in.has_overrun()) return damaged_drawing("a part of it is cut off");
                if (!taken) return fail(taken.error());
            }
            drawing_.frames.back().palette = palette_;
        }
        return std::move(drawing_);
    }

private:
    Result<> take_chunk(AsepriteChunk::Type type, ByteCursor& in) {
        constexpr int six_bit_white = 63;
        switch (type) {
            case AsepriteChunk::Type::layer: return take_layer(in);
            case AsepriteChunk::Type::cel: return take_cel(in);
            case AsepriteChunk::Type::tileset: return take_tileset(in);
            case AsepriteChunk::Type::palette: take_palette(in); break;
            case AsepriteChunk::Type::old_palette: take_old_palette(in, 255); break;
            case AsepriteChunk::Type::old_six_bit_palette: take_old_palette(in, six_bit_white); break;
            default: break;
        }
        return {};
    }

    void take_palette(ByteCursor& in) {
        constexpr std::uint32_t named_flag = 1;
        has_new_palette_ = true;
        in.skip(4);
        const std::size_t first = in.double_word();
        const std::size_t last = in.double_word();
        in.skip(8);
        // A pixel is one byte, so it can name no later colour.
        for (std::size_t i = first; i <= last && i < palette_.size(); ++i) {
            const bool is_named = has_flag(in.word(), named_flag);
            palette_[i] = {in.byte(), in.byte(), in.byte(), in.byte()};
            if (is_named) in.skip(in.word());
        }
    }

    void take_old_palette(ByteCursor& in, int white) {
        if (has_new_palette_) return;
        const auto channel = [&] { return static_cast<std::uint8_t>(std::min<int>(in.byte(), white) * 255 / white); };
        std::size_t index = 0;
        for (int packets = in.word(); packets > 0 && !in.has_overrun(); --packets) {
            index += in.byte();
            const int count = in.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
                const Color color{channel(), channel(), channel()};
                if (index < palette_.size()) palette_[index] = color;
            }
        }
    }

    Result<> take_layer(ByteCursor& in) {
        enum Flag : std::uint32_t { visible = 1, background = 8, reference = 64 };
        enum Type { image, group, tilemap };
        if (drawing_.layers.size() >= limits::aseprite_layers)
            return fail("the Aseprite file has more layers than the limit of 1,000.");
        const std::uint32_t flags = in.word();
        const int type = in.word();
        const std::size_t depth = in.word();
        in.skip(4);
        const auto blend = static_cast<Blend>(in.word());
        const double opacity = in.byte() / 255.0;
        in.skip(3);
        in.skip(in.word());  // Its name.

        Layer layer{.is_shown = has_flag(flags, visible) && !has_flag(flags, reference),
                    .is_group = type == group,
                    .is_background = has_flag(flags, background)};
        if (type == tilemap) layer.tileset = in.double_word();
        // Grey has no hue or saturation to blend by.
        const bool needs_colors = blend >= Blend::hue && blend <= Blend::luminosity;
        if (!layer.is_background && !(needs_colors && file_.bytes_in_pixel == 2)) layer.blend = blend;
        if (!layer.is_background && file_.has_layer_opacity) layer.opacity = opacity;

        open_groups_.resize(std::min(depth, open_groups_.size()));
        if (!open_groups_.empty()) {
            layer.is_shown = layer.is_shown && drawing_.layers[open_groups_.back()].is_shown;
            if (file_.composes_groups) layer.group = open_groups_.back();
        }
        const int index = static_cast<int>(drawing_.layers.size());
        if (layer.is_group) open_groups_.push_back(index);
        if (layer.is_group && layer.is_shown && file_.composes_groups) drawing_.composed_groups.push_back(index);
        drawing_.layers.push_back(layer);
        return {};
    }

    Result<> take_tileset(ByteCursor& in) {
        constexpr std::uint32_t holds_tiles_flag = 2;
        constexpr std::uint32_t links_file_flag = 1;
        const std::uint32_t id = in.double_word();
        const std::uint32_t flags = in.double_word();
        const double count = in.double_word();
        const int width = in.word();
        const int height = in.word();
        in.skip(16);
        in.skip(in.word());  // Its name.
        if (has_flag(flags, links_file_flag)) in.skip(8);
        if (!has_flag(flags, holds_tiles_flag)) return {};
        if (width == 0 || height == 0) return damaged_drawing("a tileset's tiles have no size");
        if (count * width * height > limits::picture_pixels)
            return fail("a tileset in the Aseprite file is past the limit of 100 million px.");
        const Grid pixels{width, static_cast<int>(count) * height, file_.bytes_in_pixel, in.bytes(in.double_word()),
                          true};
        drawing_.tilesets[id] = {height, pixels};
        return {};
    }

    Result<> take_cel(ByteCursor& in) {
        enum Type { raw, linked, packed, tilemap };
        const int index = in.word();
        Cel cel{.x = in.signed_word(), .y = in.signed_word()};
        cel.opacity = in.byte() / 255.0;
        const int type = in.word();
        cel.z_index = in.signed_word();
        in.skip(5);
        if (index >= std::ssize(drawing_.layers)) return damaged_drawing("a cel is on a layer that it lacks");
        const Layer& layer = drawing_.layers[index];
        if (!layer.is_shown || layer.is_group) return {};
        if (type > tilemap)
            return fail("the Aseprite file has a sort of cel that is newer than this version of Apsis.");

        if (type == linked) {
            const std::size_t frame = in.word();
            // Aseprite shows nothing for a link that leads nowhere.
            if (frame >= drawing_.frames.size() || !drawing_.frames[frame].cels.contains(index)) return {};
            const Cel& original = drawing_.frames[frame].cels.at(index);
            cel.grid = original.grid;
            cel.tile_bits = original.tile_bits;
            cel.is_linked = true;
        } else {
            cel.grid = {.columns = in.word(), .rows = in.word(), .bytes_in_cell = file_.bytes_in_pixel};
            if (type == tilemap) take_tile_bits(cel, in);
            cel.grid.is_packed = type != raw;
            cel.grid.data = type == raw ? in.bytes(cel.grid.bytes()) : in.rest();
        }
        drawing_.frames.back().cels[index] = cel;
        return {};
    }

    static void take_tile_bits(Cel& cel, ByteCursor& in) {
        cel.grid.bytes_in_cell = in.word() / 8;
        cel.tile_bits = {in.double_word(), in.double_word(), in.double_word(), in.double_word()};
        in.skip(10);
    }

    const AsepriteFile& file_;
    Drawing drawing_;
    Palette palette_{};
    bool has_new_palette_ = false;
    std::vector<int> open_groups_;  ///< Those that the next layer may lie in, the outermost first.
};

/// How many pixels are unpacked or painted to draw it.
Result<double> pixels_to_draw(const Drawing& drawing, const Frame& frame) {
    const double canvas = 1.0 * drawing.width * drawing.height;
    double pixels = canvas * static_cast<double>(1 + drawing.composed_groups.size());
    for (const auto& [index, cel] : frame.cels) {
        pixels += static_cast<double>(cel.grid.cells());
        if (!cel.tile_bits) continue;
        const std::optional<std::uint32_t> id = drawing.layers[index].tileset;
        if (!id || cel.grid.bytes_in_cell < 1 || cel.grid.bytes_in_cell > 4)
            return damaged_drawing("a tilemap cannot be read");
        if (!drawing.tilesets.contains(*id))
            return fail("a tilemap in the Aseprite file has its tiles in another file. Save them in this one.");
        pixels += canvas + static_cast<double>(drawing.tilesets.at(*id).pixels.cells());
    }
    return pixels;
}

Result<> refuse_too_much_work(const Drawing& drawing) {
    double in_all = 0;
    for (const Frame& frame : drawing.frames) {
        const Result<double> pixels = pixels_to_draw(drawing, frame);
        if (!pixels) return fail(pixels.error());
        if (*pixels > limits::aseprite_frame_pixels)
            return fail("a frame of the Aseprite file and its visible layers are past the limit of 200 million px.");
        in_all += *pixels;
    }
    if (in_all > limits::aseprite_file_pixels)
        return fail("the Aseprite file's frames and their visible layers are past the limit of 2,000 million px.");
    return {};
}

}  // namespace

Result<Drawing> read_drawing(std::string_view bytes) {
    Result<Drawing> drawing =
        read_aseprite_file(bytes).and_then([](const AsepriteFile& file) { return DrawingReader(file).read(); });
    if (!drawing) return drawing;
    const Result<> affordable = refuse_too_much_work(*drawing);
    if (!affordable) return fail(affordable.error());
    return drawing;
}

}  // namespace apsis::aseprite
