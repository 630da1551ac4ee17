#include "editor/document/shared_document.h"

#include <map>

#include "core/format/encoding.h"
#include "core/merge/canonical.h"
#include "core/merge/merge.h"

namespace apsis {
namespace {

SharedText text_from(std::string text) {
    return std::make_shared<const std::string>(std::move(text));
}

SharedText decoded(const std::string& bytes) {
    return text_from(decode_text(bytes).value_or(bytes));
}

bool same_text(const SharedText& first, const SharedText& second) {
    return first == second || (first && second && *first == *second);
}

}  // namespace

SharedDocument::SharedDocument(FileWatch file, SharedText saved)
    : AnyDocument(std::move(file)), saved_(std::move(saved)), text_(saved_) {}

SharedDocument SharedDocument::read(const std::string& path) {
    const Result<std::string> bytes = files::read_named(path);
    if (!bytes) return {FileWatch(path, std::nullopt), nullptr};
    return {FileWatch::of_bytes(path, *bytes), decoded(*bytes)};
}

bool SharedDocument::edited() const {
    return text_ && !same_text(text_, saved_);
}

void SharedDocument::edit(const StepMark& mark, std::string text) {
    if (text_ && *text_ == text) return;
    const SharedText before = text_;
    steps_.resize(done_);
    text_ = text_from(std::move(text));
    steps_.push_back({mark, before, text_});
    drop_oldest_steps();
    done_ = steps_.size();
    note_change();
}

void SharedDocument::drop_oldest_steps() {
    constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    const auto bytes_of = [](const Step& step) { return step.after ? step.after->size() : 0; };
    std::size_t total = 0;
    for (const Step& step : steps_) total += bytes_of(step);
    // The last step can always be undone.
    while (total > most_bytes && steps_.size() > 1) {
        total -= bytes_of(steps_.front());
        steps_.pop_front();
    }
}

void SharedDocument::add_past_step(const StepMark& mark, std::string before, std::string after, bool is_done) {
    steps_.push_back({mark, text_from(std::move(before)), text_from(std::move(after))});
    if (is_done) done_ = steps_.size();
}

void SharedDocument::take_from_disk(const std::string& bytes, std::string merged) {
    file() = FileWatch::of_bytes(path(), bytes);
    saved_ = decoded(bytes);
    text_ = merged == bytes ? saved_ : merged_text(std::move(merged));
    note_change();
}

Result<> SharedDocument::write() {
    if (!text_) return {};
    return write_watched(path(), *text_).map([this](FileWatch written) {
        file() = std::move(written);
        saved_ = text_;
        note_change();
    });
}

void SharedDocument::follow_move(const std::string& path, const std::function<std::string(const std::string&)>& mend) {
    std::map<SharedText, SharedText> mended{{nullptr, nullptr}};
    const auto mend_once = [&](SharedText& text) {
        const auto [entry, is_new] = mended.try_emplace(text);
        if (is_new) entry->second = text_from(mend(*text));
        text = entry->second;
    };
    mend_once(saved_);
    mend_once(text_);
    for (Step& step : steps_) {
        mend_once(step.before);
        mend_once(step.after);
    }
    file().move_to(path);
    note_change();
}

void SharedDocument::step_back() {
    --done_;
    apply_change(steps_[done_].after, steps_[done_].before);
}

void SharedDocument::step_forward() {
    apply_change(steps_[done_].before, steps_[done_].after);
    ++done_;
}

void SharedDocument::apply_change(SharedText& from, SharedText& to) {
    if (same_text(text_, from)) {
        text_ = to;
        return;
    }
    if (!text_ || !to) return;
    const Result<Merged> merged = merge_texts({from ? *from : "", *text_, *to}, Side::ours, path());
    if (!merged) return;
    from = text_;
    to = merged_text(merged->text);
    text_ = to;
}

SharedText SharedDocument::merged_text(std::string text) const {
    const bool is_as_saved = saved_ && canonical_text(*saved_, path(), format_of(*saved_)) == text;
    return is_as_saved ? saved_ : text_from(std::move(text));
}

}  // namespace apsis
