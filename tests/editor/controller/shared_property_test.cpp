#include "core/format/shared_files.h"
#include "core/math/noise.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/recovery_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/undo_commands.h"
#include "tests/editor/shared_project.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Each file has four numbers. The user changes the first two, someone outside the third, and both the last.
constexpr int own_slots = 2;
constexpr int outside_slot = 2;
constexpr int contested_slot = 3;
constexpr std::array<double Player::*, 4> tuning_slots{&Player::run_speed, &Player::air_acceleration,
                                                       &Player::terminal_speed, &Player::grapple_range};

std::string slot_id(int slot) {
    return "e" + std::to_string(slot);
}

/// A user with several tabs, and a colleague who changes the same files. No number is ever written twice.
class BusyTeam {
public:
    explicit BusyTeam(int seed) : noise_(seed) {
        write_shared_project(folder_);
        for (const std::string& file : files_) theirs_[file] = value_in(files::read_named, file, outside_slot);
        show(*desk_, files_.front());
    }

    /// Only an edit, an undo or a redo changes what the user has made, and nothing changes what the colleague has.
    void act() {
        const int roll = noise_.below(100);
        if (roll < 30) {
            edit_and_take_back();
        } else if (roll < 50) {
            undo_or_redo();
        } else {
            const Numbers before = mine(present_texts(desk_->state));
            do_what_edits_nothing();
            REQUIRE(mine(present_texts(desk_->state)) == before);
        }
        for (const auto& [file, value] : theirs_) REQUIRE(value_in(files::read_named, file, outside_slot) == value);
        require_true_mirror();
    }

    void save_all() {
        desk_->act("file.save_all");
        answer_all();
        REQUIRE(mine(files::read_named) == mine(present_texts(desk_->state)));
        for (const auto& tab : desk_->state.tabs.all) REQUIRE_FALSE(tab->unsaved());
    }

    std::map<std::string, int> counts;

private:
    using Numbers = std::vector<double>;

    double value_in(const files::Reader& reader, const std::string& file, int slot) const {
        if (file == hero_) return load_player(file, reader).value().*tuning_slots.at(slot);
        return x_in(reader(file).value(), file, slot_id(slot));
    }

    std::string with_value(const files::Reader& reader, const std::string& file, int slot, double value) const {
        if (file != hero_) return with_x(reader(file).value(), file, slot_id(slot), value);
        Player player = load_player(file, reader).value();
        player.*tuning_slots.at(slot) = value;
        return write_player_file(player);
    }

    Numbers mine(const files::Reader& reader) const {
        Numbers numbers;
        for (const std::string& file : files_) {
            for (int slot = 0; slot < own_slots; ++slot) numbers.push_back(value_in(reader, file, slot));
        }
        return numbers;
    }

    const std::string& any_file() { return files_.at(noise_.below(static_cast<int>(files_.size()))); }
    const std::string& any_with_entities() { return files_.at(noise_.below(static_cast<int>(files_.size()) - 1)); }
    double fresh_number() { return ++last_number_; }

    void edit(int slot) {
        const int roll = noise_.below(4);
        const double value = fresh_number();
        const files::Reader reader = present_texts(desk_->state);
        if (roll == 0) {
            FileChanges changes;
            for (const std::string& file : {any_file(), any_file(), any_file()})
                changes.texts[file] = with_value(reader, file, slot, value);
            desk_->editor.run(
                [&](EditorState& state) { REQUIRE(edit_files(state, "Change all", changes).has_value()); });
        } else if (roll == 1 && !desk_->state.document().is_prefab()) {
            tune(*desk_, tuning_slots.at(slot), value);
        } else {
            move_to(*desk_, slot_id(slot), value);
        }
    }

    void edit_and_take_back() {
        if (noise_.below(5) == 0) return edit(contested_slot);
        const Numbers before = mine(present_texts(desk_->state));
        edit(noise_.below(own_slots));
        const Numbers after = mine(present_texts(desk_->state));
        REQUIRE(after != before);
        desk_->key("Ctrl+Z");
        REQUIRE(mine(present_texts(desk_->state)) == before);
        desk_->key("Ctrl+Y");
        REQUIRE(mine(present_texts(desk_->state)) == after);
    }

    /// Whatever an undo takes away, a redo brings back.
    void undo_or_redo() {
        if (noise_.below(3) == 0) return desk_->key("Ctrl+Y");
        const Numbers before = mine(present_texts(desk_->state));
        desk_->key("Ctrl+Z");
        if (mine(present_texts(desk_->state)) == before) return;
        ++counts["undo"];
        desk_->key("Ctrl+Y");
        REQUIRE(mine(present_texts(desk_->state)) == before);
        desk_->key("Ctrl+Z");
    }

    void change_outside() {
        const std::string& file = any_file();
        const int slot = noise_.below(3) == 0 ? contested_slot : outside_slot;
        const double value = fresh_number();
        REQUIRE(files::write(file, with_value(files::read_named, file, slot, value)).has_value());
        if (slot == outside_slot) theirs_[file] = value;
    }

    void close_and_save() {
        const bool is_last = desk_->state.tabs.all.size() == 1;
        desk_->key("Ctrl+W");
        answer_all();
        if (is_last) show(*desk_, any_with_entities());
    }

    void crash_and_recover() {
        desk_->editor.flush_recovery();
        desk_ = std::make_unique<Desk>(folder_);
        if (noise_.below(2) == 0) change_outside();
        if (noise_.below(2) == 0) show(*desk_, any_with_entities());
        desk_->editor.run(offer_recovery);
        answer_all();
        show(*desk_, any_with_entities());
    }

    void do_what_edits_nothing() {
        const int roll = noise_.below(100);
        if (roll < 25) {
            show(*desk_, any_with_entities());
        } else if (roll < 50) {
            change_outside();
        } else if (roll < 70) {
            desk_->editor.look_at_disk();
        } else if (roll < 80) {
            desk_->key("Ctrl+S");
        } else if (roll < 84) {
            save_all();
        } else if (roll < 93) {
            close_and_save();
        } else {
            crash_and_recover();
        }
        answer_all();
    }

    /// Gives the main answer. A conflict has none, and can only be about the number that both sides change.
    void answer_all() {
        while (!desk_->state.dialogs.prompts.empty()) {
            const std::string question = desk_->question();
            REQUIRE_FALSE(has(question, "Could not"));
            REQUIRE_FALSE(question.empty());
            if (!has(question, "conflict with")) {
                ++counts[question.substr(0, question.find(' '))];
                desk_->editor.run(accept_prompt);
                continue;
            }
            ++counts["conflict"];
            for (const char* uncontested :
                 {"\"e0\"", "\"e1\"", "\"e2\"", "run_speed", "acceleration", "terminal_speed"})
                REQUIRE_FALSE(has(question, uncontested));
            desk_->answer_with(noise_.below(2) == 0 ? "Keep mine" : "Take theirs");
        }
    }

    void require_true_mirror() const {
        if (desk_->state.document().is_prefab()) return;
        const files::Reader reader = present_texts(desk_->state);
        REQUIRE(desk_->level().settings().player == load_player(hero_, reader).value());
        for (int slot = 0; slot <= contested_slot; ++slot)
            REQUIRE(desk_->entity("gate/" + slot_id(slot)).position.x == value_in(reader, gate_, slot));
    }

    Noise noise_;
    Scratch folder_;
    std::string hero_ = path_in(folder_, hero_file);
    std::string gate_ = path_in(folder_, gate_file);
    Names files_{path_in(folder_, "a.level.json"), path_in(folder_, "b.level.json"), path_in(folder_, "c.level.json"),
                 gate_, hero_};
    std::unique_ptr<Desk> desk_ = std::make_unique<Desk>(folder_);
    std::map<std::string, double> theirs_;
    double last_number_ = 1000;
};

}  // namespace

TEST_CASE("through random edits, undos, saves, outside changes and crashes in several tabs, nothing is ever lost") {
    std::map<std::string, int> counts;
    for (int seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        BusyTeam team(seed);
        for (int step = 0; step < 250; ++step) {
            CAPTURE(step);
            team.act();
        }
        team.save_all();
        for (const auto& [what, count] : team.counts) counts[what] += count;
    }
    CHECK(counts["undo"] > 30);
    CHECK(counts["conflict"] > 3);
    CHECK(counts["Recover"] > 10);
    CHECK(counts["Save"] > 10);
}
