#include <fmt/core.h>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/display/textures.h"
#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

/// The text in lines no wider than `room`, broken after a space where there is one.
std::vector<std::string> wrapped_lines(std::u32string_view text, double height, double room) {
    std::vector<std::string> lines;
    std::u32string line;
    for (const char32_t character : text) {
        line += character;
        if (text_width(to_utf8(line).value_or(""), height) <= room) continue;
        const std::size_t space = line.rfind(U' ');
        const std::size_t cut = space == std::u32string::npos ? line.size() - 1 : space + 1;
        lines.push_back(to_utf8(line.substr(0, cut)).value_or(""));
        line.erase(0, cut);
    }
    lines.push_back(to_utf8(line).value_or(""));
    return lines;
}

/// So thin that the place that a note is about stays in sight.
constexpr double note_veil = 0.25;

void finish_note(Game& game, const std::string& words) {
    if (trimmed(words).empty()) return game.go_back();
    const Outcome added = game.playtest.add_note(game.attempt->simulation, words);
    game.complaint = added ? "" : "The note cannot be kept.\n" + added.error;
    if (added) game.go_back();
}

/// The level waits, while a note is typed into the host's own field.
class NoteInHostsField final : public Screen {
public:
    std::string_view name() const override { return "note"; }

    void update(Game& game, const Frame& frame) override {
        fit_to_window(game, frame);
        if (frame.finished_note) finish_note(game, *frame.finished_note);
        if (frame.has(Command::back)) game.go_back();
    }

    void present(const Game& game, Canvas& canvas) const override { present_level(*game.attempt, canvas, note_veil); }
};

class NoteEntry final : public Screen {
public:
    std::string_view name() const override { return "note"; }

    void update(Game& game, const Frame& frame) override {
        fit_to_window(game, frame);
        type(frame.typed);
        Frame for_menu = frame;
        if (frame.pressed_typing_key) for_menu.commands.clear();  // W, S and Space work a menu elsewhere.
        const std::optional<Choice> choice = menu_.update(for_menu);
        if (choice == Choice::back || for_menu.has(Command::back)) game.go_back();
        if (choice == Choice::keep_note) finish_note(game, to_utf8(words_).value_or(""));
    }

    void present(const Game& game, Canvas& canvas) const override {
        constexpr std::size_t lines_shown = 3;
        present_level(*game.attempt, canvas, note_veil);
        canvas.box({{-500, 84}, {500, 276}}, ink::night.faded(0.95), 16);
        canvas.text({-476, 112}, "A note for the designer, about the place where you are", 24, ink::dim, Align::left);
        canvas.box({{-480, 140}, {90, 256}}, ink::card);
        const std::size_t first = lines_.size() - std::min(lines_.size(), lines_shown);
        Vec2 at{-466, 132};
        for (std::size_t i = first; i < lines_.size(); ++i) {
            at.y += 33;
            canvas.text(at, lines_[i], text_height, ink::text, Align::left);
        }
        const Vec2 caret = at + Vec2{text_width(lines_.back(), text_height) + 2, 0};
        canvas.box({caret - Vec2{0, 13}, caret + Vec2{2, 13}}, ink::accent, 0);
        menu_.present(canvas);
    }

private:
    static constexpr double text_height = 24;
    static constexpr double line_room = 540;

    void type(std::u32string_view typed) {
        if (typed.empty()) return;
        for (const char32_t character : typed) {
            if (character == Frame::backspace) {
                if (!words_.empty()) words_.pop_back();
            } else if (words_.size() < PlaytestLog::most_characters_in_note) {
                words_ += character;
            }
        }
        lines_ = wrapped_lines(words_, text_height, line_room);
    }

    std::u32string words_;
    std::vector<std::string> lines_{""};
    Menu menu_{{{Choice::keep_note, "Keep the note (Enter)"}, {Choice::back, "Cancel (Esc)"}}, Vec2{296, 170}};
};

class PlaytestMenu final : public Screen {
public:
    explicit PlaytestMenu(bool is_in_level) : is_in_level_(is_in_level), menu_(items(is_in_level), Vec2{0, -10}) {}

    std::string_view name() const override { return "playtest"; }

    void update(Game& game, const Frame& frame) override {
        if (is_in_level_) fit_to_window(game, frame);
        const std::optional<Choice> choice = menu_.update(frame);
        if (choice == Choice::back || frame.has(Command::back)) game.go_back();
        if (choice == Choice::save_playtest) save(game);
        if (is_in_level_ && (choice == Choice::note || frame.has(Command::note))) {
            where_saved_.clear();
            game.go_aside(note_screen(game));
        }
    }

    void present(const Game& game, Canvas& canvas) const override {
        if (is_in_level_) {
            present_level(*game.attempt, canvas, menu_veil);
        } else {
            game.present_sky(canvas);
        }
        const PlaytestLog& log = game.playtest.log();
        const std::string counts =
            counted(log.attempt_count(), "attempt") + " and " + counted(log.note_count(), "note");
        canvas.text({0, -260}, "Your playtest", 52, ink::text);
        canvas.text({0, -196}, counts + " so far", 30, ink::gold);
        canvas.text({0, -138}, "The game keeps your moves and your notes on this device, and sends nothing.", 24,
                    ink::dim);
        canvas.text({0, -104}, "Save them as one small file, and send that to the designer.", 24, ink::dim);
        menu_.present(canvas);
        if (!where_saved_.empty()) canvas.text({0, 196}, where_saved_, 24, ink::gold);
    }

private:
    static std::vector<Menu::Item> items(bool is_in_level) {
        std::vector<Menu::Item> items{{Choice::save_playtest, "Save the playtest"}, {Choice::back, "Back"}};
        if (is_in_level) items.insert(items.begin(), {Choice::note, "Add a note here (N)"});
        return items;
    }

    void save(Game& game) {
        const PlaytestLog& log = game.playtest.log();
        if (log.attempt_count() == 0) {
            game.complaint = "There is nothing to save yet. Play a level first.";
            return;
        }
        const std::string name = fmt::format("{}-{}.playtest.json", paths::safe_stem(game.name), log.tester());
        const Result<std::string> handed = game.host.hand_over(name, log.text());
        where_saved_ = handed.value_or("");
        if (!handed) game.complaint = "The playtest could not be saved.\n" + handed.error().message;
    }

    bool is_in_level_;
    Menu menu_;
    std::string where_saved_;
};

}  // namespace

std::unique_ptr<Screen> note_screen(const Game& game) {
    if (game.host.has_text_field) return std::make_unique<NoteInHostsField>();
    return std::make_unique<NoteEntry>();
}

std::unique_ptr<Screen> playtest_screen(bool is_in_level) {
    return std::make_unique<PlaytestMenu>(is_in_level);
}

}  // namespace apsis::game
