#include "apsis/playtest_log.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <set>

#include "core/api/parts.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/playtest/playtest_file.h"

namespace apsis {
namespace {

static_assert(PlaytestLog::most_characters_in_note == playtest::Note::most_characters);

std::string random_letters() {
    return fmt::format("{:08x}", std::random_device{}());
}

bool has_any_press(const Replay& replay) {
    return std::ranges::any_of(replay.inputs,
                               [](const HeldInput& held) { return held.input != Input{.resync = held.input.resync}; });
}

/// Four hours make a file of a megabyte or two, which a browser still has room for.
void forget_oldest(std::vector<playtest::Attempt>& attempts) {
    constexpr int least_ticks = 300;  // Even the shortest attempt takes as much room as five seconds of play.
    const auto room_for = [&](const playtest::Attempt& attempt) { return std::max(attempt.ticks(), least_ticks); };
    std::int64_t excess = -playtest::Attempt::most_ticks;
    for (const playtest::Attempt& attempt : attempts) excess += room_for(attempt);
    for (std::size_t i = 0; excess > 0 && i + 1 < attempts.size();) {
        if (!attempts[i].notes.empty()) {
            ++i;
            continue;
        }
        excess -= room_for(attempts[i]);
        attempts.erase(attempts.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace

struct PlaytestLog::Parts {
    playtest::Playtest playtest{random_letters()};
    // Of the attempt that is under way. Its id is random, so that two copies of a game can share one file.
    std::string id;
    std::string level;
    std::vector<playtest::Note> notes;
};

PlaytestLog::PlaytestLog() : parts_(std::make_unique<Parts>()) {}
PlaytestLog::PlaytestLog(PlaytestLog&& other) noexcept = default;
PlaytestLog& PlaytestLog::operator=(PlaytestLog&& other) noexcept = default;
PlaytestLog::~PlaytestLog() = default;

Outcome PlaytestLog::take_up(std::string text, const std::string& name) {
    Result<playtest::Playtest> earlier = playtest::read_playtest(std::move(text), name);
    if (!earlier) return {earlier.error().message};
    std::vector<playtest::Attempt>& own = parts_->playtest.attempts;
    std::set<std::string_view> own_ids;
    for (const playtest::Attempt& attempt : own) own_ids.insert(attempt.id);
    std::erase_if(earlier->attempts, [&](const playtest::Attempt& attempt) { return own_ids.contains(attempt.id); });
    std::ranges::move(own, std::back_inserter(earlier->attempts));
    parts_->playtest = std::move(*earlier);
    return {};
}

Outcome PlaytestLog::begin(Simulation& simulation, std::string_view level_id) {
    Outcome started = simulation.start_recording();
    parts_->id = started ? random_letters() : "";
    parts_->level = valid_utf8(level_id);
    parts_->notes.clear();
    return started;
}

Outcome PlaytestLog::keep(const Simulation& simulation, Ending ending) {
    if (parts_->id.empty()) return {"No attempt has begun."};
    if (simulation.tick() > playtest::Attempt::most_ticks)
        return {"The attempt is longer than the limit of four hours."};
    const Simulation::Parts& run = *simulation.parts_;
    Result<Replay> replay = run.tape.replay();
    if (!replay) return {replay.error().message};
    if (!simulation.won() && !has_any_press(*replay) && parts_->notes.empty()) return {};

    playtest::Attempt attempt{.id = parts_->id,
                              .level = parts_->level,
                              .level_name = std::string(simulation.name()),
                              .replay = std::move(*replay),
                              .track = run.tape.track(),
                              .notes = parts_->notes};
    attempt.replay.level_hash = run.level->hash();
    attempt.replay.trail.clear();
    if (ending == Ending::restarted) attempt.ending = playtest::Ending::restarted;
    if (simulation.won()) attempt.ending = playtest::Ending::won;

    std::vector<playtest::Attempt>& attempts = parts_->playtest.attempts;
    std::erase_if(attempts, [&](const playtest::Attempt& kept) { return kept.id == attempt.id; });
    attempts.push_back(std::move(attempt));
    forget_oldest(attempts);
    return {};
}

Outcome PlaytestLog::add_note(const Simulation& simulation, std::string_view words) {
    const std::string text = valid_utf8(trimmed(words));
    if (text.empty()) return {"The note is empty."};
    if (characters_of(text).size() > most_characters_in_note) return {"A note can have 2,000 characters at most."};
    parts_->notes.push_back({simulation.parts_->tape.track().end, text});
    Outcome kept = keep(simulation);
    if (!kept) parts_->notes.pop_back();
    return kept;
}

const std::string& PlaytestLog::tester() const {
    return parts_->playtest.tester;
}

std::size_t PlaytestLog::attempt_count() const {
    return parts_->playtest.attempts.size();
}

std::size_t PlaytestLog::note_count() const {
    std::size_t count = 0;
    for (const playtest::Attempt& attempt : parts_->playtest.attempts) count += attempt.notes.size();
    return count;
}

std::string PlaytestLog::text() const {
    return playtest::write_playtest(parts_->playtest);
}

}  // namespace apsis
