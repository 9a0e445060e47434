-- Click to fire the export's first clip at the pointer. With the editor's live link on, each edit arrives at once, and
-- the editor's preview shows the game's shots. docs/engines.md says how to run this.
local arcsketch = require "arcsketch"
local decode = require "json"
local Link = require "link"

local caster, target = {x = 100, y = 250}, {x = 700, y = 250}
local shots, pose, hits = {}, {}, 0
local library, firstClip, sheets, link, quad

local function useExport(export)
  library, firstClip, sheets = arcsketch.load(export), export.clips[1], sheets or {}
  for name, sprite in pairs(library.sprites) do
    if love.filesystem.getInfo(sprite.image, "file") then
      sheets[name] = love.graphics.newImage(sprite.image)
      sheets[name]:setFilter(sprite.crisp and "nearest" or "linear")
    end
  end
end

-- "NAME[:X,Y[:X,Y]]", from another game. The points are read from the end, as a name may hold a colon.
local function animate(request)
  local name, points = request, {}
  for _ = 1, 2 do
    local rest, x, y = name:match("^(.*):([^:,]+),([^:,]+)$")
    if not (tonumber(x) and tonumber(y)) then break end
    name = rest
    table.insert(points, 1, {x = tonumber(x), y = tonumber(y)})
  end
  if library.clips[name] then
    shots[#shots + 1] = library:launch(name, {caster = points[1] or caster, target = points[2] or target})
  end
end

local function obey(word, rest)
  if word == "clips" then useExport(decode(rest)) elseif word == "animate" then animate(rest) end
end

function love.load(arguments)
  link, quad = Link.new(tonumber(arguments[1]) or 7707), love.graphics.newQuad(0, 0, 1, 1, 1, 1)
  love.graphics.setBackgroundColor(0.08, 0.09, 0.12)
  useExport(require "shots")
end

function love.mousemoved(x, y) target = {x = x, y = y} end

function love.mousepressed(x, y)
  if not firstClip then return end
  target = {x = x, y = y}
  shots[#shots + 1] = library:launch(firstClip.name, {caster = caster, target = target})
  shots[#shots].followsPointer = true
  link:send(("animate %s:%d,%d:%d,%d"):format(firstClip.name, caster.x, caster.y, x, y))
end

function love.update(dt)
  link:poll(obey)
  for i = #shots, 1, -1 do
    local shot = shots[i]
    if shot.followsPointer then shot:moveTarget(target.x, target.y) end
    shot:step(dt * 1000)
    for _, event in ipairs(shot.events) do
      if event.name == "hit" then hits = hits + 1 end
    end
    if shot.done then table.remove(shots, i) end
  end
end

local function drawBody(body)
  local sprite = body.clip.sprite
  local sheet = sprite and sheets[sprite.name]
  body:sample(pose)
  love.graphics.push("all")
  love.graphics.translate(pose.x, pose.y)
  love.graphics.rotate(math.rad(pose.angle))
  love.graphics.scale(pose.size, pose.size * (sheet and sprite.flip and body.side or 1))
  love.graphics.setColor(pose.r, pose.g, pose.b, pose.alpha)
  if sheet then
    local frame = sprite.frames[body:frame()]
    quad:setViewport(frame.x, frame.y, frame.w, frame.h, sheet:getDimensions())
    love.graphics.setBlendMode(sprite.additive and "add" or "alpha")
    love.graphics.draw(sheet, quad, 0, 0, -math.rad(sprite.forward), 1, 1, sprite.pivotX * frame.w,
      sprite.pivotY * frame.h)
  else
    love.graphics.polygon("fill", 12, 0, -8, 7, -8, -7)
  end
  love.graphics.pop()
end

function love.draw()
  love.graphics.circle("line", caster.x, caster.y, 10)
  love.graphics.print(("Click to fire. Hits: %d. Live link: %s"):format(hits, link.connected and "on" or "off"), 12, 12)
  for _, shot in ipairs(shots) do
    for _, body in ipairs(shot.bodies) do drawBody(body) end
  end
end
