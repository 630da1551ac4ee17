#include "core/scene/art/outfit.h"

#include <algorithm>

#include "core/level/art/level_art.h"
#include "core/level/types.h"

namespace apsis {
namespace {

std::vector<std::string_view> tag_names_of(const std::string& image, const Settings& settings,
                                           const PicturesOnDisk& pictures) {
    const PictureFacts* facts = pictures.facts(settings.resolve(image));
    return facts ? names_in(facts->tags) : std::vector<std::string_view>();
}

/// `idle` serves as the first state of any role.
const Animation* listed_state(const Skin& skin, const StateRule& rule, bool is_first) {
    const Animation* listed = find_named(skin.states, std::string(name_of(rule.state)));
    return listed || !is_first ? listed : find_named(skin.states, std::string(name_of(SkinState::idle)));
}

Outfit::Part own_part(const Skin& skin, const StateRule& rule, const Animation* listed, const Settings& settings,
                      const PicturesOnDisk& pictures) {
    Animation animation = listed ? *listed : Animation{};
    if (animation.image.empty()) animation.image = skin.image;
    if (animation.tag.empty()) {
        const std::vector<std::string_view> tags = tag_names_of(animation.image, settings, pictures);
        if (const std::optional<std::size_t> tag = tag_for(rule, tags)) animation.tag = tags[*tag];
    }
    if (!listed && animation.tag.empty()) return {&rule};
    if (rule.is_last) animation.repeat = Repeat::once;
    Film film(animation, settings, pictures, rule.repeat);
    if (film.empty()) return {&rule};
    return {&rule, listed ? Outfit::Source::listed : Outfit::Source::tag, std::move(animation), std::move(film)};
}

}  // namespace

Outfit::Outfit(Skin skin, SkinRole role, const Settings& settings, const PicturesOnDisk& pictures)
    : skin_(std::move(skin)), is_crisp_(art_options_of(settings).pixel_art) {
    for (const StateRule& rule : states_of(role))
        parts_.push_back(own_part(skin_, rule, listed_state(skin_, rule, parts_.empty()), settings, pictures));
    if (!parts_.front().is_own()) dress_first_state(settings, pictures);
    for (Part& missing : parts_) {
        if (missing.source != Source::none || missing.rule->is_last || empty()) continue;
        const std::vector<SkinState>& lenders = missing.rule->lenders;
        const auto lender = std::ranges::find_if(lenders, [&](SkinState state) { return part(state).is_own(); });
        borrow(missing, lender == lenders.end() ? parts_.front() : part(*lender));
    }
    measure_reach();
}

void Outfit::borrow(Part& part, const Part& lender) {
    const SkinState state = lender.source == Source::borrowed ? lender.lender : lender.rule->state;
    part = {part.rule, Source::borrowed, lender.animation, lender.film, state};
}

void Outfit::dress_first_state(const Settings& settings, const PicturesOnDisk& pictures) {
    Part& first = parts_.front();
    const auto can_lend = [](const Part& part) { return part.is_own() && !part.rule->is_last; };
    const auto lender = std::ranges::find_if(parts_, can_lend);
    // A picture that other states take their frames from is a sheet, which is not to be shown whole.
    const auto cuts_the_picture = [&](const Part& part) {
        const auto is_cut = [](const AnimationFrame& frame) { return frame.image.empty(); };
        const std::vector<AnimationFrame>& frames = part.animation.frames;
        return can_lend(part) && part.animation.image == skin_.image &&
               (frames.empty() || std::ranges::any_of(frames, is_cut));
    };
    if (std::ranges::none_of(parts_, cuts_the_picture)) {
        const std::vector<std::string_view> tags = tag_names_of(skin_.image, settings, pictures);
        first.animation = {.image = skin_.image, .tag = std::string(tags.empty() ? "" : tags.front())};
        first.film = Film(first.animation, settings, pictures);
        if (!first.film.empty()) first.source = Source::picture;
    }
    if (first.film.empty() && lender != parts_.end()) borrow(first, *lender);
}

void Outfit::measure_reach() {
    for (const Part& part : parts_) {
        for (const Still& still : part.film.stills()) {
            // The usual pivots lie in the frame.
            const double furthest = length(still.region.size()) + length(skin_.pivot.value_or(Vec2{}));
            reach_ = std::max(reach_, furthest * std::abs(skin_.scale));
        }
    }
}

const Outfit::Part& Outfit::part(SkinState state) const {
    const auto found = std::ranges::find(parts_, state, [](const Part& part) { return part.rule->state; });
    return found == parts_.end() ? parts_.front() : *found;
}

}  // namespace apsis
