#include "editor/convert/web/page.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/format/json_writer.h"
#include "core/format/level_list.h"
#include "core/image/image.h"
#include "editor/convert/base64.h"
#include "editor/convert/staging_guard.h"
#include "editor/convert/used_files.h"
#include "editor/convert/web/zip.h"

namespace apsis {
namespace {

/// Where in web/page/index.html the game goes.
constexpr std::string_view place_of_game = "<!-- The game -->";
/// Of levels and pictures. A page is one string to a browser, which can hold no more than 512 MB in one.
constexpr std::size_t most_bytes_in_page = std::size_t{180} << 20U;

/// A bundle's files, end to end.
struct PackedFiles {
    std::vector<std::string> index;  ///< The name and size of each, as JSON.
    std::string bytes;
};

/// The player reads no baked outlines, and of the assets only pictures. It trusts those to be whole.
bool player_needs(const std::string& bundle, const std::string& name) {
    if (name.starts_with("assets/")) return probe_image(paths::join(bundle, name)).has_value();
    return !name.ends_with(collision_ending);
}

Result<PackedFiles> packed_bundle(const std::string& bundle, const WorkProgress& progress) {
    Result<LevelList> manifest = load_manifest(bundle);
    if (!manifest) return fail(manifest.error());
    Names& names = manifest->files;
    names.emplace_back(manifest_name);
    PackedFiles packed;
    for (std::size_t i = 0; i < names.size(); ++i) {
        progress.reach(i, names.size());
        if (!player_needs(bundle, names[i])) continue;
        const Result<std::string> bytes = files::read(paths::join(bundle, names[i]));
        if (!bytes) return fail(bytes.error());
        if (packed.bytes.size() + bytes->size() > most_bytes_in_page)
            return fail(
                fmt::format("{}: a page can hold {} MB of levels and pictures, and these take more. Share fewer "
                            "levels at a time, or make the pictures smaller.",
                            bundle, most_bytes_in_page >> 20U));
        packed.index.push_back(json_line({json_string(names[i]), std::to_string(bytes->size())}));
        packed.bytes += *bytes;
    }
    return packed;
}

/// The bundle is made in a hidden folder beside `path`, which goes again.
Result<PackedFiles> packed_levels(std::span<const BundledLevel> levels, const std::string& path,
                                  const WorkProgress& progress) {
    constexpr double bundled = 0.8;  // Of the time, roughly.
    const Result<std::string> bundle = files::make_staging_folder(path);
    if (!bundle) return fail(bundle.error());
    const StagingGuard guard(*bundle);
    // The game spawns nothing, so it needs no prefabs.
    return export_bundle(levels, SpawnablePrefabs{}, *bundle, {}, progress.between(0, bundled))
        .and_then([&] { return packed_bundle(*bundle, progress.between(bundled, 1)); })
        .map_error([&](const Error& error) { return guard.reworded(error, path); });
}

std::string as_html_text(std::string_view text) {
    std::string html;
    for (const char c : valid_utf8(text)) {
        const bool is_markup = c == '<' || c == '>' || c == '&';
        html += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return html;
}

/// Only a "<" can end a script's element or change how it is read, and in JSON that is always within a string.
std::string as_script_data(std::string_view json) {
    std::string data;
    for (const char c : valid_utf8(json)) data += c == '<' ? std::string("\\u003c") : std::string(1, c);
    return data;
}

/// web/page/game_data.ts reads these.
std::string elements_of_game(const GameName& name, const PackedFiles& packed) {
    const std::string facts = JsonObject()
                                  .add_text("title", name.title)
                                  .add_text("key", name.key)
                                  .add("files", json_line(packed.index))
                                  .line();
    return fmt::format(
        "<title>{}</title>\n"
        "<script id=\"game\" type=\"application/json\">{}</script>\n"
        "<script id=\"files\" type=\"application/gzip\">{}</script>",
        as_html_text(name.title), as_script_data(facts), to_base64(gzipped(packed.bytes)));
}

}  // namespace

Result<WebPlayer> load_web_player(const std::string& data_folder) {
    const std::string path = paths::join(data_folder, "web/player.html");
    if (!files::exists(path))
        return fail(
            "This build of Apsis has no player for the browser yet. To build it, run scripts/web in the folder "
            "of Apsis's source.");
    const Result<std::string> html = files::read_named(path);
    if (!html) return fail(html.error());
    const std::size_t place = html->find(place_of_game);
    if (place == std::string::npos || !trimmed(*html).ends_with("</html>"))
        return fail(path + ": the player is damaged. Install Apsis again, or run scripts/web in its source.");
    return WebPlayer{html->substr(0, place), html->substr(place + place_of_game.size())};
}

Result<> export_page(std::span<const BundledLevel> levels, const GameName& name, const WebPlayer& player,
                     const std::string& path, const Names& sources, const WorkProgress& progress) {
    constexpr double packed_by = 0.8;  // Of the time, roughly.
    const std::string file_name = lower_case(paths::file_name(path));
    const bool is_zip = file_name.ends_with(".zip");
    UsedFiles used(sources);
    for (const BundledLevel& level : levels) used.add(level.level);
    Result<> replaceable = used.check_replaceable(path);
    if (!replaceable) return replaceable;
    if (!is_zip && !file_name.ends_with(".html") && !file_name.ends_with(".htm"))
        return fail(path + ": the name must end in .html for a page, or in .zip for an archive of one.");

    const Result<PackedFiles> packed = packed_levels(levels, path, progress.between(0, packed_by));
    if (!packed) return fail(packed.error());
    std::string bytes = player.before_game + elements_of_game(name, *packed) + player.after_game;
    if (is_zip) bytes = zip_of("index.html", bytes);
    progress.reach(1.0);
    return files::write(path, bytes);
}

LevelsExporter page_exporter(WebPlayer player, std::string source, std::optional<std::string> title) {
    return [player = std::move(player), source = std::move(source), title = std::move(title)](
               std::span<const BundledLevel> levels, const std::string& path, const Names& sources,
               const WorkProgress& progress) {
        GameName name = name_of_game(source, levels);
        name.title = title.value_or(name.title);
        return export_page(levels, name, player, path, sources, progress).map([] { return Names{}; });
    };
}

}  // namespace apsis
