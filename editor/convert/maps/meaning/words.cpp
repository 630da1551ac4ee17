#include "editor/convert/maps/meaning/words.h"

#include <algorithm>
#include <ranges>
#include "core/base/text.h"

namespace apsis {
namespace {

/// What one word stands for. Most are one of `import_kinds`.
struct WordSense {
    std::string_view sense;
    bool is_weak = false;  ///< It has other uses, so it counts only beside words that are known too.
};

struct Vocabulary {
    std::string_view sense;
    std::string_view words;
    std::string_view weak_words;
};

constexpr std::array vocabularies{
    Vocabulary{"player", "player hero protagonist", "avatar character"},
    Vocabulary{"start", "start spawn", "begin beginning entrance entry starting spawner"},
    Vocabulary{"goal", "exit goal finish", "end ending win victory next nextlevel trophy complete flagpole"},
    Vocabulary{"flag", "", "flag portal transition warp"},
    Vocabulary{"checkpoint", "checkpoint savepoint", "respawn save"},
    Vocabulary{"hazard",
               "hazard spike spiked lava death deadly kill killer trap acid lethal danger dangerous sawblade thorn",
               "fire saw hurt damage harm magma poison toxic laser pit dead harmful"},
    Vocabulary{"enemy", "enemy enemies mob monster foe baddie",
               "slime goblin skeleton zombie spider snake snail boss ghost bat rat frog crab orc guard"},
    Vocabulary{"pickup", "coin pickup gem collectible collectable star powerup",
               "item key diamond jewel crystal heart fruit cherry apple banana berry treasure ring orb"},
    Vocabulary{"button", "button switch lever pressureplate", ""},
    Vocabulary{"door", "door gate", ""},
    Vocabulary{"trigger", "trigger", ""},
    Vocabulary{"pad", "teleporter teleport spring trampoline jumppad bouncer", "bounce"},
    Vocabulary{"crate", "crate pushable", ""},
    Vocabulary{"ball", "ball", ""},
    Vocabulary{"well", "planet", ""},
    Vocabulary{"ladder", "ladder climbable", "climb rope vine"},
    Vocabulary{"water", "water", "swim swimmable liquid pool pond lake river"},
    Vocabulary{"ice", "ice icy slippery", "slip"},
    Vocabulary{"one_way",
               "oneway jumpthrough jumpthru passthrough passthru dropthrough dropthru fallthrough semisolid toponly",
               ""},
    Vocabulary{"lift", "elevator", "lift"},
    Vocabulary{"moving", "moving mobile movable moveable", ""},
    Vocabulary{"platform", "platform ledge", ""},
    Vocabulary{"collision", "collision collider collide collidable colliding solid", "physics impassable blocking"},
    Vocabulary{"solid", "ground wall floor terrain obstacle", "block ceiling land"},
    Vocabulary{"material", "", "dirt stone rock grass brick sand metal wood earth soil snow"},
    Vocabulary{"foreground", "foreground fg front", ""},
    Vocabulary{"art",
               "back background backdrop bg parallax deco decor decoration decorative detail shadow shading sky light "
               "air empty sign text label camera sound music particle",
               ""},
    Vocabulary{"not", "no non not without anti stop safe", ""},
    Vocabulary{
        "filler",
        "level stage map game the of is to can has point pos position location zone area region line spot marker "
        "tile layer object obj entity main one two p up down left right top bottom horizontal vertical big "
        "small large red green blue yellow gold silver bronze",
        ""},
};

/// With each word in the singular.
const std::map<std::string, WordSense, std::less<>>& known_words() {
    static const auto known = [] {
        std::map<std::string, WordSense, std::less<>> all;
        for (const auto& [sense, words, weak_words] : vocabularies) {
            for (const auto word : std::views::split(words, ' ')) all[{word.begin(), word.end()}] = {sense, false};
            for (const auto word : std::views::split(weak_words, ' ')) all[{word.begin(), word.end()}] = {sense, true};
        }
        return all;
    }();
    return known;
}

/// Null if it is not known, in the singular or the plural.
const WordSense* sense_of_word(std::string_view word) {
    for (const std::string_view ending : {"", "s", "es"}) {
        if (!word.ends_with(ending)) continue;
        const auto found = known_words().find(word.substr(0, word.size() - ending.size()));
        if (found != known_words().end()) return &found->second;
    }
    return nullptr;
}

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_small_letter(char c) {
    return c >= 'a' && c <= 'z';
}

/// In lower case. "NPCSpawn_2" is "npc" and "spawn".
Names words_in(std::string_view name) {
    Names words;
    std::size_t start = 0;
    while (start < name.size()) {
        std::size_t end = start;
        while (end < name.size() && is_capital(name[end])) ++end;
        const bool last_capital_starts_word = end > start + 1 && end < name.size() && is_small_letter(name[end]);
        if (last_capital_starts_word) {
            --end;
        } else {
            while (end < name.size() && is_small_letter(name[end])) ++end;
        }
        if (end > start) words.push_back(lower_case(name.substr(start, end - start)));
        start = std::max(end, start + 1);
    }
    return words;
}

using Senses = std::vector<WordSense>;

/// The known words that are run together in one, as in "playerstart". Empty if it is not made of those alone.
Senses senses_in_compound(std::string_view word) {
    // A shorter piece is too often there by chance, as "p" is in "pend".
    constexpr std::size_t shortest_piece = 3;
    constexpr std::size_t longest_compound = 40;
    if (const WordSense* whole = sense_of_word(word)) return {*whole};
    if (word.size() > longest_compound) return {};
    for (std::size_t cut = shortest_piece; cut + shortest_piece <= word.size(); ++cut) {
        const WordSense* first = sense_of_word(word.substr(0, cut));
        Senses rest = first ? senses_in_compound(word.substr(cut)) : Senses{};
        if (rest.empty()) continue;
        rest.insert(rest.begin(), *first);
        return rest;
    }
    return {};
}

/// A name as the senses of its words, in order.
class Phrase {
public:
    explicit Phrase(std::string_view name) {
        const Names words = words_in(name);
        for (std::size_t i = 0; i < words.size(); ++i) {
            // Two words may be one, as "one way" and "check point" are.
            const WordSense* pair = i + 1 < words.size() ? sense_of_word(words[i] + words[i + 1]) : nullptr;
            if (pair) ++i;
            const Senses senses = pair ? Senses{*pair} : senses_in_compound(words[i]);
            is_all_known_ = is_all_known_ && !senses.empty();
            senses_.insert(senses_.end(), senses.begin(), senses.end());
        }
        std::erase_if(
            senses_, [&](const WordSense& word) { return word.sense == "filler" || (word.is_weak && !is_all_known_); });
    }

    bool has(std::string_view sense) const { return std::ranges::count(senses_, sense, &WordSense::sense) > 0; }
    bool has_strong(std::string_view sense) const {
        return std::ranges::any_of(senses_,
                                   [&](const WordSense& word) { return word.sense == sense && !word.is_weak; });
    }
    bool is_all_known() const { return is_all_known_; }

    /// In English the last noun says what a thing is: a "door key" is a key, and a "key door" a door. Empty if it has
    /// none of those senses.
    std::string_view last_of(std::initializer_list<std::string_view> senses) const {
        for (const WordSense& word : std::views::reverse(senses_)) {
            if (std::ranges::count(senses, word.sense) > 0) return word.sense;
        }
        return "";
    }

private:
    Senses senses_;
    bool is_all_known_ = true;
};

/// What is said of any sort of thing or ground, as in "spike ball" and "ice block". Empty if nothing is.
std::string_view nature_of(const Phrase& phrase) {
    for (const std::string_view sense : {"hazard", "ladder", "water", "one_way", "ice"}) {
        if (phrase.has(sense)) return sense;
    }
    return "";
}

NamedKind start_or_exit(const Phrase& phrase) {
    const int known = phrase.is_all_known() ? 1 : 0;
    if (phrase.has("checkpoint")) return {"checkpoint"};
    if (phrase.has("goal")) return {"goal", (phrase.has_strong("goal") ? 2 : 1) + known};
    if (phrase.has("player")) return {"spawn", 1 + 2 * known};
    if (phrase.has("start")) return {"spawn", 2 * known};
    if (phrase.has("flag")) return {"goal"};
    return {};
}

/// `head` is the last of its words that names a thing.
std::string_view kind_with_head(const Phrase& phrase, std::string_view head) {
    const bool is_ground = head == "platform" || head == "solid" || head == "collision";
    if (head == "lift" || (is_ground && phrase.has("moving"))) return "platform";
    // A wall for enemies turns them round, and does not stop the player.
    if (is_ground && phrase.has("enemy")) return automatic_kind;
    const bool takes_nature = head.empty() || is_ground || head == "ball" || head == "trigger";
    if (takes_nature && !nature_of(phrase).empty()) return nature_of(phrase);
    if (is_ground) return "solid";
    return head.empty() ? automatic_kind : head;
}

}  // namespace

NamedKind kind_named(std::string_view name) {
    const Phrase phrase(name);
    if (phrase.has("not") || phrase.has("art")) return {};
    const std::string_view head = phrase.last_of({"hazard", "enemy", "pickup", "button", "door", "trigger", "pad",
                                                  "crate", "ball", "well", "lift", "platform", "solid", "collision"});
    const NamedKind end = start_or_exit(phrase);
    // An "exit door" is an exit, but an "exit key" is a key, and an "enemy spawn" an enemy.
    const bool is_way_in_or_out = head == "door" || (head == "trigger" && end.kind != "spawn");
    const bool is_only_end = head.empty() && nature_of(phrase).empty();
    if (end.kind != automatic_kind && (is_only_end || is_way_in_or_out)) return end;
    return {kind_with_head(phrase, head)};
}

std::optional<TileRole> role_named(std::string_view name) {
    const Phrase phrase(name);
    if (phrase.has("not") || (phrase.has("art") && !phrase.has("collision"))) return TileRole::art;
    if (phrase.has("art")) return TileRole::solid;
    const std::string_view kind = kind_named(name).kind;
    if (kind == "hazard") return TileRole::deadly;
    // Tiles cannot move.
    if (kind == "platform") return TileRole::solid;
    if (kind == automatic_kind && phrase.has("enemy")) return TileRole::art;
    return tile_role_called(kind);
}

bool names_material(std::string_view name) {
    return Phrase(name).has("material");
}

bool names_platform(std::string_view name) {
    return Phrase(name).last_of({"platform", "solid", "collision"}) == "platform";
}

bool names_foreground(std::string_view name) {
    return Phrase(name).has("foreground");
}

bool names_key(std::string_view name) {
    const Names words = words_in(name);
    return std::ranges::count(words, "key") + std::ranges::count(words, "keys") > 0;
}

std::string letters_of(std::string_view name) {
    std::string letters;
    for (const std::string& word : words_in(name)) letters += word;
    return letters;
}

}  // namespace apsis
