#include "editor/convert/maps/tiled/tiled_reading.h"

#include "apsis/color.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/image/image.h"
#include "core/level/art/art_names.h"
#include "editor/convert/maps/tiled/tiled_parts.h"

namespace apsis {
namespace {

// Limits, far past any real game's.
constexpr std::size_t most_values = 40'000'000;
constexpr std::size_t most_cells_in_game = 1'000'000'000;
constexpr double most_repeated_copies = 4'000'000;

constexpr std::size_t bytes_in_value = 16;

}  // namespace

const ForeignFile& TiledReading::linked(const std::string& path) {
    if (!files_.contains(path)) {
        files_.emplace(path, ForeignFile::linked(path));
        game.linked_files.push_back(path);
    }
    return files_.at(path);
}

std::optional<Vec2> TiledReading::true_size_of(const std::string& picture) {
    const auto [entry, is_new] = picture_sizes_.try_emplace(picture);
    if (!is_new || picture.empty()) return entry->second;
    const Result<Vec2> size = image_size(picture);
    if (size && size->x >= 1 && size->y >= 1) entry->second = *size;
    return entry->second;
}

Vec2 TiledReading::picture_size(const ForeignFile& file, Node owner) {
    if (owner["imagedata"])
        game.dropped.add("A picture that is embedded in " + in_quotes(paths::file_name(file.path())));
    const Vec2 declared = pair_of(owner, "imagewidth", "imageheight");
    const bool is_declared = declared.x >= 1 && declared.y >= 1;
    return true_size_of(file.resolve(owner["image"].text())).value_or(is_declared ? declared : size_of_unknown_picture);
}

TiledColor TiledReading::color(Node node) {
    std::string code = lower_case(trimmed(node.text()));
    if (code.starts_with('#')) code.erase(0, 1);
    if (code.empty()) return {};
    if (code.size() == std::string_view("rrggbb").size()) code.insert(0, "ff");
    if (code.size() == std::string_view("aarrggbb").size()) {
        const std::optional<Color> alpha = parse_color("#0000" + code.substr(0, 2));
        const std::string rest = "#" + code.substr(2);
        if (alpha && parse_color(rest)) return {rest, alpha->b / 255.0};
    }
    game.dropped.add("The colour " + in_quotes(node.text()) + ", which is not #rrggbb");
    return {};
}

void TiledReading::spend(std::size_t values) {
    values_ += values;
    if (values_ > most_values) throw Refusal("its objects hold more properties and points than an import can take.");
}

void TiledReading::spend_on(std::string_view text) {
    spend(text.size() / bytes_in_value);
}

void TiledReading::count_cells(std::size_t cells) {
    cells_ += cells;
    if (cells_ > most_cells_in_game)
        throw Refusal("the maps declare more than the limit of 1,000,000,000 cells in all.");
}

bool TiledReading::take_copies(double copies) {
    if (copies > limits::tiles_in_layer || copies_ + copies > most_repeated_copies) return false;
    copies_ += copies;
    return true;
}

std::string stillness_for(const std::string& picture) {
    return paths::is_aseprite(picture) ? std::string(no_art) : "";
}

}  // namespace apsis
