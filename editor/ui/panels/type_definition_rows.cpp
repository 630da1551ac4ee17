#include "editor/ui/panels/type_definition_rows.h"

#include <cstdlib>

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/commands/type_commands.h"
#include "editor/document/type_edits.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/folded_fields.h"

namespace apsis::ui {
namespace {

const Field<EntityType>& type_setting(std::string_view key) {
    return *find_field(entity_type_fields(), key);
}

Command changing_type(const std::string& id, std::string_view what, const std::function<void(EntityType&)>& change) {
    return [id, label = "Change the type's " + lower_case(what), change](EditorState& state) {
        edit_type(state, label, id, [&](EntityType& type) {
            change(type);
            return Result<>();
        });
    };
}

void type_setting_row(Ui& ui, const EntityType& type, std::string_view key) {
    const Field<EntityType>& field = type_setting(key);
    field_row(ui, "type.", field, field.get(type), {[id = type.id, &field](EditorState& state, const Revise& revise) {
                  changing_type(id, field.label, [&](EntityType& changed) {
                      assign(changed, field, revise(field.get(changed)));
                      if (field.key == "shape") set_shape(changed, changed.shape);
                  })(state);
              }});
}

void type_name_row(Ui& ui, const EntityType& type) {
    const Box box =
        begin_row(ui, "Name", "What levels and the game know it by. Every level of the project follows a change.");
    text_entry(ui, "type.name", box, {type.name, "", "", [id = type.id](EditorState& state, const std::string& typed) {
                                          edit_types(state, "Rename the type", [&](TypeSet& types) {
                                              return rename_type(types, id, std::string(trimmed(typed)));
                                          });
                                      }});
    end_row(box);
}

void extends_row(Ui& ui, const EntityType& type) {
    const KindInfo& extended = info_of(type.defaults.kind);
    const Box box = begin_row(ui, "Extends",
                              "The built-in kind that it plays as. A marker does nothing, and is for the game alone.");
    if (dropdown(ui, "type.extends", box, extended.label)) {
        std::vector<const KindInfo*> kinds;
        for (const KindInfo& kind : known_kinds()) {
            if (can_be_extended(kind)) kinds.push_back(&kind);
        }
        std::ranges::sort(kinds, {}, &KindInfo::label);
        for (const KindInfo* kind : kinds) {
            command_row(
                ui, "type.extends." + std::string(kind->key),
                {Icon{kind->icon}, color_of(kind->blank), std::string(kind->label), "", kind == &extended},
                changing_type(type.id, "kind", [kind](EntityType& changed) { set_extended_kind(changed, *kind); }));
        }
        ImGui::EndPopup();
    }
    end_row(box);
}

void icon_menu(Ui& ui, const EntityType& type) {
    constexpr int columns = 8;
    const auto setting = [&](std::string_view icon) {
        return changing_type(type.id, "icon", [icon](EntityType& changed) { changed.icon = icon; });
    };
    const Vec2 corner = cursor();
    for (int i = 0; i < std::ssize(type_icons()); ++i) {
        const TypeIcon& icon = type_icons()[static_cast<std::size_t>(i)];
        const auto [row, column] = std::div(i, columns);
        const Box box = box_at(corner + ui.px(30.0 * column, 30.0 * row), ui.px(28, 28));
        if (button(ui, "type.icon." + std::string(icon.name), box, Icon{icon.code}, "",
                   icon.name == type.icon ? Look::on : Look::quiet)) {
            ui.later(setting(icon.name));
            ImGui::CloseCurrentPopup();
        }
        tip(ui, choice_label(icon.name), "");
    }
    command_row(ui, "type.icon.none", {.text = "The kind's own"}, setting(""));
}

void icon_row(Ui& ui, const EntityType& type) {
    const Box whole = begin_row(ui, type_setting("icon").label, type_setting("icon").help);
    paint_icon(ui.theme.icons, {whole.min.x + ui.px(12), whole.centre().y}, Icon{icon_code_of(type)},
               color_of(type.defaults));
    const Box box{whole.min + ui.px(28, 0), whole.max};
    if (dropdown(ui, "type.icon", box, type.icon.empty() ? "The kind's own" : type.icon,
                 type.icon.empty() ? colors::dim : colors::text)) {
        icon_menu(ui, type);
        ImGui::EndPopup();
    }
    end_row(whole);
}

bool offers_default(const EntityType& type, const Field<Entity>& field, const Settings& settings) {
    // The colour has its row beside the icon, and a list of points can only be started in the view.
    const bool has_no_points = field.count_points && field.count_points(type.defaults) == 0;
    return takes_type_default(field) && field.key != "color" && !has_no_points &&
           field_matters(type.defaults, field, settings);
}

void kind_default_row(Ui& ui, const EntityType& type, const Field<Entity>& field) {
    const KindInfo& kind = info_of(type.defaults.kind);
    const ApplyValue apply{[id = type.id, &field, &kind](EditorState& state, const Revise& revise) {
        changing_type(id, field.label, [&](EntityType& changed) {
            if (&info_of(changed.defaults.kind) == &kind)
                assign(changed.defaults, field, revise(field.get(changed.defaults)));
        })(state);
    }};
    const Vec2 corner = cursor();
    field_row(ui, "type.default.", field, field.get(type.defaults), apply);
    if (field.count_points || field.get(type.defaults) == field.get(kind.blank)) return;
    own_value_mark(ui, "type.default." + std::string(field.key), corner,
                   "This default is the type's own. Click for the kind's again.",
                   [apply, usual = field.get(kind.blank)](EditorState& state) { apply(state, usual); });
}

}  // namespace

void type_definition_rows(Ui& ui, const EntityType& type) {
    type_name_row(ui, type);
    extends_row(ui, type);
    icon_row(ui, type);
    type_setting_row(ui, type, "image");
    type_setting_row(ui, type, "color");
    if (type.defaults.is<Marker>()) type_setting_row(ui, type, "shape");
    type_setting_row(ui, type, "help");

    heading(ui, std::string(info_of(type.defaults.kind).label) + " defaults");
    FoldedFields more(ui, "type.default.more");
    const Entity& blank = info_of(type.defaults.kind).blank;
    for (const Field<Entity>& field : fields_of(type.defaults)) {
        if (!offers_default(type, field, ui.state.document().level().settings())) continue;
        if (more.shows(field, field.get(type.defaults) != field.get(blank))) kind_default_row(ui, type, field);
    }
    more.draw_switch();
}

}  // namespace apsis::ui
