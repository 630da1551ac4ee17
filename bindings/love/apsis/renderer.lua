-- Draws a drawing's triangles and text with love.graphics. It is the only part of the module that needs LÖVE.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local Drawing = require(here .. "drawing")
local files = require(here .. "files")

local Renderer = {}
Renderer.__index = Renderer

local vertex_size = ffi.sizeof("apsis_vertex") -- A Mesh's usual vertex is laid out as the library's is.
local least_font_size, most_font_size = 8, 128 -- Text of other sizes is scaled from these.
local label_color, label_margin = { 0, 0, 0, 0.6 }, 4

local function load_picture(path)
    if not files.is_absolute(path) then return love.graphics.newImage(path) end
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("*a")
    file:close()
    return love.graphics.newImage(love.filesystem.newFileData(bytes, path))
end

local function load_font(size)
    return love.graphics.newFont(size)
end

--- `loaders` may have a `picture(path)` that makes a Texture, and a `font(size)` that makes a Font.
function Renderer.new(loaders)
    loaders = loaders or {}
    return setmetatable({
        load_picture = loaders.picture or load_picture, load_font = loaders.font or load_font,
        pictures = {}, fonts = {},
    }, Renderer)
end

--- Call it after a reload that has changed pictures.
function Renderer:drop_pictures()
    self.pictures = {}
end

local function upload(renderer, vertices, count)
    if count == 0 then return end
    if not renderer.mesh or renderer.mesh:getVertexCount() < count then
        renderer.mesh = love.graphics.newMesh(count * 2, "triangles", "stream")
        renderer.bytes = love.data.newByteData(count * 2 * vertex_size)
    end
    ffi.copy(renderer.bytes:getPointer(), vertices, count * vertex_size)
    renderer.mesh:setVertices(renderer.bytes, 1, count)
end

local function draw_triangles(renderer, batch)
    if batch.picture == "" then
        renderer.mesh:setTexture()
    else
        local picture = renderer.pictures[batch.picture] or renderer.load_picture(batch.picture)
        renderer.pictures[batch.picture] = picture
        picture:setFilter(batch.crisp and "nearest" or "linear")
        renderer.mesh:setTexture(picture)
    end
    renderer.mesh:setDrawRange(batch.first, batch.count)
    love.graphics.draw(renderer.mesh)
end

local function draw_text(renderer, batch)
    local size = math.min(math.max(math.floor(batch.line_height), least_font_size), most_font_size)
    local font = renderer.fonts[size] or renderer.load_font(size)
    renderer.fonts[size] = font
    local _, breaks = batch.text:gsub("\n", "")
    local width, height = font:getWidth(batch.text) + 2 * label_margin, (breaks + 1) * font:getHeight()

    love.graphics.push("all")
    love.graphics.translate(batch.centre.x, batch.centre.y)
    love.graphics.rotate(math.rad(batch.angle))
    love.graphics.scale(batch.line_height / font:getHeight())
    love.graphics.setColor(label_color)
    if batch.framed then love.graphics.rectangle("fill", -width / 2, -height / 2, width, height, label_margin) end
    love.graphics.setColor(batch.color)
    love.graphics.printf(batch.text, font, -width / 2, -height / 2, width, "center")
    love.graphics.pop()
end

--- Draws the frame in screen px. If there is a `fill_gap(batch)`, it is called where something hidden would have been.
function Renderer:draw(drawing, fill_gap)
    local batches, vertices, count = Drawing.triangles(drawing)
    upload(self, vertices, count)
    for _, batch in ipairs(batches) do
        if batch.kind == "triangles" then
            draw_triangles(self, batch)
        elseif batch.kind == "text" then
            draw_text(self, batch)
        elseif batch.kind == "gap" and fill_gap then
            love.graphics.push("all")
            fill_gap(batch)
            love.graphics.pop()
        end
    end
end

return Renderer
