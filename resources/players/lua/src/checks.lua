-- A place of the wrong kind would be ignored, or fail in some later step.
local Checks = {}

local CALLER_LEVEL = 3 -- so that an error names the line that called the method

---@param call string
---@param x any
---@param y any
function Checks.place(call, x, y)
  if type(x) ~= "number" or type(y) ~= "number" then
    error(call .. " takes a place as two numbers: x, y", CALLER_LEVEL)
  end
end

---@param name string
---@param point any a table, or an engine's own vector
function Checks.point(name, point)
  if not point or type(point) == "number" or not (point.x and point.y) then
    error(name .. " must be a point, with x and y", CALLER_LEVEL)
  end
end

return Checks
