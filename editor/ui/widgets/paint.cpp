#include "editor/ui/widgets/paint.h"

#include <algorithm>
#include <cfloat>

#include "core/format/encoding.h"

namespace apsis::ui {
namespace {

ImDrawList& list() {
    return *ImGui::GetWindowDrawList();
}

/// With the fading of a disabled region.
ImU32 shown(Color color) {
    return ImGui::GetColorU32(packed(color));
}

float single(double number) {
    return static_cast<float>(number);
}

std::string fitted(const shim::Font& font, std::string_view whole, double width) {
    // More than fits across any screen, so the rest need not be measured.
    constexpr std::size_t most_bytes = 1000;
    std::string text(whole.substr(0, most_bytes));
    std::replace(text.begin(), text.end(), '\n', ' ');
    if (text.empty() || text_width(font, text) <= width + 0.5) return text;
    const char* end = nullptr;
    const double room = std::max(width - text_width(font, "…"), 1.0);
    font.face->CalcTextSizeA(font.size, single(room), 0, text.data(), text.data() + text.size(), &end);
    return text.substr(0, static_cast<std::size_t>(end - text.data())) + "…";
}

}  // namespace

void paint_box(const Box& box, Color color, double corner) {
    list().AddRectFilled(im(box.min), im(box.max), shown(color), single(corner));
}

void paint_frame(const Box& box, Color color, double corner, double width) {
    shim::add_frame(list(), im(box.min), im(box.max), shown(color), single(corner), single(width));
}

void paint_disc(Vec2 centre, double radius, Color color) {
    list().AddCircleFilled(im(centre), single(radius), shown(color), 20);
}

void paint_diamond(Vec2 centre, double radius, Color color) {
    const Vec2 across{radius, 0};
    const Vec2 down{0, radius};
    list().AddQuadFilled(im(centre - down), im(centre + across), im(centre + down), im(centre - across), shown(color));
}

void paint_line(const Points& points, Color color, double width) {
    std::vector<ImVec2> path(points.size());
    std::transform(points.begin(), points.end(), path.begin(), im);
    shim::add_polyline(list(), path, shown(color), single(width));
}

double text_width(const shim::Font& font, std::string_view text) {
    return text.empty() ? 0 : font.face->CalcTextSizeA(font.size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void paint_text(const shim::Font& font, const Box& box, std::string_view text, Color color, Align align) {
    const std::string line = fitted(font, text, box.size().x);
    const double spare = (box.size().x - text_width(font, line)) * static_cast<int>(align) / 2;
    const Vec2 at{std::round(box.min.x + spare), std::round(box.centre().y - font.size / 2)};
    list().AddText(font.face, font.size, im(at), shown(color), line.data(), line.data() + line.size());
}

void paint_icon(const shim::Font& font, Vec2 centre, Icon icon, Color color) {
    if (icon == Icon::none) return;
    std::string glyph;
    append_utf8(glyph, static_cast<char32_t>(icon));
    paint_text(font, Box::around(centre, font.size), glyph, color, Align::centre);
}

void paragraph(std::string_view text, Color color, double width) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + single(width));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

}  // namespace apsis::ui
