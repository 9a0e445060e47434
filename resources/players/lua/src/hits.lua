-- What touched a circle in a world's last step.
local Body = require "body"
local Flight = require "flight"
local Numbers = require "numbers"
local RibbonSweep = require "ribbon_sweep"
local Sweep = require "sweep"
local Tables = require "tables"

local SLACK = 1e-6 -- px; a missile ends just as it touches

---@class arcsketch.HitOptions
---@field from? arcsketch.Point where the circle was when the step began
---@field team? number only its bodies count

if jit then jit.off(true, true) end -- too many branches for LuaJIT's cache of traces

local Hits = {}

local circle = {since = 0, till = 0, fromX = 0, fromY = 0, x = 0, y = 0, radius = 0}

--- If it is, the flight remembers when and where.
---@param flight arcsketch.Flight
---@param team? number
local function isTouching(flight, team)
  if team and team ~= flight.launch.team then return false end
  -- One that steered into its target at the very end of the step before was reported then.
  local wasReported = flight.hit ~= Flight.NOT_HIT and flight.start < circle.since
    and flight.finish <= circle.since + Numbers.INSTANT and flight.listed ~= Flight.LISTED_ALIVE
  if wasReported or not flight:canBeHit() then return false end
  local time, ribbonTime, onRibbon = Sweep.touchTime(flight, circle), RibbonSweep.touch(flight, circle)
  if time and time <= (ribbonTime or math.huge) then
    flight.touched, flight.touchedRibbon = time, false
  elseif ribbonTime then
    flight.touched, flight.touchedRibbon = ribbonTime, onRibbon or false
  end
  return (time or ribbonTime) ~= nil
end

---@param a arcsketch.Flight
---@param b arcsketch.Flight
local function touchedSooner(a, b) return a.touched < b.touched or (a.touched == b.touched and a.id < b.id) end

---@param world arcsketch.World
---@param x number
---@param y number
---@param radius number
---@param options arcsketch.HitOptions
---@return arcsketch.Body[]
function Hits.find(world, x, y, radius, options)
  local rows, from, team, found = world.rows, options.from, options.team, {}
  circle.since, circle.till, circle.radius = world.stepStart, world.time, radius + SLACK
  circle.fromX, circle.fromY, circle.x, circle.y = from and from.x or x, from and from.y or y, x, y
  rows:refresh()
  local slot = rows:nextNear(1, circle)
  while slot do
    if isTouching(rows.flight[slot], team) then Tables.push(found, rows.flight[slot]) end
    slot = rows:nextNear(slot + 1, circle)
  end
  for _, flight in ipairs(world.ribboned) do
    if flight.listed == Flight.UNLISTED and isTouching(flight, team) then Tables.push(found, flight) end
  end
  table.sort(found, touchedSooner)
  for i, flight in ipairs(found) do found[i] = Body.of(flight) end
  return found
end

return Hits
