#include "editor/commands/playtest_words.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"

namespace apsis {
namespace {

std::string tested_levels_text(const std::vector<const TestedLevel*>& levels) {
    if (levels.size() > 2) return counted(levels.size(), "level");
    const std::string first = in_quotes(levels.front()->id);
    return levels.size() == 1 ? first : first + " and " + in_quotes(levels.back()->id);
}

std::string attempts_read_text(const PlaytestsRead& read, const std::vector<const TestedLevel*>& levels) {
    if (read.attempts == 0)
        return read.files == 1 ? "The playtest has no attempts." : "The playtests have no attempts.";
    if (read.repeats == read.attempts) return "These attempts were here already, and each counts once.";
    std::string text =
        fmt::format("Read {} at {}.", counted(read.attempts - read.repeats, "attempt"), tested_levels_text(levels));
    if (read.repeats == 0) return text;
    return text + fmt::format(" {} more came twice, and count{} once.", read.repeats, read.repeats == 1 ? "s" : "");
}

void ask_for_missing_levels(EditorState& state, const std::vector<const TestedLevel*>& levels) {
    Names lines;
    for (const TestedLevel* level : levels)
        lines.push_back(in_quotes(level->id) + ", with " + counted(level->attempts.size(), "attempt"));
    ask(state.dialogs,
        {levels.size() == 1 ? "The playtests are for a level that is not open"
                            : "The playtests are for levels that are not open",
         "Open the level, or its world or project, and they will show there. They are for:" + bulleted(lines),
         {{"OK", Answer::Role::main}}});
}

}  // namespace

std::vector<const TestedLevel*> levels_read(const Playtests& playtests, const PlaytestsRead& read) {
    const auto was_read = [&](const playtest::Returned& each) { return read.level_ids.contains(each.attempt->level); };
    std::vector<const TestedLevel*> levels;
    for (const auto& level : playtests.levels) {
        if (std::ranges::any_of(level->attempts, was_read)) levels.push_back(level.get());
    }
    return levels;
}

void say_what_was_read(EditorState& state, const PlaytestsRead& read) {
    const std::vector<const TestedLevel*> levels = levels_read(state.playtests, read);
    std::vector<const TestedLevel*> missing = levels;
    std::erase_if(missing, [](const TestedLevel* level) { return !level->key.empty(); });
    if (!missing.empty() && missing.size() == levels.size()) {
        ask_for_missing_levels(state, missing);
    } else if (!missing.empty()) {
        warn(state.notice, attempts_read_text(read, levels) + " Not open here: " + tested_levels_text(missing) + ".");
    } else if (read.files > 0) {
        tell(state.notice, attempts_read_text(read, levels));
    }
    if (read.failures.empty()) return;
    const std::string title = "Could not read " + counted(read.failures.size(), "playtest");
    const std::string advice = "\n\nA tester can save their playtest again, with all that it held.";
    if (read.failures.size() == 1 && read.files == 0)
        return show_error(state.dialogs, title, {read.failures.front() + advice});
    const std::string others =
        read.files == 0 ? ""
                        : fmt::format("{} {} read. ", counted(read.files, "other"), read.files == 1 ? "was" : "were");
    show_error(state.dialogs, title, {others + "What went wrong:" + bulleted(read.failures) + advice});
}

std::string_view ending_text(playtest::Ending ending) {
    constexpr std::array<std::string_view, 3> texts{"Won", "Started again", "Gave up"};
    return texts[static_cast<std::size_t>(ending)];
}

std::string_view short_change_text(playtest::Change change) {
    constexpr std::array<std::string_view, 4> texts{"", "Another way", "Now wins", "No longer wins"};
    return texts[static_cast<std::size_t>(change)];
}

std::string mishaps_text(playtest::Mishap mishap, std::size_t count) {
    if (mishap == playtest::Mishap::death) return counted(count, "death");
    return fmt::format("{} {}", count, mishap == playtest::Mishap::give_up ? "gave up" : "started again");
}

std::string summary_text(const playtest::Summary& summary) {
    if (summary.attempts == 0) return "No tester has tried it.";
    std::string text = fmt::format("Won by {} of its testers.", playtest::completion_text(summary));
    if (summary.median_time && summary.best_time) {
        text += fmt::format("\nThe median win takes {}, and the best {}.", playtest::time_text(*summary.median_time),
                            playtest::time_text(*summary.best_time));
    }
    return text + fmt::format("\n{}: {} won, {} and {}.\n{} and {}.", counted(summary.attempts, "attempt"),
                              summary.wins, mishaps_text(playtest::Mishap::restart, summary.restarts),
                              mishaps_text(playtest::Mishap::give_up, summary.give_ups),
                              counted(summary.deaths, "death"), counted(summary.notes, "note"));
}

VerdictText rerun_status(const Playtests& playtests) {
    using Mood = VerdictText::Mood;
    if (!playtests.shown) return {};
    const RerunAnswer* answer = playtests.reruns.get();
    VerdictText status;
    for (std::size_t i = 0; answer && i + 1 < answer->sentences.size(); ++i)
        status.detail += (i == 0 ? "" : " ") + answer->sentences[i];
    if (playtests.share_run_again || !answer) {
        const long percent = std::lround(100 * playtests.share_run_again.value_or(0));
        status.mood = Mood::waiting;
        status.headline = fmt::format("Running {} again…{}", counted(playtests.shown->attempts.size(), "attempt"),
                                      percent > 0 ? fmt::format(" {}%", percent) : "");
        return status;
    }
    status.headline = answer->sentences.back();
    status.mood = answer->changed > 0 ? Mood::flawed : Mood::good;
    if (answer->has_errors) status.mood = Mood::bad;
    return status;
}

std::string note_title(const PlaytestListing::Note& listed) {
    return playtest::attempt_title(*listed.of.returned) + ", at " + playtest::time_text(listed.note().spot.tick);
}

std::string printable_words(std::string_view words) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
    std::string printable(words);
    std::ranges::replace_if(printable, is_control, ' ');
    return printable;
}

std::string printable_line(std::string_view words, std::size_t most_characters) {
    constexpr std::size_t most_bytes_in_character = 4;
    const std::string_view start = trimmed(words).substr(0, (most_characters + 1) * most_bytes_in_character);
    std::u32string characters = characters_of(printable_words(start));
    if (characters.size() > most_characters) characters.replace(most_characters, std::u32string::npos, U"…");
    std::ranges::replace(characters, U'\n', U' ');
    return to_utf8(characters).value_or("");
}

}  // namespace apsis
