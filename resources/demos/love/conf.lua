function love.conf(settings)
  settings.window.title = "ArcSketch in LÖVE"
  settings.window.width, settings.window.height = 800, 500
  settings.modules.audio = false
end
