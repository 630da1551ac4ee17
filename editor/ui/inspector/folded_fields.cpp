#include "editor/ui/inspector/folded_fields.h"

#include "core/base/text.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

FoldedFields::FoldedFields(Ui& ui, std::string name)
    : ui_(ui), name_(std::move(name)), is_open_(ui.flipped_folds.contains(name_)) {}

bool FoldedFields::shows(const FieldInfo& field, bool is_set) {
    if (!field.folded || is_set) return true;
    unset_labels_ += (unset_labels_.empty() ? "" : ", ") + lower_case(field.label);
    return is_open_;
}

void FoldedFields::draw_switch() const {
    if (unset_labels_.empty()) return;
    const Box box = box_at(cursor(), {room_across(), ui_.px(22)});
    const Touch touched = touch(ui_, name_, box);
    tip(ui_, is_open_ ? "Fewer fields" : "More fields",
        (is_open_ ? "Hides those that are not in use: " : "Shows those that are not in use: ") + unset_labels_ + ".");
    const Color ink = touched.hovered ? colors::text : colors::accent;
    paint_icon(ui_.theme.icons, {box.min.x + ui_.px(7), box.centre().y}, is_open_ ? Icon::remove : Icon::add, ink);
    paint_text(ui_.theme.small, {box.min + ui_.px(20, 0), box.max}, is_open_ ? "Fewer" : "More: " + unset_labels_, ink);
    if (touched.clicked && is_open_) ui_.flipped_folds.erase(name_);
    if (touched.clicked && !is_open_) ui_.flipped_folds.insert(name_);
}

}  // namespace apsis::ui
