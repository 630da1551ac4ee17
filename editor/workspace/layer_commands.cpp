#include "editor/workspace/layer_commands.h"
#include "core/scene/parallax.h"
#include "editor/document/edits.h"
#include "editor/workspace/edit_commands.h"

namespace apsis {
namespace {

void edit_layers(Workspace& workspace, std::string label, const std::function<void(std::vector<Layer>&)>& change) {
    edit_level(workspace, std::move(label), [&](Edit& edit) {
        change_layers(edit.level, change);
        keep_art_in_view(edit.level, workspace.document().committed(), workspace.camera().centre);
    });
}

}  // namespace

std::string add_layer(Workspace& workspace, LayerRole role) {
    const bool behind = role == LayerRole::backdrop;
    double pace = 1;
    for (const Layer& layer : workspace.document().committed().settings().layers)
        pace = behind ? std::min(pace, layer.parallax.x) : std::max(pace, layer.parallax.x);
    pace = role == LayerRole::plain ? 1 : std::min(tidy(pace * (behind ? 0.5 : 1.3)), 100.0);
    const char* name = std::array{"Layer", "Backdrop", "Foreground"}[static_cast<std::size_t>(role)];
    std::string id;
    edit_level(workspace, "Add layer", [&](Edit& edit) {
        id = add_layer(edit.level, {"", name, {pace, pace}}, behind);
    });

    return id;
}

void remove_layer(Workspace& workspace, const std::string& id) {
    edit_layers(workspace, "Remove layer", [&](std::vector<Layer>& layers) {
        std::erase_if(layers, [&](const Layer& layer) { return layer.id == id; });
    });
}

void move_layer(Workspace& workspace, const std::string& id, int places) {
    edit_layers(workspace, "Reorder layers", [&](std::vector<Layer>& layers) {
        const auto from = std::ranges::find(layers, id, &Layer::id) - layers.begin();
        move_within(layers, from, from + places);
    });
}

void edit_layer(Workspace& workspace, const std::string& id, const std::function<void(Layer&)>& change) {
    edit_layers(workspace, "Change layer", [&](std::vector<Layer>& layers) {
        if (layers.empty()) return change(layers.emplace_back(Layer{"main", "Main"}));
        if (const auto layer = std::ranges::find(layers, id, &Layer::id); layer != layers.end()) change(*layer);
    });
}

void activate_layer(Workspace& workspace, const std::string& id) {
    workspace.tab().layers.active = id == workspace.document().committed().settings().layer_id_of({}) ? "" : id;
}

void open_layers_of_selection(Workspace& workspace) {
    const Level& level = workspace.document().level();
    for (const Entity* entity : entities_of(level, workspace.document().selection())) {
        workspace.tab().layers.hidden.erase(level.settings().layer_id_of(*entity));
        workspace.tab().layers.locked.erase(level.settings().layer_id_of(*entity));
    }
}

void follow_layers(Workspace& workspace) {
    LayerView& view = workspace.tab().layers;
    const Editing editing = workspace.editing();
    const Level& level = editing.document.committed();
    const std::vector<Layer>& layers = level.settings().layers;
    if (std::ranges::find(layers, view.active, &Layer::id) == layers.end()) view.active.clear();
    if ((view.hidden.empty() && view.locked.empty()) || editing.document.previewing()) return;
    Selection selection = editing.document.selection();
    auto& vetted = workspace.tab().vetted;
    if (vetted == std::tuple(selection, view, editing.document.version())) return;
    editing.drop_untouchable(selection);
    vetted = {selection, view, editing.document.version()};
    editing.document.select(std::move(selection));
}

void keep_art_in_view(Level& level, const Level& before, Vec2 view_centre) {
    for (const Entity* art : before.entities().of(kinds_of<Decor, Sign, Tiles>)) {
        const Entity& old = *art;
        const Entity* now = is_art(old) ? level.entities().find(old.key()) : nullptr;
        if (!now) continue;
        const Vec2 jump =
            parallax_shift(*now, level.settings(), view_centre) - parallax_shift(old, before.settings(), view_centre);
        if (jump != Vec2{}) change_entity(level, old.key(), [&](Entity& e) { e.position = tidy(e.position - jump); });
    }
}

}  // namespace apsis
