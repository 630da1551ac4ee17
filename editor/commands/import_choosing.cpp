#include "editor/commands/import_choosing.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/prompt_commands.h"

namespace apsis {
namespace {

void change_importing(EditorState& state, const std::function<void(Importing&)>& change) {
    if (!state.dialogs.importing || state.dialogs.overlay != Overlay::import) return;
    Importing changed = *state.dialogs.importing;
    change(changed);
    state.dialogs.importing = std::make_shared<const Importing>(std::move(changed));
}

Result<> take_import_folder(EditorState& state, const std::string& chosen) {
    const std::string folder = files::absolute(chosen);
    if (files::is_file(folder)) return fail(in_quotes(paths::file_name(folder)) + " is a file, and not a folder.");
    change_importing(state, [&](Importing& importing) {
        importing.new_folder = folder;
        send_into(importing, ImportInto::new_project);
    });
    return {};
}

}  // namespace

void send_into(Importing& importing, ImportInto into) {
    importing.into = into;
    switch (into) {
        case ImportInto::open_project: importing.order.out = importing.open_target; break;
        case ImportInto::new_project: importing.order.out = paths::join(importing.new_folder, project_file_name); break;
        case ImportInto::level: importing.order.out.clear(); break;
    }
}

void change_import(EditorState& state, const std::function<void(ImportChoices&)>& change) {
    change_importing(state, [&](Importing& importing) { change(importing.order.choices); });
}

void change_import_view(EditorState& state, const std::function<void(ImportView&)>& change) {
    change_importing(state, [&](Importing& importing) { change(importing.view); });
}

void choose_import_into(EditorState& state, ImportInto into) {
    change_importing(state, [&](Importing& importing) { send_into(importing, into); });
}

void browse_for_import_folder(EditorState& state) {
    if (!state.dialogs.importing) return;
    const std::string& folder = state.dialogs.importing->new_folder;
    browse(state,
           {.title = "Name the new project's folder",
            .verb = "Choose",
            .purpose = FileRequest::Purpose::new_folder,
            .folder = paths::parent(folder),
            .name = paths::file_name(folder)},
           take_import_folder);
}

void show_import_row(EditorState& state, std::size_t row) {
    change_importing(state, [&](Importing& importing) {
        if (!importing.preview) return;
        const std::vector<PreviewedLevel>& levels = importing.preview->levels;
        for (std::size_t step = 1; step < levels.size(); ++step) {
            const std::size_t next = (importing.view.level + step) % levels.size();
            const auto places = levels[next].places.find(row);
            if (places == levels[next].places.end() || places->second.empty()) continue;
            importing.view.level = next;
            return;
        }
    });
}

void take_import_tuning(EditorState& state) {
    change_importing(state, [](Importing& importing) {
        if (!importing.is_previewed() || !importing.verdict) return;
        const std::optional<TuningOffer>& offer = importing.verdict->offer;
        Grants& tuning = importing.order.choices.tuning;
        if (offer) tuning = with_later_grants(tuning, offer->tuning);
    });
}

void drop_import_tuning(EditorState& state) {
    change_import(state, [](ImportChoices& choices) { choices.tuning = {}; });
}

}  // namespace apsis
