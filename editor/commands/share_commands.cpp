#include "editor/commands/share_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/export_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/convert/web/page.h"

namespace apsis {
namespace {

constexpr const char* sharing_title = "Share for playtesting";

enum class Shared { level, world };

void browse_to_share(EditorState& state, const WebPlayer& player, Shared what, const Names& endings) {
    const bool is_world = what == Shared::world;
    const std::string source = is_world ? state.world->file.path() : state.document().path();
    const LevelsExporter exporter = page_exporter(player, source);
    const std::string stem = is_world ? paths::safe_stem(name_of_game(source, {}).title) : file_stem(state.document());
    FileRequest request{.title = "Save the file to send to testers",
                        .verb = "Save",
                        .purpose = FileRequest::Purpose::save,
                        .endings = endings,
                        .folder = state.project ? state.project->file.folder : "",
                        .name = stem + endings.front()};
    if (is_world) return browse_to_export_world_by(state, std::move(request), exporter);
    browse_to_export_level_by(state, std::move(request), exporter);
}

void ask_for_page_or_zip(EditorState& state, const WebPlayer& player, Shared what) {
    if (what == Shared::level && !require_no_errors(state, "sharing")) return;
    const auto saving = [&](const Names& endings) -> Command {
        return [player, what, endings](EditorState& later) { browse_to_share(later, player, what, endings); };
    };
    ask(state.dialogs,
        {sharing_title,
         "Send your testers one page. It plays in a browser, on a phone too, with nothing to install. For itch.io, "
         "upload the zip as an HTML game.\n\nThe page records each attempt, and the tester's notes. Ask them to choose "
         "Notes and playtest "
         "in its menu, to save that small file, and to send it to you. Drop it on this window to see how they played.",
         {{"Cancel", Answer::Role::cancel},
          {"Save a zip…", Answer::Role::other, saving({".zip", ".html"})},
          {"Save a page…", Answer::Role::main, saving({".html", ".htm", ".zip"})}}});
}

}  // namespace

void share_for_playtesting(EditorState& state) {
    const Result<WebPlayer> player = load_web_player(state.folders.data);
    if (!player) return show_error(state.dialogs, "Could not share the level", player.error());
    const std::size_t levels_in_world = state.world ? state.world->list.levels.size() : 0;
    const bool is_whole_world =
        levels_in_world == 1 && state.world->path_of(state.world->list.levels.front()) == state.document().path();
    if (levels_in_world == 0 || is_whole_world) return ask_for_page_or_zip(state, *player, Shared::level);

    const auto sharing = [&](Shared what) -> Command {
        return [player, what](EditorState& later) { ask_for_page_or_zip(later, *player, what); };
    };
    ask(state.dialogs,
        {sharing_title,
         "Should testers play this level alone, or the world, which has " + counted(levels_in_world, "level") + "?",
         {{"Cancel", Answer::Role::cancel},
          {"The world", Answer::Role::other, sharing(Shared::world)},
          {"This level", Answer::Role::main, sharing(Shared::level)}}});
}

}  // namespace apsis
