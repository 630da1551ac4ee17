#include "core/level/art/skin_states.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/base/text.h"

namespace apsis {
namespace {

using StateTable = std::map<SkinRole, std::vector<StateRule>>;

StateTable make_state_table() {
    using enum SkinState;
    constexpr Repeat once = Repeat::once;
    const StateRule standing{idle, {"stand", "standing", "default", "loop"}};
    const StateRule death{.state = dying,
                          .tags = {"die", "death", "dead", "deathjump", "killed", "defeat", "hurt", "hit"},
                          .repeat = once,
                          .is_last = true};
    return {
        {SkinRole::plain, {standing}},
        {SkinRole::player,
         {standing,
          {running, {"run", "walk", "walking", "move", "moving", "sprint"}},
          {rising, {"rise", "jumpup", "jump", "jumping", "air"}, {falling}, once},
          {falling, {"fall", "jumpdown", "jumpfall", "drop"}, {rising}},
          {sliding, {"wallslide", "wallsliding", "wall", "wallgrab", "cling", "slide"}, {falling, rising}},
          {climbing, {"climb", "climbmove", "ladder", "climbladder", "ladderclimb", "climbup"}, {running}},
          {dashing, {"dash", "roll", "dodge"}, {running}},
          {swimming, {"swim"}, {falling, running}},
          death}},
        {SkinRole::enemy,
         {{calm, {"walk", "walking", "move", "moving", "patrol", "fly", "run", "running", "idle"}},
          {.state = angry, .tags = {"mad", "rage", "charge", "chase", "attack", "run"}, .hint = StateHint::glow},
          death}},
        {SkinRole::button,
         {{up, {"released", "off", "idle"}, {}, once},
          {down, {"pressed", "press", "pushed", "on"}, {}, once, StateHint::glow}}},
        {SkinRole::door,
         {{closed, {"close", "closing", "shut", "locked", "idle"}, {}, once}, {open, {"opening", "opened"}, {}, once}}},
        {SkinRole::checkpoint,
         {{.state = off, .tags = {"inactive", "unlit", "idle"}, .hint = StateHint::dim},
          {.state = on, .tags = {"active", "activated", "lit"}, .hint = StateHint::glow}}},
        {SkinRole::goal,
         {{open, {"active", "on", "idle"}},
          {.state = locked, .tags = {"closed", "inactive", "off"}, .hint = StateHint::dim}}},
        {SkinRole::pickup,
         {{idle, {"spin", "default", "loop"}},
          {.state = taken,
           .tags = {"take", "collected", "collect", "pickup", "pop"},
           .repeat = once,
           .is_last = true}}},
        {SkinRole::switched, {{on, {"active", "idle"}}, {.state = off, .tags = {"inactive"}, .hint = StateHint::dim}}},
    };
}

constexpr std::string_view tag_separators = " _-./:";

std::string plain_tag(std::string_view tag) {
    std::string plain = lower_case(tag);
    std::erase_if(plain, [](char letter) { return tag_separators.find(letter) != std::string_view::npos; });
    return plain;
}

std::string plain_tag_after_first_word(std::string_view tag) {
    const std::size_t gap = tag.find_first_of(tag_separators);
    return gap == std::string_view::npos ? "" : plain_tag(tag.substr(gap));
}

/// Whether there are several, and all start with the same word.
bool share_first_word(std::span<const std::string_view> tags) {
    const auto first_word = [](std::string_view tag) { return tag.substr(0, tag.find_first_of(tag_separators)); };
    return tags.size() > 1 &&
           std::ranges::all_of(tags, [&](std::string_view tag) { return first_word(tag) == first_word(tags[0]); });
}

}  // namespace

std::span<const StateRule> states_of(SkinRole role) {
    static const StateTable table = make_state_table();
    return table.at(role);
}

std::span<const std::string_view> skin_state_names() {
    static constexpr std::array<std::string_view, 19> names{
        "idle",  "running", "rising", "falling", "sliding", "climbing", "dashing", "swimming", "dying", "calm",
        "angry", "up",      "down",   "closed",  "open",    "off",      "on",      "locked",   "taken"};
    static_assert(names.size() == static_cast<std::size_t>(SkinState::taken) + 1);
    return names;
}

std::string_view name_of(SkinState state) {
    return skin_state_names()[static_cast<std::size_t>(state)];
}

std::optional<std::size_t> tag_for(const StateRule& rule, std::span<const std::string_view> tags) {
    std::vector<std::string_view> words{name_of(rule.state)};
    words.insert(words.end(), rule.tags.begin(), rule.tags.end());
    const bool has_prefix = share_first_word(tags);
    for (const std::string_view word : words) {
        const auto found = std::ranges::find_if(tags, [&](std::string_view tag) {
            return plain_tag(tag) == word || (has_prefix && plain_tag_after_first_word(tag) == word);
        });
        if (found != tags.end()) return found - tags.begin();
    }
    return std::nullopt;
}

}  // namespace apsis
