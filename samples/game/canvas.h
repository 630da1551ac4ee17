#pragma once

#include <algorithm>
#include "apsis/camera.h"
#include "apsis/shapes.h"
#include "apsis/simulation.h"

namespace apsis::game {

namespace ink {

constexpr Color night = rgb(0x0e1129);
constexpr Color card = rgb(0x232748);
constexpr Color text = rgb(0xf2f4fa);
constexpr Color dim = rgb(0x9aa5c4);
constexpr Color accent = rgb(0x6ea8fe);
constexpr Color gold = rgb(0xffd866);
constexpr Color coral = rgb(0xff6b7a);

}  // namespace ink

enum class Align { left, centre, right };

/// Where something goes on a wide page, and where on an upright one.
struct PagePlace {
    Vec2 wide;
    Vec2 upright;

    Vec2 in(Vec2 view) const;
};

/// What a screen presents: scenes, each seen by a camera. The interface is laid out on a page of 1280 by 720 about the
/// origin, which is scaled to fit the window. A window that is upright, as a phone is held, has a page of 620 by 1240.
class Canvas {
public:
    struct Layer {
        Scene scene;
        Camera camera;
        Vec2 corner;  ///< In the window.
    };

    explicit Canvas(Vec2 view) : page_(page_camera(view)) {}
    static Camera page_camera(Vec2 view);
    static bool is_upright(Vec2 view) { return view.x < view.y; }
    bool is_upright() const { return is_upright(view()); }
    Vec2 view() const { return page_.size; }

    /// All of the window, which may be larger than the page.
    Box window() const { return page_.visible(); }
    void scene(Scene scene, const Camera& camera);
    /// Shows all of a level, in a box on the page.
    void inset(const Simulation& level, const Box& box);

    void shape(Shape shape) { pending_.push_back(std::move(shape)); }
    void box(const Box& box, Color color, double corner = 10);
    /// It is made smaller if it would be wider than `room`, or than the window.
    void text(Vec2 at, const std::string& words, double height, Color color, Align align = Align::centre,
              double room = 1200);
    /// The same for text that keeps changing: each figure has a place of its own, so that it does not shake.
    void figures(Vec2 right_end, const std::string& digits, double height, Color color);
    static double figures_width(const std::string& digits, double height);
    void star(Vec2 centre, double radius, Color color);

    /// Back to front.
    std::vector<Layer> finish();

private:
    void flush();

    Camera page_;
    Shapes pending_;
    std::vector<Layer> layers_;
};

/// "1:02.35".
std::string clock_text(int ticks);

}  // namespace apsis::game
