#include <algorithm>

#include "core/scene/moved_shapes.h"
#include "core/scene/stage.h"

// How a stage finds what may be in an area.
namespace apsis {

Shift Stage::shift_of(const Item& item, Vec2 view_centre, const Moment* moment) const {
    Shift shift = moment && item.rides ? moment->shift_of(**item.entity) : Shift{};
    if (item.drifts)
        shift.pose.position += scaled(view_centre, Vec2{1, 1} - level_.settings().layers[item.layer].parallax);
    return shift;
}

Box Stage::area_at_rest(const Box& area, const Shift& shift) {
    if (is_no_move(shift)) return area;
    constexpr Box everywhere = Box::around({}, 1e12);  // Past any level's bounds, and with a middle to turn about.
    return shift.unmoved(Box{everywhere.nearest(area.min), everywhere.nearest(area.max)});
}

bool Stage::Part::lists(const Box& area) const {
    return near_area.contains(area.min) && near_area.contains(area.max);
}

void Stage::Part::follow_view(const Box& view) const {
    // The list reaches a little way round the view, and serves until the view leaves it or shrinks far inside it.
    const double span = view.size().x + view.size().y;
    if (lists(view) && near_area.size().x <= 4 * span) return;
    near_area = view.grown(span / 4);
    near.clear();
    for (const Item& item : items) {
        if (item.drifts || item.roams || item.bounds().grown(item.margin).overlaps(near_area)) near.push_back(&item);
    }
}

const Stage::Riders& Stage::riders(const Moment& moment) const {
    if (riders_) return *riders_;
    std::vector<const Item*> items;
    std::vector<CarriedIndex::Item> boxes;
    for (const auto& part : parts_.values()) {
        for (const Item& item : part->items) {
            if (!item.rides || item.drifts) continue;
            items.push_back(&item);
            boxes.push_back({item.bounds().grown(item.margin), moment.frame_of(**item.entity)});
        }
    }
    return riders_.emplace(Riders{std::move(items), CarriedIndex(boxes, moment.compiled.frame_tree)});
}

std::vector<const Stage::Item*> Stage::riders_in(const Box& area, const Moment& moment) const {
    const Riders& all = riders(moment);
    std::vector<int> places;
    const auto search_frame = [&](FrameIndex frame) {
        all.index.query_in(frame, area_at_rest(area, moment.shift(frame)), [&](int place) { places.push_back(place); });
    };
    search_frame(no_frame);
    all.index.query_frames(area, search_frame);
    std::ranges::sort(places);
    std::vector<const Item*> found;
    found.reserve(places.size());
    for (const int place : places) found.push_back(all.items[place]);
    return found;
}

std::vector<const Stage::Item*> Stage::items_in(const Box& area, Vec2 view_centre, bool is_view,
                                                const Moment* moment) const {
    const std::vector<Layer>& layers = level_.settings().layers;
    std::vector<bool> is_hidden(std::max<std::size_t>(layers.size(), 1));
    for (std::size_t i = 0; i < is_hidden.size(); ++i)
        is_hidden[i] = hidden_.contains(layers.empty() ? "" : layers[i].id);
    const bool has_frames = moment && !moment->compiled.frame_tree.empty();
    const auto reaches = [&](const Item& item) {
        const Box box = item.bounds().grown(item.margin);
        if (item.drifts) return shift_of(item, view_centre, moment).moved(box).overlaps(area);
        if (moment && item.roams) return true;
        return box.overlaps(area) && !(has_frames && item.rides);
    };
    std::vector<const Item*> found;
    const auto offer = [&](const Item& item) {
        if (reaches(item) && !is_hidden[item.layer]) found.push_back(&item);
    };
    for (const auto& part : parts_.values()) {
        if (is_view) part->follow_view(area);
        if (part->lists(area)) {
            for (const Item* item : part->near) offer(*item);
        } else {
            std::ranges::for_each(part->items, offer);
        }
    }
    if (!has_frames) return found;

    const auto unridden = std::ssize(found);
    for (const Item* item : riders_in(area, *moment)) {
        if (!is_hidden[item->layer]) found.push_back(item);
    }
    std::ranges::inplace_merge(found, found.begin() + unridden, {},
                               [](const Item* item) -> const std::string& { return (*item->entity)->id; });
    return found;
}

}  // namespace apsis
