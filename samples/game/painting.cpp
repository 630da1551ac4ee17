#include "samples/game/painting.h"

#include <utility>

namespace apsis::game {

void paint_game(Game& game, Renderer& renderer, Vec2 view, double density) {
    if (std::exchange(game.has_stale_pictures, false)) renderer.scene_textures().forget_changed();
    Renderer::clear(ink::night);
    for (const Canvas::Layer& layer : game.present(view))
        renderer.draw(layer.scene, layer.camera, {layer.corner, view, density, Canvas::page_camera(view).zoom});
}

}  // namespace apsis::game
