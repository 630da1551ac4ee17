#include "editor/view/heat_map.h"

#include <array>
#include <cmath>

namespace apsis {
namespace {

/// A spot's glow reaches so many nodes of the grid each way.
constexpr int glow_nodes = 4;
/// Warmth is 0 where there is no glow, 1 at a lone spot, and this at the hottest.
constexpr double most_warmth = 2;

/// Numbers at the nodes of a grid over the picture, which goes on past its edges for as far as a glow reaches.
class HeatGrid {
public:
    HeatGrid(const ViewPixels& pixels, double pitch)
        : pitch_(pitch),
          columns_(static_cast<int>(pixels.columns / pitch) + 2 * margin + 2),
          rows_(static_cast<int>(pixels.rows / pitch) + 2 * margin + 2),
          values_(static_cast<std::size_t>(columns_) * rows_) {}

    /// Shares a spot among the four nodes round it. Returns whether its glow may reach the picture.
    bool add(Vec2 on_picture) {
        const Vec2 place = on_picture / pitch_ + Vec2{margin, margin};
        const Box reaching{{glow_nodes, glow_nodes}, {columns_ - glow_nodes - 2.0, rows_ - glow_nodes - 2.0}};
        if (!reaching.contains(place)) return false;
        const auto column = static_cast<int>(place.x);
        const auto row = static_cast<int>(place.y);
        const Vec2 past{place.x - column, place.y - row};
        at(column, row) += (1 - past.x) * (1 - past.y);
        at(column + 1, row) += past.x * (1 - past.y);
        at(column, row + 1) += (1 - past.x) * past.y;
        at(column + 1, row + 1) += past.x * past.y;
        return true;
    }

    /// Spreads each count into a glow, and turns their sums into warmth, which grows with their logarithm.
    void turn_into_warmth(std::size_t hottest) {
        const std::vector<double> counts = std::exchange(values_, std::vector<double>(values_.size()));
        for (std::size_t i = 0; i < counts.size(); ++i) {
            if (counts[i] > 0) add_glow(static_cast<int>(i) % columns_, static_cast<int>(i) / columns_, counts[i]);
        }
        const double range = std::log(std::max(static_cast<double>(hottest), 2.0));
        for (double& value : values_) {
            if (value > 1) value = std::min(1 + std::log(value) / range, most_warmth);
        }
    }

    /// Calls `paint(column, row, warmth)` for the pixels that have any.
    template <class Paint>
    void for_each_warm_pixel(const ViewPixels& pixels, const Paint& paint) {
        std::vector<double> along_row(static_cast<std::size_t>(columns_));
        for (int row = 0; row < pixels.rows; ++row) {
            const double down = (row + 0.5) / pitch_ + margin;
            const auto above = static_cast<int>(down);
            for (int node = 0; node < columns_; ++node)
                along_row[node] = at(node, above) + (at(node, above + 1) - at(node, above)) * (down - above);
            for (int column = 0; column < pixels.columns; ++column) {
                const double across = (column + 0.5) / pitch_ + margin;
                const auto left = static_cast<int>(across);
                const double warmth = along_row[left] + (along_row[left + 1] - along_row[left]) * (across - left);
                if (warmth > 0) paint(column, row, warmth);
            }
        }
    }

private:
    /// Room for a spot that is a glow's reach outside the picture, and for its own glow.
    static constexpr int margin = 2 * glow_nodes;

    double& at(int column, int row) { return values_[static_cast<std::size_t>(row) * columns_ + column]; }

    void add_glow(int column, int row, double count) {
        for (int down = 1 - glow_nodes; down < glow_nodes; ++down) {
            for (int across = 1 - glow_nodes; across < glow_nodes; ++across) {
                const double near =
                    std::max(1 - (across * across + down * down) / (1.0 * glow_nodes * glow_nodes), 0.0);
                at(column + across, row + down) += count * near * near;
            }
        }
    }

    double pitch_;
    int columns_;
    int rows_;
    std::vector<double> values_;
};

constexpr std::size_t heat_shades = 128;

std::array<Color, heat_shades + 1> shades_of(const HeatLook& look) {
    constexpr double opacity_of_one = 0.45;  // What killed the player must still show through.
    constexpr double opacity_of_hottest = 0.75;
    std::array<Color, heat_shades + 1> shades;
    for (std::size_t i = 0; i < shades.size(); ++i) {
        const double warmth = most_warmth * static_cast<double>(i) / heat_shades;
        const double heat = std::max(warmth - 1, 0.0);
        const double opacity = std::min(warmth, 1.0) * std::lerp(opacity_of_one, opacity_of_hottest, heat);
        shades[i] = mix(look.of_one, look.of_hottest, heat * heat).faded(opacity);
    }
    return shades;
}

Color laid_over(Color top, Color under) {
    if (under.a == 0) return top;
    const int showing = under.a * (255 - top.a) / 255;
    const int opacity = top.a + showing;
    const auto part = [&](int of_top, int of_under) {
        return static_cast<std::uint8_t>((of_top * top.a + of_under * showing) / opacity);
    };
    return {part(top.r, under.r), part(top.g, under.g), part(top.b, under.b), static_cast<std::uint8_t>(opacity)};
}

void paint_heat(ViewPixels& pixels, HeatGrid& grid, const HeatLook& look) {
    constexpr int stripe_pitch = 4;
    constexpr double between_stripes = 0.4;  // A share of their opacity.
    const auto shades = shades_of(look);
    grid.for_each_warm_pixel(pixels, [&](int column, int row, double warmth) {
        Color shade = shades[static_cast<std::size_t>(warmth / most_warmth * heat_shades)];
        const int diagonal = column + look.slant * row + pixels.rows;
        if (look.slant != 0 && diagonal % stripe_pitch >= stripe_pitch / 2) shade = shade.faded(between_stripes);
        pixels.at(column, row) = laid_over(shade, pixels.at(column, row));
    });
}

}  // namespace

HeatLook look_of_heat(playtest::Mishap mishap) {
    switch (mishap) {
        case playtest::Mishap::give_up: return {rgb(0x2b8cff), rgb(0xc8f6ff), 1};
        case playtest::Mishap::restart: return {rgb(0xb45cff), rgb(0xf8dcff), -1};
        case playtest::Mishap::death: break;
    }
    return {rgb(0xff2e40), rgb(0xffe860)};
}

std::shared_ptr<const Shapes> heat_map(const PlaytestListing& listing, std::span<const playtest::Mishap> sorts,
                                       const FramePoses& poses, const Camera& camera, double scale) {
    // In the interface's px. A glow is as wide as a hot spot, but never a speck, and never hides what is zoomed in on.
    constexpr double least_radius = 18;
    constexpr double most_radius = 56;
    constexpr double pixel_size = 2;  // A glow has no finer detail.
    const double radius =
        std::clamp(playtest::HotSpot::reach / 2 * camera.zoom, least_radius * scale, most_radius * scale);
    ViewPixels pixels(camera, pixel_size * std::max(std::floor(scale), 1.0));
    bool has_heat = false;
    for (const playtest::Mishap sort : sorts) {
        const PlaytestListing::Mishaps& mishaps = listing.mishaps.at(sort);
        HeatGrid grid(pixels, radius * pixels.camera.zoom / camera.zoom / glow_nodes);
        std::size_t in_view = 0;
        for (const playtest::Spot& spot : mishaps.spots)
            in_view += grid.add(pixels.camera.to_screen(poses.place_of(spot))) ? 1 : 0;
        if (in_view == 0) continue;
        grid.turn_into_warmth(mishaps.hottest);
        paint_heat(pixels, grid, look_of_heat(sort));
        has_heat = true;
    }
    return has_heat ? pixels.as_part() : nullptr;
}

}  // namespace apsis
