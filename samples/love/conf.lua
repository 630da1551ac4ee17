function love.conf(settings)
    settings.version = "11.4"
    settings.identity = "apsis-windfall"
    settings.window.title = "Windfall"
    settings.window.width, settings.window.height = 960, 540
    settings.window.minwidth, settings.window.minheight = 480, 270
    settings.window.resizable = true
    settings.modules.physics = false
end
