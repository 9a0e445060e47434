local Checks = require "checks"
local Tables = require "tables"

--- Its launch, unless that is over.
---@param shot arcsketch.Shot
local function launchOf(shot)
  if shot.launch.id ~= shot.id then shot.launch = shot.world.restored[shot.id] or shot.launch end
  return shot.launch.id == shot.id and shot.launch
end

---@param shot arcsketch.Shot
local function isDone(shot) return not launchOf(shot) or shot.launch.flightCount == 0 end

--- One launch in a world, with all that it spawns. It is safe to keep. Two may stand for one launch, so compare ids.
---@class arcsketch.Shot
---@field id integer counts the world's launches from 1
---@field team number
---@field world arcsketch.World
---@field done boolean whether nothing of it is alive or still to come
---@field package launch arcsketch.Launch
local Shot = Tables.class(nil, {done = isDone})

---@param launch arcsketch.Launch
---@return arcsketch.Shot
function Shot.new(launch)
  return setmetatable({launch = launch, world = launch.world, id = launch.id, team = launch.team}, Shot)
end

--- Where the target will be at the end of the next step. It goes there in a straight line.
---@param x number
---@param y number
function Shot:moveTarget(x, y)
  if x and not tonumber(x) then Checks.place("moveTarget", x, y) end -- a game written for 0.1 may pass numeric strings
  if launchOf(self) then self.launch:moveTarget(x, y) end
end

--- The target is there at once. Homing bodies go on from where they are.
---@param x number
---@param y number
function Shot:retarget(x, y)
  Checks.place("retarget", x, y)
  if launchOf(self) then self.launch:retarget(x, y) end
end

--- Later shots leave from there, and those in flight stay their course.
---@param x number
---@param y number
function Shot:moveCaster(x, y)
  Checks.place("moveCaster", x, y)
  local first = launchOf(self) and self.launch.first
  if first then self.launch:shift(first, x - first.casterX, y - first.casterY) end
end

--- Kills its first body, even one that has ended: nothing more is fired, and the shots fly on.
function Shot:kill()
  local first = launchOf(self) and self.launch.first
  if first then first:stop(true) end
end

--- Ends all its bodies.
function Shot:clear()
  if not launchOf(self) then return end
  for _, flight in ipairs(self.world:flights()) do
    if flight.launch == self.launch then flight:stop(false) end
  end
end

--- A shot with a world to itself, whose lists it has.
---@class arcsketch.LoneShot: arcsketch.Shot
---@field bodies arcsketch.Body[] one list for all its steps
---@field spawned arcsketch.Body[]
---@field events arcsketch.Event[]
local LoneShot = Tables.class(Shot, {
  done = isDone,
  spawned = function(shot) return shot.world.spawned end,
  events = function(shot) return shot.world.events end,
})

--- The first step includes time 0.
---@param dt number
function LoneShot:step(dt)
  self.world:step(dt)
  self.world:listBodies(self.bodies)
end

---@param shot table the only one of its world
---@return arcsketch.LoneShot
function Shot.makeLone(shot)
  shot.bodies = {}
  return setmetatable(shot, LoneShot)
end

return Shot
