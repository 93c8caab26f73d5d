-- Usage: lua5.4 scripts.lua KERNEL SIZE. Prints the best CPU seconds, and the checksum.
local kernels = {}

function kernels.Sort(size)
    local items, seed = {}, 1
    for i = 1, size do
        seed = seed * 75 % 65537
        items[i] = seed
    end
    for i = 2, size do
        local item, j = items[i], i - 1
        while j >= 1 and items[j] > item do
            items[j + 1] = items[j]
            j = j - 1
        end
        items[j + 1] = item
    end
    return items[size // 2 + 1]
end

local function size_of(counts)
    local size = 0
    for _ in pairs(counts) do size = size + 1 end
    return size
end

function kernels.Histogram(size)
    local counts, seed = {}, 1
    for _ = 1, size do
        seed = seed * 75 % 65537
        local key = seed % 2000 * 7919
        counts[key] = (counts[key] or 0) + 1
    end
    return size_of(counts) + counts[7919]
end

function kernels.CountWords(size)
    local counts, seed = {}, 1
    for _ = 1, size do
        seed = seed * 75 % 65537
        local key = "word" .. seed % 500
        counts[key] = (counts[key] or 0) + 1
    end
    return size_of(counts) + counts.word7
end

function kernels.JoinAndParse(size)
    local parts, seed = {}, 1
    for i = 1, size do
        seed = seed * 75 % 65537
        parts[i] = "n" .. seed .. ","
    end
    local sum = 0
    for piece in table.concat(parts):gmatch("[^,]+") do
        sum = sum + tonumber(piece:sub(2)) % 100
    end
    return sum
end

local function fibonacci(n)
    if n < 2 then return n end
    return fibonacci(n - 1) + fibonacci(n - 2)
end
kernels.Fibonacci = fibonacci

local best, checksum = math.huge, 0
for _ = 1, 7 do
    local start = os.clock()
    checksum = kernels[arg[1]](tonumber(arg[2]))
    best = math.min(best, os.clock() - start)
end
print(best, checksum)
