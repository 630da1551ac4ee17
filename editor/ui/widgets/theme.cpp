#include "editor/ui/widgets/theme.h"

#include <algorithm>

#include "core/image/fonts.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/imgui_types.h"

namespace apsis::ui {
namespace {

/// Latin with its accents, Greek, Cyrillic, punctuation, arrows and the minus sign.
constexpr std::array<ImWchar, 15> text_ranges{0x20,   0x17F,  0x218,  0x21B,  0x370,  0x4FF,  0x1EA0, 0x1EF9,
                                              0x2010, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212, 0};
/// With the ellipsis, which ends any text that is cut short.
constexpr std::array<ImWchar, 5> ascii_range{0x20, 0x7E, 0x2026, 0x2026, 0};

void set_style(double scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 4};
    style.WindowBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.FrameRounding = 5;
    style.PopupRounding = 7;
    style.ScrollbarSize = 10;
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(static_cast<float>(scale));

    const auto set = [&](std::initializer_list<ImGuiCol> parts, Color color) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    set({ImGuiCol_Text}, colors::text);
    set({ImGuiCol_TextDisabled}, mix(colors::dim, colors::faint, 0.4));
    set({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg}, colors::panel);
    set({ImGuiCol_PopupBg}, rgb(0x222533));
    set({ImGuiCol_Border, ImGuiCol_Separator}, colors::hovered);
    set({ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, colors::sunken);
    set({ImGuiCol_Header, ImGuiCol_ScrollbarGrab}, colors::hovered);
    set({ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}, colors::chosen);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, colors::faint);
    set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, colors::panel.faded(0));
    set({ImGuiCol_TextSelectedBg}, colors::accent.faded(0.4));
    set({ImGuiCol_CheckMark}, colors::accent);
    set({ImGuiCol_ModalWindowDimBg}, rgb(0x05060c).faded(0.6));
}

}  // namespace

Theme::Theme(double scale) {
    for (const Icon icon : all_icons()) icon_ranges.insert(icon_ranges.end(), 2, static_cast<ImWchar>(icon));
    icon_ranges.push_back(0);
    const std::span<const char> regular = font_file(Face::regular);
    const std::span<const char> semibold = font_file(Face::semibold);
    const std::span<const char> symbols = font_file(Face::icons);
    body = shim::add_font(regular, 16 * scale, text_ranges.data());
    small = shim::add_font(regular, 14 * scale, text_ranges.data());
    strong = shim::add_font(semibold, 17 * scale, text_ranges.data());
    tiny = shim::add_font(regular, 13 * scale, ascii_range.data());
    caption = shim::add_font(semibold, 13 * scale, ascii_range.data());
    figure = shim::add_font(semibold, 21 * scale, ascii_range.data());
    icons = shim::add_font(symbols, 18 * scale, icon_ranges.data());
    large_icons = shim::add_font(symbols, 22 * scale, icon_ranges.data());
    set_style(scale);
}

}  // namespace apsis::ui
