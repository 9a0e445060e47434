-- Runs the LÖVE demo, renamed demo.lua, on a clock of its own, and takes a screenshot before and after a live edit.
require "demo"
local update = love.update

local function wait(isOver)
  repeat
    update(0)
    coroutine.yield()
  until isOver()
end

local function fireAndCapture(file)
  love.mousepressed(680, 200)
  update(0.7)
  local captured = false
  love.graphics.captureScreenshot(function(image)
    local out = assert(io.open(file, "wb"))
    out:write(image:encode("png"):getString())
    captured = out:close()
  end)
  wait(function() return captured end)
  update(10)
end

-- The test's editor sends an export on connecting, and an edited one when the game first fires.
local arcsketch, loads = require "arcsketch", 0
local load = arcsketch.load
function arcsketch.load(export)
  loads = loads + 1
  return load(export)
end

love.update = coroutine.wrap(function()
  wait(function() return loads == 2 end)
  fireAndCapture("before.png")
  wait(function() return loads == 3 end)
  fireAndCapture("after.png")
  love.event.quit()
end)

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
