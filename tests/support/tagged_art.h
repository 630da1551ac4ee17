#pragma once

#include "core/base/paths.h"
#include "core/level/art/level_art.h"
#include "core/scene/shapes.h"
#include "tests/support/aseprite_bytes.h"
#include "tests/support/scratch.h"

/// Aseprite files for skins, and what a scene shows of them.
namespace apsis::test {

/// Each tag has the next two frames, of 0.1 s each. With no tags there is one frame. Only `painted` is opaque.
inline std::string tagged_file(const Scratch& scratch, const std::string& name, Vec2 size, const Names& tags = {},
                               const ase::Cel& painted = {}) {
    std::vector<ase::Tag> runs;
    runs.reserve(tags.size());
    for (int i = 0; i < std::ssize(tags); ++i) runs.push_back({tags[i], 2 * i, 2 * i + 1});
    const std::vector<Color> pixels(static_cast<std::size_t>(painted.width) * painted.height, rgb(0xff0000));
    const std::string cel = ase::cel(painted, ase::rgba(pixels));
    std::vector<std::string> frames{ase::frame({ase::layer(), ase::tags(runs), cel})};
    while (frames.size() < 2 * tags.size()) frames.push_back(ase::frame({cel}));
    return scratch.write(name, ase::file({static_cast<int>(size.x), static_cast<int>(size.y)}, frames));
}

inline Level wearing(Level level, Art art) {
    Settings settings = level.settings();
    set_art(settings, {}, std::move(art));
    level.set(std::move(settings));
    return level;
}

/// Those that are frames of the file.
inline std::vector<Picture> frames_of(const std::string& file, const Scene& scene) {
    std::vector<Picture> found;
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            const auto* picture = std::get_if<Picture>(&shape);
            if (picture && picture->path.starts_with(file)) found.push_back(*picture);
        }
    }
    return found;
}

/// Their numbers in it.
inline std::vector<int> frame_numbers_of(const std::string& file, const Scene& scene) {
    std::vector<int> numbers;
    for (const Picture& picture : frames_of(file, scene)) numbers.push_back(std::stoi(paths::stem(picture.path)));
    return numbers;
}

}  // namespace apsis::test
