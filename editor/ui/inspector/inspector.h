#pragma once

#include "core/scene/situation.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/type_rows.h"

namespace apsis::ui {

/// The fields of what is selected; with nothing selected, the level's.
class Inspector {
public:
    void draw(Ui& ui, const Box& box);

private:
    struct Shared {
        const Field<Entity>* field;
        Value value;
        std::array<const Field<Entity>*, std::variant_size_v<Kind>> own{};  ///< Each kind's.
        Mixed mixed;
        bool is_default = false;  ///< Of a field that is folded: the first of them has not set it.
        bool of_every_kind = false;
    };

    /// Works out what the selected entities have in common, if they or the level have changed.
    void compare(const Level& level, const Selection& selection);
    void note_differences(const Entity& entity, const Entity& first);
    void draw_title(Ui& ui, const Entity& entity);
    void draw_fields(Ui& ui) const;
    void draw_selection(Ui& ui);

    Level level_;
    Situations situations_;
    std::shared_ptr<const Selection> selection_ = std::make_shared<const Selection>();
    std::vector<Shared> fields_;
    Properties properties_;
    std::set<std::string> mixed_properties_;
    std::string kinds_;
    TypeRows type_rows_;
};

}  // namespace apsis::ui
