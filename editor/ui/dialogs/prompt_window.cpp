#include "editor/ui/dialogs/prompt_window.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/platform/places.h"
#include "editor/commands/browser_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/ui/widgets/file_cards.h"
#include "editor/ui/widgets/tile_pictures.h"

namespace apsis::ui {
namespace {

constexpr const char* popup_id = "prompt";

/// Runs on the browser that is on top by then, if one is.
Command on_browser(std::function<void(FileBrowser&)> change) {
    return [change = std::move(change)](EditorState& state) {
        if (FileBrowser* browser = state.dialogs.browser()) change(*browser);
    };
}

void enter_later(Ui& ui, const std::string& folder) {
    ui.later(on_browser([folder](FileBrowser& browser) { enter_folder(browser, folder); }));
}

void prompt_heading(Ui& ui, std::string_view text) {
    shim::push_font(ui.theme.strong);
    paragraph(text, colors::text, room_across());
    ImGui::PopFont();
    gap(ui.px(2));
}

/// Lays buttons out from the right end of a row.
Box next_button(const Ui& ui, Box& row, std::string_view label) {
    const double width = std::max(button_width(ui, Icon::none, label), ui.px(84));
    const Box box{{row.max.x - width, row.min.y}, row.max};
    row.max.x = box.min.x - ui.px(8);
    return box;
}

/// A bar that fills its track. If how much is done is not known, it slides along the track and off its end.
void draw_progress(const Ui& ui, std::optional<double> share_done) {
    // In lengths of the track.
    constexpr double sliding_bar = 0.3;
    constexpr double pace_per_second = 0.6;
    const Box track = take_row(ui.px(4));
    const double bar = share_done.value_or(sliding_bar);
    const double front = share_done.value_or(std::fmod(ImGui::GetTime() * pace_per_second, 1 + sliding_bar));
    const auto x_at = [&](double share) { return std::lerp(track.min.x, track.max.x, clamp01(share)); };
    paint_box(track, colors::sunken, ui.px(2));
    paint_box({{x_at(front - bar), track.min.y}, {x_at(front), track.max.y}}, colors::accent, ui.px(2));
}

/// It scrolls if it would push the answers off the screen.
void question_text(Ui& ui, const std::string& text) {
    const double most_height = ImGui::GetIO().DisplaySize.y * 0.9 - ui.px(180);
    const bool scrolls = wrapped_height(ui.theme.body, text, room_across()) > most_height;
    if (scrolls) shim::begin_child("text", im({room_across(), most_height}));
    paragraph(text, mix(colors::text, colors::dim, 0.5), room_across());
    if (scrolls) ImGui::EndChild();
}

void draw_question(Ui& ui, const Question& question) {
    prompt_heading(ui, question.title);
    question_text(ui, question.text);
    if (question.shows_progress) draw_progress(ui, question.share_done);
    if (question.answers.empty()) return;
    gap(ui.px(10));
    Box row = take_row(ui.px(30));
    for (std::size_t from_right = 0; from_right < question.answers.size(); ++from_right) {
        const std::size_t i = question.answers.size() - 1 - from_right;
        const Answer& given = question.answers[i];
        const Look look = given.role == Answer::Role::main ? Look::main : Look::plain;
        if (button(ui, "answer." + given.label, next_button(ui, row, given.label), Icon::none, given.label, look)) {
            ui.later([i](EditorState& state) { answer(state, i); });
        }
    }
}

/// A root has no name, so it goes by its path, such as "C:/".
std::string folder_label(const std::string& folder) {
    const std::string name = paths::file_name(folder);
    return name.empty() ? folder : name;
}

void draw_places(Ui& ui, const FileBrowser& browser) {
    const EditorState& state = ui.state;
    std::vector<std::pair<Icon, std::string>> places{{Icon::home, state.folders.home},
                                                     {Icon::folder, state.folders.start}};
    if (state.project) places.insert(places.begin(), {Icon::folder, state.project->file.folder});
    for (const std::string& file : state.preferences.recent_files)
        places.emplace_back(Icon::recent, paths::parent(file));
    for (const std::string& root : platform::root_folders()) places.emplace_back(Icon::folder, root);
    std::set<std::string> listed;
    for (const auto& [icon, folder] : places) {
        if (folder.empty() || listed.contains(folder)) continue;
        listed.insert(folder);
        const std::string name = folder == "/" ? "Computer" : folder_label(folder);
        if (list_row(ui, "place." + folder,
                     {icon, colors::dim, icon == Icon::home ? "Home" : name, "", folder == browser.folder})
                .clicked)
            enter_later(ui, folder);
        tip(ui, folder, "");
    }
}

void take_click_on(Ui& ui, const FileBrowser& browser, const files::Entry& entry) {
    const bool twice = ui.clicks == 2;
    if (entry.is_folder && twice) {
        enter_later(ui, paths::join(browser.folder, entry.name));
    } else if (!entry.is_folder || picks_existing(browser.request)) {
        ui.later(on_browser([name = entry.name](FileBrowser& b) { b.name = name; }));
        if (twice) ui.later(accept_prompt);
    } else {
        ui.hint = "Double-click enters the folder";
    }
}

void draw_entry_row(Ui& ui, const FileBrowser& browser, const files::Entry& entry) {
    const Row row{entry.is_folder ? Icon::folder : Icon::file, entry.is_folder ? colors::accent : colors::dim,
                  entry.name, "", entry.name == browser.name};
    if (list_row(ui, "file." + entry.name, row).clicked) take_click_on(ui, browser, entry);
}

void draw_entry_card(Ui& ui, const FileBrowser& browser, const files::Entry& entry, const Box& box) {
    const std::string path = paths::join(browser.folder, entry.name);
    const FileCard card = file_card(ui, "file." + entry.name, box, path, entry.name == browser.name);
    tip(ui, entry.name, card.detail);
    if (card.touched.clicked) take_click_on(ui, browser, entry);
}

void draw_entries(Ui& ui, const FileBrowser& browser) {
    std::vector<const files::Entry*> rows;
    std::vector<const files::Entry*> cards;
    for (const files::Entry& entry : browser.entries)
        (!entry.is_folder && has_thumbnail(entry.name) ? cards : rows).push_back(&entry);
    clipped_rows(ui, rows.size(), [&](std::size_t i) { draw_entry_row(ui, browser, *rows[i]); });
    if (!rows.empty()) gap(0);
    clipped_cards(ui, cards.size(),
                  [&](std::size_t i, const Box& box) { draw_entry_card(ui, browser, *cards[i], box); });
    if (browser.entries.empty())
        paint_text(ui.theme.body, take_row(ui.px(80)), "Nothing to list in this folder.", colors::faint, Align::centre);
}

/// Each folder on the way is a button. Those nearest the root go first when there is no room.
void draw_breadcrumbs(Ui& ui, const Box& box, const std::string& folder) {
    std::vector<std::pair<std::string, double>> crumbs;
    double total = 0;
    for (std::string path = folder; crumbs.empty() || path != crumbs.back().first; path = paths::parent(path)) {
        const double width =
            std::min(std::round(text_width(ui.theme.body, folder_label(path))) + ui.px(16), box.size().x / 2);
        total += width + ui.px(12);
        if (total > box.size().x) break;
        crumbs.emplace_back(path, width);
    }
    double x = box.min.x;
    for (auto crumb = crumbs.rbegin(); crumb != crumbs.rend(); ++crumb) {
        if (x > box.min.x) paint_icon(ui.theme.icons, {x - ui.px(6), box.centre().y}, Icon::collapsed, colors::faint);
        const Box place = box_at({x, box.min.y}, {crumb->second, box.size().y});
        if (button(ui, "crumb." + crumb->first, place, Icon::none, folder_label(crumb->first), Look::quiet))
            enter_later(ui, crumb->first);
        x = place.max.x + ui.px(12);
    }
}

}  // namespace

void PromptWindow::draw_location(Ui& ui, const FileBrowser& browser) {
    Box row = take_row(ui.px(28));
    if (button(ui, "browser.parent", box_at(row.min, ui.px(32, 28)), Icon::parent, ""))
        enter_later(ui, paths::parent(browser.folder));
    tip(ui, "Up", "Goes to the folder that holds this one.");
    row.min.x += ui.px(40);
    if (!picks_existing(browser.request)) {
        const Box box{{row.max.x - ui.px(naming_folder_ ? 200 : 124), row.min.y}, row.max};
        row.max.x = box.min.x - ui.px(8);
        if (naming_folder_) {
            if (focus_folder_name_) take_focus(ui);
            focus_folder_name_ = false;
            const auto make = [](EditorState& state, const std::string& name) {
                on_browser([&](FileBrowser& b) { make_folder_in(b, name); })(state);
            };
            text_entry(ui, "browser.folder_name", box, {"", "", "Its name, then Enter", make});
            naming_folder_ = ImGui::IsItemActive() || ui.frames_to_hold_input > 0;
            if (!naming_folder_) typed_name_.reset();
        } else if (button(ui, "browser.new_folder", box, Icon::new_folder, "New folder")) {
            naming_folder_ = true;
            focus_folder_name_ = true;
        }
    }
    draw_breadcrumbs(ui, row, browser.folder);
}

void PromptWindow::draw_name(Ui& ui, const FileBrowser& browser, const Box& box) {
    if (typed_name_ != browser.name) {
        ++name_generation_;
        take_focus(ui);
    }
    ImGui::PushID(name_generation_);
    std::string name = browser.name;
    live_text(ui, "browser.name", box, name, browser.request.can_take_folder() ? "This folder" : "Name");
    ImGui::PopID();
    if (name != browser.name) ui.later(on_browser([name](FileBrowser& changed) { changed.name = name; }));
    typed_name_ = name;
}

void PromptWindow::draw_browser(Ui& ui, const FileBrowser& browser) {
    prompt_heading(ui, browser.request.title);
    draw_location(ui, browser);
    gap(0);
    const Box lists =
        box_at(cursor(), {room_across(), std::min(ui.px(330), ImGui::GetIO().DisplaySize.y - ui.px(240))});
    const Box entries{lists.min + ui.px(178, 0), lists.max};
    shim::begin_child("places", im({ui.px(170), lists.size().y}));
    draw_places(ui, browser);
    ImGui::EndChild();
    paint_box(entries, colors::sunken, ui.px(6));
    ImGui::SetCursorScreenPos(im(entries.min + ui.px(4, 4)));
    push_name(browser.folder);
    shim::begin_child("entries", im(entries.size() - ui.px(8, 8)));
    draw_entries(ui, browser);
    ImGui::EndChild();
    ImGui::PopID();

    ImGui::SetCursorScreenPos(im({lists.min.x, lists.max.y + ui.px(2)}));
    paint_text(ui.theme.small, take_row(ui.px(18)), browser.error, colors::bad);
    Box row = take_row(ui.px(30));
    const std::string& verb = browser.request.verb;
    if (button(ui, "browser.accept", next_button(ui, row, verb), Icon::none, verb, Look::main)) ui.later(accept_prompt);
    if (button(ui, "browser.cancel", next_button(ui, row, "Cancel"), Icon::none, "Cancel")) ui.later(cancel_prompt);
    draw_name(ui, browser, row);
}

void PromptWindow::draw(Ui& ui) {
    const std::vector<Prompt>& prompts = ui.state.dialogs.prompts;
    const auto* file_prompt = prompts.empty() ? nullptr : std::get_if<FilePrompt>(&prompts.back());
    if (!file_prompt) {
        typed_name_.reset();
        naming_folder_ = false;
    }
    if (!begin_modal(ui, popup_id, !prompts.empty(), file_prompt ? 760 : 480)) return;
    if (file_prompt) {
        draw_browser(ui, file_prompt->browser);
    } else {
        draw_question(ui, std::get<Question>(prompts.back()));
    }
    ImGui::EndPopup();
}

}  // namespace apsis::ui
