#include "editor/convert/maps/tiled/map_arranging.h"

#include <algorithm>

namespace apsis {
namespace {

/// In px. It is more than half a screen, so that one plane is not seen from the edge of the next.
constexpr double gap_between_tiled_planes = 1024;
/// In px. A row of planes ends past this, well within the limit on coordinates at any usual scale.
constexpr double longest_row_of_planes = 100'000;

bool is_same_tiled_layer(const ForeignLayer& a, const ForeignLayer& b) {
    return a.name == b.name && a.type == b.type && a.parallax == b.parallax && a.groups == b.groups &&
           a.properties == b.properties;
}

}  // namespace

void set_planes_apart(std::vector<ForeignMap>& maps) {
    Box all;
    Vec2 next;
    std::size_t number = 0;
    for (auto first = maps.begin(); first != maps.end(); ++number) {
        const auto end =
            std::find_if(first, maps.end(), [&](const ForeignMap& map) { return map.plane != first->plane; });
        const std::span<ForeignMap> plane(first, end);
        Box area;
        for (const ForeignMap& map : plane) area.add(map.room.box().bounds().moved(map.place));
        if (number == 0) next = area.min;
        if (number > 0 && next.x - all.min.x > longest_row_of_planes)
            next = {all.min.x, all.max.y + gap_between_tiled_planes};
        for (ForeignMap& map : plane) {
            map.place += next - area.min;
            map.plane = number;
        }
        all.add(Box{next, next + area.size()});
        next.x += area.size().x + gap_between_tiled_planes;
        first = end;
    }
}

void match_layer_places(std::vector<ForeignMap>& maps) {
    // From the back. Each holds the layers that are alike.
    std::vector<std::vector<ForeignLayer*>> places;
    for (ForeignMap& map : maps) {
        auto next = places.begin();
        for (ForeignLayer& layer : map.layers) {
            auto place = std::find_if(next, places.end(),
                                      [&](const auto& alike) { return is_same_tiled_layer(*alike.front(), layer); });
            if (place == places.end()) place = places.emplace(next);
            place->push_back(&layer);
            next = place + 1;
        }
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
        for (ForeignLayer* layer : places[i]) layer->place = i;
    }
}

}  // namespace apsis
