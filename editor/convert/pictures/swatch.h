#pragma once

#include <array>
#include <map>
#include <optional>

#include "apsis/shapes.h"
#include "core/image/image.h"

/// What PNG and SVG fill a picture's shape with. A swatch is the picture's region alone, so nothing else in its file
/// can bleed in.
namespace apsis {

/// Whether it may be one of several pieces that must show no seam. If not, its edge is smoothed in the usual way.
bool may_abut(const Picture& picture);

/// All that a swatch is made from, so that pictures with one recipe can share it.
struct SwatchRecipe {
    std::string path;
    std::array<int, 4> region{};  ///< Left, top, right and bottom.
    std::array<int, 2> size{};    ///< What that is shrunk to.
    std::array<int, 2> margin{};  ///< Copies of its edge, on each side where it must not wrap round.
    std::array<std::uint8_t, 3> tint{};
    bool is_rim = false;  ///< It keeps only what is opaque.

    auto operator<=>(const SwatchRecipe&) const = default;
    bool operator==(const SwatchRecipe&) const = default;
};

/// Nothing if its region lies outside the file. It is halved for as long as it stays at least `least_size` px large.
std::optional<SwatchRecipe> recipe_for(const Picture& picture, Vec2 file_size, Vec2 least_size, int margin);

/// Takes a swatch's pixels into the world, with the picture's frame round all but its margin.
struct SwatchPlacement {
    Vec2 origin;
    Vec2 across;
    Vec2 down;
};
/// `pixel` is the size in the world of one of the export's. `near` is where it will be used.
SwatchPlacement placement_of(const Picture& picture, const SwatchRecipe& recipe, double pixel, Vec2 near);

/// Multiplies its colours by these.
void tint_pixels(Image& image, const std::array<std::uint8_t, 3>& tint);

/// The opacity of a picture's rim, from 0 to 1, but for that of its own pixels.
double rim_opacity(Color tint);

/// Why pictures could not be decoded, by path.
using PictureFaults = std::map<std::string, Error>;

/// Fails for a picture that looks sound to the checks, which therefore have not warned of it.
Result<> refuse_unforeseen(const PictureFaults& faults);

/// Decodes the pictures of one export, and keeps as many as the limit on memory allows.
class SwatchMaker {
public:
    /// Nothing if it cannot be decoded.
    std::optional<Vec2> file_size(const std::string& path);
    /// Clear if its picture cannot be decoded.
    Image make(const SwatchRecipe& recipe);

    void add_fault(const std::string& path, const Error& error) { faults_.emplace(path, error); }
    const PictureFaults& faults() const { return faults_; }

private:
    const Image* decoded(const std::string& path);

    std::map<std::string, Image> images_;
    std::map<std::string, Vec2> sizes_;
    PictureFaults faults_;
};

}  // namespace apsis
