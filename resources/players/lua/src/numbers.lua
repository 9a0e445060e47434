-- Constants and small arithmetic. No function ends in a tail call, as LuaJIT compiles no loop that makes over 15.
local Numbers = {
  INSTANT = 1e-6, -- ms; closer times are one moment, so rounding cannot move a seam or an event across a frame
  SHORTEST = 0.01, -- px; a shorter vector has no length, and points along +x
  LONGEST_JUMP = 0.0015, -- ms of clip time; neighbouring keys that are this close are a jump
  ROUNDING = 1e-9,
  SCRAMBLE_PRIME = 67108859,
}

local RADIANS = math.pi / 180
local cos, sin, atan2, sqrt, ceil = math.cos, math.sin, math.atan2 or math.atan, math.sqrt, math.ceil

---@param degrees number
function Numbers.wrap180(degrees) return degrees - 360 * ceil((degrees - 180) / 360) end

---@param degrees number
function Numbers.cos(degrees) return (cos(degrees * RADIANS)) end

---@param degrees number
function Numbers.sin(degrees) return (sin(degrees * RADIANS)) end

--- In degrees, over -180 and up to 180.
---@param x number
---@param y number
function Numbers.direction(x, y) return (Numbers.wrap180(atan2(y, x) / RADIANS)) end

---@param x number
---@param y number
function Numbers.norm(x, y) return (sqrt(x * x + y * y)) end

---@param first number
---@param last number
---@param fraction number
function Numbers.mix(first, last, fraction) return first + (last - first) * fraction end

---@param value number
---@param low number
---@param high number
function Numbers.clamp(value, low, high) return (math.min(math.max(value, low), high)) end

--- A step that is negative or not finite counts as 0.
---@param dt number
function Numbers.usableStep(dt) return dt and dt > 0 and dt < math.huge and dt or 0 end

--- A hash of a whole number under 2^37. Every product stays under 2^53.
---@param number number
function Numbers.scramble(number)
  local prime = Numbers.SCRAMBLE_PRIME
  local hash = (number * 40503 + 12345) % prime
  hash = (hash * hash + 7) % prime
  return (hash * hash + 7) % prime
end

return Numbers
