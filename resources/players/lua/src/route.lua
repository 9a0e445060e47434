local Numbers = require "numbers"
local Polyline = require "polyline"
local Tables = require "tables"

--- Where a target is, and has lately been. Two points at one time are a leap.
---@class arcsketch.Route: arcsketch.Polyline
---@field x number
---@field y number
local Route = Tables.class(Polyline)

---@return arcsketch.Route
function Route.new() return setmetatable({x = 0, y = 0, count = 0}, Route) end

---@param x number
---@param y number
function Route:reset(x, y) self.x, self.y, self.count = x, y, 0 end

--- Where it was then.
---@param time number
function Route:at(time)
  if self.count == 0 or time + Numbers.INSTANT >= self:last().t then return self.x, self.y end
  local index = Tables.countUpTo(self, time + Numbers.INSTANT, self.count)
  if index == 0 then return self[1].x, self[1].y end
  local a, b = self[index], self[index + 1]
  local fraction = math.max(time - a.t, 0) / (b.t - a.t)
  return Numbers.mix(a.x, b.x, fraction), Numbers.mix(a.y, b.y, fraction)
end

--- Takes it there between the two times.
---@param since number
---@param till number
---@param x number
---@param y number
---@param stale number it may forget where it was before this time
function Route:extend(since, till, x, y, stale)
  self:forgetBefore(stale)
  if x == self.x and y == self.y then return end
  if self.count == 0 or self:last().t < since then self:add(since, self.x, self.y, 0) end
  self:add(till, x, y, 0)
  self.x, self.y = x, y
end

return Route
