#include "editor/commands/layer_commands.h"

#include "editor/commands/edit_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

void edit_layers(Tab& tab, std::string label, const std::function<void(std::vector<Layer>&)>& change) {
    edit_level(tab.document, std::move(label), [&](Edit& edit) {
        change_layers(edit.level, change);
        keep_art_in_view(edit.level, tab.document.committed(), tab.camera.centre);
    });
}

/// A backdrop goes clearly further off than the furthest layer, and a foreground nearer than the nearest.
Layer new_layer(LayerRole role, const std::vector<Layer>& layers) {
    constexpr double step_back = 0.5;
    constexpr double step_forward = 1.3;
    constexpr double most_parallax = 100;
    double slowest = 1;
    double fastest = 1;
    for (const Layer& layer : layers) {
        slowest = std::min(slowest, layer.parallax.x);
        fastest = std::max(fastest, layer.parallax.x);
    }
    const auto at_pace = [&](const char* name, double pace) {
        return Layer{.name = name, .parallax = Vec2{1, 1} * std::min(tidy(pace), most_parallax)};
    };
    switch (role) {
        case LayerRole::backdrop: return at_pace("Backdrop", slowest * step_back);
        case LayerRole::foreground: return at_pace("Foreground", fastest * step_forward);
        case LayerRole::plain: break;
    }
    return at_pace("Layer", 1);
}

}  // namespace

std::string add_layer(Document& document, LayerRole role) {
    const Layer layer = new_layer(role, document.committed().settings().layers);
    std::string id;
    edit_level(document, "Add layer",
               [&](Edit& edit) { id = add_layer(edit.level, layer, role == LayerRole::backdrop); });
    return id;
}

void remove_layer(Tab& tab, const std::string& id) {
    edit_layers(tab, "Remove layer", [&](std::vector<Layer>& layers) {
        std::erase_if(layers, [&](const Layer& layer) { return layer.id == id; });
    });
}

void move_layer(Tab& tab, const std::string& id, int places) {
    edit_layers(tab, "Reorder layers", [&](std::vector<Layer>& layers) {
        const auto from = std::ranges::find(layers, id, &Layer::id) - layers.begin();
        move_within(layers, from, from + places);
    });
}

void edit_layer(Tab& tab, const std::string& id, const std::function<void(Layer&)>& change) {
    edit_layers(tab, "Change layer", [&](std::vector<Layer>& layers) {
        if (layers.empty()) {
            layers.push_back({"main", "Main"});
            return change(layers.back());
        }
        const auto layer = std::ranges::find(layers, id, &Layer::id);
        if (layer != layers.end()) change(*layer);
    });
}

void activate_layer(Tab& tab, const std::string& id) {
    const bool is_default = id == tab.document.committed().settings().layer_id_of({});
    tab.layers.active = is_default ? "" : id;
}

void open_layers_of_selection(Tab& tab) {
    const Level& level = tab.document.level();
    for (const Entity* entity : entities_of(level, tab.document.selection())) {
        tab.layers.hidden.erase(level.settings().layer_id_of(*entity));
        tab.layers.locked.erase(level.settings().layer_id_of(*entity));
    }
}

void forget_active_layer_if_gone(Tab& tab) {
    const std::vector<Layer>& layers = tab.document.committed().settings().layers;
    if (std::ranges::find(layers, tab.layers.active, &Layer::id) == layers.end()) tab.layers.active.clear();
}

}  // namespace apsis
