-- Classes and lists.
local Numbers = require "numbers"

local Tables = {}

--- Returns a table for methods, which is also the metatable of its objects.
---@param base? table whose methods it starts with
---@param getters? table<string, function> of the fields that are worked out when they are read
---@return any
function Tables.class(base, getters)
  local methods = {}
  for name, method in pairs(base or {}) do methods[name] = method end
  methods.__index = methods
  if not getters then return methods end
  function methods.__index(object, key)
    local getter = getters[key]
    if getter then return getter(object) end
    return methods[key]
  end
  return methods
end

--- A copy of `given`, with the defaults for what that lacks.
---@param given table
---@param defaults table
---@return any
function Tables.withDefaults(given, defaults)
  local filled = {}
  for key, value in pairs(defaults) do filled[key] = value end
  for key, value in pairs(given) do filled[key] = value end
  return filled
end

---@param list any[]
---@param item any
function Tables.push(list, item) list[#list + 1] = item end

--- Takes the last item, if there is one.
---@param list any[]
function Tables.pop(list)
  local count = #list
  local item = list[count]
  if item then list[count] = nil end
  return item
end

--- The list keeps its storage, so filling it again makes no garbage.
---@param list any[]
---@param count integer
function Tables.truncate(list, count)
  for i = #list, count + 1, -1 do list[i] = nil end
end

--- Adds a record to the list and returns it, with the values of its last use.
---@param list any[]
---@param all table[] each record that the list has had
function Tables.extend(list, all)
  local index = #list + 1
  all[index] = all[index] or {}
  list[index] = all[index]
  return all[index]
end

--- How many of the first `count` items, or of all, are at or before `t`.
---@param items {t: number}[]
---@param t number
---@param count? integer
function Tables.countUpTo(items, t, count)
  local low, high = 0, count or #items
  while low < high do
    local middle = math.floor((low + high) / 2)
    if items[middle + 1].t <= t then low = middle + 1 else high = middle end
  end
  return low
end

---@param item {start: number}
local function instantOf(item) return math.floor(item.start / Numbers.INSTANT + 0.5) end

---@param a {start: number, order: integer}
---@param b {start: number, order: integer}
local function startsSooner(a, b)
  local instantA, instantB = instantOf(a), instantOf(b)
  return instantA < instantB or (instantA == instantB and a.order < b.order)
end

--- Keeps the order of items whose `start` differs only by rounding. It uses their field `order`.
---@param list any[]
function Tables.sortByStart(list)
  local isSorted = true
  for i, item in ipairs(list) do
    item.order = i
    isSorted = isSorted and (i == 1 or list[i - 1].start <= item.start)
  end
  if not isSorted then table.sort(list, startsSooner) end
end

return Tables
