#pragma once

#include "core/display/renderer.h"
#include "core/display/window.h"

namespace apsis::test {

struct GraphicsCard {
    std::unique_ptr<Window> window = Window::open("Test", {640, 480}, 1).value();
    std::unique_ptr<Renderer> renderer = Renderer::create().value();
};

inline Scene on_black(Shapes shapes) {
    Scene scene;
    scene.add({Backdrop{1, {rgb(0)}}});
    scene.add(std::move(shapes));
    return scene;
}

}  // namespace apsis::test
