#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

#include "core/display/events.h"

/// Every call that differs between Dear ImGui 1.86 and 1.92. Nothing outside this file and its source tests the
/// version.
namespace apsis {
class Window;
}

namespace apsis::shim {

/// A face at one size. Before 1.92 each is baked at start-up.
struct Font {
    ImFont* face = nullptr;
    float size = 0;
};

/// Makes the context, and connects it to the window's clipboard and to OpenGL.
void start(Window& window);
void stop();

/// `ranges` lists the glyphs to bake, where they are baked, and must outlive the font.
Font add_font(std::span<const char> file, double size, const ImWchar* ranges);
void push_font(const Font& font);

void set_pointer(Vec2 position);
void set_pointer_away();
void set_button(int button, bool down);
void scroll(Vec2 amount);
void set_modifiers(Modifiers modifiers);
/// Returns whether ImGui has a use for the key.
bool set_key(std::string_view name, bool down);
void release_all();

void begin_frame(const Window& window, double seconds);
void draw_frame();

/// A scrolling region with no border or padding. End it with ImGui::EndChild.
void begin_child(const char* id, ImVec2 size, ImGuiWindowFlags more_flags = 0);
void add_image(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, float corner = 0);
/// `from` and `to` are in shares of the texture.
void add_image_part(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImVec2 from, ImVec2 to,
                    float corner = 0);
void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 color, float width);
void add_frame(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 color, float corner, float width);

// These reach into ImGui's internals.
ImGuiID last_item_id();
ImGuiID active_item_id();
void deactivate_item();
void close_popups();
/// Whether a list is open over a modal window, or over a menu.
bool has_inner_popup();
void close_inner_popups();

}  // namespace apsis::shim
