#pragma once

#include "editor/commands/playtest_files.h"
#include "editor/commands/verdict_text.h"
#include "editor/state/tested_level.h"

/// What the editor says of returned playtests.
namespace apsis {

/// The levels that the attempts in some files have gone to.
std::vector<const TestedLevel*> levels_read(const Playtests& playtests, const PlaytestsRead& read);
/// In a notice; but in a prompt if a file is damaged, or if none of their levels is here.
void say_what_was_read(EditorState& state, const PlaytestsRead& read);

/// "Won", "Started again" or "Gave up".
std::string_view ending_text(playtest::Ending ending);
/// "No longer wins", "Now wins" or "Another way".
std::string_view short_change_text(playtest::Change change);
/// "3 deaths", "3 gave up" or "3 started again".
std::string mishaps_text(playtest::Mishap mishap, std::size_t count);
/// All of a level's figures, in a few sentences.
std::string summary_text(const playtest::Summary& summary);

/// Where running the shown level's attempts again has got to. Its detail is about other versions, and may be empty.
VerdictText rerun_status(const Playtests& playtests);

/// "anna, attempt 3, at 12.4 s".
std::string note_title(const PlaytestListing::Note& listed);
/// A tester's words with no control characters, but for the ends of lines.
std::string printable_words(std::string_view words);
/// The same on one line, and cut short after so many characters.
std::string printable_line(std::string_view words, std::size_t most_characters);

}  // namespace apsis
