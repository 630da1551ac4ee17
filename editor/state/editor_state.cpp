#include "editor/state/editor_state.h"

#include <utility>

namespace apsis {

std::vector<AnyDocument*> EditorState::documents() {
    std::vector<AnyDocument*> all;
    all.reserve(tabs.all.size() + shared.all.size());
    for (const auto& each : tabs.all) all.push_back(&each->document);
    for (auto& entry : shared.all) all.push_back(&entry.second);
    return all;
}

std::vector<const AnyDocument*> EditorState::documents() const {
    const std::vector<AnyDocument*> all = const_cast<EditorState&>(*this).documents();
    return {all.begin(), all.end()};
}

AnyDocument* EditorState::find_document(const std::string& path) {
    if (Document* open = find_open(path)) return open;
    return shared.find(path);
}

const AnyDocument* EditorState::find_document(const std::string& path) const {
    return const_cast<EditorState&>(*this).find_document(path);
}

Document* EditorState::find_open(const std::string& path) {
    // Recovery can leave two tabs of one file, and then the shown one is meant.
    if (!path.empty() && document().path() == path) return &document();
    const std::optional<std::size_t> index = tabs.find(path);
    return index ? &tabs.all[*index]->document : nullptr;
}

const Play* EditorState::play() const {
    const auto* playing = std::get_if<PlayMode>(&mode);
    return playing ? &playing->run : nullptr;
}

Play* EditorState::play() {
    auto* playing = std::get_if<PlayMode>(&mode);
    return playing ? &playing->run : nullptr;
}

const Camera& EditorState::view() const {
    if (play()) return play()->camera;
    return workshop() ? workshop()->camera : tab().camera;
}

Camera& EditorState::view() {
    if (play()) return play()->camera;
    return workshop() ? workshop()->camera : tab().camera;
}

Editing EditorState::editing() {
    Tab& shown = tab();
    return {shown.document, shown.spatial_cache, toolbox.options,      shown.camera.centre,
            shown.layers,   shown.pins,          toolbox.options.tiles};
}

int EditorState::present_tick() const {
    if (live_run()) return live_run()->state().tick;
    return tab().playback() ? tab().playback()->tick() : 0;
}

const Trail* EditorState::present_trail() const {
    if (live_run()) return &live_run()->trail();
    return tab().playback() ? &tab().playback()->trail() : nullptr;
}

const Replay* EditorState::latest_replay() const {
    if (live_run() && !live_run()->recording().inputs.empty()) return &live_run()->recording();
    return tab().playback() ? tab().playback()->replay.get() : nullptr;
}

bool EditorState::has_time_slider() const {
    // Doors alone would stand still on it, so they have one only once they are posed as switched on.
    const bool has_use = document().wires() == Forecast::Wires::all_on ||
                         document().committed().entities().first_of(kinds_of<Mover, Platform>) != nullptr;
    return has_use && edits_level() && !tab().shows_run(screen.shows_playback()) &&
           tab().time_slider.has_motion(document().committed());
}

}  // namespace apsis
