#include "editor/workspace/picture_commands.h"

#include <algorithm>

#include "core/scene/parallax.h"
#include "editor/document/edits.h"
#include "editor/image/image.h"
#include "editor/workspace/file_commands.h"

namespace apsis {
FileBrowser picture_browser(const Workspace& workspace, std::string title, std::string verb) {
    return FileBrowser({std::move(title),
                        std::move(verb),
                        FileBrowser::Purpose::open,
                        {".png", ".jpg", ".jpeg"},
                        browsing_folder(workspace)});
}

void browse_for_picture(Workspace& workspace, std::function<void(Workspace&, const std::string&)> chosen) {
    workspace.prompts.emplace_back(
        FilePrompt{picture_browser(workspace), [chosen = std::move(chosen)](Workspace& w, const std::string& path) {
                       return probe_image(path).map([&] { chosen(w, path); });
                   }});
}

void browse_for_decor(Workspace& workspace) {
    workspace.prompts.emplace_back(
        FilePrompt{picture_browser(workspace), [](Workspace& w, const std::string& path) {
                       return load_image(path).map([&](const Image& image) {
                           w.tool_options.decor = {.image = path, .size = Vec2{1.0 * image.width, 1.0 * image.height}};
                       });
                   }});
}

void add_layer(Workspace& workspace, bool behind) {
    Edit edit = workspace.document.draft();
    change_settings(edit.level, [&](Settings& settings) {
        std::vector<Layer>& layers = settings.layers;
        if (layers.empty()) layers.push_back({"main", "Main"});
        const double pace = tidy(behind ? std::min(layers.front().parallax.x, 1.0) * 0.5
                                        : std::max(layers.back().parallax.x, 1.0) * 1.3);
        const Vec2 parallax{std::min(pace, 100.0), std::min(pace, 100.0)};
        layers.insert(behind ? layers.begin() : layers.end(),
                      {fresh_id(edit.level), behind ? "Backdrop" : "Foreground", parallax});
    });
    workspace.document.commit("Add layer", std::move(edit));
}

void remove_layer(Workspace& workspace, const std::string& id) {
    Edit edit = workspace.document.draft();
    change_settings(edit.level, [&](Settings& settings) {
        std::erase_if(settings.layers, [&](const Layer& layer) { return layer.id == id; });
    });
    for (const Entity& entity : workspace.document.committed().entities()) {
        if (entity.layer == id) change_entity(edit.level, entity.key(), [](Entity& e) { e.layer.clear(); });
    }
    keep_art_in_view(edit.level, workspace.document.committed(), workspace.camera.centre);
    workspace.document.commit("Remove layer", std::move(edit));
}

void keep_art_in_view(Level& level, const Level& before, Vec2 view_centre) {
    for (const Entity& old : before.entities()) {
        const Entity* now = is_art(old) ? level.entities().find(old.key()) : nullptr;
        if (!now) continue;
        const Vec2 jump =
            parallax_shift(*now, level.settings(), view_centre) - parallax_shift(old, before.settings(), view_centre);
        if (jump != Vec2{}) change_entity(level, old.key(), [&](Entity& e) { e.position = tidy(e.position - jump); });
    }
}

}  // namespace apsis
