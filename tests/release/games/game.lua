-- A game written against ArcSketch 0.1.0. It must print game.lua.txt without being edited.
local arcsketch = require "arcsketch"

local function word(value)
  if type(value) == "table" then -- a pose
    local numbers = {}
    for i, field in ipairs {"x", "y", "angle", "size", "alpha", "r", "g", "b"} do numbers[i] = word(value[field]) end
    return table.concat(numbers, " ")
  end
  return type(value) == "number" and value < math.huge and string.format("%.3f", value):gsub("%.?0+$", "")
    or tostring(value)
end

local function say(...)
  local words = {}
  for i = 1, select("#", ...) do words[i] = word((select(i, ...))) end
  print(table.concat(words, " "))
end

local library = arcsketch.load(require "shots")
local pose = {}

for _, name in ipairs {"boom", "ordered", "shuffled"} do
  local sprite = library.sprites[name]
  local frame = sprite.frames[2]
  say("sprite", name, sprite.image, sprite.pivotX, frame.x, frame.y, frame.w, frame.h, frame.time,
    arcsketch.frameAt(sprite, 130, 5))
end
for _, name in ipairs {"lob", "blast", "fan", "rocket", "flame", "smoke", "patrol"} do
  local clip = library:clip(name)
  say("clip", clip == library.clips[name], clip.name, clip.duration, clip.life, clip.data.fit,
    clip.sprite and clip.sprite.name, clip:sample(pose, 900))
end

local displayObjects = 0

local function step(shot, dt)
  shot:step(dt)
  say("step", shot.done)
  for _, body in ipairs(shot.spawned) do
    displayObjects = displayObjects + 1
    body.user = displayObjects
    say("spawned", body.clip.name, body:alive())
  end
  for _, event in ipairs(shot.events) do
    say("event", event.name, event.time, event.x, event.y, event.body.clip.name, event.body.user)
  end
  for _, body in ipairs(shot.bodies) do
    say("body", body.clip.name, body.user, body:sample(pose), body:age(), body.side, body.number, body:frame())
  end
end

local asDrawn = library:launch("lob")
say("unstepped", #asDrawn.bodies, asDrawn.done)
for _, dt in ipairs {0, 400, 700, 400} do step(asDrawn, dt) end

library:launch("fan")
local fan = library:launch("fan", {caster = {x = 700, y = 500}, target = {x = 100, y = 300}, bend = 0.5})
step(fan, 70)
say("ahead", fan.bodies[1]:sample(pose, 600))
for _, dt in ipairs {980, 2000} do step(fan, dt) end

local chaser = library:launch("rocket", {caster = {x = 50, y = 50}, target = {x = 550, y = 250}})
local frame = 0
while not chaser.done do
  frame = frame + 1
  chaser:moveTarget(550 - 40 * frame, 250 + 9 * frame * frame)
  step(chaser, 300)
end

local stopped = library:launch("rocket")
step(stopped, 250)
local rocket, smoke = stopped.bodies[1], stopped.bodies[#stopped.bodies]
rocket:remove()
say("removed", rocket:alive())
step(stopped, 300)
say("kept", smoke:alive(), smoke:sample(pose))
step(stopped, 300)
say("long dead", rocket:alive(), rocket.user, smoke:alive())

local patrol = library:launch("patrol")
for _, dt in ipairs {650, 1000} do step(patrol, dt) end

local animator = arcsketch.animator(library)

local function advance(dt)
  local ended = animator:advance(dt)
  say("animator", ended, animator.finished, animator:sample(pose))
  for _, name in ipairs(animator.events) do say("event", name) end
  for _, spawn in ipairs(animator.spawns) do say("spawn", spawn.clip, spawn.aim, spawn.turn) end
end

animator:play("patrol")
advance(700)
animator:play("patrol")
advance(100)
animator:play("patrol", {restart = true})
advance(100)
animator:play("lob", {speed = 2, fade = 300})
advance(150)
advance(400)
animator:playBlend({{clip = "lob", weight = 3}, {clip = "rocket", weight = 1}}, {fade = 100})
advance(250)
animator:setWeight("rocket", 9)
advance(400)

say("accepted", (pcall(arcsketch.load, {format = "other"})), (pcall(library.clip, library, "nothing")),
  (pcall(library.launch, library, "nothing")), (pcall(animator.play, animator, "nothing")),
  (pcall(animator.setWeight, animator, "blast", 1)))
