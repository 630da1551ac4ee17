#include "core/level/entity.h"

#include <algorithm>

namespace apsis {

const Pull* pull_of(const Entity& entity) {
    const auto find_pull = [](const auto& kind) -> const Pull* {
        if constexpr (requires { kind.pull; }) return &kind.pull;
        return nullptr;
    };
    return std::visit(find_pull, entity.kind);
}

Pull* pull_of(Entity& entity) {
    return const_cast<Pull*>(pull_of(std::as_const(entity)));
}

const Prop* prop_of(const Entity& entity) {
    const auto find_prop = [](const auto& kind) -> const Prop* {
        if constexpr (requires { kind.prop; }) return &kind.prop;
        return nullptr;
    };
    return std::visit(find_prop, entity.kind);
}

Prop* prop_of(Entity& entity) {
    return const_cast<Prop*>(prop_of(std::as_const(entity)));
}

const Surface* surface_of(const Entity& entity) {
    const auto find_surface = [](const auto& kind) -> const Surface* {
        if constexpr (requires { kind.surface; }) return &kind.surface;
        return nullptr;
    };
    return std::visit(find_surface, entity.kind);
}

Surface* surface_of(Entity& entity) {
    return const_cast<Surface*>(surface_of(std::as_const(entity)));
}

const Crumbling* crumbling_of(const Entity& entity) {
    const auto find_crumbling = [](const auto& kind) -> const Crumbling* {
        if constexpr (requires { kind.crumbling; }) return &kind.crumbling;
        return nullptr;
    };
    return std::visit(find_crumbling, entity.kind);
}

Crumbling* crumbling_of(Entity& entity) {
    return const_cast<Crumbling*>(crumbling_of(std::as_const(entity)));
}

bool crumbles(const Entity& entity) {
    const Crumbling* crumbling = crumbling_of(entity);
    return crumbling && crumbling->crumble_after;
}

const std::string* style_of(const Entity& entity) {
    const auto find_style = [](const auto& kind) -> const std::string* {
        if constexpr (requires { kind.style; }) return &kind.style;
        return nullptr;
    };
    return std::visit(find_style, entity.kind);
}

std::string image_of(const Entity& entity) {
    const auto find_image = [](const auto& kind) {
        if constexpr (requires { kind.image; }) return kind.image;
        if constexpr (requires { kind.prop; }) return kind.prop.image;
        return std::string();
    };
    return std::visit(find_image, entity.kind);
}

Names images_of(const Entity& entity) {
    Names images;
    std::string own = image_of(entity);
    if (!own.empty()) images.push_back(std::move(own));
    const auto* tiles = entity.as<Tiles>();
    if (!tiles) return images;
    for (const TileFace& face : tiles->map.faces()) {
        if (!face.image.empty()) images.push_back(face.image);
    }
    std::ranges::sort(images);
    images.erase(std::unique(images.begin(), images.end()), images.end());
    return images;
}

}  // namespace apsis
