#include "editor/ui/widgets/shim.h"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cfloat>

#include "core/display/window.h"

namespace apsis::shim {
namespace {

/// The keys that text fields use. Shortcuts are driven from the window's own events, and never pass through ImGui.
constexpr std::array<std::pair<std::string_view, ImGuiKey>, 18> keys{{
    {"Tab", ImGuiKey_Tab},
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Up", ImGuiKey_UpArrow},
    {"Down", ImGuiKey_DownArrow},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Insert", ImGuiKey_Insert},
    {"Delete", ImGuiKey_Delete},
    {"Backspace", ImGuiKey_Backspace},
    {"Enter", ImGuiKey_Enter},
    {"Esc", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
    {"C", ImGuiKey_C},
    {"V", ImGuiKey_V},
    {"X", ImGuiKey_X},
    {"Y", ImGuiKey_Y},
    {"Z", ImGuiKey_Z},
}};

ImVec2 floats(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

Window& window_of_context() {
    return *static_cast<Window*>(ImGui::GetIO().UserData);
}

}  // namespace

void start(Window& window) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &window;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // Blinking would keep an idle editor drawing.
    const auto get = [](auto*) { return window_of_context().clipboard(); };
    const auto set = [](auto*, const char* text) { window_of_context().set_clipboard(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    io.GetClipboardTextFn = get;
    io.SetClipboardTextFn = set;
#endif
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;  // Input is already handed over one change a frame.
#else
    for (std::size_t i = 0; i < keys.size(); ++i) io.KeyMap[keys[i].second] = static_cast<int>(i);
#endif
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void stop() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

Font add_font(std::span<const char> file, double size, const ImWchar* ranges) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
#if IMGUI_VERSION_NUM < 19200
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.1F;
#endif
    const auto pixels = static_cast<float>(std::round(size));
    return {ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                                       pixels, &config, ranges),
            pixels};
}

void push_font(const Font& font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font.face, font.size);
#else
    ImGui::PushFont(font.face);
#endif
}

void set_pointer(Vec2 position) {
    const ImVec2 at = floats(position);
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
#else
    ImGui::GetIO().MousePos = at;
#endif
}

void set_pointer_away() {
    set_pointer({-FLT_MAX, -FLT_MAX});
}

void set_button(int button, bool down) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMouseButtonEvent(button, down);
#else
    ImGui::GetIO().MouseDown[button] = down;
#endif
}

void scroll(Vec2 amount) {
    const ImVec2 by = floats(amount);
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMouseWheelEvent(by.x, by.y);
#else
    ImGui::GetIO().MouseWheelH += by.x;
    ImGui::GetIO().MouseWheel += by.y;
#endif
}

void set_modifiers(Modifiers modifiers) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
#elif IMGUI_VERSION_NUM >= 18700
    io.AddKeyEvent(ImGuiKey_ModCtrl, modifiers.ctrl);
    io.AddKeyEvent(ImGuiKey_ModShift, modifiers.shift);
#else
    io.KeyCtrl = modifiers.ctrl;
    io.KeyShift = modifiers.shift;
#endif
}

bool set_key(std::string_view name, bool down) {
    const auto* found = std::find_if(keys.begin(), keys.end(), [&](const auto& key) { return key.first == name; });
    if (found == keys.end()) return false;
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddKeyEvent(found->second, down);
#else
    ImGui::GetIO().KeysDown[found - keys.begin()] = down;
#endif
    return true;
}

void release_all() {
    for (const auto& key : keys) set_key(key.first, false);
    for (int button = 0; button < 3; ++button) set_button(button, false);
    set_modifiers({});
}

void begin_frame(const Window& window, double seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = floats(window.size());
    io.DisplayFramebufferScale = floats({window.density(), window.density()});
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    // The dimming behind a modal window would fade in over more frames than the editor draws before it rests.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
}

void draw_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void begin_child(const char* id, ImVec2 size, ImGuiWindowFlags more_flags) {
    ImGui::BeginChild(id, size, {}, ImGuiWindowFlags_NoNavFocus | more_flags);
}

void add_image(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, float corner) {
    add_image_part(list, texture, min, max, {0, 0}, {1, 1}, corner);
}

void add_image_part(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImVec2 from, ImVec2 to, float corner) {
    // ImTextureID is a pointer before 1.91.4 and an integer since; only this cast suits both.
    list.AddImageRounded((ImTextureID) static_cast<std::uintptr_t>(texture), min, max, from, to, IM_COL32_WHITE,
                         corner);
}

void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 color, float width) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points.data(), static_cast<int>(points.size()), color, width, ImDrawFlags_None);
#else
    list.AddPolyline(points.data(), static_cast<int>(points.size()), color, ImDrawFlags_None, width);
#endif
}

void add_frame(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 color, float corner, float width) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddRect(min, max, color, corner, width, ImDrawFlags_None);
#else
    list.AddRect(min, max, color, corner, ImDrawFlags_None, width);
#endif
}

ImGuiID last_item_id() {
    return ImGui::GetItemID();
}

ImGuiID active_item_id() {
    return ImGui::GetActiveID();
}

void deactivate_item() {
    ImGui::ClearActiveID();
}

void close_popups() {
    if (!ImGui::GetCurrentContext()->OpenPopupStack.empty()) ImGui::ClosePopupToLevel(0, true);
}

bool has_inner_popup() {
    return ImGui::GetCurrentContext()->OpenPopupStack.Size > 1;
}

void close_inner_popups() {
    if (has_inner_popup()) ImGui::ClosePopupToLevel(1, true);
}

}  // namespace apsis::shim
