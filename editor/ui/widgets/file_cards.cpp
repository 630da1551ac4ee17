#include "editor/ui/widgets/file_cards.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "editor/commands/cache_commands.h"

namespace apsis::ui {
namespace {

void ask_for_file(Ui& ui, const std::string& path) {
    if (std::ranges::count(ui.state.files.wanted, path) == 0)
        ui.later([path](EditorState& state) { want_file(state.files, path); });
}

/// Where `level_card` leaves room for a thumbnail.
Box picture_of_card(const Ui& ui, const Box& card) {
    return {card.min + ui.px(3, 3), card.max - ui.px(3, 24)};
}

/// Returns the card's detail.
std::string paint_picture_file(Ui& ui, const Box& room, const std::string& path) {
    const auto known = ui.state.files.miniatures.find(path);
    if (known == ui.state.files.miniatures.end()) {
        ask_for_file(ui, path);
        return {};
    }
    const Result<FileCache::Miniature>& miniature = known->second.content;
    if (!miniature) {
        paint_icon(ui.theme.large_icons, room.centre(), Icon::warning, colors::caution);
        return miniature.error().message;
    }
    const Vec2 size = miniature->full_size;
    const double zoom = std::min({room.size().x / size.x, room.size().y / size.y, ui.scale});

    const Vec2 half = size * (zoom / 2);
    const Texture* texture = ui.pictures.miniature("miniature " + path, miniature->image);
    shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(room.centre() - half), im(room.centre() + half));
    return fmt::format("{} × {} px", number_text(size.x), number_text(size.y));
}

/// For the kinds that have no thumbnail.
std::pair<Icon, std::string> sign_of(FileKind kind) {
    switch (kind) {
        case FileKind::tuning: return {Icon::spawn, "Tuning"};
        case FileKind::sprites: return {Icon::ground, "Sprites"};
        case FileKind::types: return {Icon::several, "Types"};
        case FileKind::art: return {Icon::brush, "Art"};
        case FileKind::world: return {Icon::goal, "World"};
        case FileKind::replay: return {Icon::play, "Replay"};
        case FileKind::project: return {Icon::level, "Settings"};
        default: return {Icon::file, ""};
    }
}

void paint_kind_badge(const Ui& ui, const Box& picture, std::string_view text) {
    const Box badge = box_at(picture.min + ui.px(4, 4), {text_width(ui.theme.tiny, text) + ui.px(10), ui.px(15)});
    paint_box(badge, colors::chosen, ui.px(4));
    paint_text(ui.theme.tiny, badge, text, colors::text, Align::centre);
}

}  // namespace

const Result<Level>* level_on_disk(Ui& ui, const std::string& path) {
    const auto known = ui.state.files.levels.find(path);
    if (known != ui.state.files.levels.end()) return &known->second.content;
    ask_for_file(ui, path);
    return nullptr;
}

bool has_thumbnail(const std::string& path) {
    const FileKind kind = kind_of_file(path);
    return kind == FileKind::level || kind == FileKind::prefab || kind == FileKind::picture;
}

std::optional<Result<Level>> newest_version(Ui& ui, const std::string& path) {
    const Tabs& tabs = ui.state.tabs;
    const std::optional<std::size_t> tab = tabs.find(path);
    const Document* open = tab ? &tabs.all[*tab]->document : nullptr;
    if (open && (tab == tabs.shown || open->edited())) return open->committed();
    const Result<Level>* on_disk = level_on_disk(ui, path);
    if (open && !(on_disk && *on_disk)) return open->committed();
    return on_disk ? std::optional(*on_disk) : std::nullopt;
}

FileCard file_card(Ui& ui, const std::string& name, const Box& box, const std::string& path, bool chosen) {
    const FileKind kind = kind_of_file(path);
    const Box picture = picture_of_card(ui, box);
    if (kind == FileKind::level || kind == FileKind::prefab) {
        // About what a file at the limit for a thumbnail holds. An open level's is drawn again after each edit.
        constexpr std::size_t most_entities = 20'000;
        const std::optional<Result<Level>> level = newest_version(ui, path);
        if (level && *level && (*level)->entities().size() > most_entities)
            return {level_card(ui, name, box, nullptr, paths::stem(path), chosen), "It is too large for a thumbnail."};
        const Result<Level>* known = level ? &*level : nullptr;
        const Touch touched = level_card(ui, name, box, known, paths::stem(path), chosen);
        if (kind == FileKind::prefab) paint_kind_badge(ui, picture, "Prefab");
        return {touched, known && !*known ? known->error().message : name_or(known, "")};
    }
    const bool shows_ending = kind == FileKind::picture || kind == FileKind::other;
    const Touch touched =
        level_card(ui, name, box, nullptr, shows_ending ? paths::file_name(path) : paths::stem(path), chosen);
    if (kind == FileKind::picture) return {touched, paint_picture_file(ui, picture.grown(-ui.px(4)), path)};
    const auto [icon, badge] = sign_of(kind);
    paint_icon(ui.theme.large_icons, picture.centre() + ui.px(0, 4), icon, colors::faint);
    if (!badge.empty()) paint_kind_badge(ui, picture, badge);
    return {touched};
}

void clipped_cards(const Ui& ui, std::size_t count, const std::function<void(std::size_t, const Box&)>& draw) {
    Grid grid(ui, {124, 96}, 6);
    for (std::size_t i = 0; i < count; ++i) {
        const Box box = grid.next();
        if (ImGui::IsRectVisible(im(box.min), im(box.max))) {
            draw(i, box);
        } else if (i + 1 == count) {
            // The last card's place tells the scrollbar how much there is.
            ImGui::SetCursorScreenPos(im(box.min));
            ImGui::Dummy(im(box.size()));
        }
    }
}

}  // namespace apsis::ui
