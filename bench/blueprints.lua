-- The algorithms of blueprints.c, as a Lua programmer would write them.
-- Usage: lua5.4 blueprints.lua WORK SIZE CALLS. Prints the best time and a checksum.

local state = 1
local function draw(bound)
    state = (state * 1664525 + 1013904223) & 0xFFFFFFFF
    return (state >> 8) % bound
end

local function sort(input)
    local sorted = table.move(input, 1, #input, 1, {})
    for i = 1, #sorted do
        local item, j = sorted[i], i - 1
        while j >= 1 and sorted[j] > item do
            sorted[j + 1] = sorted[j]
            j = j - 1
        end
        sorted[j + 1] = item
    end
    return sorted
end

local function count_ranks(cards)
    local counts = {}
    for rank = 1, 14 do counts[rank] = 0 end
    for i = 1, #cards do
        local rank = cards[i].rank
        counts[rank] = (counts[rank] or 0) + 1
    end
    return counts
end

local function wrap(text, done, width)
    if #text <= width then return done .. "<br>" .. text end
    local left, right = text:sub(1, width):match("^(.*) (.*)$")
    return wrap((right or "") .. text:sub(width + 1), done .. "<br>" .. (left or ""), width)
end

local name, size, calls = arg[1], tonumber(arg[2]), tonumber(arg[3])
local input = {}
for i = 1, size do
    if name == "sort" then
        input[i] = draw(100000)
    elseif name == "ranks" then
        input[i] = {rank = 1 + draw(14)}
    else
        input[i] = (draw(6) == 0 or i % 12 == 0) and " " or string.char(97 + draw(26))
    end
end
local text = name == "wrap" and table.concat(input)
local work = ({
    sort = function() return sort(input) end,
    ranks = function() return count_ranks(input) end,
    wrap = function() return wrap(text, "", 30) end,
})[name]

local best = math.huge
for _ = 1, 7 do
    local start = os.clock()
    for _ = 1, calls do work() end
    best = math.min(best, os.clock() - start)
end

local result, sum = work(), 0
for i = 1, #result do
    sum = (sum * 31 + (text and result:byte(i) or result[i])) & 0xFFFFFFFF
end
print(best, sum)
